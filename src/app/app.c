#include "app/app_state.h"

#include "app/flow.h"
#include "app/recording.h"
#include "app/settings_file.h"
#include "app/shortcuts.h"
#include "formats/temporary_file.h"
#include "ui/look.h"
#include "world/limits.h"

#include <stdio.h>

/* How often to look for a changed map and for settings to store, in microseconds. */
enum { CHORE_INTERVAL = 300000 };

char *app_prompt(const App *app, const char *text, char *out, size_t size) {
    bindings_expand(&app->settings.bindings, &app->controls, text, out, size);
    return out;
}

void app_report(App *app, const char *path, const GError *error) {
    print_diagnostic(path, "error", "%s", error->message);
    notice_show(&app->notice, LOOK_BAD, "%s: %s", path, error->message);
}

/* ---- Settings ---- */

static void read_settings(App *app) {
    g_autoptr(Problems) problems = problems_new(app->settings_path);
    app->settings = settings_read(app->settings_path, problems);
    if (problems->kept->len > 0) {
        g_autofree char *text = problems_text(problems, SEVERITY_WARNING);
        const Problem *first = &g_array_index(problems->kept, Problem, 0);
        fputs(text, stderr);
        notice_show(&app->notice, LOOK_BAD, "settings.ini, line %d: %s",
                    MAX(first->position.line, 1), first->message);
    }
}

static void override_settings(double values[SETTING_COUNT], const Launch *launch) {
    if (launch->has_rays) {
        values[SETTING_RAYS] = launch->rays;
    }
    if (launch->fov > 0) {
        values[SETTING_FOV] = launch->fov;
    }
    if (launch->fullscreen || launch->width > 0) {
        values[SETTING_FULLSCREEN] = launch->fullscreen;
    }
    if (launch->mute) {
        values[SETTING_EFFECTS_VOLUME] = 0;
        values[SETTING_MUSIC_VOLUME] = 0;
    }
}

static void store_settings(App *app) {
    g_autoptr(GError) error = NULL;
    app->attempted_settings = app->settings;
    if (settings_write(app->settings_path, &app->stored_settings, &app->settings, &error)) {
        app->stored_settings = app->settings;
    } else {
        app_report(app, app->settings_path, error);
    }
}

/* ---- Starting and stopping ---- */

static void remove_stale_temporary_files(const App *app) {
    g_autofree char *saves_directory = saves_get_directory(app);
    temporary_files_remove_stale(saves_directory, "*" SAVE_EXTENSION);
    temporary_files_remove_stale(app->folders.screenshots, "gridfire-*.png");
    /* Either INI file may be a symbolic link, and is then written in its target's directory. */
    const char *const ini_paths[] = {app->settings_path, app->records.path};
    for (size_t i = 0; i < G_N_ELEMENTS(ini_paths); i++) {
        g_autofree char *target = path_resolve(ini_paths[i]);
        g_autofree char *directory = g_path_get_dirname(target);
        g_autofree char *name = g_path_get_basename(target);
        temporary_files_remove_stale(directory, name);
    }
}

App *app_new(const Launch *launch, UserFolders folders) {
    App *app = g_new0(App, 1);
    app->launch = *launch;
    app->folders = folders;
    app->width = launch->width > 0 ? launch->width : CLASSIC_WIDTH;
    app->height = launch->height > 0 ? launch->height : CLASSIC_HEIGHT;
    app->screens = screens_new();
    app->renderer = renderer_new(THREADS_AUTOMATIC);

    app->settings_path = g_build_filename(folders.config, "settings.ini", NULL);
    read_settings(app);
    override_settings(app->settings.values, launch);
    app->stored_settings = app->settings;
    app->attempted_settings = app->settings;

    g_autoptr(GError) error = NULL;
    if (!records_open(&app->records, folders.data, &error)) {
        app_report(app, app->records.path, error);
    }
    remove_stale_temporary_files(app);
    if (!recording_open(app) || !flow_launch(app)) {
        app_free(app);
        return NULL;
    }
    return app;
}

void app_free(App *app) {
    screens_free(app);
    if (!settings_equal(&app->settings, &app->stored_settings)) {
        store_settings(app);
    } else if (app->clock_started && file_stamp(app->settings_path) == 0) {
        /* The first run leaves a file for people to edit. */
        settings_write(app->settings_path, &app->settings, &app->settings, NULL);
    }
    if (app->clock_started) {
        saves_autosave(app);
    }
    level_end(app);
    recording_close(app);
    attract_reset(&app->attract);
    g_clear_pointer(&app->playback, playback_free);
    g_clear_pointer(&app->slots, g_array_unref);
    save_browser_clear(&app->browser);
    g_free(app->pending_load_path);
    map_watch_stop(&app->watch);
    records_close(&app->records);
    renderer_free(app->renderer);
    frame_release(&app->frame);
    g_free(app->settings_path);
    g_free(app);
}

