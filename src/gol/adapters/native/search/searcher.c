/* The Python type `Searcher`. _engine.pyi has its types.
 *
 *     the rows of a soup --> Searcher.settle --> (a generation, [the rows of each shape]) or None
 *     the rows of a soup --> Searcher.settled_at --> the exact generation or None
 *
 * A call runs one soup and keeps the interpreter's lock, so threads may share a searcher. */
#include "../module.h"

#include <stdlib.h>
#include <string.h>

#include "soup.h"

typedef struct {
    PyObject ob_base;
    Searcher *searcher;
} SearcherObject;

/* Return whether a cell with no live neighbours stays dead, and all generations are alike. */
static bool can_search(Rule *rule) {
    const Circuit *even = &rule->circuits[0], *odd = &rule->circuits[1];
    bool registers[MAX_REGISTERS] = {false};
    /* No gate makes a 1 from two 0s, so a circuit has no B0 unless it reads what it never wrote. */
    for (int input = 0; input <= MORE_FOURS; input++) registers[input] = true;
    for (size_t i = 0; i < even->gate_count; i++) {
        if (!registers[even->gates[i].left] || !registers[even->gates[i].right]) return false;
        registers[even->gates[i].result] = true;
    }
    return !memcmp(even, odd, sizeof *even);
}

static PyObject *searcher_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(keywords)) {
    PyObject *circuits;
    int states;
    if (!PyArg_ParseTuple(args, "Oi", &circuits, &states)) return NULL;
    if (states < 2 || states > MOST_STATES) {
        PyErr_SetString(PyExc_ValueError, "a searcher cannot have this number of states");
        return NULL;
    }
    SearcherObject *self = (SearcherObject *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    if (!(self->searcher = calloc(1, sizeof *self->searcher))) {
        PyErr_NoMemory();
    } else if (rule_load(&self->searcher->rule, circuits)) {
        self->searcher->known.states = states_for(states);
        if (can_search(&self->searcher->rule)) return (PyObject *)self;
        PyErr_SetString(PyExc_ValueError, "a searcher needs one sound circuit for all generations");
    }
    Py_DECREF(self);
    return NULL;
}

static void searcher_dealloc(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    searcher_free(((SearcherObject *)self)->searcher);
    PyObject_Free(self);
    Py_DECREF(type);
}

/* Append the rows of each part of the ash to a list. On failure, return false. */
static bool append_shapes(PyObject *list, const Ash *ash, States states) {
    for (int i = 0; i < ash->count; i++) {
        const Shape *whole = ash->pieces[i].shape;
        for (int j = 0; j < whole->part_count; j++) {
            const Shape *part = whole->parts[j];
            Py_ssize_t size = states.planes * part->height * (Py_ssize_t)sizeof *part->rows;
            PyObject *rows = PyBytes_FromStringAndSize((const char *)part->rows, size);
            bool is_appended = rows && PyList_Append(list, rows) == 0;
            Py_XDECREF(rows);
            if (!is_appended) return false;
        }
    }
    return true;
}

/* Read a call's arguments, which are the rows and the bytes in each. On failure, return false. */
static bool parse_soup(PyObject *args, Soup *soup) {
    PyObject *rows;
    int row_bytes;
    if (!PyArg_ParseTuple(args, "Si", &rows, &row_bytes)) return false;
    Py_ssize_t size = PyBytes_Size(rows);
    if (row_bytes < 1 || size % row_bytes) {
        PyErr_SetString(PyExc_ValueError, "these bytes are not whole rows");
        return false;
    }
    *soup = (Soup){(const uint8_t *)PyBytes_AsString(rows), row_bytes, size / row_bytes};
    return true;
}

static PyObject *searcher_settle(PyObject *self, PyObject *args) {
    Soup soup;
    if (!parse_soup(args, &soup)) return NULL;
    /* Making a list can run the collector, and so another thread. It is made before the ash is. */
    PyObject *shapes = PyList_New(0);
    if (!shapes) return NULL;
    Searcher *searcher = ((SearcherObject *)self)->searcher;
    int generation = searcher_run(searcher, soup);
    PyObject *result = NULL;
    if (generation == GIVEN_UP) {
        result = Py_BuildValue("");
    } else if (append_shapes(shapes, &searcher->ash, searcher->known.states)) {
        result = Py_BuildValue("iO", generation, shapes);
    }
    Py_DECREF(shapes);
    return result;
}

static PyObject *searcher_settled_at(PyObject *self, PyObject *args) {
    Soup soup;
    if (!parse_soup(args, &soup)) return NULL;
    int generation = searcher_lifespan(((SearcherObject *)self)->searcher, soup);
    return generation == GIVEN_UP ? Py_BuildValue("") : PyLong_FromLong(generation);
}

static PyMethodDef methods[] = {{"settle", searcher_settle, METH_VARARGS, NULL},
                                {"settled_at", searcher_settled_at, METH_VARARGS, NULL},
                                {0}};
static PyType_Slot slots[] = {
    {Py_tp_new, searcher_new}, {Py_tp_dealloc, searcher_dealloc}, {Py_tp_methods, methods}, {0}};
PyType_Spec searcher_spec = {.name = "gol.adapters.native._engine.Searcher",
                             .basicsize = sizeof(SearcherObject),
                             .flags = Py_TPFLAGS_DEFAULT,
                             .slots = slots};
