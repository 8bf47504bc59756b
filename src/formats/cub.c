#include "formats/cub.h"

#include "formats/map_inference.h"
#include "formats/words.h"

#include <string.h>

/* The first six are mandatory, and the first four are in the order of Face. */
typedef enum {
    ELEMENT_NORTH,
    ELEMENT_EAST,
    ELEMENT_SOUTH,
    ELEMENT_WEST,
    ELEMENT_FLOOR,
    ELEMENT_CEILING,
    MANDATORY_ELEMENTS,
    ELEMENT_RESOLUTION = MANDATORY_ELEMENTS,
    ELEMENT_FLOOR_TEXTURE,
    ELEMENT_CEILING_TEXTURE,
    ELEMENT_DOOR,
    ELEMENT_SPRITE,
    ELEMENT_SYMBOL, /* plus an ASCII character: the sprite for that character */
    ELEMENT_COUNT = ELEMENT_SYMBOL + INT8_MAX + 1
} Element;

static const struct {
    const char *key;
    Element element;
} keys[] = {
    {"NO", ELEMENT_NORTH},
    {"EA", ELEMENT_EAST},
    {"SO", ELEMENT_SOUTH},
    {"WE", ELEMENT_WEST},
    {"F", ELEMENT_FLOOR},
    {"C", ELEMENT_CEILING},
    {"R", ELEMENT_RESOLUTION},
    {"FT", ELEMENT_FLOOR_TEXTURE},
    {"CT", ELEMENT_CEILING_TEXTURE},
    {"ST", ELEMENT_CEILING_TEXTURE},
    {"FL", ELEMENT_FLOOR_TEXTURE},
    {"FLOOR", ELEMENT_FLOOR_TEXTURE},
    {"CE", ELEMENT_CEILING_TEXTURE},
    {"CL", ELEMENT_CEILING_TEXTURE},
    {"CEIL", ELEMENT_CEILING_TEXTURE},
    {"CEILING", ELEMENT_CEILING_TEXTURE},
    {"NORTH", ELEMENT_NORTH},
    {"EAST", ELEMENT_EAST},
    {"SOUTH", ELEMENT_SOUTH},
    {"WEST", ELEMENT_WEST},
    {"D", ELEMENT_DOOR},
    {"DO", ELEMENT_DOOR},
    {"DOOR", ELEMENT_DOOR},
    {"S", ELEMENT_SPRITE},
    {"SP", ELEMENT_SPRITE},
    {"SU", ELEMENT_SYMBOL + '3'},
    {"SC", ELEMENT_SYMBOL + '4'},
};

enum { CHANNELS = 3, LAST_SPRITE_DIGIT = '4' };

typedef struct {
    MapBuilder *builder;
    const Source *source;
    bool strict;
    TextSpan values[ELEMENT_COUNT]; /* of each element's first line; NULL if it has none */
    GArray *rows;                   /* of GridRow */
} Reader;

static Place place_at(const Reader *reader, const char *at) {
    return place_in(reader->source, at);
}

/* Breaks a mandatory rule, but in a way that still leaves the map clear. */
#define report_lapse(reader, code, at, ...)                                                        \
    ((reader)->strict ? problems_error : problems_warning)((reader)->builder->problems, code,      \
                                                           place_at(reader, at), __VA_ARGS__)

static bool names_a_file(TextSpan text) {
    for (const char *at = text.start; at + 2 < text.end; at++) {
        if ((*at == '.' || *at == '/') && g_ascii_isalpha(at[1]) && g_ascii_isalpha(at[2])) {
            return true;
        }
    }
    return false;
}

/* Rows may hold any character, but begin with a digit or else are largely the usual ones. */
static bool is_row(TextSpan line) {
    if (names_a_file(line)) {
        return false;
    }
    ptrdiff_t usual = 0;
    ptrdiff_t marks = 0;
    for (const char *at = line.start; at < line.end && !g_ascii_isdigit(*line.start); at++) {
        usual += strchr("01NSEW", *at) != NULL;
        marks += !g_ascii_isspace(*at);
    }
    return usual * 2 >= marks;
}

