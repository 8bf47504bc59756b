#include "game/weapons.h"
#include "ui/hud_parts.h"
#include "ui/look.h"

/* Two gauges stand side by side, or in first person in the two bottom corners. From the bottom,
 * each has a bar, an icon with a large number, and a caption. Keys and power-ups stack above them.
 */
enum {
    GAUGE_WIDTH = 80,
    GAUGE_GAP = 12,
    BAR_HEIGHT = 3,
    ICON_SIZE = 16,
    GAP = 4,
    NUMBER_UP = BAR_HEIGHT + GAP + ICON_SIZE,
    CAPTION_UP = NUMBER_UP + GAP + FONT_CAP_HEIGHT,
    STACK_UP = CAPTION_UP + 2 * GAP,
    SLOT_WIDTH = 13,
    LOW_HEALTH = 25,
    FAIR_HEALTH = 50,
    LOW_SHOTS = 3,
};

/* A gauge's bottom left corner, in pixels. */
typedef struct {
    int32_t left, bottom;
} Gauge;

static const struct {
    const char *label;
    uint32_t colour;
} powers[POWER_COUNT] = {
    [POWER_OVERDRIVE] = {"OVERDRIVE", LOOK_ACCENT},
    [POWER_SHIELD] = {"SHIELD", LOOK_COOL},
};

static Rect bar_place(const HudPainter *painter, Gauge gauge) {
    const int32_t height = BAR_HEIGHT * painter->unit;
    return (Rect){gauge.left, gauge.bottom - height, GAUGE_WIDTH * painter->unit, height};
}

/* Centred in a square of ICON_SIZE. */
static void draw_icon(const HudPainter *painter, Picture icon, int32_t left, int32_t top) {
    const int32_t unit = painter->unit;
    quads_add_picture(painter->quads, icon, left + (ICON_SIZE - icon.width) / 2 * unit,
                      top + (ICON_SIZE - icon.height) / 2 * unit, unit);
}

static void draw_reading(const HudPainter *painter, Gauge gauge, Picture icon, int32_t number,
                         uint32_t colour) {
    const int32_t top = gauge.bottom - NUMBER_UP * painter->unit;
    TextStyle style = hud_style(painter, colour, ALIGN_LEFT);
    style.scale *= 2;
    draw_icon(painter, icon, gauge.left, top);
    text_print(painter->quads, gauge.left + (ICON_SIZE + GAP) * painter->unit, top, style, "%d",
               number);
}

static void draw_health(const HudPainter *painter, Gauge gauge) {
    const int32_t health = MAX(painter->game->state.player.inventory.health, 0);
    const bool low = health <= LOW_HEALTH;
    draw_reading(painter, gauge, painter->view->icons.health, health, low ? LOOK_BAD : LOOK_TEXT);
    hud_draw_bar(painter, bar_place(painter, gauge), health / (double)FULL_HEALTH,
                 low ? LOOK_BAD : (health <= FAIR_HEALTH ? LOOK_ACCENT : LOOK_GOOD));
}

static void draw_armour(const HudPainter *painter, Gauge gauge) {
    const int32_t armour = painter->game->state.player.inventory.armour;
    const int32_t unit = painter->unit;
    if (armour > 0) {
        const int32_t top = gauge.bottom - (NUMBER_UP + ICON_SIZE + 1) * unit;
        draw_icon(painter, painter->view->icons.armour, gauge.left, top);
        text_print(painter->quads, gauge.left + (ICON_SIZE + GAP) * unit,
                   gauge.bottom - CAPTION_UP * unit, hud_style(painter, LOOK_COOL, ALIGN_LEFT),
                   "%d", armour);
    }
}

/* A weapon with a magazine shows that large, and its reserve small. */
static void draw_ammunition(const HudPainter *painter, Gauge gauge) {
    const Inventory *inventory = &painter->game->state.player.inventory;
    const WeaponInfo *weapon = &weapon_info[inventory->weapon];
    const int32_t unit = painter->unit;
    const int32_t reserve = inventory->ammo[weapon->ammo];
    const int32_t ready = weapon->magazine ? inventory->magazine[inventory->weapon] : reserve;
    const int32_t most = weapon->magazine ? weapon->magazine : ammo_info[weapon->ammo].most;
    const bool low = ready <= MIN(LOW_SHOTS, most / 4);
    draw_reading(painter, gauge, painter->view->icons.ammo[weapon->ammo], ready,
                 low ? LOOK_BAD : LOOK_TEXT);
    if (weapon->magazine) {
        text_print(painter->quads, gauge.left + GAUGE_WIDTH * unit,
                   gauge.bottom - (NUMBER_UP - FONT_CAP_HEIGHT) * unit,
                   hud_style(painter, reserve > 0 ? LOOK_TEXT : LOOK_BAD, ALIGN_RIGHT), "+%d",
                   reserve);
    }
    const bool reloading = painter->player.hands == HANDS_RELOADING;
    hud_draw_bar(painter, bar_place(painter, gauge),
                 reloading ? painter->player.hands_progress : ready / (double)most,
                 reloading ? LOOK_TEXT : LOOK_ACCENT);
}

