/* The exit, and the station's furniture. */
#include "figure.h"

/* One part to a row. */
/* clang-format off */

#define PROP_TILT 0.2
#define FROM_BELOW (-0.3)

static const char *const chevron_stamp[] = {
    "++......++",
    "#++....++#",
    ".#++..++#.",
    "..#++++#..",
    "...#++#...",
    "....##....",
    NULL,
};

static const char *const bolt_stamp[] = {
    "..#.",
    ".##.",
    "##..",
    "####",
    "..##",
    ".##.",
    ".#..",
    NULL,
};

static const char *const exit_stamp[] = {
    "+++++.++...++.++.++++++",
    "++.....++.++..++...++..",
    "++......+++...++...++..",
    "++++....+++...++...++..",
    "++......+++...++...++..",
    "++.....++.++..++...++..",
    "+++++.++...++.++...++..",
    NULL,
};

static const Part exit_sign[] = {
    {BOX, STEEL, {11, 0, 61}, {0.6, 0.6, 3}, .pair = true},
    {BOX, STEEL, {0, 0, 52}, {16, 1.5, 7}, .bevel = 1},
    {BOX, LIT_GREEN, {0, 1, 52}, {14.5, 1, 5.5}, .bevel = 0.1, .pattern = DIM},
    {STAMP, LIT_GREEN, {0, 3, 52}, .grid = exit_stamp},
    {STAMP, LIT_GREEN, {0, 3, 40}, .grid = chevron_stamp,
     .when = IN_FRAME(0) | IN_FRAME(1) | IN_FRAME(2) | IN_FRAME(3)},
    {STAMP, LIT_GREEN, {0, 3, 34}, .grid = chevron_stamp,
     .when = IN_FRAME(1) | IN_FRAME(2) | IN_FRAME(3) | IN_FRAME(4)},
    {STAMP, LIT_GREEN, {0, 3, 28}, .grid = chevron_stamp,
     .when = IN_FRAME(2) | IN_FRAME(3) | IN_FRAME(4) | IN_FRAME(5)},
    {0},
};

static const char *const flame_stamp[] = {
    "....#.....",
    "....##....",
    "...###....",
    "...####.#.",
    ".#.####.#.",
    ".########.",
    "####+#####",
    "###+++####",
    "###++++###",
    "##+++++###",
    ".##++++##.",
    "..######..",
    NULL,
};

static const Part barrel[] = {
    {TUBE, RED, {0, 0, 15}, .size = {11, 11, 15}},
    {TUBE, GUNMETAL, {0, 0, 1}, .size = {11.7, 11.7, 1}},
    {TUBE, YELLOW, {0, 0, 5}, {11.3, 11.3, 2}, .pattern = HAZARD},
    {TUBE, RED, {0, 0, 25.5}, .size = {11.8, 11.8, 0.8}},
    {RING, STEEL, {0, 0, 30}, .size = {10.8, 10.8, 1}},
    {TUBE, CHROME, {4, 2, 30.5}, .size = {2, 2, 1}},
    {STAMP, LIT_YELLOW, {0, 12, 16.4}, .grid = flame_stamp},
    {0},
};

static const Part crate[] = {
    {BOX, WOOD, {0, 0, 14}, {13, 13, 13}, .pattern = SLATS},
    {BOX, WOOD, {12.5, -12.5, 14}, {2, 2, 14}, .pair = true, .count = 2, .step = {0, 25}},
    {BOX, WOOD, {0, 0, 2}, {14.2, 14.2, 2}, .count = 2, .step = {0, 0, 24.2}},
    {BOX, WOOD, {-11, 13.4, 4}, {2, 0.9}, .to = {11, 13.4, 24}},
    {BOX, WOOD, {-13.4, 11, 4}, {0.9, 2}, .to = {-13.4, -11, 24}},
    {BOX, STEEL, {12.6, 12.6, 2.2}, {2.4}, .pair = true, .count = 2, .step = {0, 0, 24}},
    {BOX, STEEL, {-12.6, -12.6, 2.2}, {2.4}, .count = 2, .step = {0, 0, 24}},
    {0},
};

static const char *const bay_number_stamp[] = {
    "###..#.#",
    "#..#.#.#",
    "###..###",
    "#..#...#",
    "###....#",
    NULL,
};

