/* The synthesiser, the effects and the music, as samples. */
#include "art/music_scores.h"
#include "art/sound.h"

#include "support/samples.h"
#include "support/testing.h"

#include <string.h>

static int16_t samples[2 * SOUND_MAX_LENGTH];

static Samples one_second_of(Patch patch) {
    patch.hold = 1;
    patch.gain = 0.5F;
    Note note = synth_note(&patch, 1, 1);
    for (int32_t at = 0; at < SYNTH_RATE; at += SYNTH_BLOCK) {
        float block[SYNTH_BLOCK];
        assert_true(synth_render(&note, block));
        for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
            samples[at + i] = (int16_t)(block[i] * INT16_MAX);
        }
    }
    return (Samples){samples, SYNTH_RATE, 1};
}

static double amplitude_at(Samples heard, double hz) {
    double in_phase = 0;
    double across = 0;
    for (int32_t i = 0; i < heard.count; i++) {
        in_phase += samples_at(heard, i) * cos(2 * G_PI * hz * i / SYNTH_RATE);
        across += samples_at(heard, i) * sin(2 * G_PI * hz * i / SYNTH_RATE);
    }
    return 2 * hypot(in_phase, across) / heard.count;
}

TEST(waves_match_their_fourier_series) {
    const struct {
        Wave wave;
        double harmonics[3];
    } rows[] = {{WAVE_SINE, {1, 0, 0}},
                {WAVE_TRIANGLE, {8 / (G_PI * G_PI), 0, 8 / (9 * G_PI * G_PI)}},
                {WAVE_SAW, {2 / G_PI, 1 / G_PI, 2 / (3 * G_PI)}},
                {WAVE_SQUARE, {4 / G_PI, 0, 4 / (3 * G_PI)}}};
    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++) {
        const Samples heard = one_second_of((Patch){rows[row].wave, .hz = 440});
        for (int32_t i = 0; i < 3; i++) {
            assert_near(amplitude_at(heard, 440 * (i + 1)), rows[row].harmonics[i] / 2, 0.005);
        }
    }
}

TEST(a_high_saw_does_not_fold_back) {
    /* Unrounded, the 29th harmonic would come back at 999 Hz as 1/29 of the first. */
    const Samples heard = one_second_of((Patch){WAVE_SAW, .hz = 1069});
    assert_true(amplitude_at(heard, 999) < amplitude_at(heard, 1069) / 300);
}

TEST(filters_are_butterworth_without_resonance) {
    Patch patch = {.hz = 1000, .cutoff = 1000};
    assert_near(amplitude_at(one_second_of(patch), 1000), 0.5 / G_SQRT2, 0.005);
    patch.cutoff = 100;
    assert_near(amplitude_at(one_second_of(patch), 1000), 0.005, 0.0005);
    patch.filter = FILTER_HIGH;
    assert_near(amplitude_at(one_second_of(patch), 1000), 0.5, 0.005);
}

TEST(every_effect_is_clean_distinct_and_at_its_level) {
    enum { WINDOW = SYNTH_RATE / 10, HOP = WINDOW / 8 };
    g_autoptr(GHashTable) heard_before =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        memset(samples, 0, sizeof samples);
        const Samples heard = {samples, sound_render(sound, samples), 1};
        assert_in_range(heard.count, SYNTH_RATE / 50, SOUND_MAX_LENGTH - SYNTH_RATE / 10);
        assert_true(g_hash_table_add(heard_before, g_bytes_new(samples, WINDOW)));
        assert_int_equal(samples[0], 0);
        assert_int_equal(samples[heard.count - 1], 0);
        assert_true(samples_peak(heard) <= 0.96);
        assert_near(samples_mean(heard), 0, 0.001);
        double loudest = -INFINITY;
        for (int32_t at = 0; at < heard.count; at += HOP) {
            loudest = fmax(loudest, samples_level((Samples){samples + at, WINDOW, 1}));
        }
        assert_near(loudest, sound_info(sound).level, 1.5);
    }
}

static void check_line(const char *line, Line part) {
    g_autoptr(GString) allowed = g_string_new(part < DRUMS ? ".-123456789ABCDEF" : ".");
    for (const Drum *drum = music_drums; part >= DRUMS && drum->letter; drum++) {
        g_string_append_c(allowed, drum->letter);
    }
    g_auto(GStrv) bars = g_strsplit(line, " ", 0);
    const size_t bar_length = strlen(bars[0]);
    for (char **bar = bars; *bar; bar++) {
        if (strlen(*bar) != bar_length || strspn(*bar, allowed->str) != bar_length ||
            SECTION_STEPS % (bar_length * g_strv_length(bars)) != 0) {
            fail_msg("a bar of the wrong length, or an unknown symbol, in \"%s\"", line);
        }
    }
}

