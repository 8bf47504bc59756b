/* The ground on which a Tiled map's tiles and objects are laid. It remembers what each cell has
 * been given, since in Tiled an empty cell may be plain floor or may be outside the map. */
#ifndef FORMATS_TILED_PLOT_H
#define FORMATS_TILED_PLOT_H

#include "formats/tiled_entry.h"
#include "formats/tiled_layers.h"

typedef struct {
    TiledFiles *files;
    const TiledLayout *layout;
    uint8_t *marks;  /* for each cell */
    int64_t covered; /* cells, by all objects together */

    bool has_candidate; /* the first of the entries that may be the start */
    Vec2 candidate;
    double candidate_angle;
    Place candidate_place;
} TiledPlot;

/* The builder must have its size. */
TiledPlot tiled_plot_begin(TiledFiles *files, const TiledLayout *layout);

/* Lays an entry's shape and surfaces on a cell of the map. */
void tiled_plot_cover(TiledPlot *plot, Cell cell, const TiledEntry *entry, uint32_t origin);

/* Places an entry's things, start, lamp, hint and spawn at a position within the map. */
void tiled_plot_place(TiledPlot *plot, Vec2 position, const TiledEntry *entry, Place place);

/* Settles the start and what is outside. */
void tiled_plot_finish(TiledPlot *plot);

/* Places the sprite of an entry with `is_prop`, after tiled_plot_finish. It is left out in a wall
 * and outside the map; a wall that a collision mark raised takes its image. */
void tiled_plot_place_prop(TiledPlot *plot, Cell cell, const TiledEntry *entry, Place location);

void tiled_plot_release(TiledPlot *plot);

/* Lays all of a layer of objects. */
void tiled_objects_lay(TiledPlot *plot, const TiledLayer *layer);

#endif
