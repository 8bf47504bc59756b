/* Keys and supplies. They are drawn larger than life, to be known from across a room. */
#include "figure.h"

/* One part to a row. */
/* clang-format off */

#define PICKUP_TILT 0.3
#define FLOATING .frames = 8, .bob = 1.4
#define GLINT(x, y, z) {FLASH, LIT_WHITE, {x, y, z}, {3.5}, .when = IN_FRAME(2)}

static const char *const plus_stamp[] = {
    "..##..",
    "..##..",
    "######",
    "######",
    "..##..",
    "..##..",
    NULL,
};

static const char *const bolt_stamp[] = {
    "...##",
    "..##.",
    ".##..",
    "#####",
    "..##.",
    ".##..",
    "##...",
    NULL,
};

/* Each key's bow has the shape on its lock, for players who confuse the colours. */
static const Part red_key[] = {
    {BOX, GLOWING_RED, {0, 0, 22}, {7.5, 1.6, 1.5}, .bevel = 0.6},
    {BOX, GLOWING_RED, {6, 0, 22}, {1.5, 1.6}, {0, 0, 33}, .pair = true},
    {BOX, GLOWING_RED, {0, 0, 14}, {1.6, 1.4, 7.5}, .bevel = 0.8},
    {BOX, GLOWING_RED, {3.5, 0, 8.5}, {3, 1.2, 1.1}, .count = 2, .step = {0, 0, 4}},
    GLINT(-3, 4, 28),
    {0},
};

static const Part blue_key[] = {
    {RING, GLOWING_BLUE, {0, 0, 26}, {4.8, 4.8, 1.7}, .turn = {90}},
    {BOX, GLOWING_BLUE, {0, 0, 14}, {1.6, 1.4, 7.5}, .bevel = 0.8},
    {BOX, GLOWING_BLUE, {3.5, 0, 8.5}, {3, 1.2, 1.1}, .count = 2, .step = {0, 0, 4}},
    GLINT(-3, 4, 28),
    {0},
};

static const Part yellow_key[] = {
    {BOX, GLOWING_YELLOW, {0, 0, 21.5}, {6, 1.6, 1.5}, .count = 2, .step = {0, 0, 9}},
    {BOX, GLOWING_YELLOW, {4.5, 0, 26}, {1.5, 1.6, 5}, .pair = true},
    {BOX, GLOWING_YELLOW, {0, 0, 14}, {1.6, 1.4, 7.5}, .bevel = 0.8},
    {BOX, GLOWING_YELLOW, {3.5, 0, 8.5}, {3, 1.2, 1.1}, .count = 2, .step = {0, 0, 4}},
    GLINT(-3, 4, 28),
    {0},
};

static const Part bandage[] = {
    {TUBE, WHITE, {-2, -3, 6}, {6}, .to = {-2, 3, 6}},
    {BOX, WHITE, {4, 0, 0.7}, .size = {7, 3, 0.7}},
    {STAMP, GREEN, {-2, 4, 6.3}, .grid = plus_stamp},
    {0},
};

static const char *const large_plus_stamp[] = {
    "...####...",
    "...####...",
    "...####...",
    "##########",
    "##########",
    "##########",
    "##########",
    "...####...",
    "...####...",
    "...####...",
    NULL,
};

static const Part medkit[] = {
    {BOX, WHITE, {0, 0, 7.5}, {11, 4, 7.5}, .bevel = 1.8},
    {BOX, GREEN, {0, 0, 7.5}, {7, 4.4, 7.8}, .bevel = 1},
    {RING, GUNMETAL, {0, 0, 15}, {4.5, 3.4, 1}, .turn = {90}},
    {BOX, STEEL, {9, 4, 11}, {1, 0.8, 1.5}, .pair = true},
    {STAMP, LIT_WHITE, {0, 5, 7.7}, .grid = large_plus_stamp},
    {0},
};

static const Part armour[] = {
    {BOX, STEEL, {0, 0, 9}, {6.5, 3, 8}, .taper = -0.3, .bevel = 2},
    {BOX, BLUE, {4, 3.5, 13}, {3.8, 1.5, 3.2}, .turn = {0, 16}, .pair = true},
    {BOX, CHROME, {0, 3, 4.5}, {4.5, 1.2, 1.3}, .count = 2, .step = {0, 0.3, 3}},
    {BOX, BLUE, {5.5, 0, 19}, {2.4, 3.5, 3}, .pair = true},
    {BOX, GUNMETAL, {0, -2.5, 18}, .size = {4, 0.6, 2}},
    {BOX, CHROME, {10, 0, 18.5}, {3.4, 4, 2}, .turn = {0, 0, 35}, .pair = true},
    {BOX, YELLOW, {0, 0, 1.5}, {7, 3.8, 1.4}, .pattern = HAZARD},
    GLINT(-6, 8, 17),
    {0},
};

