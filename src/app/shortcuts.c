#include "app/shortcuts.h"

#include "app/app_state.h"
#include "ui/look.h"

static void cycle_rays(App *app) {
    settings_step(&app->settings, SETTING_RAYS, 1);
    const int32_t rays = (int32_t)app->settings.values[SETTING_RAYS];
    notice_show(&app->notice, LOOK_ACCENT, "%d rays%s",
                view_layout(rays, app->width, app->height).columns,
                rays == RAYS_NATIVE ? " (native)" : "");
}

static void toggle_fullscreen(App *app) {
    settings_step(&app->settings, SETTING_FULLSCREEN, 1);
}

static void take_screenshot(App *app) {
    const OpenScreen top = screens_top(&app->screens);
    if (!top.screen->draw) {
        return;
    }
    Canvas spare = {0};
    const Canvas *picture = frame_flatten(top.screen->draw(app, top.self), &spare);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = screenshot_write(app->folders.screenshots, picture, &error);
    canvas_release(&spare);
    if (path) {
        notice_show(&app->notice, LOOK_GOOD, "Saved %s", path);
    } else {
        app_report(app, app->folders.screenshots, error);
    }
}

static void (*const shortcuts[ACTION_COUNT])(App *app) = {
    [ACTION_QUICK_SAVE] = saves_quick_save,
    [ACTION_QUICK_LOAD] = saves_quick_load,
    [ACTION_RAYS] = cycle_rays,
    [ACTION_FULLSCREEN] = toggle_fullscreen,
    [ACTION_SCREENSHOT] = take_screenshot,
};

/* Whatever is bound to them, the controls that work menus stay with the menus. */
static bool screen_needs(const App *app, const InputEvent *event) {
    const OpenScreen top = screens_top(&app->screens);
    if (top.screen->captures_controls && top.screen->captures_controls(app, top.self)) {
        return true;
    }
    const bool points = control_is_mouse(event->control) &&
                        event->control != CONTROL_MOUSE_MIDDLE && event->control < CONTROL_MOUSE_4;
    return !app_wishes(app).capture_mouse && (points || input_nav(event) != NAV_NONE);
}

bool shortcuts_take(App *app, const InputEvent *event) {
    if (event->kind == INPUT_PAD_ADDED || event->kind == INPUT_PAD_REMOVED) {
        notice_show(&app->notice, LOOK_COOL, "Gamepad %s",
                    event->kind == INPUT_PAD_ADDED ? "connected" : "unplugged");
    }
    if (event->kind == INPUT_FULLSCREEN) {
        app->settings.values[SETTING_FULLSCREEN] = event->value;
        return true;
    }
    const Action action = app_pressed(app, event);
    if (action == ACTION_COUNT || !shortcuts[action] || screen_needs(app, event)) {
        return false;
    }
    shortcuts[action](app);
    return true;
}
