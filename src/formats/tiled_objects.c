/* Tiled's objects: where each stands, and which cells it covers. */
#include "formats/tiled_plot.h"

#include "world/limits.h"

#include <math.h>
#include <string.h>

/* Cells that all objects together may cover: the largest map four times over. */
enum { MOST_COVERED = 4 * LIMIT_MAP_SIDE * LIMIT_MAP_SIDE };

/* Positions are rounded to this many parts of a cell, so that 3.3 comes back from pixels as 3.3. */
static const double parts_of_a_cell = 1e9;

/* A point on a round outline is outside it on every side, whatever the rounding of a rotation. */
static const double boundary_tolerance = 1e-9;

typedef enum : uint8_t {
    OBJECT_SHAPE_POINT,
    OBJECT_SHAPE_ELLIPSE,
    OBJECT_SHAPE_CAPSULE,
    OBJECT_SHAPE_POLYGON,
    OBJECT_SHAPE_POLYLINE,
    OBJECT_SHAPE_TEXT,
    OBJECT_SHAPE_RECTANGLE, /* also a tile */
} ObjectShape;

/* An object's bounding rectangle in pixels, turned about its pivot. */
typedef struct {
    Vec2 pivot;
    Vec2 across, down; /* unit vectors along its sides */
    Vec2 low, size;    /* along those, from the pivot */
    ObjectShape shape;
} Outline;

static double field(const TiledSubject *subject, const char *name, double fallback) {
    return tiled_as_number(tiled_subject_field(subject, name), fallback);
}

static ObjectShape get_own_shape(const json_t *object) {
    static const char *const field_names[OBJECT_SHAPE_RECTANGLE] = {
        "point", "ellipse", "capsule", "polygon", "polyline", "text"};
    for (ObjectShape shape = 0; shape < OBJECT_SHAPE_RECTANGLE; shape++) {
        const json_t *value = json_object_get(object, field_names[shape]);
        if (value && !json_is_false(value) && !json_is_null(value)) {
            return shape;
        }
    }
    return OBJECT_SHAPE_RECTANGLE;
}

static ObjectShape get_shape(const TiledSubject *subject) {
    const ObjectShape shape = get_own_shape(subject->object);
    if (subject->tile) {
        return OBJECT_SHAPE_RECTANGLE;
    }
    return shape != OBJECT_SHAPE_RECTANGLE ? shape
                                           : get_own_shape(tiled_get_template_object(subject));
}

/* As in Tiled, an object overrides its template's size only with both a width and a height, and a
 * tile object takes a dimension that is zero from its tile. */
static Vec2 get_object_size(const TiledFiles *files, const TiledSubject *subject) {
    Vec2 size = tiled_get_vector(subject->object, "width", "height");
    if (subject->template && !(size.x > 0 && size.y > 0)) {
        size = tiled_get_vector(tiled_get_template_object(subject), "width", "height");
    }
    if (subject->tile && (size.x == 0 || size.y == 0)) {
        const Vec2 tile_size = tiled_get_tile_size(files, subject->tile);
        size = (Vec2){size.x != 0 ? size.x : tile_size.x, size.y != 0 ? size.y : tile_size.y};
    }
    return size;
}

/* The tileset's drawing offset, which is scaled with the tile to `object_size`. */
static Vec2 get_tile_offset(const TiledFiles *files, const TiledTile *tile, Vec2 object_size) {
    const Vec2 offset =
        tiled_get_vector(tile ? json_object_get(tile->tileset, "tileoffset") : nullptr, "x", "y");
    if (!tile || (offset.x == 0 && offset.y == 0)) {
        return (Vec2){};
    }
    const Vec2 tile_size = tiled_get_tile_size(files, tile);
    Vec2 scale = {object_size.x / tile_size.x, object_size.y / tile_size.y};
    if (strcmp(tiled_text(tile->tileset, "fillmode"), "preserve-aspect-fit") == 0) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    return (Vec2){offset.x * scale.x, offset.y * scale.y};
}

