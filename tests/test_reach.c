/* The reachability search, against a brute-force search of the real game. */
#include "support/brute_force.h"
#include "support/maps.h"
#include "support/testing.h"

#include "check/reach.h"

#include <stdlib.h>

/* ---- Random puzzles. $PUZZLE_FACTOR multiplies their number. ---- */

typedef struct {
    uint32_t seed;
    int32_t count;
    int32_t side;
    const char *background; /* each cell is one of these */
    const char *contents;   /* each of these goes in a random cell */
    int32_t loose_count;    /* of things at random positions */
} PuzzleMix;

typedef struct {
    int32_t won_count, lost_count, taken_count, untaken_count;
    int64_t state_count;
} PuzzleTotals;

static int32_t pick_inner_index(GRand *random, int32_t side) {
    const int32_t y = g_rand_int_range(random, 1, side - 1);
    return y * (side + 1) + g_rand_int_range(random, 1, side - 1);
}

static void add_loose_thing(GRand *random, GString *text, int32_t side, bool has_enemy) {
    static const char *const kinds[] = {"crate",      "pillar",  "desk",      "plant",
                                        "floor-lamp", "red-key", "power-cell"};
    const int32_t index = pick_inner_index(random, side);
    const char *kind =
        kinds[g_rand_int_range(random, 0, G_N_ELEMENTS(kinds) - (has_enemy ? 2 : 0))];
    const int32_t x = g_rand_int_range(random, 0, 100);
    const int32_t y = g_rand_int_range(random, 0, 100);
    const int32_t start = (int32_t)(strchr(text->str, 'E') - text->str);
    const Cell cell = {index % (side + 1), index / (side + 1)};
    const bool is_near_start =
        abs(cell.x - start % (side + 1)) <= 1 && abs(cell.y - start / (side + 1)) <= 1;
    if (text->str[index] == '.' && !is_near_start) {
        g_string_append_printf(text, "at %d.%02d,%d.%02d: %s\n", cell.x, x, cell.y, y, kind);
    }
}

static char *make_puzzle(GRand *random, const PuzzleMix *mix) {
    const int32_t side = mix->side;
    GString *text = g_string_new(nullptr);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const bool is_edge = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            const int32_t choice = g_rand_int_range(random, 0, (int32_t)strlen(mix->background));
            g_string_append_c(text, is_edge ? '#' : mix->background[choice]);
        }
        g_string_append_c(text, '\n');
    }
    for (const char *symbol = mix->contents; *symbol != '\0';) {
        char *cell = &text->str[pick_inner_index(random, side)];
        if (strchr(mix->background, *cell)) {
            *cell = *symbol++;
        }
    }
    for (int32_t i = 0; i < mix->loose_count; i++) {
        add_loose_thing(random, text, side, strchr(mix->contents, 'M'));
    }
    /* A boss is searched for only if it seals an exit. This one is in a wall. */
    g_string_append(text, strchr(mix->contents, 'M') ? "at 0.1,0.1: exit\n" : "");
    return g_string_free(text, FALSE);
}

static void assert_verdict(Verdict actual, bool is_expected, const char *subject, Cell cell,
                           const char *text) {
    if (actual != (is_expected ? VERDICT_REACHABLE : VERDICT_UNREACHABLE)) {
        fail_msg("%s at %d,%d: the verdict is %d; expected %d, in\n%s", subject, cell.x, cell.y,
                 actual, is_expected ? VERDICT_REACHABLE : VERDICT_UNREACHABLE, text);
    }
}

