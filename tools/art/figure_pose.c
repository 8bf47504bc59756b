#include "figure_pose.h"

#include "art/art.h"

#include <glib.h>

enum { PITCH, YAW, ROLL, SHIFT, STANCE_NUMBERS = SHIFT + 3, RING_SEGMENTS = 16 };

static const double WINDUP_FLARE = 1.5;
static const double WRECK_YAW = 20, WRECK_TILT = 0.3;
static const Vec DOWN = {0, 0, -1};

static const Bone parents[BONE_COUNT] = {
    [CHEST] = HIPS, [HEAD] = CHEST, [TAIL] = HIPS, [ARM] = CHEST, [HAND] = ARM,
    [THIGH] = HIPS, [SHIN] = THIGH, [FOOT] = SHIN, [HIND] = HIPS,
};

/* Every machine dies the same way. Sizes are in radii of its burst. */
typedef struct {
    double slump; /* from the stance of pain to that of the wreck */
    double drop, soot;
    double flash, fire, sparks, smoke;
} DeathFrame;

static const DeathFrame death_frames[DEATH_FRAMES] = {
    {.flash = 0.9, .sparks = 1.1},
    {.slump = 0.15, .soot = 0.1, .fire = 0.95, .sparks = 1.6},
    {.slump = 0.45, .drop = 0.2, .soot = 0.4, .fire = 0.8, .sparks = 2, .smoke = 0.9},
    {.slump = 0.8, .drop = 0.65, .soot = 0.7, .fire = 0.45, .sparks = 1.5, .smoke = 0.85},
    {.slump = 1, .drop = 0.93, .soot = 1, .sparks = 0.9, .smoke = 0.55},
    {.slump = 1, .drop = 1, .soot = 1},
};

static int32_t twin_of(int32_t joint) {
    return joint % BONE_COUNT < ARM ? joint : (joint + BONE_COUNT) % JOINT_COUNT;
}

static void mirror_stance(const Stance from, Stance to) {
    for (int32_t joint = 0; joint < JOINT_COUNT; joint++) {
        for (int32_t i = 0; i < STANCE_NUMBERS; i++) {
            const bool sideways = twin_of(joint) == joint && i >= YAW && i <= SHIFT;
            to[joint][i] = (sideways ? -1 : 1) * from[twin_of(joint)][i];
        }
    }
}

static void add_stance(const Stance from, double share, Stance to) {
    for (int32_t joint = 0; joint < JOINT_COUNT; joint++) {
        for (int32_t i = 0; i < STANCE_NUMBERS; i++) {
            to[joint][i] += share * from[joint][i];
        }
    }
}

/* `stance` starts at rest. */
static void take_stance(const Rig *rig, Pose pose, int32_t frame, Stance stance) {
    if (pose == POSE_WALK && frame >= WALK_FRAMES / 2) {
        mirror_stance(frame % 2 ? rig->pass : rig->stride, stance);
    } else if (pose == POSE_WALK) {
        add_stance(frame % 2 ? rig->pass : rig->stride, 1, stance);
    } else if (pose == POSE_WINDUP || pose == POSE_ATTACK) {
        add_stance(pose == POSE_WINDUP ? rig->windup : rig->attack, 1, stance);
    } else if (pose != POSE_IDLE) {
        const double slump = pose == POSE_DEATH ? death_frames[frame].slump : 0;
        add_stance(rig->pain, 1 - slump, stance);
        add_stance(rig->wreck, slump, stance);
    }
    if (pose == POSE_IDLE || pose == POSE_WALK) {
        add_stance(rig->ready, 1, stance);
    }
}

