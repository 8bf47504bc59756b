#include "world/source.h"

#include <stdbool.h>
#include <string.h>

enum { MILESTONE_BYTES = 4096, CONTINUATION_MASK = 0xC0, CONTINUATION_BITS = 0x80 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char no_break_space[] = "\xC2\xA0";

/* Rewrites the text in place, and returns its new length. */
static size_t normalise(char *text) {
    const char *in = text + (g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0);
    char *out = text;
    for (; *in != '\0'; in++) {
        if (*in != '\r') {
            *out++ = *in;
        } else if (in[1] != '\n') {
            *out++ = '\n';
        }
    }
    *out = '\0';
    return (size_t)(out - text);
}

size_t text_plain_spaces(char *text) {
    char *out = text;
    for (const char *in = text; *in != '\0'; in++) {
        const bool is_no_break = in[0] == no_break_space[0] && in[1] == no_break_space[1];
        *out++ = is_no_break ? ' ' : *in;
        in += is_no_break;
    }
    *out = '\0';
    return (size_t)(out - text);
}

Source *source_new(const char *name, const char *bytes, size_t length) {
    Source *source = g_new(Source, 1);
    source->name = g_strdup(name);
    source->text = g_utf8_make_valid(length > 0 ? bytes : "", (gssize)length);
    source->length = normalise(source->text);
    source->milestones = g_array_new(FALSE, FALSE, sizeof(TextPosition));
    g_array_append_vals(source->milestones, &(TextPosition){1, 1}, 1);
    return source;
}

void source_free(Source *source) {
    g_free(source->name);
    g_free(source->text);
    g_array_unref(source->milestones);
    g_free(source);
}

static TextPosition beyond_milestone(const Source *source, size_t milestone, size_t bytes) {
    TextPosition position = g_array_index(source->milestones, TextPosition, milestone);
    const char *text = source->text + milestone * MILESTONE_BYTES;
    for (size_t i = 0; i < bytes; i++) {
        if (text[i] == '\n') {
            position = (TextPosition){position.line + 1, 1};
        } else if ((text[i] & CONTINUATION_MASK) != CONTINUATION_BITS) {
            position.column++;
        }
    }
    return position;
}

TextPosition source_position(const Source *source, const char *at) {
    const size_t offset = (size_t)(at - source->text);
    GArray *milestones = source->milestones;
    while (milestones->len <= offset / MILESTONE_BYTES) {
        const TextPosition next = beyond_milestone(source, milestones->len - 1, MILESTONE_BYTES);
        g_array_append_val(milestones, next);
    }
    return beyond_milestone(source, offset / MILESTONE_BYTES, offset % MILESTONE_BYTES);
}
