#include "sprites.h"

#include <math.h>

/* ---- Billboards ---- */

int32_t first_pixel_from(double edge, int32_t low, int32_t high) {
    /* Clamp before converting: a billboard at the camera's nose is wider than any integer. */
    const double centre = edge - 0.5;
    if (!(centre > low)) {
        return low;
    }
    if (centre >= high) {
        return high;
    }
    const int32_t truncated = (int32_t)centre;
    return truncated + (truncated < centre);
}

bool billboard_project(const Billboard *billboard, const Camera *camera, int32_t index,
                       Projection *projection) {
    const Vec2 seen = camera_space(camera, billboard->position);
    projection->index = index;
    projection->sideways = seen.x;
    projection->depth = seen.y;
    if (projection->depth < BILLBOARD_NEAREST) {
        return false;
    }

    /* Perspective is one division: everything shrinks by its depth. */
    const double scale = camera_focal_length(camera) / projection->depth;
    projection->left = camera->columns / 2.0 + (projection->sideways + billboard->left) * scale;
    projection->right = projection->left + billboard->width * scale;
    projection->bottom = (EYE_HEIGHT - billboard->bottom) * scale;
    projection->top = projection->bottom - billboard->height * scale;
    projection->first = first_pixel_from(projection->left, 0, camera->columns);
    projection->end = first_pixel_from(projection->right, 0, camera->columns);
    return projection->first < projection->end;
}

static bool paints_before(const Projection *a, const Projection *b) {
    if (a->depth != b->depth) {
        return a->depth > b->depth;
    }
    if (a->left != b->left) {
        return a->left < b->left;
    }
    return a->top != b->top ? a->top < b->top : a->index < b->index;
}

void billboards_sort(Projection *projections, size_t count) {
    /* Shell sort, because qsort may allocate, and would on every frame. */
    for (size_t gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        for (size_t next = gap; next < count; next++) {
            const Projection moving = projections[next];
            size_t place = next;
            for (; place >= gap && paints_before(&moving, &projections[place - gap]);
                 place -= gap) {
                projections[place] = projections[place - gap];
            }
            projections[place] = moving;
        }
    }
}

bool billboard_shows_in(const Projection *projection, const float *depth_buffer, int32_t column) {
    return projection->depth < depth_buffer[column];
}

bool billboard_next_run(const Projection *projection, const float *depth_buffer, ColumnRun *run) {
    int32_t column = run->end > projection->first ? run->end : projection->first;
    while (column < projection->end && !billboard_shows_in(projection, depth_buffer, column)) {
        column++;
    }
    run->first = column;
    while (column < projection->end && billboard_shows_in(projection, depth_buffer, column)) {
        column++;
    }
    run->end = column;
    return run->first < run->end;
}

/* ---- The overlay's art ---- */

/* A frame is a figure laid over what it holds, and over the flash if it is firing. */
enum { HELD_WIDTH = 16, HELD_HEIGHT = 12, HELD_GRIP_X = 8, HELD_GRIP_Y = 9, FLASH_SIZE = 7 };

typedef char FigureArt[OVERLAY_CELLS][OVERLAY_CELLS + 1];
typedef char HeldArt[HELD_HEIGHT][HELD_WIDTH + 1];
typedef char FlashArt[FLASH_SIZE][FLASH_SIZE + 1];

/* What each character of the art paints; '.' is clear. */
static const struct {
    uint32_t colour;
    bool shines;
} inks[] = {
    ['#'] = {.colour = 0xFF0B0B10},
    ['d'] = {.colour = 0xFF34363F},
    ['e'] = {.colour = 0xFF545866},
    ['g'] = {.colour = 0xFF7C808C},
    ['w'] = {.colour = 0xFFBFC3CC},
    ['W'] = {.colour = 0xFFF6F6F2},
    ['h'] = {.colour = 0xFF2C1C16},
    ['s'] = {.colour = 0xFFA86A48},
    ['S'] = {.colour = 0xFFDCA078},
    ['b'] = {.colour = 0xFF5C341C},
    ['B'] = {.colour = 0xFF94582C},
    ['C'] = {.colour = 0xFF50D0F0, .shines = true},
    ['r'] = {.colour = 0xFF8C1812},
    ['R'] = {.colour = 0xFFE82C18},
    ['Y'] = {.colour = 0xFFFFD428, .shines = true},
    ['F'] = {.colour = 0xFFFFFBE0, .shines = true},
    ['X'] = {.colour = 0xFFF03818, .shines = true},
};

