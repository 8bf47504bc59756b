#include "brute_force.h"

#include "game/game.h"
#include "game/movers.h"
#include "game/player.h"
#include "game/sight.h"
#include "game/things.h"

enum { FACE_SAMPLE_COUNT = 24, SHOT_SAMPLE_COUNT = 64, PISTOL_RANGE = 48 * FIXED_ONE };

typedef struct {
    BruteForceResult result;
    /* Of Fixed. The lattice has a line along each edge at which the player is stopped. */
    GArray *lines[AXIS_COUNT];
    int32_t point_count;
    int32_t extra_line_count;
    GHashTable *visited_states;
} BruteForce;

/* ---- The lattice ---- */

static int compare_fixed(const void *a, const void *b) {
    return *(const Fixed *)a - *(const Fixed *)b;
}

static void add_lines(GArray *lines, Fixed centre, Fixed distance) {
    g_array_append_vals(lines, (Fixed[]){centre - distance, centre + distance}, 2);
}

static GArray *list_lines(const Game *game, Axis axis, int32_t extra_line_count) {
    const int32_t side = axis == AXIS_X ? game->map->width : game->map->height;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Fixed));
    bool has_props = false;
    for (guint i = 0; i < game->map->things->len; i++) {
        const Thing *thing = &game->state.things[i];
        const Fixed centre = axis == AXIS_X ? thing->at.x : thing->at.y;
        has_props |= thing_is_solid(thing);
        add_lines(lines, centre,
                  thing_is_solid(thing) ? kind_half_width(thing->kind) + PLAYER_HALF_WIDTH
                                        : GRAB_HALF_WIDTH - 1);
    }
    for (Fixed centre = FIXED_ONE + FIXED_HALF; centre < (side - 1) * FIXED_ONE;
         centre += FIXED_ONE) {
        add_lines(lines, centre, 0);
        add_lines(lines, centre, PLAYER_HALF_WIDTH);
        for (int32_t i = 0; i < extra_line_count; i++) {
            add_lines(lines, centre - FIXED_HALF + i * FIXED_ONE / extra_line_count, 0);
        }
        /* The narrowest lines of sight run along the edges of cells. */
        for (Fixed inset = FIXED_ONE / 64; extra_line_count > 0 && inset > FIXED_ONE / 2048;
             inset /= 2) {
            add_lines(lines, centre, FIXED_HALF - inset);
        }
        if (has_props) {
            add_lines(lines, centre, FIXED_HALF - 1);
            add_lines(lines, centre, GRAB_HALF_WIDTH - 1);
        }
    }
    add_lines(lines, axis == AXIS_X ? game->state.player.at.x : game->state.player.at.y, 0);
    g_array_sort(lines, compare_fixed);
    for (guint i = lines->len - 1; i > 0; i--) {
        if (g_array_index(lines, Fixed, i) == g_array_index(lines, Fixed, i - 1)) {
            g_array_remove_index(lines, i);
        }
    }
    return lines;
}

static Point get_point(const BruteForce *search, int32_t index) {
    const int32_t width = (int32_t)search->lines[AXIS_X]->len;
    return (Point){g_array_index(search->lines[AXIS_X], Fixed, index % width),
                   g_array_index(search->lines[AXIS_Y], Fixed, index / width)};
}

static void fill_region(const BruteForce *search, Game *game, int32_t first, bool *region) {
    const int32_t width = (int32_t)search->lines[AXIS_X]->len;
    g_autofree int32_t *stack = g_new(int32_t, (size_t)search->point_count);
    int32_t stack_size = 0;
    memset(region, 0, (size_t)search->point_count);
    region[stack[stack_size++] = first] = true;
    while (stack_size > 0) {
        const int32_t index = stack[--stack_size];
        const int32_t neighbours[] = {index % width > 0 ? index - 1 : -1,
                                      index % width < width - 1 ? index + 1 : -1, index - width,
                                      index + width};
        game->state.player.at = get_point(search, index);
        for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
            const int32_t next = neighbours[i];
            if (next >= 0 && next < search->point_count && !region[next]) {
                const MoveResult moved = things_try_move(
                    game, nullptr, point_sub(get_point(search, next), game->state.player.at));
                if (!moved.blocked[AXIS_X] && !moved.blocked[AXIS_Y]) {
                    region[stack[stack_size++] = next] = true;
                }
            }
        }
    }
}

