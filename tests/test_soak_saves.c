/* Property test: no sequence of menu actions loses progress.
 *
 * One or two apps share a data directory and are driven by key presses. The oracle ignores the ids
 * that saves carry. It identifies a state by its level and game_hash, records in a graph which
 * state was played from which, and after each action compares that graph with the saves on disk. */
#include "formats/digest.h"
#include "formats/shipped_maps.h"
#include "support/session.h"
#include "support/soak.h"
#include "support/testing.h"

#include <unistd.h>

enum { ROUND_COUNT = 8, ACTIONS_PER_ROUND = 150, UNKNOWN_PLAYTHROUGH = 0 };

/* Covers the ticks after a level ends and the input delay of its result page. */
static constexpr double RESULT_DELAY_SECONDS = 2.1;

typedef struct StateNode {
    char *level;         /* see get_node */
    GPtrArray *children; /* of StateNode: the states that were reached by playing on from this */
    bool is_played;      /* the player has given input in this level */
    bool has_progress;   /* it is played, or is the start of a level entered by Go on */
    int32_t
        playthrough; /* UNKNOWN_PLAYTHROUGH unless `is_played`: playthroughs share other states */
    /* Each requires a file from then on. The first two apply only with `has_progress`. */
    bool was_saved;     /* of this state or a descendant */
    bool was_autosaved; /* of this state or a descendant in the same level */
    bool was_named;     /* of exactly this state */
} StateNode;

typedef struct {
    Session session;
    int32_t playthrough;
} Instance;

typedef struct {
    GRand *random;
    GHashTable *nodes;      /* "LEVEL HASH" to StateNode */
    GHashTable *file_nodes; /* the bytes of a save to its StateNode */
    GString *log;
    Instance *instance; /* the one that acts */
    int32_t last_playthrough, last_score;
} Model;

/* ---- The graph of states ---- */

static void free_node(void *pointer) {
    StateNode *node = pointer;
    g_free(node->level);
    g_ptr_array_unref(node->children);
    g_free(node);
}

/* Each own map has a different width, which identifies it whatever path opened it. */
static StateNode *get_node(Model *model, const char *level_id, const Game *game) {
    g_autofree char *level = g_path_is_absolute(level_id)
                                 ? g_strdup_printf("own map of width %d", game->map->width)
                                 : g_strdup(level_id);
    g_autofree char *key = g_strdup_printf("%s %016" G_GINT64_MODIFIER "x", level, game_hash(game));
    StateNode *node = g_hash_table_lookup(model->nodes, key);
    if (!node) {
        node = g_new0(StateNode, 1);
        node->level = g_steal_pointer(&level);
        node->children = g_ptr_array_new();
        g_hash_table_insert(model->nodes, g_steal_pointer(&key), node);
    }
    return node;
}

static Session *get_session(const Model *model) {
    return &model->instance->session;
}

static StateNode *get_current_node(Model *model) {
    const Level *level = &get_session(model)->app->level;
    return get_node(model, level->id, level->game);
}

static void add_edge_to_current(Model *model, StateNode *parent, bool is_played) {
    StateNode *child = get_current_node(model);
    if (child != parent) {
        g_ptr_array_add(parent->children, child);
        child->is_played = is_played;
        child->has_progress = is_played || strcmp(child->level, parent->level) != 0;
        child->playthrough = is_played ? model->instance->playthrough : UNKNOWN_PLAYTHROUGH;
    }
}

/* ---- The oracle ---- */

static StateNode *read_file_node(Model *model, const char *path) {
    char *data = nullptr;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &data, &size, nullptr));
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    StateNode *node = g_hash_table_lookup(model->file_nodes, bytes);
    if (!node) {
        g_autoptr(Save) save = save_decode(bytes, SAVE_WHOLE, nullptr);
        assert_non_null(save);
        node = get_node(model, save->label.level, save->game);
        node->was_saved = true;
        g_hash_table_insert(model->file_nodes, g_steal_pointer(&bytes), node);
    }
    return node;
}

