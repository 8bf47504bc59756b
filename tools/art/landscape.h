/* The station from outside, for the skies and the title. Nothing here has relief. */
#ifndef TOOLS_ART_LANDSCAPE_H
#define TOOLS_ART_LANDSCAPE_H

#include "fittings.h"

/* Under half a shade either way, in a pattern that blends one shade into the next. */
double landscape_dither(Place place);

/* Lays banks of cloud, lit from below, over the dab. `cover` runs from about -0.4 to 0.4. */
Dab landscape_clouds(Place place, Dab sky, Lattice lattice, double cover, Dab cloud);

void landscape_stars(Easel *easel, int32_t count, double lowest);

/* Mountains right across, whose crest strays from `level` by up to `relief`. */
void landscape_ridge(Easel *easel, double level, double relief, int32_t peaks, Brush rock);

/* These stand on `foot`. */
void landscape_tower(Easel *easel, Spot foot, double height, Brush concrete);
void landscape_chimney(Easel *easel, Spot foot, double height, Brush brick);
void landscape_hall(Easel *easel, Spot foot, int32_t bays, double height, Brush wall);
void landscape_pylon(Easel *easel, Spot foot, double height, Brush steel);

void landscape_wire(Easel *easel, Spot from, Spot to, Brush brush);

/* Steam or smoke that rises from a mouth of this radius and drifts to the right. */
void landscape_plume(Easel *easel, Spot mouth, double radius, Brush steam);

#endif
