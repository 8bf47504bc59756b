#include "formats/map_pixels.h"

#include "formats/image.h"

static constexpr int32_t MAX_COLOURS = 64;

/* Stands for a transparent pixel until it is known to be outside, which is TEXEL_CLEAR. */
static constexpr Texel TEXEL_ENCLOSED_CLEAR = 1;

typedef struct {
    Texel texel;
    int32_t count;
    int32_t boundary_count; /* pixels beside the outside */
} ColourUsage;

/* One reading of an image. */
typedef struct {
    Texel *texels;
    int32_t width, height;
    ColourUsage colours[MAX_COLOURS];
    int32_t colour_count, boundary_count, cell_count;
    ColourUsage floor; /* its `count` is 0 if no colour can be the floor */
} Plan;

static void clear_plan(Plan *plan) {
    g_free(plan->texels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, clear_plan)

static Texel get_texel(const Plan *plan, Cell cell) {
    const Grid bounds = {.width = plan->width, .height = plan->height};
    return grid_contains(&bounds, cell) ? plan->texels[grid_index(&bounds, cell)] : TEXEL_CLEAR;
}

/* The index of `texel`, or else of the first unused element, or else MAX_COLOURS. */
static uint32_t find_colour(const Plan *plan, Texel texel) {
    uint32_t index = 0;
    while (index < MAX_COLOURS && plan->colours[index].count > 0 &&
           plan->colours[index].texel != texel) {
        index++;
    }
    return index;
}

static bool is_beside_outside(const Plan *plan, Cell cell) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (get_texel(plan, cell_beside(cell, face)) == TEXEL_CLEAR) {
            return true;
        }
    }
    return false;
}

/* Returns false if there are more than MAX_COLOURS. */
static bool count_colours(Plan *plan) {
    for (int32_t i = 0; i < plan->width * plan->height; i++) {
        if (plan->texels[i] == TEXEL_CLEAR) {
            continue;
        }
        const uint32_t index = find_colour(plan, plan->texels[i]);
        if (index >= MAX_COLOURS) {
            return false;
        }
        const bool is_boundary = is_beside_outside(plan, (Cell){i % plan->width, i / plan->width});
        plan->colour_count += plan->colours[index].count == 0;
        plan->colours[index].texel = plan->texels[i];
        plan->colours[index].count++;
        plan->colours[index].boundary_count += is_boundary;
        plan->boundary_count += is_boundary;
        plan->cell_count++;
    }
    return true;
}

/* Whether `colour` is scattered, as by dithering or noise, instead of forming rooms and corridors:
 * more than a quarter of its pixels are the north-west corner of a region. */
static bool is_scattered(const Plan *plan, const ColourUsage *colour) {
    constexpr int32_t min_corner_count = 8;
    int32_t corner_count = 0;
    for (int32_t i = 0; i < plan->width * plan->height; i++) {
        const Cell cell = {i % plan->width, i / plan->width};
        corner_count += plan->texels[i] == colour->texel &&
                        get_texel(plan, cell_beside(cell, FACE_NORTH)) != colour->texel &&
                        get_texel(plan, cell_beside(cell, FACE_WEST)) != colour->texel;
    }
    return corner_count >= min_corner_count && corner_count * 4 > colour->count;
}

/* The floor is the most frequent colour among those that hardly touch the outside. It must fill a
 * quarter of the interior, or the image is more likely a texture. */
static void find_floor(Plan *plan) {
    for (int32_t i = 0; i < plan->colour_count; i++) {
        const ColourUsage *colour = &plan->colours[i];
        if (colour->boundary_count <= MAX(plan->boundary_count / 32, 2) &&
            colour->boundary_count * 4 <= colour->count &&
            colour->count * 4 >= plan->cell_count - plan->boundary_count &&
            colour->count > plan->floor.count && !is_scattered(plan, colour)) {
            plan->floor = *colour;
        }
    }
}

/* The reading in which the colour of the top left pixel is also a margin around the map. */
static Plan create_margin_plan(const Plan *plan) {
    const size_t size = sizeof(Texel) * (size_t)plan->width * (size_t)plan->height;
    Plan margin = {
        .texels = g_memdup2(plan->texels, size), .width = plan->width, .height = plan->height};
    image_clear_backdrop(margin.texels, margin.width, margin.height, margin.texels[0]);
    count_colours(&margin);
    find_floor(&margin);
    return margin;
}

static char *format_colour(Texel texel) {
    return texel == TEXEL_ENCLOSED_CLEAR ? g_strdup("transparent")
                                         : g_strdup_printf("#%06x", texel & TEXEL_RGB);
}

