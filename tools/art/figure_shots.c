/* Things in flight, centred on the floor line. */
#include "figure.h"

/* One part to a row. */
/* clang-format off */

static const Part bolt[] = {
    {FLASH, LIT_RED, .size = {8}},
    {ORB, LIT_RED, .size = {5.5}},
    {ORB, LIT_FIRE, .size = {3.5}},
    {0},
};

static const Part plasma[] = {
    {SPARKS, LIT_VIOLET, .size = {12}},
    {ORB, LIT_VIOLET, .size = {8}},
    {FLASH, LIT_CYAN, .size = {6}},
    {0},
};

/* Only the player fires these, so they are seen from behind. */
static const Part rocket[] = {
    {TUBE, OLIVE, {0, -6, 0}, {2.8}, .to = {0, 5, 0}},
    {TUBE, RED, {0, 5, 0}, {2.9}, {0, 11, 0}, .taper = 0.85},
    {BOX, CHROME, {0, -7, 0}, {7, 0.6}, {0, 0, 0.01}, .taper = 0.6},
    {BOX, CHROME, {0, -7, 0}, {0.6, 7}, {0, 0, 0.01}, .taper = 0.6},
    {FLASH, LIT_FIRE, {0, -8, 0}, .size = {6}},
    {0},
};

/* A flash, a swelling fireball, and then a ring of embers and smoke. */
static const Part blast[] = {
    {FLASH, LIT_FIRE, .size = {17}, .when = IN_FRAME(0)},
    {FLASH, LIT_FIRE, .size = {29}, .when = IN_FRAME(1)},
    {FIREBALL, LIT_FIRE, .size = {19}, .when = IN_FRAME(1)},
    {ORB, LIT_YELLOW, .size = {9}, .when = IN_FRAME(1)},
    {FIREBALL, LIT_FIRE, .size = {27}, .when = IN_FRAME(2)},
    {SMOKE, BLACK, {0, 0, 3}, {30}, .when = IN_FRAME(3)},
    {FIREBALL, LIT_FIRE, {0, 0, 1}, {26}, .taper = 0.25, .when = IN_FRAME(3)},
    {SMOKE, ASH, {0, 0, 4}, {31}, .taper = 0.55, .when = IN_FRAME(4)},
    {FIREBALL, LIT_FIRE, {0, 0, 3}, {23}, .taper = 0.75, .when = IN_FRAME(4)},
    {SMOKE, ASH, {0, 0, 6}, {31}, .taper = 0.95, .when = IN_FRAME(5)},
    {SPARKS, LIT_FIRE, .size = {31}, .when = IN_FRAME(2) | IN_FRAME(3) | IN_FRAME(4) | IN_FRAME(5)},
    {0},
};

const Figure shot_figures[THING_COUNT] = {
    [THING_BOLT] = {bolt, .frames = 4, .flies = true},
    [THING_PLASMA] = {plasma, .frames = 4, .flies = true},
    [THING_ROCKET] = {rocket, .frames = 2, .tilt = 0.6, .yaw = 180, .flies = true},
    [THING_BLAST] = {blast, .frames = 6, .flies = true},
};
