/* Garbage collection: mark and sweep, in slices, so that the caller can answer keys meanwhile. */
#include "pool.h"

#include <string.h>

enum { SLICES_PER_PHASE = TABLES, AGE_BINS = 4096, AGES_SAMPLED = 1 << 15 };
enum { SWEEP_TABLES, FORGET_FUTURES, KEEP_FUTURES, PHASES }; /* Counted down. */

void collect_keep(Pool *pool, Id id) {
    if (!id || id == UNKNOWN || *in_use(pool, id)) return;
    *in_use(pool, id) = true, (id & LEAF_BIT ? &pool->leaves : &pool->branches)->used++;
    for (int q = 0; q < 4 && !(id & LEAF_BIT); q++)
        collect_keep(pool, branch_at(pool, id)->quarters[q]);
}

/* AGE_BINS for a branch with no future, as all that were freed are. */
static uint32_t age_bin(const Pool *pool, const Branch *branch) {
    if (branch->longest_future == UNKNOWN && branch->shorter_future == UNKNOWN) return AGE_BINS;
    uint32_t age = (uint16_t)(pool->clock - branch->last_used);
    return age < AGE_BINS / 2 ? age : AGE_BINS / 2 + age / 32;
}

static uint32_t first_bin_too_old(const Pool *pool, double share) {
    uint32_t counts[AGE_BINS + 1] = {0}, length = pool->branches.length, sampled = 0, bin = 0;
    for (Id id = 1; id < length; id += 1 + length / AGES_SAMPLED, sampled++)
        counts[age_bin(pool, branch_at(pool, id))]++;
    double room = share * (sampled - counts[AGE_BINS]);
    while (room > 0 && bin < AGE_BINS && (room -= counts[bin]) >= 0) bin++;
    return bin;
}

/* Until the collection ends, new items go at the end: the tables may still name the others. */
static void unmark(Arena *arena) {
    memset(arena->in_use, false, arena->length * sizeof *arena->in_use);
    arena->used = 0, arena->next = arena->length;
}

void collect_start(Pool *pool, double share) {
    unmark(&pool->leaves), unmark(&pool->branches);
    pool->too_old = first_bin_too_old(pool, share), pool->branches_at_start = pool->branches.length;
    pool->slices_left = PHASES * SLICES_PER_PHASE;
    for (const Pinned *pinned = pool->pinned; pinned; pinned = pinned->caller) {
        for (size_t n = 0; n < sizeof pinned->ids / sizeof(Id); n++)
            collect_keep(pool, pinned->ids[n]);
    }
}

static void keep_if_recent(Pool *pool, Id id) {
    const Branch *branch = branch_at(pool, id);
    if (age_bin(pool, branch) >= pool->too_old) return;
    collect_keep(pool, id);
    collect_keep(pool, branch->longest_future), collect_keep(pool, branch->shorter_future);
}

static void forget_unless_kept(const Pool *pool, Id id, Id *future) {
    if (*future == UNKNOWN) return;
    if (!*in_use(pool, id) || (*future && !*in_use(pool, *future))) *future = UNKNOWN;
}

bool collect_slice(Pool *pool) {
    if (!pool->slices_left) return false;
    unsigned phase = --pool->slices_left / SLICES_PER_PHASE;
    uint32_t slice = pool->slices_left % SLICES_PER_PHASE, length = pool->branches_at_start;
    uint32_t size = length / SLICES_PER_PHASE + 1, first = 1 + slice * size;
    if (phase == SWEEP_TABLES) pool_sweep(pool, &pool->tables[slice]);
    for (Id id = first; phase != SWEEP_TABLES && id < first + size && id < length; id++) {
        if (phase == KEEP_FUTURES) {
            keep_if_recent(pool, id);
        } else {
            forget_unless_kept(pool, id, &branch_at(pool, id)->longest_future);
            forget_unless_kept(pool, id, &branch_at(pool, id)->shorter_future);
        }
    }
    if (!pool->slices_left) pool->leaves.next = pool->branches.next = 1;
    return pool->slices_left;
}
