/* Plays maps with the bot over many seeds, and prints what a level designer needs to know. */
#include "trial.h"

#include "cli/load.h"
#include "cli/report.h"
#include "game/weapons.h"

#include <stdio.h>

static const Option seeds_option = {
    "seeds",       .type = OPTION_INTEGER, .placeholder = "N",        .min = 1,
    .max = 100000, .fallback = "10",       .help = "runs of each map"};
static const Option seed_option = {
    "seed",          .type = OPTION_INTEGER,    .placeholder = "N", .max = 1000000000,
    .fallback = "1", .help = "of the first run"};
static const Option skill_option = {"skill",
                                    .type = OPTION_INTEGER,
                                    .placeholder = "N",
                                    .max = BOT_BEST_SKILL,
                                    .fallback = "60",
                                    .help = "0 is a beginner, and 100 hardly misses"};
static const Option difficulty_option = {"difficulty",       .type = OPTION_INTEGER,
                                         .placeholder = "N", .max = DIFFICULTY_HARD,
                                         .fallback = "1",    .help = "0 easy, 1 normal, 2 hard"};
static const Option minutes_option = {"minutes",
                                      .type = OPTION_INTEGER,
                                      .placeholder = "N",
                                      .min = 1,
                                      .max = 600,
                                      .fallback = "15",
                                      .help = "at which a run is stopped"};
static const Option thorough_option = {"thorough", .help = "kill everything and find every secret"};
static const Option carry_option = {"carry", .help = "take what each win leaves to the next map"};
static const Option each_option = {"each", .help = "also print how and where each run ended"};
static const Option record_option = {"record", .type = OPTION_PATH, .placeholder = "FILE",
                                     .help = "only record each map's first win, as one replay"};
static const Option help_option = {"help", 'h', .help = "print this"};

static const Option *const options[] = {
    &seeds_option,   &seed_option,     &skill_option, &difficulty_option,
    &minutes_option, &thorough_option, &carry_option, &each_option,
    &record_option,  &help_option,     NULL};

static const char legend[] =
    "won, dead, out  runs that reached the exit, died, or ran out of time\n"
    "time            mean seconds, of wins if there are any; wave is an arena's mean\n"
    "lost, low, end  health: lost in all, at its lowest, and at the end (means)\n"
    "ammo            the damage that all ammunition could do: the least ever, and the mean at the end\n"
    "kills, secrets  percent\n"
    "weapons         percent of the time spent firing\n";

/* Sums over the runs of one map. */
typedef struct {
    int32_t runs, outcomes[OUTCOME_COUNT];
    double ticks[OUTCOME_COUNT];
    double health_lost, lowest_health, health, firepower, waves;
    int32_t least_firepower;
    double kills, enemies, secrets_found, secrets;
    double firing[WEAPON_COUNT], all_firing;
} Totals;

static void add_run(Totals *totals, const GameState *state, const Trial *trial) {
    totals->runs++;
    totals->outcomes[state->outcome]++;
    totals->ticks[state->outcome] += state->tally.ticks;
    totals->health_lost += trial->health_lost;
    totals->lowest_health += trial->lowest_health;
    totals->health += state->player.inventory.health;
    totals->firepower += trial->firepower;
    totals->least_firepower = MIN(totals->least_firepower, trial->lowest_firepower);
    totals->waves += state->arena.wave;
    totals->kills += state->tally.kills;
    totals->enemies += state->tally.enemies;
    totals->secrets_found += state->tally.secrets_found;
    totals->secrets += state->tally.secrets;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        totals->firing[weapon] += trial->ticks_firing[weapon];
        totals->all_firing += trial->ticks_firing[weapon];
    }
}

static double percent(double part, double whole) {
    return whole > 0 ? 100.0 * part / whole : 0.0;
}

static void print_heading(void) {
    printf("%-18s %4s %4s %4s %5s %4s %4s %4s %4s %11s %5s %7s", "map", "won", "dead", "out",
           "time", "wave", "lost", "low", "end", "ammo", "kills", "secrets");
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        printf(" %s", weapon_info[weapon].name);
    }
    putchar('\n');
}

static void print_totals(const char *name, const Totals *totals) {
    const int32_t wins = totals->outcomes[OUTCOME_EXIT];
    const double runs = totals->runs;
    const double ticks =
        wins > 0 ? totals->ticks[OUTCOME_EXIT] / wins
                 : (totals->ticks[OUTCOME_DEAD] + totals->ticks[OUTCOME_PLAYING]) / runs;
    printf("%-18.18s %4d %4d %4d %5.0f %4.1f %4.0f %4.0f %4.0f %5d %5.0f %5.0f %7.0f", name, wins,
           totals->outcomes[OUTCOME_DEAD], totals->outcomes[OUTCOME_PLAYING],
           ticks / TICKS_PER_SECOND, totals->waves / runs, totals->health_lost / runs,
           totals->lowest_health / runs, totals->health / runs, totals->least_firepower,
           totals->firepower / runs, percent(totals->kills, totals->enemies),
           percent(totals->secrets_found, totals->secrets));
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        printf(" %*.0f", (int)strlen(weapon_info[weapon].name),
               percent(totals->firing[weapon], totals->all_firing));
    }
    putchar('\n');
}

