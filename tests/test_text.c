/* The font and text layout. */
#include "render/canvas.h"
#include "support/testing.h"
#include "ui/font_sheet.h"
#include "ui/text.h"
#include "ui/unifont.h"

#include <string.h>

static const TextStyle plain = {.scale = 1, .colour = 0xFFFFFFFFU};

static int32_t times_covered(const Quads *quads, int32_t x, int32_t y) {
    int32_t times = 0;
    for (const Quad *quad = quads->items; quad < quads->items + quads->count; quad++) {
        times +=
            x >= quad->x && x < quad->x + quad->width && y >= quad->y && y < quad->y + quad->height;
    }
    return times;
}

static void assert_drawn_alike_in_style(TextStyle style, const char *text, const char *expected) {
    Quads got = {0};
    Quads wanted = {0};
    text_draw(&got, 0, 0, style, text);
    style.wrap = 0;
    text_draw(&wanted, 0, 0, style, expected);
    assert_int_equal(got.count, wanted.count);
    assert_memory_equal(got.items, wanted.items, got.count * sizeof(Quad));
    quads_release(&got);
    quads_release(&wanted);
}

static void assert_drawn_alike(const char *text, const char *expected) {
    assert_drawn_alike_in_style(plain, text, expected);
}

TEST(quads_cover_the_ink_of_the_sheet_exactly_once) {
    for (const FontBand *band = font_sheet; band < font_sheet + FONT_BANDS; band++) {
        Quads quads = {0};
        const int32_t width = text_draw(&quads, 0, 0, plain, band->characters).width;
        for (int32_t y = 0; y < FONT_HEIGHT; y++) {
            assert_int_equal(strlen(band->rows[y]), width);
            for (int32_t x = 0; x < width; x++) {
                assert_int_equal(times_covered(&quads, x, y), band->rows[y][x] == '#');
            }
        }
        quads_release(&quads);
    }
}

static Glyph get_glyph(const char *text, bool bold) {
    return font_get_glyph(grapheme_read(text), bold);
}

static bool are_glyphs_equal(Glyph a, Glyph b) {
    return a.width == b.width && memcmp(a.rows, b.rows, sizeof a.rows) == 0;
}

/* The bounding box of the quads of `text`, drawn at the origin. */
static Rect get_bounds(TextStyle style, const char *text) {
    Quads quads = {0};
    text_draw(&quads, 0, 0, style, text);
    int32_t left = INT32_MAX;
    int32_t top = INT32_MAX;
    int32_t right = INT32_MIN;
    int32_t bottom = INT32_MIN;
    assert_int_not_equal(quads.count, 0);
    for (const Quad *quad = quads.items; quad < quads.items + quads.count; quad++) {
        left = MIN(left, quad->x);
        top = MIN(top, quad->y);
        right = MAX(right, quad->x + quad->width);
        bottom = MAX(bottom, quad->y + quad->height);
    }
    quads_release(&quads);
    return (Rect){left, top, right - left, bottom - top};
}

TEST(the_letters_of_a_language_differ_from_each_other_and_from_the_box) {
    const char *const alphabets[] = {
        ("\uFFFD !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
         "abcdefghijklmnopqrstuvwxyz{|}~"),
        "\uFFFDАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїђјљњћџәғқңөұү",
        "\uFFFDΑΆΒΓΔΕΈΖΗΉΘΙΊΚΛΜΝΞΟΌΠΡΣΤΥΎΦΧΨΩΏαάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋφχψωώ",
        "\uFFFDaàáâãäåāăąæcçćčdďđðeèéêëēėęěgğģiìíîïīįılĺļľłnñńņňoòóôõöøőœsśşšșßtťțuùúûüūůűųzźżž",
        "\uFFFDAÀÁÂÃÄÅĂĄCÇČEÈÉÊËIİÍOÓÖŐUÜŮŰ",
        "\uFFFDaảạăằắẳẵặâầấẩẫậoơờớởỡợuưừứửữự",
        "\uFFFD地下室鍵を探せはばぱ钥匙열쇠",
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(alphabets); i++) {
        const bool bold = i % 2;
        for (const char *a = alphabets[i / 2]; *a; a = g_utf8_next_char(a)) {
            for (const char *b = g_utf8_next_char(a); *b; b = g_utf8_next_char(b)) {
                if (are_glyphs_equal(get_glyph(a, bold), get_glyph(b, bold))) {
                    fail_msg("U+%04X and U+%04X have equal glyphs (bold: %d)", g_utf8_get_char(a),
                             g_utf8_get_char(b), bold);
                }
            }
        }
    }
}

