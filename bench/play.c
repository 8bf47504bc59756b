/* Times what `gridfire bench` does not: the rules under load, a storm of particles and the
 * top-down view. It also counts allocations in play. usage: play MAP... */
#include "app/player_map.h"
#include "app/tour.h"
#include "formats/history.h"
#include "formats/map_file.h"

#include <stdatomic.h>
#include <stdio.h>

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 600 };

/* ---- Counting allocations, by standing in for glibc's entry points ---- */

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static atomic_long allocations;

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)

/* ---- A game, and all that draws it ---- */

typedef struct {
    Game *game;
    Stage *stage;
    Renderer *renderer;
    Tour *tour;
    History *history;
    Hud hud;
    Frame frame;
} Bench;

static Bench bench_new(Map *map) {
    Game *game = game_new(map, &(GameSetup){.difficulty = DIFFICULTY_NORMAL, .mode = MODE_ARENA});
    return (Bench){.game = game,
                   .history = history_new(game),
                   .stage = stage_new(map),
                   .renderer = renderer_new(1),
                   .tour = tour_new(map, 1)};
}

static void bench_release(Bench *bench) {
    frame_release(&bench->frame);
    history_free(bench->history);
    tour_free(bench->tour);
    renderer_free(bench->renderer);
    stage_free(bench->stage);
    game_free(bench->game);
}

static FrameRequest request_of(const Bench *bench) {
    return (FrameRequest){WIDTH, HEIGHT, RAYS_NATIVE,
                          stage_player_eye(bench->game, 0.5, view_fov(DEFAULT_FOV, WIDTH, HEIGHT)),
                          .hud = &bench->hud};
}

static void tick(Bench *bench) {
    tour_tick(bench->tour, bench->game);
    history_tick(bench->history, (Command){0});
    stage_react(bench->stage, bench->game);
    hud_react(&bench->hud, bench->game);
}

static void draw(Bench *bench) {
    const FrameRequest request = request_of(bench);
    frame_compose(&bench->frame, bench->renderer, bench->stage, bench->game, &request);
}

static void tick_and_draw(Bench *bench) {
    tick(bench);
    draw(bench);
}

static void tick_and_draw_from_above(Bench *bench) {
    tick(bench);
    const FrameRequest request = request_of(bench);
    player_map_compose(&bench->frame, bench->stage, bench->game, &request, NULL);
}

static void report(const char *what, Bench *bench, void (*round)(Bench *)) {
    round(bench);
    const long allocated_before = allocations;
    gint64 total = 0;
    gint64 worst = 0;
    for (int32_t i = 0; i < ROUNDS; i++) {
        const gint64 start = g_get_monotonic_time();
        round(bench);
        const gint64 elapsed = g_get_monotonic_time() - start;
        total += elapsed;
        worst = MAX(worst, elapsed);
    }
    const long allocated = allocations - allocated_before;
    printf("  %-48s mean %7.3f ms, worst %7.3f ms, %ld allocations\n", what,
           (double)total / 1e3 / ROUNDS, (double)worst / 1e3, allocated);
}

/* ---- The cases ---- */

static void time_map(const char *path) {
    g_autoptr(MapFile) file = map_file_load(path, NULL);
    g_autofree char *name = g_path_get_basename(path);
    if (!file->map) {
        g_error("cannot load %s", path);
    }
    Bench bench = bench_new(file->map);
    printf("%s, at %dx%d\n", name, WIDTH, HEIGHT);
    report("a tick and a frame", &bench, tick_and_draw);
    report("a tick and a top-down frame", &bench, tick_and_draw_from_above);
    bench_release(&bench);
}

/* An open field with pillars, where the player stands at the centre among `enemies`. */
static Map *field_new(int32_t side, int32_t enemies) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Map *map = map_new(side, side);
    const int32_t middle = side / 2;
    map->has_start = true;
    map->start = (Vec2){middle + 0.5, middle + 0.5};
    for (int32_t cell = 0; cell < side * side; cell++) {
        map->shapes[cell] = cell % side % 8 == 4 && cell / side % 8 == 4 ? SHAPE_WALL : SHAPE_EMPTY;
    }
    for (int32_t placed = 0; placed < enemies;) {
        const Cell cell = {g_rand_int_range(random, middle - 40, middle + 40),
                           g_rand_int_range(random, middle - 40, middle + 40)};
        const MapThing enemy = {THING_SKITTER + placed % (THING_DYNAMO - THING_SKITTER),
                                {cell.x + 0.5, cell.y + 0.5},
                                .image = NO_IMAGE};
        if (map->shapes[cell.y * side + cell.x] == SHAPE_EMPTY) {
            g_array_append_val(map->things, enemy);
            placed++;
        }
    }
    return map;
}

static void time_stress(void) {
    enum { ENEMIES = 1000, EXPLOSIONS = 40 };
    g_autoptr(Map) crowded = field_new(256, ENEMIES);
    Bench bench = bench_new(crowded);
    for (int32_t slot = 0; slot < ENEMIES; slot++) {
        bench.game->state.things[slot].mind = MIND_HUNTING;
    }
    game_rebuild(bench.game);
    puts("stress");
    report("a tick with 1,000 awake enemies on 256x256", &bench, tick);
    bench_release(&bench);

    g_autoptr(Map) empty = field_new(256, 0);
    bench = bench_new(empty);
    Events *events = &bench.game->events;
    for (events->count = 0; events->count < EXPLOSIONS; events->count++) {
        const Point ahead = {FIXED(3) + events->count * FIXED(0.1),
                             (events->count % 5 - 2) * FIXED(0.6)};
        events->list[events->count] =
            (Event){EVENT_EXPLOSION, .at = point_add(bench.game->state.player.at, ahead)};
    }
    for (int32_t i = 0; i < 12; i++) {
        stage_react(bench.stage, bench.game);
        events->count = 0;
    }
    static Sprite live[PARTICLES_MAX];
    g_autofree char *what =
        g_strdup_printf("a 1080p frame with %zu particles in view",
                        particles_sprites(stage_particles(bench.stage), 0, live));
    report(what, &bench, draw);
    bench_release(&bench);
}

int main(int argc, char **argv) {
    time_stress();
    for (int i = 1; i < argc; i++) {
        time_map(argv[i]);
    }
    return 0;
}