/* The state in each file of the saves directory. */
static GPtrArray *read_saved_nodes(Model *model) {
    GPtrArray *saved_nodes = g_ptr_array_new();
    const char *directory = scratch_path(get_session(model)->scratch, "data/saves");
    g_autoptr(GDir) listing = g_dir_open(directory, 0, nullptr);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(directory, name, nullptr);
        g_ptr_array_add(saved_nodes, read_file_node(model, path));
    }
    return saved_nodes;
}

/* Whether `node` or a descendant is in `saved_nodes`. With `level`, only descendants in that level
 * count. */
static bool has_saved_descendant(StateNode *node, GPtrArray *saved_nodes, const char *level) {
    if (level && strcmp(node->level, level) != 0) {
        return false;
    }
    bool is_found = g_ptr_array_find(saved_nodes, node, nullptr);
    for (guint i = 0; i < node->children->len && !is_found; i++) {
        is_found = has_saved_descendant(node->children->pdata[i], saved_nodes, level);
    }
    return is_found;
}

/* Returns the number of files. */
static guint assert_nothing_is_lost(Model *model) {
    g_autoptr(GPtrArray) saved_nodes = read_saved_nodes(model);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, model->nodes);
    for (void *key, *value; g_hash_table_iter_next(&iterator, &key, &value);) {
        StateNode *node = value;
        const bool is_lost = (node->was_named && !g_ptr_array_find(saved_nodes, node, nullptr)) ||
                             (node->has_progress && node->was_autosaved &&
                              !has_saved_descendant(node, saved_nodes, node->level)) ||
                             (node->has_progress && node->was_saved &&
                              !has_saved_descendant(node, saved_nodes, nullptr));
        if (is_lost) {
            fail_msg("no save holds the state \"%s\" or a descendant after:%s", (char *)key,
                     model->log->str);
        }
    }
    return saved_nodes->len;
}

/* ---- Actions ---- */

static bool has_row(Model *model, const char *label) {
    const Menu *menu = &session_sheet(get_session(model))->menu;
    for (int32_t i = 0; i < menu->row_count; i++) {
        if (strcmp(menu->rows[i].label, label) == 0) {
            return true;
        }
    }
    return false;
}

/* Moves down by up to `max_row_count` rows that have cells, which are the rows of a list. */
static void choose_random_list_row(Model *model, int32_t max_row_count) {
    Session *session = get_session(model);
    const Sheet *sheet = session_sheet(session);
    int32_t steps = soak_below(model->random, max_row_count);
    while (steps > 0 || sheet->menu.rows[sheet->cursor.row].kind != ROW_BUTTON ||
           sheet->menu.rows[sheet->cursor.row].cell_count == 0) {
        session_tap(session, CONTROL_DOWN);
        steps--;
    }
    session_tap(session, CONTROL_ENTER);
}

static bool is_in_resumable_game(const Model *model) {
    const Game *game = get_session(model)->app ? get_session(model)->app->level.game : nullptr;
    return game && game->state.outcome != OUTCOME_DEAD &&
           (game->state.outcome == OUTCOME_PLAYING || game->state.mode == MODE_CAMPAIGN);
}

/* A state that is already in a save of any kind needs no autosave. */
static void expect_autosave_of(StateNode *node) {
    node->was_autosaved |= !node->was_saved;
}

static void expect_autosave(Model *model) {
    if (is_in_resumable_game(model)) {
        expect_autosave_of(get_current_node(model));
    }
}

static void start_playthrough(Model *model) {
    model->instance->playthrough = ++model->last_playthrough;
}

static void open_menu(Model *model) {
    if (!page_top(get_session(model)->app)) {
        session_tap(get_session(model), CONTROL_ESCAPE);
    }
}

