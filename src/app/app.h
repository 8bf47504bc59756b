/* The whole game short of its window: give it input events and the time, and it gives frames, sound
 * cues and its wishes for the window. It reads no clock and no device. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/frame.h"
#include "app/input.h"
#include "app/launch.h"
#include "app/sound_cues.h"
#include "formats/user_files.h"

typedef struct App App;

typedef struct {
    bool quit;
    bool capture_mouse;
    bool fullscreen, vsync;
    int32_t frame_cap; /* frames a second, or a FRAME_CAP_ of app/settings.h */
} WindowWishes;

/* NULL if the launch names a file that cannot be used. Problems go to stderr. The strings in both
 * arguments must outlast the App. */
App *app_new(const Launch *launch, UserFolders folders);

/* The one way out: stores what is still to be stored. */
void app_free(App *app);

void app_resize(App *app, int32_t width, int32_t height);

/* Runs the game up to the event's time, and then applies it. A time in the past means now. */
void app_input(App *app, const InputEvent *event);

/* Runs the game up to `now`, and returns whether to show a frame. False means that nothing is
 * moving, so the caller may wait for input. Of a stall, only the first APP_LONGEST_STALL
 * microseconds count; so call this at least that often. */
enum { APP_LONGEST_STALL = 250000 };
bool app_advance(App *app, int64_t now);

/* The frame lasts until the next call of any function here. */
const Frame *app_draw(App *app);

WindowWishes app_wishes(const App *app);

/* What is to be heard. The caller empties the list. */
SoundCues *app_sound(App *app);

#endif
