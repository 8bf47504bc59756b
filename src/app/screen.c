#include "app/screen.h"

#include "app/app_state.h"

ScreenStack screens_new(void) {
    return (ScreenStack){.open = g_array_new(FALSE, FALSE, sizeof(OpenScreen)),
                         .retired = g_ptr_array_new_with_free_func(g_free)};
}

OpenScreen screens_top(const ScreenStack *stack) {
    static const Screen blank = {.name = "none"};
    return stack->open->len > 0 ? g_array_index(stack->open, OpenScreen, stack->open->len - 1)
                                : (OpenScreen){.screen = &blank};
}

void screens_tidy(ScreenStack *stack) {
    g_ptr_array_set_size(stack->retired, 0);
}

/* A key that is still down was meant for the screen before, so it stops repeating. */
static void note_new_top(App *app) {
    app->controls.repeating = CONTROL_NONE;
    app->changed = true;
}

void screen_push(App *app, const Screen *screen, const void *argument) {
    const OpenScreen top = {screen, g_malloc0(screen->state_size)};
    g_array_append_val(app->screens.open, top);
    note_new_top(app);
    if (screen->enter) {
        screen->enter(app, top.self, argument);
    }
}

static void leave_top(App *app) {
    const OpenScreen top = screens_top(&app->screens);
    g_array_set_size(app->screens.open, app->screens.open->len - 1);
    g_ptr_array_add(app->screens.retired, top.self);
    note_new_top(app);
    if (top.screen->leave) {
        top.screen->leave(app, top.self);
    }
}

static void leave_all(App *app) {
    while (app->screens.open->len > 0) {
        leave_top(app);
    }
}

void screen_pop(App *app) {
    leave_top(app);
    const OpenScreen top = screens_top(&app->screens);
    app->quitting = app->quitting || app->screens.open->len == 0;
    if (top.screen->uncover) {
        top.screen->uncover(app, top.self);
    }
}

void screen_replace_all(App *app, const Screen *screen, const void *argument) {
    leave_all(app);
    screen_push(app, screen, argument);
}

void screens_free(App *app) {
    leave_all(app);
    g_array_unref(app->screens.open);
    g_ptr_array_unref(app->screens.retired);
}
