#include "ui/hud.h"

#include "game/arena.h"
#include "ui/hud_parts.h"
#include "ui/look.h"

enum {
    BOSS_BAR_WIDTH = 160,
    BOSS_BAR_HEIGHT = 5,
    HINT_TOP = 46,
    HINT_WIDTH = 290,
    HINT_PADDING = 5,
    BANNER_ABOVE_CENTRE = 70,
    PROMPT_OFFSET = 18, /* right of and below the crosshair, where the figure is not */
};

TextStyle hud_style(const HudPainter *painter, uint32_t colour, Alignment align) {
    return (TextStyle){
        .scale = painter->unit, .colour = colour, .align = align, .bold = true, .shadow = true};
}

void hud_draw_bar(const HudPainter *painter, Rect place, double share, uint32_t colour) {
    const int32_t edge = painter->unit;
    const int32_t filled = (int32_t)(place.width * CLAMP(share, 0.0, 1.0));
    quads_add(painter->quads, (Quad){place.x - edge, place.y - edge, place.width + 2 * edge,
                                     place.height + 2 * edge, LOOK_SHADOW});
    quads_add(painter->quads, (Quad){place.x, place.y, filled, place.height, colour});
    quads_add(painter->quads,
              (Quad){place.x + filled, place.y, place.width - filled, place.height, LOOK_RAISED});
}

static uint32_t fading(uint32_t colour, int32_t ticks_left) {
    return look_faded(colour, ticks_left / (double)HUD_FADE_TICKS);
}

static void draw_messages(const HudPainter *painter) {
    const int32_t margin = HUD_MARGIN * painter->unit;
    const int32_t shown = painter->hud->hint_ticks > 0 ? HUD_MESSAGES / 2 : HUD_MESSAGES;
    int32_t y = margin;
    for (int32_t i = shown - 1; i >= 0; i--) {
        const HudMessage *message = &painter->hud->messages[i];
        if (message->ticks > 0) {
            TextStyle style =
                hud_style(painter, fading(message->colour, message->ticks), ALIGN_LEFT);
            style.bold = false;
            y += text_draw(painter->quads, margin, y, style, message->text).height;
        }
    }
}

static void draw_banner(const HudPainter *painter) {
    const HudMessage *banner = &painter->hud->banner;
    if (banner->ticks > 0) {
        TextStyle style = hud_style(painter, fading(banner->colour, banner->ticks), ALIGN_CENTRE);
        style.scale *= 2;
        text_draw(painter->quads, painter->view->width / 2,
                  painter->view->height / 2 - BANNER_ABOVE_CENTRE * painter->unit, style,
                  banner->text);
    }
}

static void draw_hint(const HudPainter *painter) {
    const Hud *hud = painter->hud;
    const HudView *view = painter->view;
    if (hud->hint_ticks == 0) {
        return;
    }
    char text[TEXT_PRINT_BYTES];
    view->namer.expand(view->namer.context,
                       g_array_index(painter->game->map->hints, MapHint, hud->hint).text, text,
                       sizeof text);
    const TextStyle style = {.scale = painter->unit,
                             .colour = fading(LOOK_TEXT, hud->hint_ticks),
                             .align = ALIGN_CENTRE,
                             .wrap = HINT_WIDTH * painter->unit};
    const TextSize size = text_measure(style, text);
    const int32_t padding = HINT_PADDING * painter->unit;
    const int32_t top = HINT_TOP * painter->unit;
    const Quad backing = {(view->width - size.width) / 2 - padding, top - padding,
                          size.width + 2 * padding, size.height + padding,
                          fading(look_faded(LOOK_SHADOW, HUD_BACKING_OPACITY), hud->hint_ticks)};
    quads_add(painter->quads, backing);
    quads_add(painter->quads, (Quad){backing.x, backing.y + backing.height, backing.width,
                                     painter->unit, fading(LOOK_ACCENT, hud->hint_ticks)});
    text_draw(painter->quads, view->width / 2, top, style, text);
}

