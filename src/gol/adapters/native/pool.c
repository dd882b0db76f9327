#include "pool.h"

#include <stdlib.h>
#include <string.h>

enum { FREE, IN_USE, KEPT };
enum { FIRST_CAPACITY = 256, BYTES_PER_SLOT_IN_USE = 24, AGE_BINS = 4096 };
#define MOST_ITEMS (LEAF_BIT / 2)

static bool arena_grow(Arena *arena) {
    uint32_t capacity = arena->capacity ? arena->capacity + arena->capacity / 2 : FIRST_CAPACITY;
    if (capacity > MOST_ITEMS || capacity > SIZE_MAX / arena->item_size) return false;
    void *items = realloc(arena->items, capacity * arena->item_size);
    if (!items) return false;
    arena->items = items;
    uint8_t *states = realloc(arena->states, capacity);
    if (!states) return false;
    arena->states = states, arena->capacity = capacity;
    return true;
}

static char *arena_item(const Arena *arena, uint32_t index) {
    return (char *)arena->items + index * arena->item_size;
}

/* Item 0 is the empty square, so 0 also means that there is no room. */
static uint32_t arena_take(Arena *arena) {
    uint32_t index = arena->first_free;
    if (index) {
        memcpy(&arena->first_free, arena_item(arena, index), sizeof index);
    } else if (arena->length < arena->capacity || arena_grow(arena)) {
        index = arena->length++;
    } else {
        return 0;
    }
    arena->states[index] = IN_USE, arena->in_use++;
    return index;
}

static bool arena_init(Arena *arena, size_t item_size) {
    *arena = (Arena){.item_size = item_size, .length = 1};
    if (!arena_grow(arena)) return false;
    memset(arena->items, 0, item_size);
    return true;
}

static void arena_sweep(Arena *arena) {
    arena->first_free = arena->in_use = 0;
    for (uint32_t index = arena->length - 1; index; index--) {
        arena->states[index] = arena->states[index] == KEPT ? IN_USE : FREE;
        if (arena->states[index] == IN_USE) {
            arena->in_use++;
        } else {
            memcpy(arena_item(arena, index), &arena->first_free, sizeof index);
            arena->first_free = index;
        }
    }
}

bool pool_init(Pool *pool) {
    pool->slots = calloc(pool->slot_count = FIRST_CAPACITY, sizeof(Slot));
    return pool->slots && arena_init(&pool->leaves, sizeof(Leaf)) &&
           arena_init(&pool->branches, sizeof(Branch));
}

void pool_free(Pool *pool) {
    free(pool->leaves.items), free(pool->leaves.states);
    free(pool->branches.items), free(pool->branches.states);
    free(pool->slots);
}

size_t pool_size(const Pool *pool) {
    return pool->leaves.in_use * (sizeof(Leaf) + BYTES_PER_SLOT_IN_USE) +
           pool->branches.in_use * (sizeof(Branch) + BYTES_PER_SLOT_IN_USE);
}

static inline uint32_t hash_of(const void *key, size_t size) {
    uint64_t hash = 0, words[2];
    for (size_t at = 0; at < size; at += sizeof words) {
        memcpy(words, (const char *)key + at, sizeof words);
        uint64_t a = words[0] * 0x9e3779b97f4a7c15u, b = words[1] * 0xc2b2ae3d27d4eb4fu;
        hash = (hash << 23 | hash >> 41) * 5 + (a ^ a >> 29) + (b ^ b >> 35);
    }
    return (uint32_t)(hash * 0xff51afd7ed558ccdu >> 32);
}

static void put_slot(Pool *pool, Slot slot) {
    size_t at = slot.hash & (pool->slot_count - 1);
    while (pool->slots[at].id) at = (at + 1) & (pool->slot_count - 1);
    pool->slots[at] = slot;
}

static bool make_room_for_a_slot(Pool *pool) {
    size_t count = pool->slot_count;
    if (pool->leaves.in_use + pool->branches.in_use < count / 3 * 2) return true;
    Slot *old = pool->slots, *slots = calloc(2 * count, sizeof(Slot));
    if (!slots) return false;
    pool->slots = slots, pool->slot_count = 2 * count;
    for (size_t at = 0; at < count; at++) {
        if (old[at].id) put_slot(pool, old[at]);
    }
    free(old);
    return true;
}

/* The node that starts with the same `key_size` bytes as `item`, which is added if need be. */
static inline Id intern(Pool *pool, Id kind, const void *item, size_t key_size, size_t size) {
    Arena *arena = kind ? &pool->leaves : &pool->branches;
    uint32_t hash = hash_of(item, key_size);
    size_t mask = pool->slot_count - 1;
    for (size_t at = hash & mask; pool->slots[at].id; at = (at + 1) & mask) {
        Slot slot = pool->slots[at];
        if (slot.hash != hash || (slot.id & LEAF_BIT) != kind) continue;
        if (!memcmp(arena_item(arena, slot.id ^ kind), item, key_size)) return slot.id;
    }
    uint32_t index = make_room_for_a_slot(pool) ? arena_take(arena) : 0;
    if (!index) {
        pool->out_of_memory = true;
        return 0;
    }
    memcpy(arena_item(arena, index), item, size);
    put_slot(pool, (Slot){hash, index | kind});
    return index | kind;
}

