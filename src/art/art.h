/* The built-in pictures. tools/art draws them at build time, and they lie ready in the program, so
 * every call here is a table look-up and every Picture lives for good. Frame numbers wrap. */
#ifndef ART_ART_H
#define ART_ART_H

#include "world/catalog.h"

/* Materials are this many texels square, and sprites have as many texels to a cell. */
enum { ART_TEXELS_PER_CELL = 64, ART_FACINGS = 8 };

/* A thing's picture, cropped to what is drawn, and where that sits. */
typedef struct {
    Picture picture;
    int32_t left;   /* texels to the viewer's right of the thing's position; usually negative */
    int32_t bottom; /* texels above the floor; for CLASS_SHOT, above the shot's own height */
} ArtSprite;

typedef enum {
    EMBLEM_LOGO,
    EMBLEM_TITLE,
    EMBLEM_HEALTH,
    EMBLEM_ARMOUR,
    EMBLEM_BULLETS,
    EMBLEM_SHELLS,
    EMBLEM_SLUGS,
    EMBLEM_ROCKETS,
    EMBLEM_RED_KEY,
    EMBLEM_BLUE_KEY,
    EMBLEM_YELLOW_KEY,
    EMBLEM_COUNT
} Emblem;

/* At least 1. Animated materials loop at 8 frames a second. MATERIAL_SKY is wholly clear. */
int32_t art_material_frames(Material material);
Picture art_material(Material material, int32_t frame);

/* A panorama of the full circle, from high in the sky (top row) down to the horizon. */
Picture art_sky(Sky sky);

/* At least 1: a pose that the thing lacks is its idle pose. */
int32_t art_pose_frames(ThingKind kind, Pose pose);

/* Facing 0 looks at the viewer. Each step turns the thing 45 degrees anticlockwise as seen from
 * above, so facing 2 looks to the viewer's right. Things with one facing ignore it. */
ArtSprite art_thing(ThingKind kind, Pose pose, int32_t frame, int32_t facing);

Picture art_emblem(Emblem emblem);

#endif
