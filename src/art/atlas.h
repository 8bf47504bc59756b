/* The layout of the file that tools/art bakes and art.c takes in. It never leaves the build. */
#ifndef ART_ATLAS_H
#define ART_ATLAS_H

#include "art/art.h"

enum { ATLAS_MAX_ENTRIES = 2048 };

typedef struct {
    int32_t width, height;
    int32_t left, bottom; /* as in ArtSprite */
    uint32_t first_texel;
} AtlasEntry;

/* Entries that follow one another: every facing of the first frame, then of the next. */
typedef struct {
    int32_t first_entry;
    int32_t frames, facings;
} AtlasRun;

typedef struct {
    AtlasRun materials[MATERIAL_COUNT];
    AtlasRun skies[SKY_COUNT];
    AtlasRun emblems[EMBLEM_COUNT];
    AtlasRun things[THING_COUNT][POSE_COUNT];
    AtlasEntry entries[ATLAS_MAX_ENTRIES];
    Texel texels[];
} Atlas;

#endif
