#include "art/music.h"

#include "art/music_scores.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    MOST_NOTES = 24,
    SIDES = 2,
    BEAT_STEPS = 4,
    BLOCKS_PER_MINUTE = 60 * SYNTH_RATE / SYNTH_BLOCK,
    TRIAD_NOTES = 3,
    HIGHEST_ROOT = 4 /* chords on higher degrees are played from the octave below */
};

static const int32_t ECHO_STEPS[SIDES] = {3, 2};
static const float ECHO_FEEDBACK = 0.4F;
static const float NOTE_GAP = 0.4F; /* steps before its end at which a note is let go */

typedef struct {
    const Instrument *instrument; /* NULL when free */
    Note note;
} Player;

struct Music {
    Track track;
    int32_t step; /* the next to play, counted from the start of the form */
    int32_t blocks_per_step, blocks_to_wait;
    Player players[MOST_NOTES];
    Echo echoes[SIDES];
    float offsets[SIDES];
};

Music *music_new(void) {
    return g_new0(Music, 1);
}

void music_free(Music *music) {
    g_free(music);
}

void music_play(Music *music, Track track) {
    if (track == music->track) {
        return;
    }
    music->track = track;
    music->step = 0;
    music->blocks_to_wait = 0;
    for (int32_t i = 0; i < MOST_NOTES; i++) {
        synth_release(&music->players[i].note);
    }
    if (track == TRACK_NONE) {
        return;
    }
    music->blocks_per_step =
        BLOCKS_PER_MINUTE / (music_scores[track].beats_per_minute * BEAT_STEPS);
    for (int32_t side = 0; side < SIDES; side++) {
        music->echoes[side].delay = ECHO_STEPS[side] * music->blocks_per_step * SYNTH_BLOCK;
        music->echoes[side].feedback = ECHO_FEEDBACK;
    }
}

static char symbol_at(const char *line, int32_t step) {
    for (const char *symbol = line;; symbol = symbol[1] ? symbol + 1 : line) {
        if (*symbol != ' ' && step-- == 0) {
            return *symbol;
        }
    }
}

/* Counted from 0. Negative for a symbol that starts no note. */
static int32_t degree_at(const char *line, int32_t step) {
    return g_ascii_xdigit_value(symbol_at(line, step)) - 1;
}

static int32_t steps_held(const char *line, int32_t step) {
    int32_t steps = 1;
    while (step + steps < SECTION_STEPS && symbol_at(line, step + steps) == '-') {
        steps++;
    }
    return steps;
}

/* The degree may lie up to an octave below the key note. */
static float hz_of(const Score *score, int32_t degree) {
    const int32_t raised = degree + SCALE_DEGREES;
    const float hz = score->key_hz * synth_semitones((float)score->scale[raised % SCALE_DEGREES]);
    return ldexpf(hz, raised / SCALE_DEGREES - 1);
}

static void strike(Music *music, const Instrument *instrument, float pitch, float seconds) {
    for (Player *player = music->players; player < music->players + MOST_NOTES; player++) {
        if (!player->instrument) {
            player->instrument = instrument;
            player->note = synth_note(&instrument->patch, pitch, (uint32_t)music->step);
            player->note.patch.hold = fmaxf(0, seconds - instrument->patch.attack);
            return;
        }
    }
}

static void play_drum(Music *music, char letter) {
    for (const Drum *drum = music_drums; drum->letter; drum++) {
        if (drum->letter == letter) {
            strike(music, &drum->instrument, 1, 0);
        }
    }
}

static void play_tuned(Music *music, const char *const section[], Line part, int32_t step) {
    const Score *score = &music_scores[music->track];
    int32_t degree = degree_at(section[part], step);
    if (degree < 0) {
        return;
    }
    if (part != LEAD) {
        const int32_t root = degree_at(section[CHORDS], step / BAR_STEPS);
        degree += root > HIGHEST_ROOT ? root - SCALE_DEGREES : root;
    }
    const float step_seconds = (float)music->blocks_per_step * SYNTH_BLOCK / SYNTH_RATE;
    const float seconds = ((float)steps_held(section[part], step) - NOTE_GAP) * step_seconds;
    if (part != PAD) {
        strike(music, score->instruments[part], hz_of(score, degree), seconds);
        return;
    }
    /* Folded into one octave, each triad lies close to the one before. */
    for (int32_t i = 0; i < TRIAD_NOTES; i++) {
        const int32_t folded = (degree + 2 * i + SCALE_DEGREES) % SCALE_DEGREES;
        strike(music, score->instruments[PAD], hz_of(score, folded), seconds);
    }
}

static void play_step(Music *music) {
    const Score *score = &music_scores[music->track];
    const char *const *section = score->sections[score->form[music->step / SECTION_STEPS] - 'A'];
    const int32_t step = music->step % SECTION_STEPS;
    for (Line part = BASS; part < CHORDS; part++) {
        if (section[part] && part < DRUMS) {
            play_tuned(music, section, part, step);
        } else if (section[part]) {
            play_drum(music, symbol_at(section[part], step));
        }
    }
    music->step = (music->step + 1) % ((int32_t)strlen(score->form) * SECTION_STEPS);
}

static void mix_block(Music *music, int16_t *samples) {
    float dry[SIDES][SYNTH_BLOCK] = {{0}};
    float to_echo[SYNTH_BLOCK] = {0};
    for (Player *player = music->players; player < music->players + MOST_NOTES; player++) {
        float block[SYNTH_BLOCK];
        if (!player->instrument || !synth_render(&player->note, block)) {
            player->instrument = NULL;
            continue;
        }
        const float left = sqrtf(1 - player->instrument->pan);
        const float right = sqrtf(1 + player->instrument->pan);
        for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
            dry[0][i] += left * block[i];
            dry[1][i] += right * block[i];
            to_echo[i] += player->instrument->echo * block[i];
        }
    }
    for (int32_t i = 0; i < SYNTH_BLOCK; i++) {
        for (int32_t side = 0; side < SIDES; side++) {
            const float mixed = dry[side][i] + synth_echo(&music->echoes[side], to_echo[i]);
            const float centred = synth_centre(&music->offsets[side], mixed);
            samples[i * SIDES + side] = (int16_t)(synth_soft_clip(centred) * INT16_MAX);
        }
    }
}

void music_render(Music *music, int16_t *samples, int32_t frames) {
    for (int32_t frame = 0; frame < frames; frame += SYNTH_BLOCK) {
        if (music->track != TRACK_NONE && music->blocks_to_wait-- == 0) {
            play_step(music);
            music->blocks_to_wait = music->blocks_per_step - 1;
        }
        mix_block(music, &samples[frame * SIDES]);
    }
}
