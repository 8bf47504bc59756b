/* The one map model. Every loader fills it, and nothing changes it afterwards. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "raycast.h"
#include "world/catalog.h"

#include <glib.h>

/* What covers a wall, floor or ceiling: a built-in Material, or MATERIAL_COUNT plus an index into
 * the map's own `skins`. */
typedef uint16_t Surface;

/* A picture that came with the map. A flat colour is a 1x1 picture whose source is "#rrggbb". */
typedef struct {
    char *source;       /* as the map names it */
    char *path;         /* where the file was found; NULL for a colour */
    bool is_whole_file; /* just as that file has it: not cut, flipped or keyed */
    int32_t width, height;
    Texel *texels; /* laid out as in Picture, with its levels */
} MapImage;

/* A map's own surface: an index into `images` for each face. Floors use the first. */
typedef struct {
    int32_t images[FACE_COUNT];
} MapSkin;

enum { NO_IMAGE = -1 };

typedef struct {
    ThingKind kind;
    Vec2 position;
    double angle;
    int32_t image; /* drawn in place of the kind's own art, or NO_IMAGE */
    bool patrols;  /* an enemy that walks about before it has noticed the player */
} MapThing;

typedef enum { MOVER_DOOR, MOVER_PUSHWALL } MoverKind;

/* A pushwall slides this many cells, or as far as the floor is empty. */
enum { PUSHWALL_CELLS = 2 };

/* A door's cell has a door shape; a pushwall's is SHAPE_WALL. Each pushwall counts as a secret. */
typedef struct {
    MoverKind kind;
    Cell cell;
    KeyColour lock;
} MapMover;

/* Light with no fixture. Things such as lamps shed theirs by ThingInfo, without an entry here. */
typedef struct {
    Vec2 position;
    Rgb colour;
    double radius; /* in cells, 1 to LIMIT_LAMP_RADIUS */
} MapLamp;

/* A line shown to the player once, on entering the cell. "{use}" and the like name a control. */
typedef struct {
    Cell cell;
    char *text;
} MapHint;

typedef struct {
    Rgb ambient; /* the light everywhere; white shows textures as they are */
    Rgb fog;
    double fog_distance; /* cells at which fog hides half; 0 for no fog */
    Sky sky;             /* seen through MATERIAL_SKY ceilings */
} Atmosphere;

typedef struct {
    char *name; /* for people; never NULL */
    int32_t width, height;
    uint8_t *shapes; /* of Shape, row by row, as are the three planes below */
    Surface *walls, *floors, *ceilings;

    bool has_start;
    Vec2 start;
    double start_angle;

    Theme theme;
    Atmosphere atmosphere;
    int32_t par_seconds; /* 0 for none */

    GArray *things; /* of MapThing; exits and keys are things */
    GArray *movers; /* of MapMover, in the order of their cells */
    GArray *lamps;  /* of MapLamp */
    GArray *hints;  /* of MapHint */
    GArray *spawns; /* of Cell: where waves enter. A map that has any is an arena. */
    GArray *images; /* of MapImage */
    GArray *skins;  /* of MapSkin */
} Map;

/* A map of empty cells, within LIMIT_MAP_SIDE, with one reference. The caller sets the surfaces. */
Map *map_new(int32_t width, int32_t height);
Map *map_ref(Map *map);
void map_unref(Map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_unref)

/* The same cells for a map that was made with none, once its size is known. */
void map_make_cells(Map *map, int32_t width, int32_t height);

static inline size_t map_cell_count(const Map *map) {
    return (size_t)map->width * (size_t)map->height;
}

/* The map as it is before anything has moved. */
Grid map_grid(const Map *map);

Picture map_picture(const Map *map, int32_t image);

/* For a surface that is no built-in material. */
static inline const MapSkin *map_skin(const Map *map, Surface surface) {
    return &g_array_index(map->skins, MapSkin, surface - MATERIAL_COUNT);
}

static inline Vec2 cell_middle(Cell cell) {
    return (Vec2){cell.x + 0.5, cell.y + 0.5};
}

/* For sorting in reading order, as a map's lists are. */
static inline int cells_compare(Cell a, Cell b) {
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

#endif
