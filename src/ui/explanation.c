#include "ui/explanation.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

#define ENDLESS_LENGTH 1e6 /* far beyond any map */

void explanation_head(Explanation *explanation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(explanation->headline, sizeof explanation->headline, format, arguments);
    va_end(arguments);
}

void explanation_tell(Explanation *explanation, const char *format, ...) {
    const size_t used = strlen(explanation->story);
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(explanation->story + used, sizeof explanation->story - used, format, arguments);
    va_end(arguments);
}

void explanation_list(Explanation *explanation, const char *label, const char *format, ...) {
    g_assert(explanation->fact_count < EXPLANATION_FACTS);
    Fact *fact = &explanation->facts[explanation->fact_count++];
    fact->label = label;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(fact->value, sizeof fact->value, format, arguments);
    va_end(arguments);
}

Numeral explain_length(double length) {
    Numeral numeral = {"∞"};
    if (fabs(length) < ENDLESS_LENGTH) {
        g_snprintf(numeral.text, sizeof numeral.text, "%.3f", length);
    }
    return numeral;
}

Picture explain_texture(const Inspection *inspection, int32_t *column) {
    const Scene *scene = &inspection->sight->scene;
    const RayHit *hit = ray_trace_hit(&inspection->trace);
    const Picture picture = textures_picture(scene->textures, scene_texture(scene, hit));
    *column = MIN((int32_t)(hit->u * picture.width), picture.width - 1);
    return picture;
}

static void explain_wall(Explanation *out, const Inspection *inspection) {
    const Column *column = &inspection->sight->columns[inspection->ray];
    const double height = inspection_wall_height(inspection, inspection->ray);
    int32_t texel = 0;
    const Picture texture = explain_texture(inspection, &texel);
    explanation_head(out, "Column %d gets its texture", inspection->ray);
    explanation_tell(out,
                     "The ray struck " INK_RAY "u = %.3f" INK_END " of the way across its wall, so "
                     "this column of the picture shows only " INK_RAY "column %d" INK_END
                     " of the texture, scaled to %.1f pixels tall. A wall is never drawn as a "
                     "shape: it is just such strips, side by side.",
                     column->wall.u, texel, height);
    if (column->pane_count > 0) {
        explanation_tell(out, "\nThe see-through panes that the ray noted on its way are painted "
                              "over the strip, from far to near.");
    }
    explanation_list(out, "texture", "%d × %d texels", texture.width, texture.height);
    explanation_list(out, "its column", INK_RAY "%.3f" INK_END " × %d → " INK_RAY "%d",
                     column->wall.u, texture.width, texel);
    explanation_list(out, "height on screen", "%.1f pixels", height);
    explanation_list(out, "texels to a pixel", "%d ÷ %.1f = %.2f", texture.height, height,
                     texture.height / height);
    explanation_list(out, "panes in front", "%d", column->pane_count);
}

static void explain_floor(Explanation *out, const Inspection *inspection) {
    static const char *const labels[FLOOR_SAMPLES] = {INK_X "far pixel", INK_Y "middle pixel",
                                                      INK_GOOD "near pixel"};
    const double focal = camera_focal_length(&inspection->sight->scene.camera);
    explanation_head(out, "Column %d gets floor and ceiling", inspection->ray);
    explanation_tell(out,
                     "This needs no new ray. The eye is %.1f above the floor, so the farther a "
                     "pixel lies below the horizon, the nearer the floor that it sees. Its depth "
                     "gives a point along the column's ray, and that point gives the texel. The "
                     "ceiling is the same, mirrored.",
                     EYE_HEIGHT);
    explanation_list(out, "depth of a pixel", "%.1f × %.1f ÷ rows down", EYE_HEIGHT, focal);
    for (int32_t i = 0; i < FLOOR_SAMPLES; i++) {
        FloorSample sample;
        if (!inspection_floor_sample(inspection, i, &sample)) {
            explanation_tell(out, "\nHere the wall is so near that it leaves no floor in view.");
            return;
        }
        explanation_list(out, labels[i], "%.1f down → depth %.3f", sample.rows_down, sample.depth);
        explanation_list(out, "", "sees the floor at (%.2f, %.2f)", sample.point.x, sample.point.y);
    }
}

static void tell_projection(Explanation *out, const Inspection *inspection,
                            const Projection *sprite) {
    explanation_tell(out,
                     "A sprite is a flat picture that always faces the camera. Seen from the eye "
                     "this one is " INK_GOOD "%.3f ahead" INK_END " and " INK_SPRITE
                     "%.3f to the %s" INK_END ". Dividing by its depth gives both its place on the "
                     "screen and its size.\n%s",
                     sprite->depth, fabs(sprite->sideways), sprite->sideways < 0 ? "left" : "right",
                     inspection->mistakes.made[MISTAKE_NO_SORTING]
                         ? INK_BAD "Sorting is off, so sprites come in list order."
                         : "Sprites are painted from far to near, so near ones cover far ones.");
}

