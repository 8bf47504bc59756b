/* usage: bake-font INPUT_NAME OUTPUT_FILE < unifont.hex
 * Converts GNU Unifont from its .hex format to that of ui/unifont_format.h. Each input line is a
 * hexadecimal code point, a colon, and 16 rows of 2 or 4 hexadecimal digits. INPUT_NAME is used
 * only in error messages. */
#include "ui/unifont_format.h"

#include <glib.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum { COMPRESSION_LEVEL = 19, BITS_PER_DIGIT = 4, DIGITS_PER_BYTE = 2, MAX_LINE_LENGTH = 256 };

static UnifontPage pages[UNIFONT_PAGE_COUNT];

/* In the input, the most significant bit is the leftmost pixel. */
static uint8_t parse_pixels(const char *digits) {
    const int value =
        g_ascii_xdigit_value(digits[0]) << BITS_PER_DIGIT | g_ascii_xdigit_value(digits[1]);
    int reversed = 0;
    for (int bit = 0; bit < CHAR_BIT; bit++) {
        reversed = reversed << 1 | (value >> bit & 1);
    }
    return (uint8_t)reversed;
}

/* Returns false if `line` is malformed. Glyphs of supplementary planes are ignored. */
[[nodiscard]] static bool parse_glyph(const char *line) {
    char *separator;
    const guint64 code_point = g_ascii_strtoull(line, &separator, 16);
    if (separator == line || *separator != ':') {
        return false;
    }
    if (code_point >= UNIFONT_CODE_POINT_COUNT) {
        return true;
    }
    const char *digits = separator + 1;
    const size_t digit_count = strspn(digits, "0123456789ABCDEFabcdef");
    const size_t bytes_per_row = digit_count / (DIGITS_PER_BYTE * UNIFONT_HEIGHT);
    if (digits[digit_count] != '\0' || digit_count % (DIGITS_PER_BYTE * UNIFONT_HEIGHT) != 0 ||
        bytes_per_row < 1 || bytes_per_row > UNIFONT_MAX_BYTES_PER_ROW) {
        return false;
    }
    UnifontPage *page = &pages[code_point / UNIFONT_PAGE_LENGTH];
    const size_t index = code_point % UNIFONT_PAGE_LENGTH;
    page->bytes_per_row[index] = (uint8_t)bytes_per_row;
    for (size_t i = 0; i < bytes_per_row * UNIFONT_HEIGHT; i++) {
        page->halves[i % bytes_per_row][index][i / bytes_per_row] =
            parse_pixels(digits + DIGITS_PER_BYTE * i);
    }
    return true;
}

[[nodiscard]] static bool read_glyphs(const char *input_name) {
    char line[MAX_LINE_LENGTH];
    bool has_glyph = false;
    for (int line_number = 1; fgets(line, sizeof line, stdin); line_number++) {
        if (*g_strstrip(line) == '\0') {
            continue;
        }
        if (!parse_glyph(line)) {
            fprintf(stderr,
                    "%s:%d: error: expected Unifont's .hex format: a code point, ':', and 32 or 64 "
                    "hexadecimal digits\n",
                    input_name, line_number);
            return false;
        }
        has_glyph = true;
    }
    if (!has_glyph) {
        fprintf(stderr, "%s: error: the file contains no glyphs\n", input_name);
    }
    return has_glyph;
}

[[nodiscard]] static bool write_pages(const char *output_path) {
    static char output[UNIFONT_PAGE_COUNT * ZSTD_COMPRESSBOUND(sizeof(UnifontPage))];
    size_t size = 0;
    for (size_t i = 0; i < UNIFONT_PAGE_COUNT; i++) {
        const size_t frame_size = ZSTD_compress(output + size, sizeof output - size, &pages[i],
                                                sizeof pages[i], COMPRESSION_LEVEL);
        if (ZSTD_isError(frame_size)) {
            fprintf(stderr, "%s: error: %s\n", output_path, ZSTD_getErrorName(frame_size));
            return false;
        }
        size += frame_size;
    }
    g_autoptr(GError) error = nullptr;
    if (!g_file_set_contents(output_path, output, (gssize)size, &error)) {
        fprintf(stderr, "%s: error: %s\n", output_path, error->message);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: bake-font INPUT_NAME OUTPUT_FILE < unifont.hex\n", stderr);
        return EXIT_FAILURE;
    }
    return read_glyphs(argv[1]) && write_pages(argv[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
