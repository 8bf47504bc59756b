/* How a thing is described: once, as a table of parts in its resting stance, in the space of
 * figure_space.h. Parts hang on the bones of one shared skeleton, and a stance turns the bones. */
#ifndef TOOLS_ART_FIGURE_H
#define TOOLS_ART_FIGURE_H

#include "world/catalog.h"

typedef enum {
    /* Solids. */
    BOX = 1,
    BALL,
    TUBE,
    GEM,  /* six sides and a point */
    RING, /* lies flat; its size is two radii and then that of the wire */
    /* Flat effects, which face the viewer and change with each frame. */
    FLASH,
    ORB,
    FLAME,
    FIREBALL,
    SMOKE,
    SPARKS,
    ARC,  /* lightning, from `at` to `to` */
    STAMP /* the part's `grid` */
} Shape;

typedef enum {
    STEEL,
    CHROME,
    GUNMETAL,
    BLACK,
    ASH,
    WHITE,
    /* Wear chips these back to steel. */
    RED,
    ORANGE,
    YELLOW,
    GREEN,
    OLIVE,
    TEAL,
    BLUE,
    VIOLET,
    /* Bare materials. */
    BRASS,
    COPPER,
    RUST,
    WOOD,
    STONE,
    ROCK,
    /* These glow, yet are shaded and outlined like the rest. */
    GLOWING_RED,
    GLOWING_YELLOW,
    GLOWING_BLUE,
    GLOWING_VIOLET,
    /* These are lamps, until their machine is wrecked. */
    LIT_RED,
    LIT_FIRE,
    LIT_YELLOW,
    LIT_GREEN,
    LIT_CYAN,
    LIT_BLUE,
    LIT_VIOLET,
    LIT_WHITE,
    PAINT_COUNT
} Paint;

typedef enum {
    PLAIN,
    HAZARD,
    BANDS,
    RIBS,
    SLATS,
    PLATED,
    ROUGH,
    DIM,
    SCREEN,
    BUBBLES,
    ROTOR
} Pattern;

/* The bones from ARM on come in pairs: the one named is on the side of positive x. */
typedef enum { HIPS, CHEST, HEAD, TAIL, ARM, HAND, THIGH, SHIN, FOOT, HIND, BONE_COUNT } Bone;

enum { JOINT_COUNT = 2 * BONE_COUNT };
#define TWIN(bone) ((bone) + BONE_COUNT)

/* For Part.when: a part may show only in some poses, or only in some frames of its idle loop. */
#define IN_POSE(pose) (1U << (pose))
#define IN_FRAME(frame) (1U << (POSE_COUNT + (frame)))
#define WINDING IN_POSE(POSE_WINDUP)
#define FIRING IN_POSE(POSE_ATTACK)
#define ALIVE (IN_POSE(POSE_DEATH) - 1)

typedef struct {
    Shape shape;
    Paint paint;
    double at[3];   /* the centre; or, with `to`, the foot */
    double size[3]; /* half of each extent; those left out repeat the first */
    double to[3];   /* if given, the part's z axis runs from `at` to here */
    double turn[3]; /* or else it is turned by this pitch, yaw and roll */
    double taper;   /* the share of its girth that is lost by the top */
    double bevel;   /* of a box; left out, it suits the size */
    Pattern pattern;
    Bone on;
    bool pair;     /* has a mirror image, on the twin bone if there is one */
    int32_t count; /* how many there are, each a `step` from the last */
    double step[3];
    uint32_t when;
    const char *const *grid; /* rows up to a NULL, where '#' is painted and '+' paler */
} Part;

/* Per joint: pitch, yaw and roll, then a shift along x, y and z. A twin mirrors its numbers. */
typedef double Stance[JOINT_COUNT][6];
#define BOTH(bone, ...) [bone] = {__VA_ARGS__}, [TWIN(bone)] = {__VA_ARGS__}

/* What only enemies have. The walk is `stride`, `pass` and then their mirror images. In dying, the
 * figure goes from `pain` to `wreck` while each bone drops to the floor. */
typedef struct {
    double pivots[BONE_COUNT][3];
    Stance ready; /* how it stands; the walk adds to this */
    Stance stride, pass, windup, attack, pain, wreck;
    bool hovers;  /* or else its lowest point is kept on the floor */
    double heart; /* the height at which it is seen to be hit */
    double burst; /* the radius of the fireball that it dies in */
    double sink;  /* how far the wreck's trunk is crushed into the floor */
} Rig;

typedef struct {
    const Part *parts; /* up to one with no shape */
    const Rig *rig;
    double tilt;    /* rows down the sheet for each texel nearer: positive is a view from above */
    double yaw;     /* shows a thing from its best side */
    double scale;   /* left out, 1 */
    double wear;    /* from 0 to 1: how stained and chipped its paint is */
    int32_t frames; /* of its idle loop; left out, 1 */
    double bob;     /* texels risen and fallen in that loop */
    bool halo;      /* is ringed with light, as a prize */
    bool flies;     /* is centred on the floor line, rather than cut off by the floor */
} Figure;

/* Each table fills the rows of its own kinds. */
extern const Figure enemy_figures[THING_COUNT];
extern const Figure pickup_figures[THING_COUNT];
extern const Figure prop_figures[THING_COUNT];
extern const Figure shot_figures[THING_COUNT];

#endif
