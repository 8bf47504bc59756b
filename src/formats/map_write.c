#include "formats/map_write.h"

#include "formats/map_defaults.h"
#include "formats/map_outline.h"

#include <string.h>

/* Characters for a legend, most readable first. Those with a built-in meaning are passed over. */
static const char spare_characters[] = "ACFJKLOPQTUVZjmpqdenswx+&@^<>|";

/* After those come the letters of every script, and past the last of those, any code point. */
enum { FIRST_SPARE_LETTER = 0xC0, LAST_SKIPPED = 0x20000 };

typedef struct {
    const MapOutline *outline;
    GHashTable *symbols; /* by what they stand for */
    GString *legend;
    const char *next_character;
    gunichar last_letter;
    GString *placements;
    gunichar *grid;
} Writer;

static char *spell(const Clauses *clauses) {
    GString *text = g_string_new(NULL);
    for (const Clause *clause = clauses->items; clause < clauses->items + clauses->count;
         clause++) {
        g_string_append(text, text->len > 0 ? ", " : "");
        if (strcmp(clause->name, "thing") == 0) {
            g_string_append(text, clause->value);
        } else if (strcmp(clause->name, "hint") == 0) {
            g_autoptr(GString) quoted = g_string_new(clause->value);
            g_string_replace(quoted, "\"", "\"\"", 0);
            g_string_append_printf(text, "hint \"%s\"", quoted->str);
        } else {
            g_string_append_printf(text, "%s%s%s", clause->name, *clause->value ? " " : "",
                                   clause->value);
        }
    }
    return g_string_free(text, FALSE);
}

/* ---- The legend ---- */

static void know(Writer *writer, char *meaning, gunichar symbol) {
    if (g_hash_table_contains(writer->symbols, meaning)) {
        g_free(meaning);
    } else {
        g_hash_table_insert(writer->symbols, meaning, GUINT_TO_POINTER(symbol));
    }
}

static void know_defaults(Writer *writer) {
    for (const LegendDefault *known = legend_defaults; known->symbol; known++) {
        know(writer, g_strdup(known->clauses), (gunichar)known->symbol);
    }
    for (uint32_t number = 2; number <= NUMBERED_WALLS; number++) {
        const Material wall = map_default_wall(writer->outline->map->theme, number);
        know(writer, g_strconcat("wall ", material_info[wall].name, NULL), '0' + number);
    }
}

static gunichar spare_symbol(Writer *writer) {
    while (*writer->next_character) {
        const char character = *writer->next_character++;
        if (!map_default_clauses((uint32_t)character)) {
            return (gunichar)character;
        }
    }
    do {
        writer->last_letter++;
    } while (!g_unichar_isalpha(writer->last_letter) && writer->last_letter < LAST_SKIPPED);
    return writer->last_letter;
}

static gunichar define(Writer *writer, const char *meaning, gunichar symbol) {
    g_hash_table_insert(writer->symbols, g_strdup(meaning), GUINT_TO_POINTER(symbol));
    g_string_append_printf(g_string_append_unichar(writer->legend, symbol), " = %s\n", meaning);
    return symbol;
}

static gunichar known_symbol(const Writer *writer, const char *meaning) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(writer->symbols, meaning));
}

/* `cache` holds a symbol for each of the outline's kinds, or 0. */
static gunichar symbol_for(Writer *writer, gunichar *cache, uint32_t kind) {
    if (!cache[kind]) {
        g_autofree char *meaning =
            spell(&g_array_index(writer->outline->kinds, CellKind, kind).clauses);
        const gunichar known = known_symbol(writer, meaning);
        cache[kind] = known ? known : define(writer, meaning, spare_symbol(writer));
    }
    return cache[kind];
}

/* ---- The grids ---- */

/* Spaces at the end of a row and empty rows are not read, and a grid of nothing but short runs
 * would be read as separate words. */
static bool spaces_are_safe(const Map *map, const gunichar *grid) {
    bool reaches_east = false;
    bool has_long_run = false;
    for (const gunichar *row = grid; row < grid + map->width * map->height; row += map->width) {
        bool is_empty = true;
        for (int32_t x = 0; x < map->width; x++) {
            is_empty &= row[x] == ' ';
            has_long_run |= x > 0 && row[x] == '.' && row[x - 1] != ' ';
        }
        if (is_empty) {
            return false;
        }
        reaches_east |= row[map->width - 1] != ' ';
    }
    return reaches_east && has_long_run;
}

static void lay_walls(Writer *writer, gunichar *cache) {
    const Map *map = writer->outline->map;
    const int32_t count = map->width * map->height;
    for (int32_t i = 0; i < count; i++) {
        writer->grid[i] = symbol_for(writer, cache, writer->outline->cells[PLANE_WALLS][i]);
    }
    if (spaces_are_safe(map, writer->grid)) {
        return;
    }
    gunichar outside = 0;
    for (int32_t i = 0; i < count; i++) {
        if (writer->grid[i] == ' ') {
            outside = outside ? outside : define(writer, "outside", '~');
            writer->grid[i] = outside;
        }
    }
}

