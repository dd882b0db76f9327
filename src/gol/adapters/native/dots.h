/* Pictures at a byte a dot, as raster.py and quadtree_dots.py make them. See also blends.py. */
#ifndef GOL_DOTS_H
#define GOL_DOTS_H

#include "pool.h"

enum { MOST_KINDS = 64, MOST_PARTS = 8, MOST_LEVELS = 32 };
enum { FEW_CELLS = 1024, REMEMBERED_BITS = 12, REMEMBERED = 1 << REMEMBERED_BITS };

typedef struct {
    const uint8_t *kind_of;
    int kinds, parts, levels;
    double thresholds[MOST_LEVELS];
    /* `blending_init` works the rest out. */
    int mixes[MOST_KINDS + 1][MOST_PARTS + 1]; /* How many there are, by kinds and parts. */
    uint8_t level_of[FEW_CELLS + 1];
    /* Recent dots of 2x2 states, and their blends. */
    uint32_t squares[REMEMBERED];
    uint8_t square_blends[REMEMBERED];
} Blending;

/* The dots start out as 0. */
typedef struct {
    uint8_t *dots;
    int64_t width, height;
    int scale;
    Blending *blending;
} Picture;

/* Rows of cells that start `left` and `top` cells into a picture's first dot. */
typedef struct {
    const uint8_t *rows;
    bool is_packed; /* A bit a cell, with each row in whole bytes. */
    int64_t width, height, left, top;
} Cells;

void blending_init(Blending *blending);
/* Draw a node's blends, or at scale 0 its states. Both return false if memory runs out. */
bool draw_node(Picture *picture, Pool *pool, Id id, int level, int64_t x, int64_t y);
bool draw_cells(Picture *picture, const Cells *cells);

#endif
