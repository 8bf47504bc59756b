/* gridfire check: every problem in each map, as text, JSON or a picture. */
#include "check/check.h"
#include "check/check_collision.h"
#include "check/collision_cases.h"
#include "cli/check_picture.h"
#include "cli/command.h"
#include "cli/load.h"
#include "cli/progress.h"
#include "formats/file_write.h"

#include <stdio.h>

static const Option option_strict = {
    .name = "strict", .help = "hold .cub files to the cub3D assignment's mandatory rules alone"};
static const Option option_collision = {
    .name = "collision", .help = "also run the map's //> cases, and test movement all over it"};

/* One map's check. */
typedef struct {
    MapFile *file;
    Reach *reach;  /* NULL if there is no grid */
    int64_t moves; /* made by --collision */
} Outcome;

static int64_t test_collision(const Arguments *arguments, const Outcome *outcome,
                              Progress *progress, const char *counter) {
    g_autoptr(GRand) random =
        g_rand_new_with_seed((guint32)arguments_number(arguments, &option_seed));
    CollisionCheck check = {.move = collision_move,
                            .grid = map_grid(outcome->file->draft),
                            .reach = outcome->reach,
                            .places = &outcome->file->places,
                            .problems = outcome->file->problems,
                            .random = random};
    const int32_t height = outcome->file->draft->height;
    for (int32_t y = 0; y < height; y++) {
        progress_show(progress, "%s: testing collision, %d%%", counter, y * 100 / height);
        check_collision_row(&check, y);
    }
    return check.moves + collision_cases_run(outcome->file->draft, outcome->file->source,
                                             outcome->file->problems);
}

static Outcome check_file(const Arguments *arguments, int32_t index, Progress *progress) {
    const char *path = arguments_operand(arguments, index);
    MapOptions options = load_options(arguments);
    options.strict = arguments_given(arguments, &option_strict) && path_has_extension(path, ".cub");
    g_autofree char *counter =
        g_strdup_printf("map %d of %d", index + 1, arguments_operand_count(arguments));
    progress_show(progress, "%s: checking", counter);
    Outcome outcome = {.file = load_map_file(arguments, path, &options)};
    MapFile *file = outcome.file;
    if (file != nullptr && file->draft != nullptr) {
        outcome.reach = reach_new(file->draft, reach_get_default_limits(file->draft));
        if (options.strict) {
            check_closed(file->draft, &file->places, file->problems);
        } else {
            check_map(file->draft, &file->places, outcome.reach, file->problems);
        }
        if (arguments_given(arguments, &option_collision)) {
            outcome.moves = test_collision(arguments, &outcome, progress, counter);
        }
        problems_sort(file->problems);
    }
    progress_hide(progress);
    return outcome;
}

static json_t *problem_json(const Problem *problem) {
    json_t *json = json_pack(
        "{ss ss si si so so}", "severity", severity_name(problem->severity), "code", problem->code,
        "line", problem->position.line, "column", problem->position.column, "message",
        report_json_text(problem->message), "file", report_json_text(problem->file));
    if (problem->layer != NULL) {
        json_object_set_new(json, "layer", report_json_text(problem->layer));
    }
    if (problem->has_cell) {
        json_object_set_new(json, "cell", json_pack("[ii]", problem->cell.x, problem->cell.y));
    }
    return json;
}

static json_t *outcome_json(const Outcome *outcome) {
    const Problems *problems = outcome->file->problems;
    const Map *map = outcome->file->draft;
    json_t *list = json_array();
    for (guint i = 0; i < problems->kept->len; i++) {
        json_array_append_new(list, problem_json(&g_array_index(problems->kept, Problem, i)));
    }
    return json_pack("{so sb si si sI sI sI so}", "file", report_json_text(problems->file), "ok",
                     problems->errors == 0, "width", map != NULL ? map->width : 0, "height",
                     map != NULL ? map->height : 0, "errors", (json_int_t)problems->errors,
                     "warnings", (json_int_t)problems->warnings, "collision_moves",
                     (json_int_t)outcome->moves, "problems", list);
}

static void print_count(int64_t count, const char *noun) {
    if (count > 0) {
        printf(", %" G_GINT64_FORMAT " %s%s", count, noun, count == 1 ? "" : "s");
    }
}

static void print_outcome(const Outcome *outcome) {
    const Problems *problems = outcome->file->problems;
    const Map *map = outcome->file->draft;
    g_autofree char *text = problems_text(problems, SEVERITY_WARNING);
    fputs(text, stderr);
    g_autofree char *name = harmless_copy(problems->file);
    printf("%s: %s", name, problems->errors == 0 ? "ok" : "failed");
    if (map != NULL) {
        printf(", %dx%d", map->width, map->height);
    }
    print_count(problems->errors, "error");
    print_count(problems->warnings, "warning");
    print_count(outcome->moves, "test move");
    putchar('\n');
    fflush(stdout); /* keeps each verdict beside its problems when both go to one file */
}

static Status write_picture(const char *path, const Outcome *outcome) {
    if (outcome->reach == NULL) {
        return report_failure(path, "not written: there is no grid to draw");
    }
    Canvas canvas = {0};
    check_picture_draw(&canvas, outcome->file, outcome->reach);
    const Status status = report_picture(path, &canvas);
    canvas_release(&canvas);
    return status;
}

static Status run_check(const Arguments *arguments) {
    const char *picture = arguments_path(arguments, &option_picture);
    if (picture != NULL && arguments_operand_count(arguments) > 1) {
        return report_misuse("-o draws one map, but %d were given",
                             arguments_operand_count(arguments));
    }
    g_autoptr(Progress) progress = progress_new();
    json_t *results = arguments_given(arguments, &option_json) ? json_array() : NULL;
    Status status = STATUS_OK;
    for (int32_t i = 0; i < arguments_operand_count(arguments); i++) {
        Outcome outcome = check_file(arguments, i, progress);
        if (outcome.file == nullptr) {
            json_decref(results);
            return STATUS_FAILED; /* -o names one of the map's files */
        }
        if (results != NULL) {
            json_array_append_new(results, outcome_json(&outcome));
        } else {
            print_outcome(&outcome);
        }
        if ((picture != NULL && write_picture(picture, &outcome) != STATUS_OK) ||
            outcome.file->problems->errors > 0) {
            status = STATUS_FAILED;
        }
        g_clear_pointer(&outcome.reach, reach_free);
        map_file_free(outcome.file);
    }
    if (results != NULL) {
        report_json(results);
    }
    return status;
}

const Subcommand subcommand_check = {
    .name = "check",
    .usage = "MAP... [OPTION...]",
    .summary = "report every problem in maps, and test their collision",
    .details =
        "Reports every problem at once: open walls, an exit that cannot be reached, missing\n"
        "textures and more. The status is 1 if any map has an error; warnings do not count.\n"
        "\n"
        "Example: gridfire check maps/01-intake.map --collision -o problems.png\n",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {&option_strict, &option_collision, &option_seed, &option_at, &option_picture,
                &option_json},
    .run = run_check};
