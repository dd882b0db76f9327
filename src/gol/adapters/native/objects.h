/* Pools and their nodes as Python objects. quadtree.py describes them. */
#ifndef GOL_OBJECTS_H
#define GOL_OBJECTS_H

#include "module.h"

/* In Python, each row of a leaf takes 64 bits, of which the upper 32 are 0. */
enum { PYTHON_ROW_BYTES = 8, PYTHON_LEAF_BYTES = LEAF_SIDE * PYTHON_ROW_BYTES };

typedef struct PoolObject PoolObject;

/* Python's hold on a node. The pool lists them all, so that a collection keeps whatever Python can
 * reach. */
typedef struct NodeObject {
    PyObject base;
    PoolObject *owner;
    struct NodeObject *previous, *next;
    Id id;
    int level;
} NodeObject;

struct PoolObject {
    PyObject base;
    PyTypeObject *node_type;
    NodeObject *held;
    /* By id, the populations that are too large for a Branch. */
    PyObject *large_populations;
    PyObject *tree_bytes; /* The tree of a state pool points into these. */
    Pool pool;
};

static inline void free_object(PyObject *self) {
    PyObject *type = (PyObject *)Py_TYPE(self);
    PyObject_Free(self);
    Py_DECREF(type);
}

/* Return a new Python object for a node, or raise MemoryError if making the node failed. */
PyObject *hold(PoolObject *owner, Id id, int level);

#endif