static void draw_weapon(const HudPainter *painter, Gauge gauge) {
    const WeaponInfo *weapon = &weapon_info[painter->game->state.player.inventory.weapon];
    char name[HUD_MESSAGE_BYTES];
    g_strlcpy(name, painter->player.hands == HANDS_RELOADING ? "reloading" : weapon->name,
              sizeof name);
    for (char *letter = name; *letter; letter++) {
        *letter = g_ascii_toupper(*letter);
    }
    text_draw(painter->quads, gauge.left, gauge.bottom - CAPTION_UP * painter->unit,
              hud_style(painter, LOOK_ACCENT, ALIGN_LEFT), name);
    if (weapon->ammo != AMMO_NONE) {
        draw_ammunition(painter, gauge);
    }
}

/* Which weapons are owned and loaded, for a moment after a switch. */
static void draw_slots(const HudPainter *painter, int32_t left, int32_t top) {
    const Player *player = &painter->game->state.player;
    const int32_t unit = painter->unit;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const bool chosen = weapon == player->wanted_weapon;
        const uint32_t ink = !inventory_has(&player->inventory, weapon)       ? LOOK_RAISED
                             : inventory_can_fire(&player->inventory, weapon) ? LOOK_TEXT
                                                                              : LOOK_BAD;
        const int32_t x = left + (int32_t)weapon * (SLOT_WIDTH + 1) * unit;
        quads_add(painter->quads, (Quad){x, top, (SLOT_WIDTH - 1) * unit, (SLOT_WIDTH - 1) * unit,
                                         chosen ? LOOK_ACCENT : LOOK_SHADOW});
        text_print(painter->quads, x + (SLOT_WIDTH - 1) * unit / 2, top + 2 * unit,
                   (TextStyle){unit, chosen ? LOOK_SHADOW : ink, ALIGN_CENTRE, .bold = true}, "%d",
                   weapon + 1);
    }
}

static void draw_stack(const HudPainter *painter, Gauge gauge) {
    const Player *player = &painter->game->state.player;
    const int32_t unit = painter->unit;
    int32_t y = gauge.bottom - (STACK_UP + ICON_SIZE) * unit;
    int32_t x = gauge.left;
    for (KeyColour key = KEY_RED; key < KEY_COUNT; key++) {
        if (player->keys >> key & 1) {
            draw_icon(painter, painter->view->icons.keys[key], x, y);
            x += (ICON_SIZE + GAP) * unit;
        }
    }
    y -= player->keys ? GAP * unit : -ICON_SIZE * unit;
    for (Power power = 0; power < POWER_COUNT; power++) {
        if (player->powers[power] > 0) {
            hud_draw_bar(painter, bar_place(painter, (Gauge){gauge.left, y}),
                         player->powers[power] / (double)POWER_TICKS, powers[power].colour);
            y -= (BAR_HEIGHT + GAP + FONT_CAP_HEIGHT) * unit;
            text_draw(painter->quads, gauge.left, y,
                      hud_style(painter, powers[power].colour, ALIGN_LEFT), powers[power].label);
            y -= GAP * unit;
        }
    }
    if (painter->hud->switch_ticks > 0 || painter->player.hands == HANDS_LOWERING) {
        draw_slots(painter, gauge.left, y - SLOT_WIDTH * unit);
    }
}

void hud_draw_status(const HudPainter *painter) {
    const int32_t unit = painter->unit;
    const Gauge right = {painter->view->width - (HUD_MARGIN + GAUGE_WIDTH) * unit,
                         painter->view->height - HUD_MARGIN * unit};
    const Gauge left = {painter->view->is_first_person
                            ? HUD_MARGIN * unit
                            : right.left - (GAUGE_GAP + GAUGE_WIDTH) * unit,
                        right.bottom};
    if (painter->view->from_above) { /* where the floor behind may be as bright as the gauges */
        const int32_t x = left.left - GAP * unit;
        const int32_t y = left.bottom - (CAPTION_UP + GAP) * unit;
        quads_add(painter->quads, (Quad){x, y, painter->view->width - x, painter->view->height - y,
                                         look_faded(LOOK_SHADOW, HUD_BACKING_OPACITY)});
    }
    draw_health(painter, left);
    draw_armour(painter, left);
    draw_weapon(painter, right);
    draw_stack(painter, right);
}
