#include "palette.h"

#include <glib.h>

enum { STOPS = 5 };

/* The shades between these are blended. */
static const int32_t stop_shades[STOPS] = {0, 3, 6, 9, RAMP_SHADES - 1};

static const Rgb stops[RAMP_COUNT][STOPS] = {
    [RAMP_STEEL] = {0x0C0E16, 0x303A4C, 0x63738A, 0xA4B4C2, 0xE2ECF0},
    [RAMP_IRON] = {0x08070A, 0x282529, 0x504A4A, 0x857C74, 0xB8AE9E},
    [RAMP_CONCRETE] = {0x141318, 0x454343, 0x807B70, 0xB9B19C, 0xE6DFC6},
    [RAMP_CERAMIC] = {0x18202C, 0x53636F, 0x97A8AE, 0xD5E0DE, 0xFFFFFA},
    [RAMP_BASALT] = {0x09070F, 0x29243A, 0x524A66, 0x8A8098, 0xC0B6C2},
    [RAMP_BRICK] = {0x180A10, 0x4E2020, 0x8E4230, 0xC47850, 0xE8B484},
    [RAMP_RUST] = {0x140A0C, 0x44241A, 0x804622, 0xBC7A38, 0xE6B26C},
    [RAMP_WOOD] = {0x160E0C, 0x4A3422, 0x886840, 0xC4A46C, 0xF0DEAC},
    [RAMP_BRASS] = {0x1A1008, 0x563A14, 0x9C7424, 0xDAB850, 0xFFF4B4},
    [RAMP_YELLOW] = {0x241404, 0x7A5008, 0xD09C10, 0xF8D838, 0xFFFCB0},
    [RAMP_ORANGE] = {0x220A08, 0x76280C, 0xCC5C14, 0xF89838, 0xFFDCA0},
    [RAMP_RED] = {0x1A040E, 0x600C1A, 0xB41C20, 0xF05440, 0xFFBCA0},
    [RAMP_FIRE] = {0x1C0408, 0x80140C, 0xE8500C, 0xFFC030, 0xFFFCD8},
    [RAMP_OLIVE] = {0x0C120E, 0x2C3C28, 0x586C40, 0x94A468, 0xD0D8A0},
    [RAMP_GREEN] = {0x04140E, 0x0C4C28, 0x209C3C, 0x70E864, 0xDCFFC0},
    [RAMP_TEAL] = {0x081218, 0x1A3E48, 0x38767A, 0x78B4A8, 0xC4E8D4},
    [RAMP_CYAN] = {0x04101E, 0x084462, 0x1094B4, 0x58E4EC, 0xE0FFFC},
    [RAMP_BLUE] = {0x060820, 0x142468, 0x2854C0, 0x64A0F8, 0xCCECFF},
    [RAMP_VIOLET] = {0x10061E, 0x3C1468, 0x7C30BC, 0xC878F0, 0xFCE0FF},
    [RAMP_DUSK] = {0x14122E, 0x46305E, 0xA04C6C, 0xF09058, 0xFFE4A0},
};

static Rgb blend(Rgb from, Rgb to, uint32_t step, uint32_t steps) {
    Rgb result = 0;
    for (uint32_t place = 0; place < 24; place += 8) {
        const uint32_t sum = (from >> place & 0xFF) * (steps - step) + (to >> place & 0xFF) * step;
        result |= (sum + steps / 2) / steps << place;
    }
    return result;
}

static Rgb colour(Ramp ramp, int32_t shade) {
    shade = CLAMP(shade, 0, RAMP_SHADES - 1);
    int32_t stop = 0;
    while (shade > stop_shades[stop + 1]) {
        stop++;
    }
    return blend(stops[ramp][stop], stops[ramp][stop + 1], (uint32_t)(shade - stop_shades[stop]),
                 (uint32_t)(stop_shades[stop + 1] - stop_shades[stop]));
}

Texel palette_texel(Ramp ramp, int32_t shade) {
    return TEXEL_OPAQUE | colour(ramp, shade);
}

Texel palette_glowing(Ramp ramp, int32_t shade) {
    return TEXEL_GLOWING | colour(ramp, shade);
}