/* ---- Actions ---- */

static const MapMover *get_mover(const Game *game, int32_t index) {
    return &g_array_index(game->map->movers, MapMover, index);
}

static bool is_near(Point a, Point b, Fixed distance) {
    return boxes_overlap(box_around(a, distance), box_around(b, 1));
}

/* Turns the player until "use" would move a mover. A pushwall must go in `direction`. */
static bool aim_at_mover(Game *game, int32_t index, Face direction) {
    Player *player = &game->state.player;
    const Point centre = cell_centre(get_mover(game, index)->cell);
    const Cell step = cell_beside((Cell){0, 0}, direction);
    const Point offset = point_sub(centre, player->at);
    if (game->state.movers[index].motion != MOTION_SHUT ||
        !is_near(player->at, centre, FIXED(2.2)) ||
        offset.x * step.x + offset.y * step.y < FIXED_HALF) {
        return false;
    }
    for (int32_t i = 0; i <= FACE_SAMPLE_COUNT; i++) {
        const Fixed side =
            (FIXED_ONE - FIXED_ONE / 512) * (2 * i - FACE_SAMPLE_COUNT) / (2 * FACE_SAMPLE_COUNT);
        const Point target = {centre.x - step.x * FIXED_HALF + step.y * side,
                              centre.y - step.y * FIXED_HALF + step.x * side};
        player->facing = point_bearing(player->at, target);
        if (game_mover_in_reach(game) == index) {
            const Mover before = game->state.movers[index];
            movers_use(game, false);
            const Mover after = game->state.movers[index];
            game->state.movers[index] = before;
            return after.motion == MOTION_OPENING &&
                   (get_mover(game, index)->kind == MOVER_DOOR || after.toward == direction);
        }
    }
    return false;
}

static void run_tick(BruteForce *search, Game *game) {
    game_tick(game, (Command){0});
    search->result.is_won |= game->state.outcome == OUTCOME_EXIT;
    game->state.outcome = OUTCOME_PLAYING;
}

/* Uses the mover at which the player aims, and waits until it is at rest. A door then stays open.
 */
static void use_mover(BruteForce *search, Game *game, int32_t index) {
    movers_use(game, true);
    while (game->state.movers[index].motion != MOTION_OPEN) {
        movers_tick(game);
    }
    game->state.movers[index].wait = UINT16_MAX;
    search->result.mover_is_pushed[index] = true;
}

static bool can_shoot(const Game *game, const Thing *enemy, int32_t sample_count) {
    const Point from = game->state.player.at;
    const Point side =
        point_along((Angle)(point_bearing(from, enemy->at) + ANGLE_QUARTER), FIXED(0.75));
    for (int32_t i = -sample_count; i <= sample_count; i++) {
        const Point target = point_add(enemy->at, point_scale(side, i * FIXED_ONE / sample_count));
        if (sight_trace(game, (LineOfFire){from, point_bearing(from, target), PISTOL_RANGE,
                                           .hits_enemies = true})
                .thing == enemy) {
            return true;
        }
    }
    return false;
}

/* Collects, shoots and opens what it can from `position`. Returns whether a door opened or a key
 * was taken. */
static bool act_at(BruteForce *search, Game *game, Point position) {
    const uint8_t keys = game->state.player.keys;
    game->state.player.at = position;
    search->result.cell_is_entered[grid_index(&game->derived->grid, point_cell(position))] = true;
    for (guint i = 0; i < game->map->things->len; i++) {
        const Thing *thing = &game->state.things[i];
        if (thing_is_live_enemy(thing)) {
            search->result.thing_is_taken[i] =
                search->result.thing_is_taken[i] ||
                can_shoot(game, thing, SHOT_SAMPLE_COUNT * (1 + search->extra_line_count));
        } else if (thing->id != 0 && thing_class(thing) != CLASS_PROP &&
                   is_near(position, thing->at, FIXED(0.7))) {
            run_tick(search, game);
        }
        search->result.thing_is_taken[i] |= thing->id == 0;
    }
    bool has_changed = game->state.player.keys != keys;
    for (int32_t i = 0; i < (int32_t)game->map->movers->len * FACE_COUNT; i++) {
        if (get_mover(game, i / FACE_COUNT)->kind == MOVER_DOOR &&
            aim_at_mover(game, i / FACE_COUNT, (Face)(i % FACE_COUNT))) {
            use_mover(search, game, i / FACE_COUNT);
            has_changed = true;
        }
    }
    return has_changed;
}

