/* Readers that build a tree in a pool straight from the cells of a file. They take only what is
 * plainly well formed, and explain nothing: whatever they decline, Python reads or refuses. */
#ifndef GOL_READERS_H
#define GOL_READERS_H

#include "pool.h"

/* A branch with the cell (0, 0) at its centre. A level of 0 means that there is none. */
typedef struct {
    Id id;
    int level;
} Root;
#define DECLINED ((Root){0, 0})

/* Read the runs of an RLE, without their `!`, and put their top left at (left, top). */
Root read_rle(Pool *pool, const char *text, size_t size, int64_t left, int64_t top,
              int64_t most_cells);
/* Read the lines of a Macrocell file from its first node on. */
Root read_macrocell(Pool *pool, const char *text, size_t size, int highest_level, int states);

/* A node and its place, which is counted in squares of its own size. The origin is at ORIGIN cells
 * along each axis, so that no place is negative. */
typedef struct {
    int64_t column, row;
    Id id;
} Placed;
#define ORIGIN ((int64_t)1 << 61)

/* Add a node to an arena of Placed items. */
void add_placed(Pool *pool, Arena *nodes, Placed node);
/* Return the tree of these leaves, which are in reading order. Their arena is used up. */
Root tree_of_leaves(Pool *pool, Arena *leaves);
/* Return the tree with its cells one row lower. Decline if that takes over `most_work` squares. */
Root shifted_down(Pool *pool, Root root, size_t most_work);

/* Take an item from an arena. If there is no room, note that in the pool and return 0. */
static inline uint32_t take_item(Pool *pool, Arena *arena) {
    uint32_t index = arena_take(arena);
    pool->out_of_memory |= !index;
    return index;
}

/* Give back all the items of an arena, so that they are handed out again from number 1. */
static inline void arena_clear(Arena *arena) {
    arena->length = arena->next = 1;
    arena->used = 0;
}

#endif
