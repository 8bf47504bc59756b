/* The head-up display, as a few hundred quads. It keeps clear of the overlay figure at the bottom
 * left and of the minimap at the top right. Nothing here allocates or changes the game. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "game/game.h"
#include "render/quads.h"

enum { HUD_MESSAGES = 4, HUD_MESSAGE_BYTES = 96, HUD_WOUNDS = 4 };

typedef struct {
    char text[HUD_MESSAGE_BYTES];
    uint32_t colour;
    int32_t ticks; /* left to show */
} HudMessage;

typedef struct {
    Angle from;
    int32_t ticks;
} HudWound;

/* What the HUD remembers of recent events. Start it as {0}, and again for each new game. */
typedef struct {
    HudMessage messages[HUD_MESSAGES]; /* newest first */
    HudMessage banner;
    HudWound wounds[HUD_WOUNDS]; /* newest first */
    int32_t hint, hint_ticks;    /* an index into the map's hints */
    int32_t hit_ticks, kill_ticks, switch_ticks;
} Hud;

typedef struct {
    Picture health, armour;
    Picture ammo[AMMO_COUNT]; /* but AMMO_NONE */
    Picture keys[KEY_COUNT];  /* but KEY_NONE */
} HudIcons;

/* Replaces "{use}" and the like by the names of the player's controls. */
typedef struct {
    void (*expand)(const void *context, const char *text, char *out, size_t size);
    const void *context;
} ControlNamer;

typedef struct {
    int32_t width, height; /* of the window */
    double blend;          /* as in game/view.h */
    double fov;            /* zoom included: the crosshair opens as wide as shots may stray */
    HudIcons icons;
    bool is_first_person; /* the weapon is at the bottom centre, and there is no figure */
    ControlNamer namer;   /* without one, there are no hints or prompts */
    bool from_above;      /* the top-down view, which also gives these in window pixels: */
    Vec2 player, aim;
} HudView;

/* Call after each tick. */
void hud_react(Hud *hud, const Game *game);

/* Adds a line to the messages at the top left. */
G_GNUC_PRINTF(3, 4) void hud_say(Hud *hud, uint32_t colour, const char *format, ...);

void hud_draw(Quads *quads, const Hud *hud, const Game *game, const HudView *view);

#endif
