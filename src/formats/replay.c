#include "formats/replay.h"

#include "formats/file.h"
#include "formats/stored_fields.h"
#include "world/limits.h"

static const char *const choices[] = {[CHOOSE_NOTHING] = "nothing",
                                      [CHOOSE_NEXT] = "next",
                                      [CHOOSE_PREVIOUS] = "previous",
                                      [CHOOSE_WEAPON] = "weapon"};
static const Names choice_names = {choices, sizeof *choices, G_N_ELEMENTS(choices)};

static const Field step_fields[] = {
    {"turn", IN(ReplayStep, command.turn)},
    {"forward", IN(ReplayStep, command.forward)},
    {"strafe", IN(ReplayStep, command.strafe)},
    {"button", IN(ReplayStep, command.buttons), .names = &button_names, .naming = NAMED_BITS},
    {"choice", IN(ReplayStep, command.choice), .names = &choice_names},
    {"weapon", IN(ReplayStep, weapon), .names = &weapon_names},
    {"check", IN(ReplayStep, check)},
};
const Layout step_layout = LAYOUT(ReplayStep, step_fields);

Table replay_map_number(uint32_t *number) {
    static const Field fields[] = {{"number", WHOLE(uint32_t)}};
    static const Layout layout = LAYOUT(uint32_t, fields);
    return (Table){"map", &layout, number, 1};
}

ReplayStep replay_step(Command command) {
    const int32_t weapon = command.choice - CHOOSE_WEAPON;
    if (weapon >= 0) {
        command.choice = weapon < WEAPON_COUNT ? CHOOSE_WEAPON : CHOOSE_NOTHING;
    }
    return (ReplayStep){command, .weapon = command.choice == CHOOSE_WEAPON ? (uint8_t)weapon : 0};
}

Command replay_command(ReplayStep step) {
    if (step.command.choice == CHOOSE_WEAPON) {
        step.command.choice += step.weapon;
    }
    return step.command;
}

Replay *replay_new(void) {
    Replay *replay = g_new0(Replay, 1);
    replay->steps = g_array_new(FALSE, TRUE, sizeof(ReplayStep));
    replay->keyframes = g_array_new(FALSE, FALSE, sizeof(Keyframe));
    replay->maps = g_array_new(FALSE, FALSE, sizeof(guint));
    return replay;
}

void replay_free(Replay *replay) {
    g_array_unref(replay->steps);
    g_array_unref(replay->keyframes);
    g_array_unref(replay->maps);
    g_clear_pointer(&replay->chunks, g_array_unref);
    g_clear_pointer(&replay->file, g_bytes_unref);
    g_clear_pointer(&replay->map, map_unref);
    g_free(replay);
}

/* `budget` is how many more bytes may be unpacked, so that a small file cannot ask for hours. */
static bool add_steps(Replay *replay, Chunk chunk, int64_t *budget, GError **error) {
    g_autoptr(GBytes) document = chunk_unpack(chunk, (Span){0}, error);
    const guint first = replay->steps->len;
    size_t count;
    if (!document ||
        !table_count(span_of_bytes(document), "steps", LONGEST_REPLAY - first, &count, error)) {
        return false;
    }
    *budget -= (int64_t)g_bytes_get_size(document);
    if (*budget < 0 || count == 0) {
        return refuse_damaged(error, "its commands are of the wrong size");
    }
    g_array_set_size(replay->steps, first + (guint)count);
    ReplayStep *steps = &g_array_index(replay->steps, ReplayStep, first);
    return table_read(span_of_bytes(document), (Table){"steps", &step_layout, steps, count}, error);
}

static void add_keyframe(Replay *replay, Chunk chunk) {
    GArray *keyframes = replay->keyframes;
    const Keyframe keyframe = {
        .tick = (int32_t)replay->steps->len,
        .first = chunk.kind == CHUNK_GAME
                     ? (int32_t)keyframes->len
                     : g_array_index(keyframes, Keyframe, keyframes->len - 1).first,
        .state = chunk.packed};
    g_array_append_val(keyframes, keyframe);
}

static bool list_chunks(Replay *replay, GError **error) {
    int64_t budget = 2 * LIMIT_FILE_BYTES;
    for (guint i = 0; i < replay->chunks->len; i++) {
        const Chunk chunk = g_array_index(replay->chunks, Chunk, i);
        const bool goes_on = chunk.kind == CHUNK_KEYFRAME || chunk.kind == CHUNK_STEPS;
        if (goes_on && replay->keyframes->len == 0) {
            return refuse_damaged(error, "its beginning is missing");
        }
        if (chunk.kind == CHUNK_MAP) {
            g_array_append_val(replay->maps, i);
        } else if (chunk.kind == CHUNK_GAME || chunk.kind == CHUNK_KEYFRAME) {
            add_keyframe(replay, chunk);
        } else if (chunk.kind == CHUNK_STEPS && !add_steps(replay, chunk, &budget, error)) {
            return false;
        }
    }
    replay->is_finished = chunks_are_finished(replay->chunks);
    return replay->keyframes->len > 0 || refuse_damaged(error, "it stops before any play");
}

Replay *replay_decode(GBytes *bytes, GError **error) {
    Replay *replay = replay_new();
    replay->file = g_bytes_ref(bytes);
    replay->chunks = chunks_split(span_of_bytes(bytes), STORED_REPLAY, error);
    if (!replay->chunks || !list_chunks(replay, error)) {
        g_clear_pointer(&replay, replay_free);
    }
    return replay;
}

Replay *replay_read(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, error);
    return bytes ? replay_decode(bytes, error) : NULL;
}
