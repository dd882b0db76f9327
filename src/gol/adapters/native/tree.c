/* Stepping a board by a decision tree, and passing over the parts that are quiet.
 *
 * Two copies of the board take turns. A tile that is passed over did not change in the last
 * generation, so both copies already have its cells. At the start the second copy is empty, and a
 * tile counts as changed if it has any cells. */
#include "module.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_WIDTH = 16, TILE_HEIGHT = 8 };

/* A tree board has a dead border of one cell all round, which `width` and `height` leave out. It
 * is cut into tiles, and a tile is stepped only if it or a neighbour has just changed. */
typedef struct {
    size_t width, height, stride, tile_columns, tile_rows;
    uint8_t *memory, *cells, *next;
    bool *changed, *next_changed; /* A flag for each tile, and a border too. */
} TreeBoard;

/* A tile starts `start` bytes into a copy of the board. One at an edge may be cut short. */
typedef struct {
    size_t start, width, height;
} Tile;

/* Return whether no walk down the tree can leave its `count` branches, whatever the states are. */
static bool tree_is_safe(const Tree *tree, size_t count) {
    if (tree->order < VON_NEUMANN_ORDER || tree->order > CLOCKWISE_ORDER) return false;
    if (count < MOST_STATES) return false;
    bool is_safe = true;
    for (size_t n = 0; n < count; n++) is_safe &= tree->branches[n] <= count - MOST_STATES;
    return is_safe;
}

bool tree_load(Tree *tree, PyObject *branches, int order) {
    Tree loaded = {(const uint32_t *)PyBytes_AsString(branches), order};
    if (!tree_is_safe(&loaded, (size_t)PyBytes_Size(branches) / sizeof *loaded.branches)) {
        refuse("these bytes are no decision tree");
        return false;
    }
    *tree = loaded;
    return true;
}

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static Tile tile_at(const TreeBoard *board, size_t column, size_t row) {
    size_t x = column * TILE_WIDTH, y = row * TILE_HEIGHT;
    return (Tile){(y + 1) * board->stride + x + 1, smaller(TILE_WIDTH, board->width - x),
                  smaller(TILE_HEIGHT, board->height - y)};
}

static size_t flag_of(const TreeBoard *board, size_t column, size_t row) {
    return (row + 1) * (board->tile_columns + 2) + column + 1;
}

static bool copies_differ(const TreeBoard *board, Tile tile) {
    for (size_t y = 0, at = tile.start; y < tile.height; y++, at += board->stride) {
        if (memcmp(board->cells + at, board->next + at, tile.width)) return true;
    }
    return false;
}

static bool is_near_a_change(const TreeBoard *board, size_t flag) {
    const bool *own = board->changed + flag;
    const bool *above = own - (board->tile_columns + 2), *below = own + board->tile_columns + 2;
    bool is_near = false;
    for (int dx = -1; dx <= 1; dx++) is_near |= above[dx] | own[dx] | below[dx];
    return is_near;
}

/* Make a board from rows of states. Return false if there is no memory for it. */
static bool tree_board_init(TreeBoard *board, const uint8_t *rows, size_t width, size_t height) {
    *board = (TreeBoard){.width = width, .height = height, .stride = width + 2};
    board->tile_columns = (width + TILE_WIDTH - 1) / TILE_WIDTH;
    board->tile_rows = (height + TILE_HEIGHT - 1) / TILE_HEIGHT;
    size_t cells = board->stride * (height + 2);
    size_t flags = (board->tile_columns + 2) * (board->tile_rows + 2);
    board->memory = calloc(2, cells + flags * sizeof(bool));
    if (!board->memory) return false;
    board->changed = (bool *)board->memory;
    board->next_changed = board->changed + flags;
    board->cells = (uint8_t *)(board->next_changed + flags);
    board->next = board->cells + cells;
    for (size_t y = 0; y < height; y++)
        memcpy(board->cells + (y + 1) * board->stride + 1, rows + y * width, width);
    for (size_t row = 0; row < board->tile_rows; row++) {
        for (size_t column = 0; column < board->tile_columns; column++) {
            Tile tile = tile_at(board, column, row);
            board->changed[flag_of(board, column, row)] = copies_differ(board, tile);
        }
    }
    return true;
}

/* Inlined into its caller, this runs several percent slower. */
__attribute__((noinline)) static void tree_board_step(TreeBoard *board, const Tree *tree) {
    for (size_t row = 0; row < board->tile_rows; row++) {
        for (size_t column = 0; column < board->tile_columns; column++) {
            size_t flag = flag_of(board, column, row);
            board->next_changed[flag] = false;
            if (!is_near_a_change(board, flag)) continue;
            Tile tile = tile_at(board, column, row);
            tree_step_cells(tree, board->cells + tile.start, board->next + tile.start,
                            board->stride, tile.width, tile.height);
            board->next_changed[flag] = copies_differ(board, tile);
        }
    }
    TreeBoard before = *board;
    board->cells = before.next;
    board->next = before.cells;
    board->changed = before.next_changed;
    board->next_changed = before.changed;
}

/* Copy the board's rows out, without their border. */
static void tree_board_read(const TreeBoard *board, uint8_t *rows) {
    for (size_t y = 0; y < board->height; y++)
        memcpy(rows + y * board->width, board->cells + (y + 1) * board->stride + 1, board->width);
}

PyObject *module_step_by_tree(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *branches, *rows;
    Py_ssize_t width;
    int order, count;
    Tree tree;
    if (!PyArg_ParseTuple(args, "SiSni", &branches, &order, &rows, &width, &count)) return NULL;
    if (!tree_load(&tree, branches, order)) return NULL;
    Py_ssize_t size = PyBytes_Size(rows);
    if (width < 1 || !size || size % width || count < 0)
        return refuse("the rows, the width and the count do not fit together");
    TreeBoard board;
    const uint8_t *states = (const uint8_t *)PyBytes_AsString(rows);
    if (!tree_board_init(&board, states, (size_t)width, (size_t)(size / width)))
        return PyErr_NoMemory();
    for (; count && !PyErr_CheckSignals(); count--) tree_board_step(&board, &tree);
    PyObject *result = count ? NULL : PyBytes_FromStringAndSize(NULL, size);
    if (result) tree_board_read(&board, (uint8_t *)PyBytes_AsString(result));
    free(board.memory);
    return result;
}
