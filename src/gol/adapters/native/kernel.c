/* The kernel: the innermost loop of the compiled engine. It does what Circuit.run does in
 * circuit.py, which explains circuits, but on vectors of 4 x 64 cells instead of Python integers.
 *
 * A generation has two parts. First the cells are lined up with their neighbours and counted,
 * which fills the circuit's input registers (put_cells, put_count). Then the gates are
 * interpreted one by one (run_gates). gates.h has both parts. A register holds up to 16 vectors,
 * so the cost of choosing a gate's operation is shared by up to 4096 cells.
 *
 * A board is treated as one long run of words, and stepped a register's worth at a time.
 *
 * The window round a tile takes only four vectors, so several windows share a register.
 *
 * A 64x64 square, for HashLife, fits in one register. Only its middle 32 rows are wanted, and a
 * change moves one row a generation, so the outer rows matter less as time passes.
 * The square is therefore stepped in stages of up to four generations, on ever fewer rows:
 *
 *     generations left    16-13    12-9     8-5      4-1
 *     rows  0 to  3       ####
 *     rows  4 to  7       ####     ####
 *     rows  8 to 11       ####     ####     ####
 *     rows 12 to 51       ####     ####     ####     ####    (the middle is rows 16 to 47)
 *     rows 52 to 55       ####     ####     ####
 *     rows 56 to 59       ####     ####
 *     rows 60 to 63       ####
 *     vectors              16       14       12       10
 *
 * A shorter step starts at a later stage. If a stage ends with the cells as they were two
 * generations before, as most ash does, the remaining stages are skipped. */
#include "kernel.h"

#include <string.h>

#include "gates.h"

/* Return whether a gate's result is needed from memory, by a later gate or as the last result. */
static bool is_loaded_later(const Circuit *circuit, size_t made_at) {
    uint8_t result = circuit->gates[made_at].result;
    for (size_t i = made_at + 1; i < circuit->gate_count; i++) {
        const Gate *gate = &circuit->gates[i];
        if (gate->right == result || (gate->left == result && gate->loads_left)) return true;
        if (gate->result == result) break;
    }
    return made_at + 1 == circuit->gate_count;
}

bool circuit_load(Circuit *circuit, const uint8_t *bytes, size_t length) {
    circuit->gate_count = length / 4;
    if (length == 0 || length % 4 || circuit->gate_count > MAX_GATES) return false;
    circuit->needs_cells = circuit->needs_count = false;
    for (size_t i = 0; i < circuit->gate_count; i++, bytes += 4) {
        int previous = i ? circuit->gates[i - 1].result : -1;
        Gate gate = {bytes[0], bytes[1], bytes[2], bytes[3], false, false};
        /* Only the left operand can be taken from the gate before, so swap the two if that
         * helps. */
        if (gate.right == previous) {
            gate.op = gate.op == AND_NOT ? NOT_AND : gate.op;
            gate.left = bytes[2];
            gate.right = bytes[1];
        }
        gate.loads_left = gate.left != previous;
        circuit->gates[i] = gate;
        for (int n = 1; n <= 2; n++) {
            circuit->needs_cells |= bytes[n] < ONES && bytes[n] != ALIVE;
            circuit->needs_count |= bytes[n] >= ONES && bytes[n] <= MORE_FOURS;
        }
    }
    /* The last result replaces the cells, ready for the next generation. */
    circuit->gates[circuit->gate_count - 1].result = ALIVE;
    for (size_t i = 0; i < circuit->gate_count; i++) {
        circuit->gates[i].stores_result = is_loaded_later(circuit, i);
    }
    return true;
}

/* Fill vector i of all the input registers, which saves lining the cells up twice. */
INLINE void put_cells_and_count(Register *r, int i, Row above, Row row, Row below) {
    put_cells(r, i, above, row, below);
    put_count(r, i, above, row, below);
}

/* Return vector i of a square, where i may be a little outside the range from 0 to n - 1.
 *
 * A square's rows are dealt out so that the rows above a vector's rows are simply the vector
 * before. Only beyond the first and the last vector do the lanes have to be rotated. For n = 16:
 *
 *     vector -1    rows 63 15 31 47    (vector 15, rotated)
 *     vector  0    rows  0 16 32 48
 *     vector  1    rows  1 17 33 49
 *     vector 15    rows 15 31 47 63
 *     vector 16    rows 16 32 48  0    (vector 0, rotated)
 *
 * That makes neighbours of the first and the last row, but the error never reaches the middle. */
INLINE Vector square_vector(const Vector *cells, int i, int n) {
    Vector v = cells[(i + n) % n];
    if (i < 0) return (Vector){v[3], v[0], v[1], v[2]};
    return i < n ? v : (Vector){v[1], v[2], v[3], v[0]};
}

INLINE Row square_row(const Vector *cells, int i, int n) {
    Vector v = square_vector(cells, i, n);
    return row_of(v << 1, v, v >> 1);
}