static Element element_named(const char *key, TextSpan value) {
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (g_ascii_strcasecmp(key, keys[i].key) == 0) {
            const Element element = keys[i].element;
            const bool is_plane =
                element == ELEMENT_FLOOR_TEXTURE || element == ELEMENT_CEILING_TEXTURE;
            const bool is_colour = text_span_contains(value, ',') && !names_a_file(value);
            return is_plane && is_colour ? ELEMENT_FLOOR + element - ELEMENT_FLOOR_TEXTURE
                                         : element;
        }
    }
    const bool is_symbol =
        g_ascii_isgraph(*key) && key[1] == '\0' && strchr("01NEW#", *key) == NULL;
    return is_symbol && names_a_file(value) ? ELEMENT_SYMBOL + (Element)*key : ELEMENT_COUNT;
}

static void read_element(Reader *reader, Element element, const char *key, TextSpan line,
                         TextSpan value) {
    if (element == ELEMENT_COUNT) {
        const bool is_comment = *key == '#' || g_str_has_prefix(key, "//");
        if (reader->strict || !is_comment) {
            report_lapse(reader, "unknown-key", line.start, "'%s' is not %s", key,
                         reader->strict ? "NO, SO, WE, EA, F or C" : "a known element; ignored");
        }
        return;
    }
    if (reader->strict && reader->rows->len > 0) {
        report_lapse(reader, "map-not-last", line.start, "%s must come before the map", key);
    }
    if (reader->values[element].start != NULL) {
        report_lapse(reader, "duplicate", line.start, "%s was already given on line %d", key,
                     source_position(reader->source, reader->values[element].start).line);
    } else {
        reader->values[element] = value;
    }
}

/* Some authors leave out the space, as in NO./north.xpm and F220,100,0. */
static size_t key_length(const Reader *reader, const char *line) {
    const size_t word = strcspn(line, " \t\n");
    const size_t letters = strspn(line, G_CSET_A_2_Z);
    const bool begins_path = line[letters] == '.' || line[letters] == '/';
    const bool begins_colour = letters == 1 && (*line == 'F' || *line == 'C') &&
                               line[1 + strspn(line + 1, G_CSET_DIGITS)] == ',';
    const bool is_joined =
        letters > 0 &&
        (begins_colour || (begins_path && names_a_file((TextSpan){line + letters, line + word})));
    return is_joined && !reader->strict ? letters : word;
}

/* Returns whether the line is a row of the map. */
static bool read_line(Reader *reader, TextSpan line) {
    line.start += strspn(line.start, " \t");
    g_autofree char *key = g_strndup(line.start, key_length(reader, line.start));
    const char *key_end = line.start + strlen(key);
    const TextSpan value = {MIN(key_end + strspn(key_end, " \t"), line.end), line.end};
    const Element element = element_named(key, value);
    /* A spaced row may begin with S or D, but never with the other keys. */
    if (element > ELEMENT_RESOLUTION && is_row(line)) {
        return true;
    }
    const bool is_mandatory = element < MANDATORY_ELEMENTS && strcmp(key, keys[element].key) == 0;
    read_element(reader, is_mandatory || !reader->strict ? element : ELEMENT_COUNT, key, line,
                 value);
    return false;
}

static TextSpan uncommented(TextSpan line) {
    const char *comment = g_strstr_len(line.start, line.end - line.start, " # ");
    return comment != NULL ? text_span_chomp((TextSpan){line.start, comment}) : line;
}

static bool read_lines(Reader *reader) {
    TextSpan text = {reader->source->text, reader->source->text + reader->source->length};
    const char *gap = NULL;
    for (TextSpan line; text_span_take_line(&text, &line);) {
        line = reader->strict ? line : uncommented(line);
        if (line.start == line.end) {
            gap = gap == NULL && reader->rows->len > 0 ? line.start : gap;
        } else if (read_line(reader, line)) {
            if (reader->strict && gap != NULL) {
                report_lapse(reader, "empty-line", gap, "an empty line splits the map");
            }
            gap = NULL;
            if (!map_legend_add_row(reader->builder, reader->rows, (GridRow){.text = line})) {
                return false;
            }
        }
    }
    return true;
}

/* A name may hold spaces; if no such file is there, it is a list of an animation's frames. */
static char *texture_name(const Reader *reader, Element element) {
    char *name = text_span_copy(reader->values[element]);
    const size_t first = strcspn(name, " \t");
    if (!reader->strict && name[first] != '\0' && names_a_file((TextSpan){name, name + first}) &&
        !map_looks_finds(reader->builder->looks, name)) {
        name[first] = '\0';
    }
    return name;
}