/* Loading may discard unsaved play only when it goes back within the same playthrough. */
static void load_with(Model *model, void (*load)(Model *model)) {
    StateNode *previous = is_in_resumable_game(model) ? get_current_node(model) : nullptr;
    load(model);
    if (!get_session(model)->app->level.game) {
        return;
    }
    const StateNode *loaded = get_current_node(model);
    if (previous == loaded) {
        /* Either nothing was loaded, or an equal state was, possibly of another playthrough. */
        model->instance->playthrough = loaded->playthrough;
        return;
    }
    const int32_t playthrough = model->instance->playthrough;
    const bool is_other_playthrough = playthrough != UNKNOWN_PLAYTHROUGH &&
                                      loaded->playthrough != UNKNOWN_PLAYTHROUGH &&
                                      loaded->playthrough != playthrough;
    if (previous && (is_other_playthrough || strcmp(previous->level, loaded->level) != 0)) {
        expect_autosave_of(previous);
    }
    model->instance->playthrough = loaded->playthrough;
}

static void start_new_game(Model *model) {
    session_choose(get_session(model), "New game");
    session_choose(get_session(model), soak_one_in(model->random, 4) ? "Hard" : "Normal");
    start_playthrough(model);
}

static void select_level(Model *model) {
    session_choose(get_session(model), "Level select");
    choose_random_list_row(model, 3);
    start_playthrough(model);
}

static void start_arena(Model *model) {
    session_choose(get_session(model), "Arena");
    choose_random_list_row(model, 2);
    session_choose(get_session(model), "Fight");
    start_playthrough(model);
}

static void press_continue(Model *model) {
    if (has_row(model, "Continue")) {
        session_choose(get_session(model), "Continue");
    }
}

static void continue_game(Model *model) {
    load_with(model, press_continue);
}

static void pick_listed_save(Model *model) {
    Session *session = get_session(model);
    g_autoptr(GPtrArray) saved_nodes = read_saved_nodes(model);
    if (saved_nodes->len == 0 || (page_top(session->app) && !has_row(model, "Load game"))) {
        return;
    }
    open_menu(model);
    session_choose(session, "Load game");
    for (int32_t pages = soak_length(model->random, 4) - 1; pages > 0; pages--) {
        session_tap(session, CONTROL_PAGE_DOWN);
    }
    choose_random_list_row(model, 8);
    assert_string_equal(session_screen(session), "play");
}

static void load_game(Model *model) {
    load_with(model, pick_listed_save);
}

static void press_quick_load(Model *model) {
    session_tap(get_session(model), CONTROL_F9);
}

static void quick_load(Model *model) {
    load_with(model, press_quick_load);
}

static void quick_save(Model *model) {
    session_tap(get_session(model), CONTROL_F5);
    get_current_node(model)->was_saved = true;
}

static void save_named(Model *model) {
    Session *session = get_session(model);
    open_menu(model);
    session_choose(session, "Save game");
    session_choose(session, "New save");
    session_tap(session, CONTROL_ENTER);
    session_choose(session, "Resume");
    get_current_node(model)->was_named = true;
}

/* A unique score makes each played state distinct from all others. */
static GameState *play_briefly(Model *model) {
    Session *session = get_session(model);
    session_press(session, CONTROL_RIGHT);
    session_wait(session, 0.05);
    session_release(session, CONTROL_RIGHT);
    GameState *state = &session->app->level.game->state;
    state->tally.score = ++model->last_score;
    state->player.inventory.health = FULL_HEALTH;
    return state;
}

static void play(Model *model) {
    StateNode *parent = get_current_node(model);
    play_briefly(model);
    add_edge_to_current(model, parent, true);
}

/* A few ticks without input, as pass between two presses in the real window. */
static void idle(Model *model) {
    StateNode *parent = get_current_node(model);
    session_wait(get_session(model), 0.05);
    add_edge_to_current(model, parent, parent->is_played);
}

