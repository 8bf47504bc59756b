/* Showing a canvas in the current GL window. */
#ifndef PLATFORM_PRESENT_H
#define PLATFORM_PRESENT_H

#include "render/canvas.h"

typedef struct Presenter Presenter;

/* Needs the window's GL context. Freeing does not, as closing the window destroys that first. */
Presenter *presenter_new(void);
void presenter_free(Presenter *presenter);

/* Whether GL is being run on the processor. */
bool presenter_is_software(const Presenter *presenter);

/* Stretches a canvas of any size over `place`, which covers the window. It leaves GL set up for
 * quads in window pixels, with y down, that blend by their alpha. */
void presenter_show(Presenter *presenter, const Canvas *canvas, Rect place, int32_t window_width,
                    int32_t window_height);

#endif
