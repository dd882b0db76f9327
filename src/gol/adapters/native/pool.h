/* HashLife's nodes: equal squares are stored once, and named by number. */
#ifndef GOL_POOL_H
#define GOL_POOL_H

#include "kernel.h"

/* 0 is an empty square of any size. Leaves have LEAF_BIT; other numbers are branches. */
typedef uint32_t Id;
#define LEAF_BIT 0x80000000u
#define UNKNOWN 0xffffffffu

enum { LEAF_LEVEL = 5, LEAF_SIDE = 32, MAX_LEVEL = 300 };
enum { NW, NE, SW, SE };
enum { ODD_STEP = -1, MAX_EXPONENT = 250 }; /* ODD_STEP is one generation, from an odd one. */

typedef struct {
    uint32_t rows[LEAF_SIDE];
} Leaf;

typedef struct {
    Id quarters[4];
    Id longest_future;   /* The middle half, after a quarter of the side in generations. */
    Id shorter_future;   /* The same after 2^exponent generations. */
    uint32_t population; /* UNKNOWN until it is asked for, or if it does not fit. */
    int16_t exponent;
    uint16_t last_used;
} Branch;

/* Items that are never moved to another number. Freed ones are linked by their first word. */
typedef struct {
    void *items;
    uint8_t *states;
    size_t item_size;
    uint32_t length, capacity, in_use, first_free;
} Arena;

typedef struct {
    uint32_t hash;
    Id id;
} Slot;

/* Nodes that a call of `future` still needs. */
typedef struct Pinned {
    Id ids[1 + 9 + 4]; /* Its own node, and the squares of `future_of_branches`. */
    struct Pinned *caller;
} Pinned;

typedef struct {
    Arena leaves, branches;
    Slot *slots;
    size_t slot_count;
    uint16_t clock;
    /* While `future` runs. `report` may add nodes and collect; false from it stops the work. */
    Pinned *pinned;
    bool (*report)(void *context);
    void *context;
    unsigned until_report;
    /* Once either is set, results are meaningless until the caller resets it. */
    bool out_of_memory, stopped;
    Rule rule;
} Pool;

/* These pointers last only until the next node is made. */
static inline Branch *branch_at(const Pool *pool, Id id) {
    return (Branch *)pool->branches.items + id;
}

static inline Leaf *leaf_at(const Pool *pool, Id id) {
    return (Leaf *)pool->leaves.items + (id & ~LEAF_BIT);
}

bool pool_init(Pool *pool);
void pool_free(Pool *pool);
size_t pool_size(const Pool *pool);
Id pool_leaf(Pool *pool, const Leaf *leaf);
Id pool_join(Pool *pool, Id nw, Id ne, Id sw, Id se);
/* UNKNOWN if it does not fit. */
uint32_t pool_population(Pool *pool, Id id);

/* To collect: `pool_keep` each node that is held outside, and then `pool_collect`, which also keeps
 * this share of the futures, the most recently used. */
void pool_keep(Pool *pool, Id id);
void pool_collect(Pool *pool, double share);

/* The middle half of a branch after 2^exponent generations, at most a quarter of its side. */
Id pool_future(Pool *pool, Id id, int level, int exponent);

#endif
