/* A LOOK that is an image file, with what is to be done to it:
 *
 *   FILE [key|backdrop #RRGGBB] [crop X Y WIDTH HEIGHT] [flip [d][h][v]]
 *
 * Flips are Tiled's: diagonal, then horizontal, then vertical. */
#ifndef FORMATS_FILE_LOOK_H
#define FORMATS_FILE_LOOK_H

#include "formats/image.h"

/* Longer than any path, and short enough for parsing to stay quick. */
enum { LONGEST_LOOK = 4096 };

enum { CROP_X, CROP_Y, CROP_WIDTH, CROP_HEIGHT, CROP_NUMBERS };

typedef struct {
    char *file, *flips;
    ColourKey key;
    bool cropped;
    int32_t crop[CROP_NUMBERS];
} FileLook;

/* Fills a look that is {0}. Release it even after a failure. */
bool file_look_parse(const char *text, FileLook *look);
void file_look_release(FileLook *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FileLook, file_look_release)

/* A new reference to the picture, flipped as the look says. */
GdkPixbuf *file_look_flip(const FileLook *look, GdkPixbuf *pixbuf);

#endif
