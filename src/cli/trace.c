/* gridfire trace: the rays of one frame, as tables or as JSON. */
#include "cli/command.h"
#include "cli/load.h"
#include "cli/trace_picture.h"
#include "cli/viewpoint.h"
#include "world/fixed.h"
#include "world/limits.h"
#include "world/ray_trace.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    Grid grid;
    Viewpoint viewpoint;
    Camera camera;
    int32_t first, end; /* the rays asked for */
} Tracing;

static const Option option_ray = {.name = "ray",
                                  .type = OPTION_INTEGER,
                                  .placeholder = "I",
                                  .help = "only this ray, crossing by crossing; 0 is the leftmost",
                                  .max = LIMIT_FRAME_WIDTH - 1};

static void record(const Tracing *tracing, int32_t index, RayTrace *trace) {
    ray_trace_record(trace, &tracing->grid, tracing->camera.origin,
                     camera_ray(&tracing->camera, index));
}

/* In pixels of the picture, each ray's column being size.width / rays of them wide. */
static double focal_length(const Tracing *tracing) {
    return camera_focal_length(&tracing->camera) * tracing->viewpoint.size.width /
           tracing->camera.columns;
}

static double column_height(const Tracing *tracing, const RayHit *hit) {
    return focal_length(tracing) / fabs(hit->depth);
}

static bool has_panel(const RayCrossing *crossing) {
    return shape_is_door(crossing->shape) || shape_is_pane(crossing->shape);
}

/* ---- Text ---- */

static void print_heading(const Tracing *tracing) {
    const Viewpoint *view = &tracing->viewpoint;
    printf("From %.10g,%.10g facing %.10g degrees, %d rays across %.6g degrees.\n\n", view->at.x,
           view->at.y, view->angle, view->rays, view->fov);
}

static void print_summary(const Tracing *tracing) {
    g_auto(RayTrace) trace = {0};
    printf(" ray     dir x     dir y  steps  cell       holds    face        u      depth    "
           "height\n");
    for (int32_t index = tracing->first; index < tracing->end; index++) {
        record(tracing, index, &trace);
        const Vec2 dir = ray_trace_at(&trace, 0)->ray.dir;
        const RayHit *hit = ray_trace_hit(&trace);
        g_autofree char *cell = g_strdup_printf("%d,%d", hit->cell.x, hit->cell.y);
        printf("%4d %9.4f %9.4f  %5d  %-9s  %-7s  %-5s  %.4f %10.4f %9.1f\n", index, dir.x, dir.y,
               ray_trace_crossings(&trace), cell, shape_name(hit->shape), face_name(hit->face),
               hit->u, hit->depth, column_height(tracing, hit));
    }
}

static void print_panel_test(const RayCrossing *crossing) {
    const PanelTest *panel = &crossing->panel;
    printf("%8sthe %s's line is mid-cell", "", shape_name(crossing->shape));
    if (isfinite(panel->depth)) {
        printf(", at depth %.4f, %.4f along", panel->depth, panel->along);
    }
    if (shape_is_door(crossing->shape)) {
        printf(" (open by %.2f)", panel->gap);
    }
    printf(":\n%8sthe ray %s\n", "", ray_crossing_verdict(crossing));
}

static void print_candidate(double depth, bool won) {
    if (isfinite(depth)) {
        printf(" %10.4f %c", depth, won ? '*' : ' ');
    } else {
        printf(" %10s  ", "never");
    }
}

static void print_crossing(const RayCrossing *crossing, int32_t step) {
    if (step == 0) {
        printf("%5s %12s %12s  %-6s", "start", "", "", "");
    } else {
        printf("%5d", step);
        print_candidate(crossing->candidates.x, crossing->crossed_x);
        print_candidate(crossing->candidates.y, !crossing->crossed_x);
        /* A ray that enters by the west face has gone east. */
        printf("  %-6s", face_name(face_get_opposite(crossing->ray.face)));
    }
    g_autofree char *cell = g_strdup_printf("%d,%d", crossing->ray.cell.x, crossing->ray.cell.y);
    printf(" %-9s  %s\n", cell, shape_name(crossing->shape));
    if (has_panel(crossing)) {
        print_panel_test(crossing);
    }
}

static void print_hit(const Tracing *tracing, const RayTrace *trace) {
    const RayHit *hit = ray_trace_hit(trace);
    printf("\nIt ends on the %s face of cell %d,%d (%s), at %.4f,%.4f.\n", face_name(hit->face),
           hit->cell.x, hit->cell.y, shape_name(hit->shape), hit->point.x, hit->point.y);
    printf("  u        %10.4f  across that face, from its left\n", hit->u);
    printf("  distance %10.4f  in a straight line; using this would bend the walls\n",
           ray_trace_distance(trace));
    printf("  depth    %10.4f  along the view direction; this goes in the depth buffer\n",
           hit->depth);
    printf("  height   %10.1f  pixels at %dx%d: the focal length, %.1f, over the depth\n",
           column_height(tracing, hit), tracing->viewpoint.size.width,
           tracing->viewpoint.size.height, focal_length(tracing));
}

static void print_ray(const Tracing *tracing) {
    g_auto(RayTrace) trace = {0};
    record(tracing, tracing->first, &trace);
    const Vec2 dir = ray_trace_at(&trace, 0)->ray.dir;
    printf("Ray %d has dir %.4f,%.4f. Each step compares the depths of the next vertical (x)\n"
           "and horizontal (y) grid lines, and crosses the nearer (*).\n\n"
           " step     next x       next y    goes   to cell    which holds\n",
           tracing->first, dir.x, dir.y);
    for (int32_t step = 0; step <= ray_trace_crossings(&trace); step++) {
        print_crossing(ray_trace_at(&trace, step), step);
    }
    print_hit(tracing, &trace);
}

