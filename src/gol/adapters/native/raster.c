/* The Python functions that run over every dot of a picture. _engine.pyi has the types. */
#include "objects.h"

#include <string.h>

#include "dots.h"
#include "packing.h"

enum { LARGEST_SHIFT = 60, MOST_MIXES = 255 };

static PyObject *no_picture(void) { return refuse("these arguments make no picture"); }

static uint8_t *data_of(PyObject *bytes) { return (uint8_t *)PyBytes_AsString(bytes); }

static PyObject *blank_rows(int64_t width, int64_t height) {
    if (width < 0 || height < 0) return no_picture();
    if (width && height > PY_SSIZE_T_MAX / width) return PyErr_NoMemory();
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(width * height));
    if (bytes) memset(data_of(bytes), 0, (size_t)(width * height));
    return bytes;
}

/* A converter for `O&`, which fills a Blending that starts out as 0. */
static int blending_load(PyObject *encoded, void *address) {
    Blending *blending = address;
    PyObject *kind_of, *thresholds;
    if (!PyArg_Parse(encoded, "(SiS)", &kind_of, &blending->parts, &thresholds)) return false;
    size_t count = (size_t)PyBytes_Size(thresholds) / sizeof(double);
    if (PyBytes_Size(kind_of) != MOST_STATES || count >= MOST_LEVELS) return no_picture() != NULL;
    blending->kind_of = data_of(kind_of);
    for (int state = 0; state < MOST_STATES; state++) {
        if (blending->kind_of[state] > blending->kinds) blending->kinds = blending->kind_of[state];
    }
    if (blending->kinds < 1 || blending->kinds > MOST_KINDS || blending->parts < 1 ||
        blending->parts > MOST_PARTS || blending->kinds * blending->parts > MOST_MIXES)
        return no_picture() != NULL;
    blending->levels = (int)count + 1;
    memcpy(blending->thresholds, data_of(thresholds), count * sizeof(double));
    blending_init(blending);
    return true;
}

static bool draw_tile(PyObject *module, Picture *picture, PyObject *tile) {
    PyTypeObject *node_type = ((ModuleState *)PyModule_GetState(module))->node_type;
    NodeObject *node;
    long long x, y;
    if (!PyArg_Parse(tile, "(O!LL)", node_type, &node, &x, &y)) return false;
    Pool *pool = &node->owner->pool;
    int level = node->level;
    if (picture->scale < 0 || level < picture->scale || level - picture->scale > LARGEST_SHIFT ||
        (!pool->has_states && picture->blending->kinds > 1))
        return no_picture() != NULL;
    return draw_node(picture, pool, node->id, level, x, y) || PyErr_NoMemory();
}

PyObject *module_draw_nodes(PyObject *module, PyObject *args) {
    Blending blending = {0};
    PyObject *tiles;
    long long width, height;
    int scale;
    if (!PyArg_ParseTuple(args, "O!LLiO&", &PyList_Type, &tiles, &width, &height, &scale,
                          blending_load, &blending))
        return NULL;
    PyObject *dots = blank_rows(width, height);
    for (Py_ssize_t n = 0; dots && n < PyList_Size(tiles); n++) {
        Picture picture = {data_of(dots), width, height, scale, &blending};
        if (!draw_tile(module, &picture, PyList_GetItem(tiles, n))) Py_CLEAR(dots);
    }
    return dots;
}

PyObject *module_blend_rows(PyObject *Py_UNUSED(module), PyObject *args) {
    Blending blending = {0};
    PyObject *rows;
    Py_ssize_t width;
    long long left, top;
    int is_packed, scale;
    if (!PyArg_ParseTuple(args, "Spn(LL)iO&", &rows, &is_packed, &width, &left, &top, &scale,
                          blending_load, &blending))
        return NULL;
    if (width < 1 || scale < 1 || scale > LARGEST_SHIFT || left >> scale || top >> scale)
        return no_picture();
    int64_t height = PyBytes_Size(rows) / (is_packed ? (width - 1) / 8 + 1 : width);
    if (!height) return no_picture();
    Cells cells = {data_of(rows), is_packed, width, height, left, top};
    int64_t across = ((left + width - 1) >> scale) + 1, down = ((top + height - 1) >> scale) + 1;
    PyObject *dots = blank_rows(across, down);
    if (!dots) return NULL;
    if (draw_cells(&(Picture){data_of(dots), across, down, scale, &blending}, &cells)) return dots;
    Py_DECREF(dots);
    return PyErr_NoMemory();
}

PyObject *module_unpack_bits(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *rows;
    Py_ssize_t width;
    if (!PyArg_ParseTuple(args, "Sn", &rows, &width)) return NULL;
    if (width < 1) return no_picture();
    Py_ssize_t height = PyBytes_Size(rows) / ((width - 1) / 8 + 1);
    PyObject *result = blank_rows(width, height);
    if (!result) return NULL;
    const uint8_t *bits = data_of(rows);
    for (uint8_t *row = data_of(result); height--; row += width) {
        for (Py_ssize_t x = 0; x < width; x += 8) {
            uint64_t states = spread_bits(*bits++);
            if (width - x >= 8) {
                memcpy(row + x, &states, 8);
            } else {
                memcpy(row + x, &states, (size_t)(width - x));
            }
        }
    }
    return result;
}

/* Return a bit for each byte, which is set unless the byte is 0. */
static uint8_t occupied_bits(uint64_t bytes) {
    const uint64_t low = 0x7f7f7f7f7f7f7f7fu;
    return gather_bits((((bytes & low) + low) | bytes) >> 7);
}

PyObject *module_pack_bits(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *rows;
    Py_ssize_t width;
    if (!PyArg_ParseTuple(args, "Sn", &rows, &width)) return NULL;
    if (width < 1) return no_picture();
    Py_ssize_t height = PyBytes_Size(rows) / width;
    PyObject *result = blank_rows((width - 1) / 8 + 1, height);
    if (!result) return NULL;
    uint8_t *bits = data_of(result);
    for (const uint8_t *row = data_of(rows); height--; row += width) {
        for (Py_ssize_t x = 0; x < width; x += 8) {
            uint64_t states = 0;
            if (width - x >= 8) {
                memcpy(&states, row + x, 8);
            } else {
                memcpy(&states, row + x, (size_t)(width - x));
            }
            *bits++ = occupied_bits(states);
        }
    }
    return result;
}

PyObject *module_look_up(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *table, *rows, *columns;
    if (!PyArg_ParseTuple(args, "SSS", &table, &rows, &columns)) return NULL;
    Py_ssize_t size = PyBytes_Size(rows);
    if (PyBytes_Size(table) != 256 * 256 || PyBytes_Size(columns) != size) return no_picture();
    PyObject *result = PyBytes_FromStringAndSize(NULL, size);
    if (!result) return NULL;
    const uint8_t *entries = data_of(table), *row = data_of(rows), *column = data_of(columns);
    uint8_t *restrict found = data_of(result);
    for (Py_ssize_t n = 0; n < size; n++) found[n] = entries[row[n] << 8 | column[n]];
    return result;
}
