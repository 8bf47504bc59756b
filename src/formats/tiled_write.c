#include "formats/tiled_write.h"

#include "formats/image_folder.h"
#include "formats/map_defaults.h"
#include "formats/map_outline.h"
#include "formats/tiled_files.h"
#include "formats/tiled_sheet.h"

#include <gio/gio.h>
#include <string.h>

/* Larger layers are compressed. CSV reads well in a diff. */
enum { MOST_CSV_CELLS = 256 * 256, QUICK_COMPRESSION = 3 };

typedef struct {
    const MapOutline *outline;
    const TiledArt *art;
    GArray *squares;  /* of SheetTile; a tile's gid is its index plus 1 */
    GString *tiles;   /* their XML */
    GHashTable *gids; /* by each tile's class and properties */
} Writer;

static const Clauses no_clauses;

static const struct {
    const char *class;
    Clause clause;
} sign_tiles[SIGN_COUNT] = {
    [SIGN_EAST] = {"start", {"facing", "east", false}},
    [SIGN_NORTH] = {"start", {"facing", "north", false}},
    [SIGN_WEST] = {"start", {"facing", "west", false}},
    [SIGN_SOUTH] = {"start", {"facing", "south", false}},
    [SIGN_SECRET] = {"pushwall", {"pushwall", "", false}},
    [SIGN_OUTSIDE] = {"outside", {"outside", "", false}},
    [SIGN_LAMP] = {"lamp", {"lamp", "#ffe0a8 5", false}},
    [SIGN_HINT] = {"hint", {"hint", "Write the hint here.", false}},
    [SIGN_SPAWN] = {"wave", {"spawn", "", false}},
};

/* Escapes the values, so that users' text stays text. */
G_GNUC_PRINTF(2, 3)
static void append_xml(GString *xml, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, values);
    va_end(values);
    g_string_append(xml, text);
}

static void append_properties(GString *xml, const Clauses *clauses, int indent) {
    g_string_append_printf(xml, "%*s<properties>\n", indent, "");
    for (const Clause *clause = clauses->items; clause < clauses->items + clauses->count;
         clause++) {
        const char *type = clause->is_file  ? " type=\"file\""
                           : *clause->value ? ""
                                            : " type=\"bool\"";
        g_string_append_printf(xml, "%*s <property name=\"%s\"%s", indent, "", clause->name, type);
        append_xml(xml, " value=\"%s\"/>\n", *clause->value ? clause->value : "true");
    }
    g_string_append_printf(xml, "%*s</properties>\n", indent, "");
}

/* Ends an element whose opening tag is still open. */
static void close_with(GString *xml, const char *element, const Clauses *clauses) {
    if (clauses->count == 0) {
        g_string_append(xml, "/>\n");
        return;
    }
    g_string_append(xml, ">\n");
    append_properties(xml, clauses, 3);
    g_string_append_printf(xml, "  </%s>\n", element);
}

/* ---- The tileset ---- */

/* Adds the tile if it is new. */
static uint32_t gid_for(Writer *writer, const char *class, const Clauses *clauses,
                        SheetTile square) {
    g_autoptr(GString) xml = g_string_new(NULL);
    if (*class) {
        append_xml(xml, " type=\"%s\"", class);
    }
    close_with(xml, "tile", clauses);
    uint32_t gid = GPOINTER_TO_UINT(g_hash_table_lookup(writer->gids, xml->str));
    if (gid == 0) {
        g_string_append_printf(writer->tiles, "  <tile id=\"%u\"%s", writer->squares->len,
                               xml->str);
        gid = g_array_append_val(writer->squares, square)->len;
        g_hash_table_insert(writer->gids, g_strdup(xml->str), GUINT_TO_POINTER(gid));
    }
    return gid;
}

static uint32_t material_gid(Writer *writer, Material material) {
    return gid_for(writer, material_info[material].name, &no_clauses,
                   (SheetTile){.picture = writer->art->materials[material]});
}

static uint32_t thing_gid(Writer *writer, ThingKind kind) {
    return gid_for(writer, thing_info[kind].name, &no_clauses,
                   (SheetTile){.picture = writer->art->things[kind], .is_sprite = true});
}

static uint32_t sign_gid(Writer *writer, Sign sign) {
    return gid_for(writer, sign_tiles[sign].class, &(Clauses){1, {sign_tiles[sign].clause}},
                   (SheetTile){.sign = sign});
}

static void end_row(Writer *writer) {
    g_array_set_size(writer->squares,
                     (writer->squares->len + SHEET_COLUMNS - 1) / SHEET_COLUMNS * SHEET_COLUMNS);
}

static void add_palette(Writer *writer) {
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        material_gid(writer, material);
    }
    end_row(writer);
    for (Sign sign = SIGN_NONE + 1; sign < SIGN_COUNT; sign++) {
        sign_gid(writer, sign);
    }
    end_row(writer);
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        if (thing_info[kind].class != CLASS_SHOT) {
            thing_gid(writer, kind);
        }
    }
    end_row(writer);
}

