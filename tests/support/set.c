#include "set.h"

#include "maps.h"

FilmSet *set_new(const char *text) {
    g_autoptr(Map) map = test_map(text);
    FilmSet *set = g_new0(FilmSet, 1);
    set->game = game_new(map, &(GameSetup){.difficulty = DIFFICULTY_NORMAL});
    set->stage = stage_new(map);
    set->renderer = renderer_new(1);
    return set;
}

void set_free(FilmSet *set) {
    frame_release(&set->frame);
    renderer_free(set->renderer);
    stage_free(set->stage);
    game_free(set->game);
    g_free(set);
}

void set_play(FilmSet *set, Command command, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_tick(set->game, command);
        stage_react(set->stage, set->game);
        hud_react(&set->hud, set->game);
    }
}

FrameRequest set_request(const FilmSet *set) {
    return (FrameRequest){.width = CLASSIC_WIDTH,
                          .height = CLASSIC_HEIGHT,
                          .rays = CLASSIC_RAYS,
                          .eye = stage_player_eye(set->game, 1, 90),
                          .hud = &set->hud};
}
