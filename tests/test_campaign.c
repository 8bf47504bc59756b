/* What the shipped maps promise. test_check.c runs the checker over them, and
 * test_campaign_replays.c proves that each level can be won. */
#include "app/bindings.h"
#include "game/pickups.h"
#include "support/maps.h"
#include "support/play.h"
#include "support/testing.h"

#include <glob.h>

enum { LEVELS = 10, SAFE_TICKS = 5 * TICKS_PER_SECOND, ARENA_SIDE = 24, ARENA_GATES = 4 };

typedef struct {
    GPtrArray *levels, *arenas; /* of Map */
} Shipped;

static Shipped shipped;

static GPtrArray *load_all(const char *pattern) {
    GPtrArray *maps = g_ptr_array_new_with_free_func((GDestroyNotify)map_unref);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_ptr_array_add(maps, test_map_load(found.gl_pathv[i]));
    }
    globfree(&found);
    return maps;
}

static int load_shipped(G_GNUC_UNUSED void **state) {
    shipped = (Shipped){load_all("maps/[0-9][0-9]-*.map"), load_all("maps/arena-*.map")};
    return shipped.levels->len != LEVELS;
}

static int free_shipped(G_GNUC_UNUSED void **state) {
    g_ptr_array_unref(shipped.levels);
    g_ptr_array_unref(shipped.arenas);
    return 0;
}

static Map *level(int32_t number) {
    return g_ptr_array_index(shipped.levels, number - 1);
}

#define assert_of(map, condition)                                                                  \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: not %s", (map)->name, #condition);                                       \
        }                                                                                          \
    } while (0)

static int32_t count_kind(const Map *map, ThingKind kind) {
    int32_t count = 0;
    for (guint i = 0; i < map->things->len; i++) {
        count += g_array_index(map->things, MapThing, i).kind == kind;
    }
    return count;
}

static int32_t count_class(const Map *map, ThingClass class) {
    int32_t count = 0;
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        count += thing_info[kind].class == class ? count_kind(map, kind) : 0;
    }
    return count;
}

static bool has_lock(const Map *map, KeyColour key) {
    for (guint i = 0; i < map->movers->len; i++) {
        if (g_array_index(map->movers, MapMover, i).lock == key) {
            return true;
        }
    }
    return false;
}

static bool has_cone_beside(const Map *map, Cell cell) {
    for (guint i = 0; i < map->things->len; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        const Cell at = cell_at(thing->position);
        if (thing->kind == THING_CONE && ABS(at.x - cell.x) + ABS(at.y - cell.y) == 1) {
            return true;
        }
    }
    return false;
}

/* The number of the first level that holds one, or 0. */
static int32_t first_level_with(ThingKind kind) {
    for (int32_t number = 1; number <= LEVELS; number++) {
        if (count_kind(level(number), kind) > 0) {
            return number;
        }
    }
    return 0;
}

TEST(the_first_level_is_eight_by_eight_and_teaches_the_controls) {
    const Map *map = level(1);
    assert_int_equal(map->width, 8);
    assert_int_equal(map->height, 8);
    assert_true(count_class(map, CLASS_ENEMY) >= 3);
    g_autoptr(GString) said = g_string_new(NULL);
    for (guint i = 0; i < map->hints->len; i++) {
        g_string_append(said, g_array_index(map->hints, MapHint, i).text);
    }
    static const char *const controls[] = {"{move}", "{fire}", "{zoom}", "{use}", "{map}"};
    for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
        assert_non_null(g_strstr_len(said->str, -1, controls[i]));
    }
}

TEST(each_level_has_a_name_a_par_time_and_keys_that_fit_its_locks) {
    for (int32_t number = 1; number <= LEVELS; number++) {
        const Map *map = level(number);
        assert_of(map, g_ascii_isupper(map->name[0])); /* not its file's, which has a number */
        assert_of(map, map->par_seconds > 0);
        assert_of(map, count_class(map, CLASS_KEY) > 0);
        for (ThingKind key = THING_RED_KEY; key <= THING_YELLOW_KEY; key++) {
            assert_of(map, count_kind(map, key) == has_lock(map, thing_key(key)));
        }
    }
}

