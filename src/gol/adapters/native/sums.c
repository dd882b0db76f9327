/* The kernel of Larger than Life. It follows a plan of running_sums.py, which explains the method.
 * A sum may overflow, because the terms take that away again and every count fits. */
#include "module.h"
#include "simd.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* GCC would copy a block in narrower pieces than it then loads, which stalls the processor. */
#ifndef __clang__
#pragma GCC optimize("no-tree-loop-distribute-patterns")
#endif

enum { BLOCK = 64, CELLS_PER_CHECK = 1 << 16, FARTHEST = 1 << 29 };
#define IN_BLOCK(i) for (int i = 0; i < BLOCK; i++)

typedef struct {
    int32_t offset, factor;
} Term;

typedef struct {
    const Term *items;
    size_t count;
} Terms;

/* A range of counts. */
typedef struct {
    int32_t start, length;
} Run;

typedef struct {
    const Run *items;
    size_t count;
} Runs;

typedef struct {
    const int32_t *distances; /* The direction of each running sum. */
    size_t distance_count;
    Terms terms, odd_terms; /* If there are odd terms, every second cell uses those. */
    int sum_size, states, empty_count;
    const uint8_t *state_weights;
    bool counts_only_state_1;
    Runs births, survivals;
} Plan;

/* Rows end to end, with a gap after each. Both counts are whole blocks. */
typedef struct {
    size_t width, height, stride;
    size_t halo; /* On a torus, this many cells at each edge are copies from the opposite one. */
    uint8_t *cells;
    size_t cell_count;
    void *sums; /* The sums have zeros before them, and go on past the last cell. */
    size_t sum_count;
} Work;

#define Sum uint8_t
#define SIZED(name) name##_8
#include "sums_step.h"

#define Sum uint16_t
#define SIZED(name) name##_16
#include "sums_step.h"

#define Sum uint32_t
#define SIZED(name) name##_32
#include "sums_step.h"

INLINE bool step_any_size(const Plan *plan, const Work *work) {
    if (plan->sum_size == 1) return step_8(plan, work);
    return plan->sum_size == 2 ? step_16(plan, work) : step_32(plan, work);
}

FOR_AVX2 static bool step_avx2(const Plan *plan, const Work *work) {
    return step_any_size(plan, work);
}

/* Copy a torus's cells into its halo again. */
static void refresh_halo(const Work *work) {
    size_t halo = work->halo, stride = work->stride;
    size_t width = work->width - 2 * halo, height = work->height - 2 * halo;
    for (size_t y = halo; y < halo + height; y++) {
        uint8_t *row = work->cells + y * stride;
        memcpy(row, row + width, halo);
        memcpy(row + halo + width, row + halo, halo);
    }
    memcpy(work->cells, work->cells + height * stride, halo * stride);
    memcpy(work->cells + (halo + height) * stride, work->cells + halo * stride, halo * stride);
}

/* Step by one generation, and empty the gaps again. Return false if a signal has stopped that. */
static bool step(const Plan *plan, const Work *work) {
    if (!(HAS_AVX2 ? step_avx2(plan, work) : step_any_size(plan, work))) return false;
    size_t end = work->height * work->stride;
    for (size_t gap = work->width; gap < end; gap += work->stride)
        memset(work->cells + gap, 0, work->stride - work->width);
    memset(work->cells + end, 0, work->cell_count - end);
    if (work->halo) refresh_halo(work);
    return true;
}

static size_t whole_blocks(size_t count) { return (count + BLOCK - 1) / BLOCK * BLOCK; }

/* Return how far before or after a cell the plan may read a sum. */
static size_t reach_of(const Plan *plan) {
    size_t reach = 4 * BLOCK; /* Gathering in fours stays within this. */
    for (size_t i = 0; i < plan->distance_count; i++)
        reach = Py_MAX(reach, (size_t)plan->distances[i]);
    for (size_t i = 0; i < plan->terms.count; i++)
        reach = Py_MAX(reach, (size_t)llabs(plan->terms.items[i].offset));
    for (size_t i = 0; i < plan->odd_terms.count; i++)
        reach = Py_MAX(reach, (size_t)llabs(plan->odd_terms.items[i].offset));
    return whole_blocks(reach);
}

