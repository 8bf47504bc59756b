/* A layer's tile numbers (gids), out of any of Tiled's encodings. */
#ifndef FORMATS_TILED_CELLS_H
#define FORMATS_TILED_CELLS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The top bits of a gid say how its tile is turned. The diagonal flip comes first. */
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_TILE 0x0FFFFFFFU

typedef struct {
    const char *encoding;    /* "base64"; "csv" or "" for plain numbers */
    const char *compression; /* "zlib", "gzip", "zstd" or "" */
    const char *text;
    size_t size;
} TiledData;

/* Exactly `count` gids for the caller to free, or NULL. Never unpacks more than that many. */
uint32_t *tiled_cells_decode(const TiledData *data, size_t count, GError **error);

#endif
