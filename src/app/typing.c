#include "app/typing.h"

#include "app/app_state.h"
#include "ui/grapheme.h"

#include <string.h>

static const char *const letter_rows[] = {"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-.!'", "0123456789"};

enum { EDIT_SPACE, EDIT_ERASE };

static void type(Sheet *sheet, gunichar character) {
    if (!sheet->has_typed) {
        sheet->typed[0] = '\0';
    }
    sheet->has_typed = true;
    if (g_utf8_strlen(sheet->typed, -1) < sheet->page->most_typed) {
        char *end = sheet->typed + strlen(sheet->typed);
        end[g_unichar_to_utf8(g_unichar_toupper(character), end)] = '\0';
    }
}

/* Truncates `text` to the whole graphemes among its first `max_length` code points. */
static void truncate_graphemes(char *text, glong max_length) {
    size_t size = 0;
    while (text[size]) {
        const ptrdiff_t next_size = grapheme_read(text + size).end - text;
        if (g_utf8_strlen(text, next_size) > max_length) {
            break;
        }
        size = (size_t)next_size;
    }
    text[size] = '\0';
}

static void erase(Sheet *sheet) {
    sheet->has_typed = true;
    truncate_graphemes(sheet->typed, g_utf8_strlen(sheet->typed, -1) - 1);
}

static void pick_letter(App *app, Pick pick) {
    type(page_top(app), (gunichar)letter_rows[pick.value][pick.cell]);
}

static void pick_edit(App *app, Pick pick) {
    if (pick.cell == EDIT_SPACE) {
        type(page_top(app), ' ');
    } else {
        erase(page_top(app));
    }
}

void typing_offer(Sheet *sheet, const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    truncate_graphemes(composed, sheet->page->most_typed);
    g_strlcpy(sheet->typed, composed, sizeof sheet->typed);
    sheet->cursor.row = sheet->menu.row_count - 1;
}

void typing_fill(App *app, Sheet *sheet) {
    sheet_print(sheet, ROW_FIELD, "%s", sheet->typed);
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(letter_rows); i++) {
        MenuRow *row = sheet_add(sheet, ROW_CELLS, (Item){.pick = pick_letter, .value = i});
        for (const char *letter = letter_rows[i]; *letter; letter++) {
            row_add_cell(row, "%c", *letter);
        }
    }
    MenuRow *edits = sheet_add(sheet, ROW_CELLS, (Item){.pick = pick_edit});
    row_add_cell(edits, "Space");
    row_add_cell(edits, "Erase");
    sheet_add(sheet, ROW_GAP, (Item){0});
    if (!app->controls.pad_in_use) {
        g_strlcpy(sheet->menu.legend, "Type a name, then press Enter", sizeof sheet->menu.legend);
    }
}

/* Letter keys type here, and do not steer. */
bool typing_event(G_GNUC_UNUSED App *app, Sheet *sheet, const InputEvent *event) {
    const bool pressed = event->kind == INPUT_PRESS || event->kind == INPUT_REPEAT;
    if (event->kind == INPUT_TEXT &&
        (g_unichar_isalnum(event->character) || g_unichar_ismark(event->character) ||
         g_utf8_strchr(" -.!'", -1, event->character))) {
        type(sheet, event->character);
        sheet->cursor.row = sheet->menu.row_count - 1;
    } else if (pressed &&
               (event->control == CONTROL_BACKSPACE || event->control == CONTROL_PAD_B)) {
        erase(sheet);
    }
    return control_is_printed(event->control) || event->control == CONTROL_SPACE ||
           event->control == CONTROL_PAD_B;
}