static const FigureArt player_1 = {
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "........#####...................",
    "......##WWwWW##.................", ".....#WWWWwWWWW#................",
    "....#wWWWWwWWWWW#...............", "....#wWWWWwWWWWW#...............",
    "....#wwWWWwWWWWW##..............", "...#gwwwwwwwWWWWWW#.............",
    "...################.............", ".....#hhhhhhhsSS#...............",
    ".....#hhhhhhSsSS#...............", "......#hhhhhssS#......###.......",
    ".......#sssSSS#......#SSS#......", ".....###wwwwww###...#sSSS#......",
    "...##W#dWWWWWW#dW##.#ssS#.......", "..#WWW#dWWWWWW#dWWW#ddd#........",
    ".#wWWW#dWWWWWW#dWWWWWWW#........", ".#wWWWW#dWWWW#dWWWWWWWw#........",
    "#wwWWWW#dWWWW#dWWwWWWw#.........", "#wwW#WWW#dWW#dWWW#wwww#.........",
    "#wwW#WWWW#d#dWWWw#####..........", "#www#wWWWW#dWWWWw#..............",
};

static const FigureArt player_2 = {
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    ".........#####..................", ".......##WWwWW##................",
    "......#WWWWwWWWW#...............", ".....#wWWWWwWWWWW#..............",
    ".....#wWWWWwWWWWW#..............", ".....#wwWWWwWWWWW##.............",
    "....#gwwwwwwwWWWWWW#............", "....################............",
    "......#hhhhhhhsSS#..............", "......#hhhhhhSsSS#..............",
    ".......#hhhhhssS#.....###.......", "....#####sssSSS#.....#SSS#......",
    "..##WW#dwwwwwww###..#sSSS#......", ".#WWWW#dWWWWWWW#dW###ssS#.......",
    ".#wWWWW#dWWWWWW#dWW#ddd#........", "#wwWWWW#dWWWWW#dWWWWWWW#........",
    "#wwW#WWW#dWWWW#dWWWWWWw#........", "#www#WWW#dWWW#dWWwWWWw#.........",
    "#gww#wWWW#dW#dWWW#wwww#.........", ".#gg#wWWWW##dWWWw#####..........",
};

static const FigureArt zoom_1 = {
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    ".........#####..................", ".......##WWwWW##................",
    "......#WWWWwWWWW#...............", ".....#wWWWWwWWWWW#..............",
    ".....#wWWWWwWWWWW#..............", ".....#wwWWWwWWWWW##.............",
    "....#gwwwwwwwWWWWWW#............", "....################............",
    "......#hhhhhhhsSS#....###.......", "......#hhhhhhSsSS#...#SSS#......",
    ".......#hhhhhssS#..##sSSS#......", "........#sssSSS####WddsS#.......",
    ".....####wwwwww#dWWWWdd#........", "...##W#dWWWWWWW#dWWWWW#.........",
    "..#WWW#dWWWWWW#dWWWWww#.........", ".#wWWW#dWWWWWW#dWWwww#..........",
    ".#wWWWW#dWWWW#dWWw###...........", ".#wwWWW#dWWWW#dWW#..............",
    "..#wWWWW#dWW#dWWw#..............", "..#wwWWWW#d#dWWWw#..............",
    "...#wWWWWW#dWWWWw#..............", "...#wWWWW#d#dWWWw#..............",
};

