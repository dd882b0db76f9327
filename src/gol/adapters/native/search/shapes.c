/* Working out what a shape does alone, and remembering it. shapes.h says what a shape is.
 *
 * Objects that lie close together come in countless arrangements, and Python is slow to name each.
 * So a shape is split into its parts, which are the groups of cells that touch, in one generation
 * or from one to the next. The split stands only if each part runs alone as it does in company:
 *
 *     O O . O O      These two blocks     O O . .      The halves of an aircraft carrier do not
 *     O O . O O      are two parts.       O . . O      last alone, so it is left whole, and
 *                                         . . O O      separation.py decides what it is. */
#include "shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 64 };

void shapes_make_room(KnownShapes *known) {
    if (known->words_used < SHAPE_MEMORY_WORDS / 8 * 7) return;
    known->words_used = 0;
    memset(known->buckets, 0, sizeof known->buckets);
}

static void *allocate(KnownShapes *known, size_t bytes) {
    size_t words = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (known->words_used + words > SHAPE_MEMORY_WORDS) return NULL;
    known->words_used += words;
    return known->memory + known->words_used - words;
}

/* Return the box around the live cells of some rows. It is all zeros if there are none. */
static Box bounds_of(const uint64_t *rows, int height) {
    uint64_t columns = 0;
    for (int y = 0; y < height; y++) columns |= rows[y];
    if (!columns) return (Box){0, 0, 0, 0};
    Box box = {__builtin_ctzll(columns), 0, 64 - __builtin_clzll(columns), height};
    while (!rows[box.top]) box.top++;
    while (!rows[box.bottom - 1]) box.bottom--;
    return box;
}

/* Step a frame by one generation, as a board whose dead border is the frame's outermost cells. */
static void step_bits(Rule *rule, Frame *frame) {
    enum { PADDING = BLOCK_WORDS + 1 };
    uint64_t cells[FRAME + 2 * PADDING], next[FRAME + 2 * PADDING];
    /* A frame is one block of the kernel's, so only the words next to it are read. */
    memset(cells + PADDING - LANES, 0, (FRAME + 2 * LANES) * sizeof *cells);
    memcpy(cells + PADDING, frame, sizeof *frame);
    Board board = {FRAME - 2, FRAME - 2, 1, cells + PADDING, next + PADDING, NULL, NULL};
    step_board(rule, &board, 0);
    memcpy(frame, board.cells, sizeof *frame);
}

static void step_frames(KnownShapes *known, Frame *planes) {
    if (known->states.planes == 1) {
        step_bits(known->rule, planes);
        return;
    }
    Frame alive;
    Vector *vectors = (Vector *)alive.rows;
    for (int i = 0; i < VECTORS; i++)
        vectors[i] = alive_cells(known->states, (Register *)planes, i);
    step_bits(known->rule, &alive);
    for (int i = 0; i < VECTORS; i++) age_cells(known->states, (Register *)planes, i, vectors[i]);
}

static bool is_at_edge(Box box) {
    return least(box.left, box.top) < 2 || most(box.right, box.bottom) > FRAME - 2;
}

/* Step frames, and put their cells back in the middle if they have come to the edge. Add to `drift`
 * how far the frames moved, and return the cells' bounds. */
static Box step_and_follow(KnownShapes *known, Frame *planes, Cell *drift) {
    step_frames(known, planes);
    Box box = bounds_of(planes->rows, FRAME);
    if (!box.right || !is_at_edge(box)) return box;
    int dx = (box.left + box.right - FRAME) / 2, dy = (box.top + box.bottom - FRAME) / 2;
    for (int plane = 0; plane < known->states.planes; plane++) {
        Frame moved = {{0}};
        for (int y = box.top; y < box.bottom; y++)
            moved.rows[y - dy] = planes[plane].rows[y] >> box.left << (box.left - dx);
        planes[plane] = moved;
    }
    *drift = (Cell){drift->x + dx, drift->y + dy};
    return (Box){box.left - dx, box.top - dy, box.right - dx, box.bottom - dy};
}

Cell shape_after(KnownShapes *known, const Shape *shape, int generations, Frame *planes) {
    int left = left_in_frame(shape), top = top_in_frame(shape);
    for (int plane = 0; plane < known->states.planes; plane++) {
        planes[plane] = (Frame){{0}};
        for (int y = 0; y < shape->height; y++)
            planes[plane].rows[top + y] = rows_of(shape, plane)[y] << left;
    }
    Cell drift = {0, 0};
    for (int i = 0; i < generations; i++) step_and_follow(known, planes, &drift);
    return drift;
}

/* Return the cells of a frame together with their neighbours. */
static Frame with_neighbors(const Frame *frame) {
    Frame wider = {{0}};
    for (int y = 1; y < FRAME - 1; y++) {
        uint64_t row = frame->rows[y - 1] | frame->rows[y] | frame->rows[y + 1];
        wider.rows[y] = row << 1 | row | row >> 1;
    }
    return wider;
}

