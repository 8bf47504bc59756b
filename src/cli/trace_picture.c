#include "cli/trace_picture.h"

#include "app/inspector_visit.h"
#include "cli/studio.h"

const Option option_stage = {.name = "stage",
                             .type = OPTION_INTEGER,
                             .placeholder = "N",
                             .help = "with -o: 1 rays, 2 walls, 3 floors, 4 sprites, 5 overlay",
                             .min = 1,
                             .max = PASS_COUNT};
const Option option_step = {
    .name = "step",
    .type = OPTION_INTEGER,
    .placeholder = "N",
    .help = "with -o: the ray's Nth crossing or the sprite's Nth column; 0 is the start",
    .max = INT32_MAX};
const Option option_sprite = {.name = "sprite",
                              .type = OPTION_INTEGER,
                              .placeholder = "N",
                              .help = "with -o: the Nth sprite to be painted; 1 is the farthest",
                              .min = 1,
                              .max = INT32_MAX};
const Option mistake_options[MISTAKE_COUNT] = {
    [MISTAKE_FISHEYE] = {"fisheye", .help = "with -o: use straight-line distance for depth"},
    [MISTAKE_EQUAL_ANGLES] = {"equal-angles", .help = "with -o: space the rays by equal angles"},
    [MISTAKE_NO_DEPTH_TEST] = {"no-depth-test", .help = "with -o: let sprites ignore walls"},
    [MISTAKE_NO_SORTING] = {"no-sorting", .help = "with -o: paint sprites in list order"},
};

static Status refuse_stray_options(const Arguments *arguments) {
    const Option *const options[] = {TRACE_PICTURE_OPTIONS};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (arguments_given(arguments, options[i])) {
            return report_misuse("--%s is for the picture, so it needs -o", options[i]->name);
        }
    }
    return STATUS_OK;
}

/* The value of an option that counts from `first`, or else MOMENT_LAST. */
static int32_t index_or_last(const Arguments *arguments, const Option *option, int32_t first) {
    return arguments_given(arguments, option) ? arguments_integer(arguments, option) - first
                                              : MOMENT_LAST;
}

/* `pass` is where the visit stands: at the whole picture if a mistake is being shown. */
static Pass pass_asked(const Arguments *arguments, int32_t ray, Pass pass) {
    if (arguments_given(arguments, &option_stage)) {
        return (Pass)(arguments_integer(arguments, &option_stage) - 1);
    }
    if (arguments_given(arguments, &option_sprite)) {
        return PASS_SPRITES;
    }
    return ray >= 0 ? PASS_RAYS : pass;
}

static Status go_where_asked(Visit *visit, const Arguments *arguments, int32_t ray) {
    const Inspection *inspection = &visit->inspector.inspection;
    const Pass pass = pass_asked(arguments, ray, inspection->now.pass);
    const int32_t sprite = index_or_last(arguments, &option_sprite, 1);
    const Moment moment = {pass, pass >= PASS_SPRITES ? sprite : (ray >= 0 ? ray : inspection->ray),
                           index_or_last(arguments, &option_step, 0)};
    visit_go(visit, moment);
    const size_t sprites = inspection->sight->projection_count;
    if (sprite != MOMENT_LAST && (size_t)sprite >= sprites) {
        return report_misuse("there is no sprite %d: the view has %zu", sprite + 1, sprites);
    }
    if (moment.step != MOMENT_LAST && moment.step >= inspection->steps) {
        return report_misuse("there is no step %d: here --step runs from 0 to %d", moment.step,
                             inspection->steps - 1);
    }
    return STATUS_OK;
}

Status trace_picture(const Arguments *arguments, Map *map, int32_t ray) {
    if (!arguments_given(arguments, &option_picture)) {
        return refuse_stray_options(arguments);
    }
    g_autoptr(Studio) studio = studio_new(arguments, map);
    g_autoptr(Visit) visit =
        visit_new(studio->renderer, studio->stage, studio->game, &studio->request);
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (arguments_given(arguments, &mistake_options[mistake])) {
            visit_do(visit, DO_MISTAKE + mistake);
        }
    }
    const Status status = go_where_asked(visit, arguments, ray);
    return status != STATUS_OK ? status
                               : report_picture(arguments_path(arguments, &option_picture),
                                                frame_flatten(visit_draw(visit), &studio->spare));
}
