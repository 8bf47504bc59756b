/* Measures of sound. Full scale is 1, or 0 decibels. */
#ifndef TESTS_SUPPORT_SAMPLES_H
#define TESTS_SUPPORT_SAMPLES_H

#include <stdint.h>

/* One channel of a recording that has `channels` interleaved. */
typedef struct {
    const int16_t *first;
    int32_t count, channels;
} Samples;

double samples_at(Samples samples, int32_t index);
double samples_peak(Samples samples);
double samples_mean(Samples samples);

/* The root mean square, in decibels. */
double samples_level(Samples samples);

#endif
