/* The field: the square of cells in which one soup runs. It is cut into tiles of 24x24 cells.
 *
 * Tiles are numbered down each column in turn. A row of a tile is one word, and the rows are dealt
 * out into four layers, so that one load takes every fourth row of a tile and of those beside it:
 *
 *                    the tile above | this tile's rows  | the tile below
 *     layer 0               ...  20 | 0  4  8 12 16 20  | 0 ...
 *     layer 1               ...  21 | 1  5  9 13 17 21  | 1 ...
 *     layer 2               ...  22 | 2  6 10 14 18 22  | 2 ...
 *     layer 3               ...  23 | 3  7 11 15 19 23  | 3 ...
 *
 * A word has its 24 cells in bits 4 to 27. The other bits are clear. Each plane of the states has
 * four layers of its own. */
#ifndef GOL_FIELD_H
#define GOL_FIELD_H

#include "states.h"

enum { TILE = 24, MARGIN = 4, LAYERS = 4, WORDS_PER_LAYER = TILE / LAYERS };
/* The generations between two looks at the field. */
enum { ROUND = 12 };

/* A box holds its left column and its top row, but not its right column or its bottom row. */
typedef struct {
    int left, top, right, bottom;
} Box;

/* A word for each 32 tiles of a column, and a list of the words that are not zero. Bits 1 to 32 are
 * the word's own tiles. Bits 0 and 33 are the tiles above and below those, so that any three tiles
 * of a column can be added at once. A tile may thus be in the set twice. */
typedef struct {
    uint64_t *words;
    uint32_t *listed;
    size_t count;
} TileSet;

typedef struct {
    uint32_t *tiles;
    size_t count;
} TileList;

typedef struct {
    uint16_t population;
    bool is_changed, is_used, is_near_edge;
} Tile;

typedef struct {
    int side; /* Tiles along each edge. */
    States states;
    size_t layer_size;
    uint32_t *cells, *next;
    Tile *tiles;
    /* This step visits the awake tiles, and the next step those that this one has woken. */
    TileSet awake, woken;
    TileList changed; /* Changed since they were last counted. */
    TileList counted; /* Looked at by the last count. */
    TileList used;    /* Changed since the field was last cleared. */
    int population;
    bool is_outgrown; /* Cells have come so near the edge that they may not be stepped again. */
} Field;

/* Make an empty field, whose side is a multiple of 32. Return NULL if memory runs out. */
Field *field_new(int side, States states);
void field_free(Field *field);
void field_clear(Field *field);

/* Flip the cells that `bits` has in row y of a plane, where its lowest bit is column x. */
void field_flip(Field *field, int plane, int x, int y, uint64_t bits);

/* Bring the populations and `is_outgrown` up to date. */
void field_count(Field *field);

/* Return the population of the tiles that a box touches. The box may reach beyond the field. */
int field_population_near(const Field *field, Box box);

/* Step the field by a ROUND or by 1 generation, and count it. Tiles that do not change are not
 * stepped, and a blinker changes in 1 generation but not in a round. So `field_wake_all` must be
 * called when the length of the step changes. */
void field_step(Field *field, Rule *rule, int generations);
void field_wake_all(Field *field);

/* Return where row y of a tile is, in `cells` or in `next`. */
static inline size_t row_index(const Field *field, int plane, uint32_t tile, unsigned y) {
    size_t layer = (size_t)plane * LAYERS + y % LAYERS;
    return layer * field->layer_size + (size_t)tile * WORDS_PER_LAYER + y / LAYERS;
}

/* Return row y of a tile, with its leftmost cell in the lowest bit. */
static inline uint32_t tile_row(const Field *field, int plane, uint32_t tile, unsigned y) {
    return field->cells[row_index(field, plane, tile, y)] >> MARGIN;
}

static inline uint32_t tile_at(const Field *field, int x, int y) {
    return (uint32_t)(x / TILE * field->side + y / TILE);
}

/* Add to the set the tile above this one, this one and the one below, as bits 0, 1 and 2 say.
 * Here and below, arithmetic takes the place of a branch that could not be predicted. */
static inline void add_tiles(TileSet *set, uint32_t tile, uint64_t three_bits) {
    uint64_t before = set->words[tile / 32];
    set->words[tile / 32] = before | three_bits << tile % 32;
    set->listed[set->count] = tile / 32;
    set->count += (before == 0) & (three_bits != 0);
}

static inline bool has_several(const TileSet *set) {
    if (set->count != 1) return set->count > 1;
    uint64_t bits = set->words[set->listed[0]];
    return (bits & (bits - 1)) != 0;
}

/* Remove a tile from a set that is not empty, and return it. */
static inline uint32_t take_tile(TileSet *set) {
    uint32_t word = set->listed[set->count - 1];
    uint64_t bits = set->words[word], rest = bits & (bits - 1);
    set->words[word] = rest;
    set->count -= rest == 0;
    return word * 32 + (uint32_t)__builtin_ctzll(bits) - 1;
}

/* List a tile as changed, if it has changed and is not listed yet. */
static inline void note_change(Field *field, uint32_t tile, bool has_changed) {
    field->changed.tiles[field->changed.count] = tile;
    field->changed.count += has_changed & !field->tiles[tile].is_changed;
    field->tiles[tile].is_changed |= has_changed;
}

#endif
