/* Which build of the kernels paints: the widest that the processor runs, unless limited. */
#ifndef RENDER_INSTRUCTION_SET_H
#define RENDER_INSTRUCTION_SET_H

typedef enum {
    INSTRUCTIONS_BASELINE,
    INSTRUCTIONS_AVX2,
    INSTRUCTIONS_AVX512,
    INSTRUCTION_SET_COUNT
} InstructionSet;

const char *instruction_set_name(InstructionSet set);

InstructionSet instruction_set_in_use(void);

/* For benchmarks and tests; not while painting. */
void instruction_set_limit(InstructionSet widest);

#endif
