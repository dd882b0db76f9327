/* The Python function that steps a board by a decision tree. _engine.pyi has the types. */
#include "module.h"

bool tree_load(Tree *tree, PyObject *branches, int order) {
    Tree loaded = {(const uint32_t *)PyBytes_AsString(branches), order};
    if (!tree_is_safe(&loaded, (size_t)PyBytes_Size(branches) / sizeof *loaded.branches)) {
        PyErr_SetString(PyExc_ValueError, "these bytes are no decision tree");
        return false;
    }
    *tree = loaded;
    return true;
}

PyObject *module_step_by_tree(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *branches, *rows;
    Py_ssize_t width;
    int order, count;
    Tree tree;
    if (!PyArg_ParseTuple(args, "SiSni", &branches, &order, &rows, &width, &count)) return NULL;
    if (!tree_load(&tree, branches, order)) return NULL;
    Py_ssize_t size = PyBytes_Size(rows);
    if (width < 1 || !size || size % width || count < 0) {
        PyErr_SetString(PyExc_ValueError, "the rows, the width and the count do not fit together");
        return NULL;
    }
    TreeBoard board;
    const uint8_t *states = (const uint8_t *)PyBytes_AsString(rows);
    if (!tree_board_init(&board, states, (size_t)width, (size_t)(size / width)))
        return PyErr_NoMemory();
    for (; count && !PyErr_CheckSignals(); count--) tree_board_step(&board, &tree);
    PyObject *result = count ? NULL : PyBytes_FromStringAndSize(NULL, size);
    if (result) tree_board_read(&board, (uint8_t *)PyBytes_AsString(result));
    tree_board_free(&board);
    return result;
}