static const Part bullets[] = {
    {BOX, OLIVE, {0, 0, 3.5}, {8, 3.5, 3.5}, .bevel = 0.8},
    {BOX, YELLOW, {0, 3.5, 3.5}, {5, 0.4, 1}, .bevel = 0.1},
    {TUBE, BRASS, {-5.5, 1, 8.5}, {1.3, 1.3, 2.5}, .count = 4, .step = {3.67}},
    {TUBE, COPPER, {-5.5, 1, 12.5}, {1.3, 1.3, 1.6}, .taper = 0.6, .count = 4, .step = {3.67}},
    {0},
};

static const Part shells[] = {
    {TUBE, RED, {-5, 0, 6.5}, {1.7, 1.7, 3.5}, .count = 3, .step = {5}},
    {TUBE, BRASS, {-5, 0, 1.8}, {1.8, 1.8, 1.8}, .count = 3, .step = {5}},
    {BOX, WOOD, {0, -4, 4}, .size = {8.5, 2, 4}},
    {0},
};

static const Part slugs[] = {
    {BOX, BLUE, {0, 0, 2.5}, {7.5, 3, 2.5}, .bevel = 0.8},
    {TUBE, CHROME, {-4.5, 0, 8.5}, {1.6, 1.6, 4}, .count = 3, .step = {4.5}},
    {TUBE, LIT_CYAN, {-4.5, 0, 15.5}, {1.6, 1.6, 3}, .taper = 0.8, .count = 3, .step = {4.5}},
    {0},
};

static const Part rockets[] = {
    {TUBE, OLIVE, {5, 0, 9}, {2.8, 2.8, 7}, .pair = true},
    {TUBE, YELLOW, {5, 0, 13.5}, {3, 3, 0.9}, .pair = true},
    {TUBE, RED, {5, 0, 19}, {2.9, 2.9, 3.2}, .taper = 0.85, .pair = true},
    {BOX, STEEL, {5, 0, 3.5}, {5.2, 0.6, 3.5}, .taper = 0.55, .pair = true},
    {BOX, STEEL, {5, 0, 3.5}, {0.6, 5, 3.5}, .taper = 0.4, .pair = true},
    {0},
};

/* Guns lie side-on and point to the right. */
static const Part smg[] = {
    {BOX, STEEL, {0, 0, 14}, {8, 1.8, 2.6}, .bevel = 1},
    {BOX, ORANGE, {4, 0, 13.5}, {3.5, 2.2, 1.6}, .bevel = 0.5},
    {TUBE, CHROME, {8, 0, 14.5}, {1.2}, .to = {14, 0, 14.5}},
    {BOX, GUNMETAL, {1.5, 0, 12}, {1.5, 1}, .to = {3, 0, 2}},
    {BOX, BLACK, {-4.5, 0, 12}, {1.7, 1.4}, .to = {-6, 0, 6}},
    {BOX, CHROME, {-11, 0, 15}, {3.5, 0.8, 0.8}, .bevel = 0.2},
    {BOX, GUNMETAL, {-14.5, 0, 13}, {1, 1.4, 3}, .bevel = 0.4},
    {BOX, GUNMETAL, {-5.5, 0, 17.3}, {0.8, 0.8, 1}, .count = 2, .step = {12}},
    {0},
};

static const Part shotgun[] = {
    {BOX, COPPER, {-20, 0, 7.5}, {3.6, 1.6}, {-7, 0, 11}, .taper = 0.55},
    {BOX, STEEL, {-3, 0, 11}, {5, 1.9, 2.5}, .bevel = 0.9},
    {TUBE, CHROME, {1, 0, 12.4}, {1.3}, .to = {21, 0, 12.4}},
    {TUBE, GUNMETAL, {1, 0, 9.8}, {1.2}, .to = {18, 0, 9.8}},
    {TUBE, COPPER, {5, 0, 9.4}, {2.1}, {14, 0, 9.4}, .pattern = RIBS},
    {RING, STEEL, {-5, 0, 8}, {2.2, 2, 0.55}, .turn = {90}},
    {BOX, RED, {-4.5, 2, 11}, {0.6, 0.6, 1.6}, .count = 3, .step = {2}},
    {0},
};

static const Part rifle[] = {
    {BOX, OLIVE, {-22, 0, 8}, {3.4, 1.5}, {-11, 0, 10}, .taper = 0.5},
    {BOX, OLIVE, {-2, 0, 10}, {10, 1.8, 2}, .bevel = 0.8},
    {BOX, GUNMETAL, {-8, 0, 9}, {1.4}, .to = {-10, 0, 3}},
    {BOX, STEEL, {-1, 0, 6.5}, {2, 1.2, 2}, .bevel = 0.5},
    {TUBE, CHROME, {6, 0, 11}, {1}, .to = {22, 0, 11}},
    {BOX, STEEL, {23, 0, 11}, {2, 1.4, 1.5}, .bevel = 0.5},
    {BOX, STEEL, {-5, 0, 13}, {0.8, 0.8, 1.5}, .count = 2, .step = {6}},
    {TUBE, STEEL, {-9, 0, 15.6}, {1.4}, {5, 0, 15.6}, .taper = -0.7},
    {BALL, LIT_CYAN, {5, 0, 15.6}, .size = {1.4, 2, 2}},
    {0},
};