static const Part pillar[] = {
    {TUBE, WHITE, {0, 0, 32}, {10, 10, 31}, .pattern = ROUGH},
    {TUBE, YELLOW, {0, 0, 13}, {10.4, 10.4, 5}, .pattern = HAZARD},
    {TUBE, STONE, {0, 0, 6}, {13, 13, 2}, .taper = 0.18},
    {TUBE, STONE, {0, 0, 58}, {10.6, 10.6, 2}, .taper = -0.22},
    {BOX, STONE, {0, 0, 2}, {14, 14, 2}, .pattern = ROUGH, .count = 2, .step = {0, 0, 60}},
    {TUBE, STEEL, {0, 0, 34}, {10.7, 10.7, 1.2}, .count = 2, .step = {0, 0, 16}},
    {STAMP, BLACK, {-1, 11, 42}, .grid = bay_number_stamp},
    {0},
};

static const Part ceiling_lamp[] = {
    {TUBE, STEEL, {0, 0, 63}, .size = {3, 3, 1}},
    {TUBE, STEEL, {0, 0, 60}, .size = {1, 1, 3}},
    {TUBE, TEAL, {0, 0, 56}, {10, 10, 2.8}, .taper = 0.72},
    {TUBE, LIT_YELLOW, {0, 0, 53.1}, .size = {8.6, 8.6, 0.3}},
    {ORB, LIT_YELLOW, {0, 5, 51.2}, .size = {4.4}},
    {0},
};

static const Part floor_lamp[] = {
    {TUBE, YELLOW, {0, 0, 14}, {1.1}, {8, 3, 0}, .pair = true},
    {TUBE, YELLOW, {0, 0, 14}, {1.1}, .to = {0, -8, 0}},
    {TUBE, STEEL, {0, 0, 24}, .size = {1.1, 1.1, 13}},
    {TUBE, BLACK, {0, 0, 14}, {2, 2, 1.6}, .count = 2, .step = {0, 0, 12}},
    {BOX, YELLOW, {0, 0, 41}, {8.5, 3, 6}, .bevel = 1.5},
    {BALL, LIT_WHITE, {0, 3, 41}, .size = {7.6, 2, 5}},
    {BOX, STEEL, {-3.5, 5, 41.4}, {0.5, 0.4, 5}, .count = 2, .step = {7}},
    {RING, GUNMETAL, {0, 0, 47}, {4, 3, 0.8}, .turn = {90}},
    {0},
};

static const Part alarm_lamp[] = {
    {TUBE, STEEL, {0, 0, 62}, {6, 6, 2}, .taper = -0.25},
    {TUBE, LIT_RED, {0, 0, 57.5}, .size = {5, 5, 2.5}},
    {BALL, LIT_RED, {0, 0, 55.5}, .size = {5}},
    {TUBE, BLACK, {0, 0, 58}, .size = {5.5, 5.5, 0.5}},
    {FLASH, LIT_RED, {-5, 6, 54}, {6}, .when = IN_FRAME(1)},
    {FLASH, LIT_RED, {0, 6, 53}, {10}, .when = IN_FRAME(2)},
    {FLASH, LIT_RED, {5, 6, 54}, {6}, .when = IN_FRAME(3)},
    {0},
};

static const Part brazier[] = {
    {TUBE, GUNMETAL, {4, 2, 14}, {1.4}, {9, 4, 0}, .pair = true},
    {TUBE, GUNMETAL, {0, -4, 14}, {1.4}, .to = {0, -9, 0}},
    {RING, RUST, {0, 0, 6}, .size = {7, 7, 0.8}},
    {TUBE, RUST, {0, 0, 17}, {5.5, 5.5, 4.5}, .taper = -0.9, .pattern = ROUGH},
    {RING, COPPER, {0, 0, 21.5}, .size = {10.4, 10.4, 1.2}},
    {BALL, LIT_FIRE, {0, 0, 21.5}, {9, 9, 2.5}, .pattern = ROUGH},
    {BOX, LIT_FIRE, {-4, 7.3, 17.5}, {0.7, 1.2, 1.6}, .count = 3, .step = {4}},
    {FLAME, LIT_FIRE, {0, 6, 34}, .size = {9.5, 9.5, 12}},
    {0},
};

