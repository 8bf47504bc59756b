/* Everything that is painted flat: materials, skies and emblems. */
#ifndef TOOLS_ART_SCENERY_H
#define TOOLS_ART_SCENERY_H

#include "art/art.h"

int32_t material_frames(Material material);

/* Each gives a first level only, which lasts until the next call. */
Picture material_draw(Material material, int32_t frame);
Picture sky_draw(Sky sky);
Picture emblem_draw(Emblem emblem);

#endif
