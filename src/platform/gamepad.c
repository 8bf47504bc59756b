#include "platform/gamepad.h"

#if HAVE_SDL2

#include <SDL.h>
#include <dlfcn.h>
#include <stdatomic.h>

static const Control buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = CONTROL_PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = CONTROL_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = CONTROL_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = CONTROL_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = CONTROL_PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = CONTROL_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = CONTROL_LS_CLICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = CONTROL_RS_CLICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = CONTROL_PAD_LB,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = CONTROL_PAD_RB,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = CONTROL_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = CONTROL_PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = CONTROL_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = CONTROL_PAD_RIGHT,
};

static const PadAxis axes[SDL_CONTROLLER_AXIS_MAX] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = PAD_AXIS_LEFT_X,
    [SDL_CONTROLLER_AXIS_LEFTY] = PAD_AXIS_LEFT_Y,
    [SDL_CONTROLLER_AXIS_RIGHTX] = PAD_AXIS_RIGHT_X,
    [SDL_CONTROLLER_AXIS_RIGHTY] = PAD_AXIS_RIGHT_Y,
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = PAD_AXIS_LEFT_TRIGGER,
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = PAD_AXIS_RIGHT_TRIGGER,
};

/* SDL brings some forty libraries with it. Linked in the usual way, they would double the time that
 * every subcommand takes to start; so it is loaded only here. */
/* clang-format off */
#define SDL_FUNCTIONS(EACH)                                                                        \
    EACH(SetHint) EACH(Init) EACH(Quit) EACH(PollEvent) EACH(NumJoysticks)                         \
    EACH(GameControllerOpen) EACH(GameControllerClose) EACH(GameControllerFromInstanceID)
/* clang-format on */
#define DECLARE(name) __typeof__(SDL_##name) *(name);
#define LOOK_UP(name) *(void **)&sdl.name = dlsym(library, "SDL_" #name);

static struct {
    SDL_FUNCTIONS(DECLARE)
} sdl;

static atomic_bool running;

void gamepad_start(void) {
    void *library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY);
    if (library) {
        SDL_FUNCTIONS(LOOK_UP)
        sdl.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        atomic_store(&running, sdl.Init(SDL_INIT_GAMECONTROLLER) == 0);
    }
}

void gamepad_stop(void) {
    if (atomic_exchange(&running, false)) {
        sdl.Quit();
    }
}

static bool translate(const SDL_Event *from, InputEvent *to) {
    switch (from->type) {
    case SDL_CONTROLLERDEVICEADDED:
        to->kind = INPUT_PAD_ADDED;
        return sdl.GameControllerOpen(from->cdevice.which) != NULL;
    case SDL_CONTROLLERDEVICEREMOVED:
        to->kind = INPUT_PAD_REMOVED;
        sdl.GameControllerClose(sdl.GameControllerFromInstanceID(from->cdevice.which));
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        to->kind = from->cbutton.state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE;
        if (from->cbutton.button < G_N_ELEMENTS(buttons)) {
            to->control = buttons[from->cbutton.button];
        }
        return to->control != CONTROL_NONE;
    case SDL_CONTROLLERAXISMOTION:
        to->kind = INPUT_AXIS;
        to->axis = axes[from->caxis.axis];
        to->value = MAX((double)from->caxis.value / SDL_JOYSTICK_AXIS_MAX, -1.0);
        return true;
    default:
        return false;
    }
}

bool gamepad_read(GArray *events) {
    if (!atomic_load(&running)) {
        return false;
    }
    SDL_Event from;
    while (sdl.PollEvent(&from)) {
        InputEvent event = {0};
        if (translate(&from, &event)) {
            g_array_append_val(events, event);
        }
    }
    return sdl.NumJoysticks() > 0;
}

#else

void gamepad_start(void) {
}

void gamepad_stop(void) {
}

bool gamepad_read(G_GNUC_UNUSED GArray *events) {
    return false;
}

#endif