static const Part terminal[] = {
    {BOX, STEEL, {0, 0, 9}, .size = {10, 6, 9}},
    {BOX, GUNMETAL, {-3, 6, 7}, {5, 0.6, 4}, .pattern = RIBS},
    {BOX, LIT_RED, {6, 6, 9}, {1, 0.6, 1}, .when = IN_FRAME(0) | IN_FRAME(1)},
    {BOX, LIT_YELLOW, {6, 6, 5}, .size = {1, 0.6, 1}},
    {BOX, WHITE, {0, 4, 19}, {13, 8, 1.6}, .turn = {22}},
    {BOX, GUNMETAL, {-9, 8, 19.3}, {1, 2.4, 0.6}, .turn = {22}, .count = 7, .step = {3}},
    {BOX, WHITE, {0, -2, 31}, {12, 6, 9.5}, .bevel = 2},
    {BOX, BLACK, {0, 3.6, 31}, .size = {10, 0.6, 7.5}},
    {BOX, LIT_GREEN, {0, 4, 31}, {9, 0.6, 6.5}, .pattern = SCREEN},
    {0},
};

static const Part desk[] = {
    {BOX, WOOD, {0, 0, 19}, .size = {20, 9, 1.3}},
    {BOX, TEAL, {12, 0, 9}, .size = {6.5, 8, 9}},
    {BOX, TEAL, {12, 8, 3.6}, {5.4, 0.8, 2.2}, .count = 3, .step = {0, 0, 5.4}},
    {BOX, CHROME, {12, 9, 3.8}, {2, 0.6, 0.5}, .count = 3, .step = {0, 0, 5.4}},
    {BOX, STEEL, {-17.5, -7, 9}, {1.1, 1.1, 9}, .count = 2, .step = {0, 14}},
    {BOX, WHITE, {-1, 3, 20.8}, {4.5, 4, 0.6}, .turn = {0, 20}},
    {TUBE, RED, {12, 3, 22.5}, .size = {2, 2, 2.3}},
    {RING, RED, {14.5, 3, 22.6}, {1.5, 1.5, 0.5}, .turn = {90}},
    {TUBE, BRASS, {-14, -2, 20.8}, .size = {3, 3, 0.7}},
    {TUBE, BRASS, {-14, -2, 21}, {0.7}, .to = {-16, -2, 29}},
    {TUBE, BRASS, {-16, -2, 29}, {0.7}, .to = {-10, -1, 33}},
    {BALL, LIT_YELLOW, {-8, 0, 30}, .size = {2}},
    {TUBE, GREEN, {-8, 0, 30}, {4}, {-10.5, -1, 34.5}, .taper = 0.6},
    {0},
};

static const Part plant[] = {
    {TUBE, COPPER, {0, 0, 5}, {5, 5, 5}, .taper = -0.35},
    {TUBE, COPPER, {0, 0, 10.5}, .size = {7.6, 7.6, 1.3}},
    {TUBE, BLACK, {0, 0, 11.6}, .size = {6.2, 6.2, 0.5}},
    {BALL, GREEN, {0, -2, 10}, {2.6, 1}, .to = {-1.5, -3, 41}},
    {BALL, GREEN, {0, -1, 10}, {2.4, 1}, {8, -2, 37}, .pair = true},
    {BALL, OLIVE, {0, 0, 10}, {2, 1}, {12, 0, 29}, .pair = true},
    {BALL, OLIVE, {9, 1, 27}, {1.8, 1}, {17, 2, 22}, .pair = true},
    {BALL, GREEN, {0, 2, 11}, {2.2, 1}, {9, 5, 22}, .pair = true},
    {BALL, GREEN, {7, 6, 21}, {1.9, 1}, {14, 8, 14}, .pair = true},
    {BALL, GREEN, {0, 3, 11}, {2.5, 1}, .to = {2, 6, 31}},
    {0},
};

