/* The Python type of a node. */
#include "objects.h"

PyObject *hold(PoolObject *owner, Id id, int level) {
    if (owner->pool.out_of_memory) {
        owner->pool.out_of_memory = false;
        return PyErr_NoMemory();
    }
    NodeObject *node = PyObject_New(NodeObject, owner->node_type);
    if (!node) return NULL;
    node->owner = (PoolObject *)Py_NewRef((PyObject *)owner);
    node->id = id;
    node->level = level;
    node->previous = NULL;
    node->next = owner->held;
    if (owner->held) owner->held->previous = node;
    owner->held = node;
    return (PyObject *)node;
}

static void node_dealloc(NodeObject *self) {
    if (self->next) self->next->previous = self->previous;
    if (self->previous) {
        self->previous->next = self->next;
    } else {
        self->owner->held = self->next;
    }
    Py_DECREF((PyObject *)self->owner);
    free_object((PyObject *)self);
}

/* Return a node's population as a Python integer, however large it is. */
static PyObject *population_of(PoolObject *owner, Id id) {
    uint32_t small = pool_population(&owner->pool, id);
    if (small != UNKNOWN) return PyLong_FromUnsignedLong(small);
    PyObject *key = PyLong_FromUnsignedLong(id);
    if (!key) return NULL;
    PyObject *sum = Py_XNewRef(PyDict_GetItem(owner->large_populations, key));
    if (!sum) {
        sum = PyLong_FromLong(0);
        for (int q = 0; q < 4 && sum; q++) {
            PyObject *part = population_of(owner, branch_at(&owner->pool, id)->quarters[q]);
            PyObject *total = part ? PyNumber_Add(sum, part) : NULL;
            Py_XDECREF(part);
            Py_DECREF(sum);
            sum = total;
        }
        if (sum && PyDict_SetItem(owner->large_populations, key, sum) < 0) Py_CLEAR(sum);
    }
    Py_DECREF(key);
    return sum;
}

static PyObject *node_population(NodeObject *self, void *Py_UNUSED(closure)) {
    return population_of(self->owner, self->id);
}

static PyObject *node_level(NodeObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromLong(self->level);
}

/* Return the cells that are not in state 0, of a node that Python takes for a leaf. */
static Leaf occupied_cells(const Pool *pool, Id id) {
    if (!pool->has_states) return *leaf_at(pool, id);
    uint8_t states[LEAF_SIDE * LEAF_SIDE];
    states_of_node(pool, id, states, LEAF_SIDE, LEAF_LEVEL);
    Leaf leaf = {{0}};
    for (int y = 0; y < LEAF_SIDE; y++) {
        for (int x = 0; x < LEAF_SIDE; x++)
            leaf.rows[y] |= (uint32_t)(states[y * LEAF_SIDE + x] != 0) << x;
    }
    return leaf;
}

static PyObject *node_bits(NodeObject *self, void *Py_UNUSED(closure)) {
    if (self->level != LEAF_LEVEL) return refuse("only a leaf has bits");
    uint8_t bytes[PYTHON_LEAF_BYTES] = {0};
    Leaf leaf = occupied_cells(&self->owner->pool, self->id);
    for (int y = 0; y < LEAF_SIDE; y++) {
        for (int i = 0; i < 4; i++)
            bytes[y * PYTHON_ROW_BYTES + i] = (uint8_t)(leaf.rows[y] >> 8 * i);
    }
    PyObject *data = PyBytes_FromStringAndSize((const char *)bytes, sizeof bytes);
    if (!data) return NULL;
    return PyObject_CallMethod((PyObject *)&PyLong_Type, "from_bytes", "Ns", data, "little");
}

static PyObject *quarter_of(NodeObject *node, intptr_t which) {
    if (node->level == LEAF_LEVEL) return refuse("a leaf has no quarters");
    return hold(node->owner, branch_at(&node->owner->pool, node->id)->quarters[which],
                node->level - 1);
}

static PyObject *node_quarter(NodeObject *self, void *which) {
    return quarter_of(self, (intptr_t)which);
}

static PyObject *node_quarters(NodeObject *self, void *Py_UNUSED(closure)) {
    return Py_BuildValue("NNNN", quarter_of(self, NW), quarter_of(self, NE), quarter_of(self, SW),
                         quarter_of(self, SE));
}

static Py_hash_t node_hash(NodeObject *self) { return (self->id ^ self->id >> 31) & ~LEAF_BIT; }

static PyObject *node_compare(NodeObject *self, PyObject *other, int op) {
    if (Py_TYPE(other) != self->owner->node_type || (op != Py_EQ && op != Py_NE))
        return Py_NewRef(Py_NotImplemented);
    NodeObject *node = (NodeObject *)other;
    bool same = self->owner == node->owner && self->id == node->id && self->level == node->level;
    return PyBool_FromLong(same == (op == Py_EQ));
}

static PyGetSetDef node_attributes[] = {
    {"level", (getter)node_level, NULL, NULL, NULL},
    {"population", (getter)node_population, NULL, NULL, NULL},
    {"bits", (getter)node_bits, NULL, NULL, NULL},
    {"quarters", (getter)node_quarters, NULL, NULL, NULL},
    {"nw", (getter)node_quarter, NULL, NULL, (void *)NW},
    {"ne", (getter)node_quarter, NULL, NULL, (void *)NE},
    {"sw", (getter)node_quarter, NULL, NULL, (void *)SW},
    {"se", (getter)node_quarter, NULL, NULL, (void *)SE},
    {0},
};
static PyType_Slot node_slots[] = {
    {Py_tp_dealloc, node_dealloc},
    {Py_tp_getset, node_attributes},
    {Py_tp_hash, node_hash},
    {Py_tp_richcompare, node_compare},
    {0},
};
PyType_Spec node_spec = {"gol.adapters.native._engine.Node", sizeof(NodeObject), 0,
                         Py_TPFLAGS_DISALLOW_INSTANTIATION, node_slots};