static bool has_shape(States states, const Frame *planes, Box bounds, const Shape *shape) {
    if (bounds.bottom - bounds.top != shape->height) return false;
    for (int plane = 0; plane < states.planes; plane++) {
        const uint64_t *rows = planes[plane].rows + bounds.top;
        for (int y = 0; y < shape->height; y++) {
            if (rows[y] >> bounds.left != rows_of(shape, plane)[y]) return false;
        }
    }
    return true;
}

/* Record that a shape came back after a period with these bounds, having visited these cells, all
 * of which are within `reach`. The boxes are measured from the shape's first corner. */
static void set_period(KnownShapes *known, Shape *shape, int period, Box bounds, Box reach,
                       Frame *visited) {
    if (shape->leaves_frame && !bounds.left && !bounds.top) return;
    Frame zone = with_neighbors(visited);
    if (!(shape->zone = allocate(known, sizeof zone))) return;
    memcpy(shape->zone, &zone, sizeof zone);
    shape->period = period;
    shape->dx = bounds.left;
    shape->dy = bounds.top;
    int across = abs(shape->dx) + 1, down = abs(shape->dy) + 1;
    shape->box =
        (Box){reach.left - across, reach.top - down, reach.right + across, reach.bottom + down};
}

/* Run a shape until it repeats, dies, outgrows its frame or has had its time. */
static void run_alone(KnownShapes *known, Shape *shape, int watch) {
    Frame now[MOST_SOUP_PLANES];
    Cell drift = shape_after(known, shape, 0, now);
    Frame visited = now[0];
    Box reach = {0, 0, shape->width, shape->height};
    shape->watched = watch;
    shape->leaves_frame = false;
    for (int age = 1; age <= watch; age++) {
        Box bounds = step_and_follow(known, now, &drift);
        if (is_at_edge(bounds)) return;
        shape->leaves_frame |= drift.x || drift.y;
        int x = drift.x - left_in_frame(shape), y = drift.y - top_in_frame(shape);
        Box at = {bounds.left + x, bounds.top + y, bounds.right + x, bounds.bottom + y};
        reach = (Box){least(reach.left, at.left), least(reach.top, at.top),
                      most(reach.right, at.right), most(reach.bottom, at.bottom)};
        for (int row = bounds.top; row < bounds.bottom; row++) visited.rows[row] |= now->rows[row];
        if (has_shape(known->states, now, bounds, shape)) {
            set_period(known, shape, age, at, reach, &visited);
            return;
        }
    }
}

/* Return the shape that has these rows, and add it if it is new. */
static Shape *look_up(KnownShapes *known, const uint64_t *rows, int width, int height) {
    uint64_t hash = 0;
    int words = known->states.planes * height;
    for (int i = 0; i < words; i++) hash = (hash ^ hash >> 29 ^ rows[i]) * GOLDEN_RATIO;
    Shape **bucket = &known->buckets[hash >> (64 - BUCKET_BITS)];
    size_t size = (size_t)words * sizeof *rows;
    for (Shape *shape = *bucket; shape; shape = shape->next_in_bucket) {
        if (shape->height == height && !memcmp(shape->rows, rows, size)) return shape;
    }
    Shape *shape = allocate(known, sizeof *shape + size);
    if (!shape) return NULL;
    *shape = (Shape){.next_in_bucket = *bucket, .width = width, .height = height};
    shape->box = (Box){0, 0, width, height};
    memcpy(shape->rows, rows, size);
    return *bucket = shape;
}

Piece piece_at(Shape *shape, int x, int y) {
    Box box = shape->box;
    return (Piece){shape, x, y, {x + box.left, y + box.top, x + box.right, y + box.bottom}};
}

Piece piece_of(KnownShapes *known, const Frame *planes, int height, int x, int y, int watch) {
    const Piece none = {0};
    Box bounds = bounds_of(planes->rows, height);
    int across = bounds.right - bounds.left, down = bounds.bottom - bounds.top;
    if (!across || most(across, down) > LARGEST_SHAPE) return none;
    uint64_t trimmed[MOST_SOUP_PLANES * LARGEST_SHAPE], *row = trimmed;
    for (int plane = 0; plane < known->states.planes; plane++) {
        for (int i = bounds.top; i < bounds.bottom; i++)
            *row++ = planes[plane].rows[i] >> bounds.left;
    }
    Shape *shape = look_up(known, trimmed, across, down);
    if (!shape) return none;
    if (!shape->period && shape->watched < watch) run_alone(known, shape, watch);
    return piece_at(shape, x + bounds.left, y + bounds.top);
}

/* Add to a part those of the cells that touch `from`. Return whether there were any new ones. */
static bool spread(Frame *part, const Frame *from, const Frame *cells) {
    Frame near = with_neighbors(from);
    uint64_t added = 0;
    for (int y = 0; y < FRAME; y++) {
        added |= near.rows[y] & cells->rows[y] & ~part->rows[y];
        part->rows[y] |= near.rows[y] & cells->rows[y];
    }
    return added != 0;
}

