#include "desktop.h"

#include "testing.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAUSE_MICROSECONDS = 15000, OTHER_WINDOW_SIDE = 8, KEYCODES = 256 };

struct Desktop {
    Scratch *own_home, *game_home;
    char display_name[32];
    Display *display;
    GPid server, manager, game;
    Window window, other_window;
    Canvas picture;
};

void desktop_be_patient(int64_t deadline, const char *awaited) {
    if (g_get_monotonic_time() > deadline) {
        fail_msg("waited in vain for %s", awaited);
    }
    g_usleep(PAUSE_MICROSECONDS);
}

static void die_with_parent(G_GNUC_UNUSED void *unused) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

/* The GL driver never frees all it has, so leaks are left to the tests that need no window. */
static GPid start(const Desktop *desktop, const Scratch *home, const char *line, int *output) {
    g_autofree char *window = g_strdup_printf("%lu", desktop->window);
    g_autofree char *shell_line = g_strdup(line);
    char *shell[] = {(char[]){"/bin/sh"}, (char[]){"-c"}, shell_line, NULL};
    g_auto(GStrv) environment = scratch_environment(home);
    environment = g_environ_setenv(environment, "DISPLAY", desktop->display_name, TRUE);
    environment = g_environ_setenv(environment, "WINDOW", window, TRUE);
    environment = g_environ_setenv(environment, "LSAN_OPTIONS", "detect_leaks=0", TRUE);
    environment = g_environ_setenv(environment, "ALSOFT_DRIVERS", "null", TRUE);
    environment =
        g_environ_setenv(environment, "MESA_SHADER_CACHE_DIR", desktop->own_home->folder, TRUE);
    GPid child = 0;
    assert_true(g_spawn_async_with_pipes(home->folder, shell, environment,
                                         G_SPAWN_DO_NOT_REAP_CHILD, die_with_parent, NULL, &child,
                                         NULL, output, NULL, NULL));
    return child;
}

static void stop(GPid *child, int signal_number) {
    if (*child > 0) {
        kill(*child, signal_number);
        waitpid(*child, NULL, 0);
    }
    *child = 0;
}

void desktop_run(Desktop *desktop, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    int ending = -1;
    waitpid(start(desktop, desktop->own_home, line, NULL), &ending, 0);
    if (ending != 0) {
        fail_msg("'%s' failed", line);
    }
}

/* Windows come and go while we look at them. */
static int ignore_error(G_GNUC_UNUSED Display *display, G_GNUC_UNUSED XErrorEvent *error) {
    return 0;
}

static Window focus_of(const Desktop *desktop) {
    Window focus = None;
    int revert = 0;
    XGetInputFocus(desktop->display, &focus, &revert);
    return focus;
}

static void start_server(Desktop *desktop) {
    int output = -1;
    desktop->server =
        start(desktop, desktop->own_home,
              "exec Xvfb -displayfd 1 -screen 0 1280x800x24 -noreset -nolisten tcp 2>log", &output);
    FILE *told = fdopen(output, "r");
    char number[16];
    assert_non_null(fgets(number, sizeof number, told));
    fclose(told);
    g_snprintf(desktop->display_name, sizeof desktop->display_name, ":%s", g_strchomp(number));
    desktop->display = XOpenDisplay(desktop->display_name);
    assert_non_null(desktop->display);
    XSetErrorHandler(ignore_error);
}

int desktop_setup(void **state) {
    Desktop *desktop = g_new(Desktop, 1);
    *desktop = (Desktop){.own_home = scratch_new(), .game_home = scratch_new()};
    if (*state) {
        g_autofree char *configuration =
            g_strconcat("<openbox_config xmlns='http://openbox.org/3.4/rc'>", *state,
                        "</openbox_config>", NULL);
        scratch_write(desktop->own_home, ".config/openbox/rc.xml", configuration);
    }
    *state = desktop;
    start_server(desktop);
    /* Openbox 3.6 crashes over fullscreen windows if GLib's slices come from malloc. */
    desktop->manager = start(
        desktop, desktop->own_home,
        "exec env -u G_SLICE openbox --sm-disable --startup 'touch managing' >>log 2>&1", NULL);
    const char *sign = scratch_path(desktop->own_home, "managing");
    AWAIT(g_file_test(sign, G_FILE_TEST_EXISTS));
    desktop->other_window =
        XCreateSimpleWindow(desktop->display, DefaultRootWindow(desktop->display), 0, 0,
                            OTHER_WINDOW_SIDE, OTHER_WINDOW_SIDE, 0, 0, 0);
    XSetNormalHints(desktop->display, desktop->other_window, &(XSizeHints){.flags = USPosition});
    XMapWindow(desktop->display, desktop->other_window);
    AWAIT(focus_of(desktop) == desktop->other_window);
    return 0;
}

int desktop_teardown(void **state) {
    Desktop *desktop = *state;
    stop(&desktop->game, SIGKILL);
    stop(&desktop->manager, SIGKILL);
    XCloseDisplay(desktop->display);
    stop(&desktop->server, SIGTERM);
    scratch_free(desktop->own_home);
    scratch_free(desktop->game_home);
    canvas_release(&desktop->picture);
    g_free(desktop);
    return 0;
}

