/* A ray's start, its crossings and its result, in words. */
#include "ui/explanation.h"

#include "world/fixed.h"

#include <math.h>

static void list_candidates(Explanation *out, Vec2 depths, const char *x_mark, const char *y_mark) {
    explanation_list(out, INK_X "next vertical line", "depth " INK_X "%s%s",
                     explain_length(depths.x).text, x_mark);
    explanation_list(out, INK_Y "next horizontal line", "depth " INK_Y "%s%s",
                     explain_length(depths.y).text, y_mark);
}

static void explain_panel(Explanation *out, const RayCrossing *crossing) {
    const PanelTest *panel = &crossing->panel;
    const bool door = shape_is_door(crossing->shape);
    explanation_tell(out,
                     "%s is a thin panel across the middle of its cell, so it needs one more "
                     "test, on that middle line: the ray %s%s" INK_END ".",
                     door ? "A door" : "A grate or window", crossing->hits ? INK_RAY : INK_GOOD,
                     ray_crossing_verdict(crossing));
    explanation_list(out, "its middle line", "depth %s", explain_length(panel->depth).text);
    if (isfinite(panel->depth)) {
        explanation_list(out, "met along it at", "%s", explain_length(panel->along).text);
        explanation_list(out, "the panel covers", "%.3f to 1", panel->gap);
    }
}

static void explain_contents(Explanation *out, const Inspection *inspection,
                             const RayCrossing *crossing) {
    const Ray *ray = &crossing->ray;
    switch (crossing->shape) {
    case SHAPE_EMPTY:
        explanation_tell(out, "It is empty, so the ray goes on. The candidate that won moves on to "
                              "the following line, and the other waits.");
        explanation_list(
            out, "the winner becomes", "%s + %s = %s%s", explain_length(ray->depth).text,
            explain_length(crossing->crossed_x ? ray->per_cell.x : ray->per_cell.y).text,
            crossing->crossed_x ? INK_X : INK_Y,
            explain_length(crossing->crossed_x ? ray->next.x : ray->next.y).text);
        break;
    case SHAPE_WALL:
        explanation_tell(out, INK_RAY "It is a wall, so the ray stops here.");
        break;
    case SHAPE_OUTSIDE:
        explanation_tell(out, INK_RAY "It is outside the map, which stops a ray as a wall does.");
        break;
    case SHAPE_BLOCK_X:
    case SHAPE_BLOCK_Y:
        explanation_tell(out,
                         "A moving pushwall fills only part of it, so the ray is tested "
                         "against the shifted block: it %s" INK_END ".",
                         crossing->hits ? INK_RAY "hits" : INK_GOOD "misses");
        explanation_list(out, "shifted by", "%+.3f along %s",
                         grid_slide(&inspection->sight->scene.grid, ray->cell),
                         crossing->shape == SHAPE_BLOCK_X ? "x" : "y");
        break;
    default:
        explain_panel(out, crossing);
    }
}

static void explain_start(Explanation *out, const Inspection *inspection,
                          const RayCrossing *start) {
    const Ray *ray = &start->ray;
    explanation_head(out, "Ray %d leaves the eye", inspection->ray);
    explanation_list(out, "eye", "(%.3f, %.3f)", ray->origin.x, ray->origin.y);
    explanation_list(out, "direction", INK_RAY "(%.3f, %.3f)", ray->dir.x, ray->dir.y);
    list_candidates(out, ray->next, "", "");
    if (start->shape != SHAPE_EMPTY) {
        explanation_tell(out,
                         "Even before its first hop, the ray must look at the eye's own cell.\n");
        explain_contents(out, inspection, start);
        return;
    }
    explanation_tell(out,
                     "Each of the picture's %d columns sends one " INK_RAY "ray" INK_END
                     " through its own point on the camera plane, to find the wall that it "
                     "shows. Walls begin only at grid lines, so the ray hops from line to "
                     "line. It keeps two candidates, the next " INK_X "vertical" INK_END
                     " line and the next " INK_Y "horizontal" INK_END " one, and always takes "
                     "the one with the smaller depth: the distance ahead of the eye.",
                     inspection->columns);
    explanation_list(out, "vertical lines come", "every " INK_X "%s" INK_END " of depth",
                     explain_length(ray->per_cell.x).text);
    explanation_list(out, "horizontal ones", "every " INK_Y "%s" INK_END " of depth",
                     explain_length(ray->per_cell.y).text);
}

