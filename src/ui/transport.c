#include "ui/transport.h"

#include "game/command.h"
#include "ui/look.h"
#include "ui/text.h"

#include <glib.h>

/* In the units of look_scale. */
enum { MARGIN = 6, GAP = 2, PADDING = 4, LINE_HEIGHT = 13 };

#define PANEL_OPACITY 0.96

static const char *const labels[TRANSPORT_COUNT] = {
    [TRANSPORT_PAUSE] = "Pause",    [TRANSPORT_BACK] = "◀ 5 s",
    [TRANSPORT_ON] = "5 s ▶",       [TRANSPORT_TICK_BACK] = "◀ Tick",
    [TRANSPORT_TICK_ON] = "Tick ▶", [TRANSPORT_SLOWER] = "Slower",
    [TRANSPORT_FASTER] = "Faster",  [TRANSPORT_RESTART] = "Restart",
    [TRANSPORT_MAP] = "Map",        [TRANSPORT_INSPECT] = "Inspect",
    [TRANSPORT_HIDE] = "Hide",      [TRANSPORT_QUIT] = "Quit",
};

static int32_t button_width(const Transport *transport, TransportButton button, int32_t scale) {
    const TextStyle style = {.scale = scale};
    return text_measure(style, labels[button]).width +
           text_measure(style, transport->keys[button]).width + 3 * PADDING * scale;
}

/* The buttons share out the width evenly, in as few full rows as will hold them. */
static int32_t count_columns(const Transport *transport, int32_t room, int32_t scale) {
    int32_t widest = 0;
    for (TransportButton button = 0; button < TRANSPORT_COUNT; button++) {
        widest = MAX(widest, button_width(transport, button, scale) + GAP * scale);
    }
    int32_t columns = CLAMP(room / widest, 1, TRANSPORT_COUNT);
    while (TRANSPORT_COUNT % columns != 0) {
        columns--;
    }
    return columns;
}

TransportLayout transport_layout(const Transport *transport, int32_t width, int32_t height) {
    const int32_t scale = look_scale(width, height);
    const int32_t margin = MARGIN * scale;
    const int32_t line = LINE_HEIGHT * scale;
    const int32_t pitch = line + GAP * scale;
    const int32_t room = MAX(width - 2 * margin, 1);
    const int32_t columns = count_columns(transport, room, scale);
    const int32_t top = height - 2 * line - TRANSPORT_COUNT / columns * pitch - margin;
    TransportLayout layout = {.scale = scale,
                              .panel = {0, top, width, height - top},
                              .facts = {margin, top + GAP * scale, room, line},
                              .bar = {margin, top + line, room, line}};
    const int32_t cell = (room + GAP * scale) / columns;
    for (int32_t button = 0; button < TRANSPORT_COUNT; button++) {
        layout.buttons[button] =
            (Rect){margin + button % columns * cell, top + line + pitch + button / columns * pitch,
                   MAX(cell - GAP * scale, 1), line};
    }
    return layout;
}

TransportButton transport_button_at(const TransportLayout *layout, Vec2 pixel) {
    TransportButton button = 0;
    while (button < TRANSPORT_COUNT && !rect_holds(layout->buttons[button], pixel)) {
        button++;
    }
    return button;
}

static void fill(Quads *quads, Rect place, uint32_t colour) {
    quads_add(quads, (Quad){place.x, place.y, place.width, place.height, colour});
}

static int32_t text_top(Rect place, int32_t scale) {
    return place.y + (place.height - FONT_CAP_HEIGHT * scale) / 2;
}

static void draw_facts(Quads *quads, const Transport *transport, Rect place, int32_t scale) {
    const TimeBar time = transport->time;
    const int32_t y = text_top(place, scale);
    char now[CLOCK_BYTES];
    char all[CLOCK_BYTES];
    const int32_t taken =
        text_print(quads, place.x, y, (TextStyle){.scale = scale, .colour = LOOK_TEXT},
                   "%s / %s  ·  %gx  ·  tick %d", clock_of(time.tick / TICKS_PER_SECOND, now),
                   clock_of(time.ticks / TICKS_PER_SECOND, all), transport->speed, time.tick)
            .width;
    const char *note = transport->warning ? transport->warning : transport->title;
    const TextStyle style = {
        .scale = scale, .colour = transport->warning ? LOOK_BAD : LOOK_DIM, .align = ALIGN_RIGHT};
    const TextSize size = text_measure(style, note);
    if (taken + MARGIN * scale + size.width <= place.width && size.height <= FONT_LINE * scale) {
        text_draw(quads, place.x + place.width, y, style, note);
    }
}

void transport_draw(Quads *quads, const Transport *transport, const TransportLayout *layout) {
    const int32_t scale = layout->scale;
    fill(quads, layout->panel, look_faded(LOOK_BACKDROP, PANEL_OPACITY));
    draw_facts(quads, transport, layout->facts, scale);
    time_bar_draw(quads, transport->time, layout->bar, scale);
    for (TransportButton button = 0; button < TRANSPORT_COUNT; button++) {
        const Rect place = layout->buttons[button];
        const int32_t y = text_top(place, scale);
        fill(quads, place, button == transport->hovered ? LOOK_FAINT : LOOK_RAISED);
        text_draw(quads, place.x + PADDING * scale, y,
                  (TextStyle){.scale = scale, .colour = LOOK_TEXT},
                  button == TRANSPORT_PAUSE && transport->is_paused ? "Play" : labels[button]);
        text_draw(quads, place.x + place.width - PADDING * scale, y,
                  (TextStyle){.scale = scale, .colour = LOOK_ACCENT, .align = ALIGN_RIGHT},
                  transport->keys[button]);
    }
}
