#include "app/inspector_visit.h"

#include <math.h>
#include <string.h>

/* Repeats a second. Stepping goes at the chosen speed. */
enum { CAMERA_RATE = 60, ZOOM_RATE = 12, PASS_RATE = 3, MOST_TICK_RATE = TICKS_PER_SECOND };

static const int32_t speeds[] = {1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000};
enum { FIRST_SPEED = 15 };

#define HOLD_SECONDS 0.25
#define LONGEST_UPDATE 0.1 /* seconds; a stall is not made up for */
#define CAMERA_STEP 0.04   /* cells */
#define CAMERA_TURN 1.5    /* degrees */
#define CAMERA_HALF_WIDTH FIXED(0.05)
#define ZOOM_FACTOR 1.25
#define LEAST_MAP_SHARE 0.8   /* of its pane */
#define MOST_CELL_SIZE 1500.0 /* pixels */
/* Without a depth test, sprites this far behind the farthest wall are wanted too. In cells. */
#define THROUGH_WALLS_REACH 64.0

/* ---- The frame ---- */

static void look_through_walls(Visit *visit) {
    const Sight *sight = renderer_sight(visit->renderer);
    float farthest = 0;
    for (int32_t x = 0; x < sight->scene.camera.columns; x++) {
        farthest = MAX(farthest, sight->depth_buffer[x]);
    }
    size_t count = 0;
    const Sprite *sprites =
        stage_sprites(visit->stage, visit->inspector.game, farthest + THROUGH_WALLS_REACH, &count);
    renderer_project_billboards(visit->renderer, sprites, count);
}

void visit_refresh(Visit *visit) {
    Inspector *inspector = &visit->inspector;
    if (!visit->stale) {
        return;
    }
    frame_compose(&visit->normal, visit->renderer, visit->stage, inspector->game, &visit->request);
    if (inspector->inspection.mistakes.made[MISTAKE_NO_DEPTH_TEST]) {
        look_through_walls(visit);
    }
    inspector->place = visit->normal.place;
    inspection_begin(&inspector->inspection, visit->renderer);
    visit->stale = false;
    visit->changed = true;
}

static void lay_out(Visit *visit) {
    visit->inspector.window = (Rect){0, 0, visit->request.width, visit->request.height};
    visit->changed = true;
    visit_refresh(visit);
    inspector_lay_out(&visit->inspector);
    inspector_fit_map(&visit->inspector);
}

Visit *visit_new(Renderer *renderer, Stage *stage, const Game *game, const FrameRequest *request) {
    Visit *visit = g_new0(Visit, 1);
    visit->renderer = renderer;
    visit->stage = stage;
    visit->frozen = game;
    visit->commands = g_array_new(FALSE, FALSE, sizeof(Command));
    visit->home = request->eye;
    visit->request = *request;
    visit->repeating = DO_COUNT;
    visit->stale = true;
    Inspector *inspector = &visit->inspector;
    inspector->game = game;
    inspector->overlay = &visit->normal.quads;
    inspector->speed = FIRST_SPEED;
    inspector->hovered = DO_COUNT;

    lay_out(visit);
    return visit;
}

void visit_name_keys(Visit *visit, const char *const keys[DO_COUNT]) {
    memcpy(visit->inspector.keys, keys, sizeof visit->inspector.keys);
    lay_out(visit);
}

void visit_free(Visit *visit) {
    inspector_release(&visit->inspector);
    frame_release(&visit->normal);
    frame_release(&visit->painted);
    g_clear_pointer(&visit->copy, game_free);
    g_array_unref(visit->commands);
    g_free(visit);
}

void visit_resize(Visit *visit, int32_t width, int32_t height, int32_t rays, double fov) {
    FrameRequest *request = &visit->request;
    visit->stale |= rays != request->rays || fov != request->eye.fov;
    request->rays = rays;
    request->eye.fov = visit->home.fov = fov;
    if (width != request->width || height != request->height) {
        request->width = width;
        request->height = height;
        visit->stale = true;
        lay_out(visit);
    }
}

