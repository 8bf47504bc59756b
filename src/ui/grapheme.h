/* Splits UTF-8 text into graphemes: a base character with its combining marks, or a Hangul
 * syllable. Canonically equivalent text gives equal code points. Nothing here allocates. */
#ifndef UI_GRAPHEME_H
#define UI_GRAPHEME_H

#include <glib.h>
#include <stdint.h>

enum { GRAPHEME_MAX_LENGTH = 8, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    gunichar code_points[GRAPHEME_MAX_LENGTH]; /* in NFD; further marks are dropped */
    int32_t length; /* 0 if code_points[0] is invisible, as control and format characters are */
    const char *end;
} Grapheme;

/* The grapheme at the start of `text`, which must not be empty. An invalid byte gives
 * REPLACEMENT_CHARACTER. An incomplete sequence at the end of `text` is invisible, so text that was
 * truncated to the size of a buffer ends at a whole character. */
[[nodiscard]] Grapheme grapheme_read(const char *text);

/* Converts the code points to NFC. */
void grapheme_compose(Grapheme *grapheme);

/* Whether a line may break between two base characters that have no space between them. */
[[nodiscard]] bool grapheme_can_break_between(gunichar before, gunichar after);

#endif
