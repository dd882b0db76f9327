/* The leaves of a pool for more states: 4x4 cells with a byte each.
 *
 * A tree steps one cell at a time, so remembering a small square is cheaper than stepping it again.
 * What Python takes for a leaf of 32x32 cells is therefore a branch here, three levels deep. */
#include <string.h>

#include "pool.h"

enum { SIDE = STATE_LEAF_SIDE, SQUARE_SIDE = 2 * SIDE };

Id node_of_states(Pool *pool, const uint8_t *states, size_t stride, int level) {
    if (level == STATE_LEAF_LEVEL) {
        StateLeaf leaf;
        for (size_t y = 0; y < SIDE; y++) memcpy(leaf.rows[y], states + y * stride, SIDE);
        return pool_state_leaf(pool, &leaf);
    }
    size_t half = (size_t)1 << (level - 1);
    Id quarters[4];
    for (size_t q = 0; q < 4; q++) {
        const uint8_t *corner = states + q / 2 * half * stride + q % 2 * half;
        quarters[q] = node_of_states(pool, corner, stride, level - 1);
    }
    return pool_join(pool, quarters[NW], quarters[NE], quarters[SW], quarters[SE]);
}

static inline void write_leaf(const Pool *pool, Id id, uint8_t *states, size_t stride) {
    const StateLeaf *leaf = state_leaf_at(pool, id);
    for (size_t y = 0; y < SIDE; y++) memcpy(states + y * stride, leaf->rows[y], SIDE);
}

void states_of_node(const Pool *pool, Id id, uint8_t *states, size_t stride, int level) {
    if (level == STATE_LEAF_LEVEL) {
        write_leaf(pool, id, states, stride);
        return;
    }
    size_t half = (size_t)1 << (level - 1);
    for (size_t q = 0; q < 4; q++) {
        uint8_t *corner = states + q / 2 * half * stride + q % 2 * half;
        states_of_node(pool, branch_at(pool, id)->quarters[q], corner, stride, level - 1);
    }
}

/* Step a square, but for a margin this wide, whose cells do not matter or cannot be known. */
static inline void step_within(const Tree *tree, const uint8_t *cells, uint8_t *next,
                               size_t margin) {
    size_t start = margin * SQUARE_SIDE + margin, side = SQUARE_SIDE - 2 * margin;
    tree_step_cells(tree, cells + start, next + start, SQUARE_SIDE, side, side);
}

Id middle_of_state_leaves(Pool *pool, const Id quarters[4], int generations) {
    uint8_t squares[3][SQUARE_SIDE * SQUARE_SIDE]; /* One for each generation. */
    for (size_t q = 0; q < 4; q++) {
        uint8_t *corner = squares[0] + q / 2 * SIDE * SQUARE_SIDE + q % 2 * SIDE;
        write_leaf(pool, quarters[q], corner, SQUARE_SIDE);
    }
    if (generations == 2) step_within(&pool->tree, squares[0], squares[1], 1);
    if (generations) step_within(&pool->tree, squares[generations - 1], squares[generations], 2);
    const uint8_t *middle = squares[generations] + SIDE / 2 * SQUARE_SIDE + SIDE / 2;
    return node_of_states(pool, middle, SQUARE_SIDE, STATE_LEAF_LEVEL);
}
