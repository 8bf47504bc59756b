#include "formats/table.h"

#include <string.h>

/* These bound the work that a file can ask for, and leave the formats ample room to grow. */
enum { MOST_ENTRIES = 1024, MOST_NAMES = 4096 };

static const struct {
    int64_t min, max;
} type_ranges[] = {
    [FIELD_BOOL] = {0, 1},
    [FIELD_INT8] = {INT8_MIN, INT8_MAX},
    [FIELD_UINT8] = {0, UINT8_MAX},
    [FIELD_INT16] = {INT16_MIN, INT16_MAX},
    [FIELD_UINT16] = {0, UINT16_MAX},
    [FIELD_INT32] = {INT32_MIN, INT32_MAX},
    [FIELD_UINT32] = {0, UINT32_MAX},
    [FIELD_INT64] = {INT64_MIN, INT64_MAX},
    [FIELD_UINT64] = {INT64_MIN, INT64_MAX},
};

/* ---- Columns ---- */

const char *names_at(const Names *names, int64_t index) {
    return *(const char *const *)((const char *)names->first + (size_t)index * names->stride);
}

static bool has_parts(const Field *field) {
    return field->naming == NAMED_ELEMENTS || field->naming == NAMED_BITS;
}

bool layout_next_column(const Layout *layout, TableColumn *column) {
    const Field *field = column->field;
    const bool goes_on = field && has_parts(field) && column->part + 1 < field->names->count;
    const int32_t part = goes_on ? column->part + 1 : 0;
    if (!goes_on) {
        field = field ? field + 1 : layout->fields;
    }
    if (field == layout->fields + layout->field_count) {
        return false;
    }
    *column =
        (TableColumn){.field = field,
                      .offset = field->offset +
                                (field->naming == NAMED_ELEMENTS ? (size_t)part * field->size : 0),
                      .bit = field->naming == NAMED_BITS ? INT64_C(1) << part : 0,
                      .names = has_parts(field) ? NULL : field->names,
                      .part = part};
    g_strlcpy(column->name, field->name, sizeof column->name);
    if (has_parts(field)) {
        g_strlcat(column->name, ".", sizeof column->name);
        g_strlcat(column->name, names_at(field->names, part), sizeof column->name);
    }
    return true;
}

static inline int64_t load(FieldType type, const void *at) {
    int64_t wide;
    switch (type) {
    case FIELD_INT8:
        return *(const int8_t *)at;
    case FIELD_BOOL:
    case FIELD_UINT8:
        return *(const uint8_t *)at;
    case FIELD_INT16:
        return *(const int16_t *)at;
    case FIELD_UINT16:
        return *(const uint16_t *)at;
    case FIELD_INT32:
        return *(const int32_t *)at;
    case FIELD_UINT32:
        return *(const uint32_t *)at;
    default:
        memcpy(&wide, at, sizeof wide);
        return wide;
    }
}

static inline void store(size_t size, void *at, int64_t value) {
    if (size == sizeof(uint8_t)) {
        *(uint8_t *)at = (uint8_t)value;
    } else if (size == sizeof(uint16_t)) {
        *(uint16_t *)at = (uint16_t)value;
    } else if (size == sizeof(uint32_t)) {
        *(uint32_t *)at = (uint32_t)value;
    } else {
        memcpy(at, &value, sizeof value);
    }
}

int64_t column_value(const TableColumn *column, const void *row) {
    const int64_t value = load(column->field->type, (const char *)row + column->offset);
    return column->bit ? (value & column->bit) != 0 : value;
}

static char *row_at(Table table, size_t row) {
    return (char *)table.rows + row * table.layout->row_size;
}

static char **text_at(Table table, const TableColumn *column, size_t row) {
    return (char **)(row_at(table, row) + column->offset);
}

/* ---- Writing ---- */

/* An entry is a name, a length and that many bytes. Returns where they start. */
static guint begin_entry(GByteArray *out, const char *name) {
    bytes_put_text(out, name);
    bytes_put_u32(out, 0);
    return out->len;
}

static void end_entry(GByteArray *out, guint start) {
    bytes_set_u32(out, start - (guint)sizeof(uint32_t), out->len - start);
}

/* Each value as its change from the last, the sign in the lowest bit. No change is followed by how
 * many rows it lasts for. */
