/* Tiles give the same future as HashLife, and are faster on chaos, where HashLife would remember
 * squares that never come again.
 *
 * The quadtree is unpacked into tiles of 24x24 cells, which are stepped four generations at a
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
 * A tile is stepped in a window of 32x32 cells, whose margin is copied from the tiles round it.
 *
 * A tile's place is its number in reading order, so its neighbours are at place - 1, place +
 * side, and so on. That makes each row of tiles run on into the next, and the last into the
 * first. What this gets wrong at the edges has no time to reach the middle half. */
#include "pool.h"

#include <stdlib.h>

/* STEP is the generations in one step, and so also the cells that a change can spread in one. */
enum { STEP = BAND, TILE_SIDE = 24, BATCHES_PER_REPORT = 1 << 12 };
/* A tile has these bands and these columns of its window. The rest is the margin. */
enum { TOP_BAND = 1, BOTTOM_BAND = BANDS - 2, TILE_COLUMNS = ((1 << TILE_SIDE) - 1) << STEP };

/* A tile's `cells` have an empty margin, and its `next` cells may have rubbish there. */
typedef struct {
    Window cells, next;
} Tile;

typedef struct {
    Pool *pool;
    Arena tiles;
    /* The number of the tile in each place. Tile 0 is empty, and stands in for all that have not
     * been made yet. */
    uint32_t *numbers;
    /* Each place has a flag, and `awake` lists the places whose flag is set. `stepped` is the
     * list from the step before, which is walked while the new one is built. */
    bool *is_awake;
    uint32_t *awake, *stepped;
    size_t awake_count;
    uint32_t side, batches_stepped;
} Tiling;

static uint32_t wrapped(const Tiling *tiling, uint32_t place) {
    return place & (tiling->side * tiling->side - 1);
}

static uint32_t *number_at(const Tiling *tiling, uint32_t place) {
    return &tiling->numbers[wrapped(tiling, place)];
}

static Tile *tile_at(const Tiling *tiling, uint32_t place) {
    return (Tile *)tiling->tiles.items + *number_at(tiling, place);
}

/* Give this place a tile of its own, if it has none. Return false if there is no room. */
static bool make_tile(Tiling *tiling, uint32_t place) {
    uint32_t *number = number_at(tiling, place);
    if (*number) return true;
    *number = arena_take(&tiling->tiles);
    if (*number) *tile_at(tiling, place) = (Tile){0};
    tiling->pool->out_of_memory |= !*number;
    return *number;
}

/* Put this place on the list for the next step, if a change reaches it. A processor cannot guess
 * that, so there is no branch: the place is always written, and counted only if it belongs. */
static inline void wake(Tiling *restrict tiling, uint32_t place, bool is_reached) {
    place = wrapped(tiling, place);
    tiling->awake[tiling->awake_count] = place;
    tiling->awake_count += is_reached & !tiling->is_awake[place];
    tiling->is_awake[place] |= is_reached;
}

/* Give a tile its next cells, and wake each tile that the changes can reach. */
static void commit(Tiling *restrict tiling, uint32_t place) {
    Tile *tile = tile_at(tiling, place);
    const Bands inside = (Bands){0, ~0u, ~0u, ~0u, ~0u, ~0u, ~0u, 0} & (uint32_t)TILE_COLUMNS;
    Bands in_band = {0};
    for (int i = 0; i < BAND; i++) {
        Bands rows = tile->next.rows[i] & inside;
        in_band |= rows ^ tile->cells.rows[i];
        tile->cells.rows[i] = rows;
    }
    uint32_t in_any_band = 0;
    for (int band = 0; band < BANDS; band++) in_any_band |= in_band[band];
    /* The columns that changed near the top, in any row, and near the bottom. They wake tiles in
     * the row above, the same row and the row below. */
    uint32_t changes[3] = {in_band[TOP_BAND], in_any_band, in_band[BOTTOM_BAND]};
    for (uint32_t n = 0, at = place - tiling->side; n < 3; n++, at += tiling->side) {
        wake(tiling, at - 1, changes[n] << TILE_SIDE != 0);
        wake(tiling, at, changes[n] != 0);
        wake(tiling, at + 1, changes[n] >> TILE_SIDE != 0);
    }
}

