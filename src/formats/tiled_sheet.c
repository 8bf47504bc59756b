#include "formats/tiled_sheet.h"

#include <glib.h>

enum { SIGN_SIZE = 11, SIGN_SCALE = 4, SIGN_OUTLINE = 2, HATCH_PERIOD = 16 };
enum { SHEET_WIDTH = SHEET_TILE_SIZE * SHEET_COLUMNS };

static const Texel outline_colour = TEXEL_OPAQUE | 0x101014;
static const Texel hatch_colour = TEXEL_OPAQUE | 0x34343C;

typedef const char Drawing[SIGN_SIZE][SIGN_SIZE + 1];

/* clang-format off */
static Drawing arrow = {
    ".....#.....",
    ".....##....",
    ".....###...",
    "#########..",
    "##########.",
    "###########",
    "##########.",
    "#########..",
    ".....###...",
    ".....##....",
    ".....#....."};
static Drawing question = {
    "...#####...",
    "..#######..",
    "..##...##..",
    ".......##..",
    "......###..",
    ".....###...",
    ".....##....",
    ".....##....",
    "...........",
    ".....##....",
    ".....##...."};
static Drawing bulb = {
    "....###....",
    "...#####...",
    "..#######..",
    "..#######..",
    "..#######..",
    "...#####...",
    "....###....",
    "...........",
    "....###....",
    "....###....",
    "..........."};
static Drawing bubble = {
    "...........",
    ".#########.",
    "###########",
    "##.......##",
    "###########",
    "##.....####",
    "###########",
    ".#########.",
    "..###......",
    "..##.......",
    "..#........"};
static Drawing target = {
    "...#####...",
    "..##...##..",
    ".#.......#.",
    "##.......##",
    "#...###...#",
    "#...###...#",
    "#...###...#",
    "##.......##",
    ".#.......#.",
    "..##...##..",
    "...#####..."};
/* clang-format on */

static const struct {
    Drawing *drawing;
    Rgb colour;
    int32_t turns; /* quarters, anticlockwise */
} signs[SIGN_COUNT] = {
    [SIGN_EAST] = {&arrow, 0x50F080, 0},      [SIGN_NORTH] = {&arrow, 0x50F080, 1},
    [SIGN_WEST] = {&arrow, 0x50F080, 2},      [SIGN_SOUTH] = {&arrow, 0x50F080, 3},
    [SIGN_SECRET] = {&question, 0xFF60E0, 0}, [SIGN_LAMP] = {&bulb, 0xFFE080, 0},
    [SIGN_HINT] = {&bubble, 0x80D0FF, 0},     [SIGN_SPAWN] = {&target, 0xFF5040, 0},
};

static bool sign_covers(Sign sign, int32_t x, int32_t y) {
    const int32_t margin = (SHEET_TILE_SIZE - SIGN_SIZE * SIGN_SCALE) / 2;
    for (int32_t turn = 0; turn < signs[sign].turns; turn++) {
        const int32_t turned_x = SHEET_TILE_SIZE - 1 - y;
        y = x;
        x = turned_x;
    }
    return MIN(x, y) >= margin && MAX(x, y) < SHEET_TILE_SIZE - margin &&
           (*signs[sign].drawing)[(y - margin) / SIGN_SCALE][(x - margin) / SIGN_SCALE] == '#';
}

static Texel sign_texel(Sign sign, int32_t x, int32_t y) {
    if (sign == SIGN_OUTSIDE) {
        return (x + y) % HATCH_PERIOD < HATCH_PERIOD / 4 ? hatch_colour : outline_colour;
    }
    if (sign == SIGN_NONE || sign_covers(sign, x, y)) {
        return sign == SIGN_NONE ? TEXEL_CLEAR : TEXEL_OPAQUE | signs[sign].colour;
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        if (sign_covers(sign, x + (corner & 1 ? SIGN_OUTLINE : -SIGN_OUTLINE),
                        y + (corner & 2 ? SIGN_OUTLINE : -SIGN_OUTLINE))) {
            return outline_colour;
        }
    }
    return TEXEL_CLEAR;
}

static void draw_picture(Texel *square, const SheetTile *tile) {
    Picture picture = tile->picture;
    while (MAX(picture.width, picture.height) >= 2 * SHEET_TILE_SIZE) {
        picture = picture_smaller(picture);
    }
    /* A sprite is magnified only by whole steps, which keeps its pixels even. */
    const int32_t longest = MAX(picture.width, picture.height);
    const int32_t span =
        longest > SHEET_TILE_SIZE ? SHEET_TILE_SIZE : longest * (SHEET_TILE_SIZE / longest);
    const int32_t width = tile->is_sprite ? picture.width * span / longest : SHEET_TILE_SIZE;
    const int32_t height = tile->is_sprite ? picture.height * span / longest : SHEET_TILE_SIZE;
    square += (SHEET_TILE_SIZE - height) / 2 * SHEET_WIDTH + (SHEET_TILE_SIZE - width) / 2;
    for (int32_t y = 0; y < height; y++) {
        const Texel *row = picture.texels + y * picture.height / height * picture.width;
        for (int32_t x = 0; x < width; x++) {
            square[y * SHEET_WIDTH + x] = row[x * picture.width / width];
        }
    }
}

static void draw_sign(Texel *square, Sign sign) {
    for (int32_t y = 0; y < SHEET_TILE_SIZE; y++) {
        for (int32_t x = 0; x < SHEET_TILE_SIZE; x++) {
            const Texel texel = sign_texel(sign, x, y);
            square[y * SHEET_WIDTH + x] =
                texel_is_drawn(texel) ? texel : square[y * SHEET_WIDTH + x];
        }
    }
}

Texel *tiled_sheet_draw(const SheetTile *tiles, int32_t count, Picture *sheet) {
    const int32_t rows = (count + SHEET_COLUMNS - 1) / SHEET_COLUMNS;
    Texel *texels = g_new0(Texel, (size_t)rows * SHEET_TILE_SIZE * SHEET_WIDTH);
    for (int32_t i = 0; i < count; i++) {
        Texel *square = texels + (ptrdiff_t)(i / SHEET_COLUMNS) * SHEET_TILE_SIZE * SHEET_WIDTH +
                        i % SHEET_COLUMNS * SHEET_TILE_SIZE;
        if (tiles[i].picture.texels) {
            draw_picture(square, &tiles[i]);
        }
        draw_sign(square, tiles[i].sign);
    }
    *sheet = (Picture){SHEET_WIDTH, rows * SHEET_TILE_SIZE, texels};
    return texels;
}
