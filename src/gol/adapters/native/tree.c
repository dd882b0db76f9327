/* Stepping a board by a decision tree, and passing over the parts that are quiet.
 *
 * Two copies of the board take turns. A tile that is passed over did not change in the last
 * generation, so both copies already have its cells. At the start the second copy is empty, and a
 * tile counts as changed if it has any cells. */
#include "tree.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_WIDTH = 16, TILE_HEIGHT = 8 };

/* A tile starts `start` bytes into a copy of the board. One at an edge may be cut short. */
typedef struct {
    size_t start, width, height;
} Tile;

bool tree_is_safe(const Tree *tree, size_t count) {
    if (tree->order < VON_NEUMANN_ORDER || tree->order > CLOCKWISE_ORDER) return false;
    if (count < MOST_STATES) return false;
    bool is_safe = true;
    for (size_t n = 0; n < count; n++) is_safe &= tree->branches[n] <= count - MOST_STATES;
    return is_safe;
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

bool tree_board_init(TreeBoard *board, const uint8_t *rows, size_t width, size_t height) {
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

void tree_board_step(TreeBoard *board, const Tree *tree) {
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

void tree_board_read(const TreeBoard *board, uint8_t *rows) {
    for (size_t y = 0; y < board->height; y++)
        memcpy(rows + y * board->width, board->cells + (y + 1) * board->stride + 1, board->width);
}

void tree_board_free(TreeBoard *board) { free(board->memory); }