/* Return a row of the middle one of three tiles, with its margins taken from the other two. */
static inline uint32_t with_margins(const Window *const three[3], int i, int band) {
    return three[0]->rows[i][band] >> TILE_SIDE | three[1]->rows[i][band] |
           three[2]->rows[i][band] << TILE_SIDE;
}

/* Fill a window with the tile in this place, and its margin from the eight tiles round it. */
static void gather(const Tiling *tiling, uint32_t place, Window *restrict window) {
    const Window *near[3][3];
    for (uint32_t y = 0; y < 3; y++) {
        for (uint32_t x = 0; x < 3; x++)
            near[y][x] = &tile_at(tiling, place + (y - 1) * tiling->side + x - 1)->cells;
    }
    for (int i = 0; i < BAND; i++) {
        window->rows[i] = near[1][0]->rows[i] >> TILE_SIDE | near[1][1]->rows[i] |
                          near[1][2]->rows[i] << TILE_SIDE;
        window->rows[i][TOP_BAND - 1] = with_margins(near[0], i, BOTTOM_BAND);
        window->rows[i][BOTTOM_BAND + 1] = with_margins(near[2], i, TOP_BAND);
    }
}

/* Work out the next cells of the tiles in these places, of which there are at most WINDOWS. */
static void step_batch(Tiling *tiling, const uint32_t *places, size_t count, Window *windows) {
    for (size_t n = 0; n < count; n++) gather(tiling, places[n], &windows[n]);
    step_windows(&tiling->pool->rule, windows);
    for (size_t n = 0; n < count; n++) {
        if (make_tile(tiling, places[n])) tile_at(tiling, places[n])->next = windows[n];
        tiling->is_awake[places[n]] = false;
    }
}

/* Step all the tiles that are awake. None changes until all have read their neighbours' cells. */
static void step_awake_tiles(Tiling *tiling) {
    Window windows[WINDOWS] = {0};
    uint32_t *places = tiling->awake;
    size_t count = tiling->awake_count;
    tiling->awake = tiling->stepped;
    tiling->stepped = places;
    tiling->awake_count = 0;
    for (size_t n = 0; n < count; n += WINDOWS) {
        step_batch(tiling, places + n, count - n < WINDOWS ? count - n : WINDOWS, windows);
        if (++tiling->batches_stepped % BATCHES_PER_REPORT == 0) pool_report(tiling->pool);
        if (tiling->pool->stopped || tiling->pool->out_of_memory) return;
    }
    for (size_t n = 0; n < count; n++) commit(tiling, places[n]);
}

/* Return the place of the tile that has the cell (x, y). */
static uint32_t place_of(const Tiling *tiling, uint32_t x, uint32_t y) {
    return y / TILE_SIDE * tiling->side + x / TILE_SIDE;
}

/* Return the row of a tile's window that has the cells of the tiling's row y. */
static uint32_t *row_in(Window *window, uint32_t y) {
    return (uint32_t *)&window->rows[y % BAND] + TOP_BAND + y % TILE_SIDE / BAND;
}

/* Add the leaf whose top left cell is (x, y) to the tiles, where its cells count as changes. A
 * leaf starts 0, 8 or 16 cells into a tile, so it always lies on two tiles by two. */
static void unpack_leaf(Tiling *tiling, const Leaf *leaf, uint32_t x, uint32_t y) {
    for (uint32_t q = 0; q < 4; q++) {
        uint32_t place = place_of(tiling, x + q % 2 * TILE_SIDE, y + q / 2 * TILE_SIDE);
        if (!make_tile(tiling, place)) return;
        Tile *tile = tile_at(tiling, place);
        for (uint32_t n = 0; n < LEAF_SIDE; n++) {
            if ((y % TILE_SIDE + n) / TILE_SIDE != q / 2) continue;
            uint64_t across_both = (uint64_t)leaf->rows[n] << (x % TILE_SIDE + STEP);
            *row_in(&tile->next, y + n) |= (uint32_t)(across_both >> q % 2 * TILE_SIDE);
        }
        commit(tiling, place);
    }
}