/* An item goes into the grid if it is alone, or first, in the middle of a cell of floor, and an
 * everyday character is to be had for it. */
static void lay_item(Writer *writer, const Item *item, const Item *previous) {
    const MapOutline *outline = writer->outline;
    const Cell cell = cell_at(item->position);
    gunichar *symbol = &writer->grid[cell.y * outline->map->width + cell.x];
    g_autofree char *meaning = spell(&item->clauses);
    const gunichar known = known_symbol(writer, meaning);
    const bool follows_another = previous && cells_compare(cell_at(previous->position), cell) == 0;
    const bool is_central = item->position.x == cell.x + 0.5 && item->position.y == cell.y + 0.5;
    const bool deserves_symbol = item->type == ITEM_THING && *writer->next_character;
    if (*symbol == '.' && is_central && !follows_another && (known || deserves_symbol)) {
        *symbol = known ? known : define(writer, meaning, spare_symbol(writer));
    } else {
        g_string_append_printf(writer->placements, "at %s,%s: %s\n",
                               map_outline_number(outline, item->position.x),
                               map_outline_number(outline, item->position.y), meaning);
    }
}

static void append_grid(GString *text, const Map *map, const gunichar *grid) {
    for (const gunichar *row = grid; row < grid + map->width * map->height; row += map->width) {
        int32_t width = map->width;
        while (width > 0 && row[width - 1] == ' ') {
            width--;
        }
        for (int32_t x = 0; x < width; x++) {
            if (row[x] < FIRST_SPARE_LETTER) {
                g_string_append_c(text, (char)row[x]);
            } else {
                g_string_append_unichar(text, row[x]);
            }
        }
        g_string_append_c(text, '\n');
    }
}

/* A further grid for the cells that differ from what a loader would give them, if any do. The walls
 * are repeated in it, to find one's way by. */
static void append_layer(Writer *writer, gunichar *cache, Plane plane, GString *text) {
    const MapOutline *outline = writer->outline;
    const Map *map = outline->map;
    const Grid grid = map_grid(map);
    const Surface *surfaces = plane == PLANE_FLOORS ? map->floors : map->ceilings;
    const size_t count = map_cell_count(map);
    gunichar *layer = g_new(gunichar, count);
    bool *has_pad = g_new0(bool, count);
    for (guint i = 0; i < map->things->len && plane == PLANE_FLOORS; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        has_pad[grid_index(&grid, cell_at(thing->position))] |= thing->kind == THING_EXIT;
    }
    bool is_needed = false;
    for (size_t i = 0; i < count; i++) {
        if (surfaces[i] != (has_pad[i] ? MATERIAL_EXIT_PAD : outline->plain[plane])) {
            layer[i] = symbol_for(writer, cache, outline->cells[plane][i]);
            is_needed = true;
        } else {
            layer[i] = map->shapes[i] == SHAPE_EMPTY ? '.' : writer->grid[i];
        }
    }
    if (is_needed) {
        g_string_append(text, plane == PLANE_FLOORS ? "\nlayer: floor\n" : "\nlayer: ceiling\n");
        append_grid(text, map, layer);
    }
    g_free(layer);
    g_free(has_pad);
}

static void append_part(GString *text, const GString *part) {
    if (part->len > 0) {
        g_string_append_len(g_string_append_c(text, '\n'), part->str, (gssize)part->len);
    }
}

bool map_write(const Map *map, const char *path, OutputBatch *batch, GError **error) {
    g_autoptr(MapOutline) outline = map_outline_new(map, path, batch, error);
    if (!outline) {
        return false;
    }
    g_autoptr(GHashTable) symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) legend = g_string_new(NULL);
    g_autoptr(GString) placements = g_string_new(NULL);
    gunichar *grid = g_new(gunichar, map_cell_count(map));
    gunichar *cache = g_new0(gunichar, outline->kinds->len);
    Writer writer = {outline,    symbols, legend, spare_characters, FIRST_SPARE_LETTER,
                     placements, grid};
    know_defaults(&writer);
    lay_walls(&writer, cache);
    const Item *items = (const Item *)outline->items->data;
    for (guint i = 0; i < outline->items->len; i++) {
        lay_item(&writer, &items[i], i > 0 ? &items[i - 1] : NULL);
    }
    g_autoptr(GString) grids = g_string_new(NULL);
    append_grid(grids, map, grid);
    append_layer(&writer, cache, PLANE_FLOORS, grids);
    append_layer(&writer, cache, PLANE_CEILINGS, grids);
    g_free(grid);
    g_free(cache);

    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t i = 0; i < outline->settings.count; i++) {
        const Clause *setting = &outline->settings.items[i];
        g_string_append_printf(text, "%s: %s\n", setting->name, setting->value);
    }
    append_part(text, legend);
    append_part(text, grids);
    append_part(text, placements);
    return output_batch_add_text(batch, path, text, error);
}
