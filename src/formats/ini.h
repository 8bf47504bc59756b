/* INI files that people edit. The file is kept line by line, so a bad line spoils only itself, and
 * comments, unknown keys and line endings survive a rewrite.
 *
 * Keys ignore letter case and are unique in the whole file: sections only group them for the eye.
 * Where a key is given twice, the last one counts. '=' or ':' ends a key, and '#' or ';' begins a
 * comment. ini_value.h has the syntax of values. */
#ifndef FORMATS_INI_H
#define FORMATS_INI_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum { INI_COMMENT, INI_SECTION, INI_ENTRY, INI_MALFORMED } IniLineKind;

typedef struct {
    IniLineKind kind;
    char *text; /* as in the file */
    char *key;  /* trimmed, with '_' and ' ' read as '-'; a section's name is its key */
    /* Trimmed, and without enclosing double quotes. Other quotes remain, because they are part of
     * a player name such as 'ACE'; ini_unquote removes them. */
    char *value;
    int32_t value_offset; /* in `text`, in bytes */
    const char *suffix;   /* the whitespace and comment after the value; points into `text` */
} IniLine;

typedef struct {
    GArray *lines; /* of IniLine */
    bool crlf;
} Ini;

Ini *ini_new(void);
/* A missing file is an empty one. Errors here and in ini_save leave the path to the caller. */
Ini *ini_load(const char *path, GError **error);
void ini_free(Ini *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ini, ini_free)

/* Makes the folder if need be, then writes as file_write does. */
bool ini_save(const Ini *ini, const char *path, GError **error);

/* NULL if the key is absent. */
const char *ini_get(const Ini *ini, const char *key);

/* A new key goes at the end of `section` (the top, if NULL), under `comment` if there is one. The
 * value must be one line. It is quoted where necessary, so that ini_get returns it unchanged. */
void ini_set(Ini *ini, const char *section, const char *key, const char *value,
             const char *comment);

#endif