Frame *visit_draw(Visit *visit) {
    Frame *frame = &visit->painted;
    visit_refresh(visit);
    if (visit->changed) {
        inspector_paint(&visit->inspector, &frame->canvas);
        visit->changed = false;
    }
    frame->width = visit->request.width;
    frame->height = visit->request.height;
    frame->place = visit->inspector.window;
    frame->quads.count = 0;
    return frame;
}

/* ---- Ticks, on a copy ---- */

static Eye player_eye(const Visit *visit, const Game *game) {
    const PlayerView player = view_player(game, 1);
    return (Eye){player.position, player.angle, visit->home.fov, 1, visit->home.effects};
}

/* Returns to the frozen game. */
static void drop_copy(Visit *visit) {
    g_clear_pointer(&visit->copy, game_free);
    visit->inspector.game = visit->frozen;
    visit->request.eye = visit->home;
    visit->stale = true;
}

static void reset(Visit *visit) {
    g_array_set_size(visit->commands, 0);
    drop_copy(visit);
}

void visit_show(Visit *visit, Stage *stage, const Game *game, const FrameRequest *request) {
    visit->stage = stage;
    visit->frozen = game;
    visit->home = request->eye;
    visit->request.hud = request->hud;
    reset(visit);
    visit_refresh(visit);
    inspector_keep_in_view(&visit->inspector, visit->home.position);
    inspector_follow(&visit->inspector);
}

static void tick_copy(Visit *visit, Command command) {
    if (!visit->copy) {
        visit->copy = game_copy(visit->frozen);
    }
    game_tick(visit->copy, command);
    visit->inspector.game = visit->copy;
    visit->request.eye = player_eye(visit, visit->copy);
    visit->stale = true;
}

/* -1, 0 or 1, by which of two opposite deeds is in hand or held. */
static int32_t leaning(const Visit *visit, Deed deed, Deed plus, Deed minus) {
    const bool *held = visit->inspector.held;
    return (deed == plus || held[plus]) - (deed == minus || held[minus]);
}

static void tick_on(Visit *visit, Deed deed) {
    const Command command = {
        .turn = (int16_t)(leaning(visit, deed, DO_TURN_LEFT, DO_TURN_RIGHT) * DEGREES(CAMERA_TURN)),
        .forward = (int8_t)(leaning(visit, deed, DO_FORWARD, DO_BACKWARD) * COMMAND_FULL_SPEED),
        .strafe = (int8_t)(leaning(visit, deed, DO_RIGHT, DO_LEFT) * COMMAND_FULL_SPEED)};
    g_array_append_val(visit->commands, command);
    tick_copy(visit, command);
}

/* The rules are a function of their commands, so going back is playing one fewer. */
static void tick_back(Visit *visit) {
    if (visit->commands->len == 0) {
        return;
    }
    g_array_set_size(visit->commands, visit->commands->len - 1);
    drop_copy(visit);
    for (guint i = 0; i < visit->commands->len; i++) {
        tick_copy(visit, g_array_index(visit->commands, Command, i));
    }
}

/* ---- Deeds ---- */

static bool is_step(Deed deed) {
    return deed >= DO_STEP_BACK && deed <= DO_PASS_ON;
}

static bool is_move(Deed deed) {
    return deed >= DO_FORWARD && deed <= DO_TURN_RIGHT;
}

/* In the collision view, moving and the finest steps are ticks. */
static bool is_tick(const Inspector *inspector, Deed deed) {
    return inspector->shows_collision &&
           (is_move(deed) || deed == DO_STEP_BACK || deed == DO_STEP_ON);
}

static void move_camera(Visit *visit, Deed deed) {
    Eye *eye = &visit->request.eye;
    eye->angle += CAMERA_TURN * leaning(visit, deed, DO_TURN_LEFT, DO_TURN_RIGHT);
    const Vec2 way = direction_of(eye->angle);
    const double ahead = CAMERA_STEP * leaning(visit, deed, DO_FORWARD, DO_BACKWARD);
    const double right = CAMERA_STEP * leaning(visit, deed, DO_RIGHT, DO_LEFT);
    const Grid grid = game_grid(visit->inspector.game);
    const Point move =
        point_of((Vec2){way.x * ahead - way.y * right, way.y * ahead + way.x * right});
    const Body body = {point_of(eye->position), .half_width = CAMERA_HALF_WIDTH};
    eye->position = point_vec(collision_move(&(Surroundings){.grid = &grid}, body, move).at);
    visit->stale = true;
}

