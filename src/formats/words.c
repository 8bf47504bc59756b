#include "formats/words.h"

#include "world/source.h"

#include <math.h>
#include <string.h>

enum { HEX = 16, SHORT_DIGITS = 3, RGB_DIGITS = 6, ARGB_DIGITS = 8, COMPASS_STEP = 45 };

bool words_number(const char *text, double *number) {
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*number);
}

bool words_integer(const char *text, int32_t least, int32_t most, int32_t *integer) {
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &value, NULL)) {
        return false;
    }
    *integer = (int32_t)value;
    return true;
}

bool words_colour(const char *text, Rgb *colour) {
    if (*text++ != '#') {
        return false;
    }
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' ||
        (digits != SHORT_DIGITS && digits != RGB_DIGITS && digits != ARGB_DIGITS)) {
        return false;
    }
    const Rgb value = (Rgb)g_ascii_strtoull(text, NULL, HEX);
    *colour = digits == SHORT_DIGITS
                  ? ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11
                  : value & TEXEL_RGB;
    return true;
}

bool words_parse_colour_and_distance(const char *text, Rgb *colour, double min_distance,
                                     double max_distance, double *distance) {
    g_autofree char *first = g_strdup(text);
    const char *rest = words_split(first);
    return words_colour(first, colour) &&
           (*rest == '\0' || (words_number(rest, distance) && *distance >= min_distance &&
                              *distance <= max_distance));
}

bool words_angle(const char *text, double *angle) {
    static const char *const points[] = {"east", "north-east", "north", "north-west",
                                         "west", "south-west", "south", "south-east"};
    const int32_t count = G_N_ELEMENTS(points);
    const int32_t point = words_choice(text, points, count);
    double degrees = point * COMPASS_STEP;
    if (point == count && !words_number(text, &degrees)) {
        return false;
    }
    *angle = fmod(degrees, count * COMPASS_STEP);
    return true;
}

int32_t words_choice(const char *text, const char *const *names, int32_t count) {
    int32_t index = 0;
    while (index < count && g_ascii_strcasecmp(text, names[index]) != 0) {
        index++;
    }
    return index;
}

char *words_split(char *text) {
    char *end = text + strcspn(text, " \t");
    char *rest = end + strspn(end, " \t");
    *end = '\0';
    return rest;
}

char *words_tidy(char *text) {
    text_plain_spaces(text);
    for (char *at = text; *at != '\0'; at++) {
        if (g_ascii_iscntrl(*at)) {
            *at = ' ';
        }
    }
    return g_strstrip(text);
}
