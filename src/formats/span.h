/* The bytes of saves and replays: a cursor that cannot run past its end, and how they fail. */
#ifndef FORMATS_SPAN_H
#define FORMATS_SPAN_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Sets a G_FILE_ERROR that reads "the file is damaged: ...". Returns false. */
bool refuse_damaged(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Borrowed bytes. Taking more than is left sets `overrun`, empties it, and gives zeros. */
typedef struct {
    const uint8_t *at;
    size_t size;
    bool overrun;
} Span;

Span span_of_bytes(GBytes *bytes);
Span span_of_array(const GByteArray *array);

Span span_take(Span *span, size_t size);
uint32_t span_take_u32(Span *span);
uint64_t span_take_varint(Span *span);
const char *span_take_text(Span *span);

enum { LONGEST_VARINT = 10 };

/* Little-endian; seven bits a byte, lowest first; and with a closing NUL. */
void bytes_put_u32(GByteArray *bytes, uint32_t number);
void bytes_put_varint(GByteArray *bytes, uint64_t number);
void bytes_put_text(GByteArray *bytes, const char *text);

/* Overwrites a number that was put at an offset. */
void bytes_set_u32(GByteArray *bytes, guint offset, uint32_t number);

#endif