/* Return the leaf whose top left cell is (x, y). */
static Id pack_leaf(const Tiling *tiling, uint32_t x, uint32_t y) {
    uint32_t top = place_of(tiling, x, y), bottom = top + tiling->side;
    if (!(*number_at(tiling, top) | *number_at(tiling, top + 1) | *number_at(tiling, bottom) |
          *number_at(tiling, bottom + 1)))
        return 0;
    Leaf leaf;
    for (uint32_t n = 0; n < LEAF_SIDE; n++) {
        uint32_t place = place_of(tiling, x, y + n);
        uint64_t west = *row_in(&tile_at(tiling, place)->cells, y + n);
        uint64_t east = *row_in(&tile_at(tiling, place + 1)->cells, y + n);
        leaf.rows[n] = (uint32_t)((west | east << TILE_SIDE) >> (x % TILE_SIDE + STEP));
    }
    return pool_leaf(tiling->pool, &leaf);
}

/* Copy a node, `width` cells wide, into the tiles, with its top left cell at (x, y). */
static void unpack(Tiling *tiling, Id id, uint32_t x, uint32_t y, uint32_t width) {
    if (!id) return;
    if (width == LEAF_SIDE) {
        unpack_leaf(tiling, leaf_at(tiling->pool, id), x, y);
        return;
    }
    for (uint32_t q = 0, half = width / 2; q < 4; q++) {
        Id quarter = branch_at(tiling->pool, id)->quarters[q];
        unpack(tiling, quarter, x + q % 2 * half, y + q / 2 * half, half);
    }
}

/* Return the node for the square, `width` cells wide, whose top left cell is (x, y). */
static Id pack(const Tiling *tiling, uint32_t x, uint32_t y, uint32_t width) {
    if (width == LEAF_SIDE) return pack_leaf(tiling, x, y);
    Id quarters[4];
    for (uint32_t q = 0, half = width / 2; q < 4; q++)
        quarters[q] = pack(tiling, x + q % 2 * half, y + q / 2 * half, half);
    return pool_join(tiling->pool, quarters[NW], quarters[NE], quarters[SW], quarters[SE]);
}

/* Set up an empty tiling, `width` cells wide. Return false if there is no room. */
static bool tiling_init(Tiling *tiling, Pool *pool, uint32_t width) {
    uint32_t side = width / 16; /* The least power of two of tiles that spans the width. */
    size_t places = (size_t)side * side;
    *tiling = (Tiling){
        .pool = pool,
        .side = side,
        .numbers = calloc(places, sizeof(uint32_t)),
        .is_awake = calloc(places, sizeof(bool)),
        /* `wake` writes one place beyond the end of a list. */
        .awake = malloc((places + 1) * sizeof(uint32_t)),
        .stepped = malloc((places + 1) * sizeof(uint32_t)),
    };
    return tiling->numbers && tiling->is_awake && tiling->awake && tiling->stepped &&
           arena_init(&tiling->tiles, sizeof(Tile));
}

static void tiling_free(Tiling *tiling) {
    arena_free(&tiling->tiles);
    free(tiling->numbers);
    free(tiling->is_awake);
    free(tiling->awake);
    free(tiling->stepped);
}

Id tiled_future(Pool *pool, Id id, int level, int exponent) {
    uint32_t width = 1u << level;
    Tiling tiling;
    pool->pinned = &(Pinned){.ids = {id}};
    pool->out_of_memory = !tiling_init(&tiling, pool, width);
    if (!pool->out_of_memory) unpack(&tiling, id, 0, 0, width);
    for (int left = 1 << exponent; left && !pool->stopped && !pool->out_of_memory; left -= STEP)
        step_awake_tiles(&tiling);
    id = pool->stopped || pool->out_of_memory ? 0 : pack(&tiling, width / 4, width / 4, width / 2);
    tiling_free(&tiling);
    pool->pinned = NULL;
    return id;
}
