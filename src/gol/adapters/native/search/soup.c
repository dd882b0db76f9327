/* Running one soup until it has settled. A proof of that costs as much as many rounds, so it is
 * tried only when the population has repeated for a while:
 *
 *     round         ...   40   41   42   43   44   45
 *     population    ...   97  112   86   86   86   86    <- The proof is tried here. */
#include <stdlib.h>

#include "soup.h"

/* The field's side is an odd multiple of 32 tiles, so that the soup in its middle does not lie
 * across two words of a TileSet. A soup that outgrows this one hardly ever settles in a larger one.
 */
enum { SIDE = 96 };
/* A soup that lives longer is left to Python, which decides whether it has settled in time. */
enum { MOST_GENERATIONS = 36000 };
/* Python may fail to prove that ash has settled if its common period is longer than this, if it
 * takes more of settling.py's jumps to come round, or if a period of it has more cells. */
enum { LONGEST_COMMON_PERIOD = 480, MOST_JUMPS = 31, MOST_CELLS_WATCHED = 2000000 };
enum { ROUNDS_BETWEEN_PROOFS = 4, QUICK_PROOFS = 4 };
enum { POPULATION_BITS = 16, HISTORY_BITS = 7 };

/* The last four populations as one number, and a hash table of the earlier such numbers. */
typedef struct {
    uint64_t latest, seen[1 << HISTORY_BITS];
} History;

/* Record a round's population, and return whether the last four have come in that order before,
 * or are all the same. That hints at settled ash of any period. */
static bool has_repeated(History *history, int population) {
    uint64_t latest = history->latest = history->latest << POPULATION_BITS | (uint64_t)population;
    uint64_t *slot = &history->seen[latest * GOLDEN_RATIO >> (64 - HISTORY_BITS)];
    bool was_seen = *slot == latest;
    *slot = latest;
    return was_seen || latest == (uint64_t)population * 0x0001000100010001;
}

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

/* Return whether Python would prove this ash settled too, as a search must not depend on which. */
static bool python_agrees(const Ash *ash, int population) {
    int period = 1;
    for (int i = 0; i < ash->count && period <= LONGEST_COMMON_PERIOD; i++) {
        int own = ash->pieces[i].shape->period;
        if (own > 1 && period % own) period *= own / gcd(period, own);
    }
    return period <= LONGEST_COMMON_PERIOD && period / gcd(period, JUMP) <= MOST_JUMPS &&
           period * population <= MOST_CELLS_WATCHED;
}

void searcher_start(Searcher *searcher, Soup soup) {
    Field *field = searcher->field;
    searcher->ships.count = 0;
    field_clear(field);
    int middle = field->side / 2 * TILE + TILE / 2, height = (int)soup.height;
    int left = middle - soup.row_bytes * 8 / 2, top = middle - height / 2;
    for (int y = 0; y < height; y++) {
        for (int i = 0; i < soup.row_bytes; i++) {
            field_flip(field, 0, left + 8 * i, top + y, *soup.rows++);
        }
    }
}

static int run_in_field(Searcher *searcher, Soup soup) {
    Field *field = searcher->field;
    Ships *ships = &searcher->ships;
    History history = {0};
    int proofs = 0, next_proof = 0;
    shapes_make_room(&searcher->known);
    searcher_start(searcher, soup);
    for (int round = 1; round * ROUND <= MOST_GENERATIONS; round++) {
        field_step(field, &searcher->rule, ROUND);
        if (!field->is_outgrown) ships_fly(ships, field, &searcher->known, round % 2 == 0);
        if (field->is_outgrown || field->population > MOST_CELLS) break;
        bool seems_settled = has_repeated(&history, field->population) || !field->awake.count;
        if (!seems_settled || round < next_proof) continue;
        if (ash_find(&searcher->ash, field, ships, &searcher->known, ++proofs > QUICK_PROOFS))
            return python_agrees(&searcher->ash, field->population) ? round * ROUND : GIVEN_UP;
        next_proof = round + ROUNDS_BETWEEN_PROOFS + proofs;
    }
    return GIVEN_UP;
}

/* Give the searcher its field. Return false if memory runs out. */
static bool make_field(Searcher *searcher) {
    size_t cells = SIDE * TILE;
    Field *field = field_new(SIDE, searcher->known.states);
    uint8_t *bitmap = calloc(cells, cells / 8);
    if (!field || !bitmap) {
        field_free(field);
        free(bitmap);
        return false;
    }
    searcher->field = field;
    searcher->ash.bitmap = bitmap;
    searcher->ash.row_bytes = cells / 8;
    return true;
}

int searcher_run(Searcher *searcher, Soup soup) {
    if (soup.row_bytes > LARGEST_SOUP / 8 || soup.height > LARGEST_SOUP) return GIVEN_UP;
    searcher->known.rule = &searcher->rule;
    return searcher->field || make_field(searcher) ? run_in_field(searcher, soup) : GIVEN_UP;
}

void searcher_free(Searcher *searcher) {
    if (!searcher) return;
    field_free(searcher->field);
    free(searcher->ash.bitmap);
    free(searcher);
}
