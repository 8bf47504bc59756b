/* The surfaces and images that a map names, each loaded once. A LOOK is a built-in material, a
 * colour (#RRGGBB), or an image file (file_look.h).
 *
 * Files are looked for in the map's folder, then its parents, then the working directory. */
#ifndef FORMATS_MAP_LOOKS_H
#define FORMATS_MAP_LOOKS_H

#include "world/map.h"
#include "world/problem.h"

enum { NO_SURFACE = UINT16_MAX };

typedef struct {
    Map *map; /* whose images and skins these fill */
    Problems *problems;
    GPtrArray *paths;    /* gains each path tried */
    GHashTable *images;  /* by look */
    GHashTable *skins;   /* by their four images */
    GHashTable *sheets;  /* decoded files that are cropped, by path */
    GHashTable *faulty;  /* files that have been reported, by name */
    GStringChunk *texts; /* that entries point at */
    int64_t failures;    /* looks that gave no image, reported then or before */
    int64_t texels;      /* decoded so far */
} MapLooks;

static inline Surface surface_or(Surface surface, Surface fallback) {
    return surface != NO_SURFACE ? surface : fallback;
}

MapLooks *map_looks_new(Map *map, Problems *problems, GPtrArray *paths);
void map_looks_free(MapLooks *looks);

/* These report a fault and give NO_SURFACE or NO_IMAGE. An image cannot be a built-in material. */
Surface map_looks_surface(MapLooks *looks, const char *look, Place place);
int32_t map_looks_image(MapLooks *looks, const char *look, Place place);

/* The same for a name that is a file even if it is spelled like a material or a colour. */
int32_t map_looks_file(MapLooks *looks, const char *name, Place place);

/* Whether a file of this name is in any of the places to look. */
bool map_looks_finds(MapLooks *looks, const char *name);

/* The surface with these images. Faces that are NO_IMAGE take another's; NO_SURFACE if all are. */
Surface map_looks_skin(MapLooks *looks, MapSkin skin, Place place);

#endif
