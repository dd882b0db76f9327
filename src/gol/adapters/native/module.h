/* Declarations for the files that talk to Python. */
#ifndef GOL_MODULE_H
#define GOL_MODULE_H

/* One build serves every Python from 3.11 on. So no format may have a `#`: with the headers of
 * Python 3.13 or later, it would raise SystemError on the versions before that. */
#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#include "pool.h"

typedef struct {
    PyTypeObject *node_type;
} ModuleState;

extern PyType_Spec searcher_spec;
extern PyType_Spec pool_spec, state_pool_spec, node_spec;

/* Raise ValueError, and return NULL. */
static inline PyObject *refuse(const char *cause) {
    PyErr_SetString(PyExc_ValueError, cause);
    return NULL;
}

/* Load a rule from a pair of circuits as bytes. On failure, set an exception and return false. */
bool rule_load(Rule *rule, PyObject *circuits);

/* Point a tree at these bytes, which must outlast it. On failure, do as `rule_load` does. */
bool tree_load(Tree *tree, PyObject *branches, int order);
PyObject *module_step_bit_planes(PyObject *module, PyObject *args);
PyObject *module_step_by_sums(PyObject *module, PyObject *args);
PyObject *module_step_by_tree(PyObject *module, PyObject *args);
PyObject *module_draw_nodes(PyObject *module, PyObject *args);
PyObject *module_blend_rows(PyObject *module, PyObject *args);
PyObject *module_unpack_bits(PyObject *module, PyObject *args);
PyObject *module_pack_bits(PyObject *module, PyObject *args);
PyObject *module_look_up(PyObject *module, PyObject *args);

#endif
