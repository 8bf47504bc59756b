/* What the app's screens share. Outside src/app, only tests look in here. */
#ifndef APP_APP_STATE_H
#define APP_APP_STATE_H

#include "app/app.h"
#include "app/attract.h"
#include "app/level.h"
#include "app/map_watch.h"
#include "app/notice.h"
#include "app/records.h"
#include "app/save_browser.h"
#include "app/saves.h"
#include "app/screen.h"
#include "app/settings.h"
#include "formats/recorder.h"

struct App {
    Launch launch;
    UserFolders folders;
    int32_t width, height; /* of the window */

    Settings settings;
    Controls controls;
    Records records;
    ScreenStack screens;
    Level level;
    MapWatch watch;
    Notice notice;
    SoundCues sound;

    GArray *slots;                                       /* of Slot, as of the last saves_list */
    Texel thumbnail[THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT]; /* for the page that saves */
    SaveBrowser browser;
    char *pending_load_path; /* see LEAVING_TO_LOAD */
    Recorder *recorder;      /* with --record */
    Playback *playback;      /* the viewer's */
    Attract attract;

    Renderer *renderer;
    Frame frame;
    bool changed; /* since the last frame */
    bool quitting;

    /* For app.c alone. */
    bool clock_started;
    int64_t now, stall_left, next_chores;
    char *settings_path;
    Settings stored_settings;    /* with the command line's overrides, which thus never differ */
    Settings attempted_settings; /* at the last write, even if that failed */
};

/* bindings_expand with the user's bindings. Returns `out`. */
char *app_prompt(const App *app, const char *text, char *out, size_t size);

/* Tells the player, on screen and on stderr, that something went wrong with a file. */
void app_report(App *app, const char *path, const GError *error);

/* The action that an event presses, or ACTION_COUNT. */
static inline Action app_pressed(const App *app, const InputEvent *event) {
    return bindings_pressed(&app->settings.bindings, event);
}

#endif
