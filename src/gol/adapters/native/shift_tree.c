/* Moving the cells of a tree down by one row, as a Macrocell file needs.
 *
 * A square that has moved gets its new top row from the square above it. So each of its quarters
 * depends on two squares too, and the result for each such pair is worked out only once:
 *
 *     above   a b
 *             c d          (c, e) (d, f)
 *     node    e f    ->    (e, g) (f, h)
 *             g h
 */
#include "readers.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOTS = 1024 };

/* A slot of the hash table is free if its pair is 0. */
typedef struct {
    uint64_t pair;
    Id shifted;
} Known;

typedef struct {
    Pool *pool;
    Known *known;
    size_t slots, used, most_work;
    bool has_given_up;
} Shift;

static Known *slot_of(Known *known, size_t slots, uint64_t pair) {
    size_t at = (size_t)((pair ^ pair >> 29) * 0x9e3779b97f4a7c15u >> 32) & (slots - 1);
    while (known[at].pair && known[at].pair != pair) at = (at + 1) & (slots - 1);
    return &known[at];
}

/* Store a result. Return false if there has been too much work, or if there is no memory. */
static bool remember(Shift *shift, Known result) {
    if (++shift->used > shift->most_work) return false;
    if (shift->used > shift->slots / 2) {
        Known *larger = calloc(2 * shift->slots, sizeof *larger);
        if (!larger) return false;
        for (Known *old = shift->known; old < shift->known + shift->slots; old++) {
            if (old->pair) *slot_of(larger, 2 * shift->slots, old->pair) = *old;
        }
        free(shift->known);
        shift->known = larger;
        shift->slots *= 2;
    }
    *slot_of(shift->known, shift->slots, result.pair) = result;
    return true;
}

static Id shifted_leaf(Pool *pool, Id above, Id node) {
    if (pool->has_states) {
        StateLeaf leaf;
        memcpy(leaf.rows, state_leaf_at(pool, above)->rows[STATE_LEAF_SIDE - 1], STATE_LEAF_SIDE);
        memcpy(leaf.rows + 1, state_leaf_at(pool, node)->rows, sizeof leaf - STATE_LEAF_SIDE);
        return pool_state_leaf(pool, &leaf);
    }
    Leaf leaf = {{leaf_at(pool, above)->rows[LEAF_SIDE - 1]}};
    memcpy(leaf.rows + 1, leaf_at(pool, node)->rows, (LEAF_SIDE - 1) * sizeof *leaf.rows);
    return pool_leaf(pool, &leaf);
}

static Id shifted(Shift *shift, Id above, Id node, int level) {
    uint64_t pair = (uint64_t)above << 32 | node;
    if (!pair || shift->has_given_up) return 0;
    const Known *known = slot_of(shift->known, shift->slots, pair);
    if (known->pair) return known->shifted;
    Id result;
    if (level == leaf_level(shift->pool)) {
        result = shifted_leaf(shift->pool, above, node);
    } else {
        const Branch upper = *branch_at(shift->pool, above), lower = *branch_at(shift->pool, node);
        Id nw = shifted(shift, upper.quarters[SW], lower.quarters[NW], level - 1);
        Id ne = shifted(shift, upper.quarters[SE], lower.quarters[NE], level - 1);
        Id sw = shifted(shift, lower.quarters[NW], lower.quarters[SW], level - 1);
        Id se = shifted(shift, lower.quarters[NE], lower.quarters[SE], level - 1);
        result = pool_join(shift->pool, nw, ne, sw, se);
    }
    shift->has_given_up |= !remember(shift, (Known){pair, result});
    return result;
}

/* Return the tree one level higher, with empty space all round it. */
static Root padded(Pool *pool, Root root) {
    const Branch old = *branch_at(pool, root.id);
    Id nw = pool_join(pool, 0, 0, 0, old.quarters[NW]);
    Id ne = pool_join(pool, 0, 0, old.quarters[NE], 0);
    Id sw = pool_join(pool, 0, old.quarters[SW], 0, 0);
    Id se = pool_join(pool, old.quarters[SE], 0, 0, 0);
    return (Root){pool_join(pool, nw, ne, sw, se), root.level + 1};
}

Root shifted_down(Pool *pool, Root root, size_t most_work) {
    Shift shift = {pool, calloc(FIRST_SLOTS, sizeof(Known)), FIRST_SLOTS, 0, most_work, false};
    if (!shift.known) return DECLINED;
    root = padded(pool, root); /* Room for the bottom row. */
    root.id = shifted(&shift, 0, root.id, root.level);
    free(shift.known);
    return shift.has_given_up ? DECLINED : root;
}
