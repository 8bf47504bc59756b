#include "formats/ini_value.h"

#include <string.h>

typedef struct {
    const char *opening, *closing;
} QuotePair;

static const QuotePair quote_pairs[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"},
                                        {"‘", "’"},   {"„", "“"}, {"«", "»"}};

static constexpr char NO_BREAK_SPACE[] = "\xC2\xA0";

static bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_comment_sign(char character) {
    return character == '#' || character == ';';
}

static bool is_item_terminator(char character) {
    return character == '\0' || character == ',' || is_comment_sign(character);
}

const char *ini_skip_whitespace(const char *text) {
    while (g_ascii_isspace(*text) || has_prefix(text, NO_BREAK_SPACE)) {
        text += g_ascii_isspace(*text) ? 1 : strlen(NO_BREAK_SPACE);
    }
    return text;
}

static const QuotePair *find_quote_pair(const char *text) {
    for (size_t i = 0; i < G_N_ELEMENTS(quote_pairs); i++) {
        if (has_prefix(text, quote_pairs[i].opening)) {
            return &quote_pairs[i];
        }
    }
    return nullptr;
}

/* Returns the end of the quoted string that starts at `text`, or nullptr if there is none. */
static const char *skip_quoted_string(const char *text) {
    const QuotePair *pair = find_quote_pair(text);
    const char *cursor = pair ? text + strlen(pair->opening) : nullptr;
    while (cursor && (cursor = strstr(cursor, pair->closing))) {
        cursor += strlen(pair->closing);
        if (!has_prefix(cursor, pair->closing)) {
            return is_item_terminator(*ini_skip_whitespace(cursor)) ? cursor : nullptr;
        }
        cursor += strlen(pair->closing);
    }
    return nullptr;
}

/* Whether `text` starts with a comma or comment sign that is a whole list item. */
static bool is_punctuation_item(const char *text) {
    if (*text == '\0' || !is_item_terminator(*text)) {
        return false;
    }
    const char *next = ini_skip_whitespace(text + 1);
    return is_comment_sign(*next) ? next > text + 1 : is_item_terminator(*next);
}

/* Returns the end of the list item that starts at `text`, before any trailing whitespace. */
static const char *skip_item(const char *text) {
    const char *end = is_punctuation_item(text) ? text + 1 : skip_quoted_string(text);
    if (end) {
        return end;
    }
    end = text;
    for (const char *cursor = text; !is_item_terminator(*cursor);
         cursor = ini_skip_whitespace(end)) {
        end = cursor + 1;
    }
    return end;
}

size_t ini_measure_value(const char *text) {
    const char *end = skip_item(text);
    while (*ini_skip_whitespace(end) == ',') {
        end = ini_skip_whitespace(end) + 1;
        const char *item = ini_skip_whitespace(end);
        const char *item_end = skip_item(item);
        end = item_end > item ? item_end : end;
    }
    return (size_t)(end - text);
}

char *ini_unquote(const char *value) {
    const char *end = skip_quoted_string(value);
    if (!end || *end != '\0') {
        return g_strdup(value);
    }
    const QuotePair *pair = find_quote_pair(value);
    const char *start = value + strlen(pair->opening);
    GString *content = g_string_new_len(start, end - strlen(pair->closing) - start);
    g_autofree char *doubled = g_strconcat(pair->closing, pair->closing, nullptr);
    g_string_replace(content, doubled, pair->closing, 0);
    return g_string_free(content, FALSE);
}

char *ini_quote(const char *value) {
    GString *quoted = g_string_new(value);
    g_string_replace(quoted, "\"", "\"\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(quoted, '"'), '"'), FALSE);
}

char **ini_split_list(const char *value) {
    g_autofree char *list = ini_unquote(value);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (const char *cursor = list; cursor;) {
        const char *start = ini_skip_whitespace(cursor);
        const char *end = skip_item(start);
        /* `list` has no comment, so a comment sign before the next comma belongs to the item. */
        const char *separator = end + strcspn(end, ",");
        end = ini_skip_whitespace(end) == separator ? end : separator;
        g_autofree char *item = g_strndup(start, (size_t)(end - start));
        g_autofree char *unquoted = ini_unquote(item);
        g_strv_builder_add(items, unquoted);
        cursor = *separator == ',' ? separator + 1 : nullptr;
    }
    return g_strv_builder_end(items);
}
