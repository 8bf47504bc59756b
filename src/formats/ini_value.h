/* The syntax of the text after an INI key: quotes, comma-separated lists and a trailing comment.
 *
 * A string is quoted if it is enclosed in "", '' or their typographic forms; a doubled closing
 * quote inside it stands for one. An unmatched quote is an ordinary character. '#' or ';' starts a
 * comment, except inside quotes or as a whole list item, as in `bind-reload = R, ;`. */
#ifndef FORMATS_INI_VALUE_H
#define FORMATS_INI_VALUE_H

#include <glib.h>

/* Returns the first character of `text` that is not a space, a tab or a no-break space. */
[[nodiscard]] const char *ini_skip_whitespace(const char *text);

/* Returns the length in bytes of the value at the start of `text`, without the whitespace and
 * comment after it. */
[[nodiscard]] size_t ini_measure_value(const char *text);

/* Returns a copy of `value`, without its quotes if all of it is one quoted string. */
[[nodiscard]] char *ini_unquote(const char *value);

/* Returns a copy of `value` in double quotes. */
[[nodiscard]] char *ini_quote(const char *value);

/* Returns the trimmed, unquoted items of the list `value`, which may be quoted as a whole. A comma
 * is itself an item where a separator or the end follows it. A trailing separator yields a last
 * item that is empty, and so does an empty `value`. Free the result with g_strfreev. */
[[nodiscard]] char **ini_split_list(const char *value);

#endif
