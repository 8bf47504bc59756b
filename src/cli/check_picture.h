/* The picture of `check -o`: the map from above, with its problems ringed and listed. */
#ifndef CLI_CHECK_PICTURE_H
#define CLI_CHECK_PICTURE_H

#include "check/reach.h"
#include "formats/map_file.h"
#include "render/canvas.h"

/* Sizes the canvas. The file must have a draft; floor that `reach` lacks is tinted. */
void check_picture_draw(Canvas *canvas, const MapFile *file, const Reach *reach);

#endif
