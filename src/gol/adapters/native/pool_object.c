/* The Python types of the pools: `Pool` for two states, and `StatePool` for more. */
#include "objects.h"
#include "readers.h"

enum { BYTES_PER_LARGE_POPULATION = 160 };

static PoolObject *new_pool_object(PyTypeObject *type, bool has_states) {
    PoolObject *self = (PoolObject *)PyType_GenericAlloc(type, 0);
    if (!self) return NULL;
    self->node_type = ((ModuleState *)PyType_GetModuleState(type))->node_type;
    self->large_populations = PyDict_New();
    if (self->large_populations && pool_init(&self->pool, has_states)) return self;
    Py_DECREF((PyObject *)self);
    PyErr_NoMemory();
    return NULL;
}

static PyObject *pool_object_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(names)) {
    PyObject *circuits;
    if (!PyArg_ParseTuple(args, "O", &circuits)) return NULL;
    PoolObject *self = new_pool_object(type, false);
    if (self && !rule_load(&self->pool.rule, circuits)) Py_CLEAR(self);
    return (PyObject *)self;
}

static void pool_object_dealloc(PoolObject *self) {
    pool_free(&self->pool);
    Py_XDECREF(self->large_populations);
    Py_XDECREF(self->tree_bytes);
    free_object((PyObject *)self);
}

static PyObject *pool_object_leaf(PoolObject *self, PyObject *bits) {
    PyObject *data = PyObject_CallMethod((PyObject *)&PyLong_Type, "to_bytes", "Ois", bits,
                                         PYTHON_LEAF_BYTES, "little");
    if (!data) return NULL;
    const uint8_t *bytes = (const uint8_t *)PyBytes_AsString(data);
    Leaf leaf = {{0}};
    for (int y = 0; y < LEAF_SIDE; y++) {
        for (int i = 0; i < 4; i++)
            leaf.rows[y] |= (uint32_t)bytes[y * PYTHON_ROW_BYTES + i] << 8 * i;
    }
    Py_DECREF(data);
    return hold(self, pool_leaf(&self->pool, &leaf), LEAF_LEVEL);
}

static PyObject *pool_object_join(PoolObject *self, PyObject *const *args, Py_ssize_t count) {
    NodeObject *const *q = (NodeObject *const *)args;
    for (int n = 0; n < 4; n++) {
        if (count != 4 || Py_TYPE(args[n]) != self->node_type || q[n]->owner != self ||
            q[n]->level != q[0]->level || q[n]->level >= MAX_LEVEL)
            return refuse("a branch takes four nodes of one level, from its own pool");
    }
    Id id = pool_join(&self->pool, q[NW]->id, q[NE]->id, q[SW]->id, q[SE]->id);
    return hold(self, id, q[0]->level + 1);
}

static PyObject *pool_object_empty(PoolObject *self, PyObject *argument) {
    int level;
    if (!PyArg_Parse(argument, "i", &level)) return NULL;
    return level < LEAF_LEVEL || level > MAX_LEVEL ? refuse("no such level") : hold(self, 0, level);
}

static bool call_report(void *report) {
    PyObject *result = PyObject_CallNoArgs(report);
    Py_XDECREF(result);
    return result != NULL;
}

/* Take the remaining slices of a collection, and report between them. If `report` raises, the
 * next call of `future` takes the slices that are left. */
static bool finish_collecting(Pool *pool, PyObject *report) {
    while (collect_slice(pool)) {
        if (!call_report(report)) return false;
    }
    return true;
}

static PyObject *pool_object_future(PoolObject *self, PyObject *args) {
    NodeObject *node;
    PyObject *report;
    int exponent, by_tiles;
    if (!PyArg_ParseTuple(args, "O!iOp", self->node_type, &node, &exponent, &report, &by_tiles))
        return NULL;
    Pool *pool = &self->pool;
    if (pool->pinned) return refuse("this pool is already at work");
    if (node->owner != self || node->level == LEAF_LEVEL) return refuse("no branch of this pool");
    if (exponent < ODD_STEP || exponent > node->level - 2 || exponent > MAX_EXPONENT)
        return refuse("that is too long a step");
    if (pool->has_states && !self->tree_bytes) return refuse("this pool has no tree yet");
    if (by_tiles &&
        (pool->has_states || exponent < 2 || node->level < 7 || node->level > MAX_TILED_LEVEL))
        return refuse("no step for tiles");
    if (!finish_collecting(pool, report)) return NULL;
    pool->report = call_report;
    pool->context = report;
    Id id = by_tiles ? tiled_future(pool, node->id, node->level, exponent)
                     : pool_future(pool, node->id, node->level, exponent);
    if (!pool->stopped) return hold(self, id, node->level - 1);
    pool->stopped = pool->out_of_memory = false;
    return NULL;
}