static const FigureArt zoom_2 = {
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    ".........#####..................", ".......##WWwWW##................",
    "......#WWWWwWWWW#...............", ".....#wWWWWwWWWWW#..............",
    ".....#wWWWWwWWWWW#..............", ".....#wwWWWwWWWWW##.............",
    "....#gwwwwwwwWWWWWW#............", "....################............",
    "......#hhhhhhhsSS#....###.......", "......#hhhhhhSsSS#...#SSS#......",
    ".......#hhhhhssS#..##sSSS#......", "....#####sssSSS####WddsS#.......",
    "..##W#dWwwwwwww#dWWWWdd#........", ".#WWW#dWWWWWWW#dWWWWWW#.........",
    "#wWWWW#dWWWWWW#dWWWWww#.........", "#wWWWW#dWWWWW#dWWWwww#..........",
    "#wwWWWW#dWWWW#dWWw###...........", ".#wWWWW#dWWW#dWWw#..............",
    ".#wwWWWW#dW#dWWWw#..............", "..#wWWWWW##dWWWw#...............",
    "..#wWWWWW#dWWWWw#...............", "..#wWWWW#d#dWWWw#...............",
};

static const FigureArt fire = {
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", "................................",
    "................................", ".......#####....................",
    ".....##WWwWW##..................", "....#WWWWwWWWW#.................",
    "...#wWWWWwWWWWW#................", "...#wWWWWwWWWWW#................",
    "...#wwWWWwWWWWW##...............", "..#gwwwwwwwWWWWWW#..............",
    "..################..............", "....#hhhhhhhsSS#................",
    "....#hhhhhhSsSS#.....###........", ".....#hhhhhssS#.....#SSS#.......",
    "......#sssSSS#......#sSS#.......", "....###wwwwww###....#ssS#.......",
    "..##W#dWWWWWW#dW##.#ddd#........", ".#WWW#dWWWWWW#dWWW#WWWW#........",
    "#wWWW#dWWWWWW#dWWWWWWWW#........", "#wWWWW#dWWWW#dWWWWWWWw#.........",
    "#wWWWW#dWWWW#dWWwWWWww#.........", "#wW#WWW#dWW#dWWW#wwww#..........",
    "#wW#WWWW#d#dWWWw#####...........", "#ww#wWWWW#dWWWWw#...............",
};

static const FlashArt flash = {
    "..X..X.", "X.XYXX.", ".XYYYX.", "XYYFYYX", ".XYYYX.", ".XXYX.X", ".X..X..",
};

static const HeldArt wrench = {
    ".........##.##..", "........#Ww#Ww#.", "........#Ww#Ww#.", "........#WWWWg#.",
    ".........#Wwg#..", "........#Rr##...", "........#Rr#....", ".......#Rr#.....",
    ".......#Rr#.....", "......#Rr#......", "......#Rr#......", ".......##.......",
};

static const HeldArt wrench_swung = {
    "................", "................", "................", "................",
    ".......w....###.", ".....w.....#WWw#", "..........#Ww##.", "........###WWww#",
    "......##RRr#gg#.", ".....#RRrr#.##..", ".....#rr##......", "......##........",
};

static const HeldArt pistol = {
    "................", "................", "................", "............##..",
    ".........###Ww#.", "......###WWwgd#.", ".....#WWwggd##..", ".....#gddd##....",
    "......#dd#.#....", "......#dd##.....", ".......##.......", "................",
};

static const HeldArt smg = {
    "................", "................", "............#...", "..........##w##.",
    ".......###wwgdg#", "....###wwggdd##.", "...#wwggdddd#...", "...#gdddd##gd#..",
    "....##ddd##gd#..", "......#dd#.#gd#.", ".......##..#gd#.", "............##..",
};

static const HeldArt shotgun = {
    "................", "................", ".............##.", "..........###Ww#",
    ".......###WWwgg#", "....###Wwwgg###.", ".###gwwgd#bBB#..", "#BBBbddd#bbb#...",
    "#Bbbb#dd####....", "#bb##.##........", ".##.............", "................",
};

static const HeldArt rifle = {
    "................", "........###.....", ".....###wgC#....", "....#Cwgdd##.##.",
    "....#gdd#d###Ww#", ".....#d##WWwg##.", "..####Wwwgd##...", "##dggggddd#.....",
    "#ddddddd##......", "#dd###d#........", ".##...#.........", "................",
};

static const HeldArt launcher = {
    "................", "............##..", ".........###Rw#.", "......###WWwRg#.",
    "...###WWWwwgrd#.", "###WWWwwwggdrd#.", "#RWwwwgggddd##..", "#Rggggddd###....",
    "#rdddd##d#......", ".#####.#d#......", "........#.......", "................",
};

