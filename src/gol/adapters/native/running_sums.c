/* This is the kernel of Larger than Life. It follows a plan of running_sums.py, which explains the
 * method. A sum may overflow, because the terms take that away again and every count fits. */
#include "module.h"

#include <stdlib.h>
#include <string.h>

enum { STATES = 256, OUTCOMES = 4, FARTHEST = 1 << 29 };

typedef struct {
    int32_t offset, factor;
} Term;

typedef struct {
    const int32_t *distances; /* Each of these is the direction of one running sum. */
    size_t distance_count;
    const Term *terms[2]; /* The second list, if there is one, is for cells whose x + y is odd. */
    size_t term_count[2];
    bool is_triangular;
    const uint8_t *state_weights;
    uint32_t empty_count;
    const uint8_t *outcomes; /* This has a byte for each count. The last serves for any other. */
    uint32_t last_count;
    const uint8_t *next_states; /* This has a row of states for each outcome. */
} Plan;

typedef struct {
    uint8_t *cells;
    size_t width, height, stride;
    uint32_t *sums; /* The sums have zeros before them, and go on past the last cell. */
    size_t sum_count;
    uint32_t *counts[2]; /* These are the counts of one row, by each list of terms. */
} Work;

/* Start each sum at its cell's weight, measured from that of state 0. */
static void load_weights(const Plan *plan, const Work *work) {
    const uint8_t *weights = plan->state_weights;
    size_t width = work->width, gap = work->stride - width, end = work->height * work->stride;
    uint32_t empty = weights[0];
    for (size_t y = 0; y < work->height; y++) {
        const uint8_t *restrict cells = work->cells + y * width;
        uint32_t *restrict sums = work->sums + y * work->stride;
        for (size_t x = 0; x < width; x++) sums[x] = weights[cells[x]] - empty;
        memset(sums + width, 0, gap * sizeof *sums);
    }
    memset(work->sums + end, 0, (work->sum_count - end) * sizeof *work->sums);
}

static void add_multiple(uint32_t *restrict to, const uint32_t *restrict from, size_t count,
                         int32_t factor) {
    if (factor == 1) {
        for (size_t i = 0; i < count; i++) to[i] += from[i];
    } else if (factor == -1) {
        for (size_t i = 0; i < count; i++) to[i] -= from[i];
    } else {
        for (size_t i = 0; i < count; i++) to[i] += from[i] * (uint32_t)factor;
    }
}

static void take_running_sum(uint32_t *sums, size_t count, size_t distance) {
    if (distance == 1) { /* Keeping the total in a register is several times as fast. */
        uint32_t total = 0;
        for (size_t i = 0; i < count; i++) sums[i] = total += sums[i];
        return;
    }
    for (size_t i = distance; i < count; i += distance)
        add_multiple(sums + i, sums + i - distance, Py_MIN(distance, count - i), 1);
}

/* Put the counts of row y into the first of the work's two rows of counts. */
static void count_row(const Plan *plan, const Work *work, size_t y) {
    const uint32_t *sums = work->sums + y * work->stride;
    size_t width = work->width;
    uint32_t empty_count = plan->empty_count;
    for (int list = 0; list <= plan->is_triangular; list++) {
        uint32_t *counts = work->counts[list];
        for (size_t x = 0; x < width; x++) counts[x] = empty_count;
        for (size_t i = 0; i < plan->term_count[list]; i++) {
            Term term = plan->terms[list][i];
            add_multiple(counts, sums + term.offset, width, term.factor);
        }
    }
    if (!plan->is_triangular) return;
    for (size_t x = 1 - y % 2; x < width; x += 2) work->counts[0][x] = work->counts[1][x];
}

/* Step the cells by one generation. Return false if a signal has stopped the work. */
static bool step(const Plan *plan, const Work *work) {
    load_weights(plan, work);
    for (size_t i = 0; i < plan->distance_count; i++)
        take_running_sum(work->sums, work->sum_count, (size_t)plan->distances[i]);
    const uint8_t *outcomes = plan->outcomes, *next_states = plan->next_states;
    const uint32_t *counts = work->counts[0], last = plan->last_count;
    size_t width = work->width;
    for (size_t y = 0; y < work->height; y++) {
        if (y % 64 == 0 && PyErr_CheckSignals()) return false;
        count_row(plan, work, y);
        uint8_t *cells = work->cells + y * width;
        for (size_t x = 0; x < width; x++) {
            /* A negative count has wrapped round, and so is past the last too. */
            size_t outcome = outcomes[Py_MIN(counts[x], last)] % OUTCOMES;
            cells[x] = next_states[outcome * STATES + cells[x]];
        }
    }
    return true;
}

