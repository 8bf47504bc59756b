#include "app/frame.h"

#include "app/player_overlay.h"
#include "art/art.h"

void frame_compose(Frame *frame, Renderer *renderer, Stage *stage, const Game *game,
                   const FrameRequest *request) {
    const ViewLayout layout = view_layout(request->rays, request->width, request->height);
    const Scene scene = stage_scene(stage, game, &request->eye, layout);
    frame->width = request->width;
    frame->height = request->height;
    frame->place = layout.place;
    frame->quads.count = 0;

    /* One ray for each column, which fills the depth buffer. */
    const double farthest_wall = renderer_cast_rays(renderer, &scene);

    /* Billboards, from far to near. */
    size_t sprite_count = 0;
    const Sprite *sprites = stage_sprites(stage, game, farthest_wall, &sprite_count);
    renderer_project_billboards(renderer, sprites, sprite_count);

    /* Walls and floors, then each billboard in the columns where it passes the depth test. */
    renderer_paint(renderer, &frame->canvas, PAINT_ALL);

    /* The overlay and the HUD, as quads. */
    if (request->hud) {
        player_overlay_draw(frame, renderer_sight(renderer), stage, game, request);
        hud_draw(&frame->quads, request->hud, game,
                 &(HudView){.width = request->width,
                            .height = request->height,
                            .blend = request->eye.blend,
                            .fov = request->eye.fov,
                            .icons = frame_hud_icons(),
                            .is_first_person = request->is_first_person,
                            .namer = request->namer});
    }
}

HudIcons frame_hud_icons(void) {
    return (HudIcons){.health = art_emblem(EMBLEM_HEALTH),
                      .armour = art_emblem(EMBLEM_ARMOUR),
                      .ammo = {[AMMO_BULLETS] = art_emblem(EMBLEM_BULLETS),
                               [AMMO_SHELLS] = art_emblem(EMBLEM_SHELLS),
                               [AMMO_SLUGS] = art_emblem(EMBLEM_SLUGS),
                               [AMMO_ROCKETS] = art_emblem(EMBLEM_ROCKETS)},
                      .keys = {[KEY_RED] = art_emblem(EMBLEM_RED_KEY),
                               [KEY_BLUE] = art_emblem(EMBLEM_BLUE_KEY),
                               [KEY_YELLOW] = art_emblem(EMBLEM_YELLOW_KEY)}};
}

const Canvas *frame_flatten(Frame *frame, Canvas *spare) {
    Canvas *flat = &frame->canvas;
    if (flat->width != frame->width || flat->height != frame->height) {
        flat = spare;
        canvas_resize(flat, frame->width, frame->height);
        canvas_stretch(flat, frame->place, &frame->canvas);
    }
    canvas_fill_quads(flat, frame->quads.items, frame->quads.count);
    return flat;
}

void frame_release(Frame *frame) {
    canvas_release(&frame->canvas);
    quads_release(&frame->quads);
}