/* A rectangle hangs from its top left; a tile, from its bottom left unless its tileset differs. */
static Vec2 anchor_of(const TiledTile *tile) {
    const char *word = tile ? tiled_text(tile->tileset, "objectalignment") : "topleft";
    if (!*word || strcmp(word, "unspecified") == 0) {
        word = "bottomleft";
    }
    return (Vec2){(1 + g_str_has_suffix(word, "right") - g_str_has_suffix(word, "left")) / 2.0,
                  (1 + g_str_has_prefix(word, "bottom") - g_str_has_prefix(word, "top")) / 2.0};
}

static Outline outline_of(const TiledFiles *files, const TiledLayer *layer,
                          const TiledSubject *subject) {
    const ObjectShape shape = get_shape(subject);
    const Vec2 size = shape == OBJECT_SHAPE_POINT ? (Vec2){} : get_object_size(files, subject);
    const Vec2 offset = get_tile_offset(files, subject->tile, size);
    const Vec2 anchor = anchor_of(subject->tile);
    const Vec2 across = direction_of(-field(subject, "rotation", 0));
    return (Outline){.pivot = {field(subject, "x", 0) + layer->offset.x,
                               field(subject, "y", 0) + layer->offset.y},
                     .across = across,
                     .down = {-across.y, across.x},
                     .low = {offset.x - anchor.x * size.x, offset.y - anchor.y * size.y},
                     .size = size,
                     .shape = shape};
}

/* In the map's cells, the point at these fractions of the outline's width and height. */
static Vec2 point_in(const TiledLayout *layout, const Outline *outline, double u, double v) {
    const double across = outline->low.x + u * outline->size.x;
    const double down = outline->low.y + v * outline->size.y;
    const Vec2 pixel = {outline->pivot.x + across * outline->across.x + down * outline->down.x,
                        outline->pivot.y + across * outline->across.y + down * outline->down.y};
    const Vec2 cells = {pixel.x / layout->tile_size.x - layout->corner.x,
                        pixel.y / layout->tile_size.y - layout->corner.y};
    return (Vec2){round(cells.x * parts_of_a_cell) / parts_of_a_cell,
                  round(cells.y * parts_of_a_cell) / parts_of_a_cell};
}

/* `point` is in pixels from the top left of the unrotated bounding rectangle. */
static bool contains_point(const Outline *outline, Vec2 point) {
    const Vec2 size = outline->size;
    if (!(point.x >= 0 && point.x < size.x && point.y >= 0 && point.y < size.y)) {
        return false;
    }
    if (outline->shape != OBJECT_SHAPE_ELLIPSE && outline->shape != OBJECT_SHAPE_CAPSULE) {
        return true;
    }
    /* Both are rectangles with rounded corners. An ellipse's corners meet in the middle. */
    const Vec2 half_size = {size.x / 2, size.y / 2};
    const double capsule_radius = fmin(half_size.x, half_size.y);
    const Vec2 radii =
        outline->shape == OBJECT_SHAPE_ELLIPSE ? half_size : (Vec2){capsule_radius, capsule_radius};
    const double x = fmax(fabs(point.x - half_size.x) - (half_size.x - radii.x), 0) / radii.x;
    const double y = fmax(fabs(point.y - half_size.y) - (half_size.y - radii.y), 0) / radii.y;
    return x * x + y * y < 1 - boundary_tolerance;
}

static bool holds_centre_of(const TiledLayout *layout, const Outline *outline, Cell cell) {
    const Vec2 offset = {(cell.x + layout->corner.x + 0.5) * layout->tile_size.x - outline->pivot.x,
                         (cell.y + layout->corner.y + 0.5) * layout->tile_size.y -
                             outline->pivot.y};
    const double across =
        offset.x * outline->across.x + offset.y * outline->across.y - outline->low.x;
    const double down = offset.x * outline->down.x + offset.y * outline->down.y - outline->low.y;
    return contains_point(outline, (Vec2){across, down});
}