static const Part launcher[] = {
    {TUBE, OLIVE, {-14, 0, 13}, {3.6}, .to = {12, 0, 13}},
    {TUBE, STEEL, {-12, 0, 13}, {3.4}, {-19, 0, 13}, .taper = -0.5},
    {TUBE, YELLOW, {7, 0, 13}, {4.4}, {14, 0, 13}, .pattern = HAZARD},
    {TUBE, RED, {14, 0, 13}, {3.3}, {21, 0, 13}, .taper = 0.85},
    {BOX, GUNMETAL, {-4, 0, 10}, {1.5}, {-5.5, 0, 3}, .count = 2, .step = {9}},
    {BOX, STEEL, {-2, 1, 18}, {3.2, 1.4, 1.8}, .bevel = 0.7},
    {BOX, LIT_RED, {1.2, 1.5, 18}, {0.8, 1.2, 1}, .bevel = 0.2},
    {0},
};

static const Part power_cell[] = {
    {TUBE, GUNMETAL, {0, 0, 1.5}, {5.6, 5.6, 1.5}, .count = 2, .step = {0, 0, 14}},
    {TUBE, LIT_YELLOW, {0, 0, 8.5}, .size = {4.8, 4.8, 6}},
    {TUBE, BRASS, {0, 0, 18.2}, .size = {2, 2, 1.4}},
    {STAMP, BLACK, {0, 6, 8.7}, .grid = bolt_stamp},
    GLINT(-3, 8, 16),
    {0},
};

static const char *const large_bolt_stamp[] = {
    "....+++.",
    "...+++..",
    "..+++...",
    ".+++....",
    "+++++++#",
    "#######.",
    "...###..",
    "..###...",
    ".###....",
    ".##.....",
    "#.......",
    NULL,
};

static const Part overdrive[] = {
    {FLAME, LIT_FIRE, {0, -9, 29}, .size = {12, 12, 11}},
    {BALL, GLOWING_RED, {0, 0, 18}, .size = {8}},
    {RING, BRASS, {0, 0, 18}, {8.4, 8.4, 1.1}, .turn = {90}},
    {STAMP, LIT_YELLOW, {0, 9, 18}, .grid = large_bolt_stamp},
    {0},
};

static const char *const star_stamp[] = {
    "..++..",
    "..++..",
    ".++++.",
    "++++++",
    ".++++.",
    "..++..",
    "..++..",
    NULL,
};

static const Part shield[] = {
    {RING, LIT_CYAN, {0, 0, 19}, {12, 12, 0.6}, .turn = {90}},
    {BOX, CHROME, {0, 0, 23}, {7, 1, 4}, .bevel = 0.6},
    {BOX, CHROME, {0, 0, 19.5}, {7, 1}, {0, 0, 9.5}, .taper = 0.85, .bevel = 0.3},
    {BOX, GLOWING_BLUE, {0, 1, 22.3}, {5, 1, 3}, .bevel = 0.3},
    {BOX, GLOWING_BLUE, {0, 1, 19.5}, {5, 1}, {0, 1, 12}, .taper = 0.85, .bevel = 0.2},
    {STAMP, LIT_CYAN, {0, 3, 20}, .grid = star_stamp},
    {SPARKS, LIT_CYAN, {0, -2, 19}, .size = {15}},
    {0},
};

const Figure pickup_figures[THING_COUNT] = {
    [THING_RED_KEY] = {red_key, FLOATING},
    [THING_BLUE_KEY] = {blue_key, FLOATING},
    [THING_YELLOW_KEY] = {yellow_key, FLOATING},
    [THING_BANDAGE] = {bandage, .tilt = PICKUP_TILT},
    [THING_MEDKIT] = {medkit, .tilt = PICKUP_TILT},
    [THING_ARMOUR] = {armour, .tilt = PICKUP_TILT, .frames = 8},
    [THING_BULLETS] = {bullets, .tilt = PICKUP_TILT},
    [THING_SHELLS] = {shells, .tilt = PICKUP_TILT},
    [THING_SLUGS] = {slugs, .tilt = PICKUP_TILT},
    [THING_ROCKETS] = {rockets, .tilt = PICKUP_TILT},
    [THING_SMG] = {smg, .tilt = 0.1, FLOATING, .halo = true},
    [THING_SHOTGUN] = {shotgun, .tilt = 0.1, FLOATING, .halo = true},
    [THING_RIFLE] = {rifle, .tilt = 0.1, FLOATING, .halo = true},
    [THING_LAUNCHER] = {launcher, .tilt = 0.1, FLOATING, .halo = true},
    [THING_POWER_CELL] = {power_cell, .tilt = PICKUP_TILT, .frames = 8},
    [THING_OVERDRIVE] = {overdrive, FLOATING},
    [THING_SHIELD] = {shield, FLOATING},
};
