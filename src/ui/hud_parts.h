/* What the HUD's own files share. Lengths are in the units of look.h unless they say pixels. */
#ifndef UI_HUD_PARTS_H
#define UI_HUD_PARTS_H

#include "game/view.h"
#include "render/canvas.h"
#include "ui/hud.h"
#include "ui/text.h"

enum {
    HUD_MARGIN = 8,
    HUD_FADE_TICKS = 20,
    HUD_HIT_TICKS = 10,
    HUD_KILL_TICKS = 18,
    HUD_WOUND_TICKS = 60,
};

#define HUD_BACKING_OPACITY 0.7

typedef struct {
    Quads *quads;
    const Hud *hud;
    const Game *game;
    const HudView *view;
    PlayerView player;
    int32_t unit; /* in pixels */
} HudPainter;

TextStyle hud_style(const HudPainter *painter, uint32_t colour, Alignment align);

/* Filled from the left by `share`, in a dark frame. `place` is in pixels. */
void hud_draw_bar(const HudPainter *painter, Rect place, double share, uint32_t colour);

/* Health, armour, ammunition, keys and power-ups, at the bottom right. */
void hud_draw_status(const HudPainter *painter);

/* The crosshair or scope, the hit marker, and where damage came from. */
void hud_draw_aim(const HudPainter *painter);

#endif
