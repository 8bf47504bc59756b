#include "platform/platform.h"

#include "app/settings.h"
#include "platform/audio.h"
#include "platform/gamepad.h"
#include "platform/present.h"
#include "platform/x11_input.h"
#include "platform/x11_window.h"
#include "world/problem.h"

#include <GL/freeglut.h>
#include <GL/glx.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

/* Frames a second for FRAME_CAP_AUTO. The second is for drivers that only claim to wait. */
enum { CAP_WITHOUT_VSYNC = 60, CAP_WITH_VSYNC = 250 };

/* With nothing to draw the loop waits for input, but pads and changed files must be looked for. */
enum { REST_MS = 200, REST_WITH_PAD_MS = 20 };

/* A window manager focuses a new window shortly after mapping it, or not at all. */
static constexpr int64_t INITIAL_FOCUS_TIMEOUT = G_USEC_PER_SEC;

struct Platform {
    X11Input *input;
    Audio *audio;
    Presenter *presenter;
    GArray *events;

    WindowWishes granted;
    bool has_vsync;
    GThread *pad_starter; /* NULL until the first frame is up */
    bool has_pad;
    bool showed_frame; /* since the last step; a hidden window shows none */
    int64_t frame_due;
    int64_t initial_focus_deadline; /* 0 once the window has had the focus, or has timed out */
};

static volatile sig_atomic_t signalled;

static void catch_signals(void (*handler)(int)) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
        sigemptyset(&action.sa_mask);
        sigaction(signals[i], &action, NULL);
    }
}

static void note_signal(G_GNUC_UNUSED int number) {
    signalled = 1;
}

Platform *platform_open(void) {
    X11Input *input = x11_input_open();
    if (!input) {
        const char *variable = g_getenv("DISPLAY");
        g_autofree char *display = harmless_copy(variable && *variable ? variable : "not set");
        fprintf(stderr,
                "gridfire: error: cannot open a display to play on (DISPLAY is %s)\n"
                "These commands need none: render, trace, walk, check, convert, bench and\n"
                "replay --verify. Try 'gridfire --help'.\n",
                display);
        return NULL;
    }
    Platform *platform = g_new(Platform, 1);
    *platform = (Platform){.input = input,
                           .audio = audio_new(),
                           .events = g_array_new(FALSE, FALSE, sizeof(InputEvent))};
    catch_signals(note_signal);
    x11_window_enable_class();
    return platform;
}

void platform_close(Platform *platform) {
    x11_input_close(platform->input);
    if (platform->pad_starter) {
        g_thread_join(platform->pad_starter);
    }
    gamepad_stop();
    audio_free(platform->audio);
    presenter_free(platform->presenter);
    g_array_unref(platform->events);
    g_free(platform);
}

static __GLXextFuncPtr gl_function(const char *name) {
    return glXGetProcAddressARB((const GLubyte *)name);
}

/* GLX gives an address for any name, so the list of extensions decides. */
static bool set_swap_interval(int interval) {
    Display *display = glXGetCurrentDisplay();
    g_auto(GStrv) list =
        g_strsplit(glXQueryExtensionsString(display, DefaultScreen(display)), " ", -1);
    const char *const *extensions = (const char *const *)list;
    if (g_strv_contains(extensions, "GLX_EXT_swap_control")) {
        ((PFNGLXSWAPINTERVALEXTPROC)gl_function("glXSwapIntervalEXT"))(
            display, glXGetCurrentDrawable(), interval);
        return true;
    }
    return g_strv_contains(extensions, "GLX_MESA_swap_control") &&
           ((PFNGLXSWAPINTERVALMESAPROC)gl_function("glXSwapIntervalMESA"))((unsigned)interval) ==
               0;
}

void platform_attach(Platform *platform) {
    platform->presenter = presenter_new();
    set_swap_interval(0);
    x11_input_attach(platform->input, platform->events);
    platform->initial_focus_deadline = g_get_monotonic_time() + INITIAL_FOCUS_TIMEOUT;
}

void platform_show_canvas(Platform *platform, const Frame *frame) {
    presenter_show(platform->presenter, &frame->canvas, frame->place, frame->width, frame->height);
    platform->showed_frame = true;
}

/* GLUT toggles the state according to a flag of its own, which is wrong once the window manager has
 * changed the state. So it is used only without a window manager, where it resizes the window. */