static void tell_depth_test(Explanation *out, const Inspection *inspection,
                            const Projection *sprite, int32_t column) {
    const float *depths = inspection->sight->depth_buffer;
    const char *verdict = INK_BAD "The wall is nearer, so this column of the sprite is skipped.";
    if (billboard_shows_in(sprite, depths, column)) {
        verdict = INK_GOOD "The sprite is nearer, so this column of it is painted.";
    } else if (inspection->mistakes.made[MISTAKE_NO_DEPTH_TEST]) {
        verdict = INK_BAD "The wall is nearer, but the test is off: the column is painted anyway.";
    }
    explanation_tell(out,
                     "The depth buffer says that the wall in column %d is at depth " INK_RAY
                     "%.3f" INK_END ". The sprite is at depth " INK_SPRITE "%.3f" INK_END
                     ".\n%s" INK_END
                     "\nTesting each column by itself is what lets a sprite be half "
                     "hidden by a corner.",
                     column, depths[column], sprite->depth, verdict);
}

static void explain_sprite(Explanation *out, const Inspection *inspection) {
    const Sight *sight = inspection->sight;
    const Projection *sprite = inspection_sprite(inspection);
    if (!sprite) {
        explanation_head(out, "No sprites are in view");
        explanation_tell(out, "Enemies, pickups and props would be painted now. Move or turn the "
                              "camera until one is in front of it.");
        return;
    }
    const ThingKind kind = sight->sprites[sprite->index].kind;
    const char *name = kind < THING_COUNT ? thing_info[kind].name : "particle";
    const int32_t column = inspection_column(inspection);
    if (column < 0) {
        explanation_head(out, "Projecting the %s", name);
        tell_projection(out, inspection, sprite);
    } else {
        explanation_head(out, "Depth test in column %d", column);
        tell_depth_test(out, inspection, sprite, column);
    }
    const int32_t passing = inspection_columns_passing(inspection, sprite);
    const Vec2 at = sight->sprites[sprite->index].billboard.position;
    const double focal = camera_focal_length(&sight->scene.camera);
    explanation_list(out, "painting order", "the %s is %d of %d", name, inspection->now.item + 1,
                     inspection->items);
    explanation_list(out, "on the map", "(%.2f, %.2f)", at.x, at.y);
    explanation_list(out, "in camera space",
                     "sideways " INK_SPRITE "%.3f" INK_END ", depth " INK_GOOD "%.3f",
                     sprite->sideways, sprite->depth);
    explanation_list(out, "pixels to a cell", "%.1f ÷ " INK_GOOD "%.3f" INK_END " = %.1f", focal,
                     sprite->depth, focal / sprite->depth);
    explanation_list(out, "screen span", "columns %d to %d", sprite->first, sprite->end - 1);
    explanation_list(out, "depth test", INK_GOOD "%d pass" INK_END ", " INK_BAD "%d fail", passing,
                     sprite->end - sprite->first - passing);
}

static void list_wall_error(Explanation *out, const Inspection *inspection) {
    int32_t worst = 0;
    double worst_error = 0;
    for (int32_t x = 0; x < inspection->columns; x++) {
        const double error = fabsf(inspection->sight->depth_buffer[x] - inspection->true_depths[x]);
        if (error > worst_error) {
            worst_error = error;
            worst = x;
        }
    }
    explanation_list(out, "worst column", "%d", worst);
    explanation_list(out, "its depth", INK_BAD "%.3f" INK_END ", and should be " INK_GOOD "%.3f",
                     inspection->sight->depth_buffer[worst], inspection->true_depths[worst]);
}

static void explain_mistakes(Explanation *out, const Inspection *inspection) {
    const Sight *sight = inspection->sight;
    const Mistakes mistakes = inspection->mistakes;
    explanation_head(out, "The frame, " INK_BAD "drawn wrong");
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistakes.made[mistake]) {
            explanation_tell(out, INK_GOOD "Cure: " INK_END "%s\n", mistake_info[mistake].cure);
        }
    }
    explanation_tell(out, "%s",
                     mistakes_bend_walls(mistakes)
                         ? "It shows best on a long, straight wall."
                         : "It shows only where one thing stands behind another.");
    int32_t hidden = 0;
    int32_t misplaced = 0;
    for (size_t i = 0; i < sight->projection_count; i++) {
        const Projection *sprite = &sight->projections[i];
        hidden += sprite->end - sprite->first - inspection_columns_passing(inspection, sprite);
        misplaced += i > 0 && sprite->depth > sprite[-1].depth;
    }
    if (mistakes_bend_walls(mistakes)) {
        list_wall_error(out, inspection);
    }
    if (mistakes.made[MISTAKE_NO_DEPTH_TEST]) {
        explanation_list(out, "through walls", INK_BAD "%d" INK_END " sprite columns", hidden);
    }
    if (mistakes.made[MISTAKE_NO_SORTING]) {
        explanation_list(out, "out of order", INK_BAD "%d" INK_END " of %zu sprites", misplaced,
                         sight->projection_count);
    }
}