/* ---- Time ---- */

static void pass_time(App *app, int64_t now) {
    if (!app->clock_started || now <= app->now) {
        return;
    }
    const int64_t elapsed = MIN(now - app->now, app->stall_left);
    app->now = now;
    app->stall_left -= elapsed;
    const OpenScreen top = screens_top(&app->screens);
    if (top.screen->update && top.screen->update(app, top.self, elapsed)) {
        app->changed = true;
    }
    if (notice_age(&app->notice, elapsed)) {
        app->changed = true;
    }
}

static void do_chores(App *app) {
    app->next_chores = app->now + CHORE_INTERVAL;
    if (!settings_equal(&app->settings, &app->attempted_settings)) {
        store_settings(app);
    }
    if (screens_top(&app->screens).screen->allows_reload) {
        flow_reload_if_changed(app);
    }
}

/* ---- Input ---- */

static void dispatch(App *app, const InputEvent *event) {
    if (!controls_note(&app->controls, event, settings_share(&app->settings, SETTING_DEAD_ZONE))) {
        return;
    }
    app->changed = true;
    const OpenScreen top = screens_top(&app->screens);
    if (!shortcuts_take(app, event) && top.screen->event) {
        top.screen->event(app, top.self, event);
    }
}

void app_input(App *app, const InputEvent *event) {
    pass_time(app, event->time);
    InputEvent next = *event;
    next.time = app->now;
    do {
        dispatch(app, &next);
    } while (controls_next_change(&app->controls, app->now, &next));
}

bool app_advance(App *app, int64_t now) {
    if (!app->clock_started) {
        app->clock_started = true;
        app->now = now;
    }
    pass_time(app, now);
    app->stall_left = APP_LONGEST_STALL;
    InputEvent repeat;
    if (controls_next_repeat(&app->controls, app->now, &repeat)) {
        dispatch(app, &repeat);
    }
    if (app->now >= app->next_chores) {
        do_chores(app);
    }
    screens_tidy(&app->screens);
    return !app->quitting && (app->changed || app->controls.repeating != CONTROL_NONE);
}

/* ---- Output ---- */

void app_resize(App *app, int32_t width, int32_t height) {
    app->width = CLAMP(width, 1, LIMIT_FRAME_WIDTH);
    app->height = CLAMP(height, 1, LIMIT_FRAME_HEIGHT);
    app->changed = true;
}

const Frame *app_draw(App *app) {
    const OpenScreen top = screens_top(&app->screens);
    Frame *frame = top.screen->draw ? top.screen->draw(app, top.self) : &app->frame;
    const char *fault = map_watch_holds(&app->watch, app->level.id) ? app->watch.fault : NULL;
    notice_draw(frame, &app->notice, fault);
    app->changed = false;
    return frame;
}

static int32_t frame_cap(const App *app) {
    const int32_t chosen = (int32_t)app->settings.values[SETTING_FRAME_CAP];
    const bool is_low = chosen > 0 && chosen < ATTRACT_FRAME_CAP;
    return app->attract.playback && !is_low ? ATTRACT_FRAME_CAP : chosen;
}

WindowWishes app_wishes(const App *app) {
    const OpenScreen top = screens_top(&app->screens);
    return (WindowWishes){.quit = app->quitting,
                          .capture_mouse = top.screen->captures_mouse &&
                                           top.screen->captures_mouse(app, top.self),
                          .fullscreen = settings_on(&app->settings, SETTING_FULLSCREEN),
                          .vsync = settings_on(&app->settings, SETTING_VSYNC),
                          .frame_cap = frame_cap(app)};
}

SoundCues *app_sound(App *app) {
    const Game *game = app->playback ? app->playback->timeline->game : app->level.game;
    SoundSetting *setting = &app->sound.setting;
    setting->track = game ? sound_cues_track(game->map->theme) : TRACK_TITLE;
    setting->effects_volume = settings_share(&app->settings, SETTING_EFFECTS_VOLUME);
    setting->music_volume = settings_share(&app->settings, SETTING_MUSIC_VOLUME);
    setting->paused = game && !screens_top(&app->screens).screen->runs_world;
    return &app->sound;
}