static const Part specimen[] = {
    {TUBE, STEEL, {0, 0, 4}, {13, 13, 4}, .taper = 0.1},
    {TUBE, YELLOW, {0, 0, 8}, {11.6, 11.6, 1.4}, .pattern = HAZARD},
    {TUBE, LIT_GREEN, {0, 0, 26}, {10, 10, 17}, .pattern = BUBBLES},
    {TUBE, STEEL, {0, 0, 44}, .size = {12, 12, 2.4}},
    {BALL, WHITE, {0, 0, 46}, .size = {9.5, 9.5, 4.5}},
    {TUBE, STEEL, {11, 2, 26}, {1, 1, 18}, .pair = true},
    {BOX, LIT_RED, {-4, 12, 4}, {1, 1, 1}, .count = 3, .step = {4}},
    {BALL, OLIVE, {0, 10, 33}, .size = {5, 2, 4.6}},
    {BALL, LIT_RED, {2.2, 11.8, 32.5}, {1.3, 0.8, 1}, .pair = true},
    {BALL, OLIVE, {0, 9.6, 25}, {3, 2, 4.6}, .pattern = RIBS},
    {TUBE, OLIVE, {2, 10, 27}, {1}, {6.5, 9, 21}, .pair = true},
    {TUBE, OLIVE, {1, 10, 22}, {1.3}, {3.5, 10, 13}, .taper = 0.6, .pair = true},
    {0},
};

static const Part transformer[] = {
    {BOX, GUNMETAL, {0, 0, 1.5}, .size = {15, 10, 1.5}},
    {BOX, TEAL, {0, 0, 14}, {11, 9, 12}, .bevel = 1.5},
    {BOX, STEEL, {14, 0, 14}, {3.4, 7, 9}, .pattern = RIBS, .pair = true},
    {BOX, STEEL, {0, 0, 26}, .size = {12.5, 10, 1.2}},
    {TUBE, WHITE, {8, 0, 33}, {3.4, 3.4, 6}, .taper = 0.35, .pattern = RIBS, .pair = true},
    {BALL, COPPER, {8, 0, 41}, {2.6}, .pair = true},
    {BOX, YELLOW, {0, 9, 15}, {8, 0.6, 7}, .taper = 0.95, .bevel = 0.1},
    {STAMP, BLACK, {0, 10, 13.5}, .grid = bolt_stamp},
    {ARC, LIT_CYAN, {-7, 3, 43}, {1}, .to = {7, 3, 43}},
    {0},
};

static const Part crystals[] = {
    {BALL, ROCK, {0, 0, 0}, {13, 9, 4.5}, .pattern = ROUGH},
    {GEM, GLOWING_VIOLET, {0, -2, 0}, {4.4}, {2, -3, 38}, .taper = -0.1},
    {GEM, GLOWING_VIOLET, {-3, 0, 0}, {3.4}, .to = {-12, 0, 27}},
    {GEM, GLOWING_VIOLET, {4, 0, 0}, {3.2}, .to = {14, 1, 22}},
    {GEM, GLOWING_VIOLET, {-1, 5, 0}, {2.8}, .to = {-4, 8, 17}},
    {GEM, GLOWING_VIOLET, {4, 5, 0}, {2.2}, .to = {8, 9, 11}},
    {GEM, GLOWING_VIOLET, {-7, 4, 0}, {2}, .to = {-15, 6, 10}},
    {FLASH, LIT_VIOLET, {0, 6, 33}, {4.5}, .when = IN_FRAME(0)},
    {FLASH, LIT_VIOLET, {-10, 6, 22}, {3.5}, .when = IN_FRAME(4)},
    {0},
};

static const Part stalagmite[] = {
    {BALL, ROCK, {0, 0, 0}, {13, 9, 4}, .pattern = ROUGH},
    {GEM, STONE, {0, 0, 0}, {8.5}, {-1, 0, 26}, .taper = 0.45, .pattern = ROUGH},
    {GEM, STONE, {-0.5, 0, 14}, {5.4}, {1.5, 0, 44}, .taper = 0.75, .pattern = ROUGH},
    {GEM, STONE, {-7, 4, 0}, {4.6}, {-9, 4, 22}, .taper = 0.75, .pattern = ROUGH},
    {GEM, STONE, {7, 5, 0}, {4.2}, {9, 5, 15}, .taper = 0.7, .pattern = ROUGH},
    {0},
};

