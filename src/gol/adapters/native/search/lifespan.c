/* Finding the exact generation at which a soup settled, as `Settled.generation` does in Python. The
 * pieces of its ash are periodic, so they can be run backwards. The soup settled at the first
 * generation at which its cells were exactly those pieces.
 *
 *     0           256         512         768
 *     |-----------|-----------|-----X-----|--P     The proof succeeded at P. The soup is run again,
 *                             :...........:        and the last jump that starts unsettled is taken
 *                                                  one generation at a time. Bisection finds X.
 *
 * A ship may be in the field or far outside it, so sets of cells are compared by the sum of their
 * cells' hashes. A cell that two pieces claim is added twice, so such pieces never match. */
#include "soup.h"

/* Return the hash of one cell. The mixing is that of the SplitMix64 generator. */
static uint64_t hash_of_cell(int x, int y) {
    uint64_t hash = ((uint64_t)(uint32_t)x << 32 | (uint32_t)y) + GOLDEN_RATIO;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
    return hash ^ hash >> 31;
}

/* Return the hash of a row of a plane. Each plane has another odd factor. */
static uint64_t hash_of_row(uint64_t bits, int plane, int x, int y) {
    uint64_t hash = 0;
    for (; bits; bits &= bits - 1) hash += hash_of_cell(x + __builtin_ctzll(bits), y);
    return hash * (hash_of_cell(plane, 0) | 1);
}

static uint64_t hash_of_field(const Field *field) {
    uint64_t hash = 0;
    for (size_t i = 0; i < field->used.count; i++) {
        uint32_t tile = field->used.tiles[i];
        if (!field->tiles[tile].population) continue;
        int left = (int)tile / field->side * TILE, top = (int)tile % field->side * TILE;
        for (int plane = 0; plane < field->states.planes; plane++) {
            for (int y = 0; y < TILE; y++)
                hash += hash_of_row(tile_row(field, plane, tile, y), plane, left, top + y);
        }
    }
    return hash;
}

/* Return the hash of periodic pieces as they are after `age` generations, which may be negative. */
static uint64_t hash_of_pieces(KnownShapes *known, const Piece *pieces, int count, int age) {
    uint64_t hash = 0;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        const Shape *shape = piece->shape;
        int phase = (age % shape->period + shape->period) % shape->period;
        int periods = (age - phase) / shape->period;
        Frame planes[MOST_SOUP_PLANES];
        Cell drift = shape_after(known, shape, phase, planes);
        int left = piece->x + drift.x - left_in_frame(shape) + periods * shape->dx;
        int top = piece->y + drift.y - top_in_frame(shape) + periods * shape->dy;
        for (int plane = 0; plane < known->states.planes; plane++) {
            for (int y = 0; y < FRAME; y++)
                hash += hash_of_row(planes[plane].rows[y], plane, left, top + y);
        }
    }
    return hash;
}

/* Run the soup again, and store the hash of each generation from `first` to just before `end`.
 * Return false if it outgrows the field. */
static bool hash_generations(Searcher *searcher, Soup soup, int first, int end, uint64_t *hashes) {
    Field *field = searcher->field;
    Ships *ships = &searcher->ships;
    Rule *rule = &searcher->rule;
    int now = 0;
    searcher_start(searcher, soup);
    for (; now + ROUND <= first; now += ROUND) {
        field_step(field, rule, ROUND);
        if (!field->is_outgrown) ships_fly(ships, field, &searcher->known, true);
        if (field->is_outgrown) return false;
    }
    field_wake_all(field);
    for (; now < end; now++) {
        if (now >= first) {
            uint64_t flying =
                hash_of_pieces(&searcher->known, ships->pieces, ships->count, now % ROUND);
            hashes[now - first] = hash_of_field(field) + flying;
        }
        field_step(field, rule, 1);
        if (field->is_outgrown) return false;
        if ((now + 1) % ROUND == 0) ships_fly(ships, field, &searcher->known, true);
        if (field->is_outgrown) return false;
    }
    return true;
}

/* Return the hash of the ash, traced back by some generations. */
static uint64_t hash_of_ash(Searcher *searcher, int back) {
    return hash_of_pieces(&searcher->known, searcher->ash.pieces, searcher->ash.count, -back);
}

int searcher_lifespan(Searcher *searcher, Soup soup) {
    int proved_at = searcher_run(searcher, soup);
    if (proved_at == GIVEN_UP) return GIVEN_UP;
    uint64_t hashes[JUMP];
    int first = (proved_at - 1) / JUMP * JUMP;
    for (;; first -= JUMP) {
        int end = least(first + JUMP, proved_at);
        if (!hash_generations(searcher, soup, first, end, hashes)) return GIVEN_UP;
        if (first == 0 || hashes[0] != hash_of_ash(searcher, proved_at - first)) break;
    }
    int low = first, high = first + JUMP;
    while (low < high) {
        int middle = (low + high) / 2, back = proved_at - middle;
        if (back <= 0 || hashes[middle - first] == hash_of_ash(searcher, back)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