Id pool_leaf(Pool *pool, const Leaf *leaf) {
    uint32_t any = 0;
    for (int y = 0; y < LEAF_SIDE; y++) any |= leaf->rows[y];
    return any ? intern(pool, LEAF_BIT, leaf, sizeof *leaf, sizeof *leaf) : 0;
}

Id pool_join(Pool *pool, Id nw, Id ne, Id sw, Id se) {
    if (!(nw | ne | sw | se)) return 0;
    Branch branch = {{nw, ne, sw, se}, UNKNOWN, UNKNOWN, UNKNOWN, 0, pool->clock};
    return intern(pool, 0, &branch, sizeof branch.quarters, sizeof branch);
}

uint32_t pool_population(Pool *pool, Id id) {
    uint64_t sum = 0;
    if (id & LEAF_BIT) {
        const uint32_t *rows = leaf_at(pool, id)->rows;
        for (int y = 0; y < LEAF_SIDE; y++) sum += rows[y] ? __builtin_popcount(rows[y]) : 0;
        return (uint32_t)sum;
    }
    Branch *branch = branch_at(pool, id);
    if (branch->population != UNKNOWN) return branch->population;
    for (int q = 0; q < 4 && sum < UNKNOWN; q++) sum += pool_population(pool, branch->quarters[q]);
    return branch->population = sum < UNKNOWN ? (uint32_t)sum : UNKNOWN;
}

static uint8_t *state_of(const Pool *pool, Id id) {
    return id & LEAF_BIT ? &pool->leaves.states[id ^ LEAF_BIT] : &pool->branches.states[id];
}

void pool_keep(Pool *pool, Id id) {
    if (!id || id == UNKNOWN || *state_of(pool, id) == KEPT) return;
    *state_of(pool, id) = KEPT;
    for (int q = 0; q < 4 && !(id & LEAF_BIT); q++)
        pool_keep(pool, branch_at(pool, id)->quarters[q]);
}

/* AGE_BINS for a branch that is free or has no future. */
static size_t age_bin(const Pool *pool, Id id) {
    const Branch *branch = branch_at(pool, id);
    bool has_future = branch->longest_future != UNKNOWN || branch->shorter_future != UNKNOWN;
    if (pool->branches.states[id] == FREE || !has_future) return AGE_BINS;
    size_t age = (uint16_t)(pool->clock - branch->last_used);
    return age < AGE_BINS / 2 ? age : AGE_BINS / 2 + age / 32;
}

static void keep_recent_futures(Pool *pool, double share) {
    uint32_t counts[AGE_BINS + 1] = {0}, length = pool->branches.length;
    for (Id id = 1; id < length; id++) counts[age_bin(pool, id)]++;
    double room = share * (length - 1 - counts[AGE_BINS]);
    size_t too_old = 0;
    while (too_old < AGE_BINS && (room -= counts[too_old]) >= 0) too_old++;
    for (Id id = 1; id < length; id++) {
        if (age_bin(pool, id) >= too_old) continue;
        pool_keep(pool, id);
        pool_keep(pool, branch_at(pool, id)->longest_future);
        pool_keep(pool, branch_at(pool, id)->shorter_future);
    }
}

static void forget_if_freed(const Pool *pool, Id *future) {
    if (*future && *future != UNKNOWN && *state_of(pool, *future) == FREE) *future = UNKNOWN;
}

void pool_collect(Pool *pool, double share) {
    for (const Pinned *pinned = pool->pinned; pinned; pinned = pinned->caller) {
        for (size_t n = 0; n < sizeof pinned->ids / sizeof(Id); n++)
            pool_keep(pool, pinned->ids[n]);
    }
    keep_recent_futures(pool, share);
    arena_sweep(&pool->leaves), arena_sweep(&pool->branches);
    memset(pool->slots, 0, pool->slot_count * sizeof(Slot));
    for (Id id = 1; id < pool->leaves.length; id++) {
        if (pool->leaves.states[id] == FREE) continue;
        put_slot(pool, (Slot){hash_of(leaf_at(pool, id), sizeof(Leaf)), id | LEAF_BIT});
    }
    for (Id id = 1; id < pool->branches.length; id++) {
        if (pool->branches.states[id] == FREE) continue;
        Branch *branch = branch_at(pool, id);
        put_slot(pool, (Slot){hash_of(branch->quarters, sizeof branch->quarters), id});
        forget_if_freed(pool, &branch->longest_future);
        forget_if_freed(pool, &branch->shorter_future);
    }
}