/* ---- JSON ----
 * A frame on a large map has millions of steps, all numbers and fixed words, so they are printed
 * as they come rather than built into a tree. */

/* JSON has no infinity. */
static void print_json_number(const char *before, double number) {
    if (isfinite(number)) {
        printf("%s%.15g", before, number);
    } else {
        printf("%snull", before);
    }
}

static void print_json_step(const RayCrossing *crossing, bool is_last, bool explains) {
    printf("{\"cell\":[%d,%d],\"depth\":%.15g", crossing->ray.cell.x, crossing->ray.cell.y,
           is_last ? crossing->hit.depth : crossing->ray.depth);
    if (explains) {
        print_json_number(",\"next\":[", crossing->candidates.x);
        print_json_number(",", crossing->candidates.y);
        printf("],\"crossed\":\"%c\",\"holds\":\"%s\"", crossing->crossed_x ? 'x' : 'y',
               shape_name(crossing->shape));
    }
    if (explains && has_panel(crossing)) {
        print_json_number(",\"panel\":{\"depth\":", crossing->panel.depth);
        print_json_number(",\"along\":", crossing->panel.along);
        printf(",\"gap\":%.15g,\"hit\":%s}", crossing->panel.gap,
               crossing->hits ? "true" : "false");
    }
    putchar('}');
}

static void print_json_ray(const Tracing *tracing, int32_t index, const RayTrace *trace) {
    const Vec2 dir = ray_trace_at(trace, 0)->ray.dir;
    const RayHit *hit = ray_trace_hit(trace);
    printf("{\"index\":%d,\"dir\":[%.15g,%.15g],\"depth\":%.15g,\"cell\":[%d,%d],\"face\":\"%s\","
           "\"u\":%.15g,\"holds\":\"%s\",\"distance\":%.15g",
           index, dir.x, dir.y, hit->depth, hit->cell.x, hit->cell.y, face_name(hit->face), hit->u,
           shape_name(hit->shape), ray_trace_distance(trace));
    print_json_number(",\"height\":", column_height(tracing, hit));
    printf(",\"steps\":[");
    /* The ray's own cell was not entered, so it is listed only if the hit is there. */
    const int32_t last = ray_trace_crossings(trace);
    for (int32_t step = MIN(1, last); step <= last; step++) {
        print_json_step(ray_trace_at(trace, step), step == last,
                        step > 0 && tracing->end - tracing->first == 1);
        fputs(step < last ? "," : "]}", stdout);
    }
}

static void print_json(const Tracing *tracing) {
    g_auto(RayTrace) trace = {0};
    const Viewpoint *view = &tracing->viewpoint;
    printf("{\"origin\":[%.15g,%.15g],\"angle\":%.15g,\"fov\":%.15g,\"rays\":[\n", view->at.x,
           view->at.y, view->angle, view->fov);
    for (int32_t index = tracing->first; index < tracing->end && !ferror(stdout); index++) {
        record(tracing, index, &trace);
        print_json_ray(tracing, index, &trace);
        puts(index + 1 < tracing->end ? "," : "\n]}");
    }
}

static Status run_trace(const Arguments *arguments) {
    const char *path = arguments_operand(arguments, 0);
    g_autoptr(Map) map = load_map(arguments, path);
    if (!map) {
        return STATUS_FAILED;
    }
    const Viewpoint view = viewpoint_of(arguments, map);
    const bool has_ray = arguments_given(arguments, &option_ray);
    const int32_t ray = arguments_integer(arguments, &option_ray);
    if (ray >= view.rays) {
        return report_misuse("there is no ray %d: with %d rays, --ray runs from 0 to %d", ray,
                             view.rays, view.rays - 1);
    }
    const Status drawn = trace_picture(arguments, map, has_ray ? ray : -1);
    if (drawn != STATUS_OK) {
        return drawn;
    }
    const Tracing tracing = {.grid = map_grid(map),
                             .viewpoint = view,
                             .camera = camera_make(view.at, view.angle, view.fov, view.rays),
                             .first = ray,
                             .end = has_ray ? ray + 1 : view.rays};
    if (arguments_given(arguments, &option_json)) {
        print_json(&tracing);
    } else if (!arguments_given(arguments, &option_picture)) {
        print_heading(&tracing);
        if (has_ray) {
            print_ray(&tracing);
        } else {
            print_summary(&tracing);
        }
    }
    return STATUS_OK;
}

const Subcommand subcommand_trace = {
    .name = "trace",
    .usage = "MAP [--ray I] [OPTION...]",
    .summary = "list a frame's rays, or follow one from cell to cell",
    .details =
        "Casts the rays of one frame with the game's own stepper, and lists what each hits.\n"
        "With --ray, explains every grid line that one ray crosses. Doors are shut.\n"
        "With -o, draws the inspector's picture of that ray, or of any step of the frame.\n\n"
        "Example: gridfire trace level.map --angle 30 --ray 60\n",
    .min_operands = 1,
    .max_operands = 1,
    .options = {VIEW_OPTIONS, &option_ray, &option_json, TRACE_PICTURE_OPTIONS},
    .run = run_trace};
