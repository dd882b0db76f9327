/* Counting neighbours and running a circuit's gates, on vectors of 256 cells.
 *
 *     three Rows --> put_cells, put_count --> the input registers --> run_gates --> ALIVE
 *
 * Nothing here knows how the cells are laid out. The caller lines the rows up. */
#ifndef GOL_GATES_H
#define GOL_GATES_H

#include "kernel.h"
#include "simd.h"

/* The compiler maps this to whatever vector registers the target has. */
typedef uint64_t Vector __attribute__((vector_size(8 * LANES), aligned(8), may_alias));
typedef Vector Register[VECTORS];

#define EACH(i, n) _Pragma("GCC unroll 16") for (int i = 0; i < n; i++)

/* A barrier stops the compiler from loading through the pointer early, which spills registers. */
#define BARRIER(pointer) __asm__ volatile("" : "+r"(pointer))

/* Cells with their west and east neighbours lined up, the sum of those two neighbours (one_beside,
 * two_beside), and the sum of all three cells (ones, twos). */
typedef struct {
    Vector west, centre, east, one_beside, two_beside, ones, twos;
} Row;

/* Return the rule's registers, which start at a cache line. */
INLINE Register *registers_of(Rule *rule) {
    return (Register *)(((uintptr_t)rule->workspace + 63) & ~(uintptr_t)63);
}

INLINE Row row_of(Vector west, Vector centre, Vector east) {
    Vector one = west ^ east, two = west & east;
    return (Row){west, centre, east, one, two, one ^ centre, two | (one & centre)};
}

/* Fill vector i of the eight registers for single neighbours. */
INLINE void put_cells(Register *r, int i, Row above, Row row, Row below) {
    r[0][i] = above.west, r[1][i] = above.centre, r[2][i] = above.east;
    r[3][i] = row.west, r[5][i] = row.east;
    r[6][i] = below.west, r[7][i] = below.centre, r[8][i] = below.east;
}

/* Fill vector i of the four registers for the count of neighbours. */
INLINE void put_count(Register *r, int i, Row above, Row row, Row below) {
    Vector either = above.ones ^ below.ones;
    Vector carry = (above.ones & below.ones) | (either & row.one_beside);
    r[ONES][i] = either ^ row.one_beside;
    either = above.twos ^ below.twos;
    Vector twos = either ^ row.two_beside;
    r[TWOS][i] = twos ^ carry;
    r[FOURS][i] = (above.twos & below.twos) | (either & row.two_beside);
    r[MORE_FOURS][i] = twos & carry;
}

/* Run the gates on the first n vectors of each register. The next cells end up in ALIVE. */
INLINE void run_gates(const Circuit *circuit, Register *r, int n) {
    Vector value[VECTORS] = {{0}};
    for (const Gate *gate = circuit->gates, *end = gate + circuit->gate_count; gate < end; gate++) {
        Vector *left = r[gate->left], *right = r[gate->right], *result = r[gate->result];
        if (gate->loads_left) EACH(i, n) value[i] = left[i];
        if (gate->op == AND) {
            BARRIER(right);
            EACH(i, n) value[i] &= right[i];
        } else if (gate->op == XOR) {
            BARRIER(right);
            EACH(i, n) value[i] ^= right[i];
        } else if (gate->op == OR) {
            BARRIER(right);
            EACH(i, n) value[i] |= right[i];
        } else if (gate->op == AND_NOT) {
            BARRIER(right);
            EACH(i, n) value[i] &= ~right[i];
        } else {
            BARRIER(right);
            EACH(i, n) value[i] = ~value[i] & right[i];
        }
        if (gate->stores_result) EACH(i, n) result[i] = value[i];
    }
}

#endif
