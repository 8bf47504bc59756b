/* The least that a GLUT program can do, to compare launch time with. */
#include <GL/freeglut.h>

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glutSwapBuffers();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(960, 640);
    glutCreateWindow("empty");
    glutDisplayFunc(display);
    glutMainLoop();
    return 0;
}
