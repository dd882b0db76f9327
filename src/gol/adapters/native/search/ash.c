/* Proving that a soup has settled, as the quick census does in Python.
 *
 *     O O . O O . . . . . . . .     1. The live cells are split into clusters, here two, which are
 *     O O . O O . . . . O . . .        more than two cells apart. Each must repeat when alone.
 *     . . . . . . . . . . O . .     2. Clusters whose zones overlap are joined, and must repeat
 *     . . . . . . . . O O O . .        together.
 *                                   3. No ship may be on its way to anything else. */
#include <limits.h>
#include <string.h>

#include "soup.h"

enum { REACH = 2 };
/* A quick proof runs a new shape for this many generations, and a thorough one for LONGEST_PERIOD.
 */
enum { QUICK_WATCH = 30 };

static uint8_t *byte_at(const Ash *ash, int x, int y) {
    return ash->bitmap + (size_t)y * ash->row_bytes + (size_t)x / 8;
}

/* Copy the field to the bitmap, and list the first cell of each row's runs. Return their count. */
static int copy_cells(Ash *ash, const Field *field) {
    int count = 0;
    for (size_t i = 0; i < field->used.count; i++) {
        uint32_t tile = field->used.tiles[i], live_rows = 0;
        if (!field->tiles[tile].population) continue;
        int left = (int)tile / field->side * TILE, top = (int)tile % field->side * TILE;
        for (int y = 0; y < TILE; y++)
            live_rows |= (uint32_t)(tile_row(field, 0, tile, y) != 0) << y;
        for (; live_rows; live_rows &= live_rows - 1) {
            int y = __builtin_ctz(live_rows);
            uint32_t row = tile_row(field, 0, tile, y);
            memcpy(byte_at(ash, left, top + y), &row, TILE / 8);
            for (uint32_t starts = row & ~(row << 1); starts; starts &= starts - 1) {
                ash->cells[count++] = (Cell){left + __builtin_ctz(starts), top + y};
            }
        }
    }
    return count;
}

/* Clear the cells within reach of one from the bitmap, and return them as 5 rows of 8 bits. */
static uint64_t take_cells_near(Ash *ash, Cell cell) {
    const unsigned across = (1 << (2 * REACH + 1)) - 1, shift = (unsigned)(cell.x - REACH) % 8;
    uint64_t found = 0;
    for (int i = 0; i <= 2 * REACH; i++) {
        uint8_t *bytes = byte_at(ash, cell.x - REACH, cell.y - REACH + i);
        unsigned near = (bytes[0] | (unsigned)bytes[1] << 8) & across << shift;
        bytes[0] ^= (uint8_t)near;
        bytes[1] ^= (uint8_t)(near >> 8);
        found |= (uint64_t)(near >> shift) << 8 * i;
    }
    return found;
}

/* Move the cluster around a cell from the bitmap to `cluster`, by flood fill. Return its size. */
static int take_cluster(Ash *ash, Cell first) {
    int count = 1;
    ash->cluster[0] = first;
    *byte_at(ash, first.x, first.y) ^= (uint8_t)(1 << first.x % 8);
    for (int i = 0; i < count; i++) {
        Cell cell = ash->cluster[i];
        for (uint64_t near = take_cells_near(ash, cell); near; near &= near - 1) {
            int bit = __builtin_ctzll(near);
            ash->cluster[count++] = (Cell){cell.x - REACH + bit % 8, cell.y - REACH + bit / 8};
        }
    }
    return count;
}

static void clear_frames(States states, Frame *planes, int height) {
    for (int plane = 0; plane < states.planes; plane++)
        memset(planes[plane].rows, 0, (size_t)height * sizeof *planes->rows);
}

/* Return the first cells of `cluster` as a piece, in the states that they have in the field. */
static Piece piece_of_cluster(const Ash *ash, const Field *field, KnownShapes *known, int count) {
    const Cell *cells = ash->cluster;
    int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0;
    for (int i = 0; i < count; i++) {
        left = least(left, cells[i].x), right = most(right, cells[i].x + 1);
        top = least(top, cells[i].y), bottom = most(bottom, cells[i].y + 1);
    }
    if (most(right - left, bottom - top) > LARGEST_SHAPE) return (Piece){0};
    Frame planes[MOST_SOUP_PLANES];
    clear_frames(field->states, planes, bottom - top);
    for (int i = 0; i < count; i++) {
        int x = cells[i].x, y = cells[i].y;
        planes[0].rows[y - top] |= (uint64_t)1 << (x - left);
        for (int plane = 1; plane < field->states.planes; plane++) {
            uint64_t row = tile_row(field, plane, tile_at(field, x, y), y % TILE);
            planes[plane].rows[y - top] |= (row >> x % TILE & 1) << (x - left);
        }
    }
    return piece_of(known, planes, bottom - top, left, top, ash->watch);
}

