#include "art/synth.h"

#if HAVE_OPENAL

#include "platform/audio_mixer.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>
#include <AL/efx.h>
#include <math.h>

enum {
    VOICES = 24,
    MOST_COPIES = 4, /* of one sound at once; more only make a roar */
    MUSIC_BUFFERS = 5,
    MUSIC_FRAMES = 2048
};

static const float FULL_LEVEL_CELLS = 4; /* beyond this, level falls as 1 / distance */
static const float MUFFLED_GAIN = 0.6F;
static const float MUFFLED_TREBLE = 0.1F;
static const float OWN_SOUND_IMPORTANCE = 8;
static const float MUSIC_GAIN = 0.6F;
static const float PAUSED_MUSIC_GAIN = 0.4F;

typedef struct {
    ALuint buffer;
    int32_t length;
    SoundInfo info;
} Clip;

typedef struct {
    ALuint source;
    Sound sound;
    float importance; /* when it began */
} Voice;

struct Mixer {
    ALCcontext *context; /* nullptr while no device is attached */
    SoundSetting setting;
    Clip clips[SOUND_COUNT];
    Voice voices[VOICES];
    ALuint muffler;
    GRand *random;

    Music *music;
    ALuint music_source, music_buffers[MUSIC_BUFFERS];
};

/* OpenAL Soft's limiter turns a big fight down instead of letting it clip. */
static ALCcontext *context_with_limiter(ALCdevice *device, const ALCint *format) {
    const ALCint limiter[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
    g_autoptr(GArray) attributes = g_array_new(true, false, sizeof(ALCint));
    g_array_append_vals(attributes, limiter, G_N_ELEMENTS(limiter));
    for (; format && *format; format += 2) {
        g_array_append_vals(attributes, format, 2);
    }
    return alcCreateContext(device, &g_array_index(attributes, ALCint, 0));
}

static void load_clips(Mixer *mixer) {
    g_autofree int16_t *samples = g_new(int16_t, SOUND_MAX_LENGTH);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Clip *clip = &mixer->clips[sound];
        clip->info = sound_info(sound);
        clip->length = sound_render(sound, samples);
        alGenBuffers(1, &clip->buffer);
        alBufferData(clip->buffer, AL_FORMAT_MONO16, samples,
                     clip->length * (ALsizei)sizeof *samples, SYNTH_RATE);
    }
}

