/* Reading the small values that maps hold. All ignore letter case and the locale, and take the
 * whole of a trimmed string or nothing. */
#ifndef FORMATS_WORDS_H
#define FORMATS_WORDS_H

#include "raycast.h"
#include "world/picture.h"

#include <glib.h>

/* A finite decimal number. */
bool words_number(const char *text, double *number);
bool words_integer(const char *text, int32_t least, int32_t most, int32_t *integer);

/* #RRGGBB, #RGB, or Tiled's #AARRGGBB. */
bool words_colour(const char *text, Rgb *colour);

/* A colour, then an optional decimal number from `min_distance` to `max_distance`. Without the
 * number, `distance` is unchanged. */
bool words_parse_colour_and_distance(const char *text, Rgb *colour, double min_distance,
                                     double max_distance, double *distance);

/* Degrees, or a compass point such as "north" or "south-west". */
bool words_angle(const char *text, double *angle);

/* The index of `text` among `names`, or `count`. */
int32_t words_choice(const char *text, const char *const *names, int32_t count);

/* Cuts the text after its first word, in place, and returns the rest without its leading blanks. */
char *words_split(char *text);

/* Makes `text` one trimmed line, in place, and returns it. */
char *words_tidy(char *text);

#endif
