/* The files of a Tiled map: the map itself, and the tilesets and templates that it names. Each is
 * read once, and only when something in it is needed. */
#ifndef FORMATS_TILED_FILES_H
#define FORMATS_TILED_FILES_H

#include "formats/map_builder.h"
#include "formats/tiled_coverage.h"
#include "formats/tiled_tree.h"
#include "world/limits.h"

/* A tileset with this property shows the game's own art, so its pictures are never used. */
#define TILED_BUILT_IN "built-in"

/* How map makers commonly mark a tile that blocks the way. */
#define TILED_SOLID_PROPERTIES "solid", "collides", "collision", "collidable", "blocked"

typedef struct {
    TiledTree tree;
    Source *source; /* NULL for the map, whose MapFile has it */
    char *folder;   /* as seen from the map's */
} TiledFile;

typedef struct {
    MapBuilder *builder;
    TiledFile map;
    GHashTable *opened; /* TiledFile by path; one that failed has no root */
    GHashTable *tiles;  /* for each tileset's node, its tiles' nodes by id */
    size_t bytes;       /* in those files together */

    /* Caches. */
    GHashTable *image_sizes;              /* Vec2 by path */
    GHashTable *spell_checked_nodes;      /* a set */
    Coverage coverages[LIMIT_MAP_IMAGES]; /* by index in the map's images */
} TiledFiles;

/* What a gid stands for. */
typedef struct {
    const TiledFile *file;
    const json_t *tileset;
    const json_t *node; /* NULL if the tileset says nothing about this tile */
    uint32_t id, flips;
} TiledTile;

/* False, after a report, if the source is no Tiled map. Either way, release the files. */
bool tiled_files_begin(TiledFiles *files, MapBuilder *builder, const Source *source);
void tiled_files_release(TiledFiles *files);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledFiles, tiled_files_release)

/* Opens the "tileset" or "template" that `from` names. NULL if it cannot; reported once. */
const TiledFile *tiled_files_open(TiledFiles *files, const TiledFile *from, const char *name,
                                  const char *kind, Place place);

/* Looks a gid up in the tilesets of a map or template. False, after a report, if it is in none. */
bool tiled_files_tile(TiledFiles *files, const TiledFile *from, uint32_t gid, Place place,
                      TiledTile *tile);

/* The tile's picture as a LOOK (map_looks.h), or NULL if it has none. The caller frees it. */
char *tiled_tile_look(const TiledFiles *files, const TiledTile *tile);

/* The size in pixels at which Tiled draws the tile unscaled. Both components are positive. */
Vec2 tiled_get_tile_size(const TiledFiles *files, const TiledTile *tile);

/* A path that a file holds, as seen from the map's folder. The caller frees it. */
char *tiled_file_path(const TiledFile *file, const char *name);

#endif
