/* What commands print. Results go to stdout through stdio, whose errors cli_run checks at the end.
 * The program stays in the C locale, so numbers read the same everywhere. Do not use g_print: it
 * turns whatever is not ASCII into question marks there. The functions here sanitize paths and
 * other user text for the terminal; pass such text through harmless_copy before a printf. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "render/canvas.h"

#include <glib.h>
#include <jansson.h>

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* bad input, a failed check or a failed write */
    STATUS_USAGE = 2,
} Status;

/* Prints "FILE: error: ...", naming the program if `file` is NULL. Returns STATUS_FAILED. */
Status report_failure(const char *file, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Prints "gridfire: error: ...". Returns STATUS_USAGE, after which cli_run points to the help. */
Status report_misuse(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints a value on one line, with terminal controls as \u escapes, and releases it. */
void report_json(json_t *value);

/* A JSON string of any bytes, such as a file name: what is not UTF-8 becomes U+FFFD. */
json_t *report_json_text(const char *bytes);

/* Writes a canvas as image_write_canvas does, and reports a failure. */
Status report_picture(const char *path, const Canvas *canvas);

#endif
