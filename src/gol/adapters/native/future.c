/* HashLife's recursion. A branch's future is its middle half, 2^exponent generations later;
 * hashlife.py explains why that is worth remembering.
 *
 * A branch of four leaves is stepped by the kernel or the tree. A larger one is split into 4x4
 * parts, from which nine overlapping squares of 2x2 parts are taken. Their middles fit together,
 * and from those four overlapping squares are taken, whose futures are the quarters of the answer:
 *
 *     . . . . . . . .
 *     . 0 0 1 1 2 2 .      . . . . . .
 *     . 0 0 1 1 2 2 .      . a a b b .
 *     . 3 3 4 4 5 5 .      . a a b b .      a is the future of 0, 1, 3 and 4 together,
 *     . 3 3 4 4 5 5 .      . c c d d .      b of 1, 2, 4 and 5, and so on.
 *     . 6 6 7 7 8 8 .      . c c d d .
 *     . 6 6 7 7 8 8 .      . . . . . .
 *     . . . . . . . .
 *
 * In the longest step, a quarter of the side, the nine go half of the way in time and the four
 * go the rest. In any shorter step, the middles of the nine are taken as they are, and the four
 * go all the way. A branch remembers its longest future and its latest shorter one. */
#include "pool.h"

enum { FUTURES_PER_REPORT = 1024 };

/* Return the leaf in the middle of four leaves, after the given number of generations. `first` is
 * 1 if they start from an odd generation, which matters to a rule that alternates two tables. */
static Id middle_of_leaves(Pool *pool, const Id quarters[4], int first, int generations) {
    if (pool->has_states) return middle_of_state_leaves(pool, quarters, generations);
    const uint32_t *nw = leaf_at(pool, quarters[NW])->rows, *ne = leaf_at(pool, quarters[NE])->rows;
    const uint32_t *sw = leaf_at(pool, quarters[SW])->rows, *se = leaf_at(pool, quarters[SE])->rows;
    uint64_t rows[2 * LEAF_SIDE];
    for (int y = 0; y < LEAF_SIDE; y++) {
        rows[y] = nw[y] | (uint64_t)ne[y] << LEAF_SIDE;
        rows[LEAF_SIDE + y] = sw[y] | (uint64_t)se[y] << LEAF_SIDE;
    }
    if (generations) step_square(&pool->rule, rows, first, generations);
    Leaf middle;
    for (int y = 0; y < LEAF_SIDE; y++)
        middle.rows[y] = (uint32_t)(rows[HALF_LEAF + y] >> HALF_LEAF);
    return pool_leaf(pool, &middle);
}

/* Return the middle half, as it is now, of the square of this level that has these quarters. */
static Id middle_of(Pool *pool, Id nw, Id ne, Id sw, Id se, int level) {
    if (!(nw | ne | sw | se)) return 0;
    if (level == leaf_level(pool) + 1) return middle_of_leaves(pool, (Id[]){nw, ne, sw, se}, 0, 0);
    return pool_join(pool, branch_at(pool, nw)->quarters[SE], branch_at(pool, ne)->quarters[SW],
                     branch_at(pool, sw)->quarters[NE], branch_at(pool, se)->quarters[NW]);
}

/* Work out the future of a branch from the nine squares and the four. They are kept in `parts`,
 * where a collection can see that they are still needed. */
static Id future_of_branches(Pool *pool, Id id, int level, int exponent, Id parts[13]) {
    Id grid[4][4], *nine = parts, *four = parts + 9;
    for (int q = 0; q < 4; q++) {
        const Id *inner = branch_at(pool, branch_at(pool, id)->quarters[q])->quarters;
        int top = q / 2 * 2, left = q % 2 * 2;
        for (int i = 0; i < 4; i++) grid[top + i / 2][left + i % 2] = inner[i];
    }
    bool is_longest = exponent == level - 2;
    for (int n = 0; n < 9; n++) {
        const Id *top = &grid[n / 3][n % 3], *bottom = &grid[n / 3 + 1][n % 3];
        if (!is_longest) {
            nine[n] = middle_of(pool, top[0], top[1], bottom[0], bottom[1], level - 1);
        } else if (n % 2 == 0 && n != 4) { /* Squares 0, 2, 6 and 8 are NW, NE, SW and SE. */
            nine[n] = branch_at(pool, id)->quarters[n / 6 * 2 + n % 3 / 2];
        } else {
            nine[n] = pool_join(pool, top[0], top[1], bottom[0], bottom[1]);
        }
    }
    if (is_longest) {
        exponent--;
        for (int n = 0; n < 9; n++) nine[n] = pool_future(pool, nine[n], level - 1, exponent);
    }
    for (int n = 0; n < 4; n++) {
        const Id *corner = &nine[n / 2 * 3 + n % 2];
        four[n] = pool_join(pool, corner[0], corner[1], corner[3], corner[4]);
    }
    for (int n = 0; n < 4; n++) four[n] = pool_future(pool, four[n], level - 1, exponent);
    return pool_join(pool, four[NW], four[NE], four[SW], four[SE]);
}

void pool_report(Pool *pool) {
    pool->until_report = FUTURES_PER_REPORT;
    pool->clock++;
    pool->stopped = !pool->report(pool->context);
    while (!pool->stopped && collect_slice(pool)) continue;
}

Id pool_future(Pool *pool, Id id, int level, int exponent) {
    if (!id || pool->stopped || pool->out_of_memory) return 0;
    Branch *branch = branch_at(pool, id);
    bool is_longest = exponent == level - 2;
    Id future = UNKNOWN;
    if (is_longest) {
        future = branch->longest_future;
    } else if (branch->exponent == exponent) {
        future = branch->shorter_future;
    }
    branch->last_used = pool->clock;
    if (future != UNKNOWN) return future;

    Pinned pinned = {.ids = {id}, .caller = pool->pinned};
    pool->pinned = &pinned;
    if (!pool->until_report--) pool_report(pool);
    if (level > leaf_level(pool) + 1) {
        future = future_of_branches(pool, id, level, exponent, pinned.ids + 1);
    } else {
        bool is_odd = exponent == ODD_STEP;
        const Id *leaves = branch_at(pool, id)->quarters;
        future = middle_of_leaves(pool, leaves, is_odd, is_odd ? 1 : 1 << exponent);
    }
    pool->pinned = pinned.caller;
    if (pool->stopped || pool->out_of_memory) return 0;

    branch = branch_at(pool, id); /* Making nodes may have moved it. */
    branch->last_used = pool->clock;
    if (is_longest) {
        branch->longest_future = future;
    } else {
        branch->shorter_future = future;
        branch->exponent = (int16_t)exponent;
    }
    return future;
}
