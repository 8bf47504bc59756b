/* The exhaustive search, by counterexample-guided abstraction refinement.
 *
 * It tries every order of pushes for a few pushwalls, with all others relaxed. If that finds no
 * plan, there is none. If it finds a plan that also works with the others left standing, the plan
 * is real. Otherwise a bisection finds a relaxed pushwall on which the plan depends, and the next
 * round pushes that one too. So pushwalls that have no bearing on a goal add no states to its
 * search. */
#ifndef CHECK_SEARCH_EXACT_H
#define CHECK_SEARCH_EXACT_H

#include "check/search.h"

/* Decides `goal` if it is undecided, unless that takes more steps than the search has left. It may
 * decide other goals as well. It begins and ends in the initial state. */
void search_decide_goal(Search *search, Goal goal);

#endif
