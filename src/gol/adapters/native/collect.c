/* Freeing nodes by mark and sweep. The work is done in slices, so that the caller can answer keys
 * meanwhile.
 *
 * At the start, every node is unmarked, and those that are pinned or held by Python are marked
 * again. Three phases follow. The first marks the branches whose futures were used recently, and
 * those futures. The second forgets every future that is not marked. The third takes the
 * unmarked nodes out of the hash tables, after which their room can be used again. */
#include "pool.h"

#include <string.h>

enum { KEEP_FUTURES, FORGET_FUTURES, SWEEP_TABLES, PHASES };
enum { SLICES_PER_PHASE = TABLES }; /* A slice of the last phase sweeps one table. */
enum { AGE_BINS = 4096, AGES_SAMPLED = 1 << 15 };

static bool is_kept(const Pool *pool, Id id) { return !id || id == UNKNOWN || *in_use(pool, id); }

void collect_keep(Pool *pool, Id id) {
    if (is_kept(pool, id)) return;
    *in_use(pool, id) = true;
    if (id & LEAF_BIT) {
        pool->leaves.used++;
        return;
    }
    pool->branches.used++;
    for (int q = 0; q < 4; q++) collect_keep(pool, branch_at(pool, id)->quarters[q]);
}

/* Return the bin for a branch's age. Each young age has its own bin, and old ages share one in
 * 32s. A branch with no future, which includes every freed one, gets AGE_BINS. */
static uint32_t age_bin(const Pool *pool, const Branch *branch) {
    if (branch->longest_future == UNKNOWN && branch->shorter_future == UNKNOWN) return AGE_BINS;
    uint32_t age = (uint16_t)(pool->clock - branch->last_used);
    return age < AGE_BINS / 2 ? age : AGE_BINS / 2 + age / 32;
}

/* Estimate from a sample the age from which futures must go, if only this share is to be kept. */
static uint32_t first_bin_too_old(const Pool *pool, double share) {
    uint32_t counts[AGE_BINS + 1] = {0}, length = pool->branches.length, sampled = 0, bin = 0;
    for (Id id = 1; id < length; id += 1 + length / AGES_SAMPLED, sampled++)
        counts[age_bin(pool, branch_at(pool, id))]++;
    double room = share * (sampled - counts[AGE_BINS]);
    while (room > 0 && bin < AGE_BINS && (room -= counts[bin]) >= 0) bin++;
    return bin;
}

/* Mark every item as unused. Until the collection ends, new items go at the end of the arena,
 * because the tables may still name the unmarked ones. */
static void unmark(Arena *arena) {
    memset(arena->in_use, false, arena->length * sizeof *arena->in_use);
    arena->used = 0;
    arena->next = arena->length;
}

void collect_start(Pool *pool, double share) {
    unmark(&pool->leaves);
    unmark(&pool->branches);
    pool->too_old = first_bin_too_old(pool, share);
    pool->branches_at_start = pool->branches.length;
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
    collect_keep(pool, branch->longest_future);
    collect_keep(pool, branch->shorter_future);
}

static void forget_unless_kept(Pool *pool, Id id) {
    Branch *branch = branch_at(pool, id);
    bool is_freed = !is_kept(pool, id);
    if (is_freed || !is_kept(pool, branch->longest_future)) branch->longest_future = UNKNOWN;
    if (is_freed || !is_kept(pool, branch->shorter_future)) branch->shorter_future = UNKNOWN;
}

/* Visit one slice of the branches that existed when the collection started. */
static void visit_branches(Pool *pool, unsigned slice, void (*visit)(Pool *, Id)) {
    uint32_t length = pool->branches_at_start, size = length / SLICES_PER_PHASE + 1;
    for (Id id = 1 + slice * size; id <= (slice + 1) * size && id < length; id++) visit(pool, id);
}

bool collect_slice(Pool *pool) {
    if (!pool->slices_left) return false;
    unsigned done = PHASES * SLICES_PER_PHASE - pool->slices_left;
    pool->slices_left--;
    unsigned phase = done / SLICES_PER_PHASE, slice = done % SLICES_PER_PHASE;
    if (phase == SWEEP_TABLES) {
        pool_sweep(pool, &pool->tables[slice]);
    } else {
        visit_branches(pool, slice, phase == KEEP_FUTURES ? keep_if_recent : forget_unless_kept);
    }
    if (!pool->slices_left) pool->leaves.next = pool->branches.next = 1;
    return pool->slices_left;
}
