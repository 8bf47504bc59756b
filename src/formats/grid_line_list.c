#include "formats/grid_line_list.h"

GridLineList grid_line_list_create(GArray *lines, SymbolClassifier classifier) {
    GridLineList list = {
        .items = (GridLine *)lines->data, .count = lines->len, .classifier = classifier};
    for (Symbol symbol = 1; symbol <= INT8_MAX; symbol++) {
        list.ascii_meanings[symbol] = classifier.get_meaning(classifier.context, symbol);
    }
    return list;
}

SymbolMeaning grid_line_list_get_meaning(const GridLineList *list, Symbol symbol) {
    return symbol <= INT8_MAX ? list->ascii_meanings[symbol]
                              : list->classifier.get_meaning(list->classifier.context, symbol);
}

bool grid_line_is_separator(gunichar character) {
    return character == ' ' || character == '\t' || character == ',' || character == ';';
}

const GridLine *grid_line_list_get_row(const GridLineList *list, guint index) {
    return index < list->count && list->items[index].kind == LINE_ROW ? &list->items[index]
                                                                      : nullptr;
}

int32_t grid_line_count_fields(TextSpan text) {
    int32_t count = 0;
    for (const char *at = text.start; at < text.end; at++) {
        count += !grid_line_is_separator((uint8_t)*at) &&
                 (at == text.start || grid_line_is_separator((uint8_t)at[-1]));
    }
    return count;
}

bool grid_line_is_uniform(TextSpan text) {
    text = text_span_trim(text);
    const char first[] = {*text.start, '\0'};
    return text_span_get_length(text) >= GRID_MIN_SIDE &&
           text.start + strspn(text.start, first) >= text.end;
}

bool grid_line_list_is_wall_row(const GridLineList *list, const GridLine *line) {
    if (line == nullptr) {
        return false;
    }
    const TextSpan text = text_span_trim(line->text);
    const CellRole first_role = grid_line_list_get_meaning(list, g_utf8_get_char(text.start)).role;
    if (first_role != CELL_ROLE_FLOOR && grid_line_is_uniform(text)) {
        return true;
    }
    size_t wall_count = 0;
    for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!grid_line_is_separator(character) &&
            grid_line_list_get_meaning(list, character).role != CELL_ROLE_WALL) {
            return false;
        }
        wall_count += !grid_line_is_separator(character);
    }
    return wall_count >= GRID_MIN_SIDE && wall_count * 3 >= text_span_get_length(text);
}
