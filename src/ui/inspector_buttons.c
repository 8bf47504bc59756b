/* The inspector's tabs and buttons. Each button names its key, so they are the help as well. */
#include "ui/inspector_panes.h"

enum { PADDING = 5, SPACING = 2, GROUP_GAP = 10, PROGRESS_HEIGHT = 2, TIME_BAR_LEAST_WIDTH = 120 };

/* A key is shown as a dark cap within its button. */
enum { CAP_INSET = 3, CAP_LEAST_WIDTH = 12 };

/* The widest captions of their kinds, which set the room for all of them. */
#define SPEED_CAPTION "1000 a second"
#define TIME_CAPTION "100:00, tick 360000"

static const struct {
    const char *label;
    const char *caption; /* starts a group; the widest, if it varies */
} buttons[DO_COUNT] = {
    [DO_SHOW_PASS + PASS_RAYS] = {"Rays", "A frame's five stages"},
    [DO_SHOW_PASS + PASS_WALLS] = {"Walls"},
    [DO_SHOW_PASS + PASS_FLOORS] = {"Floors"},
    [DO_SHOW_PASS + PASS_SPRITES] = {"Sprites"},
    [DO_SHOW_PASS + PASS_OVERLAY] = {"Overlay"},
    [DO_COLLISION] = {"Collision", ""},
    [DO_LEAVE] = {"Resume play", ""},
    [DO_EARLIER] = {"◀", "Rewind"},
    [DO_LATER] = {"▶"},
    [DO_STEP_BACK] = {"◀", "Crossing"},
    [DO_STEP_ON] = {"▶"},
    [DO_ITEM_BACK] = {"◀", "Sprite"},
    [DO_ITEM_ON] = {"▶"},
    [DO_PASS_BACK] = {"◀", "Stage"},
    [DO_PASS_ON] = {"▶"},
    [DO_RUN] = {"Run", ""},
    [DO_SLOWER] = {"Slower", SPEED_CAPTION},
    [DO_FASTER] = {"Faster"},
    [DO_ZOOM_OUT] = {"Out", "Map"},
    [DO_ZOOM_IN] = {"In"},
    [DO_FIT] = {"Fit"},
    [DO_FORWARD] = {"↑", "Camera"},
    [DO_BACKWARD] = {"↓"},
    [DO_LEFT] = {"←"},
    [DO_RIGHT] = {"→"},
    [DO_TURN_LEFT] = {"Turn ←"},
    [DO_TURN_RIGHT] = {"Turn →"},
    [DO_RESET] = {"Reset"},
    [DO_MISTAKE] = {.caption = "Mistakes"},
};

static const char *label_of(Deed deed) {
    return deed >= DO_MISTAKE ? mistake_info[deed - DO_MISTAKE].label : buttons[deed].label;
}

static int32_t width_of(const Inspector *inspector, const char *text) {
    return text_measure((TextStyle){.scale = inspector->layout.unit}, text).width;
}

static int32_t cap_width(const Inspector *inspector, const char *key) {
    const int32_t unit = inspector->layout.unit;
    return MAX(width_of(inspector, key) + 2 * CAP_INSET * unit, CAP_LEAST_WIDTH * unit);
}

static int32_t button_width(const Inspector *inspector, Deed deed) {
    const int32_t unit = inspector->layout.unit;
    const char *key = inspector->keys[deed];
    return 2 * PADDING * unit + width_of(inspector, label_of(deed)) +
           (key ? cap_width(inspector, key) + SPACING * unit : 0);
}

static int32_t caption_width(const Inspector *inspector, Deed deed) {
    const char *caption = buttons[deed].caption;
    return caption && *caption ? width_of(inspector, caption) + PADDING * inspector->layout.unit
                               : 0;
}

static int32_t group_width(const Inspector *inspector, Deed deed, Deed end) {
    int32_t width = caption_width(inspector, deed);
    do {
        width += button_width(inspector, deed++) + SPACING * inspector->layout.unit;
    } while (deed < end && !buttons[deed].caption);
    return width;
}

