/* Running a rule's circuit on many cells at once. The circuit comes from Python, as data. */
#ifndef GOL_KERNEL_H
#define GOL_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The numbers of the inputs and operations are those of circuit.py. */
enum { ALIVE = 4, ONES = 9, TWOS, FOURS, MORE_FOURS, MAX_REGISTERS = 256, MAX_GATES = 1024 };
enum { AND, OR, XOR, AND_NOT, NOT_AND };
enum { LANES = 4, VECTORS = 16, BLOCK_WORDS = LANES * VECTORS };

/* Stores are what costs most, so a result stays in the processor's registers for the next gate. */
typedef struct {
    uint8_t op, left, right, result;
    bool loads_left, stores_result;
} Gate;

typedef struct {
    size_t gate_count;
    bool needs_cells, needs_count;
    Gate gates[MAX_GATES];
} Circuit;

typedef struct {
    Circuit circuits[2]; /* For even generations and for odd ones. */
    uint64_t workspace[(MAX_REGISTERS + 2) * BLOCK_WORDS]; /* And a spare, and room to align. */
} Rule;

/* Rows of `stride` words. Bit 0 of a row, the bit after its cells, and the first and last rows are
 * the border. BLOCK_WORDS + 1 words of padding lie before and after the rows. */
typedef struct {
    size_t width, height, stride;
    uint64_t *cells, *next;
    /* For each border cell (above, below, west, east), its number among the edge cells (top,
     * bottom, left, right); or NULL, for a dead border. */
    const uint32_t *border_sources;
    uint8_t *edge_cells;
} Board;

/* Reads four bytes a gate. False if they are no circuit. */
bool circuit_load(Circuit *circuit, const uint8_t *bytes, size_t length);

/* Steps 64x64 cells by 1, 2, 4, 8 or 16 generations. Only the middle 32x32 are then right. */
void step_square(Rule *rule, uint64_t rows[64], int first, int generations);

void step_board(Rule *rule, Board *board, int generation);

#endif
