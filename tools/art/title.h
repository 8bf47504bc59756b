/* The two big emblems. Each lasts until the next picture is made. */
#ifndef TOOLS_ART_TITLE_H
#define TOOLS_ART_TITLE_H

#include "world/picture.h"

Picture title_logo(void);

/* Its top third is quiet sky, where the logo can go. */
Picture title_picture(void);

#endif