static Picture picture_of(const Writer *writer, Surface surface) {
    const Map *map = writer->outline->map;
    return surface < MATERIAL_COUNT ? writer->art->materials[surface]
                                    : map_picture(map, map_skin(map, surface)->images[0]);
}

/* Whether painting the material's own tile in the kind's layer would give just this. */
static bool is_in_palette(const CellKind *kind) {
    if (kind->surface >= MATERIAL_COUNT || kind->plane != PLANE_WALLS) {
        return kind->surface < MATERIAL_COUNT;
    }
    const MaterialUse use = material_info[kind->surface].use;
    if (kind->shape == SHAPE_WALL) {
        return !kind->is_pushwall && use != USE_DOOR && use != USE_PANE;
    }
    return kind->clauses.count == 1 && kind->shape != SHAPE_OUTSIDE &&
           (shape_is_pane(kind->shape) ? use == USE_PANE
                                       : kind->surface == door_defaults[kind->lock]);
}

static uint32_t kind_gid(Writer *writer, const CellKind *kind) {
    const bool is_plain = kind->surface == writer->outline->plain[kind->plane];
    if ((kind->plane == PLANE_WALLS && kind->shape == SHAPE_EMPTY) ||
        (kind->plane == PLANE_CEILINGS && is_plain)) {
        return 0;
    }
    if (kind->shape == SHAPE_OUTSIDE && is_plain) {
        return sign_gid(writer, SIGN_OUTSIDE);
    }
    if (is_in_palette(kind)) {
        return material_gid(writer, kind->surface);
    }
    return gid_for(writer, "", &kind->clauses,
                   (SheetTile){.picture = picture_of(writer, kind->surface),
                               .sign = kind->is_pushwall ? SIGN_SECRET : SIGN_NONE});
}

/* ---- The layers ---- */

static void append_compressed(GString *xml, const uint32_t *gids, size_t count) {
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) zlib =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, QUICK_COMPRESSION);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
    g_output_stream_write_all(stream, gids, count * sizeof *gids, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM(memory);
    g_autofree char *text = g_base64_encode(g_memory_output_stream_get_data(packed),
                                            g_memory_output_stream_get_data_size(packed));
    g_string_append_printf(
        xml, "  <data encoding=\"base64\" compression=\"zlib\">\n   %s\n  </data>\n", text);
}

static void append_layer(GString *xml, const Writer *writer, const uint32_t *kind_gids, Plane plane,
                         int32_t id) {
    static const char *const attributes[PLANE_COUNT] = {[PLANE_WALLS] = "name=\"walls\"",
                                                        [PLANE_FLOORS] = "name=\"floor\"",
                                                        [PLANE_CEILINGS] =
                                                            "name=\"ceiling\" opacity=\"0.5\""};
    const Map *map = writer->outline->map;
    const uint32_t *cells = writer->outline->cells[plane];
    const size_t count = map_cell_count(map);
    g_string_append_printf(xml, " <layer id=\"%d\" %s width=\"%d\" height=\"%d\">\n", id,
                           attributes[plane], map->width, map->height);
    if (count > MOST_CSV_CELLS) {
        uint32_t *gids = g_new(uint32_t, count);
        for (size_t i = 0; i < count; i++) {
            gids[i] = GUINT32_TO_LE(kind_gids[cells[i]]);
        }
        append_compressed(xml, gids, count);
        g_free(gids);
    } else {
        g_string_append(xml, "  <data encoding=\"csv\">\n");
        for (size_t i = 0; i < count; i++) {
            g_string_append_printf(xml, "%u%s%s", kind_gids[cells[i]], i + 1 < count ? "," : "",
                                   (i + 1) % (size_t)map->width == 0 ? "\n" : "");
        }
        g_string_append(xml, "</data>\n");
    }
    g_string_append(xml, " </layer>\n");
}

static Clauses first_clauses(Clauses clauses, int32_t count) {
    clauses.count = count;
    return clauses;
}

