/* bake OUT: draws all the art and writes it as one Atlas. */
#include "art/atlas.h"
#include "scenery.h"
#include "things.h"

#include <glib.h>
#include <string.h>

typedef struct {
    Atlas *atlas; /* grows with each picture */
    int32_t entry_count;
    size_t texel_count;
} Oven;

static size_t atlas_size(const Oven *oven) {
    return sizeof(Atlas) + oven->texel_count * sizeof(Texel);
}

/* `stride` is the distance between the rows of the sprite's texels. */
static void add_sprite(Oven *oven, ArtSprite sprite, int32_t stride) {
    const Picture picture = sprite.picture;
    const size_t first = oven->texel_count;
    g_assert(oven->entry_count < ATLAS_MAX_ENTRIES);
    oven->texel_count += picture_texel_count(picture.width, picture.height);
    oven->atlas = g_realloc(oven->atlas, atlas_size(oven));
    oven->atlas->entries[oven->entry_count++] =
        (AtlasEntry){picture.width, picture.height, sprite.left, sprite.bottom, (uint32_t)first};
    Texel *texels = oven->atlas->texels + first;
    for (int32_t y = 0; y < picture.height; y++) {
        memcpy(texels + y * picture.width, picture.texels + y * stride,
               (size_t)picture.width * sizeof(Texel));
    }
    picture_build_levels(texels, picture.width, picture.height);
}

static void add_picture(Oven *oven, Picture picture) {
    add_sprite(oven, (ArtSprite){.picture = picture}, picture.width);
}

/* The drawn part of a thing's sheet. An empty sheet gives one clear texel. */
static ArtSprite cropped(const Texel *sheet) {
    int32_t left = THING_SHEET_SIZE - 1;
    int32_t top = THING_SHEET_SIZE - 1;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < THING_SHEET_SIZE; y++) {
        for (int32_t x = 0; x < THING_SHEET_SIZE; x++) {
            if (texel_is_drawn(sheet[y * THING_SHEET_SIZE + x])) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    if (right == 0) {
        return (ArtSprite){.picture = {1, 1, sheet}};
    }
    return (ArtSprite){{right - left, bottom - top, sheet + top * THING_SHEET_SIZE + left},
                       left - THING_SHEET_COLUMN,
                       THING_SHEET_FLOOR - bottom};
}

static void add_pose(Oven *oven, ThingKind kind, Pose pose) {
    const int32_t frames = thing_frames(kind, pose);
    if (frames == 0) {
        g_assert(pose != POSE_IDLE);
        oven->atlas->things[kind][pose] = oven->atlas->things[kind][POSE_IDLE];
        return;
    }
    const int32_t facings = thing_facings(kind, pose);
    oven->atlas->things[kind][pose] = (AtlasRun){oven->entry_count, frames, facings};
    for (int32_t i = 0; i < frames * facings; i++) {
        Texel sheet[THING_SHEET_SIZE * THING_SHEET_SIZE] = {TEXEL_CLEAR};
        thing_draw(kind, pose, i / facings, i % facings, sheet);
        add_sprite(oven, cropped(sheet), THING_SHEET_SIZE);
    }
}

static void add_everything(Oven *oven) {
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        const int32_t frames = material_frames(material);
        oven->atlas->materials[material] = (AtlasRun){oven->entry_count, frames, 1};
        for (int32_t frame = 0; frame < frames; frame++) {
            add_picture(oven, material_draw(material, frame));
        }
    }
    for (Sky sky = 0; sky < SKY_COUNT; sky++) {
        oven->atlas->skies[sky] = (AtlasRun){oven->entry_count, 1, 1};
        add_picture(oven, sky_draw(sky));
    }
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            add_pose(oven, kind, pose);
        }
    }
    for (Emblem emblem = 0; emblem < EMBLEM_COUNT; emblem++) {
        oven->atlas->emblems[emblem] = (AtlasRun){oven->entry_count, 1, 1};
        add_picture(oven, emblem_draw(emblem));
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        g_printerr("usage: bake OUT\n");
        return 2;
    }
    Oven oven = {.atlas = g_new0(Atlas, 1)};
    add_everything(&oven);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(argv[1], (const char *)oven.atlas, (gssize)atlas_size(&oven),
                             &error)) {
        g_printerr("bake: error: %s\n", error->message);
    }
    g_free(oven.atlas);
    return error != NULL;
}