TEST(scores_are_well_formed_and_last_about_a_minute) {
    for (Track track = TRACK_TITLE; track < TRACK_COUNT; track++) {
        const Score *score = &music_scores[track];
        assert_true(score->beats_per_minute >= 90);
        assert_near((double)strlen(score->form) * 16 * 60 / score->beats_per_minute, 65, 10);
        for (const char *letter = score->form; *letter; letter++) {
            assert_in_range(*letter, 'A', 'A' + SCORE_SECTIONS - 1);
            const char *const *section = score->sections[*letter - 'A'];
            assert_int_equal(strspn(section[CHORDS], "1234567"), 4);
            for (Line part = BASS; part < CHORDS; part++) {
                check_line(section[part] ? section[part] : ".", part);
            }
        }
    }
}

static Samples next_second(Music *music) {
    music_render(music, samples, SYNTH_RATE);
    return (Samples){samples, SYNTH_RATE, 2};
}

TEST(the_title_opens_on_d_minor_at_concert_pitch) {
    Music *music = music_new();
    music_play(music, TRACK_TITLE);
    const Samples heard = next_second(music);
    const double d2_f4_a4[] = {73.42, 349.23, 440};
    for (size_t i = 0; i < G_N_ELEMENTS(d2_f4_a4); i++) {
        const double in_tune = amplitude_at(heard, d2_f4_a4[i]);
        assert_true(in_tune > 3 * amplitude_at(heard, d2_f4_a4[i] * 1.03));
        assert_true(in_tune > 3 * amplitude_at(heard, d2_f4_a4[i] / 1.03));
    }
    music_free(music);
}

TEST(every_track_sounds_and_dies_away_when_stopped) {
    Music *music = music_new();
    for (Track track = TRACK_TITLE; track < TRACK_COUNT; track++) {
        music_play(music, track);
        assert_near(samples_level(next_second(music)), -21, 4);
    }
    music_play(music, TRACK_NONE);
    assert_true(samples_peak(next_second(music)) > 0.01);
    next_second(music);
    next_second(music);
    assert_true(samples_peak(next_second(music)) < 0.001);
    music_free(music);
}

TEST(a_track_loops_in_time_without_a_gap) {
    /* Eight sections of 64 steps of 120 ms. */
    enum { LOOP_FRAMES = 8 * SECTION_STEPS * 120 * (SYNTH_RATE / 1000), BEAT = SYNTH_RATE / 2 };
    static int16_t opening[2 * SYNTH_RATE];
    Music *music = music_new();
    music_play(music, TRACK_WORKS);
    music_render(music, opening, SYNTH_RATE);
    for (int32_t left = LOOP_FRAMES - SYNTH_RATE; left > 0; left -= BEAT) {
        music_play(music, TRACK_WORKS);
        music_render(music, samples, MIN(left, BEAT));
        const Samples beat = {samples, MIN(left, BEAT), 2};
        assert_near(samples_level(beat), -20, 7);
        assert_true(samples_peak(beat) < 0.8);
    }
    next_second(music);
    for (int32_t i = 0; i < 2 * SYNTH_RATE; i++) {
        samples[i] = (int16_t)(samples[i] - opening[i]);
    }
    /* All that differs is the ringing of the last bar. */
    assert_true(samples_level((Samples){samples, SYNTH_RATE, 2}) <
                samples_level((Samples){opening, SYNTH_RATE, 2}) - 8);
    music_free(music);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_match_their_fourier_series),
        cmocka_unit_test(a_high_saw_does_not_fold_back),
        cmocka_unit_test(filters_are_butterworth_without_resonance),
        cmocka_unit_test(every_effect_is_clean_distinct_and_at_its_level),
        cmocka_unit_test(scores_are_well_formed_and_last_about_a_minute),
        cmocka_unit_test(the_title_opens_on_d_minor_at_concert_pitch),
        cmocka_unit_test(every_track_sounds_and_dies_away_when_stopped),
        cmocka_unit_test(a_track_loops_in_time_without_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
