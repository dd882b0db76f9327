/* Shapes: small groups of cells, with what they do when they are left alone. The ash of soups is
 * the same few shapes over and over, so each is worked out once and then looked up.
 *
 *     . - - - .
 *     - - - - -      O  a live cell of the shape, here a blinker
 *     - O O O -      -  the rest of its zone, which is every cell that it ever occupies or touches
 *     - - - - -
 *     . - - - .
 *
 * Two shapes cannot affect each other while their zones are apart. */
#ifndef GOL_SHAPES_H
#define GOL_SHAPES_H

#include "field.h"

/* A shape is run in the middle of a frame of 64x64 cells. Where cells have states, there is an
 * array of frames, with one for each plane. */
enum { FRAME = 64, LARGEST_SHAPE = 48, LONGEST_PERIOD = 256 };

typedef struct {
    uint64_t rows[FRAME];
} Frame;

typedef struct {
    int x, y;
} Cell;

typedef struct Shape Shape;
struct Shape {
    Shape *next_in_bucket;
    int width, height;
    int watched;        /* The most generations that it has been run for. */
    int period, dx, dy; /* The period is 0 if the shape did not repeat in that time. */
    Box box;            /* Holds the zone, and for a ship one period's move to each side. */
    uint64_t *zone;     /* The rows of the frame. */
    bool leaves_frame;  /* Only a ship may, as its box is all that is needed of its zone. */
    int part_count;     /* 0 until `shape_split` has found the parts. */
    Shape **parts;
    Shape *least_phase; /* NULL until it is needed. */
    uint64_t rows[];    /* Of each plane in turn. The leftmost column is the lowest bit. */
};

#define GOLDEN_RATIO 0x9e3779b97f4a7c15 /* A factor that mixes the bits of a hash. */

/* The known shapes: a hash table, in one block of memory that is emptied when it fills. */
enum { BUCKET_BITS = 14, SHAPE_MEMORY_WORDS = 1 << 19 };
typedef struct {
    Rule *rule;
    States states;
    size_t words_used;
    Shape *buckets[1 << BUCKET_BITS];
    uint64_t memory[SHAPE_MEMORY_WORDS];
    Frame rest[LONGEST_PERIOD + 1], part[LONGEST_PERIOD + 1]; /* Room for `shape_split`. */
} KnownShapes;

/* A shape with its top left corner at a place in the field. */
typedef struct {
    Shape *shape;
    int x, y;
    Box box;
} Piece;

/* Forget all shapes if little room is left. No piece may be in use. */
void shapes_make_room(KnownShapes *known);

/* Return the first rows of some planes as a piece, where bit 0 of row 0 is at (x, y). A new shape
 * is run for `watch` generations. The piece's shape is NULL if there are no cells, if they are
 * spread too far, or if there is no room. */
Piece piece_of(KnownShapes *known, const Frame *planes, int height, int x, int y, int watch);
Piece piece_at(Shape *shape, int x, int y);

/* Fill frames with a periodic shape after some generations, which are fewer than its period.
 * Return how far the frames have moved to keep up with it. */
Cell shape_after(KnownShapes *known, const Shape *shape, int generations, Frame *planes);

/* Find the independent parts of a periodic shape, each in its least phase. Return false if there is
 * no room for them. */
bool shape_split(KnownShapes *known, Shape *shape);

/* Return whether two periodic pieces of different velocities may touch, now or later. */
bool may_collide(const Piece *a, const Piece *b);

/* Return where a shape's left column and its top row are in its frame. */
static inline int left_in_frame(const Shape *shape) { return (FRAME - shape->width) / 2; }
static inline int top_in_frame(const Shape *shape) { return (FRAME - shape->height) / 2; }

static inline const uint64_t *rows_of(const Shape *shape, int plane) {
    return shape->rows + plane * shape->height;
}

static inline bool is_ship(const Shape *shape) { return shape->dx || shape->dy; }

static inline bool boxes_overlap(Box a, Box b) {
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }

#endif