/* Returns how many cells of the map have their centres in the outline. */
static int64_t cover_outline(TiledPlot *plot, const Outline *outline, const TiledEntry *entry,
                             uint32_t origin, Place place) {
    const TiledLayout *layout = plot->layout;
    const Vec2 last = {(double)layout->width - 1, (double)layout->height - 1};
    Vec2 low = last;
    Vec2 high = {0, 0};
    for (int32_t corner = 0; corner < 4; corner++) {
        const Vec2 point = point_in(layout, outline, corner & 1, corner >> 1);
        low = (Vec2){fmax(fmin(low.x, point.x), 0), fmax(fmin(low.y, point.y), 0)};
        high = (Vec2){fmin(fmax(high.x, point.x), last.x), fmin(fmax(high.y, point.y), last.y)};
    }
    const Cell from = cell_at(low);
    const Cell to = cell_at(high);
    plot->covered += (int64_t)(to.x - from.x + 1) * (to.y - from.y + 1);
    if (plot->covered > MOST_COVERED) {
        problems_error(plot->files->builder->problems, "limit", place,
                       "the objects together may cover at most %d cells", MOST_COVERED);
        return 0;
    }
    int64_t count = 0;
    for (Cell cell = from; cell.y <= to.y; cell.y++) {
        for (cell.x = from.x; cell.x <= to.x; cell.x++) {
            if (holds_centre_of(layout, outline, cell)) {
                tiled_plot_cover(plot, cell, entry, origin);
                count++;
            }
        }
    }
    return count;
}

static void lay_entry(TiledPlot *plot, const TiledLayer *layer, const TiledSubject *subject,
                      const TiledEntry *entry) {
    Problems *problems = plot->files->builder->problems;
    const bool has_contents = tiled_entry_has_contents(entry);
    const bool covers = entry->entry.build != BUILD_KEEP || entry->entry.floor != NO_SURFACE ||
                        entry->entry.ceiling != NO_SURFACE;
    const Outline outline = outline_of(plot->files, layer, subject);
    if (covers &&
        (outline.shape == OBJECT_SHAPE_POLYGON || outline.shape == OBJECT_SHAPE_POLYLINE)) {
        problems_warning(problems, "ignored-object", subject->place,
                         "a polygon or polyline cannot cover cells; this object is ignored");
        return;
    }
    const TiledLayout *layout = plot->layout;
    const Vec2 centre = point_in(layout, &outline, 0.5, 0.5);
    const bool is_within = centre.x >= 0 && centre.x < (double)layout->width && centre.y >= 0 &&
                           centre.y < (double)layout->height;
    const bool is_too_small =
        covers && cover_outline(plot, &outline, entry, layer->origin, subject->place) == 0;
    if (!is_within && (has_contents || is_too_small)) {
        problems_warning(problems, "ignored-object", subject->place,
                         "this object lies beyond the map, and is ignored");
        return;
    }
    if (is_too_small) {
        tiled_plot_cover(plot, cell_at(centre), entry, layer->origin);
    }
    if (has_contents) {
        tiled_plot_place(plot, centre, entry, subject->place);
    }
}

static void lay_object(TiledPlot *plot, const TiledLayer *layer, const json_t *object) {
    TiledFiles *files = plot->files;
    TiledSubject subject = {.object = object,
                            .layer = layer->meaning,
                            .place = {.position.line = tiled_line(object), .layer = layer->name}};
    if (*tiled_text(object, "template")) {
        subject.template = tiled_files_open(files, &files->map, tiled_text(object, "template"),
                                            "template", subject.place);
        if (!subject.template) {
            return;
        }
    }
    /* A gid counts in the tilesets of the file that holds it. */
    const TiledFile *holder = json_object_get(object, "gid") ? &files->map : subject.template;
    const double gid = field(&subject, "gid", 0);
    TiledTile tile;
    if (gid >= 1 && gid <= UINT32_MAX) {
        if (!tiled_files_tile(files, holder, (uint32_t)gid, subject.place, &tile)) {
            return;
        }
        subject.tile = &tile;
    }
    if (get_shape(&subject) == OBJECT_SHAPE_TEXT) {
        return; /* a note to the map's maker */
    }
    const TiledEntry entry = tiled_entry(files, &subject);
    const bool is_visible =
        layer->is_visible && tiled_as_flag(tiled_subject_field(&subject, "visible"), true);
    if (is_visible || !entry.is_decoration) {
        lay_entry(plot, layer, &subject, &entry);
    }
}

void tiled_objects_lay(TiledPlot *plot, const TiledLayer *layer) {
    const json_t *objects = json_object_get(layer->node, "objects");
    const Problems *problems = plot->files->builder->problems;
    for (size_t i = 0; i < json_array_size(objects) && !problems_count(problems, "limit"); i++) {
        lay_object(plot, layer, json_array_get(objects, i));
    }
}
