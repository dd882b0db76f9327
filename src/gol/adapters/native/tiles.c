/* Tiles give the same future as HashLife, and are faster on chaos, where HashLife would remember
 * squares that never come again.
 *
 * The quadtree is unpacked into tiles of 32x32 cells, which are stepped four generations at a
 * time, and the middle half is packed into a quadtree again. Only tiles that are awake are
 * stepped. If a step changes nothing in a tile or within four cells of it, the next step cannot
 * change it either, so the tile sleeps. Empty space, still lifes and blinkers therefore cost
 * nothing.
 *
 *     +--------+--------+--------+
 *     | asleep | awake  | asleep |    A change (X) keeps its own tile awake. If it is within
 *     |        |        |        |    four cells of an edge, as this one is of the top, it
 *     +--------+--------+--------+    also wakes the tile across that edge.
 *     |        |   X    |        |
 *     | asleep | awake  | asleep |
 *     +--------+--------+--------+
 *
 * A tile's place is its number in reading order, so its neighbours are at place - 1, place +
 * side, and so on. That makes each row of tiles run on into the next, and the last into the
 * first. What this gets wrong at the edges has no time to reach the middle half. */
#include "pool.h"

#include <stdlib.h>

/* STEP is the generations in one step, and so also the cells that a change can spread in one. */
enum { STEP = 4, TILES_PER_REPORT = 1 << 13 };

/* The tiles that are awake form a list through `next_awake`. Those just stepped form another
 * through `next_stepped`, so that the first list can be rebuilt while the second is walked. */
typedef struct {
    Leaf cells, next;
    uint32_t place, next_awake, next_stepped;
    bool is_awake;
} Tile;

typedef struct {
    Pool *pool;
    Arena tiles;
    /* This has the number of the tile in each place. Tile 0 is empty, and stands in for all that
     * have not been made yet. */
    uint32_t *numbers;
    uint32_t side, first_awake, tiles_stepped;
} Tiling;

static uint32_t *number_at(const Tiling *tiling, uint32_t place) {
    return &tiling->numbers[place & (tiling->side * tiling->side - 1)];
}

static Tile *tile_of(const Tiling *tiling, uint32_t number) {
    return (Tile *)tiling->tiles.items + number;
}

/* Put the tile in this place on the list for the next step, and make it first if need be. */
static void wake(Tiling *tiling, uint32_t place) {
    uint32_t *number = number_at(tiling, place);
    if (!*number) {
        *number = arena_take(&tiling->tiles);
        if (*number) *tile_of(tiling, *number) = (Tile){.place = place};
    }
    Tile *tile = tile_of(tiling, *number);
    tiling->pool->out_of_memory |= !*number;
    if (!*number || tile->is_awake) return;
    tile->is_awake = true;
    tile->next_awake = tiling->first_awake;
    tiling->first_awake = *number;
}

/* Give a tile its next cells, and wake each tile that the changes can reach. */
static void commit(Tiling *tiling, Tile *tile) {
    /* These are the columns that changed near the top, in any row, and near the bottom. They wake
     * tiles in the row above, the same row and the row below. */
    uint32_t changes[3] = {0};
    uint32_t place = tile->place;
    for (int y = 0; y < LEAF_SIDE; y++) changes[1] |= tile->cells.rows[y] ^ tile->next.rows[y];
    for (int y = 0, low = LEAF_SIDE - STEP; y < STEP; y++, low++) {
        changes[0] |= tile->cells.rows[y] ^ tile->next.rows[y];
        changes[2] |= tile->cells.rows[low] ^ tile->next.rows[low];
    }
    tile->cells = tile->next;
    for (uint32_t n = 0, at = place - tiling->side; n < 3; n++, at += tiling->side) {
        if (changes[n] << (LEAF_SIDE - STEP)) wake(tiling, at - 1);
        if (changes[n]) wake(tiling, at);
        if (changes[n] >> (LEAF_SIDE - STEP)) wake(tiling, at + 1);
    }
}