TEST(later_levels_have_power_cells_and_a_cone_at_each_secret) {
    for (int32_t number = 2; number <= LEVELS; number++) {
        const Map *map = level(number);
        int32_t secrets = 0;
        for (guint i = 0; i < map->movers->len; i++) {
            const MapMover *mover = &g_array_index(map->movers, MapMover, i);
            if (mover->kind == MOVER_PUSHWALL) {
                assert_of(map, has_cone_beside(map, mover->cell));
                secrets++;
            }
        }
        assert_of(map, secrets > 0);
        assert_of(map, count_kind(map, THING_CONE) == secrets);
        assert_of(map, count_kind(map, THING_POWER_CELL) > 0);
    }
}

TEST(the_levels_go_down_through_the_themes_to_the_dynamo) {
    assert_int_equal(level(1)->theme, THEME_WORKS);
    for (int32_t number = 2; number <= LEVELS; number++) {
        assert_in_range(level(number)->theme - level(number - 1)->theme, 0, 1);
    }
    assert_int_equal(level(LEVELS)->theme, THEME_CORE);
    assert_int_equal(first_level_with(THING_DYNAMO), LEVELS);
}

TEST(every_enemy_and_weapon_appears_and_new_ones_come_singly) {
    int32_t new_enemies[LEVELS + 1] = {0};
    int32_t new_weapons[LEVELS + 1] = {0};
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        new_enemies[first_level_with(kind)] += thing_info[kind].class == CLASS_ENEMY;
        new_weapons[first_level_with(kind)] += pickup_info[kind].gift == GIFT_WEAPON;
    }
    assert_int_equal(new_enemies[0] + new_weapons[0], 0);
    for (int32_t number = 2; number <= LEVELS; number++) {
        assert_of(level(number), new_enemies[number] <= 1 && new_weapons[number] <= 1);
    }
}

TEST(nothing_notices_a_player_who_stands_at_the_start) {
    for (int32_t number = 1; number <= LEVELS; number++) {
        g_autoptr(Game) game =
            game_new(level(number), &(GameSetup){.seed = 1, .difficulty = DIFFICULTY_HARD});
        for (int32_t tick = 0; tick < SAFE_TICKS; tick++) {
            game_tick(game, IDLE);
            for (int32_t i = 0; i < game->events.count; i++) {
                assert_of(game->map, game->events.list[i].type != EVENT_ALERT);
            }
        }
    }
}

TEST(hints_name_only_real_controls) {
    const Bindings bindings = bindings_default();
    for (int32_t number = 1; number <= LEVELS; number++) {
        const Map *map = level(number);
        for (guint i = 0; i < map->hints->len; i++) {
            char text[256];
            bindings_expand(&bindings, &(Controls){0}, g_array_index(map->hints, MapHint, i).text,
                            text, sizeof text);
            assert_of(map, g_strstr_len(text, -1, "{") == NULL);
        }
    }
}

TEST(arenas_are_large_with_gates_and_supplies) {
    assert_true(shipped.arenas->len >= 2);
    for (guint i = 0; i < shipped.arenas->len; i++) {
        const Map *map = g_ptr_array_index(shipped.arenas, i);
        assert_of(map, map->width >= ARENA_SIDE && map->height >= ARENA_SIDE);
        assert_of(map, map->spawns->len >= ARENA_GATES);
        for (ThingKind supply = THING_BANDAGE; supply <= THING_ROCKETS; supply++) {
            assert_of(map, count_kind(map, supply) > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_level_is_eight_by_eight_and_teaches_the_controls),
        cmocka_unit_test(each_level_has_a_name_a_par_time_and_keys_that_fit_its_locks),
        cmocka_unit_test(later_levels_have_power_cells_and_a_cone_at_each_secret),
        cmocka_unit_test(the_levels_go_down_through_the_themes_to_the_dynamo),
        cmocka_unit_test(every_enemy_and_weapon_appears_and_new_ones_come_singly),
        cmocka_unit_test(nothing_notices_a_player_who_stands_at_the_start),
        cmocka_unit_test(hints_name_only_real_controls),
        cmocka_unit_test(arenas_are_large_with_gates_and_supplies),
    };
    return cmocka_run_group_tests(tests, load_shipped, free_shipped);
}
