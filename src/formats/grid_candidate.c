#include "formats/grid_candidate.h"

#include "world/limits.h"

static void clear_candidate(void *candidate) {
    g_array_unref(((GridCandidate *)candidate)->rows);
}

GArray *grid_candidate_new_list(void) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(GridCandidate));
    g_array_set_clear_func(list, clear_candidate);
    return list;
}

void grid_candidate_append(GArray *list, GridCandidate candidate) {
    if (list->len <= GRID_MAX_CANDIDATES) {
        g_array_append_val(list, candidate);
    } else {
        clear_candidate(&candidate);
    }
}

void grid_candidate_add_row(GArray *rows, GridRow row) {
    if (rows->len <= LIMIT_MAP_SIDE) {
        g_array_append_val(rows, row);
    }
}

void grid_candidate_remove_indentation(GArray *rows) {
    size_t indentation = SIZE_MAX;
    for (guint y = 0; y < rows->len; y++) {
        const char *start = grid_text_get_row(rows, y)->text.start;
        indentation = start[-1] == '\n' ? MIN(indentation, strspn(start, " \t")) : indentation;
    }
    for (guint y = 0; y < rows->len; y++) {
        TextSpan *text = &grid_text_get_row(rows, y)->text;
        text->start += text->start[-1] == '\n' ? indentation : 0;
    }
}

static bool contains_any(const char *text, const char *const *words) {
    while (*words != nullptr && strstr(text, *words) == nullptr) {
        words++;
    }
    return *words != nullptr;
}

NameHint grid_candidate_classify_name(TextSpan name) {
    static const char *const other_words[] = {"tex",    "sprite", "floor", "ceil",   "roof",
                                              "font",   "glyph",  "icon",  "bitmap", "palette",
                                              "colour", "color",  "image", "logo",   nullptr};
    static const char *const map_words[] = {"map", "level", "world", "maze", "wall", nullptr};
    g_autofree char *text = text_span_copy(name);
    g_autofree char *lower_case = g_ascii_strdown(text, -1);
    if (contains_any(lower_case, other_words)) {
        return NAME_HINT_OTHER;
    }
    return contains_any(lower_case, map_words) ? NAME_HINT_MAP : NAME_HINT_NONE;
}
