#include "platform/audio.h"

#if HAVE_OPENAL

#include "platform/audio_mixer.h"

#include <AL/alext.h>
#include <dlfcn.h>

static constexpr int64_t REOPEN_INTERVAL = G_USEC_PER_SEC;

struct Audio {
    GThread *thread;
    GMutex lock; /* over the fields below, and never held during a call to OpenAL */
    GCond changed;
    SoundCues waiting;
    bool fresh, closing;
};

typedef void AlsaErrorHandler(const char *file, int line, const char *function, int error,
                              const char *format, ...);

static void ignore_alsa_error(G_GNUC_UNUSED const char *file, G_GNUC_UNUSED int line,
                              G_GNUC_UNUSED const char *function, G_GNUC_UNUSED int error,
                              G_GNUC_UNUSED const char *format, ...) {
}

/* ALSA prints eight lines when there is no card. OpenAL may or may not use it, so it is looked up
 * rather than linked, and stays loaded so that it keeps the handler. */
static void quieten_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
    if (!alsa) {
        return;
    }
    int (*set_handler)(AlsaErrorHandler *) = NULL;
    *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
    set_handler(ignore_alsa_error);
    dlclose(alsa);
}

/* Waits for new cues, but not so long that the music runs dry. False when it is time to close. */
static bool take_cues(Audio *audio, SoundCues *cues) {
    const gint64 deadline = g_get_monotonic_time() + MIXER_PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&audio->lock);
    while (!audio->fresh && !audio->closing &&
           g_cond_wait_until(&audio->changed, &audio->lock, deadline)) {
    }
    *cues = audio->waiting;
    audio->waiting.count = 0;
    audio->fresh = false;
    return !audio->closing;
}

static bool is_audible(const SoundSetting *setting) {
    return setting->effects_volume > 0 || setting->music_volume > 0;
}

/* Opens the default device and attaches `mixer` to it. Returns nullptr on failure. */
static ALCdevice *open_device(Mixer *mixer) {
    ALCdevice *device = alcOpenDevice(nullptr);
    if (device && !mixer_attach_device(mixer, device, nullptr)) {
        g_clear_pointer(&device, alcCloseDevice);
    }
    return device;
}

static void close_device(Mixer *mixer, ALCdevice **device) {
    mixer_detach_device(mixer);
    g_clear_pointer(device, alcCloseDevice);
}

/* A disconnected device has stopped all its sources, and never reconnects. */
static bool is_connected(ALCdevice *device) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
    return connected;
}

/* Cues that arrive while there is no device are discarded. */
static void *run_device(void *data) {
    Audio *audio = data;
    quieten_alsa();
    Mixer *mixer = mixer_new();
    ALCdevice *device = open_device(mixer);
    if (!device) {
        g_printerr("gridfire: no sound device; playing without sound\n");
    }
    int64_t reopen_time = g_get_monotonic_time() + REOPEN_INTERVAL;
    bool has_reported_disconnect = false;
    for (SoundCues cues; take_cues(audio, &cues);) {
        if (device && is_connected(device)) {
            mixer_play(mixer, &cues);
        } else if (device) {
            close_device(mixer, &device);
            if (!has_reported_disconnect) {
                g_printerr("gridfire: the sound device disconnected; waiting for a device\n");
            }
            has_reported_disconnect = true;
        } else if (is_audible(&cues.setting) && g_get_monotonic_time() >= reopen_time) {
            device = open_device(mixer);
            reopen_time = g_get_monotonic_time() + REOPEN_INTERVAL;
        }
    }
    close_device(mixer, &device);
    mixer_free(mixer);
    return NULL;
}

Audio *audio_new(void) {
    g_setenv("ALSOFT_LOGLEVEL", "0", false);
    Audio *audio = g_new0(Audio, 1);
    g_mutex_init(&audio->lock);
    g_cond_init(&audio->changed);
    return audio;
}

void audio_free(Audio *audio) {
    if (audio->thread) {
        g_mutex_lock(&audio->lock);
        audio->closing = true;
        g_cond_signal(&audio->changed);
        g_mutex_unlock(&audio->lock);
        g_thread_join(audio->thread);
    }
    g_cond_clear(&audio->changed);
    g_mutex_clear(&audio->lock);
    g_free(audio);
}

void audio_play(Audio *audio, SoundCues *cues) {
    const bool audible = is_audible(&cues->setting);
    if (!audio->thread && audible) {
        audio->thread = g_thread_new("audio", run_device, audio);
    }
    g_mutex_lock(&audio->lock);
    audio->waiting.setting = cues->setting;
    for (int32_t i = 0; audible && i < cues->count; i++) {
        sound_cues_put(&audio->waiting, cues->list[i]);
    }
    audio->fresh = true;
    g_mutex_unlock(&audio->lock);
    g_cond_signal(&audio->changed);
    cues->count = 0;
}

#else

Audio *audio_new(void) {
    return NULL;
}

void audio_free(G_GNUC_UNUSED Audio *audio) {
}

void audio_play(G_GNUC_UNUSED Audio *audio, SoundCues *cues) {
    cues->count = 0;
}

#endif
