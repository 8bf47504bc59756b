#include "cli/report.h"

#include "formats/file.h"
#include "formats/image_write.h"
#include "formats/temporary_file.h"
#include "world/problem.h"

#include <stdio.h>

G_GNUC_PRINTF(2, 0)
static void print_error(const char *file, const char *format, va_list values) {
    g_autofree char *message = g_strdup_vprintf(format, values);
    print_diagnostic(file ? file : "gridfire", "error", "%s", message);
}

Status report_failure(const char *file, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_error(file, format, values);
    va_end(values);
    return STATUS_FAILED;
}

Status report_misuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_error(NULL, format, values);
    va_end(values);
    return STATUS_USAGE;
}

void report_json(json_t *value) {
    /* With all 17 digits, 0.1 would come out as 0.10000000000000001. */
    g_autofree char *text = json_dumps(value, JSON_REAL_PRECISION(15));
    /* Jansson escapes only the C0 controls. The others can occur only inside strings too. */
    for (const char *cursor = text; cursor && *cursor; cursor = g_utf8_next_char(cursor)) {
        const gunichar character = g_utf8_get_char(cursor);
        if (is_terminal_control(character)) {
            printf("\\u%04X", character);
        } else {
            fwrite(cursor, 1, (size_t)(g_utf8_next_char(cursor) - cursor), stdout);
        }
    }
    putchar('\n');
    json_decref(value);
}

json_t *report_json_text(const char *bytes) {
    g_autofree char *text = g_utf8_make_valid(bytes, -1);
    return json_string(text);
}

Status report_picture(const char *path, const Canvas *canvas) {
    g_autofree char *directory = file_get_target_directory(path);
    temporary_files_remove_stale(directory, nullptr);
    g_autoptr(GError) error = NULL;
    return image_write_canvas(path, canvas, &error) ? STATUS_OK
                                                    : report_failure(path, "%s", error->message);
}
