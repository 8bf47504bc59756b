/* All that the renderer is told about one frame. It borrows everything. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "render/lightmap.h"
#include "render/textures.h"
#include "sprites.h"

typedef enum {
    SPRITE_PICTURE, /* lit by its surroundings; `colour` is added, as the flash of a hit */
    SPRITE_GLOW,    /* a soft disc that adds `colour`: a spark or a flame */
    SPRITE_HAZE,    /* a soft, lit disc of `colour` that covers what is behind it: smoke */
} SpriteStyle;

enum { SPRITE_FULL_STRENGTH = 128 };

/* A shorter fog distance counts as this, which keeps depth / distance finite. */
constexpr float FOG_DISTANCE_MIN = 1.0F / 256;

typedef struct {
    Billboard billboard;
    SpriteStyle style;
    Picture picture;
    Rgb colour;
    int32_t strength; /* of a disc at its centre */
    float shadow;     /* radius of its shadow on the floor, or 0 */
    ThingKind kind;   /* what it shows; THING_COUNT for a particle */
} Sprite;

typedef struct {
    Camera camera;
    int32_t rows;
    int32_t horizon; /* the first row below it */

    Grid grid;
    const Surface *walls, *floors, *ceilings; /* for each cell of the grid */
    const Textures *textures;
    Lightmap *lightmap; /* painting loads the tiles that it needs */
    Picture sky;
    Rgb fog;
    double fog_distance; /* as in Atmosphere */
    Rgb flash;           /* added to the whole view */
} Scene;

/* The texture that a hit shows. A wall beside a door shows the door's frame. */
Texture scene_texture(const Scene *scene, const RayHit *hit);

/* The depth from which the fog lets no light through; INFINITY without fog. */
[[nodiscard]] double scene_get_fog_limit(const Scene *scene);

#endif
