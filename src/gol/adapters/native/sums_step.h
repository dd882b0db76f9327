/* One generation of Larger than Life. sums.c includes it once for each size of sum, with `Sum` as
 * the type and `SIZED` to make a name for it, because narrow sums are that much faster. Each loop
 * over a block has a fixed length, which the compiler turns into vector instructions. */

/* Start each sum at its cell's weight, measured from that of state 0. */
INLINE void SIZED(load_weights)(const Plan *plan, const Work *work) {
    const uint8_t *restrict cells = work->cells, *restrict weights = plan->state_weights;
    Sum *restrict sums = work->sums;
    size_t count = work->cell_count;
    if (plan->counts_only_state_1) {
        for (size_t i = 0; i < count; i++) sums[i] = cells[i] == 1;
    } else {
        for (size_t i = 0; i < count; i++) sums[i] = (Sum)(weights[cells[i]] - weights[0]);
    }
    memset(sums + count, 0, (work->sum_count - count) * sizeof *sums);
}

/* Add to each sum all of those that lie a multiple of the distance before it. */
INLINE void SIZED(take_running_sum)(Sum *sums, size_t count, ptrdiff_t distance) {
    /* A block cannot depend on itself. So sums are first gathered in fours, from the last block
     * backwards, until the distance that remains to be covered is at least a block. */
    for (; distance < BLOCK; distance *= 4) {
        for (size_t end = count; end; end -= BLOCK) {
            Sum *at = sums + end - BLOCK, block[BLOCK];
            IN_BLOCK(i) {
                block[i] = at[i] + at[i - distance] + at[i - 2 * distance] + at[i - 3 * distance];
            }
            IN_BLOCK(i) at[i] = block[i];
        }
    }
    for (Sum *at = sums; at < sums + count; at += BLOCK) {
        Sum block[BLOCK];
        IN_BLOCK(i) block[i] = at[i] + at[i - distance];
        IN_BLOCK(i) at[i] = block[i];
    }
}

INLINE void SIZED(add_terms)(Sum *restrict counts, const Sum *sums, Terms terms, Sum start) {
    IN_BLOCK(i) counts[i] = start;
    for (const Term *term = terms.items; term < terms.items + terms.count; term++) {
        const Sum *from = sums + term->offset;
        if (term->factor == 1) {
            IN_BLOCK(i) counts[i] += from[i];
        } else if (term->factor == -1) {
            IN_BLOCK(i) counts[i] -= from[i];
        } else {
            IN_BLOCK(i) counts[i] += (Sum)(from[i] * (uint32_t)term->factor);
        }
    }
}

/* Mark the cells that are in this state, and whose count is in one of the runs. */
INLINE void SIZED(mark)(uint8_t *restrict lives, const uint8_t *cells, uint8_t state,
                        const Sum *counts, Runs runs) {
    for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
        /* A count below the start wraps round, and so is past the length too. */
        Sum start = (Sum)run->start, length = (Sum)run->length;
        IN_BLOCK(i) lives[i] |= (cells[i] == state) & ((Sum)(counts[i] - start) < length);
    }
}

/* Step the cells by one generation. Return false if a signal has stopped the work. */
INLINE bool SIZED(step)(const Plan *plan, const Work *work) {
    Sum *sums = work->sums, empty_count = (Sum)plan->empty_count;
    uint8_t last_state = (uint8_t)(plan->states - 1);
    SIZED(load_weights)(plan, work);
    for (size_t i = 0; i < plan->distance_count; i++)
        SIZED(take_running_sum)(sums, work->sum_count, plan->distances[i]);
    for (size_t at = 0; at < work->cell_count; at += BLOCK) {
        if (at % CELLS_PER_CHECK == 0 && PyErr_CheckSignals()) return false;
        Sum counts[BLOCK];
        SIZED(add_terms)(counts, sums + at, plan->terms, empty_count);
        if (plan->odd_terms.count) {
            Sum odd_counts[BLOCK];
            SIZED(add_terms)(odd_counts, sums + at, plan->odd_terms, empty_count);
            IN_BLOCK(i) counts[i] = i % 2 ? odd_counts[i] : counts[i];
        }
        uint8_t *restrict cells = work->cells + at, lives[BLOCK] = {0};
        SIZED(mark)(lives, cells, 0, counts, plan->births);
        SIZED(mark)(lives, cells, 1, counts, plan->survivals);
        IN_BLOCK(i) {
            uint8_t decayed =
                (uint8_t)(cells[i] - 1) < (uint8_t)(last_state - 1) ? cells[i] + 1 : 0;
            cells[i] = lives[i] ? 1 : decayed;
        }
    }
    return true;
}

#undef Sum
#undef SIZED
