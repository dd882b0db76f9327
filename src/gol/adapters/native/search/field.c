/* Making, editing, counting and clearing a field. field.h shows how its cells are laid out.
 *
 * A field is far larger than most soups get, so nothing here walks all of it. Each tile that
 * changes goes through two lists, and only those are read:
 *
 *     a step or a flip --> changed --> field_count --> used --> field_clear */
#include "field.h"

#include <stdlib.h>
#include <string.h>

/* Tiles along each edge that are left for a round of growth, or for a ship that lands. */
enum { BORDER = 6 };
/* Spare words that keep the layers from falling into the same lines of the cache. */
enum { LAYER_PADDING = 80 };

static bool allocate_set(TileSet *set, size_t tiles) {
    set->words = calloc(tiles / 32, sizeof *set->words);
    set->listed = calloc(tiles / 32 + 1, sizeof *set->listed);
    return set->words && set->listed;
}

static bool allocate_list(TileList *list, size_t tiles) {
    list->tiles = calloc(tiles + 1, sizeof *list->tiles);
    return list->tiles != NULL;
}

static bool is_in_border(int place, int side) { return place < BORDER || place >= side - BORDER; }

Field *field_new(int side, States states) {
    Field *field = calloc(1, sizeof *field);
    if (!field) return NULL;
    size_t tiles = (size_t)side * (size_t)side;
    field->side = side;
    field->states = states;
    field->layer_size = tiles * WORDS_PER_LAYER + LAYER_PADDING;
    size_t words = (size_t)states.planes * LAYERS * field->layer_size;
    field->cells = calloc(words, sizeof *field->cells);
    field->next = calloc(words, sizeof *field->next);
    field->tiles = calloc(tiles, sizeof *field->tiles);
    if (!field->cells || !field->next || !field->tiles || !allocate_set(&field->awake, tiles) ||
        !allocate_set(&field->woken, tiles) || !allocate_list(&field->changed, tiles) ||
        !allocate_list(&field->counted, tiles) || !allocate_list(&field->used, tiles)) {
        field_free(field);
        return NULL;
    }
    for (int tile = 0; tile < side * side; tile++) {
        field->tiles[tile].is_near_edge =
            is_in_border(tile / side, side) || is_in_border(tile % side, side);
    }
    return field;
}

void field_free(Field *field) {
    if (!field) return;
    void *parts[] = {field->cells,        field->next,         field->tiles,
                     field->awake.words,  field->awake.listed, field->woken.words,
                     field->woken.listed, field->used.tiles,   field->changed.tiles,
                     field->counted.tiles};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) free(parts[i]);
    free(field);
}

void field_clear(Field *field) {
    field_count(field);
    while (field->awake.count) take_tile(&field->awake);
    while (field->used.count) {
        uint32_t tile = field->used.tiles[--field->used.count];
        field->tiles[tile].population = 0;
        field->tiles[tile].is_used = false;
        for (int layer = 0; layer < field->states.planes * LAYERS; layer++) {
            size_t first = row_index(field, layer / LAYERS, tile, layer % LAYERS);
            memset(field->cells + first, 0, WORDS_PER_LAYER * sizeof *field->cells);
            memset(field->next + first, 0, WORDS_PER_LAYER * sizeof *field->next);
        }
    }
    field->population = 0;
    field->is_outgrown = false;
}

static void wake_around(Field *field, uint32_t tile) {
    for (int dx = -1; dx <= 1; dx++) add_tiles(&field->awake, tile + dx * field->side, 7);
}

void field_wake_all(Field *field) {
    field_count(field);
    for (size_t i = 0; i < field->used.count; i++) wake_around(field, field->used.tiles[i]);
}

void field_flip(Field *field, int plane, int x, int y, uint64_t bits) {
    while (bits) {
        int column = x % TILE, width = TILE - column;
        uint32_t tile = tile_at(field, x, y);
        uint32_t piece = (uint32_t)bits & ((1u << width) - 1);
        field->cells[row_index(field, plane, tile, y % TILE)] ^= piece << (MARGIN + column);
        note_change(field, tile, true);
        wake_around(field, tile);
        bits >>= width;
        x += width;
    }
}

INLINE int count_tile(const Field *field, uint32_t tile) {
    int population = 0;
    EACH(layer, LAYERS)
        EACH(pair, WORDS_PER_LAYER / 2) {
            uint64_t two_rows;
            memcpy(&two_rows, field->cells + row_index(field, 0, tile, layer) + 2 * pair,
                   sizeof two_rows);
            population += __builtin_popcountll(two_rows);
        }
    return population;
}

INLINE void count_changed(Field *field) {
    TileList changed = field->changed;
    for (size_t i = 0; i < changed.count; i++) {
        Tile *tile = &field->tiles[changed.tiles[i]];
        int population = count_tile(field, changed.tiles[i]);
        field->population += population - tile->population;
        field->is_outgrown |= tile->is_near_edge;
        field->used.tiles[field->used.count] = changed.tiles[i];
        field->used.count += !tile->is_used;
        tile->population = (uint16_t)population;
        tile->is_used = true;
        tile->is_changed = false;
    }
    field->changed = (TileList){field->counted.tiles, 0};
    field->counted = changed;
}

/* A processor that has AVX2 also has an instruction that counts bits. */
FOR_AVX2 static void count_changed_avx2(Field *field) { count_changed(field); }

void field_count(Field *field) {
    if (HAS_AVX2) {
        count_changed_avx2(field);
    } else {
        count_changed(field);
    }
}

int field_population_near(const Field *field, Box box) {
    int end = field->side * TILE, population = 0;
    /* The border is empty, and a box that crosses the edge is too small to reach past it. */
    if (box.left < 0 || box.top < 0 || box.right > end || box.bottom > end) return 0;
    for (int x = box.left / TILE; x <= (box.right - 1) / TILE; x++) {
        for (int y = box.top / TILE; y <= (box.bottom - 1) / TILE; y++) {
            population += field->tiles[x * field->side + y].population;
        }
    }
    return population;
}
