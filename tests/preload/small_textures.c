/* For LD_PRELOAD: makes the OpenGL driver report and enforce a small GL_MAX_TEXTURE_SIZE. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */

#include <GL/gl.h>
#include <dlfcn.h>

enum { MAX_TEXTURE_SIZE = 64 };

void glGetIntegerv(GLenum pname, GLint *params) {
    typeof(glGetIntegerv) *get_integer = nullptr;
    *(void **)&get_integer = dlsym(RTLD_NEXT, "glGetIntegerv");
    get_integer(pname, params);
    if (pname == GL_MAX_TEXTURE_SIZE) {
        *params = MAX_TEXTURE_SIZE;
    }
}

/* A negative width raises GL_INVALID_VALUE, as an excessive one does. */
void glTexImage2D(GLenum target, GLint level, GLint internalFormat, GLsizei width, GLsizei height,
                  GLint border, GLenum format, GLenum type, const GLvoid *pixels) {
    typeof(glTexImage2D) *define_texture = nullptr;
    *(void **)&define_texture = dlsym(RTLD_NEXT, "glTexImage2D");
    const bool is_supported = width <= MAX_TEXTURE_SIZE && height <= MAX_TEXTURE_SIZE;
    define_texture(target, level, internalFormat, is_supported ? width : -1, height, border, format,
                   type, pixels);
}