TEST(the_embedded_font_equals_the_hex_file) {
    g_autofree char *hex = nullptr;
    assert_true(g_spawn_command_line_sync("sh -c 'gzip -dcf <\"$UNIFONT_HEX\"'", &hex, nullptr,
                                          nullptr, nullptr));
    int32_t glyph_count = 0;
    char *position = nullptr;
    for (char *line = strtok_r(hex, "\r\n", &position); line;
         line = strtok_r(nullptr, "\r\n", &position)) {
        char *digits;
        const gunichar character = (gunichar)strtoul(line, &digits, 16);
        if (character > 0xFFFF) {
            continue;
        }
        const int32_t width = (int32_t)strlen(++digits) / 4;
        Glyph expected = {.width = width};
        for (int32_t i = 0; i < 16 * width; i++) {
            const int pixel = g_ascii_xdigit_value(digits[i / 4]) >> (3 - i % 4) & 1;
            expected.rows[i / width] |= (uint32_t)pixel << i % width;
        }
        if (!are_glyphs_equal(unifont_get_glyph(character), expected)) {
            fail_msg("U+%04X differs from the .hex file", character);
        }
        glyph_count++;
    }
    assert_in_range(glyph_count, 50000, 0x10000);
}

TEST(every_character_is_drawn_within_its_width_and_equal_to_its_decomposition) {
    for (gunichar character = ' '; character < 0x20000; character++) {
        if (!g_unichar_validate(character)) {
            continue;
        }
        char text[8] = {0};
        g_unichar_to_utf8(character, text);
        g_autofree char *decomposed = g_utf8_normalize(text, -1, G_NORMALIZE_NFD);
        const bool bold = character % 2;
        const Glyph glyph = get_glyph(text, bold);
        if (*grapheme_read(decomposed).end != '\0' ||
            !are_glyphs_equal(glyph, get_glyph(decomposed, bold)) ||
            glyph_get_column_mask(&glyph) >> glyph.width != 0) {
            fail_msg("U+%04X is drawn incorrectly", character);
        }
    }
    /* Marks of different classes commute. */
    assert_drawn_alike("e\u0302\u0323", "ệ");
    assert_drawn_alike("ê\u0323", "ệ");
}

