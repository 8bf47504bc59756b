/* Vectors of 32-bit lanes, on the compiler's vector types. This is the only file that knows about
 * instruction sets: kernel_*.c is written once against it, and compiled once for each set.
 * Every operation is exact, so the number of lanes never shows in the picture. */
#ifndef RENDER_LANES_H
#define RENDER_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(__AVX512BW__)
#include <immintrin.h>
enum { LANES = 16 };
typedef __m512i Native;
#define X86(operation) _mm512_##operation
#elif defined(__AVX2__)
#include <immintrin.h>
enum { LANES = 8 };
typedef __m256i Native;
#define X86(operation) _mm256_##operation
#elif defined(__SSE2__)
#include <emmintrin.h>
enum { LANES = 4 };
typedef __m128i Native;
#define X86(operation) _mm_##operation
#else
enum { LANES = 4 };
#endif

#define INLINE static inline __attribute__((always_inline))

typedef uint32_t Lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES))); /* also masks: -1 or 0 */
typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef uint8_t Bytes __attribute__((vector_size(4 * LANES)));

INLINE Lanes lanes_of(uint32_t value) {
    return (Lanes){0} + value;
}

INLINE Ints ints_of(int32_t value) {
    return (Ints){0} + value;
}

INLINE Floats floats_of(float value) {
    return value - (Floats){0};
}

INLINE Lanes lanes_load(const void *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

INLINE void lanes_store(void *to, Lanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

/* first, first + 1, first + 2 and so on. */
INLINE Ints ints_from(int32_t first) {
    static const int32_t counting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (Ints)lanes_load(counting) + first;
}

INLINE Floats floats_from_ints(Ints ints) {
    return __builtin_convertvector(ints, Floats);
}

/* Rounds toward zero. */
INLINE Ints ints_from_floats(Floats floats) {
    return __builtin_convertvector(floats, Ints);
}

/* `yes` in the lanes where `signs` is negative. */
INLINE Lanes lanes_select(Ints signs, Lanes yes, Lanes no) {
#if defined(__AVX512BW__)
    return (Lanes)_mm512_mask_blend_epi32(_mm512_movepi32_mask((Native)signs), (Native)no,
                                          (Native)yes);
#elif defined(__AVX2__)
    return (Lanes)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)signs);
#else
    return no ^ ((yes ^ no) & (Lanes)(signs >> 31));
#endif
}

/* Stores the lanes where `signs` is negative. The whole vector must be readable and writable. */
INLINE void lanes_store_where(void *to, Ints signs, Lanes lanes) {
#ifdef __AVX512BW__
    _mm512_mask_storeu_epi32(to, _mm512_movepi32_mask((Native)signs), (Native)lanes);
#else
    lanes_store(to, lanes_select(signs, lanes, lanes_load(to)));
#endif
}

INLINE bool any_negative(Ints signs) {
#if defined(__AVX512BW__)
    return _mm512_movepi32_mask((Native)signs) != 0;
#elif defined(__AVX2__)
    return _mm256_movemask_ps((__m256)signs) != 0;
#elif defined(__SSE2__)
    return _mm_movemask_ps((__m128)signs) != 0;
#else
    return (signs[0] | signs[1] | signs[2] | signs[3]) < 0;
#endif
}

INLINE Ints ints_clamp(Ints value, Ints low, Ints high) {
#ifdef __AVX2__
    return (Ints)X86(min_epi32)(X86(max_epi32)((Native)value, (Native)low), (Native)high);
#else
    const Ints raised = (Ints)lanes_select(value < low, (Lanes)low, (Lanes)value);
    return (Ints)lanes_select(raised > high, (Lanes)high, (Lanes)raised);
#endif
}

INLINE int32_t ints_most(Ints ints) {
    int32_t most = ints[0];
    for (int32_t lane = 0; lane < LANES; lane++) {
        most = ints[lane] > most ? ints[lane] : most;
    }
    return most;
}

INLINE int32_t ints_least(Ints ints) {
    return ~ints_most(~ints);
}

/* NaN gives `low`. */
INLINE Floats floats_clamp(Floats value, float low, float high) {
#ifdef X86
    return X86(min_ps)(X86(max_ps)(value, floats_of(low)), floats_of(high));
#else
    const Floats raised = (Floats)lanes_select(value > low, (Lanes)value, (Lanes)floats_of(low));
    return (Floats)lanes_select(raised < high, (Lanes)raised, (Lanes)floats_of(high));
#endif
}