/* Move one part, in all its phases, from `rest` to `part`. The first phase must have a cell. */
static void take_part(Frame *rest, Frame *part, int phases) {
    int top = bounds_of(rest[0].rows, FRAME).top;
    memset(part, 0, (size_t)phases * sizeof *part);
    part[0].rows[top] = rest[0].rows[top] & -rest[0].rows[top];
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int phase = 0; phase < phases; phase++) {
            int next = (phase + 1) % phases;
            has_grown |= spread(&part[phase], &part[phase], &rest[phase]);
            has_grown |= spread(&part[next], &part[phase], &rest[next]);
            has_grown |= spread(&part[phase], &part[next], &rest[phase]);
        }
    }
    for (int phase = 0; phase < phases; phase++) {
        for (int y = 0; y < FRAME; y++) rest[phase].rows[y] ^= part[phase].rows[y];
    }
}

/* Return the shape of a part of the whole, or NULL if alone it would take up other cells. */
static Shape *part_alone(KnownShapes *known, const Shape *whole, const Frame *part) {
    Frame now[MOST_SOUP_PLANES];
    shape_after(known, whole, 0, now);
    for (int plane = 0; plane < known->states.planes; plane++) {
        for (int y = 0; y < FRAME; y++) now[plane].rows[y] &= part[0].rows[y];
    }
    Shape *shape = piece_of(known, now, FRAME, 0, 0, whole->period).shape;
    for (int phase = 1; shape != whole && phase <= whole->period; phase++) {
        step_frames(known, now);
        if (memcmp(now, &part[phase], sizeof *now)) return NULL;
    }
    return shape;
}

/* Return whether a part is back in its place within the whole after the whole's period. */
static bool keeps_up(const Shape *part, const Shape *whole) {
    if (!part || !part->period || whole->period % part->period) return false;
    int periods = whole->period / part->period;
    return periods * part->dx == whole->dx && periods * part->dy == whole->dy;
}

/* List the parts of a shape. Return how many there are, or 0 if it must stay whole. */
static int find_parts(KnownShapes *known, const Shape *shape, Shape *parts[MOST_PARTS]) {
    Frame *rest = known->rest, *part = known->part, now[MOST_SOUP_PLANES];
    int phases = shape->period + 1, count = 0; /* The last phase is the first again. */
    shape_after(known, shape, 0, now);
    for (int phase = 0; phase < phases; phase++) {
        if (phase) step_frames(known, now);
        rest[phase] = now[0];
    }
    while (bounds_of(rest[0].rows, FRAME).right) {
        take_part(rest, part, phases);
        if (count == MOST_PARTS) return 0;
        parts[count] = part_alone(known, shape, part);
        if (!keeps_up(parts[count++], shape)) return 0;
    }
    return count;
}

static bool is_less(States states, const Shape *a, const Shape *b) {
    if (a->height != b->height) return a->height < b->height;
    return memcmp(a->rows, b->rows, (size_t)(states.planes * a->height) * sizeof *a->rows) < 0;
}

/* Return the phase that stands for all of a periodic shape's, so that Python names only one. */
static Shape *least_phase_of(KnownShapes *known, Shape *shape) {
    if (shape->least_phase) return shape->least_phase;
    Frame now[MOST_SOUP_PLANES];
    Cell drift = shape_after(known, shape, 0, now);
    shape->least_phase = shape;
    for (int phase = 1; phase < shape->period; phase++) {
        step_and_follow(known, now, &drift);
        Shape *later = piece_of(known, now, FRAME, 0, 0, 0).shape;
        if (later && is_less(known->states, later, shape->least_phase)) shape->least_phase = later;
    }
    return shape->least_phase;
}

bool shape_split(KnownShapes *known, Shape *shape) {
    if (shape->part_count) return true;
    Shape *parts[MOST_PARTS];
    int count = shape->leaves_frame ? 0 : find_parts(known, shape, parts);
    if (!count) parts[count++] = shape;
    for (int i = 0; i < count; i++) parts[i] = least_phase_of(known, parts[i]);
    if (!(shape->parts = allocate(known, (size_t)count * sizeof *parts))) return false;
    memcpy(shape->parts, parts, (size_t)count * sizeof *parts);
    shape->part_count = count;
    return true;
}

/* The same test as Python's `_may_meet`, which explains it. */
bool may_collide(const Piece *a, const Piece *b) {
    const Shape *p = a->shape, *q = b->shape;
    int speed[2] = {p->dx * q->period - q->dx * p->period, p->dy * q->period - q->dy * p->period};
    if (!speed[0] && !speed[1]) return false;
    double nearest[2] = {b->box.left - a->box.right, b->box.top - a->box.bottom};
    double farthest[2] = {b->box.right - a->box.left, b->box.bottom - a->box.top};
    double earliest = 0, latest = INFINITY;
    for (int axis = 0; axis < 2; axis++) {
        if (speed[axis]) {
            double first = (speed[axis] > 0 ? nearest : farthest)[axis] / speed[axis];
            double last = (speed[axis] > 0 ? farthest : nearest)[axis] / speed[axis];
            if (first > earliest) earliest = first;
            if (last < latest) latest = last;
        } else if (nearest[axis] > 0 || farthest[axis] < 0) {
            return false;
        }
    }
    return earliest <= latest;
}
