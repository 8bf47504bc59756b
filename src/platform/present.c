#define GL_GLEXT_PROTOTYPES

#include "platform/present.h"

#include <GL/freeglut.h>
#include <glib.h>
#include <string.h>

struct Presenter {
    bool is_software, blits;
    int32_t max_texture_size;
    int32_t texture_width, texture_height;
    Canvas stretched;
};

static bool runs_on_processor(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "Software Rasterizer", "SWR"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; renderer && i < G_N_ELEMENTS(names); i++) {
        if (strstr(renderer, names[i])) {
            return true;
        }
    }
    return false;
}

Presenter *presenter_new(void) {
    Presenter *presenter = g_new0(Presenter, 1);
    presenter->is_software = runs_on_processor();
    presenter->blits =
        presenter->is_software && glutExtensionSupported("GL_ARB_framebuffer_object");
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &presenter->max_texture_size);

    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    if (presenter->blits) {
        GLuint framebuffer;
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture,
                               0);
    }
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
    return presenter;
}

void presenter_free(Presenter *presenter) {
    canvas_release(&presenter->stretched);
    g_free(presenter);
}

bool presenter_is_software(const Presenter *presenter) {
    return presenter->is_software;
}

/* With a sized format such as GL_RGBA8, Mesa would swap the channels twice instead of copying. */
static void upload(Presenter *presenter, const Canvas *canvas, Rect tile) {
    if (presenter->texture_width != tile.width || presenter->texture_height != tile.height) {
        presenter->texture_width = tile.width;
        presenter->texture_height = tile.height;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, tile.width, tile.height, 0, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, NULL);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, canvas->stride);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, tile.width, tile.height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, canvas_row(canvas, tile.y) + tile.x);
}

static void draw_textured(const Canvas *canvas, Rect tile, Rect place) {
    static const Cell corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    glEnable(GL_TEXTURE_2D);
    glBegin(GL_QUADS);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const double x = tile.x + corners[i].x * tile.width;
        const double y = tile.y + corners[i].y * tile.height;
        glTexCoord2i(corners[i].x, corners[i].y);
        glVertex2d(place.x + x * place.width / canvas->width,
                   place.y + y * place.height / canvas->height);
    }
    glEnd();
    glDisable(GL_TEXTURE_2D);
}

/* `canvas` has the size of the window. */
static void blit(const Canvas *canvas, Rect tile) {
    const int32_t top = canvas->height - tile.y;
    glBlitFramebuffer(0, 0, tile.width, tile.height, tile.x, top, tile.x + tile.width,
                      top - tile.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/* There is one tile unless the canvas exceeds GL_MAX_TEXTURE_SIZE. The last tile of a row or column
 * overlaps the previous one, so that all tiles have one size and share one texture. */
static void draw_tiles(Presenter *presenter, const Canvas *canvas, Rect place) {
    Rect tile = {.width = MIN(canvas->width, presenter->max_texture_size),
                 .height = MIN(canvas->height, presenter->max_texture_size)};
    for (int32_t y = 0; y < canvas->height; y += tile.height) {
        for (int32_t x = 0; x < canvas->width; x += tile.width) {
            tile.x = MIN(x, canvas->width - tile.width);
            tile.y = MIN(y, canvas->height - tile.height);
            upload(presenter, canvas, tile);
            if (presenter->blits) {
                blit(canvas, tile);
            } else {
                draw_textured(canvas, tile, place);
            }
        }
    }
}

void presenter_show(Presenter *presenter, const Canvas *canvas, Rect place, int32_t window_width,
                    int32_t window_height) {
    glViewport(0, 0, window_width, window_height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, window_width, window_height, 0, -1, 1);
    glDisable(GL_BLEND);
    /* Software GL samples a texture several times more slowly than it copies one at 1:1. */
    if (presenter->blits && (canvas->width != window_width || canvas->height != window_height)) {
        canvas_resize(&presenter->stretched, window_width, window_height);
        canvas_stretch(&presenter->stretched, place, canvas);
        canvas = &presenter->stretched;
    }
    draw_tiles(presenter, canvas, place);
    glEnable(GL_BLEND);
}
