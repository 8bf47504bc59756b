#include "palette.h"
#include "scenery.h"
#include "title.h"

enum { ICON_SIZE = 12, DARKEST_SHADE = 1 };

/* '0' to '9' are shades of the first ramp, 'a' to 'j' of the second, and '.' is clear. */
typedef struct {
    Ramp digits, letters;
    const char *rows[ICON_SIZE];
} Icon;

/* clang-format off */
static const Icon icons[EMBLEM_COUNT] = {
    [EMBLEM_HEALTH] = {.digits = RAMP_RED, .letters = RAMP_CERAMIC, .rows = {
        "..777..777..",
        ".7jj7777665.",
        "77j777766654",
        "777777766654",
        "777777666654",
        "677766666544",
        ".6666666544.",
        "..66666544..",
        "...665544...",
        "....5544....",
        ".....44.....",
        "............"}},
    [EMBLEM_ARMOUR] = {.digits = RAMP_BLUE, .letters = RAMP_STEEL, .rows = {
        "....jjhh....",
        "jjjjj75hhhhf",
        "j7777755555f",
        "j7887755555f",
        "j7877755555f",
        "j7777755555f",
        "h5555533333f",
        ".h55553333f.",
        ".h55553333f.",
        "..h555333f..",
        "...hh53ff...",
        ".....ff....."}},
    [EMBLEM_BULLETS] = {.digits = RAMP_BRASS, .letters = RAMP_RUST, .rows = {
        "............",
        ".i...i...i..",
        "ihf.ihf.ihf.",
        "ihf.ihf.ihf.",
        "333.333.333.",
        "974.974.974.",
        "974.974.974.",
        "974.974.974.",
        "974.974.974.",
        "974.974.974.",
        "333.333.333.",
        "875.875.875."}},
    [EMBLEM_SHELLS] = {.digits = RAMP_RED, .letters = RAMP_BRASS, .rows = {
        ".544....544.",
        "67554..67554",
        "68554..68554",
        "68554..68554",
        "68554..68554",
        "68554..68554",
        "68554..68554",
        "gjhge..gjhge",
        "gjhge..gjhge",
        "gjhge..gjhge",
        "ddddd..ddddd",
        "hihgf..hihgf"}},
    [EMBLEM_SLUGS] = {.digits = RAMP_CYAN, .letters = RAMP_STEEL, .rows = {
        "..9......9..",
        "..97.....97.",
        ".9975...9975",
        ".9875...9875",
        ".9875...9875",
        ".igfd...igfd",
        ".9875...9875",
        ".igfd...igfd",
        ".igfd...igfd",
        ".igfd...igfd",
        ".dddd...dddd",
        ".ihge...ihge"}},
    [EMBLEM_ROCKETS] = {.digits = RAMP_RED, .letters = RAMP_STEEL, .rows = {
        ".....86.....",
        "....8865....",
        "....8654....",
        "....jihf....",
        "....jihf....",
        "....jihf....",
        "....jihf....",
        "...7jihf5...",
        "..77jihf54..",
        ".776jihf544.",
        ".76..ee..44.",
        ".6...99...4."}},
    [EMBLEM_RED_KEY] = {.digits = RAMP_RED, .rows = {
        ".....87.....",
        "....8876....",
        "...88..66...",
        "..888..666..",
        ".8877776665.",
        ".5555664444.",
        ".....85.....",
        ".....85.....",
        ".....8566...",
        ".....85.....",
        ".....8566...",
        ".....6444..."}},
    [EMBLEM_BLUE_KEY] = {.digits = RAMP_BLUE, .rows = {
        "....8887....",
        "...887766...",
        "..887..665..",
        "..877..655..",
        "...766555...",
        "....6554....",
        ".....85.....",
        ".....85.....",
        ".....8566...",
        ".....85.....",
        ".....8566...",
        ".....6444..."}},
    [EMBLEM_YELLOW_KEY] = {.digits = RAMP_YELLOW, .rows = {
        "..99999997..",
        "..97777775..",
        "..977..775..",
        "..977..775..",
        "..97777775..",
        "..75555555..",
        ".....96.....",
        ".....96.....",
        ".....9677...",
        ".....96.....",
        ".....9677...",
        ".....7555..."}},
};
/* clang-format on */

static Texel icon_texel(const Icon *icon, char cell) {
    if (cell == '.') {
        return TEXEL_CLEAR;
    }
    return cell >= 'a' ? palette_texel(icon->letters, DARKEST_SHADE + cell - 'a')
                       : palette_texel(icon->digits, DARKEST_SHADE + cell - '0');
}

Picture emblem_draw(Emblem emblem) {
    if (emblem == EMBLEM_LOGO) {
        return title_logo();
    }
    if (emblem == EMBLEM_TITLE) {
        return title_picture();
    }
    static Texel texels[ICON_SIZE * ICON_SIZE];
    for (int32_t i = 0; i < ICON_SIZE * ICON_SIZE; i++) {
        texels[i] = icon_texel(&icons[emblem], icons[emblem].rows[i / ICON_SIZE][i % ICON_SIZE]);
    }
    return (Picture){ICON_SIZE, ICON_SIZE, texels};
}