/* Call `put` for each of the n vectors of a square, with the rows above and below it. */
INLINE void put_square(Register *r, int n, void (*put)(Register *, int, Row, Row, Row)) {
    BARRIER(r);
    Row above = square_row(r[ALIVE], -1, n), row = square_row(r[ALIVE], 0, n);
    EACH(i, n) {
        BARRIER(r);
        Row below = square_row(r[ALIVE], i + 1, n);
        put(r, i, above, row, below);
        above = row;
        row = below;
    }
}

/* Return whether two squares of n vectors agree in their middle 4n - 8 rows and columns. */
INLINE bool have_same_middle(const Vector *a, const Vector *b, int n) {
    const int margin = (64 - (4 * n - 8)) / 2;
    const uint64_t on = UINT64_MAX << margin & UINT64_MAX >> margin;
    Vector differ = {0};
    EACH(i, n) differ |= (a[i] ^ b[i]) & (Vector){i < 4 ? 0 : on, on, on, i < n - 4 ? on : 0};
    return !(differ[0] | differ[1] | differ[2] | differ[3]);
}

/* Deal the rows of n + 2 vectors out into n, leaving out the first four and the last four. */
INLINE void narrow(Vector *cells, int n) {
    Vector kept[VECTORS];
    EACH(i, n) {
        Vector a = square_vector(cells, i + 4, n + 2), b = cells[i + 2], c = cells[i];
        Vector d = square_vector(cells, i - 2, n + 2);
        kept[i] = (Vector){a[0], b[1], c[2], d[3]};
    }
    EACH(i, n) cells[i] = kept[i];
}

/* Run the stage that steps the middle 4n rows, if the step is long enough to have it.
 *
 * Return true if the result is now in `square`, because no generations are left or because the
 * cells repeat. Otherwise the next stage goes on from the register ALIVE. */
INLINE bool run_rows(Rule *rule, uint64_t square[64], int n, int first, int generations) {
    Register *r = registers_of(rule);
    Vector *earlier = r[MAX_REGISTERS];
    uint64_t *rows = square + 32 - 2 * n;
    int left_for_fewer_rows = 2 * n - 20; /* 12, 8, 4 or 0 generations. */
    int end = first + generations - left_for_fewer_rows;
    int start = end - 4 > first ? end - 4 : first;
    if (end <= first) return false;
    if (start > first && n < VECTORS) {
        narrow(r[ALIVE], n);
    } else {
        EACH(i, n) r[ALIVE][i] = (Vector){rows[i], rows[n + i], rows[2 * n + i], rows[3 * n + i]};
    }
    for (int generation = start; generation < end; generation++) {
        const Circuit *circuit = &rule->circuits[generation % 2];
        if (generation == end - 2 && left_for_fewer_rows) EACH(i, n) earlier[i] = r[ALIVE][i];
        if (circuit->needs_cells) put_square(r, n, put_cells);
        if (circuit->needs_count) put_square(r, n, put_count);
        run_gates(circuit, r, n);
    }
    if (left_for_fewer_rows && !have_same_middle(earlier, r[ALIVE], n)) return false;
    /* Write the middle 32 rows back. */
    EACH(i, 16) {
        int above = 2 * n - 16 + i, below = 2 * n + i;
        rows[above] = r[ALIVE][above % n][above / n];
        rows[below] = r[ALIVE][below % n][below / n];
    }
    return true;
}

/* Run the stages in turn. Each is written out, so that its loops are unrolled for its size. */
INLINE void run_square(Rule *rule, uint64_t rows[64], int first, int generations) {
    if (run_rows(rule, rows, 16, first, generations)) return;
    if (run_rows(rule, rows, 14, first, generations)) return;
    if (run_rows(rule, rows, 12, first, generations)) return;
    run_rows(rule, rows, 10, first, generations);
}

/* Return vector i of a window, lined up with its neighbours, where i may be from -1 to BAND. As in
 * a square, the vectors beyond the ends are made by rotating the lanes. The cells at the window's
 * edges get wrong neighbours, but the error never reaches the middle. */
INLINE Row window_row(const Vector *cells, int i) {
    Bands b = (Bands)cells[(i + BAND) % BAND];
    if (i < 0) b = (Bands){b[7], b[0], b[1], b[2], b[3], b[4], b[5], b[6]};
    if (i == BAND) b = (Bands){b[1], b[2], b[3], b[4], b[5], b[6], b[7], b[0]};
    return row_of((Vector)(b << 1), (Vector)b, (Vector)(b >> 1));
}

/* Call `put` for each vector of each window, with the rows above and below it. */
INLINE void put_windows(Register *r, void (*put)(Register *, int, Row, Row, Row)) {
    EACH(window, WINDOWS) {
        int first = window * BAND;
        BARRIER(r);
        Row above = window_row(r[ALIVE] + first, -1), row = window_row(r[ALIVE] + first, 0);
        EACH(i, BAND) {
            BARRIER(r);
            Row below = window_row(r[ALIVE] + first, i + 1);
            put(r, first + i, above, row, below);
            above = row;
            row = below;
        }
    }
}