static Cell find_first_floor(const Plan *plan) {
    int32_t index = 0;
    while (plan->texels[index] != plan->floor.texel) {
        index++;
    }
    return (Cell){index % plan->width, index / plan->width};
}

/* Lines drawn around a room on its own colour look like a corridor around a solid block. */
static const Plan *select_by_start(MapBuilder *builder, const Plan *plan, const Plan *margin) {
    const Vec2 start = builder->options.start;
    if (builder->options.has_start) {
        const bool is_inside =
            start.x >= 0 && start.y >= 0 && start.x < plan->width && start.y < plan->height;
        return is_inside && get_texel(plan, cell_at(start)) == plan->floor.texel ? plan : margin;
    }
    g_autofree char *first_colour = format_colour(plan->floor.texel);
    g_autofree char *second_colour = format_colour(margin->floor.texel);
    const Cell first = find_first_floor(plan);
    const Cell second = find_first_floor(margin);
    problems_error(builder->problems, "ambiguous-map", (Place){},
                   "either of two colours could be this image's floor; give a start on it: "
                   "--at %d.5,%d.5 for %s, or --at %d.5,%d.5 for %s",
                   first.x, first.y, first_colour, second.x, second.y, second_colour);
    return nullptr;
}

static MapEntry create_entry(MapBuilder *builder, const Plan *plan, Texel texel) {
    MapEntry entry = map_entry_blank();
    const Rgb colour = texel & TEXEL_RGB;
    entry.build =
        texel == plan->floor.texel || texel == TEXEL_ENCLOSED_CLEAR ? BUILD_FLOOR : BUILD_WALL;
    if (entry.build == BUILD_WALL && colour != 0 && colour != TEXEL_RGB) {
        g_autofree char *look = format_colour(texel);
        entry.wall = map_looks_surface(builder->looks, look, (Place){});
    }
    return entry;
}

static void lay_plan(MapBuilder *builder, const Plan *plan) {
    if (!map_builder_size(builder, plan->width, plan->height, BUILD_OUTSIDE, (Place){})) {
        return;
    }
    MapEntry entries[MAX_COLOURS];
    for (int32_t i = 0; i < plan->colour_count; i++) {
        entries[i] = create_entry(builder, plan, plan->colours[i].texel);
    }
    for (int32_t i = 0; i < plan->width * plan->height; i++) {
        if (plan->texels[i] != TEXEL_CLEAR) {
            map_builder_put(builder, (Cell){i % plan->width, i / plan->width},
                            &entries[find_colour(plan, plan->texels[i])], 0);
        }
    }
}

static void report_picture(MapBuilder *builder, const Plan *plan, const char *reason) {
    problems_error(builder->problems, "no-map", (Place){},
                   "this %dx%d image is a picture, not a map with a pixel for each cell: %s",
                   plan->width, plan->height, reason);
}

void map_pixels_read(MapBuilder *builder, GBytes *bytes) {
    g_autoptr(GError) error = nullptr;
    g_auto(Plan) plan = {};
    plan.texels = image_decode_texels(bytes, &plan.width, &plan.height, &error);
    if (plan.texels == nullptr) {
        const bool is_too_large = g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM);
        problems_error(builder->problems, is_too_large ? "limit" : "unreadable", (Place){},
                       "cannot use the image as a map: %s", error->message);
        return;
    }
    for (int32_t i = 0; i < plan.width * plan.height; i++) {
        plan.texels[i] = plan.texels[i] == TEXEL_CLEAR ? TEXEL_ENCLOSED_CLEAR : plan.texels[i];
    }
    image_clear_backdrop(plan.texels, plan.width, plan.height, TEXEL_ENCLOSED_CLEAR);
    if (!count_colours(&plan)) {
        g_autofree char *reason = g_strdup_printf("it has more than %d colours", MAX_COLOURS);
        report_picture(builder, &plan, reason);
        return;
    }
    if (!map_builder_fits(builder, plan.width, plan.height, (Place){})) {
        return;
    }
    find_floor(&plan);
    g_auto(Plan) margin = {};
    if (plan.texels[0] != TEXEL_CLEAR) {
        margin = create_margin_plan(&plan);
    }
    const Plan *chosen = &plan;
    if (margin.floor.count > plan.floor.count && margin.floor.texel == plan.texels[0]) {
        chosen = plan.floor.count > 0 ? select_by_start(builder, &plan, &margin) : &margin;
    }
    if (chosen != nullptr && chosen->floor.count == 0) {
        report_picture(builder, &plan, "no floor colour is enclosed by walls of other colours");
    } else if (chosen != nullptr) {
        lay_plan(builder, chosen);
    }
}
