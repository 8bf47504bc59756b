/* A new game of a small map, with all that it takes to draw its frames. */
#ifndef TESTS_SUPPORT_SET_H
#define TESTS_SUPPORT_SET_H

#include "app/frame.h"

typedef struct {
    Game *game;
    Stage *stage;
    Renderer *renderer;
    Hud hud;
    Frame frame;
} FilmSet;

/* `text` is that of a .map. */
FilmSet *set_new(const char *text);
void set_free(FilmSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FilmSet, set_free)

/* Ticks the game, and lets the stage and the HUD react. */
void set_play(FilmSet *set, Command command, int32_t ticks);

/* The classic window, through the player's eyes, at 90 degrees of view. */
FrameRequest set_request(const FilmSet *set);

#endif