/* ---- The search ---- */

static char *describe_state(const BruteForce *search, const Game *game, const bool *region) {
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "%d %td", game->state.player.keys,
                    (const bool *)memchr(region, true, (size_t)search->point_count) - region);
    for (int32_t i = 0; i < (int32_t)game->map->movers->len; i++) {
        if (get_mover(game, i)->kind == MOVER_PUSHWALL) {
            g_string_append_printf(text, " %d:%d", game->state.movers[i].toward,
                                   game->state.movers[i].slide);
        }
    }
    for (guint i = 0; i < game->map->things->len; i++) {
        g_string_append_printf(text, " %d,%d", game->state.things[i].at.x,
                               game->state.things[i].at.y);
    }
    return g_string_free(text, FALSE);
}

static void search_state(BruteForce *search, Game *game, int32_t start);

static void search_pushes(BruteForce *search, Game *game, const bool *region, int32_t point_count,
                          int32_t mover, Face direction) {
    g_autofree bool *is_searched = g_new0(bool, (size_t)point_count);
    g_autofree bool *next_region = g_new(bool, (size_t)point_count);
    for (int32_t i = 0; i < point_count; i++) {
        game->state.player.at = get_point(search, i);
        if (region[i] && !is_searched[i] && aim_at_mover(game, mover, direction)) {
            g_autoptr(Game) next = game_copy(game);
            use_mover(search, next, mover);
            fill_region(search, next, i, next_region);
            for (int32_t j = 0; j < point_count; j++) {
                is_searched[j] |= next_region[j];
            }
            search_state(search, next, i);
        }
    }
}

static void search_state(BruteForce *search, Game *game, int32_t start) {
    const int32_t point_count = search->point_count;
    g_autofree bool *region = g_new(bool, (size_t)point_count);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        fill_region(search, game, start, region);
        if (!g_hash_table_add(search->visited_states, describe_state(search, game, region))) {
            return;
        }
        for (int32_t i = 0; i < point_count; i++) {
            has_changed |= region[i] && act_at(search, game, get_point(search, i));
        }
        /* Doors are no part of a state's description, so it is added again if they have changed. */
        if (has_changed) {
            g_autofree char *description = describe_state(search, game, region);
            g_hash_table_remove(search->visited_states, description);
        }
    }
    search->result.state_count++;
    for (int32_t i = 0; i < (int32_t)game->map->movers->len * FACE_COUNT; i++) {
        if (get_mover(game, i / FACE_COUNT)->kind == MOVER_PUSHWALL) {
            search_pushes(search, game, region, point_count, i / FACE_COUNT,
                          (Face)(i % FACE_COUNT));
        }
    }
}

BruteForceResult brute_force_search(Map *map, int32_t extra_line_count) {
    g_assert(map_cell_count(map) <= BRUTE_FORCE_MAX_CELLS);
    g_autoptr(Game) game = game_new(map, &(GameSetup){0});
    g_autoptr(GArray) columns = list_lines(game, AXIS_X, extra_line_count);
    g_autoptr(GArray) rows = list_lines(game, AXIS_Y, extra_line_count);
    g_autoptr(GHashTable) visited_states =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    BruteForce search = {.lines = {columns, rows},
                         .point_count = (int32_t)(columns->len * rows->len),
                         .extra_line_count = extra_line_count,
                         .visited_states = visited_states};
    int32_t start = 0;
    while (!point_is_zero(point_sub(get_point(&search, start), game->state.player.at))) {
        start++;
    }
    search_state(&search, game, start);
    return search.result;
}
