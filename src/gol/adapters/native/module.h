/* What the files that talk to Python share. */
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

/* From a pair of circuits as bytes. If they are none, it sets an exception and returns false. */
bool rule_load(Rule *rule, PyObject *circuits);

#endif
