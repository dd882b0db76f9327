/* Building a tree from its leaves, a level at a time.
 *
 * The nodes of a level are in reading order. Each even row is merged with the row below it, as in
 * a merge sort, which gives a row of their parents in reading order again:
 *
 *     row 6:  a . | . . | b c
 *     row 7:  . d | . . | . .     ->     row 3:  (a . . d)  .  (b c . .)
 */
#include "readers.h"

/* The nodes of one row that have no parent yet. */
typedef struct {
    const Placed *next, *end;
} Row;

void add_placed(Pool *pool, Arena *nodes, Placed node) {
    uint32_t index = take_item(pool, nodes);
    if (index) ((Placed *)nodes->items)[index] = node;
}

/* Return those of the nodes from `first` on that are in this row. */
static Row row_at(const Placed *first, const Placed *end, int64_t row) {
    const Placed *last = first;
    while (last < end && last->row == row) last++;
    return (Row){first, last};
}

static int64_t next_column(Row row) { return row.next < row.end ? row.next->column : INT64_MAX; }

/* Take the next node of a row if it is in this column, or else return the empty node. */
static Id take_column(Row *row, int64_t column) {
    return next_column(*row) == column ? row->next++->id : 0;
}

static void join_level(Pool *pool, const Arena *nodes, Arena *parents) {
    const Placed *at = (Placed *)nodes->items + 1, *end = (Placed *)nodes->items + nodes->length;
    while (at < end) {
        int64_t row = at->row / 2;
        Row upper = row_at(at, end, 2 * row), lower = row_at(upper.end, end, 2 * row + 1);
        while (upper.next < upper.end || lower.next < lower.end) {
            int64_t column =
                next_column(next_column(upper) < next_column(lower) ? upper : lower) / 2;
            Id nw = take_column(&upper, 2 * column), ne = take_column(&upper, 2 * column + 1);
            Id sw = take_column(&lower, 2 * column), se = take_column(&lower, 2 * column + 1);
            add_placed(pool, parents, (Placed){column, row, pool_join(pool, nw, ne, sw, se)});
        }
        at = lower.end;
    }
}

/* If every node of this level touches the origin, return the root that has them as quarters. */
static Root root_of(Pool *pool, const Arena *nodes, int level) {
    Id quarters[4] = {0};
    int64_t corner = (ORIGIN >> level) - 1;
    for (uint32_t n = 1; n < nodes->length; n++) {
        const Placed *node = (Placed *)nodes->items + n;
        int64_t x = node->column - corner, y = node->row - corner;
        if (x < 0 || x > 1 || y < 0 || y > 1) return DECLINED;
        quarters[2 * y + x] = node->id;
    }
    return (Root){pool_join(pool, quarters[NW], quarters[NE], quarters[SW], quarters[SE]),
                  level + 1};
}

Root tree_of_leaves(Pool *pool, Arena *leaves) {
    Arena spare;
    Root root = DECLINED;
    if (arena_init(&spare, sizeof(Placed))) {
        Arena *nodes = leaves, *parents = &spare;
        for (int level = LEAF_LEVEL; !(root = root_of(pool, nodes, level)).level; level++) {
            join_level(pool, nodes, parents);
            Arena *joined = nodes;
            arena_clear(joined);
            nodes = parents;
            parents = joined;
        }
    }
    arena_free(&spare);
    return root;
}