static void write_numbers(GByteArray *out, Table table, const TableColumn *column) {
    int64_t last = 0;
    for (size_t row = 0; row < table.count;) {
        const int64_t value = column_value(column, row_at(table, row));
        const uint64_t change = (uint64_t)value - (uint64_t)last;
        const size_t first = row++;
        bytes_put_varint(out, change > INT64_MAX ? ~(change << 1) : change << 1);
        if (change == 0) {
            while (row < table.count && column_value(column, row_at(table, row)) == last) {
                row++;
            }
            bytes_put_varint(out, row - first);
        }
        last = value;
    }
}

static void write_column(GByteArray *out, Table table, const TableColumn *column) {
    if (column->field->type == FIELD_TEXT) {
        for (size_t row = 0; row < table.count; row++) {
            const char *text = *text_at(table, column, row);
            bytes_put_text(out, text ? text : "");
        }
        return;
    }
    if (column->names) {
        bytes_put_varint(out, (uint64_t)column->names->count);
        for (int32_t i = 0; i < column->names->count; i++) {
            bytes_put_text(out, names_at(column->names, i));
        }
    }
    write_numbers(out, table, column);
}

void table_write(GByteArray *document, Table table) {
    const guint table_start = begin_entry(document, table.name);
    bytes_put_varint(document, table.count);
    for (TableColumn column = {0}; table.count > 0 && layout_next_column(table.layout, &column);) {
        const guint start = begin_entry(document, column.name);
        write_column(document, table, &column);
        end_entry(document, start);
    }
    end_entry(document, table_start);
}

size_t table_most_bytes(Table table) {
    const size_t entry_bytes = COLUMN_NAME_BYTES + sizeof(uint32_t) + LONGEST_VARINT;
    size_t bytes = entry_bytes;
    for (TableColumn column = {0}; layout_next_column(table.layout, &column);) {
        const size_t names = column.names ? (size_t)column.names->count : 0;
        bytes += entry_bytes + names * COLUMN_NAME_BYTES + table.count * (column.field->size + 2);
    }
    return bytes;
}

/* ---- Reading ---- */

/* Its `at` is NULL if there is no such entry, and `overrun` is set if the list is broken. */
static Span find_entry(Span entries, const char *name) {
    for (int32_t seen = 0; entries.size > 0 && seen < MOST_ENTRIES; seen++) {
        const char *found = span_take_text(&entries);
        const uint32_t size = span_take_u32(&entries);
        const Span body = span_take(&entries, size);
        if (!entries.overrun && strcmp(found, name) == 0) {
            return body;
        }
    }
    return (Span){.overrun = entries.overrun || entries.size > 0};
}

static bool find_table(Span document, const char *name, Span *columns, uint64_t *count,
                       GError **error) {
    *columns = find_entry(document, name);
    *count = columns->at ? span_take_varint(columns) : 0;
    return !columns->overrun || refuse_damaged(error, "'%s' cannot be read", name);
}

bool table_count(Span document, const char *name, size_t most, size_t *count, GError **error) {
    Span columns;
    uint64_t stored;
    *count = 0;
    if (!find_table(document, name, &columns, &stored, error)) {
        return false;
    }
    if (stored > most) {
        return refuse_damaged(error, "'%s' is longer than its limit of %zu", name, most);
    }
    *count = (size_t)stored;
    return true;
}

/* What each of a file's names stands for in this release, or -1. */
typedef struct {
    int64_t count;
    int16_t values[MOST_NAMES];
} Meanings;

static void read_names(Span *in, const Names *names, Meanings *meanings) {
    const uint64_t count = span_take_varint(in);
    if (count > MOST_NAMES) {
        span_take(in, SIZE_MAX);
        return;
    }
    meanings->count = (int64_t)count;
    for (int32_t stored = 0; stored < meanings->count; stored++) {
        const char *name = span_take_text(in);
        meanings->values[stored] = -1;
        for (int32_t tried = 0; tried < names->count && meanings->values[stored] < 0; tried++) {
            const int32_t value = (stored + tried) % names->count;
            meanings->values[stored] =
                (int16_t)(strcmp(name, names_at(names, value)) == 0 ? value : -1);
        }
    }
}

/* -1 for a name that this release does not have. */
static int64_t meaning_of(const TableColumn *column, const Meanings *meanings, int64_t stored) {
    if (stored >= 0 && stored < meanings->count) {
        return meanings->values[stored];
    }
    const bool is_beyond =
        column->field->naming == NAMED_OR_BEYOND && stored >= 0 && stored <= INT32_MAX;
    return is_beyond ? stored - meanings->count + column->names->count : -1;
}