/* The collision view and the mistakes are best seen in the whole picture. */
static void show_whole_picture(Visit *visit) {
    inspection_go(&visit->inspector.inspection, (Moment){.pass = PASS_OVERLAY});
}

static void show_collision(Visit *visit, bool shown) {
    Inspector *inspector = &visit->inspector;
    if (shown == inspector->shows_collision) {
        return;
    }
    inspector->shows_collision = shown;
    inspector->running = false;
    if (shown) {
        show_whole_picture(visit);
        visit->request.eye = visit->copy ? player_eye(visit, visit->copy) : visit->home;
        visit->stale = true;
        visit_refresh(visit);
    }
    inspector_fit_map(inspector);
}

void visit_go(Visit *visit, Moment moment) {
    visit_refresh(visit);
    show_collision(visit, false);
    inspection_go(&visit->inspector.inspection, moment);
    inspector_follow(&visit->inspector);
    visit->changed = true;
}

static void step(Visit *visit, Deed deed) {
    Inspector *inspector = &visit->inspector;
    const bool forward = deed == DO_STEP_ON || deed == DO_ITEM_ON || deed == DO_PASS_ON;
    if (!is_tick(inspector, deed)) {
        show_collision(visit, false);
        const Grain grain = deed <= DO_STEP_ON   ? GRAIN_STEP
                            : deed <= DO_ITEM_ON ? GRAIN_ITEM
                                                 : GRAIN_PASS;
        inspector->running &= inspection_step(&inspector->inspection, grain, forward);
    } else if (forward) {
        tick_on(visit, deed);
    } else {
        tick_back(visit);
    }
}

static void toggle_run(Visit *visit) {
    Inspector *inspector = &visit->inspector;
    inspector->running = !inspector->running;
    visit->owed = 1;
    if (inspector->running && !inspector->shows_collision &&
        inspector->inspection.now.pass == PASS_OVERLAY) {
        inspection_go(&inspector->inspection, (Moment){0});
    }
}

static void change_speed(Inspector *inspector, bool faster) {
    const int32_t fastest = G_N_ELEMENTS(speeds) - 1;
    int32_t index = 0;
    while (index < fastest && speeds[index] != inspector->speed) {
        index++;
    }
    inspector->speed = speeds[CLAMP(index + (faster ? 1 : -1), 0, fastest)];
}

void visit_zoom(Visit *visit, Vec2 pixel_in_pane, bool in) {
    Lens *lens = &visit->inspector.lens;
    const double size = lens->cell_size * (in ? ZOOM_FACTOR : 1 / ZOOM_FACTOR);
    const Map *map = visit->frozen->map;
    const Rect pane = visit->inspector.layout.map;
    const Lens whole =
        lens_fitting((Area){.high = {map->width, map->height}}, pane.width, pane.height);
    const double least = fmin(LEAST_MAP_SHARE * whole.cell_size, lens->cell_size);
    *lens = lens_zoomed(*lens, pixel_in_pane, fmin(fmax(size, least), MOST_CELL_SIZE));
    visit->changed = true;
}

static void toggle_mistake(Visit *visit, Mistake mistake) {
    bool *made = &visit->inspector.inspection.mistakes.made[mistake];
    if (!*made) {
        visit->inspector.running = false;
        show_whole_picture(visit);
    }
    *made = !*made;
    visit->stale = true;
}

