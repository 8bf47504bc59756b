#include "sampler.h"

#include "app/player_map.h"
#include "formats/file.h"
#include "formats/recorder.h"
#include "maps.h"
#include "program.h"
#include "stored.h"
#include "testing.h"
#include "ui/minimap.h"

static const char sampler_map[] = "name: Sampler\n"
                                  "theme: foundry\n"
                                  "par: 45\n"
                                  "P = wall own.ppm\n"
                                  "F = floor #204060\n"
                                  "O = sprite own.ppm\n"
                                  "H = hint \"Press {use}\"\n"
                                  "L = lamp #ff8000 4\n"
                                  "p = launcher\n"
                                  "Q = sentry, patrol\n"
                                  "###########\n"
                                  "#pHE?..#.X#\n"
                                  "#r.L####R##\n"
                                  "PF.OD..k.!#\n"
                                  "#*.oG.Q.c.#\n"
                                  "###########\n";

Game *sampler_new(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "own.ppm", "P3 3 2 255 255 0 0 0 255 0 0 0 255 9 9 9 0 0 0 1 2 3\n");
    g_autoptr(Map) map = test_map_load(scratch_write(scratch, "sampler.map", sampler_map));
    return game_new(map, &(GameSetup){7, DIFFICULTY_EASY, .mode = MODE_ARENA});
}

Save *sampler_save(void) {
    Save *save = g_new0(Save, 1);
    save->label.name = g_strdup("Zoë's");
    save->label.level = g_strdup("/maps/sampler.map");
    save->label.time = INT64_C(1798761600000000);
    save->thumbnail[THUMBNAIL_WIDTH + 1] = TEXEL_OPAQUE | 0x123456;
    save->setup = (GameSetup){7, DIFFICULTY_EASY, MODE_ARENA, {.health = 80, .weapons = 1}};
    Game *game = save->game = sampler_new();
    game_tick(game, (Command){.buttons = BUTTON_FIRE});
    while (game->state.tick < 6 * TICKS_PER_SECOND) {
        game_tick(game, (Command){0});
        game->state.player.inventory.health = FULL_HEALTH;
    }
    game->state.movers[0] = (Mover){MOTION_OPENING, FACE_EAST, .slide = SLIDE_FULL / 4};
    game->state.movers[2] = (Mover){MOTION_OPENING, .slide = SLIDE_FULL / 2, .wait = 100};
    game_rebuild(game);
    return save;
}

GBytes *sampler_replay(int32_t ticks) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Game) game = sampler_new();
    const char *path = scratch_path(scratch, "sampler.replay");
    Recorder *recorder = recorder_open(path, NULL);
    assert_true(recorder_begin(recorder, game, NULL));
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Command command = stored_command(game->state.tick);
        game_tick(game, command);
        assert_true(recorder_tick(recorder, command, NULL));
    }
    assert_true(recorder_close(recorder, NULL));
    return file_read(path, NULL);
}

void sampler_draw(const Game *game) {
    enum { WIDTH = 96, HEIGHT = 64 };
    const double blend = 0.5;
    Stage *stage = stage_new(game->map);
    Renderer *renderer = renderer_new(1);
    Frame frame = {0};
    Hud hud = {0};
    stage_react(stage, game);
    hud_react(&hud, game);
    const FrameRequest request = {WIDTH, HEIGHT, RAYS_NATIVE, stage_player_eye(game, blend, 90),
                                  .hud = &hud};
    frame_compose(&frame, renderer, stage, game, &request);
    minimap_draw(&frame.quads, game, blend, WIDTH, HEIGHT);
    player_map_compose(&frame, stage, game, &request, NULL);
    frame_release(&frame);
    renderer_free(renderer);
    stage_free(stage);
}
