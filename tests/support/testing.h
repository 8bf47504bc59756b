/* cmocka, with the headers that it needs first, and the assertions that it lacks. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

/* Declares a test that takes no cmocka state. */
#define TEST(name) static void name(G_GNUC_UNUSED void **state)

/* Compares as doubles, and fails on NaN. */
#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double actual_value = (actual);                                                      \
        const double expected_value = (expected);                                                  \
        if (!(fabs(actual_value - expected_value) <= (tolerance))) {                               \
            fail_msg("%s is %.9g, not %.9g", #actual, actual_value, expected_value);               \
        }                                                                                          \
    } while (0)

#endif
