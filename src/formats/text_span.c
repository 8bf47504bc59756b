#include "formats/text_span.h"

#include <string.h>

TextSpan text_span_chomp(TextSpan span) {
    while (span.start < span.end && is_blank(span.end[-1])) {
        span.end--;
    }
    return span;
}

TextSpan text_span_trim(TextSpan span) {
    while (span.start < span.end && is_blank(*span.start)) {
        span.start++;
    }
    return text_span_chomp(span);
}

bool text_span_take_line(TextSpan *text, TextSpan *line) {
    if (text->start >= text->end) {
        return false;
    }
    const char *newline = memchr(text->start, '\n', (size_t)(text->end - text->start));
    *line = text_span_chomp((TextSpan){text->start, newline != NULL ? newline : text->end});
    text->start = newline != NULL ? newline + 1 : text->end;
    return true;
}

const char *text_span_past(TextSpan text, const char *mark) {
    const ptrdiff_t length = (ptrdiff_t)strlen(mark);
    for (; text.end - text.start >= length; text.start++) {
        if (*text.start == *mark && text.start[length - 1] == mark[length - 1]) {
            return text.start + length;
        }
    }
    return text.end;
}

bool text_span_equals(TextSpan span, const char *word) {
    const size_t length = strlen(word);
    return text_span_get_length(span) == length &&
           g_ascii_strncasecmp(span.start, word, length) == 0;
}

char *text_span_copy(TextSpan span) {
    return g_strndup(span.start, (size_t)(MAX(span.start, span.end) - span.start));
}