Scratch *desktop_reset(Desktop *desktop) {
    stop(&desktop->game, SIGKILL);
    AWAIT(focus_of(desktop) == desktop->other_window);
    char down[KEYCODES / CHAR_BIT];
    XQueryKeymap(desktop->display, down);
    for (int code = 0; code < KEYCODES; code++) {
        if (down[code / CHAR_BIT] >> code % CHAR_BIT & 1) {
            desktop_run(desktop, "xdotool keyup %d", code);
        }
    }
    scratch_free(desktop->game_home);
    desktop->game_home = scratch_new();
    return desktop->game_home;
}

static bool finds_game(Desktop *desktop) {
    if (waitpid(desktop->game, NULL, WNOHANG) != 0) {
        desktop->game = 0;
        fail_msg("the game did not start");
    }
    Window *windows = nullptr;
    unsigned long count = 0;
    XGetWindowProperty(desktop->display, DefaultRootWindow(desktop->display),
                       XInternAtom(desktop->display, "_NET_CLIENT_LIST", False), 0, INT16_MAX,
                       False, AnyPropertyType, &(Atom){0}, &(int){0}, &count, &(unsigned long){0},
                       (unsigned char **)&windows);
    desktop->window = count > 0 ? windows[count - 1] : None;
    XFree(windows);
    char *name = NULL;
    XFetchName(desktop->display, desktop->window, &name);
    const bool found = g_strcmp0(name, "Gridfire") == 0;
    XFree(name);
    return found;
}

static bool has_drawn(Desktop *desktop) {
    const Canvas *picture = desktop_picture(desktop);
    for (int32_t y = 1; y < picture->height; y++) {
        if (canvas_row(picture, y)[picture->width / 2] != picture->pixels[picture->width / 2]) {
            return true;
        }
    }
    return false;
}

void desktop_launch_unfocused(Desktop *desktop, const char *variable, const char *arguments) {
    g_autofree char *line =
        g_strdup_printf("exec env %s \"$GRIDFIRE\" %s", variable ? variable : "", arguments);
    desktop->game = start(desktop, desktop->game_home, line, NULL);
    AWAIT(finds_game(desktop));
}

void desktop_launch(Desktop *desktop, const char *variable, const char *arguments) {
    desktop_launch_unfocused(desktop, variable, arguments);
    AWAIT(focus_of(desktop) == desktop->window);
    AWAIT(has_drawn(desktop));
}

void desktop_await_exit(Desktop *desktop, int signal_number) {
    int ending = -1;
    assert_true(desktop->game > 0);
    kill(desktop->game, signal_number);
    AWAIT(waitpid(desktop->game, &ending, WNOHANG) != 0);
    desktop->game = 0;
    assert_int_equal(ending, 0);
}

bool desktop_game_runs(Desktop *desktop) {
    int ending = 0;
    if (desktop->game > 0 && waitpid(desktop->game, &ending, WNOHANG) != 0) {
        desktop->game = 0;
        assert_int_equal(ending, 0);
    }
    return desktop->game > 0;
}

void desktop_focus_game(Desktop *desktop, bool on_game) {
    const Window window = on_game ? desktop->window : desktop->other_window;
    desktop_run(desktop, "xdotool windowactivate %lu", window);
    AWAIT(focus_of(desktop) == window);
}

/* Unless it names a window to confine to, even a refused grab ends the game's confinement. */
bool desktop_pointer_is_held(Desktop *desktop) {
    const Window root = DefaultRootWindow(desktop->display);
    const int answer = XGrabPointer(desktop->display, root, False, 0, GrabModeAsync, GrabModeAsync,
                                    root, None, CurrentTime);
    XUngrabPointer(desktop->display, CurrentTime);
    XSync(desktop->display, False);
    return answer == AlreadyGrabbed;
}

/* A window that is being resized may have no picture for a moment. */
static XImage *try_for_image(const Desktop *desktop) {
    XWindowAttributes window;
    assert_true(XGetWindowAttributes(desktop->display, desktop->window, &window));
    return XGetImage(desktop->display, desktop->window, 0, 0, (unsigned)window.width,
                     (unsigned)window.height, AllPlanes, ZPixmap);
}

const Canvas *desktop_picture(Desktop *desktop) {
    XImage *image = NULL;
    AWAIT((image = try_for_image(desktop)) != NULL);
    canvas_resize(&desktop->picture, image->width, image->height);
    for (int32_t y = 0; y < image->height; y++) {
        memcpy(canvas_row(&desktop->picture, y), image->data + y * image->bytes_per_line,
               (size_t)image->width * sizeof(Pixel));
    }
    XDestroyImage(image);
    return &desktop->picture;
}

/* GL and our own code may round a blend differently. */
enum { BLEND_TOLERANCE = 3 };

static bool pixels_alike(Pixel a, Pixel b) {
    for (int32_t shift = 0; shift < 24; shift += 8) {
        if (abs((uint8_t)(a >> shift) - (uint8_t)(b >> shift)) > BLEND_TOLERANCE) {
            return false;
        }
    }
    return true;
}

bool desktop_shows(Desktop *desktop, const Canvas *expected) {
    const Canvas *picture = desktop_picture(desktop);
    bool alike = picture->width == expected->width && picture->height == expected->height;
    for (int32_t y = 0; y < expected->height && alike; y++) {
        for (int32_t x = 0; x < expected->width && alike; x++) {
            alike = pixels_alike(canvas_row(picture, y)[x], canvas_row(expected, y)[x]);
        }
    }
    return alike;
}
