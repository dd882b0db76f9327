/* The module `_engine`, and its function for boards. _engine.pyi has the types. */
#include "module.h"

#include <stdlib.h>
#include <string.h>

static bool circuit_from(Circuit *circuit, PyObject *bytes) {
    const uint8_t *gates = (const uint8_t *)PyBytes_AsString(bytes);
    return circuit_load(circuit, gates, (size_t)PyBytes_Size(bytes));
}

bool rule_load(Rule *rule, PyObject *circuits) {
    PyObject *even, *odd;
    if (!PyArg_Parse(circuits, "(SS)", &even, &odd)) return false;
    if (circuit_from(&rule->circuits[0], even) && circuit_from(&rule->circuits[1], odd))
        return true;
    refuse("these bytes are no circuit");
    return false;
}

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Rows come and go as little-endian bytes. The Python engine will run instead."
#endif

/* Return whether the table names an edge cell for each border cell, the four corners included. */
static bool is_border(const uint32_t *sources, size_t size, size_t edge_count) {
    if (size != (edge_count + 4) * sizeof *sources) return false;
    for (size_t i = 0; i < edge_count + 4; i++) {
        if (sources[i] >= edge_count) return false;
    }
    return true;
}

/* Step a copy of the rows by `count` generations, and return it as bytes. A signal can stop it. */
static PyObject *run_board(Rule *rule, Board *board, const char *rows, int first, int count) {
    size_t words = board->stride * board->height;
    size_t padding = BLOCK_WORDS + 1, room = words + 2 * (board->stride + padding);
    uint64_t *memory = calloc(2 * room, sizeof *memory);
    board->edge_cells = malloc(board->border_sources ? 2 * (board->width + board->height) : 1);
    PyObject *result = NULL;
    if (memory && board->edge_cells) {
        board->cells = memory + padding;
        board->next = board->cells + room;
        memcpy(board->cells + board->stride, rows, words * sizeof *memory);
        for (; count && !PyErr_CheckSignals(); count--) step_board(rule, board, first++ % 2);
        const char *stepped = (char *)(board->cells + board->stride);
        if (!count) result = PyBytes_FromStringAndSize(stepped, words * sizeof *memory);
    } else {
        PyErr_NoMemory();
    }
    free(memory);
    free(board->edge_cells);
    return result;
}

static PyObject *module_step_board(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *circuits, *row_bytes, *border;
    Py_ssize_t width;
    int is_odd, count;
    if (!PyArg_ParseTuple(args, "OSnSpi", &circuits, &row_bytes, &width, &border, &is_odd, &count))
        return NULL;
    const char *rows = PyBytes_AsString(row_bytes);
    const uint32_t *sources = (const uint32_t *)PyBytes_AsString(border);
    Py_ssize_t size = PyBytes_Size(row_bytes), sources_size = PyBytes_Size(border);
    Board board = {.width = (size_t)width, .stride = ((size_t)width + 1) / 64 + 1};
    board.height = (size_t)size / sizeof(uint64_t) / board.stride;
    board.border_sources = sources_size ? sources : NULL;
    size_t edge_count = 2 * (board.width + board.height);
    if (width < 1 || !board.height ||
        (sources_size && !is_border(sources, (size_t)sources_size, edge_count)))
        return refuse("the rows, the width and the border do not fit together");
    Rule *rule = malloc(sizeof *rule);
    if (!rule) return PyErr_NoMemory();
    PyObject *result =
        rule_load(rule, circuits) ? run_board(rule, &board, rows, is_odd, count) : NULL;
    free(rule);
    return result;
}

static int add_type(PyObject *module, const char *name, PyType_Spec *spec) {
    PyObject *type = PyType_FromModuleAndSpec(module, spec, NULL);
    int status = PyModule_AddObjectRef(module, name, type);
    Py_XDECREF(type);
    return status;
}

static int module_exec(PyObject *module) {
    ModuleState *state = PyModule_GetState(module);
    state->node_type = (PyTypeObject *)PyType_FromSpec(&node_spec);
    if (!state->node_type) return -1;
    if (add_type(module, "Searcher", &searcher_spec) < 0) return -1;
    if (add_type(module, "Pool", &pool_spec) < 0) return -1;
    return add_type(module, "StatePool", &state_pool_spec);
}

static void module_free(void *module) {
    Py_XDECREF((PyObject *)((ModuleState *)PyModule_GetState(module))->node_type);
}

static PyMethodDef methods[] = {{"step_board", module_step_board, METH_VARARGS, NULL},
                                {"step_bit_planes", module_step_bit_planes, METH_VARARGS, NULL},
                                {"step_by_sums", module_step_by_sums, METH_VARARGS, NULL},
                                {"step_by_tree", module_step_by_tree, METH_VARARGS, NULL},
                                {"draw_nodes", module_draw_nodes, METH_VARARGS, NULL},
                                {"blend_rows", module_blend_rows, METH_VARARGS, NULL},
                                {"unpack_bits", module_unpack_bits, METH_VARARGS, NULL},
                                {"pack_bits", module_pack_bits, METH_VARARGS, NULL},
                                {"look_up", module_look_up, METH_VARARGS, NULL},
                                {0}};
static PyModuleDef_Slot slots[] = {{Py_mod_exec, module_exec}, {0}};
static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, .m_name = "_engine", .m_size = sizeof(ModuleState),
    .m_methods = methods,  .m_slots = slots,    .m_free = module_free,
};

PyMODINIT_FUNC PyInit__engine(void) { return PyModuleDef_Init(&definition); }