/* Make a piece of each cluster. Return false if one has no shape, or must repeat and does not. */
static bool find_clusters(Ash *ash, const Field *field, KnownShapes *known, bool must_repeat) {
    bool is_good = true;
    ash->count = 0;
    for (int i = 0, count = copy_cells(ash, field); i < count; i++) {
        Cell cell = ash->cells[i];
        if (!(*byte_at(ash, cell.x, cell.y) >> cell.x % 8 & 1)) continue;
        int size = take_cluster(ash, cell); /* Even after a failure, this clears the bitmap. */
        if (!is_good) continue;
        Piece piece = piece_of_cluster(ash, field, known, size);
        ash->pieces[ash->count++] = piece;
        is_good = piece.shape && (piece.shape->period || !must_repeat) && ash->count < MOST_PIECES;
    }
    return is_good;
}

/* Replace two pieces with one, which comes last. Return false if they make no shape together. */
static bool join(Ash *ash, KnownShapes *known, int first, int second) {
    const Piece pair[2] = {ash->pieces[first], ash->pieces[second]};
    int left = least(pair[0].x, pair[1].x), top = least(pair[0].y, pair[1].y);
    Frame planes[MOST_SOUP_PLANES];
    clear_frames(known->states, planes, LARGEST_SHAPE);
    for (int i = 0; i < 2; i++) {
        const Shape *shape = pair[i].shape;
        int x = pair[i].x - left, y = pair[i].y - top;
        if (most(x + shape->width, y + shape->height) > LARGEST_SHAPE) return false;
        for (int plane = 0; plane < known->states.planes; plane++) {
            for (int row = 0; row < shape->height; row++)
                planes[plane].rows[y + row] |= rows_of(shape, plane)[row] << x;
        }
    }
    Piece both = piece_of(known, planes, LARGEST_SHAPE, left, top, ash->watch);
    ash->pieces[most(first, second)] = ash->pieces[--ash->count];
    ash->pieces[least(first, second)] = ash->pieces[ash->count - 1];
    ash->pieces[ash->count - 1] = both;
    return both.shape != NULL;
}

/* Return the number of the piece nearest to this one, or -1 if there is no other. */
static int nearest_to(const Ash *ash, int piece) {
    int nearest = -1, shortest = INT_MAX;
    for (int i = 0; i < ash->count; i++) {
        Box a = ash->pieces[piece].box, b = ash->pieces[i].box;
        int gap = most(0, most(a.left - b.right, b.left - a.right)) +
                  most(0, most(a.top - b.bottom, b.top - a.bottom));
        if (i != piece && gap < shortest) {
            nearest = i;
            shortest = gap;
        }
    }
    return nearest;
}

/* Join each piece that does not repeat to its neighbours until it does, as a queen bee needs its
 * blocks. Return false if it grows too large first. */
static bool join_dependent(Ash *ash, KnownShapes *known) {
    for (int i = 0; i < ash->count; i++) {
        if (ash->pieces[i].shape->period) continue;
        int nearest = nearest_to(ash, i);
        if (nearest < 0 || !join(ash, known, i, nearest)) return false;
        i = -1; /* The pieces have moved, so the loop starts again. */
    }
    return true;
}

static bool zones_overlap(const Piece *a, const Piece *b) {
    if (!boxes_overlap(a->box, b->box)) return false;
    if (is_ship(a->shape) || is_ship(b->shape)) return true;
    int dx = b->x - left_in_frame(b->shape) - (a->x - left_in_frame(a->shape));
    int dy = b->y - top_in_frame(b->shape) - (a->y - top_in_frame(a->shape));
    uint64_t shared = 0;
    for (int y = most(0, dy); y < least(FRAME, FRAME + dy); y++) {
        uint64_t row = b->shape->zone[y - dy];
        shared |= a->shape->zone[y] & (dx > 0 ? row << dx : row >> -dx);
    }
    return shared != 0;
}

/* Join pieces until no zones overlap. Return false if two that are joined do not repeat. */
static bool join_overlapping(Ash *ash, KnownShapes *known) {
    for (int i = 1; i < ash->count; i++) {
        for (int j = 0; j < i; j++) {
            if (!zones_overlap(&ash->pieces[i], &ash->pieces[j])) continue;
            if (!join(ash, known, i, j) || !ash->pieces[ash->count - 1].shape->period) return false;
            i = j - 1; /* Only the pieces before the earlier of the two are where they were. */
            break;
        }
    }
    return true;
}

static bool any_may_collide(const Ash *ash) {
    for (int i = 0; i < ash->count; i++) {
        if (!is_ship(ash->pieces[i].shape)) continue;
        for (int j = 0; j < ash->count; j++) {
            if (may_collide(&ash->pieces[i], &ash->pieces[j])) return true;
        }
    }
    return false;
}

bool ash_find(Ash *ash, const Field *field, const Ships *ships, KnownShapes *known,
              bool is_thorough) {
    if (field->population > MOST_CELLS) return false;
    ash->watch = is_thorough ? LONGEST_PERIOD : QUICK_WATCH;
    if (!find_clusters(ash, field, known, !is_thorough) || !join_dependent(ash, known))
        return false;
    for (int i = 0; i < ships->count; i++) ash->pieces[ash->count++] = ships->pieces[i];
    if (!join_overlapping(ash, known) || any_may_collide(ash)) return false;
    for (int i = 0; i < ash->count; i++) {
        if (!shape_split(known, ash->pieces[i].shape)) return false;
    }
    return true;
}