static void use_control(Visit *visit, Deed deed) {
    Inspector *inspector = &visit->inspector;
    const Rect map = inspector->layout.map;
    switch (deed) {
    case DO_COLLISION:
        show_collision(visit, true);
        break;
    case DO_EARLIER:
    case DO_LATER:
        inspector->time.tick =
            CLAMP(inspector->time.tick + (deed == DO_LATER ? 1 : -1), 0, inspector->time.ticks);
        break;
    case DO_RUN:
        toggle_run(visit);
        break;
    case DO_SLOWER:
    case DO_FASTER:
        change_speed(inspector, deed == DO_FASTER);
        break;
    case DO_ZOOM_OUT:
    case DO_ZOOM_IN:
        visit_zoom(visit, (Vec2){map.width / 2.0, map.height / 2.0}, deed == DO_ZOOM_IN);
        inspector_follow(inspector);
        break;
    case DO_FIT:
        inspector_fit_map(inspector);
        break;
    case DO_RESET:
        reset(visit);
        visit_refresh(visit);
        inspector_fit_map(inspector);
        break;
    default:
        break;
    }
}

void visit_do(Visit *visit, Deed deed) {
    Inspector *inspector = &visit->inspector;
    visit->changed = true;
    if (is_move(deed)) {
        if (inspector->shows_collision) {
            tick_on(visit, deed);
        } else {
            move_camera(visit, deed);
        }
        inspector_keep_in_view(inspector, visit->request.eye.position);
        return;
    }
    if (!is_tick(inspector, deed)) {
        visit_refresh(visit);
    }
    if (is_step(deed)) {
        step(visit, deed);
        inspector_follow(inspector);
    } else if (deed < DO_COLLISION) {
        show_collision(visit, false);
        inspection_show_pass(&inspector->inspection, (Pass)(deed - DO_SHOW_PASS));
        inspector_follow(inspector);
    } else if (deed >= DO_MISTAKE) {
        toggle_mistake(visit, (Mistake)(deed - DO_MISTAKE));
    } else {
        use_control(visit, deed);
    }
}

/* ---- Holding and running ---- */

/* Repeats a second; 0 for a deed that does not repeat. */
static int32_t rate_of(const Inspector *inspector, Deed deed) {
    if (is_tick(inspector, deed)) {
        return MIN(inspector->speed, MOST_TICK_RATE);
    }
    if (is_step(deed)) {
        return deed >= DO_PASS_BACK ? PASS_RATE : inspector->speed;
    }
    if (deed == DO_EARLIER || deed == DO_LATER) {
        return TICKS_PER_SECOND;
    }
    if (deed == DO_ZOOM_IN || deed == DO_ZOOM_OUT) {
        return ZOOM_RATE;
    }
    return is_move(deed) ? CAMERA_RATE : 0;
}

void visit_press(Visit *visit, Deed deed) {
    Inspector *inspector = &visit->inspector;
    const int32_t rate = rate_of(inspector, deed);
    inspector->running &= !is_step(deed);
    if (rate > 0) {
        const bool joins_a_move = is_move(deed) && is_move(visit->repeating);
        const bool at_once = joins_a_move || (is_move(deed) && !inspector->shows_collision);
        inspector->held[deed] = true;
        visit->repeating = deed;
        visit->owed = at_once ? 0 : fmin(1 - HOLD_SECONDS * rate, 0);
    }
    visit_do(visit, deed);
}

void visit_release(Visit *visit, Deed deed) {
    bool *held = visit->inspector.held;
    visit->changed |= held[deed];
    held[deed] = false;
    if (visit->repeating == deed) {
        visit->repeating = 0;
        while (visit->repeating < DO_COUNT && !held[visit->repeating]) {
            visit->repeating++;
        }
    }
}

bool visit_update(Visit *visit, double seconds) {
    const Inspector *inspector = &visit->inspector;
    const bool holding = visit->repeating != DO_COUNT;
    const bool is_moving = holding || inspector->running;
    if (is_moving) {
        const Deed deed = holding ? visit->repeating : DO_STEP_ON;
        visit->owed += fmin(seconds, LONGEST_UPDATE) * rate_of(inspector, deed);
        while (visit->owed >= 1) {
            visit->owed--;
            visit_do(visit, deed);
        }
    }
    return is_moving || visit->changed || visit->stale;
}
