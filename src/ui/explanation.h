/* What the inspector says about a step, in words and in numbers. Every number is read from the real
 * stepper, projection or collision log. */
#ifndef UI_EXPLANATION_H
#define UI_EXPLANATION_H

#include "ui/inspection.h"
#include "ui/text.h"
#include "world/collision.h"

/* Accents (see text.h) that tie a word or number to what is drawn in the same colour. */
#define INK_X "\1" /* vertical grid lines; moves along x */
#define INK_Y "\2" /* horizontal grid lines; moves along y */
#define INK_RAY "\3"
#define INK_GOOD "\4" /* also depth */
#define INK_BAD "\5"
#define INK_SPRITE "\6"
#define INK_DIM "\7"
#define INK_END TEXT_PLAIN

enum { EXPLANATION_FACTS = 7, EXPLANATION_LINE_BYTES = 96 };

typedef struct {
    const char *label;
    char value[EXPLANATION_LINE_BYTES];
} Fact;

typedef struct {
    char headline[EXPLANATION_LINE_BYTES];
    char story[TEXT_PRINT_BYTES];
    int32_t fact_count;
    Fact facts[EXPLANATION_FACTS];
} Explanation;

Explanation explain_step(const Inspection *inspection);

/* The player's last move. */
Explanation explain_move(const CollisionLog *log, uint32_t tick);

/* A length to three decimals, or "∞". */
typedef struct {
    char text[16];
} Numeral;
Numeral explain_length(double length);

/* The picture that the chosen ray's hit shows, and in `column` the one that it takes of it. */
Picture explain_texture(const Inspection *inspection, int32_t *column);

/* For the files that write explanations. A story is told a sentence at a time. */
G_GNUC_PRINTF(2, 3) void explanation_head(Explanation *explanation, const char *format, ...);
G_GNUC_PRINTF(2, 3) void explanation_tell(Explanation *explanation, const char *format, ...);
G_GNUC_PRINTF(3, 4)
void explanation_list(Explanation *explanation, const char *label, const char *format, ...);
void explain_ray(Explanation *explanation, const Inspection *inspection);

#endif
