/* The text of a file that is being read, and the line and column of any spot in it. */
#ifndef WORLD_SOURCE_H
#define WORLD_SOURCE_H

#include <glib.h>
#include <stdint.h>

/* Both count from 1, and columns count characters. */
typedef struct {
    int32_t line, column;
} TextPosition;

typedef struct {
    char *name;
    char *text; /* valid UTF-8 with no BOM; lines end in '\n' alone, and the text in NUL */
    size_t length;
    GArray *milestones; /* of TextPosition; kept by source_position */
} Source;

/* Copies the bytes. Those that are not UTF-8 become U+FFFD. */
Source *source_new(const char *name, const char *bytes, size_t length);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* Makes no-break spaces plain ones, in place, and returns the new length. Web pages and some
 * keyboards slip them into what people paste and type. */
size_t text_plain_spaces(char *text);

/* `at` points into the text. All calls together cost one pass over it, plus a little each. */
TextPosition source_position(const Source *source, const char *at);

#endif
