/* HashLife's nodes: equal squares are stored once, and named by number. */
#ifndef GOL_POOL_H
#define GOL_POOL_H

#include "kernel.h"

/* 0 is an empty square of any size. Leaves have LEAF_BIT; other numbers are branches. */
typedef uint32_t Id;
#define LEAF_BIT 0x80000000u
#define UNKNOWN 0xffffffffu

enum { LEAF_LEVEL = 5, LEAF_SIDE = 32, HALF_LEAF = 16, TABLES = 64 };
enum { MAX_LEVEL = 300, MAX_TILED_LEVEL = 15 };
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

/* Items that are never moved to another number. Those not in use are taken from `next` on. */
typedef struct {
    void *items;
    bool *in_use;
    size_t item_size;
    uint32_t length, capacity, used, next;
} Arena;

typedef struct {
    uint32_t hash;
    Id id;
} Slot;

/* A pool has many, so that doubling or sweeping one is too quick to hold up a key. */
typedef struct {
    Slot *slots;
    uint32_t mask, used;
} Table;

/* Nodes that a call of `future` still needs. */
typedef struct Pinned {
    Id ids[1 + 9 + 4]; /* Its own node, and the squares of `future_of_branches`. */
    struct Pinned *caller;
} Pinned;

typedef struct {
    Arena leaves, branches;
    Table tables[TABLES];
    uint16_t clock;
    /* While a collection is under way. */
    unsigned slices_left;
    uint32_t branches_at_start, too_old;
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

static inline bool *in_use(const Pool *pool, Id id) {
    return id & LEAF_BIT ? &pool->leaves.in_use[id ^ LEAF_BIT] : &pool->branches.in_use[id];
}

bool arena_init(Arena *arena, size_t item_size);
/* Item 0 is the empty square, so 0 also means that there is no room. */
uint32_t arena_take(Arena *arena);
void arena_free(Arena *arena);

bool pool_init(Pool *pool);
void pool_free(Pool *pool);
size_t pool_size(const Pool *pool);
Id pool_leaf(Pool *pool, const Leaf *leaf);
Id pool_join(Pool *pool, Id nw, Id ne, Id sw, Id se);
/* Drops the nodes that are not in use. */
void pool_sweep(const Pool *pool, Table *table);
/* UNKNOWN if it does not fit. */
uint32_t pool_population(Pool *pool, Id id);

/* To collect: start, keep each node that is held outside, and take slices until false. Between
 * slices, nodes may be made but no future asked for. The latest `share` of the futures is kept. */
void collect_start(Pool *pool, double share);
void collect_keep(Pool *pool, Id id);
bool collect_slice(Pool *pool);

/* Calls `report` for work that is under way, and finishes any collection that it began. */
void pool_report(Pool *pool);

/* The middle half of a branch after 2^exponent generations, at most a quarter of its side. */
Id pool_future(Pool *pool, Id id, int level, int exponent);
/* The same, for an exponent from 2 on, and a level from 7 to MAX_TILED_LEVEL. */
Id tiled_future(Pool *pool, Id id, int level, int exponent);

#endif