INLINE void run_windows(Rule *rule, Window windows[WINDOWS]) {
    Register *r = registers_of(rule);
    EACH(i, WINDOWS * BAND) r[ALIVE][i] = (Vector)windows[i / BAND].rows[i % BAND];
    for (int generation = 0; generation < BAND; generation++) {
        const Circuit *circuit = &rule->circuits[generation % 2];
        if (circuit->needs_cells && circuit->needs_count) {
            put_windows(r, put_cells_and_count);
        } else if (circuit->needs_cells) {
            put_windows(r, put_cells);
        } else {
            put_windows(r, put_count);
        }
        run_gates(circuit, r, WINDOWS * BAND);
    }
    EACH(i, WINDOWS * BAND) windows[i / BAND].rows[i % BAND] = (Bands)r[ALIVE][i];
}

/* Load four words of a board. The cells at their ends have neighbours in the adjacent words. */
INLINE Row board_row(const uint64_t *words) {
    Vector before = *(const Vector *)(words - 1), after = *(const Vector *)(words + 1);
    Vector v = *(const Vector *)words;
    return row_of(v << 1 | before >> 63, v, v >> 1 | after << 63);
}

/* Write the next generation to `next`. What lands on the border and the padding is rubbish. */
INLINE void run_board(Rule *rule, const Board *board, int generation) {
    const Circuit *circuit = &rule->circuits[generation % 2];
    Register *r = registers_of(rule);
    size_t stride = board->stride;
    for (size_t at = stride; at < stride * (board->height + 1); at += BLOCK_WORDS) {
        for (int i = 0; i < VECTORS; i++) {
            const uint64_t *words = board->cells + at + (size_t)i * LANES;
            Row above = board_row(words - stride), below = board_row(words + stride);
            Row row = board_row(words);
            r[ALIVE][i] = row.centre;
            if (circuit->needs_cells) put_cells(r, i, above, row, below);
            if (circuit->needs_count) put_count(r, i, above, row, below);
        }
        run_gates(circuit, r, VECTORS);
        Vector *next = (Vector *)(board->next + at);
        EACH(i, VECTORS) next[i] = r[ALIVE][i];
    }
}

FOR_AVX2 static void run_square_avx2(Rule *rule, uint64_t rows[64], int first, int generations) {
    run_square(rule, rows, first, generations);
}

FOR_AVX2 static void run_windows_avx2(Rule *rule, Window windows[WINDOWS]) {
    run_windows(rule, windows);
}

FOR_AVX2 static void run_board_avx2(Rule *rule, const Board *board, int generation) {
    run_board(rule, board, generation);
}

void step_square(Rule *rule, uint64_t rows[64], int first, int generations) {
    if (HAS_AVX2) {
        run_square_avx2(rule, rows, first, generations);
    } else {
        run_square(rule, rows, first, generations);
    }
}

void step_windows(Rule *rule, Window windows[WINDOWS]) {
    if (HAS_AVX2) {
        run_windows_avx2(rule, windows);
    } else {
        run_windows(rule, windows);
    }
}

static uint8_t cell_at(const Board *board, size_t x, size_t y) {
    return board->cells[y * board->stride + x / 64] >> x % 64 & 1;
}

static void add_cell(Board *board, size_t x, size_t y, uint64_t alive) {
    board->cells[y * board->stride + x / 64] |= alive << x % 64;
}

/* Copy the edge cells into the border, which must be clear. */
static void fill_border(Board *board) {
    size_t width = board->width, height = board->height;
    uint8_t *edges = board->edge_cells;
    for (size_t x = 1; x <= width; x++) {
        edges[x - 1] = cell_at(board, x, 1);
        edges[width + x - 1] = cell_at(board, x, height);
    }
    for (size_t y = 1; y <= height; y++) {
        edges[2 * width + y - 1] = cell_at(board, 1, y);
        edges[2 * width + height + y - 1] = cell_at(board, width, y);
    }
    const uint32_t *source = board->border_sources;
    for (size_t x = 0; x < width + 2; x++) add_cell(board, x, 0, edges[*source++]);
    for (size_t x = 0; x < width + 2; x++) add_cell(board, x, height + 1, edges[*source++]);
    for (size_t y = 1; y <= height; y++) add_cell(board, 0, y, edges[*source++]);
    for (size_t y = 1; y <= height; y++) add_cell(board, width + 1, y, edges[*source++]);
}

static void clear_border(Board *board) {
    size_t stride = board->stride;
    uint64_t last_word = ((uint64_t)1 << (board->width + 1) % 64) - 1;
    memset(board->cells, 0, stride * sizeof(uint64_t));
    memset(board->cells + stride * (board->height + 1), 0, stride * sizeof(uint64_t));
    for (size_t y = 1; y <= board->height; y++) {
        board->cells[y * stride] &= ~(uint64_t)1;
        board->cells[y * stride + stride - 1] &= last_word;
    }
}

void step_board(Rule *rule, Board *board, int generation) {
    if (board->border_sources) fill_border(board);
    if (HAS_AVX2) {
        run_board_avx2(rule, board, generation);
    } else {
        run_board(rule, board, generation);
    }
    uint64_t *next = board->next;
    board->next = board->cells;
    board->cells = next;
    clear_border(board);
}
