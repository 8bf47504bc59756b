#include "game/events.h"

enum {
    EARSHOT = 100 * FIXED_ONE, /* as far as any weapon reaches */
    KEPT_FOR_THE_PLAYER = 64,
};

/* Whether a crowd of enemies can cause any number of these. */
static bool can_flood(EventType type) {
    return type >= EVENT_WALL_IMPACT || (type >= EVENT_DOOR_OPENING && type <= EVENT_DOOR_SHUT);
}

void events_add(Events *events, Point listener, Event event) {
    if (can_flood(event.type) && (events->count >= EVENTS_PER_TICK - KEPT_FOR_THE_PLAYER ||
                                  point_distance(event.at, listener) > EARSHOT)) {
        return;
    }
    if (events->count < EVENTS_PER_TICK) {
        events->list[events->count++] = event;
    }
}
