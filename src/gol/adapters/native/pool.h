/* The pool of HashLife's nodes. Equal squares are stored only once, and are known by number. */
#ifndef GOL_POOL_H
#define GOL_POOL_H

#include "kernel.h"
#include "tree.h"

/* The id 0 is an empty square of any size. A leaf has LEAF_BIT set, and a branch does not. */
typedef uint32_t Id;
#define LEAF_BIT 0x80000000u
#define UNKNOWN 0xffffffffu

enum { LEAF_LEVEL = 5, LEAF_SIDE = 32, HALF_LEAF = 16, TABLES = 64 };
enum { STATE_LEAF_LEVEL = 2, STATE_LEAF_SIDE = 4 };
enum { MAX_LEVEL = 300, MAX_TILED_LEVEL = 15 };
enum { NW, NE, SW, SE };
/* As an exponent, ODD_STEP means one generation, starting from an odd one. */
enum { ODD_STEP = -1, MAX_EXPONENT = 250 };

typedef struct {
    uint32_t rows[LEAF_SIDE];
} Leaf;

/* The leaf of a pool for more states. */
typedef struct {
    uint8_t rows[STATE_LEAF_SIDE][STATE_LEAF_SIDE];
} StateLeaf;

typedef struct {
    Id quarters[4];
    Id longest_future;   /* After a quarter of the side in generations. */
    Id shorter_future;   /* After 2^exponent generations. */
    uint32_t population; /* UNKNOWN until it is asked for, or if it does not fit. */
    int16_t exponent;
    uint16_t last_used; /* The pool's clock when a future was last asked for. */
} Branch;

/* A growing array whose items keep their numbers. The search for an item that is not in use starts
 * at `next`. */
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

/* A hash table that finds a node by its contents. A pool has many small ones, so that doubling or
 * sweeping one never keeps the user waiting. */
typedef struct {
    Slot *slots;
    uint32_t mask, used;
} Table;

/* Each call of `future` pins the nodes that it still needs, so that a collection keeps them. */
typedef struct Pinned {
    Id ids[1 + 9 + 4]; /* Its own node, and the squares of `future_of_branches`. */
    struct Pinned *caller;
} Pinned;

typedef struct {
    Arena leaves, branches;
    Table tables[TABLES];
    uint16_t clock; /* Ticks at each report, and may wrap round. */
    /* Used while a collection is under way. */
    unsigned slices_left;
    uint32_t branches_at_start, too_old;
    /* Used while `future` runs. `report` may add nodes and collect, and it stops the work by
     * returning false. */
    Pinned *pinned;
    bool (*report)(void *context);
    void *context;
    unsigned until_report;
    /* Once either is set, results are meaningless until the caller resets it. */
    bool out_of_memory, stopped;
    /* A pool for two states steps by its rule, and one for more by its tree. */
    bool has_states;
    Tree tree;
    Rule rule;
} Pool;

static inline int leaf_level(const Pool *pool) {
    return pool->has_states ? STATE_LEAF_LEVEL : LEAF_LEVEL;
}

/* The pointers that these return last only until the next node is made. */
static inline Branch *branch_at(const Pool *pool, Id id) {
    return (Branch *)pool->branches.items + id;
}

static inline Leaf *leaf_at(const Pool *pool, Id id) {
    return (Leaf *)pool->leaves.items + (id & ~LEAF_BIT);
}

static inline StateLeaf *state_leaf_at(const Pool *pool, Id id) {
    return (StateLeaf *)pool->leaves.items + (id & ~LEAF_BIT);
}

static inline bool *in_use(const Pool *pool, Id id) {
    return id & LEAF_BIT ? &pool->leaves.in_use[id ^ LEAF_BIT] : &pool->branches.in_use[id];
}

bool arena_init(Arena *arena, size_t item_size);
/* Return the number of a free item, or 0 if there is no room. Item 0 is never handed out. */
uint32_t arena_take(Arena *arena);
void arena_free(Arena *arena);

bool pool_init(Pool *pool, bool has_states);
void pool_free(Pool *pool);
/* Return roughly how many bytes the nodes in use take. */
size_t pool_size(const Pool *pool);
/* Return the node with the given contents, and make it if it is new. */
Id pool_leaf(Pool *pool, const Leaf *leaf);
Id pool_state_leaf(Pool *pool, const StateLeaf *leaf);
Id pool_join(Pool *pool, Id nw, Id ne, Id sw, Id se);
/* Drop from one table the nodes that are not in use. */
void pool_sweep(const Pool *pool, Table *table);
/* Return the number of live cells in a node, or UNKNOWN if it does not fit in 32 bits. */
uint32_t pool_population(Pool *pool, Id id);

/* Turn a square of states, whose rows are `stride` bytes apart, into a node and back. */
Id node_of_states(Pool *pool, const uint8_t *states, size_t stride, int level);
void states_of_node(const Pool *pool, Id id, uint8_t *states, size_t stride, int level);
/* Return the leaf in the middle of four state leaves, after 0, 1 or 2 generations. */
Id middle_of_state_leaves(Pool *pool, const Id quarters[4], int generations);

/* To collect, call collect_start, then collect_keep for each node that is held outside the pool,
 * and then collect_slice until it returns false. Between slices, nodes may be made, but no
 * future may be asked for. The latest `share` of the futures is kept. */
void collect_start(Pool *pool, double share);
void collect_keep(Pool *pool, Id id);
bool collect_slice(Pool *pool);

/* Call `report` for the work that is under way, and finish any collection that it began. */
void pool_report(Pool *pool);

/* Return the middle half of a branch after 2^exponent generations, at most a quarter of its
 * side. */
Id pool_future(Pool *pool, Id id, int level, int exponent);
/* Return the same by tiles. The exponent is 2 or more, and the level from 7 to MAX_TILED_LEVEL. */
Id tiled_future(Pool *pool, Id id, int level, int exponent);

#endif
