/* Stepping a field, which is where a search spends most of its time.
 *
 * A visit loads a tile with four cells of margin, which makes a window of 32x32 cells in four
 * vectors. It steps them by four generations. That spoils the margin, and leaves the tile right.
 *
 *     +--+----------+--+
 *     |  |  margin  |  |     Only tiles that are awake are visited. A tile that is the same after
 *     +--+----------+--+     four generations falls asleep, as still lifes and blinkers do.
 *     |  |   tile  X|  |
 *     |  |          |  |     A change (X) keeps its tile awake. It also wakes each neighbour that
 *     +--+----------+--+     has the changed cell in its margin, here the one to the east.
 *     |  |          |  |
 *     +--+----------+--+
 *
 * A visit reads `cells` and writes `next`. A tile that sleeps is the same in both. */
#include <string.h>

#include "field.h"

enum { GENERATIONS_PER_VISIT = MARGIN };
/* Interpreted gates are run on two windows at once, which halves the cost of choosing them. */
enum { MOST_WINDOWS = 2 };
/* Masks for the columns of a tile, and for those of them that a neighbour has in its margin. */
enum { OWN_COLUMNS = 0x0ffffff0, WEST_COLUMNS = 0x000000f0, EAST_COLUMNS = 0x0f000000 };

/* A Vector seen as eight rows of a window. The first and the last are in the margin. */
typedef uint32_t Layer __attribute__((vector_size(32), aligned(4), may_alias));

/* Return whether a circuit has the very gates that are compiled in. */
INLINE bool circuit_is_life(const Circuit *circuit) {
    const uint8_t spare = MORE_FOURS + 1;
    const Gate life[] = {{OR, ONES, ALIVE, spare, true, false},
                         {AND_NOT, spare, FOURS, spare, false, false},
                         {AND, spare, TWOS, ALIVE, false, true}};
    return circuit->gate_count == 3 && !memcmp(circuit->gates, life, sizeof life);
}

/* GCC and Clang have different names for putting the rows of a layer in another order. */
#ifdef __clang__
#define SHUFFLE(layer, ...) __builtin_shufflevector(layer, layer, __VA_ARGS__)
#else
#define SHUFFLE(layer, ...) __builtin_shuffle(layer, (Layer){__VA_ARGS__})
#endif

INLINE Layer moved_down(Layer layer) { return SHUFFLE(layer, 7, 0, 1, 2, 3, 4, 5, 6); }
INLINE Layer moved_up(Layer layer) { return SHUFFLE(layer, 1, 2, 3, 4, 5, 6, 7, 0); }

INLINE Row moved_row(Row row, Layer (*move)(Layer)) {
    Vector centre = (Vector)move((Layer)row.centre);
    Row moved = row_of(centre << 1, centre, centre >> 1);
    /* Moving the sums is cheaper than adding again, and most rules need nothing else. */
    moved.ones = (Vector)move((Layer)row.ones);
    moved.twos = (Vector)move((Layer)row.twos);
    return moved;
}

/* Call `put` for each layer of a window, which starts at vector `first` of the registers. */
INLINE void put_window(Register *r, int first, void (*put)(Register *, int, Row, Row, Row)) {
    Row rows[LAYERS + 2];
    EACH(i, LAYERS) {
        Vector cells = r[ALIVE][first + i];
        rows[i + 1] = row_of(cells << 1, cells, cells >> 1);
    }
    rows[0] = moved_row(rows[LAYERS], moved_down);
    rows[LAYERS + 1] = moved_row(rows[1], moved_up);
    EACH(i, LAYERS) put(r, first + i, rows[i], rows[i + 1], rows[i + 2]);
}

INLINE void load_window(const Field *field, int plane, uint32_t tile, Vector *window) {
    size_t column = (size_t)field->side * WORDS_PER_LAYER;
    EACH(i, LAYERS) {
        const uint32_t *rows = field->cells + row_index(field, plane, tile, i) - 1;
        Layer west = *(const Layer *)(rows - column), east = *(const Layer *)(rows + column);
        window[i] = (Vector)(west >> TILE | *(const Layer *)rows | east << TILE);
    }
}

/* Return which tiles must wake, given the cells that changed. There is a byte for the column to the
 * west, one for the tile's own and one for that to the east. Each is as `add_tiles` takes it. */
INLINE uint32_t tiles_to_wake(Layer changes) {
    const Layer by_row = {0, 3, 2, 2, 2, 2, 6, 0};
    Layer wake = (~(Layer)((changes & WEST_COLUMNS) == 0) & by_row) |
                 (~(Layer)(changes == 0) & by_row << 8) |
                 (~(Layer)((changes & EAST_COLUMNS) == 0) & by_row << 16);
    wake |= SHUFFLE(wake, 4, 5, 6, 7, 0, 1, 2, 3);
    wake |= SHUFFLE(wake, 2, 3, 0, 1, 6, 7, 4, 5);
    return wake[0] | wake[1];
}

/* Write a stepped window's tile to `next`, and return the cells that changed. */
INLINE Layer store_window(Field *field, int plane, uint32_t tile, const Vector *window) {
    Layer changes = {0};
    EACH(i, LAYERS) {
        size_t first = row_index(field, plane, tile, i);
        Layer rows = (Layer)window[i] & OWN_COLUMNS;
        changes |= rows ^ *(const Layer *)(field->cells + first - 1);
        Vector own = (Vector)moved_up(rows);
        uint64_t last_two = own[2];
        memcpy(field->next + first, &own, 4 * sizeof *field->next);
        memcpy(field->next + first + 4, &last_two, sizeof last_two);
    }
    return changes;
}

