#include "app/tour.h"
#include "cli/command.h"
#include "cli/load.h"
#include "cli/studio.h"
#include "formats/shipped_maps.h"
#include "render/instruction_set.h"

#include <stdio.h>

/* The tour runs at triple speed, so that a few hundred frames see much of a map. */
enum { TICKS_PER_FRAME = 3, MOST_FRAMES = 1000000 };

static const Option option_frames = {.name = "frames",
                                     .type = OPTION_INTEGER,
                                     .placeholder = "N",
                                     .help = "frames to time",
                                     .min = 1,
                                     .max = MOST_FRAMES,
                                     .fallback = "600"};
static const Option option_still = {.name = "still", .help = "hold the first view: no tour"};
static const Option option_baseline = {.name = "baseline", .help = "paint without AVX2 or AVX-512"};
static const Option option_avx2 = {.name = "avx2", .help = "paint without AVX-512"};

static double milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Adds the time of each frame to `times`. The game's ticks are not counted. */
static void time_map(const Arguments *arguments, Map *map, int32_t frames, GArray *times) {
    g_autoptr(Studio) studio = studio_new(arguments, map);
    const double fov = studio->request.eye.fov;
    studio->game->state.player.facing = angle_of(studio->request.eye.angle);
    Tour *tour = tour_new(map, (uint32_t)arguments_number(arguments, &option_seed));
    studio_draw(studio); /* The first frame maps memory and starts threads. */
    for (int32_t frame = 0; frame < frames; frame++) {
        for (int32_t i = 0; i < TICKS_PER_FRAME && !arguments_given(arguments, &option_still);
             i++) {
            tour_tick(tour, studio->game);
            stage_react(studio->stage, studio->game);
            hud_react(&studio->hud, studio->game);
            studio->request.eye = stage_player_eye(studio->game, 0.5, fov);
        }
        const double start = milliseconds_now();
        studio_draw(studio);
        const double elapsed = milliseconds_now() - start;
        g_array_append_val(times, elapsed);
    }
    tour_free(tour);
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const Arguments *arguments, GArray *times) {
    g_array_sort(times, compare_times);
    const double *sorted = &g_array_index(times, double, 0);
    const guint count = times->len;
    double mean = 0;
    for (guint i = 0; i < count; i++) {
        mean += sorted[i] / count;
    }
    const double median = sorted[count / 2];
    const double p99 = sorted[(count * 99 + 99) / 100 - 1];
    const FrameSize size = arguments_size(arguments, &option_size);
    const int32_t rays =
        view_layout(arguments_integer(arguments, &option_rays), size.width, size.height).columns;
    const char *instructions = instruction_set_name(instruction_set_in_use());
    if (arguments_given(arguments, &option_json)) {
        report_json(json_pack("{s:i, s:{s:f, s:f, s:f, s:f}, s:[i, i], s:i, s:s}", "frames",
                              (int)count, "frame_ms", "mean", mean, "median", median, "p99", p99,
                              "max", sorted[count - 1], "size", size.width, size.height, "rays",
                              rays, "instruction_set", instructions));
        return;
    }
    printf("%u frames at %dx%d, %d rays, %s\n", count, size.width, size.height, rays, instructions);
    printf(
        "ms a frame: mean %.3f, median %.3f, 99th percentile %.3f, worst %.3f (%.0f frames a second)\n",
        mean, median, p99, sorted[count - 1], 1000 / mean);
}

static Status run_bench(const Arguments *arguments) {
    if (arguments_given(arguments, &option_baseline)) {
        instruction_set_limit(INSTRUCTIONS_BASELINE);
    } else if (arguments_given(arguments, &option_avx2)) {
        instruction_set_limit(INSTRUCTIONS_AVX2);
    }
    const int32_t frames = arguments_integer(arguments, &option_frames);
    const char *path = arguments_operand(arguments, 0);
    g_autoptr(GArray) times = g_array_sized_new(FALSE, FALSE, sizeof(double), (guint)frames);
    if (path) {
        g_autoptr(Map) map = load_map(arguments, path);
        if (!map) {
            return STATUS_FAILED;
        }
        time_map(arguments, map, frames, times);
    } else if (arguments_given(arguments, &option_at)) {
        return report_misuse("--at needs a MAP");
    } else {
        for (int32_t level = 0, levels = shipped_count(SHELF_CAMPAIGN); level < levels; level++) {
            time_map(arguments, shipped_map(shipped_id(SHELF_CAMPAIGN, level)),
                     (frames - (int32_t)times->len) / (levels - level), times);
        }
    }
    print_times(arguments, times);
    return STATUS_OK;
}

const Subcommand subcommand_bench = {
    .name = "bench",
    .usage = "[MAP] [OPTION...]",
    .summary = "time the drawing of frames",
    .details =
        "Plays a seeded tour of the map, fights included, and times each whole frame: rays,\n"
        "light, walls, floors, billboards, overlay and HUD. Without a MAP, the frames are\n"
        "shared among the campaign's levels.\n"
        "Example: gridfire bench --size 1920x1080 --rays native --threads 1\n",
    .max_operands = 1,
    .options = {VIEW_OPTIONS, &option_threads, &option_frames, &option_seed, &option_still,
                &option_baseline, &option_avx2, &option_json},
    .run = run_bench};
