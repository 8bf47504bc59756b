/* A short message over whatever screen is showing. */
#ifndef APP_NOTICE_H
#define APP_NOTICE_H

#include "app/frame.h"

enum { NOTICE_BYTES = 400 };

/* Start it as {0}. */
typedef struct {
    char text[NOTICE_BYTES];
    uint32_t colour;
    int64_t time_left; /* microseconds */
    bool is_new;
} Notice;

/* Replaces the last one, and stays for as long as it takes to read. */
G_GNUC_PRINTF(3, 4) void notice_show(Notice *notice, uint32_t colour, const char *format, ...);

/* Returns whether it has just come or gone. */
bool notice_age(Notice *notice, int64_t microseconds);

/* `fault` is a lasting error to show as well, or NULL. */
void notice_draw(Frame *frame, const Notice *notice, const char *fault);

#endif