static PyObject *pool_object_collect(PoolObject *self, PyObject *args) {
    double share;
    PyObject *report;
    if (!PyArg_ParseTuple(args, "dO", &share, &report)) return NULL;
    collect_start(&self->pool, share);
    PyDict_Clear(self->large_populations);
    for (NodeObject *node = self->held; node; node = node->next)
        collect_keep(&self->pool, node->id);
    /* Py_RETURN_NONE is avoided: built on 3.12 it takes no reference, and 3.11 needs one. */
    return finish_collecting(&self->pool, report) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *pool_object_size(PoolObject *self, PyObject *Py_UNUSED(arguments)) {
    size_t populations = (size_t)PyDict_Size(self->large_populations) * BYTES_PER_LARGE_POPULATION;
    return PyLong_FromSize_t(pool_size(&self->pool) + populations);
}

/* Return the tree that a reader built, or None if it declined the text. */
static PyObject *hold_root(PoolObject *self, Root root) {
    if (!root.level && !self->pool.out_of_memory) return Py_NewRef(Py_None);
    return hold(self, root.id, root.level);
}

static PyObject *pool_object_read_rle(PoolObject *self, PyObject *args) {
    PyObject *runs;
    long long left, top, most_cells;
    if (!PyArg_ParseTuple(args, "ULLL", &runs, &left, &top, &most_cells)) return NULL;
    Py_ssize_t size;
    const char *text = PyUnicode_AsUTF8AndSize(runs, &size);
    if (!text) return NULL;
    return hold_root(self, read_rle(&self->pool, text, (size_t)size, left, top, most_cells));
}

static PyObject *pool_object_read_macrocell(PoolObject *self, PyObject *args) {
    PyObject *nodes;
    int highest_level, states;
    if (!PyArg_ParseTuple(args, "Uii", &nodes, &highest_level, &states)) return NULL;
    Py_ssize_t size;
    const char *text = PyUnicode_AsUTF8AndSize(nodes, &size);
    if (!text) return NULL;
    return hold_root(self, read_macrocell(&self->pool, text, (size_t)size, highest_level, states));
}

#define METHODS_OF_ANY_POOL                                                                        \
    {"join", (PyCFunction)(void (*)(void))pool_object_join, METH_FASTCALL, NULL},                  \
        {"empty", (PyCFunction)pool_object_empty, METH_O, NULL},                                   \
        {"future", (PyCFunction)pool_object_future, METH_VARARGS, NULL},                           \
        {"read_macrocell", (PyCFunction)pool_object_read_macrocell, METH_VARARGS, NULL},           \
        {"collect", (PyCFunction)pool_object_collect, METH_VARARGS, NULL}, {                       \
        "size", (PyCFunction)pool_object_size, METH_NOARGS, NULL                                   \
    }

static PyMethodDef pool_methods[] = {
    {"leaf", (PyCFunction)pool_object_leaf, METH_O, NULL},
    {"read_rle", (PyCFunction)pool_object_read_rle, METH_VARARGS, NULL},
    METHODS_OF_ANY_POOL,
    {0},
};
static PyType_Slot pool_slots[] = {
    {Py_tp_new, pool_object_new},
    {Py_tp_dealloc, pool_object_dealloc},
    {Py_tp_methods, pool_methods},
    {0},
};
PyType_Spec pool_spec = {"gol.adapters.native._engine.Pool", sizeof(PoolObject), 0,
                         Py_TPFLAGS_DEFAULT, pool_slots};

/* Make a Pool whose leaves are made from states. Its tree is set once, and may come after its
 * nodes, because a tree takes time to make and only futures need it. */
static PyObject *state_pool_new(PyTypeObject *type, PyObject *args, PyObject *Py_UNUSED(names)) {
    return PyArg_ParseTuple(args, "") ? (PyObject *)new_pool_object(type, true) : NULL;
}

static PyObject *state_pool_set_tree(PoolObject *self, PyObject *args) {
    PyObject *branches;
    int order;
    if (!PyArg_ParseTuple(args, "Si", &branches, &order)) return NULL;
    if (self->tree_bytes) return refuse("this pool already has a tree");
    if (!tree_load(&self->pool.tree, branches, order)) return NULL;
    self->tree_bytes = Py_NewRef(branches);
    return Py_NewRef(Py_None);
}

static PyObject *state_pool_leaf(PoolObject *self, PyObject *bytes) {
    if (!PyBytes_Check(bytes) || PyBytes_Size(bytes) != LEAF_SIDE * LEAF_SIDE)
        return refuse("a leaf takes 32x32 bytes");
    const uint8_t *states = (const uint8_t *)PyBytes_AsString(bytes);
    return hold(self, node_of_states(&self->pool, states, LEAF_SIDE, LEAF_LEVEL), LEAF_LEVEL);
}

static PyObject *state_pool_states_of(PoolObject *self, PyObject *argument) {
    NodeObject *node = (NodeObject *)argument;
    if (Py_TYPE(argument) != self->node_type || node->owner != self || node->level != LEAF_LEVEL)
        return refuse("no leaf of this pool");
    uint8_t states[LEAF_SIDE * LEAF_SIDE];
    states_of_node(&self->pool, node->id, states, LEAF_SIDE, LEAF_LEVEL);
    return PyBytes_FromStringAndSize((const char *)states, sizeof states);
}

static PyMethodDef state_pool_methods[] = {
    {"set_tree", (PyCFunction)state_pool_set_tree, METH_VARARGS, NULL},
    {"state_leaf", (PyCFunction)state_pool_leaf, METH_O, NULL},
    {"states_of", (PyCFunction)state_pool_states_of, METH_O, NULL},
    METHODS_OF_ANY_POOL,
    {0},
};
static PyType_Slot state_pool_slots[] = {
    {Py_tp_new, state_pool_new},
    {Py_tp_dealloc, pool_object_dealloc},
    {Py_tp_methods, state_pool_methods},
    {0},
};
PyType_Spec state_pool_spec = {"gol.adapters.native._engine.StatePool", sizeof(PoolObject), 0,
                               Py_TPFLAGS_DEFAULT, state_pool_slots};