/* Only doors prompt: a pushwall is a secret. */
static void draw_use_prompt(const HudPainter *painter) {
    const Game *game = painter->game;
    const HudView *view = painter->view;
    const int32_t index = game_mover_in_reach(game);
    if (index < 0) {
        return;
    }
    const MapMover *door = &g_array_index(game->map->movers, MapMover, index);
    if (door->kind != MOVER_DOOR || game->state.movers[index].motion != MOTION_SHUT) {
        return;
    }
    char text[HUD_MESSAGE_BYTES];
    if (door->lock == KEY_NONE || game->state.player.keys >> door->lock & 1) {
        view->namer.expand(view->namer.context, "[{use}] Open", text, sizeof text);
    } else {
        g_snprintf(text, sizeof text, "Needs the %s key", key_names[door->lock]);
    }
    const Vec2 at = view->from_above ? view->player : (Vec2){view->width / 2.0, view->height / 2.0};
    const int32_t offset = PROMPT_OFFSET * painter->unit;
    text_draw(painter->quads, (int32_t)at.x + offset, (int32_t)at.y + offset,
              hud_style(painter, look_key_colour(door->lock), ALIGN_LEFT), text);
}

static void draw_boss(const HudPainter *painter, int32_t top) {
    const int32_t slot = view_boss(painter->game);
    ThingView boss;
    if (slot < 0 || !view_thing(painter->game, slot, painter->view->blend, &boss)) {
        return;
    }
    const int32_t unit = painter->unit;
    const int32_t middle = painter->view->width / 2;
    top += text_draw(painter->quads, middle, top, hud_style(painter, LOOK_TEXT, ALIGN_CENTRE),
                     "THE DYNAMO")
               .height;
    const int32_t width = BOSS_BAR_WIDTH * unit;
    hud_draw_bar(painter, (Rect){middle - width / 2, top, width, BOSS_BAR_HEIGHT * unit},
                 boss.health, boss.flash > 0.5 ? LOOK_TEXT : LOOK_BAD);
}

/* Returns the height that it took. */
static int32_t draw_arena(const HudPainter *painter, int32_t top) {
    const GameState *state = &painter->game->state;
    if (state->mode != MODE_ARENA) {
        return 0;
    }
    const int32_t middle = painter->view->width / 2;
    const TextStyle score = hud_style(painter, LOOK_ACCENT, ALIGN_CENTRE);
    const TextSize size = text_print(painter->quads, middle, top, score, "%d", state->tally.score);
    const int32_t multiplier = arena_multiplier(&state->arena);
    if (multiplier > 1) {
        text_print(painter->quads, middle + size.width / 2 + HUD_MARGIN * painter->unit, top,
                   hud_style(painter, LOOK_GOOD, ALIGN_LEFT), "×%d", multiplier);
    }
    TextStyle wave = hud_style(painter, LOOK_TEXT, ALIGN_CENTRE);
    wave.bold = false;
    const int32_t left = game_enemies_left(painter->game);
    if (left > 0 && state->arena.wave > 0) {
        text_print(painter->quads, middle, top + size.height, wave, "Wave %d · %d left",
                   state->arena.wave, left);
    } else {
        text_print(painter->quads, middle, top + size.height, wave, "Wave %d in %d",
                   state->arena.wave + 1, state->arena.wait / TICKS_PER_SECOND + 1);
    }
    return 2 * size.height;
}

void hud_draw(Quads *quads, const Hud *hud, const Game *game, const HudView *view) {
    const HudPainter painter = {.quads = quads,
                                .hud = hud,
                                .game = game,
                                .view = view,
                                .player = view_player(game, view->blend),
                                .unit = look_scale(view->width, view->height)};
    if (game->state.outcome == OUTCOME_PLAYING) {
        hud_draw_aim(&painter);
        if (view->namer.expand) {
            draw_use_prompt(&painter);
            draw_hint(&painter);
        }
    }
    const int32_t top = HUD_MARGIN * painter.unit;
    draw_boss(&painter, top + draw_arena(&painter, top));
    hud_draw_status(&painter);
    draw_messages(&painter);
    draw_banner(&painter);
}