#define GAS_BOTTLE(paint, x, y, height) \
    {TUBE, paint, {x, y, 0}, {4.6}, .to = {x, y, height}}, \
    {BALL, paint, {x, y, height}, .size = {4.6}}, \
    {TUBE, YELLOW, {x, y, (height) - 3}, .size = {4.8, 4.8, 1.2}}, \
    {TUBE, BRASS, {x, y, (height) + 6}, .size = {1.3, 1.3, 2}}, \
    {TUBE, RED, {x, y, (height) + 8}, .size = {2.6, 2.6, 0.6}}

static const Part gas_bottles[] = {
    GAS_BOTTLE(TEAL, -6, -2, 30),
    GAS_BOTTLE(WHITE, 6, -2, 27),
    GAS_BOTTLE(BLUE, 0, 6, 19),
    {RING, RUST, {0, 1, 13}, .size = {10.6, 10, 0.8}},
    {0},
};

static const char *const needle_stamp[] = {
    "..#",
    ".#.",
    "#..",
    NULL,
};

static const Part valve[] = {
    {TUBE, STEEL, {0, 0, 1.2}, .size = {8, 8, 1.2}},
    {TUBE, TEAL, {0, 0, 13}, .size = {4.2, 4.2, 13}},
    {TUBE, STEEL, {0, 0, 10}, {6, 6, 1}, .count = 2, .step = {0, 0, 2.4}},
    {BALL, TEAL, {0, 0, 25}, .size = {6}},
    {RING, RED, {0, 9, 25}, {8.5, 8.5, 1.3}, .turn = {90}},
    {TUBE, RED, {-6, 9, 19}, {0.9}, {6, 9, 31}, .pair = true},
    {TUBE, BRASS, {0, 5, 25}, {2}, .to = {0, 11, 25}},
    {TUBE, BRASS, {0, 0, 33}, .size = {1, 1, 3}},
    {TUBE, BRASS, {0, -1, 38.5}, {4.2}, .to = {0, 1.5, 38.5}},
    {TUBE, WHITE, {0, 1, 38.5}, {3}, .to = {0, 2, 38.5}},
    {STAMP, RED, {1, 3, 39.6}, .grid = needle_stamp},
    {0},
};

static const Part anvil[] = {
    {TUBE, WOOD, {0, 0, 4}, {10.5, 9, 4}, .taper = 0.1, .pattern = SLATS},
    {BOX, STEEL, {0, 0, 10.5}, {8.5, 5.5, 2.5}, .taper = 0.5},
    {BOX, STEEL, {0, 0, 15}, {3.6, 2.6, 2.5}, .taper = -0.7},
    {BOX, STEEL, {2.5, 0, 19.5}, {9, 4, 2.5}, .taper = -0.15},
    {TUBE, STEEL, {-6, 0, 19.2}, {2.7}, {-18, 0, 21}, .taper = 0.85},
    {BOX, LIT_FIRE, {3, 1, 23}, {4.5, 1.6, 1}, .turn = {0, 15}},
    {TUBE, WOOD, {14, 7, 2}, {0.9}, .to = {9, 5, 17}},
    {BOX, CHROME, {14, 7, 2.4}, {4, 2, 2.2}, .turn = {0, 0, -12}},
    {0},
};

static const char *const hook_stamp[] = {
    "...+#..",
    "...+#..",
    "....+#.",
    ".....+#",
    "+....+#",
    "+#...+#",
    "+##.+##",
    ".+####.",
    NULL,
};

static const Part chains[] = {
    {BOX, GUNMETAL, {0, 0, 63}, .size = {11, 2, 1}},
    {RING, STEEL, {-6.5, 0, 59}, {1.9, 2.6, 0.65}, .turn = {90}, .count = 4, .step = {0, 0, -7}},
    {BOX, CHROME, {-6.5, 1, 55.5}, {0.6, 1, 2.4}, .count = 4, .step = {0, 0, -7}},
    {RING, STEEL, {6.5, 0, 59}, {1.9, 2.6, 0.65}, .turn = {90}, .count = 2, .step = {0, 0, -7}},
    {BOX, CHROME, {6.5, 1, 55.5}, {0.6, 1, 2.4}, .count = 2, .step = {0, 0, -7}},
    {BOX, YELLOW, {-6.5, 0, 32}, {3, 2, 2.6}, .pattern = HAZARD},
    {STAMP, CHROME, {-7, 3, 24.5}, .grid = hook_stamp},
    {RING, RUST, {6.5, 0, 45}, {3.2, 3.2, 0.9}, .turn = {90}},
    {0},
};

