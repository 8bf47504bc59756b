#include "art/art.h"

#include "art/atlas.h"

/* As read-only data, a picture costs nothing until it is first drawn. */
__asm__(".pushsection .rodata\n"
        ".balign 64\n"
        "art_atlas:\n"
        ".incbin \"build/art/atlas.bin\"\n"
        ".popsection");
extern const Atlas art_atlas __attribute__((visibility("hidden")));

static ArtSprite look_up(const AtlasRun *run, int32_t frame, int32_t facing) {
    const uint32_t facings = (uint32_t)run->facings;
    const uint32_t place =
        (uint32_t)frame % (uint32_t)run->frames * facings + (uint32_t)facing % facings;
    const AtlasEntry *entry = &art_atlas.entries[(uint32_t)run->first_entry + place];
    return (ArtSprite){{entry->width, entry->height, art_atlas.texels + entry->first_texel},
                       entry->left,
                       entry->bottom};
}

int32_t art_material_frames(Material material) {
    return art_atlas.materials[material].frames;
}

Picture art_material(Material material, int32_t frame) {
    return look_up(&art_atlas.materials[material], frame, 0).picture;
}

Picture art_sky(Sky sky) {
    return look_up(&art_atlas.skies[sky], 0, 0).picture;
}

int32_t art_pose_frames(ThingKind kind, Pose pose) {
    return art_atlas.things[kind][pose].frames;
}

ArtSprite art_thing(ThingKind kind, Pose pose, int32_t frame, int32_t facing) {
    return look_up(&art_atlas.things[kind][pose], frame, facing);
}

Picture art_emblem(Emblem emblem) {
    return look_up(&art_atlas.emblems[emblem], 0, 0).picture;
}
