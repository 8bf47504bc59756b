/* Typing a name into Sheet.typed, with the keyboard or from a board of letters. It is for a page
 * that has `most_typed`, and whose last item accepts the name. */
#ifndef APP_TYPING_H
#define APP_TYPING_H

#include "app/page.h"

/* For `enter`. The first letter typed replaces the name that is offered. */
void typing_offer(Sheet *sheet, const char *name);

void typing_fill(App *app, Sheet *sheet);
bool typing_event(App *app, Sheet *sheet, const InputEvent *event);

#endif