static void explain_overlay(Explanation *out, const Inspection *inspection) {
    const Sight *sight = inspection->sight;
    if (mistakes_any(inspection->mistakes)) {
        explain_mistakes(out, inspection);
        return;
    }
    explanation_head(out, "The overlay finishes the frame");
    explanation_tell(out, "The player's figure and the gauges are flat squares of colour laid over "
                          "the picture. They have no depth and need no rays.\nThis is the very "
                          "frame that the game shows. All of it is done afresh for the next one.");
    explanation_list(out, "rays cast", "%d", inspection->columns);
    explanation_list(out, "pixels painted", "%d × %d", inspection->columns, sight->scene.rows);
    explanation_list(out, "sprites projected", "%zu", sight->projection_count);
}

Explanation explain_step(const Inspection *inspection) {
    static void (*const explainers[PASS_COUNT])(Explanation *, const Inspection *) = {
        [PASS_RAYS] = explain_ray,
        [PASS_WALLS] = explain_wall,
        [PASS_FLOORS] = explain_floor,
        [PASS_SPRITES] = explain_sprite,
        [PASS_OVERLAY] = explain_overlay};
    Explanation explanation = {0};
    explainers[inspection->now.pass](&explanation, inspection);
    return explanation;
}

/* ---- Collision ---- */

/* What cut a move short along an axis: the first such step, or NULL. */
static const CollisionStep *blocked_step(const CollisionLog *log, Axis axis, Cell *cell) {
    for (int32_t i = 0; i < log->test_count; i++) {
        if (log->tests[i].blocked && log->steps[log->tests[i].step].axis == axis) {
            *cell = log->tests[i].cell;
            return &log->steps[log->tests[i].step];
        }
    }
    for (const CollisionStep *step = log->steps; step < log->steps + log->step_count; step++) {
        if (step->axis == axis && step->met_body) {
            return step;
        }
    }
    return NULL;
}

static void explain_axis(Explanation *out, const CollisionLog *log, Axis axis) {
    const char *name = axis == AXIS_X ? INK_X "First x" : INK_Y "Then y";
    const Point moved = point_sub(log->end, log->body.at);
    Cell cell = {0};
    const CollisionStep *blocked = blocked_step(log, axis, &cell);
    if (!blocked) {
        explanation_tell(out, "\n%s" INK_END ": nothing is in the way.", name);
    } else if (blocked->met_body) {
        explanation_tell(out, "\n%s" INK_END ": " INK_BAD "another body stops it.", name);
    } else {
        explanation_tell(out, "\n%s" INK_END ": " INK_BAD "it stops flush against cell (%d, %d).",
                         name, cell.x, cell.y);
    }
    explanation_list(out, name, "wanted %+.4f, moved %s%+.4f",
                     fixed_cells(axis == AXIS_X ? log->wanted.x : log->wanted.y),
                     blocked ? INK_BAD : INK_GOOD, fixed_cells(axis == AXIS_X ? moved.x : moved.y));
}

Explanation explain_move(const CollisionLog *log, uint32_t tick) {
    Explanation out = {0};
    explanation_tell(&out, "Bodies are squares, and move one axis at a time. If a wall stops one "
                           "axis the other still goes, so they slide along it.");
    explanation_list(&out, "tick", "%u", tick);
    if (log->step_count == 0) {
        explanation_head(&out, "The player has not moved yet");
        explanation_tell(&out, "\nWalk into a wall at a slant to see it. Each press is one tick, "
                               "on a copy of the game.");
        return out;
    }
    const Vec2 from = point_vec(log->body.at);
    const Vec2 to = point_vec(log->end);
    explanation_head(&out, "The player's last move");
    explanation_list(&out, "from", "(%.4f, %.4f)", from.x, from.y);
    explain_axis(&out, log, AXIS_X);
    explain_axis(&out, log, AXIS_Y);
    explanation_list(&out, "to", "(%.4f, %.4f)", to.x, to.y);
    explanation_list(&out, "cells tested", "%d", log->test_count);
    explanation_tell(&out, INK_END "\nWalk to go on a tick at a time, on a copy of the game.");
    return out;
}
