/* The sign-writer's alphabet: capitals and digits, five cells tall. */
#ifndef TOOLS_ART_LETTERING_H
#define TOOLS_ART_LETTERING_H

#include "outline.h"

/* One line, centred on x. The outline borrows the text. */
Outline lettering(const char *text, double x, double top, double scale);

#endif