static void end_level(Model *model, Outcome outcome) {
    StateNode *parent = get_current_node(model);
    GameState *state = play_briefly(model);
    state->outcome = outcome;
    state->player.inventory.armour = (int16_t)(1 + soak_below(model->random, 2));
    state->player.inventory.health = outcome == OUTCOME_DEAD ? 0 : FULL_HEALTH;
    session_wait(get_session(model), RESULT_DELAY_SECONDS);
    add_edge_to_current(model, parent, true);
}

static void win(Model *model) {
    end_level(model, OUTCOME_EXIT);
}

static void die(Model *model) {
    end_level(model, OUTCOME_DEAD);
}

/* A save of a won level reopens its result page after some ticks. */
static void wait_for_result(Model *model) {
    StateNode *parent = get_current_node(model);
    session_wait(get_session(model), RESULT_DELAY_SECONDS);
    add_edge_to_current(model, parent, true);
}

static void go_on(Model *model) {
    if (has_row(model, "Go on") &&
        shipped_index(SHELF_CAMPAIGN, get_session(model)->app->level.id) + 1 <
            shipped_count(SHELF_CAMPAIGN)) {
        StateNode *parent = get_current_node(model);
        session_choose(get_session(model), "Go on");
        add_edge_to_current(model, parent, false);
        expect_autosave(model);
    }
}

static void restart_level(Model *model) {
    open_menu(model);
    session_choose(get_session(model), "Restart level");
    session_choose(get_session(model), "Restart");
}

static void retry(Model *model) {
    if (has_row(model, "Go on")) {
        expect_autosave(model);
    }
    session_choose(get_session(model), has_row(model, "Try again")     ? "Try again"
                                       : has_row(model, "Fight again") ? "Fight again"
                                                                       : "Play it again");
}

static void enter_name(Model *model) {
    session_tap(get_session(model), CONTROL_ENTER);
    session_wait(get_session(model), 0.5);
}

static void return_to_last_save(Model *model) {
    if (!has_row(model, "Back to the last save")) {
        return;
    }
    const StateNode *dead = get_current_node(model);
    session_choose(get_session(model), "Back to the last save");
    const StateNode *loaded = get_current_node(model);
    assert_string_equal(loaded->level, dead->level);
    if (loaded->playthrough != UNKNOWN_PLAYTHROUGH && dead->playthrough != UNKNOWN_PLAYTHROUGH &&
        loaded->playthrough != dead->playthrough) {
        fail_msg("playthrough %d was offered a save of playthrough %d after:%s", dead->playthrough,
                 loaded->playthrough, model->log->str);
    }
}

static void leave_to_title(Model *model) {
    expect_autosave(model);
    open_menu(model);
    session_choose(get_session(model), "Leave to title");
}

static void relaunch(Model *model, Launch launch) {
    Session *session = get_session(model);
    expect_autosave(model);
    launch.width = 120;
    launch.height = 80;
    session_launch(session, launch);
    start_playthrough(model);
    if (launch.debug) {
        session_tap(session, CONTROL_ESCAPE);
    }
}

static void launch_title(Model *model) {
    relaunch(model, (Launch){});
}

static void launch_debug(Model *model) {
    relaunch(model, (Launch){.debug = true});
}

static void launch_own_map(Model *model) {
    static const char *const names[] = {"a/level.map", "b/level.map", "link.map", "a/pit.map"};
    const char *path = scratch_path(get_session(model)->scratch, SOAK_PICK(model->random, names));
    relaunch(model, (Launch){.map = path, .debug = soak_one_in(model->random, 4)});
}

/* ---- The rounds ---- */

typedef struct {
    const char *screen; /* as session_screen gives it; nullptr for any */
    int32_t weight;
    const char *name;
    void (*run)(Model *model);
} MenuAction;

#define ACTION(screen, weight, function) {screen, weight, #function, function}

