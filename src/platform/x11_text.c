#include "platform/x11_text.h"

#include <glib.h>
#include <xkbcommon/xkbcommon-compose.h>

static bool starts_compose_sequence(uint32_t keysym) {
    return keysym == XKB_KEY_Multi_key ||
           (keysym >= XKB_KEY_dead_grave && keysym <= XKB_KEY_dead_longsolidusoverlay);
}

/* Returns nullptr if no compose table is installed. The C locale selects the table that all UTF-8
 * locales share. */
static struct xkb_compose_state *create_compose_state(void) {
    struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    struct xkb_compose_table *table =
        xkb_compose_table_new_from_locale(context, "C", XKB_COMPOSE_COMPILE_NO_FLAGS);
    struct xkb_compose_state *state =
        table ? xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS) : nullptr;
    xkb_compose_table_unref(table);
    xkb_context_unref(context);
    return state;
}

void x11_text_release(X11TextDecoder *decoder) {
    g_clear_pointer(&decoder->compose_state, xkb_compose_state_unref);
}

uint32_t x11_text_decode(X11TextDecoder *decoder, uint32_t keysym) {
    if (!decoder->compose_state && starts_compose_sequence(keysym)) {
        decoder->compose_state = create_compose_state();
    }
    struct xkb_compose_state *state = decoder->compose_state;
    if (state && xkb_compose_state_feed(state, keysym) == XKB_COMPOSE_FEED_ACCEPTED) {
        /* The key that cancels a sequence is typed as it is. */
        const enum xkb_compose_status status = xkb_compose_state_get_status(state);
        if (status == XKB_COMPOSE_COMPOSING || status == XKB_COMPOSE_COMPOSED) {
            keysym = xkb_compose_state_get_one_sym(state);
        }
    }
    const uint32_t character = xkb_keysym_to_utf32(keysym);
    return g_unichar_iscntrl(character) ? 0 : character;
}
