#include "formats/ini.h"

#include "formats/file.h"
#include "formats/file_write.h"
#include "formats/ini_value.h"
#include "world/source.h"

#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static char *trimmed(const char *text, size_t length) {
    char *copy = g_strndup(text, length);
    text_plain_spaces(copy);
    return g_strstrip(copy);
}

/* `separator_offset` is that of the '=' or ':' in line->text. */
static void parse_entry(IniLine *line, size_t separator_offset) {
    g_autofree char *key = trimmed(line->text, separator_offset);
    const char *start = ini_skip_whitespace(line->text + separator_offset + 1);
    const size_t length = ini_measure_value(start);
    g_autofree char *value = g_strndup(start, length);
    line->kind = INI_ENTRY;
    line->key = g_strdelimit(ini_unquote(key), "_ ", '-');
    line->value = *value == '"' ? ini_unquote(value) : g_steal_pointer(&value);
    line->value_offset = (int32_t)(start - line->text);
    line->suffix = start + length;
}

static IniLine parse_line(const char *text) {
    IniLine line = {.text = g_strdup(text)};
    g_autofree char *content = trimmed(text, strcspn(text, "#;"));
    const size_t length = strlen(content);
    const size_t key_length = strcspn(content, "=:");
    if (length == 0) {
        line.kind = INI_COMMENT;
    } else if (content[0] == '[' && content[length - 1] == ']') {
        line.kind = INI_SECTION;
        line.key = trimmed(content + 1, length - 2);
    } else if (key_length > 0 && key_length < length) {
        parse_entry(&line, strcspn(text, "=:"));
    } else {
        line.kind = INI_MALFORMED;
    }
    return line;
}

static void clear_line(void *element) {
    IniLine *line = element;
    g_free(line->text);
    g_free(line->key);
    g_free(line->value);
}

static void insert(Ini *ini, guint index, const char *text) {
    const IniLine line = parse_line(text);
    g_array_insert_val(ini->lines, index, line);
}

static IniLine *line_at(const Ini *ini, guint index) {
    return &g_array_index(ini->lines, IniLine, index);
}

Ini *ini_new(void) {
    Ini *ini = g_new(Ini, 1);
    *ini = (Ini){.lines = g_array_new(FALSE, FALSE, sizeof(IniLine))};
    g_array_set_clear_func(ini->lines, clear_line);
    return ini;
}

void ini_free(Ini *ini) {
    g_array_unref(ini->lines);
    g_free(ini);
}

static Ini *parse(char *text) {
    Ini *ini = ini_new();
    text += g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    while (*text) {
        char *end = text + strcspn(text, "\r\n");
        const bool crlf = end[0] == '\r' && end[1] == '\n';
        char *next = end + (*end != '\0') + crlf;
        *end = '\0';
        insert(ini, ini->lines->len, text);
        ini->crlf = ini->crlf || crlf;
        text = next;
    }
    return ini;
}

Ini *ini_load(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return ini_new();
    }
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes) {
        return NULL;
    }
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_strndup(size > 0 ? data : "", size);
    if (strlen(text) != size) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "it is not UTF-8 text");
        return NULL;
    }
    return parse(text);
}

bool ini_save(const Ini *ini, const char *path, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < ini->lines->len; i++) {
        g_string_append(text, line_at(ini, i)->text);
        g_string_append(text, ini->crlf ? "\r\n" : "\n");
    }
    return file_make_folder_for(path, error) && file_write(path, text->str, text->len, error);
}

static IniLine *find(const Ini *ini, IniLineKind kind, const char *key) {
    for (guint i = ini->lines->len; i-- > 0;) {
        if (line_at(ini, i)->kind == kind && g_ascii_strcasecmp(line_at(ini, i)->key, key) == 0) {
            return line_at(ini, i);
        }
    }
    return NULL;
}

const char *ini_get(const Ini *ini, const char *key) {
    const IniLine *line = find(ini, INI_ENTRY, key);
    return line ? line->value : NULL;
}

/* The index after the section's last entry. The section is added if it is missing. */
static guint end_of(Ini *ini, const char *section) {
    if (section && !find(ini, INI_SECTION, section)) {
        g_autofree char *heading = g_strdup_printf("[%s]", section);
        insert(ini, ini->lines->len, "");
        insert(ini, ini->lines->len, heading);
    }
    guint end = section ? (guint)(find(ini, INI_SECTION, section) - line_at(ini, 0)) + 1 : 0;
    for (guint i = end; i < ini->lines->len && line_at(ini, i)->kind != INI_SECTION; i++) {
        end = line_at(ini, i)->kind == INI_COMMENT ? end : i + 1;
    }
    return end;
}

/* Returns a copy of `line` with `literal` for its value, separated from any comment by a space. */
static IniLine replace_value(const IniLine *line, const char *literal) {
    const bool needs_space = *line->suffix != '\0' && !g_ascii_isspace(*line->suffix);
    g_autofree char *text = g_strdup_printf("%.*s%s%s%s", line->value_offset, line->text, literal,
                                            needs_space ? " " : "", line->suffix);
    return parse_line(text);
}

/* Quotes `value` only if it would otherwise be parsed as a different string. */
static void set_value(IniLine *line, const char *value) {
    IniLine updated = replace_value(line, value);
    if (g_strcmp0(updated.value, value) != 0) {
        g_autofree char *quoted = ini_quote(value);
        clear_line(&updated);
        updated = replace_value(line, quoted);
    }
    clear_line(line);
    *line = updated;
}

void ini_set(Ini *ini, const char *section, const char *key, const char *value,
             const char *comment) {
    IniLine *old = find(ini, INI_ENTRY, key);
    if (old) {
        set_value(old, value);
        return;
    }
    const guint end = end_of(ini, section);
    g_autofree char *entry = g_strconcat(key, " = ", nullptr);
    insert(ini, end, entry);
    set_value(line_at(ini, end), value);
    if (comment) {
        g_autofree char *remark = g_strconcat("# ", comment, NULL);
        insert(ini, end, remark);
    }
}