static void place_joints(const Rig *rig, Pose pose, int32_t frame, Placement *joints) {
    Stance stance = {{0}};
    take_stance(rig, pose, frame, stance);
    for (int32_t joint = 0; joint < JOINT_COUNT; joint++) {
        const int32_t bone = joint % BONE_COUNT;
        const double *move = stance[joint];
        const Vec pivot = vec_of(rig->pivots[bone]);
        Placement local = placement_turned(move[PITCH], move[YAW], move[ROLL]);
        local.origin =
            vec_add(vec_sub(pivot, placed_direction(&local, pivot)), vec_of(move + SHIFT));
        int32_t parent = (int32_t)parents[bone];
        if (joint != bone) {
            local = placement_within(REFLECTED, placement_within(local, REFLECTED));
            parent = twin_of(parent);
        }
        joints[joint] = bone == HIPS ? local : placement_within(joints[parent], local);
    }
}

static void stretch_between(Piece *piece, Vec from, Vec to) {
    const Vec span = vec_sub(to, from);
    const double degree = radians(1);
    piece->place = placement_turned(atan2(span.y, span.z) / degree, 0,
                                    atan2(span.x, hypot(span.y, span.z)) / degree);
    piece->place.origin = vec_scale(vec_add(from, to), 0.5);
    piece->size.z = vec_length(span) / 2;
}

static Piece resting_piece(const Part *part) {
    const double *size = part->size;
    Piece piece = {
        .part = part,
        .place = placement_turned(part->turn[PITCH], part->turn[YAW], part->turn[ROLL]),
        .size = {size[0], size[1] > 0 ? size[1] : size[0], size[2] > 0 ? size[2] : size[0]},
        .joint = (int32_t)part->on,
    };
    piece.place.origin = vec_of(part->at);
    if (vec_length(vec_of(part->to)) > 0) {
        stretch_between(&piece, vec_of(part->at), vec_of(part->to));
    }
    return piece;
}

static void append(Model *model, Piece piece, Placement outer) {
    g_assert(model->count < MODEL_MAX_PIECES);
    piece.place = placement_within(outer, piece.place);
    model->pieces[model->count++] = piece;
}

static Vec ring_point(Vec size, double segments) {
    const double angle = 2 * M_PI * segments / RING_SEGMENTS;
    return (Vec){size.x * cos(angle), size.y * sin(angle), 0};
}

/* A ring is bent from short tubes, which overlap so that the bends stay closed. */
static void add_piece(Model *model, Piece piece, Placement outer) {
    if (piece.part->shape != RING) {
        append(model, piece, outer);
        return;
    }
    const double overlap = 0.2;
    for (int32_t i = 0; i < RING_SEGMENTS; i++) {
        Piece segment = piece;
        segment.size = (Vec){piece.size.z, piece.size.z, 0};
        stretch_between(&segment, ring_point(piece.size, i - overlap),
                        ring_point(piece.size, i + 1 + overlap));
        append(model, segment, placement_within(outer, piece.place));
    }
}

static void add_part(Model *model, const Part *part, const Placement *joints) {
    Piece piece = resting_piece(part);
    for (int32_t copy = 0; copy < MAX(part->count, 1); copy++) {
        add_piece(model, piece, joints[piece.joint]);
        if (part->pair) {
            Piece image = piece;
            image.joint = twin_of(piece.joint);
            add_piece(model, image, placement_within(joints[image.joint], REFLECTED));
        }
        piece.place.origin = vec_add(piece.place.origin, vec_of(part->step));
    }
}

double piece_reach(const Piece *piece, Vec direction) {
    const Vec local = unplaced_direction(&piece->place, direction);
    const Vec half = {local.x * piece->size.x, local.y * piece->size.y, local.z * piece->size.z};
    const double centre = vec_dot(piece->place.origin, direction);
    if (piece->part->shape == BALL) {
        return centre + vec_length(half);
    }
    const double girth =
        piece->part->shape == BOX ? fabs(half.x) + fabs(half.y) : hypot(half.x, half.y);
    return centre + fmax(girth - half.z, girth * (1 - piece->part->taper) + half.z);
}