bool mixer_attach_device(Mixer *mixer, ALCdevice *device, const ALCint *format) {
    mixer->context = context_with_limiter(device, format);
    if (!mixer->context) {
        return false;
    }
    alcMakeContextCurrent(mixer->context);
    load_clips(mixer);
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        alGenSources(1, &voice->source);
        alSourcef(voice->source, AL_REFERENCE_DISTANCE, FULL_LEVEL_CELLS);
    }
    alGenFilters(1, &mixer->muffler);
    alFilteri(mixer->muffler, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alFilterf(mixer->muffler, AL_LOWPASS_GAIN, MUFFLED_GAIN);
    alFilterf(mixer->muffler, AL_LOWPASS_GAINHF, MUFFLED_TREBLE);

    alGenBuffers(MUSIC_BUFFERS, mixer->music_buffers);
    alGenSources(1, &mixer->music_source);
    alSourcei(mixer->music_source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    return true;
}

void mixer_detach_device(Mixer *mixer) {
    if (!mixer->context) {
        return;
    }
    for (int32_t i = 0; i < VOICES; i++) {
        alDeleteSources(1, &mixer->voices[i].source);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        alDeleteBuffers(1, &mixer->clips[sound].buffer);
    }
    alDeleteSources(1, &mixer->music_source);
    alDeleteBuffers(MUSIC_BUFFERS, mixer->music_buffers);
    alDeleteFilters(1, &mixer->muffler);
    alcMakeContextCurrent(NULL);
    g_clear_pointer(&mixer->context, alcDestroyContext);
}

Mixer *mixer_new(void) {
    Mixer *mixer = g_new0(Mixer, 1);
    mixer->random = g_rand_new_with_seed(0);
    mixer->music = music_new();
    return mixer;
}

void mixer_free(Mixer *mixer) {
    mixer_detach_device(mixer);
    music_free(mixer->music);
    g_rand_free(mixer->random);
    g_free(mixer);
}

static ALint source_value(ALuint source, ALenum name) {
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

/* Squaring makes equal moves of a slider sound more nearly equal. */
static float gain_of(double volume) {
    return (float)(volume * volume);
}

static void set_voice_gain(const Mixer *mixer, const Voice *voice) {
    const bool silenced = mixer->setting.paused && !mixer->clips[voice->sound].info.over_pause;
    alSourcef(voice->source, AL_GAIN, silenced ? 0 : gain_of(mixer->setting.effects_volume));
}

/* The map's x and y are OpenAL's x and z. */
static void apply_setting(Mixer *mixer, const SoundSetting *setting) {
    const bool gains_change = setting->paused != mixer->setting.paused ||
                              setting->effects_volume != mixer->setting.effects_volume;
    mixer->setting = *setting;
    const Vec2 forward = direction_of(setting->angle);
    const ALfloat forward_and_up[] = {(float)forward.x, 0, (float)forward.y, 0, 1, 0};
    alListener3f(AL_POSITION, (float)setting->listener.x, 0, (float)setting->listener.y);
    alListenerfv(AL_ORIENTATION, forward_and_up);
    for (int32_t i = 0; gains_change && i < VOICES; i++) {
        set_voice_gain(mixer, &mixer->voices[i]);
    }
    alSourcef(mixer->music_source, AL_GAIN,
              MUSIC_GAIN * gain_of(setting->music_volume) *
                  (setting->paused ? PAUSED_MUSIC_GAIN : 1));
}

static float cue_importance(const Mixer *mixer, const SoundCue *cue) {
    const float level = powf(10, mixer->clips[cue->sound].info.level / 20);
    if (!cue->placed) {
        return level * OWN_SOUND_IMPORTANCE;
    }
    const float cells = (float)sound_cue_distance(&mixer->setting, cue);
    return level * fminf(1, FULL_LEVEL_CELLS / cells) * (cue->muffled ? MUFFLED_GAIN : 1);
}

/* It falls to 0 as the sound plays out. */
static float voice_importance(const Mixer *mixer, const Voice *voice) {
    if (source_value(voice->source, AL_SOURCE_STATE) != AL_PLAYING) {
        return 0;
    }
    const float played = (float)source_value(voice->source, AL_SAMPLE_OFFSET);
    return voice->importance * (1 - played / (float)mixer->clips[voice->sound].length);
}

/* NULL if all that could give way matter at least as much. */
static Voice *voice_for(Mixer *mixer, Sound sound, float importance) {
    Voice *weakest = NULL;
    Voice *weakest_copy = NULL;
    float least = importance;
    float least_copy = importance;
    int32_t copies = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        const float left = voice_importance(mixer, voice);
        if (left < least) {
            least = left;
            weakest = voice;
        }
        if (left > 0 && voice->sound == sound) {
            copies++;
            weakest_copy = left < least_copy ? voice : weakest_copy;
            least_copy = fminf(least_copy, left);
        }
    }
    return copies < MOST_COPIES ? weakest : weakest_copy;
}

static void start_cue(Mixer *mixer, const SoundCue *cue) {
    const float importance = cue_importance(mixer, cue);
    Voice *voice = voice_for(mixer, cue->sound, importance);
    if (!voice) {
        return;
    }
    voice->sound = cue->sound;
    voice->importance = importance;

    const Clip *clip = &mixer->clips[cue->sound];
    const Vec2 position = cue->placed ? cue->position : (Vec2){0, 0};
    const float chance = (float)g_rand_double_range(mixer->random, -1, 1);
    alSourceStop(voice->source);
    alSourcei(voice->source, AL_BUFFER, (ALint)clip->buffer);
    alSourcei(voice->source, AL_SOURCE_RELATIVE, !cue->placed);
    alSource3f(voice->source, AL_POSITION, (float)position.x, 0, (float)position.y);
    alSourcei(voice->source, AL_DIRECT_FILTER,
              cue->muffled ? (ALint)mixer->muffler : AL_FILTER_NULL);
    alSourcef(voice->source, AL_PITCH, 1 + chance * clip->info.variation);
    set_voice_gain(mixer, voice);
    alSourcePlay(voice->source);
}

static void queue_music(Mixer *mixer, ALuint buffer) {
    int16_t samples[2 * MUSIC_FRAMES];
    music_render(mixer->music, samples, MUSIC_FRAMES);
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples, SYNTH_RATE);
    alSourceQueueBuffers(mixer->music_source, 1, &buffer);
}

static void stream_music(Mixer *mixer) {
    const ALuint source = mixer->music_source;
    if (mixer->setting.music_volume <= 0) {
        return;
    }
    music_play(mixer->music, mixer->setting.track);
    if (source_value(source, AL_SOURCE_STATE) != AL_PLAYING) {
        /* It has not begun, or it has run dry. */
        alSourcei(source, AL_BUFFER, AL_NONE);
        for (int32_t i = 0; i < MUSIC_BUFFERS; i++) {
            queue_music(mixer, mixer->music_buffers[i]);
        }
        alSourcePlay(source);
    }
    for (ALint spent = source_value(source, AL_BUFFERS_PROCESSED); spent > 0; spent--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(source, 1, &buffer);
        queue_music(mixer, buffer);
    }
}

void mixer_play(Mixer *mixer, const SoundCues *cues) {
    apply_setting(mixer, &cues->setting);
    for (int32_t i = 0; i < cues->count; i++) {
        start_cue(mixer, &cues->list[i]);
    }
    stream_music(mixer);
}

#endif