static const struct {
    const FigureArt *figure;
    Cell hand;
    bool fires;
} frames[OVERLAY_FRAME_COUNT] = {
    [OVERLAY_PLAYER_1] = {&player_1, .hand = {23, 23}},
    [OVERLAY_PLAYER_2] = {&player_2, .hand = {23, 24}},
    [OVERLAY_ZOOM_1] = {&zoom_1, .hand = {23, 20}},
    [OVERLAY_ZOOM_2] = {&zoom_2, .hand = {23, 20}},
    [OVERLAY_FIRE] = {&fire, .hand = {22, 22}, .fires = true},
    [OVERLAY_ZOOM_FIRE] = {&zoom_2, .hand = {22, 20}, .fires = true},
};

static const struct {
    const HeldArt *art;
    const HeldArt *swung; /* shown in place of a flash */
    Cell muzzle;
} weapons[HELD_COUNT] = {
    [HELD_WRENCH] = {&wrench, .swung = &wrench_swung},
    [HELD_PISTOL] = {&pistol, .muzzle = {14, 4}},
    [HELD_SMG] = {&smg, .muzzle = {15, 4}},
    [HELD_SHOTGUN] = {&shotgun, .muzzle = {15, 3}},
    [HELD_RIFLE] = {&rifle, .muzzle = {15, 4}},
    [HELD_LAUNCHER] = {&launcher, .muzzle = {15, 3}},
};

/* ---- Building the overlay ---- */

void overlay_stamp(OverlayLayer *layer, const void *art, Cell size, Cell position) {
    for (int32_t y = 0; y < size.y; y++) {
        const char *row = (const char *)art + y * (size.x + 1);
        for (int32_t x = 0; x < size.x && position.x + x < OVERLAY_CELLS; x++) {
            if (row[x] != '.') {
                layer->inks[position.y + y][position.x + x] = row[x];
            }
        }
    }
}

static void assemble(const Overlay *overlay, OverlayLayer *layer) {
    const Cell hand = frames[overlay->frame].hand;
    const Cell held = {hand.x - HELD_GRIP_X, hand.y - HELD_GRIP_Y};
    const HeldArt *art = weapons[overlay->held].art;
    if (frames[overlay->frame].fires && weapons[overlay->held].swung) {
        art = weapons[overlay->held].swung;
    } else if (frames[overlay->frame].fires) {
        const Cell muzzle = weapons[overlay->held].muzzle;
        overlay_stamp(
            layer, flash, (Cell){FLASH_SIZE, FLASH_SIZE},
            (Cell){held.x + muzzle.x - FLASH_SIZE / 2, held.y + muzzle.y - FLASH_SIZE / 2});
    }
    overlay_stamp(layer, art, (Cell){HELD_WIDTH, HELD_HEIGHT}, held);
    overlay_stamp(layer, frames[overlay->frame].figure, (Cell){OVERLAY_CELLS, OVERLAY_CELLS},
                  (Cell){0, 0});
}

void overlay_build_figure(OverlayLayer *layer, const Overlay *overlay, int32_t window_width,
                          int32_t window_height) {
    assemble(overlay, layer);

    /* Half the window's width and three quarters of its height at most: 15 px cells at 960x640. */
    const int32_t across = window_width / 2;
    const int32_t down = window_height * 3 / 4;
    const int32_t default_size = (across < down ? across : down) / OVERLAY_CELLS;
    const int32_t size = (int32_t)fmax(round(default_size * overlay->scale), 1);

    /* A smaller figure keeps its left edge, and a larger one stays left of the crosshair. */
    layer->cell_size = size;
    layer->origin.x = across - OVERLAY_CELLS * (size > default_size ? size : default_size);
    layer->origin.y = window_height - (int32_t)((1.0 - overlay->sunk) * OVERLAY_CELLS * size);
}

/* ---- Transparency ---- */

/* Along one axis, in cells: 1 if the cell at `index` overlaps the interval from `low` to `high`,
 * falling to 0 at `edge_width` outside it. */