static bool is_in_range(const TableColumn *column, int64_t value) {
    const Field *field = column->field;
    if (field->type == FIELD_DOUBLE) {
        double real;
        memcpy(&real, &value, sizeof real);
        return real >= (double)field->min && real <= (double)field->max;
    }
    if (field->min != field->max) {
        return value >= field->min && value <= field->max;
    }
    const FieldType type = column->bit ? FIELD_BOOL : field->type;
    return value >= type_ranges[type].min && value <= type_ranges[type].max;
}

static void fill(Table table, const TableColumn *column, size_t first, size_t end, int64_t value) {
    const Field field = *column->field;
    const int64_t bit = column->bit;
    const size_t stride = table.layout->row_size;
    char *const cells = (char *)table.rows + column->offset;
    for (size_t row = first; row < end; row++) {
        char *at = cells + row * stride;
        store(field.size, at, bit ? (load(field.type, at) & (bit - 1)) | value * bit : value);
    }
}

/* The 64 bits of `integer` as a double. */
static int64_t convert_to_double_bits(int64_t integer) {
    const double real = (double)integer;
    int64_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

/* With `is_integer_column`, the file has integers for a field that is now a double. */
static bool read_numbers(Span *in, Table table, const TableColumn *column, bool is_integer_column,
                         GError **error) {
    Meanings meanings;
    meanings.count = 0;
    if (column->names) {
        read_names(in, column->names, &meanings);
    }
    uint64_t stored = 0;
    for (size_t row = 0; row < table.count && !in->overrun;) {
        const uint64_t change = span_take_varint(in);
        const uint64_t run = change == 0 ? span_take_varint(in) : 1;
        stored += change & 1 ? ~(change >> 1) : change >> 1;
        const int64_t number =
            is_integer_column ? convert_to_double_bits((int64_t)stored) : (int64_t)stored;
        const int64_t value = column->names ? meaning_of(column, &meanings, number) : number;
        if (column->names && value < 0) {
            return refuse_damaged(error, "'%s' has a '%s' that this release does not know",
                                  table.name, column->name);
        }
        if (run == 0 || run > table.count - row || !is_in_range(column, value)) {
            return refuse_damaged(error, "'%s' has a '%s' out of range", table.name, column->name);
        }
        fill(table, column, row, row + (size_t)run, value);
        row += (size_t)run;
    }
    return true;
}

static void read_texts(Span *in, Table table, const TableColumn *column) {
    for (size_t row = 0; row < table.count; row++) {
        const char *text = in->at ? span_take_text(in) : "";
        char **place = text_at(table, column, row);
        g_free(*place);
        *place = column->field->is_path ? g_strdup(text) : g_utf8_make_valid(text, -1);
    }
}

static int64_t fallback_of(const TableColumn *column) {
    const int64_t value = column->field->fallback;
    if (column->field->type == FIELD_DOUBLE) {
        return convert_to_double_bits(value);
    }
    return column->bit ? (value & column->bit) != 0 : value;
}

static bool read_column(Span columns, Table table, const TableColumn *column, GError **error) {
    Span in = find_entry(columns, column->name);
    const bool is_integer_column = !in.at && column->field->integer_name;
    if (is_integer_column) {
        in = find_entry(columns, column->field->integer_name);
    }
    if (column->field->type == FIELD_TEXT) {
        read_texts(&in, table, column);
    } else if (in.at) {
        if (!read_numbers(&in, table, column, is_integer_column, error)) {
            return false;
        }
    } else if (is_in_range(column, fallback_of(column))) {
        fill(table, column, 0, table.count, fallback_of(column));
    } else {
        return refuse_damaged(error, "'%s' lacks its '%s'", table.name, column->name);
    }
    return (!in.overrun && in.size == 0) ||
           refuse_damaged(error, "'%s' has a '%s' that cannot be read", table.name, column->name);
}

bool table_read(Span document, Table table, GError **error) {
    Span columns;
    uint64_t count;
    if (!find_table(document, table.name, &columns, &count, error)) {
        return false;
    }
    if (columns.at && count != table.count) {
        return refuse_damaged(error, "'%s' has the wrong length", table.name);
    }
    for (TableColumn column = {0}; table.count > 0 && layout_next_column(table.layout, &column);) {
        if (!read_column(columns, table, &column, error)) {
            return false;
        }
    }
    return true;
}