/* Copy `count` rows of the tile in this place, from row `top`, with half a tile on each side. */
static inline void gather(const Tiling *tiling, uint32_t place, int top, int count, uint64_t *to) {
    const uint32_t *west = tile_of(tiling, *number_at(tiling, place - 1))->cells.rows + top;
    const uint32_t *own = tile_of(tiling, *number_at(tiling, place))->cells.rows + top;
    const uint32_t *east = tile_of(tiling, *number_at(tiling, place + 1))->cells.rows + top;
    for (int y = 0; y < count; y++)
        to[y] = west[y] >> HALF_LEAF | (uint64_t)own[y] << HALF_LEAF |
                (uint64_t)east[y] << 3 * HALF_LEAF;
}

/* Work out the tile's next cells. The kernel reads only the rows within STEP of the tile. */
static void step_tile(const Tiling *tiling, Tile *tile) {
    uint64_t square[2 * LEAF_SIDE], *rows = square + HALF_LEAF;
    gather(tiling, tile->place - tiling->side, LEAF_SIDE - STEP, STEP, rows - STEP);
    gather(tiling, tile->place, 0, LEAF_SIDE, rows);
    gather(tiling, tile->place + tiling->side, 0, STEP, rows + LEAF_SIDE);
    step_square(&tiling->pool->rule, square, 0, STEP);
    for (int y = 0; y < LEAF_SIDE; y++) tile->next.rows[y] = (uint32_t)(rows[y] >> HALF_LEAF);
}

/* Step all the tiles that are awake. None changes until all have read their neighbours' cells. */
static void step_awake_tiles(Tiling *tiling) {
    uint32_t first = tiling->first_awake;
    tiling->first_awake = 0;
    for (uint32_t number = first; number;) {
        if (++tiling->tiles_stepped % TILES_PER_REPORT == 0) pool_report(tiling->pool);
        if (tiling->pool->stopped) return;
        Tile *tile = tile_of(tiling, number);
        step_tile(tiling, tile);
        tile->is_awake = false;
        tile->next_stepped = tile->next_awake;
        number = tile->next_awake;
    }
    for (uint32_t number = first; number; number = tile_of(tiling, number)->next_stepped)
        commit(tiling, tile_of(tiling, number));
}

/* Copy a node, `side` tiles wide, into the tiles from this place on. Its cells count as changes. */
static void unpack(Tiling *tiling, Id id, uint32_t place, uint32_t side) {
    if (!id) return;
    if (id & LEAF_BIT) {
        wake(tiling, place);
        if (tiling->pool->out_of_memory) return;
        Tile *tile = tile_of(tiling, *number_at(tiling, place));
        tile->next = *leaf_at(tiling->pool, id);
        commit(tiling, tile);
    }
    for (uint32_t q = 0, half = side / 2; q < 4 && half; q++) {
        uint32_t corner = place + (q / 2 * tiling->side + q % 2) * half;
        unpack(tiling, branch_at(tiling->pool, id)->quarters[q], corner, half);
    }
}

/* Return the node for the square of tiles, `side` wide, that starts at this place. */
static Id pack(const Tiling *tiling, uint32_t place, uint32_t side) {
    uint32_t number = *number_at(tiling, place), half = side / 2;
    if (!half) return number ? pool_leaf(tiling->pool, &tile_of(tiling, number)->cells) : 0;
    Id quarters[4];
    for (uint32_t q = 0; q < 4; q++)
        quarters[q] = pack(tiling, place + (q / 2 * tiling->side + q % 2) * half, half);
    return pool_join(tiling->pool, quarters[NW], quarters[NE], quarters[SW], quarters[SE]);
}

Id tiled_future(Pool *pool, Id id, int level, int exponent) {
    uint32_t side = 1u << (level - LEAF_LEVEL);
    uint32_t middle_corner = (side + 1) * (side / 4);
    Tiling tiling = {pool, .numbers = calloc(side * side, sizeof(uint32_t)), .side = side};
    pool->pinned = &(Pinned){.ids = {id}};
    pool->out_of_memory = !tiling.numbers || !arena_init(&tiling.tiles, sizeof(Tile));
    if (!pool->out_of_memory) unpack(&tiling, id, 0, side);
    for (int left = 1 << exponent; left && !pool->stopped && !pool->out_of_memory; left -= STEP)
        step_awake_tiles(&tiling);
    id = pool->stopped || pool->out_of_memory ? 0 : pack(&tiling, middle_corner, side / 2);
    arena_free(&tiling.tiles);
    free(tiling.numbers);
    pool->pinned = NULL;
    return id;
}
