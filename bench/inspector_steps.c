/* The processor time of one inspector step and its repaint, at 1920x1080 on one thread.
 * usage: inspector_steps MAP */
#include "app/inspector_visit.h"
#include "formats/map_file.h"

#include <stdio.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, REPEATS = 40, SOUTH_EAST = -45 };

static const struct {
    const char *name;
    Deed deed;
    Moment from;
} trials[] = {
    {"one crossing", DO_STEP_ON, {PASS_RAYS, 40, 0}},
    {"one ray", DO_ITEM_ON, {PASS_RAYS, 40, 0}},
    {"one stage back", DO_PASS_BACK, {.pass = PASS_OVERLAY}},
    {"one sprite", DO_ITEM_ON, {.pass = PASS_SPRITES}},
    {"turn the camera", DO_TURN_LEFT, {PASS_RAYS, 40, 0}},
    {"zoom out", DO_ZOOM_OUT, {PASS_WALLS, 40, 0}},
};

static double milliseconds(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void time_trials(Renderer *renderer, Stage *stage, const Game *game,
                        const FrameRequest *request) {
    g_autoptr(Visit) visit = visit_new(renderer, stage, game, request);
    for (size_t i = 0; i < G_N_ELEMENTS(trials); i++) {
        visit_go(visit, trials[i].from);
        visit_draw(visit);
        const int32_t repeats = trials[i].deed == DO_PASS_BACK ? PASS_COUNT : REPEATS;
        double total = 0;
        double worst = 0;
        for (int32_t repeat = 0; repeat < repeats; repeat++) {
            const double start = milliseconds();
            visit_do(visit, trials[i].deed);
            visit_draw(visit);
            const double taken = milliseconds() - start;
            total += taken;
            worst = MAX(worst, taken);
        }
        printf("  %4d rays  %-16s mean %5.1f ms, worst %5.1f ms\n", request->rays, trials[i].name,
               total / repeats, worst);
    }
}

int main(int argc, char **argv) {
    g_autoptr(MapFile) file = argc == 2 ? map_file_load(argv[1], NULL) : NULL;
    if (!file || !file->map) {
        g_error("usage: inspector_steps MAP");
    }
    g_autoptr(Game) game = game_new(file->map, &(GameSetup){0});
    Stage *stage = stage_new(file->map);
    Renderer *renderer = renderer_new(1);
    FrameRequest request = {WIDTH, HEIGHT, CLASSIC_RAYS,
                            .eye = stage_player_eye(game, 1, view_fov(DEFAULT_FOV, WIDTH, HEIGHT))};
    request.eye.angle = SOUTH_EAST;
    time_trials(renderer, stage, game, &request);
    request.rays = WIDTH;
    time_trials(renderer, stage, game, &request);
    renderer_free(renderer);
    stage_free(stage);
    return 0;
}
