/* Drawing quadtrees and boards at a byte a dot. */
#include "dots.h"

#include <stdlib.h>
#include <string.h>

#include "packing.h"

static int level_of(const Blending *blending, double cells) {
    int level = 0;
    while (level < blending->levels - 1 && blending->thresholds[level] <= cells) level++;
    return level;
}

void blending_init(Blending *blending) {
    for (int kinds = 0; kinds <= blending->kinds; kinds++) {
        int *mixes = blending->mixes[kinds];
        mixes[0] = 1;
        for (int parts = 1; parts <= blending->parts; parts++)
            mixes[parts] = kinds ? blending->mixes[kinds - 1][parts] + mixes[parts - 1] : 0;
    }
    for (int cells = 0; cells <= FEW_CELLS; cells++)
        blending->level_of[cells] = (uint8_t)level_of(blending, cells);
}

/* Return the blend of a dot under a rule with one kind. */
static inline uint8_t blend_of_few(const Blending *blending, uint32_t cells) {
    return (uint8_t)((cells != 0) + blending->level_of[cells]);
}

/* `counts` is indexed by kind, and its entry 0 is ignored. */
static uint8_t blend_of(const Blending *blending, const double *counts) {
    int kinds = blending->kinds, shares[MOST_KINDS + 1];
    double total = 0, claims[MOST_KINDS + 1];
    for (int kind = 1; kind <= kinds; kind++) {
        total += claims[kind] = counts[kind];
        shares[kind] = 0;
    }
    if (!total) return 0;
    int level = total <= FEW_CELLS ? blending->level_of[(int)total] : level_of(blending, total);
    if (kinds == 1) return (uint8_t)(1 + level);
    for (int part = 0; part < blending->parts; part++) {
        int best = 1;
        for (int kind = 2; kind <= kinds; kind++) best = claims[kind] > claims[best] ? kind : best;
        claims[best] = counts[best] / (2 * ++shares[best] + 1);
    }
    /* The mixes before this one are those that first differ by having more of some kind. */
    int mix = 0;
    for (int kind = 1, left = blending->parts; (left -= shares[kind]); kind++)
        mix += blending->mixes[kinds - kind + 1][left - 1];
    return (uint8_t)(1 + level * blending->mixes[kinds][blending->parts] + mix);
}

static inline uint8_t blend_of_square(Blending *blending, const uint8_t *upper,
                                      const uint8_t *lower) {
    uint32_t square = upper[0] | upper[1] << 8 | lower[0] << 16 | (uint32_t)lower[1] << 24;
    uint32_t slot = square * 0x9e3779b1u >> (32 - REMEMBERED_BITS);
    if (blending->squares[slot] != square) {
        double counts[MOST_KINDS + 1] = {0};
        for (int shift = 0; shift < 32; shift += 8)
            counts[blending->kind_of[square >> shift & 0xff]]++;
        blending->squares[slot] = square;
        blending->square_blends[slot] = blend_of(blending, counts);
    }
    return blending->square_blends[slot];
}

typedef struct {
    Picture picture;
    Pool *pool;
    /* Recent nodes that were drawn whole, and where, so that equal ones can be copied. */
    Id drawn[REMEMBERED];
    const uint8_t *drawn_at[REMEMBERED];
    /* By id, the row of `counts` that a large branch has, or 0. Both are made on first use. */
    uint32_t *row_of, rows, capacity;
    double *counts;
    bool out_of_memory;
} Drawing;

static void add_counts(Drawing *drawing, Id id, int level, double *counts);

/* Return the counts of a branch, which last until the next call, or NULL without the memory. */
static const double *remembered_counts(Drawing *drawing, Id id, int level) {
    size_t size = (size_t)drawing->picture.blending->kinds + 1;
    if (!drawing->row_of) drawing->row_of = calloc(drawing->pool->branches.length, sizeof(Id));
    if (!drawing->row_of) return NULL;
    if (!drawing->row_of[id]) {
        double counts[MOST_KINDS + 1];
        memset(counts, 0, size * sizeof *counts);
        for (int q = 0; q < 4; q++)
            add_counts(drawing, branch_at(drawing->pool, id)->quarters[q], level - 1, counts);
        if (drawing->rows + 1 >= drawing->capacity) {
            uint32_t capacity = 2 * drawing->capacity + 256;
            double *larger = realloc(drawing->counts, capacity * size * sizeof *counts);
            if (!larger) return NULL;
            drawing->counts = larger;
            drawing->capacity = capacity;
        }
        drawing->row_of[id] = ++drawing->rows;
        memcpy(drawing->counts + drawing->rows * size, counts, size * sizeof *counts);
    }
    return drawing->counts + drawing->row_of[id] * size;
}