static double get_coverage(int32_t index, double low, double high, double edge_width) {
    const double gap = index + 1 < low ? low - (index + 1) : index > high ? index - high : 0;
    return gap < edge_width ? 1 - gap / edge_width : 0;
}

void overlay_reveal(OverlayLayer *layer, Vec2 top_left, Vec2 bottom_right, double strength) {
    constexpr double MAX_EDGE_WIDTH = 3; /* in cells */
    const double size = layer->cell_size;
    const Vec2 low = {(top_left.x - layer->origin.x) / size, (top_left.y - layer->origin.y) / size};
    const Vec2 high = {(bottom_right.x - layer->origin.x) / size,
                       (bottom_right.y - layer->origin.y) / size};
    /* The edge grows with the rectangle, so an enemy that comes round a corner fades in. */
    const double edge_width = high.x - low.x < MAX_EDGE_WIDTH ? high.x - low.x : MAX_EDGE_WIDTH;
    const double margin = edge_width + 0.5; /* to the centre of the farthest cell affected */
    const Cell first = {first_pixel_from(low.x - margin, 0, OVERLAY_CELLS),
                        first_pixel_from(low.y - margin, 0, OVERLAY_CELLS)};
    const Cell end = {first_pixel_from(high.x + margin, 0, OVERLAY_CELLS),
                      first_pixel_from(high.y + margin, 0, OVERLAY_CELLS)};

    /* NOLINTBEGIN(clang-analyzer-security.ArrayBound): first_pixel_from clamps the indices. */
    double column_peaks[OVERLAY_CELLS] = {0};
    for (int32_t x = first.x; x < end.x; x++) {
        column_peaks[x] = UINT8_MAX * strength * get_coverage(x, low.x, high.x, edge_width);
    }
    for (int32_t y = first.y; y < end.y && first.x < end.x; y++) {
        const double row_coverage = get_coverage(y, low.y, high.y, edge_width);
        uint8_t *row = layer->transparency[y];
        for (int32_t x = first.x; x < end.x; x++) {
            const uint8_t transparency = (uint8_t)(column_peaks[x] * row_coverage);
            row[x] = transparency > row[x] ? transparency : row[x];
        }
    }
    /* NOLINTEND(clang-analyzer-security.ArrayBound) */
}

/* ---- The overlay's quads ---- */

/* Outlines and the flash keep more of their alpha than the rest, so the figure stays legible. */
static uint32_t get_cell_colour(char ink, uint8_t transparency, uint32_t light) {
    enum : uint32_t { MIN_FILL_ALPHA = 68, MIN_OUTLINE_ALPHA = 128 };
    const bool shines = inks[(size_t)ink].shines;
    uint32_t colour = inks[(size_t)ink].colour & 0xFFFFFFU;
    for (uint32_t shift = 0; shift < 24 && !shines; shift += 8) {
        const uint32_t lit = (colour >> shift & 0xFFU) * (light >> shift & 0xFFU) / 0xFFU;
        colour = (colour & ~(0xFFU << shift)) | lit << shift;
    }
    const uint32_t min_alpha = ink == '#' || shines ? MIN_OUTLINE_ALPHA : MIN_FILL_ALPHA;
    return (0xFFU - (0xFFU - min_alpha) * transparency / UINT8_MAX) << 24 | colour;
}

size_t overlay_quads(const OverlayLayer *layer, uint32_t light, int32_t window_height,
                     Quad quads[OVERLAY_QUADS_MAX]) {
    const int32_t size = layer->cell_size;
    size_t count = 0;
    for (int32_t y = 0; y < OVERLAY_CELLS && layer->origin.y + y * size < window_height; y++) {
        const char *row = layer->inks[y];
        const uint8_t *transparency = layer->transparency[y];
        for (int32_t x = 0; x < OVERLAY_CELLS; x++) {
            if (!row[x]) {
                continue;
            }
            if (x > 0 && row[x] == row[x - 1] && transparency[x] == transparency[x - 1]) {
                quads[count - 1].width += size;
            } else {
                quads[count++] =
                    (Quad){layer->origin.x + x * size, layer->origin.y + y * size, size, size,
                           get_cell_colour(row[x], transparency[x], light)};
            }
        }
    }
    return count;
}