static void set_fullscreen(bool fullscreen) {
    if (!x11_window_request_fullscreen(glXGetCurrentDisplay(), glXGetCurrentDrawable(),
                                       fullscreen)) {
        (fullscreen ? glutFullScreen : glutLeaveFullScreen)();
    }
}

static void grant(Platform *platform, WindowWishes wishes) {
    wishes.capture_mouse = x11_input_capture(platform->input, wishes.capture_mouse);
    if (wishes.capture_mouse != platform->granted.capture_mouse) {
        glutSetCursor(wishes.capture_mouse ? GLUT_CURSOR_NONE : GLUT_CURSOR_INHERIT);
    }
    if (wishes.fullscreen != platform->granted.fullscreen) {
        set_fullscreen(wishes.fullscreen);
    }
    if (wishes.vsync != platform->granted.vsync) {
        platform->has_vsync = set_swap_interval(wishes.vsync) && wishes.vsync &&
                              !presenter_is_software(platform->presenter);
    }
    platform->granted = wishes;
}

/* Frames keep to a steady beat; after a late one the beat starts afresh. Input needs no waking for,
 * as it carries its own time. */
static void sleep_until_frame_due(Platform *platform) {
    int32_t cap = platform->granted.frame_cap;
    if (cap == FRAME_CAP_AUTO) {
        cap = platform->has_vsync ? CAP_WITH_VSYNC : CAP_WITHOUT_VSYNC;
    }
    const int64_t now = g_get_monotonic_time();
    platform->frame_due = MAX(platform->frame_due + (cap > 0 ? G_USEC_PER_SEC / cap : 0), now);
    if (platform->frame_due > now) {
        g_usleep((gulong)(platform->frame_due - now));
    }
}

/* A pad is heard whichever window has the focus, so it is ignored while ours has not. */
static void deliver_input(Platform *platform, App *app) {
    GArray *events = platform->events;
    const guint before_pads = events->len;
    platform->has_pad = gamepad_read(events);
    if (!x11_input_has_focus(platform->input)) {
        g_array_set_size(events, before_pads);
    }
    x11_input_read(platform->input, events);
    for (guint i = 0; i < events->len && !app_wishes(app).quit; i++) {
        const InputEvent *event = &g_array_index(events, InputEvent, i);
        if (event->kind == INPUT_FULLSCREEN) {
            platform->granted.fullscreen = event->value != 0;
        }
        app_input(app, event);
    }
    g_array_set_size(events, 0);
}

/* Returns whether the app's clock may run. It starts when the window first has the focus. X sends
 * no FocusOut to a window that never had it, so on timeout the loss is reported here. */
static bool resolve_initial_focus(Platform *platform, App *app, int64_t now) {
    if (platform->initial_focus_deadline != 0 && !x11_input_has_focus(platform->input)) {
        if (now < platform->initial_focus_deadline) {
            return false;
        }
        app_input(app, &(InputEvent){.kind = INPUT_FOCUS_LOST});
    }
    platform->initial_focus_deadline = 0;
    return true;
}

static void *start_pads(G_GNUC_UNUSED void *unused) {
    gamepad_start();
    return NULL;
}

bool platform_step(Platform *platform, App *app) {
    /* Sound and pads are slow to start, so they wait for the first frame. */
    if (platform->showed_frame && !platform->pad_starter) {
        platform->pad_starter = g_thread_new("pads", start_pads, NULL);
    }
    if (platform->pad_starter) {
        audio_play(platform->audio, app_sound(app));
    }

    if (platform->showed_frame) {
        sleep_until_frame_due(platform);
    } else if (!signalled) {
        x11_input_wait(platform->input, platform->has_pad ? REST_WITH_PAD_MS : REST_MS);
    }
    platform->showed_frame = false;

    /* The clock is read first, or a key whose release is still unread could seem to be held. */
    const int64_t now = g_get_monotonic_time();
    deliver_input(platform, app);
    const bool has_frame = resolve_initial_focus(platform, app, now) && app_advance(app, now);
    const WindowWishes wishes = app_wishes(app);
    grant(platform, wishes);
    if (wishes.quit || signalled) {
        glutLeaveMainLoop();
    }
    return has_frame;
}
