/* Maps for tests, from the text of a .map or from a file. A map that does not load fails the test
 * and prints why. The caller unrefs the result: g_autoptr(Map) map = test_map("###\n#E#\n###"). */
#ifndef TESTS_SUPPORT_MAPS_H
#define TESTS_SUPPORT_MAPS_H

#include "formats/map_file.h"

/* The map needs no start. */
Map *test_map(const char *text);
Map *test_map_load(const char *path);

/* Shows a map's cells, one line a row: # wall, space outside, . floor, | and - doors, : and =
 * panes. The caller frees it. */
char *test_map_sketch(const Map *map);

/* The problems as "CODE@LINE:COLUMN", with spaces between. The caller frees it. */
char *test_problem_list(const Problems *problems);

#define assert_sketch(map, expected)                                                               \
    do {                                                                                           \
        g_autofree char *sketch = test_map_sketch(map);                                            \
        assert_string_equal(sketch, expected);                                                     \
    } while (0)

#define assert_problems(problems, expected)                                                        \
    do {                                                                                           \
        g_autofree char *problem_list = test_problem_list(problems);                               \
        assert_string_equal(problem_list, expected);                                               \
    } while (0)

#endif
