#include "formats/span.h"

#include <string.h>

enum { VARINT_BITS = 7, VARINT_MORE = 1 << VARINT_BITS };

bool refuse_damaged(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "the file is damaged: %s", reason);
    return false;
}

Span span_of_bytes(GBytes *bytes) {
    return (Span){.at = g_bytes_get_data(bytes, NULL), .size = g_bytes_get_size(bytes)};
}

Span span_of_array(const GByteArray *array) {
    return (Span){.at = array->data, .size = array->len};
}

Span span_take(Span *span, size_t size) {
    if (size > span->size) {
        *span = (Span){.overrun = true};
        return *span;
    }
    const Span taken = {.at = span->at, .size = size};
    if (size > 0) {
        span->at += size;
        span->size -= size;
    }
    return taken;
}

uint32_t span_take_u32(Span *span) {
    uint32_t number = 0;
    const Span taken = span_take(span, sizeof number);
    if (taken.size > 0) {
        memcpy(&number, taken.at, sizeof number);
    }
    return GUINT32_FROM_LE(number);
}

uint64_t span_take_varint(Span *span) {
    uint64_t number = 0;
    for (size_t i = 0; i < MIN(span->size, (size_t)LONGEST_VARINT); i++) {
        number |= (uint64_t)(span->at[i] % VARINT_MORE) << i * VARINT_BITS;
        if (span->at[i] < VARINT_MORE) {
            span_take(span, i + 1);
            return number;
        }
    }
    span_take(span, SIZE_MAX);
    return 0;
}

const char *span_take_text(Span *span) {
    const uint8_t *end = span->size > 0 ? memchr(span->at, 0, span->size) : NULL;
    const Span taken = span_take(span, end ? (size_t)(end - span->at) + 1 : SIZE_MAX);
    return taken.at ? (const char *)taken.at : "";
}

void bytes_put_u32(GByteArray *bytes, uint32_t number) {
    const guint offset = bytes->len;
    g_byte_array_set_size(bytes, offset + sizeof number);
    bytes_set_u32(bytes, offset, number);
}

void bytes_set_u32(GByteArray *bytes, guint offset, uint32_t number) {
    const uint32_t stored = GUINT32_TO_LE(number);
    memcpy(bytes->data + offset, &stored, sizeof stored);
}

void bytes_put_varint(GByteArray *bytes, uint64_t number) {
    uint8_t digits[LONGEST_VARINT];
    guint count = 0;
    for (; number >= VARINT_MORE; number >>= VARINT_BITS) {
        digits[count++] = (uint8_t)(number | VARINT_MORE);
    }
    digits[count++] = (uint8_t)number;
    g_byte_array_append(bytes, digits, count);
}

void bytes_put_text(GByteArray *bytes, const char *text) {
    g_byte_array_append(bytes, (const uint8_t *)text, (guint)strlen(text) + 1);
}