static const MenuAction actions[] = {
    ACTION(nullptr, 2, launch_title),
    ACTION(nullptr, 1, launch_debug),
    ACTION(nullptr, 1, launch_own_map),
    ACTION("Gridfire", 6, start_new_game),
    ACTION("Gridfire", 8, continue_game),
    ACTION("Gridfire", 4, select_level),
    ACTION("Gridfire", 3, start_arena),
    ACTION("Gridfire", 6, load_game),
    ACTION("Gridfire", 2, quick_load),
    ACTION("play", 14, play),
    ACTION("play", 2, idle),
    ACTION("play", 5, win),
    ACTION("play", 5, die),
    ACTION("play", 5, quick_save),
    ACTION("play", 2, quick_load),
    ACTION("play", 1, save_named),
    ACTION("play", 2, load_game),
    ACTION("play", 1, restart_level),
    ACTION("play", 7, leave_to_title),
    ACTION("won", 20, wait_for_result),
    ACTION("Level complete", 16, go_on),
    ACTION("Level complete", 3, quick_save),
    ACTION("Level complete", 3, retry),
    ACTION("Level complete", 4, leave_to_title),
    ACTION("Shift over", 12, return_to_last_save),
    ACTION("Shift over", 5, retry),
    ACTION("Shift over", 2, load_game),
    ACTION("Shift over", 2, leave_to_title),
    ACTION("High score!", 20, enter_name),
    ACTION("Overrun", 6, retry),
    ACTION("Overrun", 6, leave_to_title),
};

static const MenuAction *pick_action(Model *model) {
    Session *session = get_session(model);
    const char *screen = session_screen(session);
    if (strcmp(screen, "play") == 0 && session_state(session)->outcome == OUTCOME_EXIT) {
        screen = "won";
    }
    const MenuAction *picked = nullptr;
    int32_t total_weight = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (!actions[i].screen || strcmp(actions[i].screen, screen) == 0) {
            total_weight += actions[i].weight;
            picked =
                soak_below(model->random, total_weight) < actions[i].weight ? &actions[i] : picked;
        }
    }
    return picked;
}

static void write_own_maps(Scratch *scratch) {
    const char *target = scratch_write(scratch, "a/level.map", "######\n#E...#\n######\n");
    scratch_write(scratch, "b/level.map", "#######\n#E....#\n#######\n");
    scratch_write(scratch, "a/pit.map", "########\n#E....!#\n########\n");
    assert_int_equal(symlink(target, scratch_path(scratch, "link.map")), 0);
}

static void run_round(Round round) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_node);
    g_autoptr(GHashTable) file_nodes =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
    g_autoptr(GString) log = g_string_new(nullptr);
    Model model = {.random = round.random, .nodes = nodes, .file_nodes = file_nodes, .log = log};
    Instance instances[] = {{.session.scratch = scratch}, {.session.scratch = scratch}};
    const int32_t instance_count = 1 + (int32_t)(round.seed % 2);
    write_own_maps(scratch);

    guint file_count = 0;
    for (int32_t step = 0; step < ACTIONS_PER_ROUND; step++) {
        const int32_t index = soak_below(round.random, instance_count);
        model.instance = &instances[index];
        const MenuAction *action = get_session(&model)->app ? pick_action(&model) : &actions[0];
        g_string_append_printf(log, " %d:%s", index, action->name);
        g_hash_table_add(round.context, g_strdup(action->name));
        action->run(&model);
        const guint max_file_count = file_count + 1;
        file_count = assert_nothing_is_lost(&model);
        assert_in_range(file_count, 0, max_file_count);
    }
    for (int32_t index = 0; index < instance_count; index++) {
        model.instance = &instances[index];
        expect_autosave(&model);
        session_quit(get_session(&model));
    }
    assert_nothing_is_lost(&model);
}

TEST(no_menu_sequence_loses_progress) {
    g_autoptr(GHashTable) action_names =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    soak_run("saves", ROUND_COUNT, run_round, action_names);
    for (size_t i = 0; i < G_N_ELEMENTS(actions) && !g_getenv("SOAK_ROUNDS"); i++) {
        if (!g_hash_table_contains(action_names, actions[i].name)) {
            fail_msg("no round ran the action %s", actions[i].name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_menu_sequence_loses_progress)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
