/* Preloaded into a GLUT program: after each frame is shown, prints the monotonic clock. */
#include <GL/freeglut.h>
#include <GL/glx.h>
#include <stdio.h>
#include <time.h>

void glutSwapBuffers(void) {
    glFlush();
    glXSwapBuffers(glXGetCurrentDisplay(), glXGetCurrentDrawable());
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    dprintf(1, "%lld.%09ld\n", (long long)now.tv_sec, now.tv_nsec);
}