static void add_counts(Drawing *drawing, Id id, int level, double *counts) {
    if (!id || drawing->out_of_memory) return;
    const Blending *blending = drawing->picture.blending;
    uint32_t population = blending->kinds == 1 ? pool_population(drawing->pool, id) : UNKNOWN;
    if (population != UNKNOWN) {
        counts[1] += population;
    } else if (id & LEAF_BIT) {
        const uint8_t *states = (const uint8_t *)state_leaf_at(drawing->pool, id);
        for (size_t n = 0; n < sizeof(StateLeaf); n++) counts[blending->kind_of[states[n]]]++;
    } else if (level < LEAF_LEVEL - 1) {
        for (int q = 0; q < 4; q++)
            add_counts(drawing, branch_at(drawing->pool, id)->quarters[q], level - 1, counts);
    } else {
        const double *own = remembered_counts(drawing, id, level);
        drawing->out_of_memory |= !own;
        for (int kind = 1; own && kind <= blending->kinds; kind++) counts[kind] += own[kind];
    }
}

/* Draw a leaf that is more than one dot. The dots' rows are `stride` bytes apart. */
static void draw_bit_leaf(const Picture *picture, const Leaf *leaf, uint8_t *dots, int64_t stride) {
    int scale = picture->scale, side = 1 << scale;
    for (int y = 0; y < LEAF_SIDE; y += side, dots += stride) {
        uint64_t columns[LEAF_SIDE / 8] = {0}, any = 0; /* A byte for each column's count. */
        for (int row = y; row < y + side; row++) {
            any |= leaf->rows[row];
            for (int n = 0; leaf->rows[row] && n < LEAF_SIDE / 8; n++)
                columns[n] += spread_bits((uint8_t)(leaf->rows[row] >> 8 * n));
        }
        if (!scale) memcpy(dots, columns, LEAF_SIDE);
        for (int x = 0; scale && any >> x; x += side) {
            uint32_t cells = 0;
            for (int column = x; column < x + side; column++) cells += ((uint8_t *)columns)[column];
            dots[x >> scale] = blend_of_few(picture->blending, cells);
        }
    }
}

static void draw_state_leaf(const Picture *picture, const StateLeaf *leaf, uint8_t *dots,
                            int64_t stride) {
    for (int y = 0; y < STATE_LEAF_SIDE; y += 1 << picture->scale, dots += stride) {
        if (!picture->scale) memcpy(dots, leaf->rows[y], STATE_LEAF_SIDE);
        for (int x = 0; picture->scale && x < STATE_LEAF_SIDE; x += 2)
            dots[x / 2] =
                blend_of_square(picture->blending, leaf->rows[y] + x, leaf->rows[y + 1] + x);
    }
}

static void draw_leaf(const Drawing *drawing, Id id, uint8_t *dots, int64_t stride) {
    if (drawing->pool->has_states) {
        draw_state_leaf(&drawing->picture, state_leaf_at(drawing->pool, id), dots, stride);
    } else {
        draw_bit_leaf(&drawing->picture, leaf_at(drawing->pool, id), dots, stride);
    }
}

/* Draw a node that lies wholly in the picture. */
static void draw_whole(Drawing *drawing, Id id, int level, uint8_t *dots) {
    if (!id) return;
    const Picture *picture = &drawing->picture;
    int64_t side = (int64_t)1 << (level - picture->scale), stride = picture->width;
    uint32_t slot = id * 0x9e3779b1u >> (32 - REMEMBERED_BITS);
    if (drawing->drawn[slot] == id) {
        for (int64_t y = 0; y < side; y++)
            memcpy(dots + y * stride, drawing->drawn_at[slot] + y * stride, (size_t)side);
        return;
    }
    if (side == 1) {
        double counts[MOST_KINDS + 1];
        for (int kind = 0; kind <= picture->blending->kinds; kind++) counts[kind] = 0;
        add_counts(drawing, id, level, counts);
        *dots = blend_of(picture->blending, counts);
    } else if (id & LEAF_BIT) {
        draw_leaf(drawing, id, dots, stride);
    } else {
        for (int q = 0; q < 4; q++) {
            uint8_t *corner = dots + (q / 2 * stride + q % 2) * (side / 2);
            draw_whole(drawing, branch_at(drawing->pool, id)->quarters[q], level - 1, corner);
        }
    }
    drawing->drawn[slot] = id;
    drawing->drawn_at[slot] = dots;
}

