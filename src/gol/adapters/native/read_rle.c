/* Reading the runs of a two-state RLE into leaves.
 *
 * The rows come from the top, so only one band of 32 rows is unfinished at a time. Its tiles are a
 * linked list from left to right, in which a gap costs nothing. Each row walks along that list
 * once, and adds the tiles that it is the first to touch. When the rows leave the band, its tiles
 * become leaves.
 *
 *     item 0 -> [column 2] -> [column 3] -> [column 900]
 */
#include "readers.h"

/* With these bounds, no sum of a coordinate and a count can overflow. */
#define FARTHEST ((int64_t)1 << 60)
#define LARGEST_COUNT ((int64_t)1 << 56)

typedef struct {
    int64_t column;
    uint32_t next;
    Leaf leaf;
} Tile;

typedef struct {
    Pool *pool;
    Arena tiles;     /* Item 0 is the head of the list, and lies left of every column. */
    uint32_t cursor; /* The last tile that the current row has touched. */
    Arena leaves;
} Band;

/* Return the tile in this column, which is not left of the cursor. Add it if it is new. */
static inline Tile *tile_in(Band *band, int64_t column) {
    Tile *tiles = band->tiles.items;
    uint32_t at = band->cursor;
    while (tiles[at].next && tiles[tiles[at].next].column <= column) at = tiles[at].next;
    if (tiles[at].column != column) {
        uint32_t added = take_item(band->pool, &band->tiles);
        if (!added) return NULL;
        tiles = band->tiles.items;
        tiles[added] = (Tile){.column = column, .next = tiles[at].next};
        at = tiles[at].next = added;
    }
    band->cursor = at;
    return &tiles[at];
}

/* Make leaves of the band whose tiles hold row y, and start an empty band. */
static void finish_band(Band *band, int64_t y) {
    Tile *tiles = band->tiles.items;
    for (uint32_t at = tiles[0].next; at; at = tiles[at].next) {
        Id leaf = pool_leaf(band->pool, &tiles[at].leaf);
        add_placed(band->pool, &band->leaves, (Placed){tiles[at].column, y >> LEAF_LEVEL, leaf});
    }
    tiles[0].next = 0;
    arena_clear(&band->tiles);
}

/* Bring to life the cells of row y from x up to `end`. Return false if there is no memory. */
static bool add_live_run(Band *band, int64_t x, int64_t end, int64_t y) {
    while (x < end) {
        Tile *tile = tile_in(band, x >> LEAF_LEVEL);
        if (!tile) return false;
        int64_t first = x & (LEAF_SIDE - 1), room = LEAF_SIDE - first;
        int64_t length = end - x < room ? end - x : room;
        tile->leaf.rows[y & (LEAF_SIDE - 1)] |= (uint32_t)((((uint64_t)1 << length) - 1) << first);
        x += length;
    }
    return true;
}

/* Make the leaves of all the runs. Return false to decline them. */
static bool read_runs(Band *band, const char *text, size_t size, int64_t left, int64_t y,
                      int64_t cells_left) {
    int64_t x = left, count = 0;
    for (const char *at = text; at < text + size; at++) {
        if (*at >= '0' && *at <= '9') {
            count = count * 10 + (*at - '0');
            if (!count || count > LARGEST_COUNT) return false;
            continue;
        }
        int64_t length = count ? count : 1;
        if (*at == 'b') {
            x += length;
        } else if (*at == 'o') {
            cells_left -= length;
            if (cells_left < 0 || !add_live_run(band, x, x + length, y)) return false;
            x += length;
        } else if (*at == '$') {
            if ((y + length) >> LEAF_LEVEL != y >> LEAF_LEVEL) finish_band(band, y);
            band->cursor = 0;
            x = left;
            y += length;
        } else if (*at == '\n') {
            continue; /* A line may end anywhere, even inside a count. */
        } else {
            return false;
        }
        if (x > ORIGIN + FARTHEST || y > ORIGIN + FARTHEST) return false;
        count = 0;
    }
    finish_band(band, y);
    return !count;
}

Root read_rle(Pool *pool, const char *text, size_t size, int64_t left, int64_t top,
              int64_t most_cells) {
    if (left < -FARTHEST || left > FARTHEST || top < -FARTHEST || top > FARTHEST) return DECLINED;
    Band band = {.pool = pool};
    Root root = DECLINED;
    if (arena_init(&band.tiles, sizeof(Tile)) && arena_init(&band.leaves, sizeof(Placed)) &&
        read_runs(&band, text, size, ORIGIN + left, ORIGIN + top, most_cells))
        root = tree_of_leaves(pool, &band.leaves);
    arena_free(&band.tiles);
    arena_free(&band.leaves);
    return root;
}