/* Returns the item's tile, and leaves in `clauses` what the tile does not say. */
static uint32_t item_gid(Writer *writer, const Item *item, Clauses *clauses) {
    static const Sign item_signs[] = {
        [ITEM_LAMP] = SIGN_LAMP, [ITEM_HINT] = SIGN_HINT, [ITEM_SPAWN] = SIGN_SPAWN};
    *clauses = item->clauses;
    if (item->type == ITEM_START) {
        for (Sign sign = SIGN_EAST; sign <= SIGN_SOUTH; sign++) {
            if (strcmp(clauses->items[0].value, sign_tiles[sign].clause.value) == 0) {
                clauses->count = 0;
                return sign_gid(writer, sign);
            }
        }
        clauses->items[0].name = "facing";
        return sign_gid(writer, SIGN_EAST);
    }
    if (item->type != ITEM_THING) {
        return sign_gid(writer, item_signs[item->type]);
    }
    const MapThing *thing = item->thing;
    const Clauses said = first_clauses(*clauses, thing->image == NO_IMAGE ? 1 : 2);
    clauses->count -= said.count;
    memmove(clauses->items, clauses->items + said.count, (size_t)clauses->count * sizeof(Clause));
    return thing->image == NO_IMAGE
               ? thing_gid(writer, thing->kind)
               : gid_for(writer, "", &said,
                         (SheetTile){map_picture(writer->outline->map, thing->image),
                                     .is_sprite = true});
}

static void append_objects(GString *xml, Writer *writer, int32_t id) {
    const MapOutline *outline = writer->outline;
    g_string_append_printf(xml, " <objectgroup id=\"%d\" name=\"things\">\n", id);
    for (guint i = 0; i < outline->items->len; i++) {
        const Item *item = &g_array_index(outline->items, Item, i);
        Clauses clauses;
        const uint32_t gid = item_gid(writer, item, &clauses);
        /* A tile object stands on its bottom left corner, so Tiled's snapping puts it in a cell. */
        g_string_append_printf(
            xml,
            "  <object id=\"%u\" gid=\"%u\" x=\"%.15g\" y=\"%.15g\" width=\"%d\" height=\"%d\"",
            i + 1, gid, (item->position.x - 0.5) * SHEET_TILE_SIZE,
            (item->position.y + 0.5) * SHEET_TILE_SIZE, SHEET_TILE_SIZE, SHEET_TILE_SIZE);
        close_with(xml, "object", &clauses);
    }
    g_string_append(xml, " </objectgroup>\n");
}

static GString *write_layers(Writer *writer) {
    static const Plane bottom_up[PLANE_COUNT] = {PLANE_FLOORS, PLANE_CEILINGS, PLANE_WALLS};
    const GArray *kinds = writer->outline->kinds;
    uint32_t *kind_gids = g_new(uint32_t, kinds->len);
    for (guint i = 0; i < kinds->len; i++) {
        kind_gids[i] = kind_gid(writer, &g_array_index(kinds, CellKind, i));
    }
    GString *xml = g_string_new(NULL);
    for (int32_t i = 0; i < PLANE_COUNT; i++) {
        append_layer(xml, writer, kind_gids, bottom_up[i], i + 1);
    }
    append_objects(xml, writer, PLANE_COUNT + 1);
    g_free(kind_gids);
    return xml;
}

static void append_tileset(GString *xml, const Writer *writer, const char *file, Picture sheet) {
    append_xml(xml,
               " <tileset firstgid=\"1\" name=\"gridfire\" tilewidth=\"%d\" tileheight=\"%d\""
               " tilecount=\"%d\" columns=\"%d\">\n",
               SHEET_TILE_SIZE, SHEET_TILE_SIZE, sheet.height / SHEET_TILE_SIZE * SHEET_COLUMNS,
               SHEET_COLUMNS);
    append_properties(xml, &(Clauses){1, {{TILED_BUILT_IN, "", false}}}, 2);
    append_xml(xml, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n", file, sheet.width,
               sheet.height);
    g_string_append(g_string_append(xml, writer->tiles->str), " </tileset>\n");
}

bool tiled_write(const Map *map, const TiledArt *art, const char *path, OutputBatch *batch,
                 GError **error) {
    g_autoptr(MapOutline) outline = map_outline_new(map, path, batch, error);
    if (!outline) {
        return false;
    }
    g_autoptr(GArray) squares = g_array_new(FALSE, TRUE, sizeof(SheetTile));
    g_autoptr(GString) tiles = g_string_new(NULL);
    g_autoptr(GHashTable) gids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Writer writer = {outline, art, squares, tiles, gids};
    add_palette(&writer);
    g_autoptr(GString) layers = write_layers(&writer);

    Picture sheet;
    Texel *texels =
        tiled_sheet_draw((const SheetTile *)squares->data, (int32_t)squares->len, &sheet);
    g_autofree char *file = image_folder_add_picture(batch, path, "tileset", sheet, error);
    g_free(texels);
    if (!file) {
        return false;
    }
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    append_xml(xml,
               "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\""
               " width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\""
               " nextlayerid=\"%d\" nextobjectid=\"%u\">\n",
               map->width, map->height, SHEET_TILE_SIZE, SHEET_TILE_SIZE, PLANE_COUNT + 2,
               outline->items->len + 1);
    append_properties(xml, &outline->settings, 1);
    append_tileset(xml, &writer, file, sheet);
    g_string_append(g_string_append(xml, layers->str), "</map>\n");
    return output_batch_add_text(batch, path, xml, error);
}
