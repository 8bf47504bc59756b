#include "rig.h"

#include "art/art.h"

#include <string.h>

Surface rig_surface(Map *map, int32_t width, int32_t height, const Texel *texels) {
    const MapImage image = {.source = g_strdup("test"),
                            .width = width,
                            .height = height,
                            .texels = g_new(Texel, picture_texel_count(width, height))};
    memcpy(image.texels, texels, (size_t)width * (size_t)height * sizeof *texels);
    picture_build_levels(image.texels, width, height);
    const int32_t index = (int32_t)map->images->len;
    const MapSkin skin = {{index, index, index, index}};
    g_array_append_val(map->images, image);
    g_array_append_val(map->skins, skin);
    return (Surface)(MATERIAL_COUNT + map->skins->len - 1);
}

Surface rig_plain(Map *map, Texel texel) {
    return rig_surface(map, 1, 1, &texel);
}

Picture rig_picture(const Map *map, Surface surface) {
    return map_picture(map, g_array_index(map->skins, MapSkin, surface - MATERIAL_COUNT).images[0]);
}

void rig_cover(Map *map, Surface wall, Surface floor, Surface ceiling) {
    for (int32_t cell = 0; cell < map->width * map->height; cell++) {
        map->walls[cell] = wall;
        map->floors[cell] = floor;
        map->ceilings[cell] = ceiling;
    }
    map->atmosphere = (Atmosphere){.ambient = 0xFFFFFF};
}

Rig *rig_new(Map *map, int32_t threads) {
    Rig *rig = g_new0(Rig, 1);
    rig->map = map_ref(map);
    rig->textures = textures_new(map, (MaterialSource){art_material_frames, art_material});
    rig->lightmap = lightmap_new(map, rig->textures->shows_sky);
    rig->renderer = renderer_new(threads);
    rig->slides = g_new0(int16_t, (size_t)map->width *(size_t)map->height);
    rig->scene = (Scene){.grid = {map->width, map->height, map->shapes, rig->slides},
                         .walls = map->walls,
                         .floors = map->floors,
                         .ceilings = map->ceilings,
                         .textures = rig->textures,
                         .lightmap = rig->lightmap,
                         .sky = art_sky(map->atmosphere.sky),
                         .fog = map->atmosphere.fog,
                         .fog_distance = map->atmosphere.fog_distance};
    return rig;
}

void rig_free(Rig *rig) {
    canvas_release(&rig->canvas);
    g_free(rig->slides);
    renderer_free(rig->renderer);
    lightmap_free(rig->lightmap);
    textures_free(rig->textures);
    map_unref(rig->map);
    g_free(rig);
}

void rig_look(Rig *rig, Vec2 at, double angle, double fov, int32_t width, int32_t height) {
    rig->scene.camera = camera_make(at, angle, fov, width);
    rig->scene.rows = height;
    rig->scene.horizon = height / 2;
    lightmap_update(rig->lightmap, &rig->scene.grid, NULL, 0);
}

void rig_draw(Rig *rig, const Sprite *sprites, size_t count) {
    renderer_cast_rays(rig->renderer, &rig->scene);
    renderer_project_billboards(rig->renderer, sprites, count);
    renderer_paint(rig->renderer, &rig->canvas, PAINT_ALL);
}

Rgb rig_pixel(const Rig *rig, int32_t x, int32_t y) {
    return canvas_row(&rig->canvas, y)[x] & TEXEL_RGB;
}

Texel rig_texel(const Rig *rig, int32_t x, int32_t y) {
    const Rgb pixel = rig_pixel(rig, x, y);
    Texel texel = TEXEL_OPAQUE;
    for (Rgb channel = 0xFF; channel <= TEXEL_RGB; channel <<= 8) {
        texel |= pixel & channel ? channel : 0;
    }
    return texel;
}

uint64_t canvas_checksum(const Canvas *canvas) {
    uint64_t sum = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        const Pixel *row = canvas_row(canvas, y);
        for (int32_t x = 0; x < canvas->width; x++) {
            sum = sum * 1099511628211U + (row[x] & TEXEL_RGB);
        }
    }
    return sum;
}
