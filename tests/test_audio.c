/* What comes out of the speakers, heard through OpenAL's loopback device and its wave writer. */
#include "platform/audio.h"

#include "support/full_disk.h"
#include "support/program.h"
#include "support/samples.h"
#include "support/testing.h"

#if HAVE_OPENAL

#include "platform/audio_mixer.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

enum { RATE = 48000, TICK = RATE / TICKS_PER_SECOND, MOST_TICKS = 180, LEFT = 0, RIGHT = 1 };

static const SoundSetting STANDING = {.listener = {50, 50}, .effects_volume = 1};
static const double SILENCE = -80;

static const char *program;
static ALCdevice *device;
static Mixer *mixer;
static int16_t recording[2 * MOST_TICKS * TICK];
static int32_t recorded;

static bool attach_loopback_device(void) {
    const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                             ALC_STEREO_SOFT,
                             ALC_FORMAT_TYPE_SOFT,
                             ALC_SHORT_SOFT,
                             ALC_FREQUENCY,
                             RATE,
                             0};
    device = alcLoopbackOpenDeviceSOFT(NULL);
    return mixer_attach_device(mixer, device, format);
}

static int open_loopback(G_GNUC_UNUSED void **state) {
    mixer = mixer_new();
    return !attach_loopback_device();
}

static int close_loopback(G_GNUC_UNUSED void **state) {
    mixer_free(mixer);
    return !alcCloseDevice(device);
}

static void record_tick(SoundCues *cues) {
    mixer_play(mixer, cues);
    assert_int_equal(alGetError(), AL_NO_ERROR);
    cues->count = 0;
    alcRenderSamplesSOFT(device, &recording[2 * recorded], TICK);
    recorded += TICK;
}

static void record(SoundCues cues, int32_t ticks) {
    for (recorded = 0; recorded < ticks * TICK;) {
        record_tick(&cues);
    }
}

static int wait_for_silence(G_GNUC_UNUSED void **state) {
    record((SoundCues){.setting = STANDING}, MOST_TICKS);
    return 0;
}

static Samples ear(int32_t side) {
    return (Samples){recording + side, recorded, 2};
}

static double level(void) {
    return samples_level((Samples){recording, 2 * recorded, 1});
}

static double rightness(void) {
    return samples_level(ear(RIGHT)) - samples_level(ear(LEFT));
}

static SoundCue cue_at(Sound sound, double east, double south) {
    return (SoundCue){sound, .placed = true,
                      .position = {STANDING.listener.x + east, STANDING.listener.y + south}};
}

static double level_of(SoundSetting setting, SoundCue cue) {
    record((SoundCues){setting, {cue}, 1}, TICKS_PER_SECOND);
    return level();
}