/* Wake the tiles that a tile's changes can reach. */
INLINE void wake_reached(Field *field, uint32_t tile, Layer changes) {
    uint32_t wake = tiles_to_wake(changes);
    EACH(i, 3) add_tiles(&field->woken, tile + (i - 1) * field->side, wake >> 8 * i & 7);
    note_change(field, tile, wake != 0);
}

/* Step layer i by Life's gates. Using each count at once leaves fewer values to keep. */
INLINE void put_next_in_life(Register *r, int i, Row above, Row row, Row below) {
    put_count(r, i, above, row, below);
    r[ALIVE][i] = (r[ONES][i] | row.centre) & ~r[FOURS][i] & r[TWOS][i];
}

/* Visit one tile with Life's gates compiled in, so that the window stays in the processor. */
INLINE void visit_in_life(Field *field, int generations) {
    Register r[MORE_FOURS + 1];
    uint32_t tile = take_tile(&field->awake);
    load_window(field, 0, tile, r[ALIVE]);
#pragma GCC unroll 1 /* Unrolled, the generations would overlap and run out of registers. */
    for (int generation = 0; generation < generations; generation++) {
        put_window(r, 0, put_next_in_life);
    }
    wake_reached(field, tile, store_window(field, 0, tile, r[ALIVE]));
}

/* Fill the registers for single neighbours and for their count, lining the cells up only once. */
INLINE void put_all_inputs(Register *r, int i, Row above, Row row, Row below) {
    put_cells(r, i, above, row, below);
    put_count(r, i, above, row, below);
}

/* Step the windows that are in the register ALIVE by one generation. */
INLINE void run_circuit(const Circuit *circuit, Register *r, int windows) {
    if (!circuit->needs_cells) {
        EACH(i, windows) put_window(r, i * LAYERS, put_count);
    } else if (!circuit->needs_count) {
        EACH(i, windows) put_window(r, i * LAYERS, put_cells);
    } else {
        EACH(i, windows) put_window(r, i * LAYERS, put_all_inputs);
    }
    run_gates(circuit, r, windows * LAYERS);
}

/* Visit some tiles at once, under any rule. That many must be awake. */
INLINE void visit_in_any_rule(Field *field, Rule *rule, States states, int windows,
                              int generations) {
    Register *r = registers_of(rule), with_ages[MOST_SOUP_PLANES];
    bool has_ages = states.planes > 1;
    Register *planes = has_ages ? with_ages : r + ALIVE;
    uint32_t tiles[MOST_WINDOWS];
    EACH(i, windows) {
        tiles[i] = take_tile(&field->awake);
        for (int plane = 0; plane < states.planes; plane++)
            load_window(field, plane, tiles[i], planes[plane] + i * LAYERS);
    }
    for (int generation = 0; generation < generations; generation++) {
        if (has_ages) EACH(i, windows * LAYERS) r[ALIVE][i] = alive_cells(states, planes, i);
        run_circuit(&rule->circuits[0], r, windows);
        if (!has_ages) continue;
        for (int i = 0; i < windows * LAYERS; i++) age_cells(states, planes, i, r[ALIVE][i]);
    }
    EACH(i, windows) {
        Layer changes = {0};
        for (int plane = 0; plane < states.planes; plane++)
            changes |= store_window(field, plane, tiles[i], planes[plane] + i * LAYERS);
        wake_reached(field, tiles[i], changes);
    }
}

INLINE void visit_all(Field *field, Rule *rule, States states, int generations) {
    while (has_several(&field->awake))
        visit_in_any_rule(field, rule, states, MOST_WINDOWS, generations);
    if (field->awake.count) visit_in_any_rule(field, rule, states, 1, generations);
}

INLINE void run_visits(Field *shared, Rule *rule, int generations) {
    Field field = *shared; /* The compiler knows that writing cells cannot change a local copy. */
    bool has_two_states = field.states.planes == 1;
    bool is_life = has_two_states && circuit_is_life(&rule->circuits[0]);
    int per_visit = generations == ROUND ? GENERATIONS_PER_VISIT : 1;
    for (int generation = 0; generation < generations; generation += per_visit) {
        if (is_life) {
            while (field.awake.count) visit_in_life(&field, per_visit);
        } else if (has_two_states) { /* With constant states, no ages are compiled in. */
            visit_all(&field, rule, (States){.planes = 1}, per_visit);
        } else {
            visit_all(&field, rule, field.states, per_visit);
        }
        uint32_t *stepped = field.next;
        field.next = field.cells;
        field.cells = stepped;
        TileSet emptied = field.awake;
        field.awake = field.woken;
        field.woken = emptied;
    }
    *shared = field;
}

FOR_AVX2 static void run_visits_avx2(Field *field, Rule *rule, int generations) {
    run_visits(field, rule, generations);
}

FOR_AVX512 static void run_visits_avx512(Field *field, Rule *rule, int generations) {
    run_visits(field, rule, generations);
}

void field_step(Field *field, Rule *rule, int generations) {
    if (HAS_AVX512) {
        run_visits_avx512(field, rule, generations);
    } else if (HAS_AVX2) {
        run_visits_avx2(field, rule, generations);
    } else {
        run_visits(field, rule, generations);
    }
    field_count(field);
}