static void draw_clipped(Drawing *drawing, Id id, int level, int64_t x, int64_t y) {
    const Picture *picture = &drawing->picture;
    int64_t side = (int64_t)1 << (level - picture->scale);
    int64_t width = picture->width, height = picture->height;
    if (!id || x <= -side || y <= -side || x >= width || y >= height) return;
    if (x >= 0 && y >= 0 && x + side <= width && y + side <= height) {
        draw_whole(drawing, id, level, picture->dots + y * width + x);
    } else if (id & LEAF_BIT) {
        uint8_t dots[LEAF_SIDE * LEAF_SIDE] = {0};
        draw_leaf(drawing, id, dots, side);
        int64_t left = x < 0 ? 0 : x, right = x + side < width ? x + side : width;
        for (int64_t row = y < 0 ? 0 : y; row < y + side && row < height; row++)
            memcpy(picture->dots + row * width + left, dots + (row - y) * side + left - x,
                   (size_t)(right - left));
    } else {
        for (int q = 0; q < 4; q++)
            draw_clipped(drawing, branch_at(drawing->pool, id)->quarters[q], level - 1,
                         x + q % 2 * side / 2, y + q / 2 * side / 2);
    }
}

bool draw_node(Picture *picture, Pool *pool, Id id, int level, int64_t x, int64_t y) {
    Drawing drawing = {.picture = *picture, .pool = pool};
    draw_clipped(&drawing, id, level, x, y);
    free(drawing.row_of);
    free(drawing.counts);
    return !drawing.out_of_memory;
}

/* Add a row's cells to the counts of its dots, which have an entry for each kind and for 0. */
static void count_row(const Picture *picture, const Cells *cells, int64_t y, uint64_t *counts) {
    int64_t size = picture->blending->kinds + 1, left = cells->left, width = cells->width;
    int scale = picture->scale;
    if (!cells->is_packed) {
        const uint8_t *row = cells->rows + y * width, *kind_of = picture->blending->kind_of;
        for (int64_t x = 0; x < width; x++) {
            if (row[x]) counts[((left + x) >> scale) * size + kind_of[row[x]]]++;
        }
        return;
    }
    const uint8_t *row = cells->rows + y * ((width + 7) / 8);
    for (int64_t x = 0; x < width; x += 64) {
        uint64_t word = 0;
        if (width - x >= 64) {
            memcpy(&word, row + x / 8, sizeof word);
        } else {
            memcpy(&word, row + x / 8, (size_t)(width - x + 7) / 8);
            word &= ((uint64_t)1 << (width - x)) - 1;
        }
        /* Large dots are counted a dot at a time, and small ones a live cell at a time. */
        for (int64_t at = left + x; word && scale >= 4;) {
            int64_t in_dot = (((at >> scale) + 1) << scale) - at;
            uint64_t own = in_dot < 64 ? word & (((uint64_t)1 << in_dot) - 1) : word;
            counts[(at >> scale) * size + 1] += (uint64_t)__builtin_popcountll(own);
            word = in_dot < 64 ? word >> in_dot : 0;
            at += in_dot;
        }
        for (; word; word &= word - 1)
            counts[((left + x + __builtin_ctzll(word)) >> scale) * size + 1]++;
    }
}

/* Return the blend of a dot's counts, and reset them. */
static inline uint8_t take_blend(const Blending *blending, uint64_t *counts) {
    if (blending->kinds == 1 && counts[1] <= FEW_CELLS) {
        uint8_t blend = blend_of_few(blending, (uint32_t)counts[1]);
        counts[1] = 0;
        return blend;
    }
    double copy[MOST_KINDS + 1];
    for (int kind = 1; kind <= blending->kinds; kind++) {
        copy[kind] = (double)(int64_t)counts[kind];
        counts[kind] = 0;
    }
    return blend_of(blending, copy);
}

static inline uint8_t state_at(const Cells *cells, int64_t x, int64_t y) {
    bool is_inside = x >= 0 && x < cells->width && y >= 0 && y < cells->height;
    return is_inside ? cells->rows[y * cells->width + x] : 0;
}

/* Draw states at scale 1, where there are many dots but few different ones. */
static void draw_squares(Picture *picture, const Cells *cells) {
    uint8_t *dots = picture->dots;
    for (int64_t y = -cells->top; y < cells->height; y += 2) {
        for (int64_t x = -cells->left; x < cells->width; x += 2) {
            uint8_t upper[] = {state_at(cells, x, y), state_at(cells, x + 1, y)};
            uint8_t lower[] = {state_at(cells, x, y + 1), state_at(cells, x + 1, y + 1)};
            *dots++ = blend_of_square(picture->blending, upper, lower);
        }
    }
}

bool draw_cells(Picture *picture, const Cells *cells) {
    if (picture->scale == 1 && !cells->is_packed) {
        draw_squares(picture, cells);
        return true;
    }
    int64_t size = picture->blending->kinds + 1;
    uint64_t *counts = calloc((size_t)(picture->width * size), sizeof *counts);
    if (!counts) return false;
    for (int64_t y = 0, row = 0; row < picture->height; row++) {
        for (; y < cells->height && (cells->top + y) >> picture->scale == row; y++)
            count_row(picture, cells, y, counts);
        for (int64_t x = 0; x < picture->width; x++)
            picture->dots[row * picture->width + x] =
                take_blend(picture->blending, counts + x * size);
    }
    free(counts);
    return true;
}
