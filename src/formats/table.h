/* Structs to bytes and back, field by field. One Layout drives writing, reading, the range checks
 * and the hash, so none of them can fall out of step with another.
 *
 * A document is a list of named tables, and a table is a list of named columns. A reader skips
 * what it does not know, and gives a missing column its default. docs/formats.md has the bytes. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "formats/span.h"

#include <stddef.h>

typedef enum {
    FIELD_BOOL,
    FIELD_INT8,
    FIELD_UINT8,
    FIELD_INT16,
    FIELD_UINT16,
    FIELD_INT32,
    FIELD_UINT32,
    FIELD_INT64,
    FIELD_UINT64,
    FIELD_DOUBLE,
    FIELD_TEXT, /* never NULL once read; whoever owns the row frees it */
} FieldType;

/* The names of an enum's values, which may lie in an array of structs. */
typedef struct {
    const char *const *first;
    size_t stride;
    int32_t count;
} Names;

typedef enum {
    NAMED_VALUE,     /* the field holds one of the names */
    NAMED_OR_BEYOND, /* or a number that counts on from the last of them */
    NAMED_ELEMENTS,  /* it is the first of an array, with an element for each name */
    NAMED_BITS,      /* it has a bit for each name */
} Naming;

typedef struct {
    const char *name; /* in files, so it never changes */
    size_t offset, size;
    FieldType type;
    int64_t min, max; /* both 0: all that the type holds */
    int64_t fallback; /* for a file from before the field was added */
    const Names *names;
    Naming naming;
    const char
        *integer_name; /* of a double: the column of integers that older files have instead */
    bool is_path;      /* text that need not be UTF-8 */
} Field;

// clang-format off
#define FIELD_TYPE_OF(value)                                                                       \
    _Generic((value), bool: FIELD_BOOL, int8_t: FIELD_INT8, uint8_t: FIELD_UINT8,                  \
             int16_t: FIELD_INT16, uint16_t: FIELD_UINT16, int32_t: FIELD_INT32,                   \
             uint32_t: FIELD_UINT32, int64_t: FIELD_INT64, uint64_t: FIELD_UINT64,                 \
             double: FIELD_DOUBLE, char *: FIELD_TEXT)
// clang-format on

/* Where a Field lies: in a member of the row, or in the whole of it. */
#define IN(Row, member)                                                                            \
    .offset = offsetof(Row, member), .size = sizeof(((Row *)0)->member),                           \
    .type = FIELD_TYPE_OF(((Row *)0)->member)
#define WHOLE(Row) .size = sizeof(Row), .type = FIELD_TYPE_OF((Row)0)

typedef struct {
    size_t row_size;
    const Field *fields;
    size_t field_count;
} Layout;

#define LAYOUT(Row, fields) {sizeof(Row), (fields), G_N_ELEMENTS(fields)}

/* An array of rows under a name. */
typedef struct {
    const char *name;
    const Layout *layout;
    void *rows;
    size_t count;
} Table;

/* Allocates nothing if `document` has room for table_most_bytes more. */
void table_write(GByteArray *document, Table table);
size_t table_most_bytes(Table table);

/* The rows that a document has under a name: 0 if there is no such table. Fails above `most`. */
bool table_count(Span document, const char *name, size_t most, size_t *count, GError **error);

/* The document must have exactly table.count rows, or no such table, which gives the defaults.
 * After a failure the rows hold anything, but for their text, which can still be freed. */
bool table_read(Span document, Table table, GError **error);

/* ---- Columns: a Field, or one element or bit of it ---- */

enum { COLUMN_NAME_BYTES = 64 };

typedef struct {
    const Field *field;
    char name[COLUMN_NAME_BYTES];
    size_t offset;
    int64_t bit;        /* its mask, or 0 for a whole number */
    const Names *names; /* of its values, or NULL */
    int32_t part;
} TableColumn;

/* Walks a layout's columns, starting from all zeros. False after the last. */
bool layout_next_column(const Layout *layout, TableColumn *column);

/* Not for text. A double gives its bits. */
int64_t column_value(const TableColumn *column, const void *row);

const char *names_at(const Names *names, int64_t index);

#endif
