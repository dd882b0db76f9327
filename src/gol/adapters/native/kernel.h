/* The kernel, which runs a rule's circuit on many cells at once. Python supplies the circuit as
 * data. */
#ifndef GOL_KERNEL_H
#define GOL_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The numbers of the inputs and operations are those of circuit.py. */
enum { ALIVE = 4, ONES = 9, TWOS, FOURS, MORE_FOURS, MAX_REGISTERS = 256, MAX_GATES = 1024 };
/* NOT_AND is AND_NOT with its operands swapped. Only circuit_load makes it. */
enum { AND, OR, XOR, AND_NOT, NOT_AND };
/* A vector is LANES words of 64 cells, and a gate works on up to VECTORS of them at a time. */
enum { LANES = 4, VECTORS = 16, BLOCK_WORDS = LANES * VECTORS };

/* A gate's result stays in the processor for the next gate, because stores cost the most. The
 * flags say whether the left operand must be loaded from memory, and whether the result must be
 * stored. */
typedef struct {
    uint8_t op, left, right, result;
    bool loads_left, stores_result;
} Gate;

/* The flags of a circuit say whether its gates read single neighbours, and their count. */
typedef struct {
    size_t gate_count;
    bool needs_cells, needs_count;
    Gate gates[MAX_GATES];
} Circuit;

/* A circuit for even generations and one for odd ones. The workspace holds the circuit's registers,
 * one spare register, and room to align them. */
typedef struct {
    Circuit circuits[2];
    uint64_t workspace[(MAX_REGISTERS + 2) * BLOCK_WORDS];
} Rule;

/* Rows of `stride` words. The border is bit 0 of each row, the bit after each row's cells, and the
 * first and last rows. BLOCK_WORDS + 1 words of padding lie before and after the rows. */
typedef struct {
    size_t width, height, stride;
    uint64_t *cells, *next;
    /* For each border cell (above, below, west, east), the number of the edge cell (top, bottom,
     * left, right) that it copies. NULL if the border is dead. */
    const uint32_t *border_sources;
    uint8_t *edge_cells;
} Board;

/* A window is 32x32 cells. Its rows are cut into eight bands of four, and row y is stored at
 * rows[y % BAND][y / BAND]. Each rows[i] is then one vector, and the rows above it are the vector
 * before. The kernel steps WINDOWS of them at a time. */
enum { BAND = 4, BANDS = 8, WINDOWS = 3 };
typedef uint32_t Bands __attribute__((vector_size(4 * BANDS), aligned(4), may_alias));
typedef struct {
    Bands rows[BAND];
} Window;

/* Read a circuit from four bytes a gate. Return false if the length fits no circuit. */
bool circuit_load(Circuit *circuit, const uint8_t *bytes, size_t length);

/* Step 64x64 cells by 1, 2, 4, 8 or 16 generations, starting from the generation `first`. Only
 * the middle 32x32 cells are right afterwards. */
void step_square(Rule *rule, uint64_t rows[64], int first, int generations);

/* Step each window by BAND generations, starting from an even one. Only its middle 24x24 cells are
 * right afterwards. */
void step_windows(Rule *rule, Window windows[WINDOWS]);

/* Step the board by one generation, starting from the given one. */
void step_board(Rule *rule, Board *board, int generation);

#endif
