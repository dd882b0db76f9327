/* Stepping a board under a Generations rule, as bit_planes.py explains.
 *
 * Each plane is laid out as the rows of a `Board` are, and the cells in state 1 are stepped as
 * one. Bytes become bits, and bits bytes, eight cells at a time. */
#include "module.h"

#include <stdlib.h>
#include <string.h>

#include "packing.h"

enum { MOST_PLANES = 8 };

typedef struct {
    Rule rule;
    Board board;
    unsigned states, plane_count;
    size_t words; /* In each plane. */
    uint64_t *planes;
    uint8_t *row; /* One row as bytes, with a byte for each bit of a row of a plane. */
} Planes;

static uint8_t *plane_row(const Planes *self, unsigned plane, size_t y) {
    return (uint8_t *)(self->planes + plane * self->words + y * self->board.stride);
}

static void split_into_planes(Planes *self, const uint8_t *states) {
    size_t width = self->board.width, groups = width / 8 + 1;
    for (size_t y = 0; y < self->board.height; y++) {
        memcpy(self->row + 1, states + y * width, width);
        for (unsigned plane = 0; plane < self->plane_count; plane++) {
            uint8_t *bits = plane_row(self, plane, y);
            for (size_t n = 0; n < groups; n++) {
                uint64_t bytes;
                memcpy(&bytes, self->row + 8 * n, 8);
                bits[n] = gather_bits(bytes >> plane);
            }
        }
    }
}

static void join_planes(Planes *self, uint8_t *states) {
    size_t width = self->board.width, groups = width / 8 + 1;
    for (size_t y = 0; y < self->board.height; y++) {
        memset(self->row, 0, 8 * groups);
        for (unsigned plane = 0; plane < self->plane_count; plane++) {
            const uint8_t *bits = plane_row(self, plane, y);
            for (size_t n = 0; n < groups; n++) {
                uint64_t bytes;
                memcpy(&bytes, self->row + 8 * n, 8);
                bytes |= spread_bits(bits[n]) << plane;
                memcpy(self->row + 8 * n, &bytes, 8);
            }
        }
        memcpy(states + y * width, self->row + 1, width);
    }
}

static inline uint64_t dying_cells(const uint64_t *word, size_t words, unsigned plane_count) {
    uint64_t dying = 0;
    for (unsigned plane = 1; plane < plane_count; plane++) dying |= word[plane * words];
    return dying;
}

static inline void step_planes(Planes *self, unsigned plane_count) {
    size_t words = self->words;
    unsigned states = self->states;
    uint64_t *planes = self->planes, *alive = self->board.cells + self->board.stride;
    for (size_t n = 0; n < words; n++)
        alive[n] = planes[n] & ~dying_cells(planes + n, words, plane_count);
    step_board(&self->rule, &self->board, 0);
    const uint64_t *stepped = self->board.cells + self->board.stride;
    for (size_t n = 0; n < words; n++) {
        uint64_t dying = dying_cells(planes + n, words, plane_count);
        uint64_t next_alive = stepped[n] & ~dying, added[MOST_PLANES];
        /* Add 1 to each cell that is dying or does not survive. One that reaches `states` has
         * expired. If that is a power of two, the sum has already gone back to 0. */
        uint64_t carry = dying | (planes[n] & ~next_alive);
        uint64_t expired = states >> plane_count ? 0 : UINT64_MAX;
        for (unsigned plane = 0; plane < plane_count; plane++) {
            added[plane] = planes[plane * words + n] ^ carry;
            carry &= planes[plane * words + n];
            expired &= states >> plane & 1 ? added[plane] : UINT64_MAX;
        }
        for (unsigned plane = 0; plane < plane_count; plane++)
            planes[plane * words + n] = (added[plane] & ~expired) | (plane ? 0 : next_alive);
    }
}

/* Step a copy of the cells by `count` generations, and return it as bytes. A signal can stop it. */
static PyObject *run_planes(Planes *self, PyObject *cells, int count) {
    Board *board = &self->board;
    size_t padding = BLOCK_WORDS + 1, room = self->words + 2 * (board->stride + padding);
    size_t all_planes = self->plane_count * self->words;
    uint64_t *memory = calloc(2 * room + all_planes + 8 * board->stride, sizeof *memory);
    if (!memory) return PyErr_NoMemory();
    board->cells = memory + padding;
    board->next = board->cells + room;
    self->planes = memory + 2 * room;
    self->row = (uint8_t *)(self->planes + all_planes);
    split_into_planes(self, (const uint8_t *)PyBytes_AsString(cells));
    for (; count && !PyErr_CheckSignals(); count--) {
        /* The best-known rules have two planes, and a constant lets the compiler use vectors. */
        if (self->plane_count == 2) {
            step_planes(self, 2);
        } else {
            step_planes(self, self->plane_count);
        }
    }
    PyObject *result = count ? NULL : PyBytes_FromStringAndSize(NULL, PyBytes_Size(cells));
    if (result) join_planes(self, (uint8_t *)PyBytes_AsString(result));
    free(memory);
    return result;
}

PyObject *module_step_bit_planes(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *circuits, *cells;
    Py_ssize_t width;
    int states, count;
    if (!PyArg_ParseTuple(args, "OiSni", &circuits, &states, &cells, &width, &count)) return NULL;
    Py_ssize_t size = PyBytes_Size(cells);
    if (states < 2 || states > MOST_STATES || width < 1 || !size || size % width || count < 0)
        return refuse("the states, rows, width and count do not fit together");
    Planes *self = malloc(sizeof *self);
    if (!self) return PyErr_NoMemory();
    self->board = (Board){.width = (size_t)width, .height = (size_t)(size / width)};
    self->board.stride = (self->board.width + 1) / 64 + 1;
    self->words = self->board.stride * self->board.height;
    self->states = (unsigned)states;
    self->plane_count = 1;
    while ((states - 1) >> self->plane_count) self->plane_count++;
    PyObject *result = rule_load(&self->rule, circuits) ? run_planes(self, cells, count) : NULL;
    free(self);
    return result;
}
