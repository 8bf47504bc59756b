/* The files that a .cub names, including those that the loader never opens: an unused door or
 * sprite texture, an animation's later frames, and the value of an unknown or repeated key. */
#ifndef FORMATS_CUB_REFERENCES_H
#define FORMATS_CUB_REFERENCES_H

#include "world/source.h"

/* Returns a new array of the absolute paths of those files that exist. */
[[nodiscard]] GPtrArray *cub_list_references(const Source *source);

#endif
