/* A ship that has left a soup would keep tiles awake for as long as the rest takes to settle. So it
 * is lifted out of the field, and flies by arithmetic. It lands again if any cell comes near it.
 *
 *     +-------------------+
 *     |      a round      |     The inner box holds the ship throughout the next round. Nothing
 *     |     +-------+     |     spreads faster than a cell a generation, so if the outer box is
 *     |     | ship  |     |     empty, nothing can reach the ship before it is looked at again.
 *     |     +-------+     |
 *     |                   |     A ship is lifted only if it can never meet another that is flying.
 *     +-------------------+
 */
#include <stdlib.h>

#include "soup.h"

/* A lifted ship has a period of at most this, which therefore divides a round. */
enum { LONGEST_SHIP_PERIOD = 4, MOST_SHIP_CELLS = 30 };
/* This many tiles from the middle, the neighbours of a ship are most likely ships as well. */
enum { FAR_OUT = 12 };

static void flip(Field *field, const Piece *ship) {
    for (int plane = 0; plane < field->states.planes; plane++) {
        for (int y = 0; y < ship->shape->height; y++)
            field_flip(field, plane, ship->x, ship->y + y, rows_of(ship->shape, plane)[y]);
    }
}

static Piece after_round(const Piece *ship) {
    Shape *shape = ship->shape;
    int periods = ROUND / shape->period;
    return piece_at(shape, ship->x + periods * shape->dx, ship->y + periods * shape->dy);
}

static bool is_crowded(const Field *field, const Piece *ship) {
    Box now = ship->box, later = after_round(ship).box;
    Box outer = {least(now.left, later.left) - ROUND, least(now.top, later.top) - ROUND,
                 most(now.right, later.right) + ROUND, most(now.bottom, later.bottom) + ROUND};
    return field_population_near(field, outer) > 0;
}

/* Return whether a tile has a few cells, and either has empty neighbours or lies far out. */
static bool may_hold_ship(const Field *field, uint32_t tile) {
    const Tile *own = &field->tiles[tile];
    int side = field->side, around = 0;
    for (int dx = -1; dx <= 1; dx++) {
        for (int dy = -1; dy <= 1; dy++) around += own[dx * side + dy].population;
    }
    int distance = most(abs((int)tile / side - side / 2), abs((int)tile % side - side / 2));
    bool has_few = (own->population > 0) & (own->population <= MOST_SHIP_CELLS);
    return has_few & ((around == own->population) | (distance > FAR_OUT));
}

/* Lift the cells of a tile, if they are a ship that keeps clear of those that are flying. */
static void try_to_lift(Ships *ships, Field *field, KnownShapes *known, uint32_t tile) {
    Frame planes[MOST_SOUP_PLANES];
    for (int plane = 0; plane < field->states.planes; plane++) {
        for (int y = 0; y < TILE; y++) planes[plane].rows[y] = tile_row(field, plane, tile, y);
    }
    int left = (int)tile / field->side * TILE, top = (int)tile % field->side * TILE;
    Piece ship = piece_of(known, planes, TILE, left, top, LONGEST_SHIP_PERIOD);
    if (!ship.shape || !is_ship(ship.shape) || ship.shape->period > LONGEST_SHIP_PERIOD) return;
    for (int i = 0; i < ships->count; i++) {
        const Piece *other = &ships->pieces[i];
        if (boxes_overlap(ship.box, other->box) || may_collide(&ship, other)) return;
    }
    flip(field, &ship);
    ships->pieces[ships->count++] = ship;
}

/* Land one ship that has cells near it. Return false if there is none. */
static bool land_one(Ships *ships, Field *field) {
    for (int i = 0; i < ships->count; i++) {
        if (is_crowded(field, &ships->pieces[i])) {
            flip(field, &ships->pieces[i]);
            ships->pieces[i] = ships->pieces[--ships->count];
            return true;
        }
    }
    return false;
}

void ships_fly(Ships *ships, Field *field, KnownShapes *known, bool should_lift) {
    for (int i = 0; i < ships->count; i++) ships->pieces[i] = after_round(&ships->pieces[i]);
    for (size_t i = 0; should_lift && i < field->counted.count; i++) {
        uint32_t tile = field->counted.tiles[i];
        if (ships->count < MOST_SHIPS && may_hold_ship(field, tile))
            try_to_lift(ships, field, known, tile);
    }
    /* A ship that was lifted too soon lands at once, and one that lands may crowd another. */
    do {
        if (field->changed.count) field_count(field);
    } while (!field->is_outgrown && land_one(ships, field));
}
