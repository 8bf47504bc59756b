/* Preloaded into dsda-doom. Without a display it believes that it has lost the focus, and sleeps 5
 * ms a frame, which would flatter us fourfold. This gives it the focus, and spares it showing
 * frames. */
#include <SDL.h>

Uint32 SDL_GetWindowFlags(SDL_Window *window) {
    (void)window;
    return SDL_WINDOW_SHOWN | SDL_WINDOW_INPUT_FOCUS;
}

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    (void)texture, (void)rect, (void)pixels, (void)pitch;
    return 0;
}

int SDL_RenderClear(SDL_Renderer *renderer) {
    (void)renderer;
    return 0;
}

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    (void)renderer, (void)texture, (void)srcrect, (void)dstrect;
    return 0;
}

void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
}