static const Part cone[] = {
    {BOX, ORANGE, {0, 0, 0.9}, .size = {6.5, 6.5, 0.9}},
    {TUBE, ORANGE, {0, 0, 10}, {5.2, 5.2, 9}, .taper = 0.78},
    {TUBE, WHITE, {0, 0, 11}, {3.7, 3.7, 2.2}, .taper = 0.27},
    {0},
};

static const Part scrap[] = {
    {BALL, RUST, {0, 0, 0}, {16, 9, 5}, .pattern = ROUGH},
    {BOX, YELLOW, {-8, 0, 6}, {6, 0.8, 4}, .turn = {-25, 15, -25}, .pattern = HAZARD},
    {TUBE, COPPER, {-2, -2, 3}, {1.6}, .to = {4, -3, 16}},
    {RING, STEEL, {9, 3, 6}, {3.8, 3.8, 1.5}, .turn = {70}},
    {BOX, STEEL, {9, 2.6, 6}, {6.6, 0.8, 1.1}, .turn = {-20, 0, 30}},
    {BOX, STEEL, {9, 2.6, 6}, {6.6, 0.8, 1.1}, .turn = {-20, 0, 90}},
    {BOX, STEEL, {9, 2.6, 6}, {6.6, 0.8, 1.1}, .turn = {-20, 0, 150}},
    {BALL, BLUE, {-2, 8, 3.6}, .size = {4}},
    {BOX, BLACK, {-2, 11.2, 3.8}, {3, 1, 1}, .turn = {0, 0, 20}},
    {TUBE, STEEL, {-18, 6, 1.4}, {1.4}, {-8, 8, 2}, .pattern = RIBS},
    {0},
};

const Figure prop_figures[THING_COUNT] = {
    [THING_EXIT] = {exit_sign, .frames = 6},
    [THING_BARREL] = {barrel, .scale = 1.14, .tilt = PROP_TILT, .wear = 0.6},
    [THING_CRATE] = {crate, .scale = 1.22, .tilt = PROP_TILT / 2, .wear = 0.6, .yaw = 20},
    [THING_PILLAR] = {pillar, .wear = 0.6},
    [THING_CEILING_LAMP] = {ceiling_lamp, .tilt = FROM_BELOW},
    [THING_FLOOR_LAMP] = {floor_lamp, .tilt = PROP_TILT, .wear = 0.6},
    [THING_ALARM_LAMP] = {alarm_lamp, .tilt = FROM_BELOW / 3, .frames = 6},
    [THING_BRAZIER] = {brazier, .tilt = PROP_TILT, .wear = 0.6, .frames = 6},
    [THING_TERMINAL] = {terminal, .tilt = PROP_TILT, .wear = 0.6, .yaw = 12, .frames = 6},
    [THING_DESK] = {desk, .tilt = 0.28, .yaw = 10},
    [THING_PLANT] = {plant, .tilt = PROP_TILT, .wear = 0.6},
    [THING_SPECIMEN] = {specimen, .tilt = PROP_TILT, .wear = 0.6 / 2, .frames = 8},
    [THING_TRANSFORMER] = {transformer, .tilt = PROP_TILT, .wear = 0.6, .frames = 4},
    [THING_CRYSTALS] = {crystals, .tilt = PROP_TILT, .wear = 0.6, .yaw = 12, .frames = 8},
    [THING_STALAGMITE] = {stalagmite, .tilt = PROP_TILT, .wear = 0.6, .yaw = 14},
    [THING_GAS_BOTTLES] = {gas_bottles, .tilt = PROP_TILT, .wear = 0.6},
    [THING_VALVE] = {valve, .tilt = PROP_TILT, .wear = 0.6, .yaw = 14},
    [THING_ANVIL] = {anvil, .tilt = PROP_TILT, .wear = 0.6},
    [THING_CHAINS] = {.parts = chains},
    [THING_CONE] = {cone, .tilt = 0.28, .yaw = 25},
    [THING_SCRAP] = {scrap, .tilt = 0.28},
};
