/* Turning eight cells from bits into bytes, and back. */
#ifndef GOL_PACKING_H
#define GOL_PACKING_H

#include <stdint.h>

#define LOW_BITS 0x0101010101010101u

/* Return eight bytes of 0 or 1. Byte i keeps only bit i, which a sum then carries to its top. */
static inline uint64_t spread_bits(uint8_t bits) {
    return ((bits * LOW_BITS & 0x8040201008040201u) + 0x7f * LOW_BITS) >> 7 & LOW_BITS;
}

/* Return the lowest bit of each of eight bytes. The product brings them together at its top. */
static inline uint8_t gather_bits(uint64_t bytes) {
    return (bytes & LOW_BITS) * 0x0102040810204080u >> 56;
}

#endif
