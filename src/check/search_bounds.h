/* Two searches that take linear time, and between them decide nearly every goal of a usual map. */
#ifndef CHECK_SEARCH_BOUNDS_H
#define CHECK_SEARCH_BOUNDS_H

#include "check/search.h"

/* Plays on from the current state and region, with no pushwall relaxed, making each push that takes
 * nothing from the region. Marks what that achieves as VERDICT_REACHABLE, and leaves the state
 * there. */
void search_explore_greedily(Search *search);

/* Marks as VERDICT_UNREACHABLE what cannot be achieved even with every pushwall relaxed. It begins
 * and ends in the initial state. */
void search_explore_relaxed(Search *search);

#endif
