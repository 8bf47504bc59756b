/* Draws a map with the renderer alone, with no game behind it. */
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "render/renderer.h"

#define RED_TEXEL 0xFFFF0000U
#define GREEN_TEXEL 0xFF00FF00U
#define BLUE_TEXEL 0xFF0000FFU
#define WHITE_TEXEL 0xFFFFFFFFU

typedef struct {
    Map *map;
    Textures *textures;
    Lightmap *lightmap;
    Renderer *renderer;
    int16_t *slides; /* by cell */
    Scene scene;
    Canvas canvas;
} Rig;

/* Adds a picture to the map, and returns a surface that shows it on every face. */
Surface rig_surface(Map *map, int32_t width, int32_t height, const Texel *texels);
Surface rig_plain(Map *map, Texel texel);
Picture rig_picture(const Map *map, Surface surface);

/* Gives every wall, floor and ceiling of the map a surface, in full light and without fog. */
void rig_cover(Map *map, Surface wall, Surface floor, Surface ceiling);

/* Finish changing the map first. */
Rig *rig_new(Map *map, int32_t threads);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

void rig_look(Rig *rig, Vec2 at, double angle, double fov, int32_t width, int32_t height);
void rig_draw(Rig *rig, const Sprite *sprites, size_t count);

/* Without its unused top byte. */
Rgb rig_pixel(const Rig *rig, int32_t x, int32_t y);

/* The texel that a pixel shows, whatever the light: each channel is either full or zero. */
Texel rig_texel(const Rig *rig, int32_t x, int32_t y);

/* A checksum of a canvas's colours. */
uint64_t canvas_checksum(const Canvas *canvas);

#endif
