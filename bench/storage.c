/* Times saves and replays, in CPU time, and weighs them. Run it from the top folder. */
#include "formats/recorder.h"
#include "formats/save.h"
#include "formats/shipped_maps.h"
#include "formats/timeline.h"
#include "game/random.h"
#include "world/limits.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

enum { TEN_MINUTES = 10 * 60 * TICKS_PER_SECOND, SEEKS = 20 };

/* The worst of each, over all that was measured. Times are milliseconds. */
typedef struct {
    double save, load, save_bytes;
    double seek, verify_for_a_tick, replay_bytes_for_a_tick;
} Worst;

static double cpu_ms(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void require(bool condition, const GError *error) {
    if (!condition) {
        g_error("%s", error->message);
    }
}

static double bytes_of(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? (double)status.st_size : 0;
}

/* The thumbnail is noise, which is the hardest to pack. */
static void measure_save(Worst *worst, Game *game, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree Save *save = g_new0(Save, 1);
    save->game = game;
    for (size_t i = 0; i < G_N_ELEMENTS(save->thumbnail); i++) {
        save->thumbnail[i] = g_random_int() | TEXEL_OPAQUE;
    }
    const double start = cpu_ms();
    const bool is_written = save_write(path, save, &error);
    const double written = cpu_ms();
    g_autoptr(Save) loaded = is_written ? save_read(path, SAVE_WHOLE, &error) : NULL;
    const double read = cpu_ms();
    require(loaded, error);
    worst->save = MAX(worst->save, written - start);
    worst->load = MAX(worst->load, read - written);
    worst->save_bytes = MAX(worst->save_bytes, bytes_of(path));
}

static void measure_replay(Worst *worst, const char *path, const char *scratch) {
    g_autoptr(GError) error = NULL;
    double start = cpu_ms();
    g_autoptr(Timeline) timeline = timeline_read(path, &error);
    g_prefix_error(&error, "%s: ", path);
    require(timeline, error);
    while (timeline_step(timeline)) {
    }
    const double verify = (cpu_ms() - start) / timeline->ticks;
    require(!timeline->error, timeline->error);
    worst->verify_for_a_tick = MAX(worst->verify_for_a_tick, verify);
    worst->replay_bytes_for_a_tick =
        MAX(worst->replay_bytes_for_a_tick, bytes_of(path) / timeline->ticks);

    /* Backwards, to the tick that is furthest from its keyframe. */
    for (int32_t i = SEEKS - 1; i > 0; i--) {
        start = cpu_ms();
        timeline_seek(timeline, timeline->ticks * i / SEEKS / KEYFRAME_TICKS * KEYFRAME_TICKS);
        const double seek = cpu_ms() - start;
        worst->seek = MAX(worst->seek, seek);
    }
    timeline_seek(timeline, timeline->ticks / 2);
    measure_save(worst, timeline->game, scratch);
}

static void print(const char *what, const Worst *worst) {
    printf("%s\n", what);
    printf("  save         %8.2f ms, %.0f kB\n", worst->save, worst->save_bytes / 1000);
    printf("  load         %8.2f ms\n", worst->load);
    printf("  seek         %8.2f ms\n", worst->seek);
    printf("  verify       %8.0f times real time\n",
           1000.0 / TICKS_PER_SECOND / worst->verify_for_a_tick);
    printf("  ten minutes  %8.0f kB\n", worst->replay_bytes_for_a_tick * TEN_MINUTES / 1000);
}

/* A shielded player who fires without a pause, and whose mouse never rests. The shield is renewed
 * just before a keyframe, so playing back does the same work. */
static void measure_frenzy(const char *what, Map *map, int32_t ticks, const char *scratch) {
    enum { MOUSE_JITTER = 150, WHIM_TICKS = 30 };
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strconcat(scratch, ".replay", NULL);
    g_autoptr(Game) game = game_new(map, &(GameSetup){.seed = 1, .mode = MODE_ARENA});
    Recorder *recorder = recorder_open(path, &error);
    bool is_written = recorder && recorder_begin(recorder, game, &error);
    uint64_t random = 1;
    Command command = {.forward = COMMAND_FULL_SPEED, .buttons = BUTTON_FIRE | BUTTON_USE};
    for (int32_t tick = 1; tick <= ticks && is_written; tick++) {
        command.turn = (int16_t)random_within(&random, MOUSE_JITTER);
        if (tick % WHIM_TICKS == 0) {
            command.turn = (int16_t)random_within(&random, ANGLE_QUARTER);
            command.strafe = (int8_t)(random_within(&random, 1) * COMMAND_FULL_SPEED);
        }
        game_tick(game, command);
        for (Power power = 0; power < POWER_COUNT && tick % KEYFRAME_TICKS == 0; power++) {
            game->state.player.powers[power] = POWER_TICKS;
        }
        is_written = recorder_tick(recorder, command, &error);
    }
    is_written = is_written && recorder_close(recorder, &error);
    require(is_written, error);
    Worst worst = {0};
    measure_replay(&worst, path, scratch);
    print(what, &worst);
    g_unlink(path);
}

/* Open ground with scattered walls of every material, and as many things as a map may have. */
static Map *largest_map(void) {
    enum { SIDE = LIMIT_MAP_SIDE, WALL_CHANCE = 10 };
    static const ThingKind kinds[] = {THING_SENTRY, THING_SKITTER, THING_BARREL, THING_BULLETS};
    uint64_t random = 1;
    Map *map = map_new(SIDE, SIDE);
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        if (random_chance(&random, WALL_CHANCE)) {
            map->shapes[cell] = SHAPE_WALL;
            map->walls[cell] = (Surface)random_below(&random, MATERIAL_SLABS);
        }
    }
    for (int32_t i = 0; i <= LIMIT_THINGS; i++) {
        const int32_t cell = random_below(&random, SIDE * SIDE);
        const Vec2 place = point_vec(cell_centre((Cell){cell % SIDE, cell / SIDE}));
        const MapThing thing = {kinds[i % (int32_t)G_N_ELEMENTS(kinds)], place, .image = NO_IMAGE};
        map->shapes[cell] = SHAPE_EMPTY;
        map->start = place;
        g_array_append_vals(map->things, &thing, i < LIMIT_THINGS);
    }
    map->has_start = true;
    return map;
}

int main(void) {
    g_autofree char *folder = g_dir_make_tmp("gridfire-XXXXXX", NULL);
    g_autofree char *scratch = g_build_filename(folder, "bench", NULL);
    Worst campaign = {0};
    for (int32_t level = 0; level < shipped_count(SHELF_CAMPAIGN); level++) {
        g_autofree char *path =
            g_strdup_printf("tests/replays/%s.replay", shipped_id(SHELF_CAMPAIGN, level));
        measure_replay(&campaign, path, scratch);
    }
    print("the bot's win of each level, at its worst", &campaign);
    measure_frenzy("ten minutes in an arena", shipped_map(shipped_id(SHELF_ARENAS, 0)), TEN_MINUTES,
                   scratch);
    g_autoptr(Map) largest = largest_map();
    measure_frenzy("ten minutes on 2048x2048 cells with 16,384 things", largest, TEN_MINUTES,
                   scratch);
    g_unlink(scratch);
    g_rmdir(folder);
    return 0;
}