static void print_run(int32_t seed, const GameState *state) {
    static const char *const endings[OUTCOME_COUNT] = {"out of time", "won", "dead"};
    const Vec2 at = point_vec(state->player.at);
    printf("  seed %d: %s at %.1f,%.1f after %u s, with %d of %d killed and a score of %d\n", seed,
           endings[state->outcome], at.x, at.y, state->tally.ticks / TICKS_PER_SECOND,
           state->tally.kills, state->tally.enemies, state->tally.score);
}

/* What one run of a map begins with. */
typedef struct {
    GameSetup setup;
    BotStyle style;
    uint32_t most_ticks;
} Plan;

static Plan plan_of(const Arguments *arguments, int32_t run, Inventory carried) {
    const uint64_t seed = (uint64_t)arguments_integer(arguments, &seed_option) + (uint64_t)run;
    return (Plan){
        {seed, (Difficulty)arguments_integer(arguments, &difficulty_option), MODE_ARENA, carried},
        {arguments_integer(arguments, &skill_option), arguments_given(arguments, &thorough_option),
         seed},
        (uint32_t)(arguments_integer(arguments, &minutes_option) * 60 * TICKS_PER_SECOND)};
}

/* `carried` holds an inventory for each run. One that fails keeps what it had, as a retry would. */
static void play_map(const Arguments *arguments, Map *map, Inventory *carried) {
    Totals totals = {.least_firepower = INT32_MAX};
    for (int32_t run = 0; run < arguments_integer(arguments, &seeds_option); run++) {
        const Plan plan = plan_of(arguments, run, carried[run]);
        g_autoptr(Game) game = game_new(map, &plan.setup);
        const Trial trial = trial_play(game, plan.style, plan.most_ticks);
        add_run(&totals, &game->state, &trial);
        if (arguments_given(arguments, &carry_option) && game->state.outcome == OUTCOME_EXIT) {
            carried[run] = game->state.player.inventory;
        }
        if (arguments_given(arguments, &each_option)) {
            print_run((int32_t)plan.setup.seed, &game->state);
        }
    }
    print_totals(map->name, &totals);
}

/* No one wins an arena, so there the first run will do. */
static bool record_win(const Arguments *arguments, Map *map, Inventory *carried, Recorder *recorder,
                       GError **error) {
    for (int32_t run = 0; run < arguments_integer(arguments, &seeds_option); run++) {
        const Plan plan = plan_of(arguments, run, *carried);
        g_autoptr(Game) tried = game_new(map, &plan.setup);
        trial_play(tried, plan.style, plan.most_ticks);
        if (tried->state.outcome == OUTCOME_EXIT || tried->state.mode == MODE_ARENA) {
            print_run((int32_t)plan.setup.seed, &tried->state);
            if (arguments_given(arguments, &carry_option)) {
                *carried = tried->state.player.inventory;
            }
            g_autoptr(Game) game = game_new(map, &plan.setup);
            return trial_record(game, plan.style, plan.most_ticks, recorder, error);
        }
    }
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "no run of \"%s\" was won", map->name);
    return false;
}

static Status record_wins(const Arguments *arguments) {
    const char *path = arguments_path(arguments, &record_option);
    g_autoptr(GError) error = NULL;
    Recorder *recorder = recorder_open(path, &error);
    Inventory carried = {0};
    bool is_recorded = recorder != NULL;
    for (int32_t i = 0; i < arguments_operand_count(arguments) && is_recorded; i++) {
        g_autoptr(Map) map = load_map(arguments, arguments_operand(arguments, i));
        is_recorded = map && record_win(arguments, map, &carried, recorder, &error);
    }
    if (recorder) {
        is_recorded &= recorder_close(recorder, error ? NULL : &error);
    }
    if (error) {
        report_failure(path, "%s", error->message);
    }
    return is_recorded ? STATUS_OK : STATUS_FAILED;
}

static Status play_maps(const Arguments *arguments, Inventory *carried) {
    print_heading();
    for (int32_t i = 0; i < arguments_operand_count(arguments); i++) {
        g_autoptr(Map) map = load_map(arguments, arguments_operand(arguments, i));
        if (!map) {
            return STATUS_FAILED;
        }
        play_map(arguments, map, carried);
    }
    return STATUS_OK;
}

int main(G_GNUC_UNUSED int argc, char **argv) {
    g_autoptr(Arguments) arguments = arguments_new(options);
    g_autoptr(GError) error = NULL;
    if (!arguments_parse(arguments, argv + 1, &error)) {
        return (int)report_misuse("%s", error->message);
    }
    if (arguments_given(arguments, &help_option) || arguments_operand_count(arguments) == 0) {
        puts("Usage: bot MAP... [OPTIONS]\nA map with spawns is played as an arena.\n");
        arguments_print_help(arguments);
        printf("\n%s", legend);
        return arguments_given(arguments, &help_option) ? STATUS_OK : STATUS_USAGE;
    }
    if (arguments_given(arguments, &record_option)) {
        return (int)record_wins(arguments);
    }
    Inventory *carried = g_new0(Inventory, (size_t)arguments_integer(arguments, &seeds_option));
    const Status status = play_maps(arguments, carried);
    g_free(carried);
    return (int)status;
}
