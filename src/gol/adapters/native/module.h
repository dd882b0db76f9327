/* These declarations are shared by the two files that talk to Python. */
#ifndef GOL_MODULE_H
#define GOL_MODULE_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "pool.h"

typedef struct {
    PyTypeObject *node_type;
} ModuleState;

extern PyType_Spec pool_spec, node_spec;

/* Load a rule from a pair of circuits as bytes. On failure, set an exception and return false. */
bool rule_load(Rule *rule, PyObject *circuits);

#endif
