#include "things.h"

#include "art/art.h"
#include "figure_effects.h"
#include "figure_shade.h"

#include <glib.h>

/* Live enemies and pickups glow a little all over, so that no room is too dark to play in. */
static const Texel SHEEN = 0xD0000000U;

static const Figure *figure_of(ThingKind kind) {
    static const Figure *const tables[] = {
        [CLASS_EXIT] = prop_figures,     [CLASS_KEY] = pickup_figures,
        [CLASS_PICKUP] = pickup_figures, [CLASS_ENEMY] = enemy_figures,
        [CLASS_PROP] = prop_figures,     [CLASS_SHOT] = shot_figures,
    };
    return &tables[thing_info[kind].class][kind];
}

int32_t thing_frames(ThingKind kind, Pose pose) {
    const Figure *figure = figure_of(kind);
    if (pose == POSE_IDLE) {
        return MAX(figure->frames, 1);
    }
    if (!figure->rig) {
        return 0;
    }
    return pose == POSE_WALK ? WALK_FRAMES : pose == POSE_DEATH ? DEATH_FRAMES : 1;
}

int32_t thing_facings(ThingKind kind, Pose pose) {
    return figure_of(kind)->rig && pose != POSE_DEATH ? ART_FACINGS : 1;
}

static void add_sheen(Texel *sheet) {
    for (int32_t i = 0; i < THING_SHEET_SIZE * THING_SHEET_SIZE; i++) {
        sheet[i] = MIN(sheet[i], SHEEN | (sheet[i] & TEXEL_RGB));
    }
}

void thing_draw(ThingKind kind, Pose pose, int32_t frame, int32_t facing, Texel *out) {
    g_autofree Model *model = g_new(Model, 1);
    g_autofree Relief *relief = g_new(Relief, 1);
    figure_pose(figure_of(kind), pose, frame, facing, model);
    figure_trace(model, relief);
    figure_shade(model, relief, out);
    figure_draw_effects(model, relief, out);
    const ThingClass class = thing_info[kind].class;
    if (class == CLASS_PICKUP || (class == CLASS_ENEMY && pose != POSE_DEATH)) {
        add_sheen(out);
    }
}