/* Lowers the whole onto the floor, and then each bone by `drop` of the gap left beneath it. */
static void settle(Model *model, const Rig *rig, double drop) {
    double gaps[JOINT_COUNT];
    double least = INFINITY;
    for (int32_t joint = 0; joint < JOINT_COUNT; joint++) {
        gaps[joint] = INFINITY;
    }
    for (const Piece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        if (piece_is_solid(piece)) {
            gaps[piece->joint] = fmin(gaps[piece->joint], -piece_reach(piece, DOWN));
            least = fmin(least, gaps[piece->joint]);
        }
    }
    const double whole = rig->hovers ? 0 : least;
    for (Piece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        const double gap = gaps[piece->joint] + (piece->joint <= CHEST ? rig->sink : 0);
        piece->place.origin.z -= whole + drop * (gap - whole);
    }
}

static void add_effect(Model *model, const Part *part, Vec centre, double radius) {
    if (radius > 0) {
        Piece piece = {.part = part, .place = UNMOVED, .size = {radius, radius, radius}};
        piece.place.origin = centre;
        append(model, piece, UNMOVED);
    }
}

static void add_damage(Model *model, const Rig *rig, const DeathFrame *damage) {
    static const Part flash = {FLASH, .paint = LIT_FIRE}, fire = {FIREBALL, .paint = LIT_FIRE};
    static const Part sparks = {SPARKS, .paint = LIT_YELLOW}, smoke = {SMOKE, .paint = ASH};
    static const Part oil = {BALL, .paint = BLACK};
    const double burst = rig->burst;
    if (damage->drop > 0.5) {
        const double spread = burst * damage->drop;
        append(model, (Piece){&oil, UNMOVED, .size = {1.5 * spread, 0.75 * spread, 0.4}}, UNMOVED);
    }
    const double height = rig->heart * (1 - 0.7 * damage->drop);
    add_effect(model, &smoke, (Vec){burst / 5, 0, height + burst * 0.5}, burst * damage->smoke);
    add_effect(model, &fire, (Vec){0, 0.8 * burst, height}, burst * damage->fire);
    add_effect(model, &flash, (Vec){-burst / 5, burst, height}, burst * damage->flash);
    add_effect(model, &sparks, (Vec){0, burst, height}, burst * damage->sparks);
    model->soot = damage->soot;
    model->tilt += (WRECK_TILT - model->tilt) * damage->drop;
}

static void present(Model *model, const Figure *figure, double yaw) {
    const double scale = figure->scale > 0 ? figure->scale : 1;
    Placement view = placement_turned(0, figure->yaw + yaw, 0);
    view.origin.z = round(figure->bob * sin(2 * M_PI * model->phase));
    for (Piece *piece = model->pieces; piece < model->pieces + model->count; piece++) {
        piece->size = vec_scale(piece->size, scale);
        piece->place.origin = vec_scale(piece->place.origin, scale);
        piece->place = placement_within(view, piece->place);
    }
}

void figure_pose(const Figure *figure, Pose pose, int32_t frame, int32_t facing, Model *model) {
    static const Rig rigid;
    static const DeathFrame flinch = {.flash = 0.4, .sparks = 1};
    const Rig *rig = figure->rig;
    model->count = 0;
    model->tilt = figure->tilt;
    model->wear = figure->wear;
    model->halo = figure->halo;
    model->flies = figure->flies;
    model->frame = frame + (int32_t)pose;
    model->phase = (double)frame / MAX(figure->frames, 1);
    model->flare = pose == POSE_WINDUP || pose == POSE_PAIN ? WINDUP_FLARE : 0;
    model->soot = 0;

    Placement joints[JOINT_COUNT];
    place_joints(rig ? rig : &rigid, pose, frame, joints);
    for (const Part *part = figure->parts; part->shape; part++) {
        if (!part->when || part->when & (IN_POSE(pose) | IN_FRAME(frame))) {
            add_part(model, part, joints);
        }
    }
    if (rig) {
        settle(model, rig, pose == POSE_DEATH ? death_frames[frame].drop : 0);
    }
    present(model, figure, pose == POSE_DEATH ? WRECK_YAW : 360.0 * facing / ART_FACINGS);
    if (rig && (pose == POSE_PAIN || pose == POSE_DEATH)) {
        add_damage(model, rig, pose == POSE_PAIN ? &flinch : &death_frames[frame]);
    }
}