static void explain_crossing(Explanation *out, const Inspection *inspection,
                             const RayCrossing *crossing) {
    const Ray *ray = &crossing->ray;
    const Vec2 depths = crossing->candidates;
    const bool tie = depths.x == depths.y;
    const Face toward = face_get_opposite(ray->face);
    explanation_head(out, "Crossing %d: %s" INK_END " wins", inspection->now.step,
                     crossing->crossed_x ? INK_X "vertical" : INK_Y "horizontal");
    explanation_tell(out,
                     "The next " INK_X "vertical line is at depth %s" INK_END " and the next " INK_Y
                     "horizontal line at depth %s" INK_END ". %s, so the ray hops %s into cell "
                     "(%d, %d).\n",
                     explain_length(depths.x).text, explain_length(depths.y).text,
                     tie ? "On a tie it takes just one, or it could slip between two walls"
                         : "The smaller wins",
                     face_name(toward), ray->cell.x, ray->cell.y);
    list_candidates(out, depths, crossing->crossed_x ? "  ← wins" : "",
                    crossing->crossed_x ? "" : "  ← wins");
    explanation_list(out, "cell entered", "(%d, %d)", ray->cell.x, ray->cell.y);
    explanation_list(out, "it holds", "%s",
                     crossing->shape == SHAPE_EMPTY ? "nothing" : shape_name(crossing->shape));
    explain_contents(out, inspection, crossing);
}

static void explain_result(Explanation *out, const Inspection *inspection) {
    const RayHit *hit = ray_trace_hit(&inspection->trace);
    const Sight *sight = inspection->sight;
    const double distance = ray_trace_distance(&inspection->trace);
    const bool fisheye = inspection->mistakes.made[MISTAKE_FISHEYE];
    int32_t texel = 0;
    const Picture texture = explain_texture(inspection, &texel);
    explanation_head(out, "Ray %d hits at depth %.3f", inspection->ray, hit->depth);
    explanation_tell(out,
                     "The hit is " INK_RAY "%.3f away in a straight line" INK_END
                     ", but what counts "
                     "is its " INK_GOOD "depth, %.3f" INK_END ": how far ahead it lies along the "
                     "view direction. %s\nTwice as deep is half as tall. That one division is all "
                     "the 3D there is.",
                     distance, hit->depth,
                     fisheye ? INK_BAD "The fisheye mistake stores the distance instead." INK_END
                             : "That goes into the depth buffer, and sets the column's height.");
    explanation_list(out, "hit", "%s face of %s (%d, %d)", face_name(hit->face),
                     shape_name(hit->shape), hit->cell.x, hit->cell.y);
    explanation_list(out, "u, across the face", "%.3f → texture column %d of %d", hit->u, texel,
                     texture.width);
    explanation_list(out, INK_RAY "distance", INK_RAY "%.3f", distance);
    explanation_list(out, INK_GOOD "depth", INK_GOOD "%.3f", hit->depth);
    const double focal = camera_focal_length(&sight->scene.camera);
    explanation_list(out, "height at depth 1", "%.1f pixels", focal);
    explanation_list(out, "column height", "%.1f ÷ %s%.3f" INK_END " = %.1f pixels", focal,
                     fisheye ? INK_BAD : INK_GOOD, sight->columns[inspection->ray].wall.depth,
                     inspection_wall_height(inspection, inspection->ray));
}

void explain_ray(Explanation *explanation, const Inspection *inspection) {
    const RayCrossing *crossing = inspection_crossing(inspection);
    if (!crossing) {
        explain_result(explanation, inspection);
    } else if (inspection->now.step == 0) {
        explain_start(explanation, inspection, crossing);
    } else {
        explain_crossing(explanation, inspection, crossing);
    }
}
