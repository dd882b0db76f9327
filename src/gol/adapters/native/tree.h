/* The decision tree, which steps cells that have a byte each, under any rule with a radius of 1.
 * decision_tree.py explains it, and Python supplies it as data. */
#ifndef GOL_TREE_H
#define GOL_TREE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_STATES = 256 };
enum { VON_NEUMANN_ORDER, MOORE_ORDER, CLOCKWISE_ORDER }; /* Python's `ORDERS`. */

/* The nodes lie end to end in `branches`, with the root first. A branch is the place at which the
 * next node starts or, after the last question, a state. */
typedef struct {
    const uint32_t *branches;
    int order;
} Tree;

/* Return a cell's next state by a tree that asks in `CLOCKWISE_ORDER`. */
static inline uint8_t walk_clockwise(const uint32_t *branches, const uint8_t *north,
                                     const uint8_t *cell, const uint8_t *south) {
    size_t node = branches[cell[0]];
    node = branches[node + north[0]];
    node = branches[node + north[1]];
    node = branches[node + cell[1]];
    node = branches[node + south[1]];
    node = branches[node + south[0]];
    node = branches[node + south[-1]];
    node = branches[node + cell[-1]];
    node = branches[node + north[-1]];
    return (uint8_t)branches[node + cell[0]];
}

/* Write the next states of a rectangle of cells. The cells all round it must be readable too. */
static inline void tree_step_cells(const Tree *tree, const uint8_t *restrict cells,
                                   uint8_t *restrict next, size_t stride, size_t width,
                                   size_t height) {
    const uint32_t *branches = tree->branches;
    bool has_corners = tree->order == MOORE_ORDER, is_clockwise = tree->order == CLOCKWISE_ORDER;
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            const uint8_t *cell = cells + y * stride + x;
            const uint8_t *north = cell - stride, *south = cell + stride;
            if (is_clockwise) {
                next[y * stride + x] = walk_clockwise(branches, north, cell, south);
                continue;
            }
            size_t node = 0;
            if (has_corners) {
                node = branches[north[-1]];
                node = branches[node + north[1]];
                node = branches[node + south[-1]];
                node = branches[node + south[1]];
            }
            node = branches[node + north[0]];
            node = branches[node + cell[-1]];
            node = branches[node + cell[1]];
            node = branches[node + south[0]];
            next[y * stride + x] = (uint8_t)branches[node + cell[0]];
        }
    }
}

#endif