static int32_t load_image(const Reader *reader, Element element) {
    if (reader->values[element].start == NULL) {
        return NO_IMAGE;
    }
    g_autofree char *name = texture_name(reader, element);
    const Place place = place_at(reader, reader->values[element].start);
    if (*name == '\0') {
        problems_error(reader->builder->problems, "missing-texture", place,
                       "expected a texture's path");
        return NO_IMAGE;
    }
    return map_looks_file(reader->builder->looks, name, place);
}

static Surface load_surface(const Reader *reader, Element element) {
    const int32_t image = load_image(reader, element);
    return map_looks_skin(reader->builder->looks, (MapSkin){{image, image, image, image}},
                          (Place){0});
}

static bool parse_colour(const char *text, bool strict, Rgb *colour) {
    if (!strict && words_colour(text, colour)) {
        return true;
    }
    const char *separators = strict || strchr(text, ',') != NULL ? "," : "; \t";
    g_auto(GStrv) parts = g_strsplit_set(text, separators, CHANNELS);
    bool valid = g_strv_length(parts) == CHANNELS;
    for (int32_t i = 0; valid && i < CHANNELS; i++) {
        int32_t channel = 0;
        valid = g_ascii_isdigit(*g_strstrip(parts[i])) &&
                words_integer(parts[i], 0, UINT8_MAX, &channel);
        *colour = *colour << 8 | (Rgb)channel;
    }
    return valid;
}

static Surface load_plane(const Reader *reader, Element element, Element texture) {
    const TextSpan value = reader->values[element];
    if (reader->values[texture].start != NULL || value.start == NULL) {
        return load_surface(reader, texture);
    }
    if (!reader->strict && names_a_file(value)) {
        return load_surface(reader, element);
    }
    g_autofree char *text = text_span_copy(reader->values[element]);
    const Place place = place_at(reader, value.start);
    Rgb colour = 0;
    if (!parse_colour(text, reader->strict, &colour)) {
        problems_error(reader->builder->problems, "bad-colour", place,
                       "expected three numbers from 0 to 255, such as 220,100,0, not '%s'", text);
        return NO_SURFACE;
    }
    g_autofree char *look = g_strdup_printf("#%06x", colour);
    return map_looks_surface(reader->builder->looks, look, place);
}

static void report_missing(const Reader *reader) {
    for (Element element = 0; element < MANDATORY_ELEMENTS; element++) {
        const bool is_textured =
            element >= ELEMENT_FLOOR &&
            reader->values[ELEMENT_FLOOR_TEXTURE + element - ELEMENT_FLOOR].start != NULL;
        if (reader->values[element].start == NULL && !is_textured) {
            report_lapse(reader, "missing-element", reader->source->text, "there is no %s line",
                         keys[element].key);
        }
    }
}

static void load_surfaces(const Reader *reader) {
    MapBuilder *builder = reader->builder;
    MapSkin skin;
    for (Face face = 0; face < FACE_COUNT; face++) {
        skin.images[face] = load_image(reader, (Element)face);
    }
    builder->wall = map_looks_skin(builder->looks, skin, (Place){0});
    builder->floor = load_plane(reader, ELEMENT_FLOOR, ELEMENT_FLOOR_TEXTURE);
    builder->ceiling = load_plane(reader, ELEMENT_CEILING, ELEMENT_CEILING_TEXTURE);
    builder->has_ambient = builder->has_fog = true;
    builder->map->atmosphere = (Atmosphere){.ambient = TEXEL_RGB}; /* the colours as given */
}

static bool is_on_black(Picture picture) {
    for (int32_t i = 0; i < picture.width * picture.height; i++) {
        if (!texel_is_drawn(picture.texels[i])) {
            return false;
        }
    }
    return picture.texels[0] == TEXEL_OPAQUE && picture.texels[picture.width - 1] == TEXEL_OPAQUE;
}

/* A .cub cannot name a key colour. By custom, a sprite with no transparency stands on black. */
static int32_t load_sprite(const Reader *reader, Element element) {
    const int32_t image = load_image(reader, element);
    if (image == NO_IMAGE || !is_on_black(map_picture(reader->builder->map, image))) {
        return image;
    }
    g_autofree char *name = texture_name(reader, element);
    g_autofree char *look = g_strconcat(name, " backdrop #000000", NULL);
    return map_looks_image(reader->builder->looks, look,
                           place_at(reader, reader->values[element].start));
}

