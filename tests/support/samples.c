#include "samples.h"

#include <math.h>

double samples_at(Samples samples, int32_t index) {
    return samples.first[index * samples.channels] / (double)INT16_MAX;
}

double samples_peak(Samples samples) {
    double peak = 0;
    for (int32_t i = 0; i < samples.count; i++) {
        peak = fmax(peak, fabs(samples_at(samples, i)));
    }
    return peak;
}

double samples_mean(Samples samples) {
    double sum = 0;
    for (int32_t i = 0; i < samples.count; i++) {
        sum += samples_at(samples, i);
    }
    return sum / samples.count;
}

double samples_level(Samples samples) {
    double energy = 0;
    for (int32_t i = 0; i < samples.count; i++) {
        energy += samples_at(samples, i) * samples_at(samples, i);
    }
    return 10 * log10(energy / samples.count);
}
