/* art-sheets FOLDER: writes enlarged contact sheets of the art, just as the game gets it. */
#include "art/art.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>

enum { SHEET_WIDTH = 1640, SHEET_MAX_HEIGHT = 8192, GAP = 8 };
static const guint32 backdrop_rgba = 0x484C58FF;

/* Pictures are laid out like words on a page. */
typedef struct {
    GdkPixbuf *pixbuf;
    int32_t zoom;
    int32_t x, y, bottom;
} Sheet;

static Sheet sheet_new(int32_t zoom) {
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, SHEET_WIDTH, SHEET_MAX_HEIGHT);
    gdk_pixbuf_fill(pixbuf, backdrop_rgba);
    return (Sheet){pixbuf, zoom, GAP, GAP, GAP};
}

static void sheet_break_line(Sheet *sheet) {
    sheet->x = GAP;
    sheet->y = sheet->bottom;
}

/* Fills a box of texels with the picture, repeated, but for `headroom` rows at the top. */
static void sheet_add_box(Sheet *sheet, Picture picture, int32_t width, int32_t height,
                          int32_t headroom) {
    const int32_t zoom = sheet->zoom;
    if (sheet->x + width * zoom > SHEET_WIDTH) {
        sheet_break_line(sheet);
    }
    const int32_t top = sheet->y + headroom * zoom;
    g_assert(top + height * zoom + GAP <= SHEET_MAX_HEIGHT);
    guchar *pixels = gdk_pixbuf_get_pixels(sheet->pixbuf);
    const int32_t stride = gdk_pixbuf_get_rowstride(sheet->pixbuf);
    for (int32_t y = 0; y < height * zoom; y++) {
        for (int32_t x = 0; x < width * zoom; x++) {
            const Texel texel =
                picture
                    .texels[y / zoom % picture.height * picture.width + x / zoom % picture.width];
            guchar *pixel = pixels + (top + y) * stride + (sheet->x + x) * 3;
            for (int32_t channel = 0; channel < 3 && texel_is_drawn(texel); channel++) {
                pixel[channel] = (guchar)(texel >> (16 - 8 * channel));
            }
        }
    }
    sheet->x += width * zoom + GAP;
    sheet->bottom = MAX(sheet->bottom, top + height * zoom + GAP);
}

static void sheet_add(Sheet *sheet, Picture picture) {
    sheet_add_box(sheet, picture, picture.width, picture.height, 0);
}

static void sheet_finish(Sheet *sheet, const char *folder, const char *name) {
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    g_autoptr(GdkPixbuf) used =
        gdk_pixbuf_new_subpixbuf(sheet->pixbuf, 0, 0, SHEET_WIDTH, sheet->bottom);
    g_autoptr(GError) error = NULL;
    if (!gdk_pixbuf_save(used, path, "png", &error, "compression", "1", NULL)) {
        g_printerr("art-sheets: error: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
    g_object_unref(sheet->pixbuf);
}

/* Each material is repeated the way it is in a level, so that a seam shows. */
static void write_theme(const char *folder, Theme theme) {
    Sheet sheet = sheet_new(3);
    for (Material material = 0; material < MATERIAL_SKY; material++) {
        const MaterialUse use = material_info[material].use;
        const int32_t rows = use == USE_FLOOR || use == USE_CEILING ? 2 : 1;
        if (material_info[material].theme == theme) {
            sheet_add_box(&sheet, art_material(material, 0), 2 * ART_TEXELS_PER_CELL,
                          rows * ART_TEXELS_PER_CELL, 0);
        }
    }
    sheet_finish(&sheet, folder, theme_names[theme]);
}

static void write_animations(const char *folder) {
    Sheet sheet = sheet_new(2);
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        const int32_t frames = art_material_frames(material);
        for (int32_t frame = 0; frames > 1 && frame < frames; frame++) {
            sheet_add(&sheet, art_material(material, frame));
        }
        sheet_break_line(&sheet);
    }
    sheet_finish(&sheet, folder, "animations");
}

static void write_skies(const char *folder) {
    Sheet sheet = sheet_new(1);
    for (Sky sky = 0; sky < SKY_COUNT; sky++) {
        const Picture picture = art_sky(sky);
        sheet_add_box(&sheet, picture, picture.width * 3 / 2, picture.height, 0);
    }
    sheet_finish(&sheet, folder, "skies");
}

static void write_emblems(const char *folder) {
    Sheet sheet = sheet_new(4);
    for (Emblem emblem = 0; emblem < EMBLEM_COUNT; emblem++) {
        sheet_add(&sheet, art_emblem(emblem));
    }
    sheet_finish(&sheet, folder, "emblems");
}

/* Things on one line stand on one floor. */
static void add_pose(Sheet *sheet, ThingKind kind, Pose pose, int32_t facing) {
    for (int32_t frame = 0; frame < art_pose_frames(kind, pose); frame++) {
        const ArtSprite sprite = art_thing(kind, pose, frame, facing);
        const Picture picture = sprite.picture;
        const int32_t headroom = ART_TEXELS_PER_CELL - sprite.bottom - picture.height;
        sheet_add_box(sheet, picture, picture.width, picture.height, MAX(headroom, 0));
    }
}

static void write_enemy(const char *folder, ThingKind kind) {
    Sheet sheet = sheet_new(2);
    for (int32_t facing = 0; facing < ART_FACINGS; facing++) {
        for (Pose pose = 0; pose < POSE_COUNT; pose++) {
            add_pose(&sheet, kind, pose, facing);
        }
        sheet_break_line(&sheet);
    }
    sheet_finish(&sheet, folder, thing_info[kind].name);
}

static void write_things(const char *folder) {
    Sheet sheet = sheet_new(3);
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        add_pose(&sheet, kind, POSE_IDLE, 0);
        if (thing_info[kind].class == CLASS_ENEMY) {
            write_enemy(folder, kind);
        }
    }
    sheet_finish(&sheet, folder, "things");
}

int main(int argc, char **argv) {
    if (argc != 2) {
        g_printerr("usage: art-sheets FOLDER\n");
        return 2;
    }
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        write_theme(argv[1], theme);
    }
    write_animations(argv[1]);
    write_skies(argv[1]);
    write_emblems(argv[1]);
    write_things(argv[1]);
    return 0;
}