TEST(sounds_come_from_their_side_whichever_way_the_listener_looks) {
    const struct {
        double angle, right_east, right_south;
    } rows[] = {{0, 0, 3}, {90, 3, 0}, {180, 0, -3}, {270, -3, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        SoundSetting setting = STANDING;
        setting.angle = rows[i].angle;
        level_of(setting, cue_at(SOUND_LOCKED, rows[i].right_east, rows[i].right_south));
        assert_true(rightness() > 10);
        level_of(setting, cue_at(SOUND_LOCKED, -rows[i].right_east, -rows[i].right_south));
        assert_true(rightness() < -10);
        level_of(setting, cue_at(SOUND_LOCKED, rows[i].right_south, -rows[i].right_east));
        assert_near(rightness(), 0, 0.1);
        level_of(setting, (SoundCue){.sound = SOUND_LOCKED});
        assert_near(rightness(), 0, 0.1);
    }
}

TEST(level_halves_as_distance_doubles_and_drops_behind_a_wall) {
    const double near = level_of(STANDING, cue_at(SOUND_LOCKED, 4, 0));
    assert_near(level_of(STANDING, cue_at(SOUND_LOCKED, 0.1, 0)), near, 0.2);
    assert_near(level_of(STANDING, cue_at(SOUND_LOCKED, 8, 0)), near - 6, 0.2);
    assert_near(level_of(STANDING, cue_at(SOUND_LOCKED, 16, 0)), near - 12, 0.2);
    SoundCue muffled = cue_at(SOUND_LOCKED, 4, 0);
    muffled.muffled = true;
    assert_true(level_of(STANDING, muffled) < near - 4);
}

TEST(volume_and_pause_govern_effects) {
    const SoundCue cue = {.sound = SOUND_LOCKED};
    const double full = level_of(STANDING, cue);
    SoundSetting setting = STANDING;
    setting.effects_volume = 0.5;
    assert_near(level_of(setting, cue), full - 12, 0.2);
    setting.effects_volume = 0;
    assert_true(level_of(setting, cue) < SILENCE);

    record((SoundCues){STANDING, {cue_at(SOUND_PUSHWALL, 1, 0)}, 1}, 10);
    setting = STANDING;
    setting.paused = true;
    record((SoundCues){.setting = setting}, 2);
    assert_true(level_of(setting, cue) < SILENCE);
    assert_true(level_of(setting, (SoundCue){.sound = SOUND_MENU_CHOOSE}) > -45);
}

TEST(a_big_fight_does_not_clip) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SoundCues cues = {.setting = STANDING};
    cues.setting.track = TRACK_CORE;
    cues.setting.music_volume = 1;
    for (recorded = 0; recorded < MOST_TICKS * TICK;) {
        sound_cues_add(&cues, SOUND_SHOTGUN);
        sound_cues_put(&cues, cue_at(SOUND_EXPLOSION, 0, 1));
        for (int32_t i = 0; i < SOUND_CUES_MAX; i++) {
            sound_cues_put(&cues, cue_at((Sound)g_rand_int_range(random, 0, SOUND_COUNT), 0, 2));
        }
        record_tick(&cues);
    }
    assert_true(samples_level(ear(RIGHT)) > -15);
    /* Clipping shows as a flat top: neighbouring samples both at full scale. */
    int32_t flat = 0;
    for (int32_t i = 2; i < 2 * recorded; i++) {
        flat += abs(recording[i]) >= INT16_MAX && recording[i] == recording[i - 2];
    }
    assert_int_equal(flat, 0);
}

TEST(with_every_voice_busy_a_near_sound_plays_and_a_far_one_does_not) {
    SoundCues crowd = {.setting = STANDING};
    for (int32_t i = 0; i < SOUND_CUES_MAX; i++) {
        const Sound sound = sound_of_call(THING_SKITTER + i % ENEMY_KINDS, (Call)(i % CALL_COUNT));
        crowd.list[crowd.count++] = cue_at(sound, 30, 0);
    }
    record(crowd, 1);
    record((SoundCues){STANDING, {cue_at(SOUND_STEP, 0, 40)}, 1}, 5);
    assert_near(rightness(), 0, 0.002);
    record((SoundCues){STANDING, {cue_at(SOUND_EXPLOSION, 0, 2)}, 1}, 10);
    assert_true(rightness() > 6);
}

TEST(music_streams_without_a_gap_and_comes_back_after_a_stall) {
    enum { PATIENT_TICKS = MIXER_PATIENCE_MS * TICKS_PER_SECOND / 1000 };
    const SoundCues cues = {.setting = {.track = TRACK_TITLE, .music_volume = 1}};
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t i = 0; i < 20; i++) {
            mixer_play(mixer, &cues);
            alcRenderSamplesSOFT(device, recording, PATIENT_TICKS * TICK);
            const int16_t *last_tick = &recording[2 * (PATIENT_TICKS - 1) * TICK];
            assert_true(samples_level((Samples){last_tick, TICK, 2}) > -45);
        }
        alcRenderSamplesSOFT(device, recording, RATE);
    }
}

/* Plays one second of `cues` on a new device, and returns the level. */
static double measure_level_on_new_device(SoundCues cues) {
    mixer_detach_device(mixer);
    assert_true(alcCloseDevice(device));
    assert_true(attach_loopback_device());
    record(cues, TICKS_PER_SECOND);
    return level();
}

