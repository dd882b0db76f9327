/* A pool's nodes, stored in two arenas and found again through hash tables. */
#include "pool.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, FIRST_SLOTS = 16, BYTES_PER_SLOT_IN_USE = 24 };
#define MOST_ITEMS (LEAF_BIT / 2)

static bool arena_grow(Arena *arena) {
    uint32_t capacity = arena->capacity ? arena->capacity + arena->capacity / 2 : FIRST_CAPACITY;
    if (capacity > MOST_ITEMS || capacity > SIZE_MAX / arena->item_size) return false;
    void *items = realloc(arena->items, capacity * arena->item_size);
    if (!items) return false;
    arena->items = items;
    bool *flags = realloc(arena->in_use, capacity * sizeof *flags);
    if (!flags) return false;
    arena->in_use = flags;
    arena->capacity = capacity;
    return true;
}

static char *arena_item(const Arena *arena, uint32_t index) {
    return (char *)arena->items + index * arena->item_size;
}

uint32_t arena_take(Arena *arena) {
    while (arena->next < arena->length && arena->in_use[arena->next]) arena->next++;
    if (arena->next == arena->capacity && !arena_grow(arena)) return 0;
    if (arena->next == arena->length) arena->length++;
    arena->in_use[arena->next] = true;
    arena->used++;
    return arena->next++;
}

bool arena_init(Arena *arena, size_t item_size) {
    *arena = (Arena){.item_size = item_size, .length = 1, .next = 1};
    if (!arena_grow(arena)) return false;
    memset(arena->items, 0, item_size);
    return true;
}

void arena_free(Arena *arena) {
    free(arena->items);
    free(arena->in_use);
}

bool pool_init(Pool *pool, bool has_states) {
    pool->has_states = has_states;
    for (Table *table = pool->tables; table < pool->tables + TABLES; table++) {
        *table = (Table){calloc(FIRST_SLOTS, sizeof(Slot)), FIRST_SLOTS - 1, 0};
        if (!table->slots) return false;
    }
    size_t leaf_size = has_states ? sizeof(StateLeaf) : sizeof(Leaf);
    return arena_init(&pool->leaves, leaf_size) && arena_init(&pool->branches, sizeof(Branch));
}

void pool_free(Pool *pool) {
    arena_free(&pool->leaves);
    arena_free(&pool->branches);
    for (int n = 0; n < TABLES; n++) free(pool->tables[n].slots);
}

size_t pool_size(const Pool *pool) {
    return pool->leaves.used * (pool->leaves.item_size + BYTES_PER_SLOT_IN_USE) +
           pool->branches.used * (sizeof(Branch) + BYTES_PER_SLOT_IN_USE);
}

/* Hash a key whose size is a multiple of 16 bytes. The large odd factors only mix the bits. */
static inline uint32_t hash_of(const void *key, size_t size) {
    uint64_t hash = 0, words[2];
    for (size_t at = 0; at < size; at += sizeof words) {
        memcpy(words, (const char *)key + at, sizeof words);
        uint64_t a = words[0] * 0x9e3779b97f4a7c15u, b = words[1] * 0xc2b2ae3d27d4eb4fu;
        hash = (hash << 23 | hash >> 41) * 5 + (a ^ a >> 29) + (b ^ b >> 35);
    }
    return (uint32_t)(hash * 0xff51afd7ed558ccdu >> 32);
}

static void put_slot(Table *table, Slot slot) {
    uint32_t at = slot.hash & table->mask;
    while (table->slots[at].id) at = (at + 1) & table->mask;
    table->slots[at] = slot;
    table->used++;
}

/* Double the table if it is two thirds full. Return false if there is no memory for that. */
static bool make_room_for_a_slot(Pool *pool, Table *table) {
    if (table->used < table->mask / 3 * 2) return true;
    Table larger = {calloc(2 * (table->mask + 1), sizeof(Slot)), 2 * table->mask + 1, 0};
    if (!larger.slots) return false;
    for (uint32_t at = 0; at <= table->mask; at++) {
        if (table->slots[at].id) put_slot(&larger, table->slots[at]);
    }
    free(table->slots);
    *table = larger;
    /* The other tables will soon have to double too, so report between them. */
    pool->until_report = 0;
    return true;
}

