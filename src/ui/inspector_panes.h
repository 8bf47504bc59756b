/* What the inspector's own files share. Sizes are in units of the layout unless they say pixels. */
#ifndef UI_INSPECTOR_PANES_H
#define UI_INSPECTOR_PANES_H

#include "ui/explanation.h"
#include "ui/inspector.h"
#include "ui/look.h"

/* The colours of the INK_ accents. */
#define COLOUR_X LOOK_COOL
#define COLOUR_Y 0xFFFF8AD0U
#define COLOUR_RAY LOOK_ACCENT
#define COLOUR_SPRITE 0xFFBCA0FFU

enum { PANE_GAP = 6, PANE_TITLE = 16, BUTTON_HEIGHT = 20, PANE_TAGS = 12 };

/* A part of the canvas, with its own origin and clipping. */
typedef struct {
    Canvas canvas;
    const Inspector *inspector;
    const Inspection *inspection;
    const Camera *camera;
    int32_t unit;
    Quads *letters;
    int32_t tag_count;
    Rect tags[PANE_TAGS]; /* taken already, so that the next keeps clear */
} Pane;

extern const uint32_t floor_sample_colours[FLOOR_SAMPLES];

/* The part of `place` that lies within the pane, as a pane. */
Pane pane_within(const Pane *pane, Rect place);

void pane_fill(Pane *pane, uint32_t colour);

/* Ordinary text, with the INK_ accents. */
TextStyle pane_style(const Pane *pane, uint32_t colour);

G_GNUC_PRINTF(5, 6)
TextSize pane_print(Pane *pane, int32_t x, int32_t y, TextStyle style, const char *format, ...);

/* A label beside a pixel: on the side that `toward` points to if there is room, else on another. */
G_GNUC_PRINTF(5, 6)
void pane_tag(Pane *pane, Vec2 pixel, Vec2 toward, uint32_t colour, const char *format, ...);

/* A line with a head at `to`. */
void pane_arrow(Pane *pane, Vec2 from, Vec2 to, double width, uint32_t colour);

/* Green if a sprite passes the depth test in a column, and red if not. */
uint32_t pane_test_colour(const Pane *pane, const Projection *sprite, int32_t column);

void pane_paint_map(Pane *pane);
void pane_paint_bodies(Pane *pane); /* over the map, in the collision view */
void pane_paint_view(Pane *pane, const Canvas *picture);
void pane_paint_depths(Pane *pane);
void pane_paint_words(Pane *pane);
void pane_paint_move(Pane *pane); /* the collision view's figure */

/* Places the tabs, and the other buttons at the bottom. Returns the rectangle left between them. */
Rect inspector_place_buttons(Inspector *inspector);
void pane_paint_buttons(Pane *whole);

#endif
