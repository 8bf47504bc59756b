/* Borrowed pieces of a text, and cutting them. Blanks are spaces and tabs. */
#ifndef FORMATS_TEXT_SPAN_H
#define FORMATS_TEXT_SPAN_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *start, *end;
} TextSpan;

static inline bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

/* Without blanks at its end, and at both ends. */
TextSpan text_span_chomp(TextSpan span);
TextSpan text_span_trim(TextSpan span);

/* Takes the next line off `text`, without its newline and trailing blanks. False at the end. */
bool text_span_take_line(TextSpan *text, TextSpan *line);

/* Just past the first `mark` (one or two characters) in the text, or else at its end. */
const char *text_span_past(TextSpan text, const char *mark);

/* Compares with `word`, ignoring ASCII letter case. */
bool text_span_equals(TextSpan span, const char *word);

static inline size_t text_span_get_length(TextSpan span) {
    return (size_t)(span.end - span.start);
}

static inline bool text_span_contains(TextSpan span, char character) {
    return memchr(span.start, character, text_span_get_length(span)) != nullptr;
}

/* For the caller to free. A span that ends before it starts is empty. */
char *text_span_copy(TextSpan span);

#endif
