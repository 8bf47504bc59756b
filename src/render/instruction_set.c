#include "render/instruction_set.h"

#include "render/kernel_set.h"

static const Kernels *const sets[INSTRUCTION_SET_COUNT] = {
    [INSTRUCTIONS_BASELINE] = &kernels_baseline,
#ifdef __x86_64__
    [INSTRUCTIONS_AVX2] = &kernels_avx2,
    [INSTRUCTIONS_AVX512] = &kernels_avx512,
#endif
};

static InstructionSet limit = INSTRUCTION_SET_COUNT - 1;

static InstructionSet fastest(void) {
#ifdef __x86_64__
    /* VBMI leaves out the first processors with AVX-512, which slow their clock to run it. */
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi")) {
        return INSTRUCTIONS_AVX512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return INSTRUCTIONS_AVX2;
    }
#endif
    return INSTRUCTIONS_BASELINE;
}

const char *instruction_set_name(InstructionSet set) {
    static const char *const names[INSTRUCTION_SET_COUNT] = {"baseline", "avx2", "avx512"};
    return names[set];
}

InstructionSet instruction_set_in_use(void) {
    return MIN(fastest(), limit);
}

void instruction_set_limit(InstructionSet widest) {
    limit = widest;
}

const Kernels *kernels_current(void) {
    return sets[instruction_set_in_use()];
}
