/* Running one soup until it has settled. A proof of that costs as much as many rounds, so it is
 * tried only when the population has repeated for a while:
 *
 *     round         ...   40   41   42   43   44   45
 *     population    ...   97  112   86   86   86   86    <- The proof is tried here.
 *
 * The field starts small. A soup that outgrows it is run again in a larger one, which is kept. */
#include <stdlib.h>

#include "soup.h"

/* A field's side is an odd multiple of 32 tiles, so that the soup in its middle does not lie across
 * two words of a TileSet. */
enum { FIRST_SIDE = 96, SIDE_GROWTH = 64, LARGEST_SIDE = 288 };
/* A soup that lives longer is left to Python, which decides whether it has settled in time. */
enum { MOST_GENERATIONS = 36000 };
/* Most ash has the same population after each round, and nearly all the rest after LAG rounds. */
enum { LAG = 10, STEADY_ROUNDS = 3, LAGGED_ROUNDS = 6 };
enum { ROUNDS_BETWEEN_PROOFS = 4, QUICK_PROOFS = 4 };

/* The latest populations, and for how many rounds they have repeated. */
typedef struct {
    int populations[LAG], steady, lagged;
} History;

/* Record a round's population, and return whether the latest ones hint at settled ash. */
static bool has_repeated(History *history, int round, int population) {
    int previous = history->populations[(round + LAG - 1) % LAG];
    int *oldest = &history->populations[round % LAG];
    history->steady = population == previous ? history->steady + 1 : 0;
    history->lagged = population == *oldest ? history->lagged + 1 : 0;
    *oldest = population;
    return history->steady >= STEADY_ROUNDS || history->lagged >= LAGGED_ROUNDS;
}

void searcher_start(Searcher *searcher, Soup soup) {
    Field *field = searcher->field;
    searcher->ships.count = 0;
    field_clear(field);
    int middle = field->side / 2 * TILE + TILE / 2, height = (int)soup.height;
    int left = middle - soup.row_bytes * 8 / 2, top = middle - height / 2;
    for (int y = 0; y < height; y++) {
        for (int i = 0; i < soup.row_bytes; i++) {
            field_flip(field, left + 8 * i, top + y, *soup.rows++);
        }
    }
}

static int run_in_field(Searcher *searcher, Soup soup) {
    Field *field = searcher->field;
    Ships *ships = &searcher->ships;
    History history = {{0}, 0, 0};
    int proofs = 0, next_proof = 0;
    shapes_make_room(&searcher->known);
    searcher_start(searcher, soup);
    for (int round = 1; round * ROUND <= MOST_GENERATIONS; round++) {
        field_step(field, &searcher->rule, ROUND);
        if (!field->is_outgrown) ships_fly(ships, field, &searcher->known, round % 2 == 0);
        if (field->is_outgrown || field->population > MOST_CELLS) break;
        bool seems_settled =
            has_repeated(&history, round, field->population) || !field->awake.count;
        if (!seems_settled || round < next_proof) continue;
        if (ash_find(&searcher->ash, field, ships, &searcher->known, ++proofs > QUICK_PROOFS))
            return round * ROUND;
        next_proof = round + ROUNDS_BETWEEN_PROOFS + proofs;
    }
    return GIVEN_UP;
}

/* Give the searcher a first or a larger field. Return false if it cannot have one. */
static bool grow(Searcher *searcher) {
    int side = searcher->field ? searcher->field->side + SIDE_GROWTH : FIRST_SIDE;
    if (side > LARGEST_SIDE) return false;
    size_t cells = (size_t)side * TILE;
    Field *field = field_new(side);
    uint8_t *bitmap = calloc(cells, cells / 8);
    if (!field || !bitmap) {
        field_free(field);
        free(bitmap);
        return false;
    }
    field_free(searcher->field);
    free(searcher->ash.bitmap);
    searcher->field = field;
    searcher->ash.bitmap = bitmap;
    searcher->ash.row_bytes = cells / 8;
    return true;
}

int searcher_run(Searcher *searcher, Soup soup) {
    if (soup.row_bytes > LARGEST_SOUP / 8 || soup.height > LARGEST_SOUP) return GIVEN_UP;
    searcher->known.rule = &searcher->rule;
    if (!searcher->field && !grow(searcher)) return GIVEN_UP;
    int generation = run_in_field(searcher, soup);
    while (searcher->field->is_outgrown && grow(searcher))
        generation = run_in_field(searcher, soup);
    return generation;
}

void searcher_free(Searcher *searcher) {
    if (!searcher) return;
    field_free(searcher->field);
    free(searcher->ash.bitmap);
    free(searcher);
}