static void compare_with_brute_force(const char *text, PuzzleTotals *totals) {
    g_autoptr(Map) map = test_map(text);
    g_autoptr(Reach) reach = reach_new(map, reach_get_default_limits(map));
    BruteForceResult expected = brute_force_search(map, 0);
    for (int32_t i = 0; i < (int32_t)map->things->len; i++) {
        const bool is_boss = g_array_index(map->things, MapThing, i).kind == THING_DYNAMO;
        if (is_boss && reach_get_thing_verdict(reach, i) == VERDICT_REACHABLE &&
            !expected.thing_is_taken[i]) {
            expected = brute_force_search(map, 32);
        }
    }
    assert_verdict(reach_get_win_verdict(reach), expected.is_won, "winning", cell_at(map->start),
                   text);
    *(expected.is_won ? &totals->won_count : &totals->lost_count) += 1;
    totals->state_count += expected.state_count;
    /* The brute-force search does not kill enemies, so it cannot walk where one stands. */
    for (int32_t i = 0; !strchr(text, 'M') && i < map->width * map->height; i++) {
        const Cell cell = {i % map->width, i / map->width};
        if (map->shapes[i] == SHAPE_EMPTY) {
            assert_verdict(reach_get_cell_verdict(reach, cell), expected.cell_is_entered[i],
                           "floor", cell, text);
        }
    }
    for (guint i = 0; i < map->movers->len; i++) {
        const MapMover *mover = &g_array_index(map->movers, MapMover, i);
        if (mover->kind == MOVER_PUSHWALL) {
            assert_verdict(reach_get_pushwall_verdict(reach, mover->cell),
                           expected.mover_is_pushed[i], "pushwall", mover->cell, text);
        }
    }
    for (int32_t i = 0; i < (int32_t)map->things->len; i++) {
        const MapThing *thing = &g_array_index(map->things, MapThing, i);
        const ThingInfo *info = &thing_info[thing->kind];
        if (info->class != CLASS_PROP && info->class != CLASS_EXIT) {
            assert_verdict(reach_get_thing_verdict(reach, i), expected.thing_is_taken[i],
                           info->name, cell_at(thing->position), text);
            *(expected.thing_is_taken[i] ? &totals->taken_count : &totals->untaken_count) += 1;
        }
    }
}

/* Also asserts that the mix has both outcomes in good numbers. */
static void compare_puzzles(PuzzleMix mix) {
    const char *factor = g_getenv("PUZZLE_FACTOR");
    const int32_t count = mix.count * (factor ? (int32_t)g_ascii_strtoll(factor, nullptr, 10) : 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(mix.seed);
    PuzzleTotals totals = {};
    for (int32_t i = 0; i < count; i++) {
        g_autofree char *text = make_puzzle(random, &mix);
        compare_with_brute_force(text, &totals);
    }
    print_message("%d puzzles, %d won, %" G_GINT64_FORMAT " states\n", count, totals.won_count,
                  totals.state_count);
    assert_in_range(totals.taken_count, count / 10, INT32_MAX);
    assert_in_range(totals.untaken_count, count / 10, INT32_MAX);
    if (strchr(mix.contents, 'X')) {
        assert_in_range(totals.won_count, count / 10, count - count / 10);
    }
}

TEST(pushwall_puzzles_agree_with_brute_force) {
    compare_puzzles((PuzzleMix){1, 300, 8, "...##", "EX????$", 0});
}

TEST(crowded_pushwall_puzzles_agree_with_brute_force) {
    compare_puzzles((PuzzleMix){5, 30, 8, "...##", "EX????????RrB$b", 0});
}

TEST(puzzles_with_keys_doors_and_panes_agree_with_brute_force) {
    compare_puzzles((PuzzleMix){2, 200, 8, ".....##", "EX???RBDGGrb", 0});
}

TEST(puzzles_with_props_agree_with_brute_force) {
    compare_puzzles((PuzzleMix){3, 60, 7, "......##I%", "EX??Rr", .loose_count = 8});
}

TEST(lines_of_fire_agree_with_brute_force) {
    compare_puzzles((PuzzleMix){4, 100, 9, ".....###GGI%R", "EM", .loose_count = 6});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pushwall_puzzles_agree_with_brute_force),
        cmocka_unit_test(crowded_pushwall_puzzles_agree_with_brute_force),
        cmocka_unit_test(puzzles_with_keys_doors_and_panes_agree_with_brute_force),
        cmocka_unit_test(puzzles_with_props_agree_with_brute_force),
        cmocka_unit_test(lines_of_fire_agree_with_brute_force),
    };

    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
