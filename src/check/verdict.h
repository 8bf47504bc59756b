/* The answer to whether the player can do something. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include <stdint.h>

/* In this order, so that the verdict on "a or b" is the greater of the two. */
typedef enum : int8_t {
    VERDICT_UNREACHABLE = -1,
    VERDICT_UNDECIDED, /* the search has not finished, or stopped at a limit */
    VERDICT_REACHABLE,
} Verdict;

#endif
