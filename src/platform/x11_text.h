/* Converts key presses to characters, for the keyboard layout of any script and for dead keys. */
#ifndef PLATFORM_X11_TEXT_H
#define PLATFORM_X11_TEXT_H

#include <stdint.h>

/* Initialise it as {}. The compose table is loaded at the first dead key or Compose key. */
typedef struct {
    struct xkb_compose_state *compose_state;
} X11TextDecoder;

void x11_text_release(X11TextDecoder *decoder);

/* The printable character that a press of `keysym` completes, or 0 if there is none. */
[[nodiscard]] uint32_t x11_text_decode(X11TextDecoder *decoder, uint32_t keysym);

#endif