/* Dialects differ so much in these lines that one without a file is no reason to refuse the map. */
static int32_t load_own_sprite(const Reader *reader, Symbol symbol) {
    const Element element = ELEMENT_SYMBOL + symbol;
    g_autofree char *name = texture_name(reader, element);
    if (!map_looks_finds(reader->builder->looks, name)) {
        report_lapse(reader, "missing-sprite", reader->values[element].start,
                     "cannot find '%s'; a cone stands in", name);
        return NO_IMAGE;
    }
    return load_sprite(reader, element);
}

/* What the dialects add. Their textures load only if the map uses them. */
static bool extend_entry(const Reader *reader, Symbol symbol, MapEntry *entry) {
    const bool has_door = reader->values[ELEMENT_DOOR].start != NULL;
    const bool has_sprite = reader->values[ELEMENT_SPRITE].start != NULL;
    if (symbol <= INT8_MAX && reader->values[ELEMENT_SYMBOL + symbol].start != NULL) {
        entry->sprite = load_own_sprite(reader, symbol);
        entry->thing = entry->sprite == NO_IMAGE ? THING_CONE : THING_COUNT;
    } else if (symbol == 'D' || symbol == 'd' || (symbol == '2' && has_door && !has_sprite)) {
        entry->build = BUILD_DOOR;
        entry->wall = load_surface(reader, ELEMENT_DOOR);
    } else if (symbol >= '2' && symbol <= LAST_SPRITE_DIGIT && has_sprite) {
        entry->sprite = load_sprite(reader, ELEMENT_SPRITE);
    } else if (symbol == '2') {
        entry->thing = THING_CONE;
    } else {
        return false;
    }
    return true;
}

static MapEntry entry_for(void *context, Symbol symbol, Place place) {
    static const char starts[] = "ENWS"; /* a quarter turn apart */
    const Reader *reader = context;
    const char *start = symbol > 0 && symbol <= INT8_MAX ? strchr(starts, (int)symbol) : NULL;
    MapEntry entry = map_entry_blank();
    if (symbol == '1' || symbol == ' ') {
        entry.build = symbol == '1' ? BUILD_WALL : BUILD_OUTSIDE;
    } else if (start != NULL) {
        entry.is_start = true;
        entry.angle = (double)(start - starts) * 90;
    } else if (symbol != '0' && (reader->strict || !extend_entry(reader, symbol, &entry))) {
        g_autofree char *name = grid_text_symbol_name(symbol);
        entry.build = symbol == '\t' ? BUILD_OUTSIDE : BUILD_FLOOR;
        report_lapse(reader, "unknown-character", place.at, "%s %s", name,
                     reader->strict ? "is not 0, 1, N, S, E, W or a space"
                                    : "stands for nothing, and is taken as floor");
    }
    return entry;
}

/* Other characters are floor, with or without a sprite, unless they form the outer wall. */
static SymbolMeaning get_meaning(const void *, Symbol symbol) {
    switch (symbol) {
    case ' ':
        return (SymbolMeaning){CELL_ROLE_OUTSIDE, false};
    case '0':
        return (SymbolMeaning){CELL_ROLE_FLOOR, true};
    case '1':
        return (SymbolMeaning){CELL_ROLE_WALL, true};
    case 'N':
    case 'E':
    case 'S':
    case 'W':
        return (SymbolMeaning){CELL_ROLE_START, true};
    default:
        return (SymbolMeaning){CELL_ROLE_OBJECT, false};
    }
}

void cub_read(MapBuilder *builder, const Source *source) {
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(GridRow));
    Reader reader = {builder, source, builder->options.strict, .rows = rows};
    if (!read_lines(&reader)) {
        return;
    }
    report_missing(&reader);
    load_surfaces(&reader);
    g_autoptr(MapLegend) legend = map_legend_new(builder, entry_for, &reader);
    if (reader.strict) {
        map_legend_lay_grid(legend, rows, 0);
        return;
    }
    grid_text_detect_layout(rows);
    g_auto(GridReading) reading =
        grid_reading_create(rows, (SymbolClassifier){.get_meaning = get_meaning});
    map_inference_lay_grid(builder, legend, rows, &reading);
}