TEST(on_a_new_device_volumes_hold_and_the_music_continues) {
    SoundCues effect = {STANDING, {{.sound = SOUND_LOCKED}}, 1};
    effect.setting.effects_volume = 0.5;
    assert_near(measure_level_on_new_device(effect), level_of(effect.setting, effect.list[0]), 0.2);

    /* Each change of track restarts it, so the first recording is the start of the track. */
    const SoundCues music = {.setting = {.track = TRACK_LAB, .music_volume = 1}};
    record((SoundCues){.setting = {.music_volume = 1}}, MOST_TICKS);
    assert_true(measure_level_on_new_device(music) > -45);
    g_autofree int16_t *difference = g_memdup2(recording, sizeof recording);
    const double resumed_level = measure_level_on_new_device(music);
    for (int32_t i = 0; i < 2 * recorded; i++) {
        difference[i] = (int16_t)(difference[i] - recording[i]);
    }
    assert_true(resumed_level > -45);
    assert_true(samples_level((Samples){difference, 2 * recorded, 1}) > resumed_level - 6);
}

/* Whether a wave file of 16-bit samples, still being written, has just been loud. */
static bool is_sounding(const char *path) {
    g_autofree int16_t *samples = NULL;
    gsize size = 0;
    return g_file_get_contents(path, (char **)&samples, &size, NULL) && size > RATE &&
           samples_level((Samples){&samples[size / sizeof *samples - TICK], TICK, 1}) > -30;
}

/* OpenAL reads its configuration once, so this runs as a process of its own for each device. It
 * fires a pistol once or, given the wave file that stands for the speakers, until that is heard. */
static int shoot(const char *volume, const char *wave_path) {
    enum { MOST_FRAMES = 60 * TICKS_PER_SECOND };
    Audio *audio = audio_new();
    SoundCues cues = {.setting = {.effects_volume = g_ascii_strtod(volume, NULL)}};
    int32_t frames = 0;
    do {
        sound_cues_add(&cues, SOUND_PISTOL);
        audio_play(audio, &cues);
        g_usleep(G_USEC_PER_SEC / TICKS_PER_SECOND);
    } while (wave_path && !is_sounding(wave_path) && ++frames < MOST_FRAMES);
    audio_free(audio);
    return cues.count > 0 || frames == MOST_FRAMES;
}

static gint message_count;

static void count_message(const char *message) {
    g_print("%s", message);
    g_atomic_int_inc(&message_count);
}

/* Plays `cues` until `expected_message_count` messages are printed and, unless `wave_path` is
 * nullptr, that file has sound. Returns false on timeout. */
static bool play_until(Audio *audio, SoundCues cues, gint expected_message_count,
                       const char *wave_path) {
    const int64_t deadline = g_get_monotonic_time() + 30 * G_TIME_SPAN_SECOND;
    while (g_atomic_int_get(&message_count) < expected_message_count ||
           (wave_path && !is_sounding(wave_path))) {
        if (g_get_monotonic_time() > deadline) {
            return false;
        }
        audio_play(audio, &cues);
        g_usleep(G_USEC_PER_SEC / TICKS_PER_SECOND);
    }
    return true;
}

/* Runs in a child process, like shoot. OpenAL's wave writer cannot open without the directory of
 * its file, and disconnects when a write fails. Returns the number of the step that timed out. */
static int replug_device(const char *wave_path) {
    const SoundCues music = {.setting = {.track = TRACK_CORE, .music_volume = 1}};
    g_autofree char *directory = g_path_get_dirname(wave_path);
    g_set_printerr_handler(count_message);
    Audio *audio = audio_new();
    bool has_passed[4];
    has_passed[0] = play_until(audio, music, 1, nullptr);
    g_mkdir(directory, S_IRWXU);
    has_passed[1] = play_until(audio, music, 1, wave_path);

    g_remove(wave_path);
    g_rmdir(directory);
    disk_fill_at(0);
    has_passed[2] = play_until(audio, music, 2, nullptr);
    disk_empty();
    g_mkdir(directory, S_IRWXU);
    has_passed[3] = play_until(audio, music, 2, wave_path);
    audio_free(audio);
    for (size_t i = 0; i < G_N_ELEMENTS(has_passed); i++) {
        if (!has_passed[i]) {
            return (int)i + 1;
        }
    }
    return 0;
}