/* Step a copy of the rows by some generations, and return it as bytes. */
static PyObject *run(const Plan *plan, Work *work, const char *rows, int generations) {
    size_t reach = reach_of(plan), width = work->width, sum_size = (size_t)plan->sum_size;
    work->cell_count = whole_blocks(work->height * work->stride);
    work->sum_count = work->cell_count + reach;
    work->cells = calloc(work->cell_count, 1);
    char *memory = calloc(reach + work->sum_count, sum_size);
    PyObject *result = NULL;
    if (memory && work->cells) {
        work->sums = memory + reach * sum_size;
        for (size_t y = 0; y < work->height; y++)
            memcpy(work->cells + y * work->stride, rows + y * width, width);
        while (generations && step(plan, work)) generations--;
        for (size_t y = 0; y < work->height; y++)
            memmove(work->cells + y * width, work->cells + y * work->stride, width);
        if (!generations)
            result = PyBytes_FromStringAndSize((char *)work->cells, width * work->height);
    } else {
        PyErr_NoMemory();
    }
    free(memory);
    free(work->cells);
    return result;
}

/* Return the items that some bytes hold, and set their count. */
static const void *items_of(PyObject *bytes, size_t item_size, size_t *count) {
    *count = (size_t)PyBytes_Size(bytes) / item_size;
    return PyBytes_AsString(bytes);
}

static bool is_sound(const Plan *plan) {
    for (size_t i = 0; i < plan->distance_count; i++) {
        if (plan->distances[i] < 1) return false;
    }
    bool has_size = plan->sum_size == 1 || plan->sum_size == 2 || plan->sum_size == 4;
    return has_size && plan->states >= 2 && plan->states <= MOST_STATES &&
           reach_of(plan) <= FARTHEST;
}

PyObject *module_step_by_sums(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *distances, *terms, *odd_terms, *state_weights, *births, *survivals, *rows;
    Plan plan;
    Py_ssize_t width, stride, halo;
    int generations;
    if (!PyArg_ParseTuple(args, "(SSS)(iiiSSS)Snnni", &distances, &terms, &odd_terms,
                          &plan.sum_size, &plan.states, &plan.empty_count, &state_weights, &births,
                          &survivals, &rows, &width, &stride, &halo, &generations))
        return NULL;
    size_t weight_count;
    plan.distances = items_of(distances, sizeof(int32_t), &plan.distance_count);
    plan.terms.items = items_of(terms, sizeof(Term), &plan.terms.count);
    plan.odd_terms.items = items_of(odd_terms, sizeof(Term), &plan.odd_terms.count);
    plan.state_weights = items_of(state_weights, 1, &weight_count);
    plan.births.items = items_of(births, sizeof(Run), &plan.births.count);
    plan.survivals.items = items_of(survivals, sizeof(Run), &plan.survivals.count);
    Py_ssize_t size = PyBytes_Size(rows);
    if (width < 1 || stride < width || size % width || size / width > FARTHEST / stride || !size ||
        halo < 0 || halo > Py_MIN(width, size / width) / 3 || generations < 0 ||
        weight_count != MOST_STATES || !is_sound(&plan))
        return refuse("the plan, the rows and the width do not fit together");
    plan.counts_only_state_1 =
        !memcmp(plan.state_weights, (uint8_t[MOST_STATES]){0, 1}, MOST_STATES);
    Work work = {.width = (size_t)width,
                 .height = (size_t)(size / width),
                 .stride = (size_t)stride,
                 .halo = (size_t)halo};
    return run(&plan, &work, PyBytes_AsString(rows), generations);
}