/* Places groups of buttons like words on lines, and returns the height that they take. */
static int32_t flow(Inspector *inspector, Deed first, Deed end, int32_t top) {
    InspectorLayout *layout = &inspector->layout;
    const int32_t unit = layout->unit;
    const int32_t margin = PANE_GAP * unit;
    const int32_t line = (BUTTON_HEIGHT + 2 * SPACING) * unit;
    int32_t x = margin;
    int32_t y = top;
    for (Deed deed = first; deed < end; deed++) {
        if (buttons[deed].caption && deed != first) {
            x += GROUP_GAP * unit;
            if (x + group_width(inspector, deed, end) > layout->width - margin) {
                x = margin;
                y += line;
            }
        }
        x += caption_width(inspector, deed);
        layout->buttons[deed] = (Rect){x, y, button_width(inspector, deed), BUTTON_HEIGHT * unit};
        x += layout->buttons[deed].width + SPACING * unit;
    }
    return y + BUTTON_HEIGHT * unit - top;
}

/* The rewind buttons, the bar and its caption, between two sides. False if the bar is too short. */
static bool place_time_bar(Inspector *inspector, int32_t left, int32_t right, int32_t top) {
    InspectorLayout *layout = &inspector->layout;
    const int32_t gap = GROUP_GAP * layout->unit;
    flow(inspector, DO_EARLIER, DO_STEP_BACK, top);
    layout->buttons[DO_EARLIER].x += left;
    layout->buttons[DO_LATER].x += left;
    const Rect last = layout->buttons[DO_LATER];
    const int32_t from = last.x + last.width + gap;
    const int32_t to = right - width_of(inspector, TIME_CAPTION) - 2 * gap;
    layout->time_bar = (Rect){from, top, to - from, last.height};
    return to - from >= TIME_BAR_LEAST_WIDTH * layout->unit;
}

/* Beside the tabs if it fits, else on a line of its own. Returns the height that this takes. */
static int32_t find_room_for_time_bar(Inspector *inspector, int32_t bottom) {
    const InspectorLayout *layout = &inspector->layout;
    const Rect tab = layout->buttons[DO_COLLISION];
    if (place_time_bar(inspector, tab.x + tab.width + PANE_GAP * layout->unit,
                       layout->buttons[DO_LEAVE].x, tab.y)) {
        return 0;
    }
    place_time_bar(inspector, 0, layout->width, bottom - tab.height);
    return tab.height + 2 * SPACING * layout->unit;
}

Rect inspector_place_buttons(Inspector *inspector) {
    InspectorLayout *layout = &inspector->layout;
    const int32_t margin = PANE_GAP * layout->unit;
    const bool live = inspector->keys[DO_LEAVE] != NULL;
    const int32_t top = margin + flow(inspector, 0, live ? DO_EARLIER : DO_COLLISION, margin);
    int32_t bottom = layout->height - margin;
    if (live) {
        layout->buttons[DO_LEAVE].x = layout->width - margin - layout->buttons[DO_LEAVE].width;
        bottom -= find_room_for_time_bar(inspector, bottom);
        bottom -= flow(inspector, DO_STEP_BACK, DO_COUNT, 0);
        flow(inspector, DO_STEP_BACK, DO_COUNT, bottom);
        bottom -= margin;
    }
    return (Rect){margin, top, layout->width - 2 * margin, bottom - top};
}

static bool is_on(const Inspector *inspector, Deed deed) {
    if (deed < DO_COLLISION) {
        return !inspector->shows_collision &&
               inspector->inspection.now.pass == (Pass)(deed - DO_SHOW_PASS);
    }
    if (deed >= DO_MISTAKE) {
        return inspector->inspection.mistakes.made[deed - DO_MISTAKE];
    }
    return (deed == DO_COLLISION && inspector->shows_collision) ||
           (deed == DO_RUN && inspector->running) || inspector->held[deed];
}

/* Captions name what a step is just now. */
static const char *caption_of(const Inspector *inspector, Deed deed) {
    const Pass pass = inspector->inspection.now.pass;
    if (inspector->shows_collision && (deed == DO_STEP_BACK || deed == DO_FORWARD)) {
        return deed == DO_FORWARD ? "Walk" : "Tick";
    }
    if (deed == DO_STEP_BACK && pass != PASS_RAYS) {
        return "Column";
    }
    return deed == DO_ITEM_BACK && pass != PASS_SPRITES ? "Ray" : buttons[deed].caption;
}

