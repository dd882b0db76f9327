/* The states of a soup's cells, as planes of bits. Plane 0 has every cell that is not empty, so it
 * alone says where things are. The others hold each cell's age, which is its state less one:
 *
 *     state      0  1  2  3  4
 *     plane 0    0  1  1  1  1      A rule of two states has only this plane.
 *     plane 1    0  0  1  0  1
 *     plane 2    0  0  0  1  1
 */
#ifndef GOL_STATES_H
#define GOL_STATES_H

#include "../gates.h"

enum { MOST_SOUP_PLANES = 9 };

typedef struct {
    int planes, last_age;
} States;

static inline States states_for(int count) {
    States states = {1, count - 2};
    while (states.last_age >> (states.planes - 1)) states.planes++;
    return states;
}

/* Return the cells of vector i that are in state 1, which are those that a circuit steps. */
INLINE Vector alive_cells(States states, Register *planes, int i) {
    Vector alive = planes[0][i];
    for (int plane = 1; plane < states.planes; plane++) alive &= ~planes[plane][i];
    return alive;
}

/* Step vector i of the planes, given what the circuit made of its live cells. */
INLINE void age_cells(States states, Register *planes, int i, Vector stepped) {
    Vector dying = planes[0][i] & ~alive_cells(states, planes, i);
    Vector alive = stepped & ~dying, ageing = planes[0][i] & ~alive;
    Vector expired = ageing, carry = ageing;
    for (int plane = 1; plane < states.planes; plane++) {
        expired &= states.last_age >> (plane - 1) & 1 ? planes[plane][i] : ~planes[plane][i];
    }
    for (int plane = 1; plane < states.planes; plane++) {
        Vector bits = planes[plane][i];
        planes[plane][i] = (bits ^ carry) & ~expired;
        carry &= bits;
    }
    planes[0][i] = alive | (ageing & ~expired);
}

#endif
