#include "app/level.h"

#include "app/app_state.h"
#include "app/player_map.h"
#include "app/recording.h"
#include "ui/minimap.h"

/* Without input, a level counts as unplayed for this long. */
static constexpr uint32_t MAX_IDLE_START_TICKS = 2 * TICKS_PER_SECOND;

void level_start(App *app, const char *id, Game *game, const GameSetup *setup,
                 SaveLineage lineage) {
    const Level level = {.id = g_strdup(id),
                         .game = game,
                         .stage = stage_new(game->map),
                         .setup = *setup,
                         .lineage = lineage,
                         .is_kept = lineage.is_level_start,
                         .history = history_new(game)};
    level_end(app);
    attract_reset(&app->attract);
    app->level = level;
    app->changed = true;
}

void level_end(App *app) {
    if (app->level.game) {
        recording_leave_level(app);
        history_free(app->level.history);
        g_free(app->level.id);
        game_free(app->level.game);
        stage_free(app->level.stage);
    }
    app->level = (Level){0};
}

static bool has_input(Command command) {
    return command.turn || command.forward || command.strafe || command.buttons || command.choice;
}

void level_tick(App *app, Command command) {
    Level *level = &app->level;
    recording_join_level(app);
    game_tick(level->game, command);
    level->lineage.is_level_start &=
        !has_input(command) && level->game->state.tick < MAX_IDLE_START_TICKS;
    level->is_kept &= level->lineage.is_level_start;
    history_tick(level->history, command);
    recording_note_tick(app, command);
    stage_react(level->stage, level->game);
    hud_react(&level->hud, level->game);
    sound_cues_react(&app->sound, level->game);
}

static void name_controls(const void *app, const char *text, char *out, size_t size) {
    app_prompt(app, text, out, size);
}

FrameRequest level_request(const App *app, double blend) {
    return level_request_of(app, app->level.game, &app->level.hud, blend);
}

FrameRequest level_request_of(const App *app, const Game *game, const Hud *hud, double blend) {
    const Settings *settings = &app->settings;
    const double fov = view_fov(settings->values[SETTING_FOV], app->width, app->height);
    Eye eye = stage_player_eye(game, blend, fov);
    eye.effects = (Effects){.bob = settings_on(settings, SETTING_BOB),
                            .shake = settings_on(settings, SETTING_SHAKE),
                            .flashes = settings_on(settings, SETTING_FLASHES)};
    return (FrameRequest){.width = app->width,
                          .height = app->height,
                          .rays = (int32_t)settings->values[SETTING_RAYS],
                          .eye = eye,
                          .hud = hud,
                          .namer = {.expand = name_controls, .context = app},
                          .is_first_person = settings_on(settings, SETTING_FIRST_PERSON),
                          .overlay_scale = settings_share(settings, SETTING_FIGURE_SIZE)};
}

void level_compose(App *app, Stage *stage, const Game *game, const FrameRequest *request,
                   bool from_above, const Vec2 *pointer) {
    if (from_above) {
        player_map_compose(&app->frame, stage, game, request, pointer);
        return;
    }
    frame_compose(&app->frame, app->renderer, stage, game, request);
    if (settings_on(&app->settings, SETTING_MINIMAP)) {
        minimap_draw(&app->frame.quads, game, request->eye.blend, app->width, app->height);
    }
}
