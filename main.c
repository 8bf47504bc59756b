/* Gridfire: a raycaster shooter on GLUT. This file is its window.
 *
 * Each frame casts 120 rays across the wall grid and fills a depth buffer, one entry a column
 * (raycast.c). Enemies are projected as sprites and tested against it column by column (sprites.c).
 * That much is painted on a small canvas, by frame_compose in src/app/frame.c. The player's figure
 * and the HUD go on top, each of their pixels a GL quad. */
#include "cli/cli.h"
#include "platform/platform.h"

#include <GL/freeglut.h>
#include <stdlib.h>

static App *app;
static Platform *platform;

static void display(void) {
    /* Rays, depth buffer, walls and sprites. */
    const Frame *frame = app_draw(app);
    platform_show_canvas(platform, frame);

    /* The player, zoom and fire sprites, the HUD and any menu. */
    glBegin(GL_QUADS);
    for (size_t i = 0; i < frame->quads.count; i++) {
        const Quad *quad = &frame->quads.items[i];
        const uint32_t argb = quad->colour;
        glColor4ub((GLubyte)(argb >> 16), (GLubyte)(argb >> 8), (GLubyte)argb,
                   (GLubyte)(argb >> 24));
        glVertex2i(quad->x, quad->y);
        glVertex2i(quad->x + quad->width, quad->y);
        glVertex2i(quad->x + quad->width, quad->y + quad->height);
        glVertex2i(quad->x, quad->y + quad->height);
    }
    glEnd();

    glutSwapBuffers();
}

static void reshape(int width, int height) {
    app_resize(app, width, height);
}

/* Sleeps until a frame is due, reads the keys, mouse and pads, and runs the game's ticks. */
static void idle(void) {
    if (platform_step(platform, app)) {
        glutPostRedisplay();
    }
}

/* Returns when the player quits, the window is closed or a signal arrives. */
static void run_window(const Launch *launch, char **argv) {
    glutInit(&(int){1}, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(launch->width > 0 ? launch->width : CLASSIC_WIDTH,
                       launch->height > 0 ? launch->height : CLASSIC_HEIGHT);
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
    glutCreateWindow("Gridfire");
    platform_attach(platform);

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutIdleFunc(idle);
    glutMainLoop();
}

/* Saves the game and finishes any recording. */
static void close_app(void) {
    g_clear_pointer(&app, app_free);
}

int main(G_GNUC_UNUSED int argc, char **argv) {
    Launch launch;
    Status status;
    if (!cli_run(argv, &launch, &status)) {
        return (int)status; /* a subcommand, such as render or trace, needs no window */
    }

    app = app_new(&launch, user_folders());
    if (!app) {
        return STATUS_FAILED;
    }
    atexit(close_app); /* Xlib exits by itself if the display goes away */
    platform = platform_open();
    if (!platform) {
        return STATUS_FAILED;
    }
    run_window(&launch, argv);
    close_app();
    platform_close(platform);
    return STATUS_OK;
}
