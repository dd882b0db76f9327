/* The searcher, which runs one soup after another, each until it is proved to have settled.
 *
 * The soup lies in a field of tiles (field.h), and is stepped a round of 12 generations at a time.
 * It settles into ash, which is a list of pieces. A piece is a known shape at a place (shapes.h).
 *
 *     soup.c --+-- stepping.c   steps the field by a round
 *              +-- ships.c      lifts lone ships out of the field, and puts them back
 *              +-- ash.c        cuts the field into pieces, and proves that they never meet
 *
 * lifespan.c runs a soup again to find exactly when it settled, and searcher.c offers all this to
 * Python. The searcher may give up on any soup, which Python then runs. */
#ifndef GOL_SOUP_H
#define GOL_SOUP_H

#include "shapes.h"

/* A soup is given up if it has more cells, or its ash more pieces, than these. */
enum { MOST_CELLS = 1 << 14, MOST_PIECES = 1 << 11, MOST_SHIPS = 256, LARGEST_SOUP = 256 };

/* A jump is as long as `_JUMP` in settling.py. Ash can pass for settled just before a last spark,
 * so C and Python give the same answer only if they look at the same generations. */
enum { JUMP = 256 };

/* The ships that have been taken out of the field. */
typedef struct {
    int count;
    Piece pieces[MOST_SHIPS];
} Ships;

/* The pieces that a soup has settled into. The rest is room for finding them. */
typedef struct {
    int count;
    Piece pieces[MOST_PIECES + MOST_SHIPS];
    int watch; /* The generations for which a new shape is run. */
    Cell cells[MOST_CELLS], cluster[MOST_CELLS];
    uint8_t *bitmap; /* A bit for each cell of the field. Clear between uses. */
    size_t row_bytes;
} Ash;

typedef struct {
    Rule rule;
    Field *field;
    Ships ships;
    Ash ash;
    KnownShapes known;
} Searcher;

/* Rows of cells. The leftmost cell of each is the lowest bit of its first byte. */
typedef struct {
    const uint8_t *rows;
    int row_bytes;
    size_t height;
} Soup;

/* Move the ships on by a round, and put back into the field those that have cells near them. With
 * `should_lift`, also look for lone ships to take out of the field. */
void ships_fly(Ships *ships, Field *field, KnownShapes *known, bool should_lift);

/* Return whether the field and the ships are proved to have settled, and if so fill the ash. With
 * `is_thorough`, a cluster that does not repeat alone is also tried with its neighbours, and
 * longer periods are looked for. */
bool ash_find(Ash *ash, const Field *field, const Ships *ships, KnownShapes *known,
              bool is_thorough);

/* Return a generation by which the soup had settled into the searcher's ash, or GIVEN_UP. The
 * searcher must start as zeros, apart from `known.states` and its rule, under which empty space
 * must stay empty. */
enum { GIVEN_UP = -1 };
int searcher_run(Searcher *searcher, Soup soup);

/* Return the exact generation at which the soup settled, or GIVEN_UP. The soup is run at least
 * twice. */
int searcher_lifespan(Searcher *searcher, Soup soup);

/* Leave nothing but the soup in the searcher's field, which an earlier run must have made. */
void searcher_start(Searcher *searcher, Soup soup);
void searcher_free(Searcher *searcher);

#endif