/* table[index] in each lane. This is the slow way to read: kernels use lanes_pick if they can. */
INLINE Lanes lanes_gather(const uint32_t *table, Ints index) {
#if defined(__AVX512BW__)
    return (Lanes)_mm512_i32gather_epi32((Native)index, table, sizeof *table);
#elif defined(__AVX2__)
    return (Lanes)_mm256_i32gather_epi32((const int *)table, (Native)index, sizeof *table);
#else
    return (Lanes){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
#endif
}

/* Indexes for lanes_pick lie from the first lane's to this many past it, exclusive. */
enum { PICK_WINDOW = LANES > 8 ? LANES : 8 };

/* As lanes_gather, in one load and one shuffle. The whole window must be readable. */
INLINE Lanes lanes_pick(const uint32_t *table, Ints index) {
#if defined(__AVX512BW__)
    const Native first = _mm512_broadcastd_epi32(_mm512_castsi512_si128((Native)index));
    return (Lanes)_mm512_permutexvar_epi32((Native)(index - (Ints)first),
                                           (Native)lanes_load(table + (uint32_t)index[0]));
#elif defined(__AVX2__)
    const Native first = _mm256_broadcastd_epi32(_mm256_castsi256_si128((Native)index));
    return (Lanes)_mm256_permutevar8x32_epi32((Native)lanes_load(table + (uint32_t)index[0]),
                                              (Native)(index - (Ints)first));
#else
    return lanes_gather(table, index);
#endif
}

INLINE Lanes lanes_read(const uint32_t *table, Ints index, bool can_pick) {
    return can_pick ? lanes_pick(table, index) : lanes_gather(table, index);
}

INLINE bool lanes_can_pick(Ints index) {
    return !any_negative((Ints)((Lanes)(index - index[0]) >= PICK_WINDOW));
}

/* ---- Colours: the four bytes of each lane, each on its own ---- */

#ifndef X86
#define EACH_BYTE(a, b, result)                                                                    \
    Bytes out;                                                                                     \
    for (int32_t i = 0; i < 4 * LANES; i++) {                                                      \
        const int32_t x = ((Bytes)(a))[i];                                                         \
        const int32_t y = ((Bytes)(b))[i];                                                         \
        const int32_t value = (result);                                                            \
        out[i] = (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);                                 \
    }                                                                                              \
    return (Lanes)out
#endif

/* Saturates at 255. */
INLINE Lanes bytes_add(Lanes a, Lanes b) {
#ifdef X86
    return (Lanes)X86(adds_epu8)((Native)a, (Native)b);
#else
    EACH_BYTE(a, b, x + y);
#endif
}

INLINE Lanes bytes_max(Lanes a, Lanes b) {
#ifdef X86
    return (Lanes)X86(max_epu8)((Native)a, (Native)b);
#else
    EACH_BYTE(a, b, x > y ? x : y);
#endif
}

INLINE Lanes bytes_min(Lanes a, Lanes b) {
#ifdef X86
    return (Lanes)X86(min_epu8)((Native)a, (Native)b);
#else
    EACH_BYTE(a, b, x < y ? x : y);
#endif
}

/* a * b / 128, saturating at 255. */
INLINE Lanes bytes_scale(Lanes a, Lanes b) {
#ifdef X86
    const Native zero = {0};
    const Halves low =
        (Halves)X86(unpacklo_epi8)((Native)a, zero) * (Halves)X86(unpacklo_epi8)((Native)b, zero);
    const Halves high =
        (Halves)X86(unpackhi_epi8)((Native)a, zero) * (Halves)X86(unpackhi_epi8)((Native)b, zero);
    return (Lanes)X86(packus_epi16)((Native)(low >> 7), (Native)(high >> 7));
#else
    EACH_BYTE(a, b, x * y >> 7);
#endif
}

/* Copies the top byte of each lane to its three colour bytes, and clears it. */
INLINE Lanes bytes_grey_from_top(Lanes lanes) {
#ifdef __AVX2__
    const Lanes tops = ((Lanes)ints_from(0) & 3) * 0x040404 + 0x80030303;
    return (Lanes)X86(shuffle_epi8)((Native)lanes, (Native)tops);
#else
    const Lanes top = lanes >> 24;
    return top | top << 8 | top << 16;
#endif
}

/* From `a` at weight 0 to `b` at weight 256. */
INLINE Lanes bytes_mix(Lanes a, Lanes b, Ints weight) {
    const Halves of_b = (Halves)(weight | weight << 16);
    const Halves of_a = 256 - of_b;
    const Halves even = ((Halves)a & 0xFF) * of_a + ((Halves)b & 0xFF) * of_b;
    const Halves odd = ((Halves)a >> 8) * of_a + ((Halves)b >> 8) * of_b;
    return (Lanes)(even >> 8 | (odd & 0xFF00));
}

#endif