TEST(an_accented_letter_is_the_built_in_letter_with_a_mark_outside_it) {
    const char *const pairs[][2] = {{"e", "é"}, {"E", "Ê"}, {"n", "ñ"}, {"c", "ç"},
                                    {"е", "ё"}, {"И", "Й"}, {"ω", "ώ"}, {"а", "а\u0301"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        const Glyph base = get_glyph(pairs[i][0], false);
        const Glyph accented = get_glyph(pairs[i][1], false);
        assert_false(are_glyphs_equal(base, accented));
        assert_int_equal(accented.width, base.width);
        for (int32_t y = 0; y < GLYPH_ROW_COUNT; y++) {
            assert_int_equal(base.rows[y] ? accented.rows[y] : 0, base.rows[y]);
        }
    }
}

TEST(all_scripts_share_the_baseline_cap_height_and_x_height) {
    const TextStyle style = {.scale = 2};
    const struct {
        const char *text;
        int32_t top;
    } rows[] = {{"H", 0}, {"Ж", 0}, {"Σ", 0}, {"Ғ", 0}, {"Ə", 0}, {"Ս", 0}, {"中", 0},
                {"x", 4}, {"я", 4}, {"ω", 4}, {"ө", 4}, {"љ", 4}, {"ə", 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const Rect bounds = get_bounds(style, rows[i].text);
        assert_int_equal(bounds.y, rows[i].top);
        assert_int_equal(bounds.y + bounds.height, 2 * FONT_CAP_HEIGHT);
    }
}

TEST(an_ideograph_keeps_all_pixels_and_its_lines_never_overlap) {
    const int32_t expected_heights[] = {[1] = 16, 16, 32, 32, 48};
    for (int32_t scale = 1; scale <= 5; scale++) {
        TextStyle style = {.scale = scale};
        const int32_t height = expected_heights[scale];
        assert_int_equal(get_bounds(style, "中").height, height);
        assert_in_range(get_bounds(style, "中\n中").height, 2 * height + 1, 3 * height);
        style.shadow = true;
        assert_int_equal(get_bounds(style, "中").height, height + height / 16);
    }
}

TEST(bold_ideographs_keep_the_gaps_between_their_strokes) {
    for (const char *at = "鬱鍵酬輸"; *at; at = g_utf8_next_char(at)) {
        const Glyph regular = get_glyph(at, false);
        const Glyph bold = get_glyph(at, true);
        assert_memory_not_equal(regular.rows, bold.rows, sizeof bold.rows);
        for (int32_t y = 0; y < GLYPH_ROW_COUNT; y++) {
            assert_int_equal(bold.rows[y] & ~(bold.rows[y] << 1),
                             regular.rows[y] & ~(regular.rows[y] << 1));
        }
    }
}

TEST(invisible_invalid_and_unsupported_characters_degrade) {
    assert_drawn_alike("\uFEFFa\u00ADb\u200D\uFE0F\r✓\uFE0F", "ab✓");
    assert_drawn_alike("“a”\u00A0‘b’", "\"a\" 'b'");
    assert_drawn_alike("\U0001D400\U0001F600", "A\uFFFD");
    assert_drawn_alike("a\xff\xe2\x82z", "a\uFFFD\uFFFD\uFFFDz");
    /* What remains of "a€" in a buffer that is one byte too small. */
    assert_drawn_alike("a\xe2\x82", "a");

    g_autoptr(GString) stacked = g_string_new("a");
    for (int32_t i = 0; i < 1000; i++) {
        g_string_append(stacked, "\u031B\u0301\u0323\u20DD");
    }
    assert_string_equal(grapheme_read(stacked->str).end, "");
    assert_in_range(get_bounds(plain, stacked->str).height, 1, GLYPH_ROW_COUNT);
}

TEST(lines_break_between_ideographs_but_not_inside_words_or_beside_brackets) {
    const struct {
        const char *text, *fitting, *expected;
    } rows[] = {
        {"a 地下室地下", "a 地下", "a 地下\n室地下"}, {"地下室。鍵", "地下室", "地下\n室。鍵"},
        {"地下「室」", "地下「", "地下\n「室」"},     {"地下door", "地下do", "地下\ndoor"},
        {"ключ дверь", "ключ две", "ключ\nдверь"},    {"열쇠 찾아라", "열쇠 찾아", "열쇠\n찾아라"},
        {"ab\u200Bcde", "abcd", "ab\ncde"},           {"e\u0301e\u0301e\u0301", "éé", "éé\né"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        TextStyle style = {.scale = 2};
        style.wrap = text_measure(style, rows[i].fitting).width;
        assert_drawn_alike_in_style(style, rows[i].text, rows[i].expected);
    }
}

TEST(elided_text_ends_at_a_whole_grapheme) {
    char buffer[16];
    const int32_t width = text_measure(plain, "地下..").width;
    assert_string_equal(text_elide(plain, width, "地下", buffer, sizeof buffer), "地下");
    assert_string_equal(text_elide(plain, width, "地下室", buffer, sizeof buffer), "地下..");
    assert_string_equal(text_elide(plain, width - 1, "地下室", buffer, sizeof buffer), "地..");
    assert_string_equal(text_elide(plain, 1, "地下室", buffer, sizeof buffer), "");
    assert_string_equal(text_elide(plain, INT32_MAX, "地下室地下", buffer, sizeof buffer),
                        "地下室地下");
    assert_string_equal(text_elide(plain, INT32_MAX, "абвгдее\u0308ж", buffer, sizeof buffer),
                        "абвгде..");
    assert_string_equal(text_elide(plain, INT32_MAX, "абвгде\u0308жз", buffer, sizeof buffer),
                        "абвгд..");
}

TEST(lines_wrap_between_words_and_within_long_ones) {
    TextStyle style = plain;
    style.wrap = text_measure(plain, "one two").width;
    assert_int_equal(text_measure(style, "one two").height, FONT_LINE);
    assert_int_equal(text_measure(style, "one two one two\none").height, 3 * FONT_LINE);
    assert_true(text_measure(style, "wwwwwwwwwwwwwwwwwwww").width <= style.wrap);
    style.wrap = 1;
    assert_int_equal(text_measure(style, "abc").height, 3 * FONT_LINE);
}

TEST(alignment_scale_and_accents_place_and_colour_the_quads) {
    const uint32_t accents[TEXT_ACCENTS] = {0xFFFF0000U};
    const TextStyle style = {.scale = 3, .colour = 1, .align = ALIGN_RIGHT, .accents = accents};
    Quads quads = {0};
    text_draw(&quads, 100, 10, style, "\1|" TEXT_PLAIN "|");
    const Quad expected[] = {{91, 10, 3, 27, accents[0]}, {97, 10, 3, 27, 1}};
    assert_int_equal(quads.count, 2);
    assert_memory_equal(quads.items, expected, sizeof expected);
    quads_release(&quads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quads_cover_the_ink_of_the_sheet_exactly_once),
        cmocka_unit_test(the_letters_of_a_language_differ_from_each_other_and_from_the_box),
        cmocka_unit_test(the_embedded_font_equals_the_hex_file),
        cmocka_unit_test(every_character_is_drawn_within_its_width_and_equal_to_its_decomposition),
        cmocka_unit_test(an_accented_letter_is_the_built_in_letter_with_a_mark_outside_it),
        cmocka_unit_test(all_scripts_share_the_baseline_cap_height_and_x_height),
        cmocka_unit_test(an_ideograph_keeps_all_pixels_and_its_lines_never_overlap),
        cmocka_unit_test(bold_ideographs_keep_the_gaps_between_their_strokes),
        cmocka_unit_test(invisible_invalid_and_unsupported_characters_degrade),
        cmocka_unit_test(lines_break_between_ideographs_but_not_inside_words_or_beside_brackets),
        cmocka_unit_test(elided_text_ends_at_a_whole_grapheme),
        cmocka_unit_test(lines_wrap_between_words_and_within_long_ones),
        cmocka_unit_test(alignment_scale_and_accents_place_and_colour_the_quads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