TEST(music_plays_when_a_device_appears_and_again_after_it_disconnects) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *wave_path = scratch_path(scratch, "device/speakers.wav");
    g_autofree char *config =
        g_strdup_printf("[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile=%s\n", wave_path);
    g_autofree char *command =
        g_strdup_printf("env -u ALSOFT_DRIVERS ALSOFT_CONF='%s' '%s' replug '%s'",
                        scratch_write(scratch, "alsoft.conf", config), program, wave_path);
    g_autofree char *messages = nullptr;
    int wait_status = -1;
    assert_true(g_spawn_command_line_sync(command, &messages, nullptr, &wait_status, nullptr));
    assert_string_equal(messages,
                        "gridfire: no sound device; playing without sound\n"
                        "gridfire: the sound device disconnected; waiting for a device\n");
    assert_int_equal(wait_status, 0);
}

/* Returns what the run printed as errors. Its only ALSA device is one that does not exist. */
static char *errors_of_shooting(const char *driver, const char *volume) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *wave_path = scratch_path(scratch, "speakers.wav");
    g_autofree char *config = g_strdup_printf(
        "[general]\ndrivers=%s\nsample-type=int16\n[alsa]\ndevice=absent\n[wave]\nfile=%s\n",
        driver, wave_path);
    const char *config_path = scratch_write(scratch, "alsoft.conf", config);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_setenv(launcher, "ALSOFT_CONF", config_path, true);
    g_subprocess_launcher_unsetenv(launcher, "ALSOFT_DRIVERS");
    g_autoptr(GSubprocess) run = g_subprocess_launcher_spawn(
        launcher, NULL, program, volume, g_str_equal(driver, "wave") ? wave_path : NULL, NULL);
    char *errors = NULL;
    assert_true(g_subprocess_communicate_utf8(run, NULL, NULL, NULL, &errors, NULL));
    if (!g_subprocess_get_successful(run)) {
        fail_msg("the run failed: %s", errors);
    }
    return errors;
}

TEST(cues_reach_a_real_device_through_the_thread) {
    g_autofree char *errors = errors_of_shooting("wave", "1");
    assert_string_equal(errors, "");
}

TEST(a_missing_device_costs_one_line_and_muted_not_even_that) {
    g_autofree char *errors = errors_of_shooting("alsa", "1");
    assert_string_equal(errors, "gridfire: no sound device; playing without sound\n");
    g_autofree char *muted_errors = errors_of_shooting("alsa", "0");
    assert_string_equal(muted_errors, "");
}

#define HEARING_TEST(name) cmocka_unit_test_setup(name, wait_for_silence)

int main(int argc, char **argv) {
    if (argc > 1) {
        return g_str_equal(argv[1], "replug") ? replug_device(argv[2]) : shoot(argv[1], argv[2]);
    }
    program = argv[0];
    const struct CMUnitTest tests[] = {
        HEARING_TEST(sounds_come_from_their_side_whichever_way_the_listener_looks),
        HEARING_TEST(level_halves_as_distance_doubles_and_drops_behind_a_wall),
        HEARING_TEST(volume_and_pause_govern_effects),
        HEARING_TEST(a_big_fight_does_not_clip),
        HEARING_TEST(with_every_voice_busy_a_near_sound_plays_and_a_far_one_does_not),
        HEARING_TEST(music_streams_without_a_gap_and_comes_back_after_a_stall),
        HEARING_TEST(on_a_new_device_volumes_hold_and_the_music_continues),
        cmocka_unit_test(music_plays_when_a_device_appears_and_again_after_it_disconnects),
        cmocka_unit_test(cues_reach_a_real_device_through_the_thread),
        cmocka_unit_test(a_missing_device_costs_one_line_and_muted_not_even_that),
    };
    return cmocka_run_group_tests(tests, open_loopback, close_loopback);
}

#else

TEST(without_openal_cues_are_dropped) {
    Audio *audio = audio_new();
    SoundCues cues = {.setting = {.effects_volume = 1}};
    sound_cues_add(&cues, SOUND_PISTOL);
    audio_play(audio, &cues);
    assert_int_equal(cues.count, 0);
    audio_free(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(without_openal_cues_are_dropped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
