/* What the HUD makes of the game's events. */
#include "ui/hud_parts.h"
#include "ui/look.h"

#include <stdarg.h>
#include <string.h>

enum {
    MESSAGE_TICKS = 3 * TICKS_PER_SECOND,
    BANNER_TICKS = 5 * TICKS_PER_SECOND / 2,
    HINT_TICKS = 4 * TICKS_PER_SECOND,
    HINT_TICKS_PER_BYTE = 3, /* longer hints take longer to read */
    HINT_MOST_BYTES = 200,
    SWITCH_TICKS = 3 * TICKS_PER_SECOND / 2,
};

static const struct {
    const char *text;
    bool counted; /* the amount goes before the text */
    uint32_t colour;
} pickups[THING_COUNT] = {
    [THING_BANDAGE] = {"health", .counted = true, .colour = LOOK_GOOD},
    [THING_MEDKIT] = {"health", .counted = true, .colour = LOOK_GOOD},
    [THING_ARMOUR] = {"armour", .counted = true, .colour = LOOK_COOL},
    [THING_BULLETS] = {"bullets", .counted = true, .colour = LOOK_TEXT},
    [THING_SHELLS] = {"shells", .counted = true, .colour = LOOK_TEXT},
    [THING_SLUGS] = {"slugs", .counted = true, .colour = LOOK_TEXT},
    [THING_ROCKETS] = {"rockets", .counted = true, .colour = LOOK_TEXT},
    [THING_SMG] = {"Submachine gun", .colour = LOOK_ACCENT},
    [THING_SHOTGUN] = {"Shotgun", .colour = LOOK_ACCENT},
    [THING_RIFLE] = {"Scoped rifle", .colour = LOOK_ACCENT},
    [THING_LAUNCHER] = {"Rocket launcher", .colour = LOOK_ACCENT},
    [THING_POWER_CELL] = {"Power cell", .colour = LOOK_COOL},
    [THING_OVERDRIVE] = {"Overdrive!", .colour = LOOK_ACCENT},
    [THING_SHIELD] = {"Shield!", .colour = LOOK_COOL},
};

void hud_say(Hud *hud, uint32_t colour, const char *format, ...) {
    HudMessage message = {.colour = colour, .ticks = MESSAGE_TICKS};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    if (strcmp(message.text, hud->messages[0].text) != 0) {
        memmove(hud->messages + 1, hud->messages, sizeof hud->messages - sizeof message);
    }
    hud->messages[0] = message;
}

static void announce(Hud *hud, uint32_t colour, const char *text) {
    hud->banner = (HudMessage){.colour = colour, .ticks = BANNER_TICKS};
    g_strlcpy(hud->banner.text, text, sizeof hud->banner.text);
}

static void announce_wave(Hud *hud, const Event *event) {
    const bool cleared = event->type == EVENT_WAVE_CLEARED;
    char text[HUD_MESSAGE_BYTES];
    g_snprintf(text, sizeof text, "Wave %d%s", event->amount, cleared ? " cleared" : "");
    announce(hud, cleared ? LOOK_GOOD : LOOK_ACCENT, text);
}

static void say_pickup(Hud *hud, const Event *event) {
    const KeyColour key = thing_key(event->thing);
    if (key != KEY_NONE) {
        hud_say(hud, look_key_colour(key), "Got the %s key", key_names[key]);
    } else if (pickups[event->thing].counted) {
        hud_say(hud, pickups[event->thing].colour, "+%d %s", event->amount,
                pickups[event->thing].text);
    } else if (pickups[event->thing].text) {
        hud_say(hud, pickups[event->thing].colour, "%s", pickups[event->thing].text);
    }
}

static void show_hint(Hud *hud, const Map *map, int32_t hint) {
    const size_t length = strlen(g_array_index(map->hints, MapHint, hint).text);
    hud->hint = hint;
    hud->hint_ticks = HINT_TICKS + HINT_TICKS_PER_BYTE * (int32_t)MIN(length, HINT_MOST_BYTES);
}

static void react_to(Hud *hud, const Game *game, const Event *event) {
    switch (event->type) {
    case EVENT_PICKUP:
        say_pickup(hud, event);
        break;
    case EVENT_HINT:
        show_hint(hud, game->map, event->amount);
        break;
    case EVENT_DOOR_LOCKED:
        hud_say(hud, look_key_colour(event->key), "Find the %s key", key_names[event->key]);
        break;
    case EVENT_EXIT_SEALED:
        hud_say(hud, LOOK_BAD, "The Dynamo seals the exit");
        break;
    case EVENT_POWER_OVER:
        hud_say(hud, LOOK_TEXT, "The %s has run out", thing_info[event->thing].name);
        break;
    case EVENT_PUSHWALL:
        announce(hud, LOOK_ACCENT, "A secret!");
        break;
    case EVENT_WAVE:
    case EVENT_WAVE_CLEARED:
        announce_wave(hud, event);
        break;
    case EVENT_PLAYER_HURT:
        memmove(hud->wounds + 1, hud->wounds, sizeof hud->wounds - sizeof *hud->wounds);
        hud->wounds[0] = (HudWound){event->toward, HUD_WOUND_TICKS};
        break;
    case EVENT_BODY_IMPACT:
        hud->hit_ticks = thing_info[event->thing].class == CLASS_ENEMY ? HUD_HIT_TICKS : 0;
        break;
    case EVENT_DEATH:
        hud->kill_ticks = HUD_KILL_TICKS;
        break;
    case EVENT_SWITCH:
        hud->switch_ticks = SWITCH_TICKS;
        break;
    default:
        break;
    }
}

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

void hud_react(Hud *hud, const Game *game) {
    for (int32_t i = 0; i < HUD_MESSAGES; i++) {
        count_down(&hud->messages[i].ticks);
    }
    for (int32_t i = 0; i < HUD_WOUNDS; i++) {
        count_down(&hud->wounds[i].ticks);
    }
    count_down(&hud->banner.ticks);
    count_down(&hud->hint_ticks);
    count_down(&hud->hit_ticks);
    count_down(&hud->kill_ticks);
    count_down(&hud->switch_ticks);
    for (int32_t i = 0; i < game->events.count; i++) {
        react_to(hud, game, &game->events.list[i]);
    }
}
