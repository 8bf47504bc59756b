/* The replay viewer's panel: a line of facts, the seek bar, and buttons that name their keys. */
#ifndef UI_TRANSPORT_H
#define UI_TRANSPORT_H

#include "raycast.h"
#include "ui/time_bar.h"

typedef enum {
    TRANSPORT_PAUSE,
    TRANSPORT_RESTART,
    TRANSPORT_BACK,
    TRANSPORT_ON,
    TRANSPORT_TICK_BACK,
    TRANSPORT_TICK_ON,
    TRANSPORT_SLOWER,
    TRANSPORT_FASTER,
    TRANSPORT_MAP,
    TRANSPORT_INSPECT,
    TRANSPORT_HIDE,
    TRANSPORT_QUIT,
    TRANSPORT_COUNT
} TransportButton;

enum { TRANSPORT_JUMP_SECONDS = 5 };

typedef struct {
    TimeBar time;
    double speed;
    bool is_paused;
    const char *title;
    const char *warning; /* shown in place of the title, or NULL */
    const char *keys[TRANSPORT_COUNT];
    TransportButton hovered; /* or TRANSPORT_COUNT */
} Transport;

/* In window pixels. */
typedef struct {
    int32_t scale;
    Rect panel, facts, bar;
    Rect buttons[TRANSPORT_COUNT];
} TransportLayout;

TransportLayout transport_layout(const Transport *transport, int32_t width, int32_t height);
void transport_draw(Quads *quads, const Transport *transport, const TransportLayout *layout);

/* TRANSPORT_COUNT if there is none. */
TransportButton transport_button_at(const TransportLayout *layout, Vec2 pixel);

#endif