/* A pass's tab fills as the pass goes on. */
static void paint_progress(Pane *whole, Pass pass, Rect tab) {
    const Inspection *inspection = whole->inspection;
    const Moment now = inspection->now;
    const double done = pass == now.pass
                            ? (now.item + (now.step + 1.0) / inspection->steps) / inspection->items
                            : pass < now.pass;
    const int32_t height = PROGRESS_HEIGHT * whole->unit;
    draw_rect(&whole->canvas,
              (Rect){tab.x, tab.y + tab.height - height, (int32_t)(tab.width * done), height},
              pass == now.pass ? LOOK_TEXT : COLOUR_RAY);
}

static void paint_caption(Pane *whole, Deed deed, int32_t x, int32_t y) {
    TextStyle style = pane_style(whole, LOOK_DIM);
    style.align = ALIGN_RIGHT;
    if (deed == DO_SLOWER) {
        pane_print(whole, x, y, style, "%d a second", whole->inspector->speed);
    } else {
        pane_print(whole, x, y, style, "%s", caption_of(whole->inspector, deed));
    }
}

static void paint_button(Pane *whole, Deed deed) {
    const Inspector *inspector = whole->inspector;
    const Rect place = inspector->layout.buttons[deed];
    const int32_t padding = PADDING * whole->unit;
    const int32_t y = place.y + (BUTTON_HEIGHT - FONT_CAP_HEIGHT) / 2 * whole->unit;
    const bool on = is_on(inspector, deed);
    const uint32_t lit = deed >= DO_MISTAKE ? LOOK_BAD : LOOK_ACCENT;
    draw_rect(&whole->canvas, place,
              on ? lit : (deed == inspector->hovered ? LOOK_FAINT : LOOK_RAISED));
    pane_print(whole, place.x + padding, y, pane_style(whole, on ? LOOK_SHADOW : LOOK_TEXT), "%s",
               label_of(deed));
    if (inspector->keys[deed]) {
        const int32_t inset = CAP_INSET * whole->unit;
        const int32_t width = cap_width(inspector, inspector->keys[deed]);
        const Rect cap = {place.x + place.width - inset - width, place.y + inset, width,
                          place.height - 2 * inset};
        TextStyle style = pane_style(whole, LOOK_ACCENT);
        style.align = ALIGN_CENTRE;
        draw_rect(&whole->canvas, cap, LOOK_BACKDROP);
        pane_print(whole, cap.x + width / 2, y, style, "%s", inspector->keys[deed]);
    }
    if (buttons[deed].caption) {
        paint_caption(whole, deed, place.x - padding, y);
    }
    if (deed < DO_COLLISION && !inspector->shows_collision) {
        paint_progress(whole, (Pass)(deed - DO_SHOW_PASS), place);
    }
}

static void paint_time_bar(Pane *whole) {
    const Inspector *inspector = whole->inspector;
    const TimeBar time = inspector->time;
    const Rect place = inspector->layout.time_bar;
    whole->letters->count = 0;
    time_bar_draw(whole->letters, time, place, whole->unit);
    canvas_fill_quads(&whole->canvas, whole->letters->items, whole->letters->count);

    const int32_t x = place.x + place.width + GROUP_GAP * whole->unit;
    const int32_t y = place.y + (BUTTON_HEIGHT - FONT_CAP_HEIGHT) / 2 * whole->unit;
    char clock[CLOCK_BYTES];
    if (!inspector->ends_in_the_present) {
        pane_print(whole, x, y, pane_style(whole, LOOK_TEXT), "%s, tick %d",
                   clock_of(time.tick / TICKS_PER_SECOND, clock), time.tick);
    } else if (time.tick < time.ticks) {
        pane_print(whole, x, y, pane_style(whole, LOOK_ACCENT), "%.2f seconds ago",
                   (double)(time.ticks - time.tick) / TICKS_PER_SECOND);
    } else {
        pane_print(whole, x, y, pane_style(whole, LOOK_TEXT), "Now");
    }
}

void pane_paint_buttons(Pane *whole) {
    if (whole->inspector->layout.time_bar.width > 0) {
        paint_time_bar(whole);
    }
    for (Deed deed = 0; deed < DO_COUNT; deed++) {
        if (whole->inspector->layout.buttons[deed].width > 0) {
            paint_button(whole, deed);
        }
    }
}