/* Return how far from a cell the plan's terms lie, in either direction. */
static size_t reach_of(const Plan *plan) {
    size_t reach = 0;
    for (int list = 0; list < 2; list++) {
        for (size_t i = 0; i < plan->term_count[list]; i++)
            reach = Py_MAX(reach, (size_t)llabs(plan->terms[list][i].offset));
    }
    return reach;
}

/* Load a plan from its parts, which must outlast it. Return whether they make sense. */
static bool plan_load(Plan *plan, PyObject *distances, PyObject *terms[2], PyObject *state_weights,
                      PyObject *outcomes, PyObject *next_states) {
    plan->distances = (const int32_t *)PyBytes_AsString(distances);
    plan->distance_count = (size_t)PyBytes_Size(distances) / sizeof *plan->distances;
    for (int list = 0; list < 2; list++) {
        plan->terms[list] = (const Term *)PyBytes_AsString(terms[list]);
        plan->term_count[list] = (size_t)PyBytes_Size(terms[list]) / sizeof(Term);
    }
    plan->is_triangular = plan->term_count[1] > 0;
    plan->state_weights = (const uint8_t *)PyBytes_AsString(state_weights);
    plan->outcomes = (const uint8_t *)PyBytes_AsString(outcomes);
    plan->last_count = (uint32_t)(PyBytes_Size(outcomes) - 1);
    plan->next_states = (const uint8_t *)PyBytes_AsString(next_states);
    for (size_t i = 0; i < plan->distance_count; i++) {
        if (plan->distances[i] < 1) return false;
    }
    return PyBytes_Size(state_weights) == STATES && PyBytes_Size(outcomes) > 0 &&
           PyBytes_Size(next_states) == OUTCOMES * STATES && reach_of(plan) <= FARTHEST;
}

/* Step a copy of the rows by some generations, and return it as bytes. */
static PyObject *run(const Plan *plan, Work *work, const char *rows, int generations) {
    size_t reach = reach_of(plan), size = work->width * work->height;
    work->sum_count = work->height * work->stride + reach;
    uint32_t *memory = calloc(reach + work->sum_count + 2 * work->width, sizeof *memory);
    if (!memory) return PyErr_NoMemory();
    work->sums = memory + reach;
    work->counts[0] = work->sums + work->sum_count;
    work->counts[1] = work->counts[0] + work->width;
    PyObject *result = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (result) work->cells = memcpy(PyBytes_AsString(result), rows, size);
    for (; result && generations > 0; generations--) {
        if (!step(plan, work)) Py_CLEAR(result);
    }
    free(memory);
    return result;
}

PyObject *module_step_by_sums(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *distances, *terms[2], *state_weights, *outcomes, *next_states, *rows;
    Py_ssize_t width, stride;
    int empty_count, generations;
    if (!PyArg_ParseTuple(args, "(SSS)(SiSS)Snni", &distances, &terms[0], &terms[1], &state_weights,
                          &empty_count, &outcomes, &next_states, &rows, &width, &stride,
                          &generations))
        return NULL;
    Plan plan = {.empty_count = (uint32_t)empty_count};
    Py_ssize_t size = PyBytes_Size(rows);
    if (width < 1 || stride < width || !size || size % width || size / width > FARTHEST / stride ||
        generations < 0 ||
        !plan_load(&plan, distances, terms, state_weights, outcomes, next_states)) {
        PyErr_SetString(PyExc_ValueError, "the plan, the rows and the width do not fit together");
        return NULL;
    }
    Work work = {
        .width = (size_t)width, .height = (size_t)(size / width), .stride = (size_t)stride};
    return run(&plan, &work, PyBytes_AsString(rows), generations);
}