void pool_sweep(const Pool *pool, Table *table) {
    /* Each slot is taken out and put back. Starting at a gap, that can only move it backward. */
    table->used = 0;
    uint32_t gap = 0;
    while (table->slots[gap].id) gap++;
    for (uint32_t n = 0; n <= table->mask; n++) {
        Slot *at = &table->slots[(gap + n) & table->mask], slot = *at;
        at->id = 0;
        if (slot.id && *in_use(pool, slot.id)) put_slot(table, slot);
    }
}

/* Return the node that starts with the same `key_size` bytes as `item`, adding it if it is new.
 * `kind` is LEAF_BIT for a leaf, and 0 for a branch. */
static inline Id intern(Pool *pool, Id kind, const void *item, size_t key_size, size_t size) {
    Arena *arena = kind ? &pool->leaves : &pool->branches;
    uint32_t hash = hash_of(item, key_size);
    Table *table = &pool->tables[hash / (UINT32_MAX / TABLES + 1)];
    for (uint32_t at = hash & table->mask; table->slots[at].id; at = (at + 1) & table->mask) {
        Slot slot = table->slots[at];
        if (slot.hash != hash || (slot.id & LEAF_BIT) != kind) continue;
        if (memcmp(arena_item(arena, slot.id ^ kind), item, key_size)) continue;
        if (pool->slices_left) collect_keep(pool, slot.id);
        return slot.id;
    }
    uint32_t index = make_room_for_a_slot(pool, table) ? arena_take(arena) : 0;
    pool->out_of_memory |= !index;
    if (!index) return 0;
    memcpy(arena_item(arena, index), item, size);
    put_slot(table, (Slot){hash, index | kind});
    return index | kind;
}

Id pool_leaf(Pool *pool, const Leaf *leaf) {
    uint32_t any = 0;
    for (int y = 0; y < LEAF_SIDE; y++) any |= leaf->rows[y];
    return any ? intern(pool, LEAF_BIT, leaf, sizeof *leaf, sizeof *leaf) : 0;
}

Id pool_state_leaf(Pool *pool, const StateLeaf *leaf) {
    bool is_empty = !memcmp(leaf, &(StateLeaf){0}, sizeof *leaf);
    return is_empty ? 0 : intern(pool, LEAF_BIT, leaf, sizeof *leaf, sizeof *leaf);
}

Id pool_join(Pool *pool, Id nw, Id ne, Id sw, Id se) {
    if (!(nw | ne | sw | se)) return 0;
    Branch branch = {{nw, ne, sw, se}, UNKNOWN, UNKNOWN, UNKNOWN, 0, pool->clock};
    return intern(pool, 0, &branch, sizeof branch.quarters, sizeof branch);
}

static uint32_t leaf_population(const Pool *pool, Id id) {
    uint32_t sum = 0;
    if (pool->has_states) {
        const uint8_t *states = (const uint8_t *)state_leaf_at(pool, id);
        for (size_t n = 0; n < sizeof(StateLeaf); n++) sum += states[n] != 0;
    } else {
        const uint32_t *rows = leaf_at(pool, id)->rows;
        for (int y = 0; y < LEAF_SIDE; y++) sum += rows[y] ? __builtin_popcount(rows[y]) : 0;
    }
    return sum;
}

uint32_t pool_population(Pool *pool, Id id) {
    if (id & LEAF_BIT) return leaf_population(pool, id);
    uint64_t sum = 0;
    Branch *branch = branch_at(pool, id);
    if (branch->population != UNKNOWN) return branch->population;
    for (int q = 0; q < 4 && sum < UNKNOWN; q++) sum += pool_population(pool, branch->quarters[q]);
    branch->population = sum < UNKNOWN ? (uint32_t)sum : UNKNOWN;
    return branch->population;
}
