"""The clauses that make one generation follow from another.

A rule that only counts neighbours adds them up in two halves, as in Knuth's TAOCP 7.2.2.2, answer
65. Cells pair off in rows and columns, so that they share the halves and the pairs within them:

    c b b        The four `a` are also half the neighbours of the cell below.
    a . a        The pairs `b` and `c` are each counted by other cells too.
    a c a

Any other rule has a clause for each block of neighbourhoods in its table that share a fate.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import and_, itemgetter

from gol.domain.constraints.formula import FALSE, Formula, Sum, Template, template
from gol.domain.geometry import Cell
from gol.domain.rules.tables import BITS, CENTRE, EVERY_NEIGHBORHOOD, MOORE, OFFSETS, lives

Layer = dict[Cell, int]
"""The literal of each cell of a generation. The cells that are left out are dead."""
_Fates = tuple[tuple[bool, bool], ...]
"""What a dead and a live cell become, by the count of neighbours. The last goes for any more."""
_Range = tuple[int, int]


def require_step(
    formula: Formula, table: int, now: Layer, then: Layer, cells: Iterable[Cell]
) -> None:
    """Require that these cells are `then` what the rule makes of `now`."""
    fates = _fates_by_count(table)
    done = set()
    for x, y in cells:
        around = [now.get((x + dx, y + dy), FALSE) for dx, dy in OFFSETS]
        result = then.get((x, y), FALSE)
        if not fates:
            formula.fill(_table_clauses(table), [*around, result])
            continue
        centre = around.pop(4)
        case = centre, result, *sorted(around)
        if case not in done:  # In a symmetric pattern, a cell's mirror image may have been.
            done.add(case)
            count = _neighbor_count(formula, now, x, y, cap=len(fates) - 1)
            formula.fill(_count_clauses(fates[: len(count) + 1]), [*count, centre, result])


def _neighbor_count(formula: Formula, now: Layer, x: int, y: int, cap: int) -> Sum:
    def pair(*cells: Cell) -> Sum:
        a, b = [(now[cell],) if cell in now else () for cell in cells]
        return formula.add(a, b, cap)

    near_x, near_y = x ^ 1, y ^ 1
    far_x, far_y = 2 * x - near_x, 2 * y - near_y
    left, right = pair((x - 1, y), (x - 1, near_y)), pair((x + 1, y), (x + 1, near_y))
    shared, own = pair((x, far_y), (near_x, far_y)), pair((x, near_y), (far_x, far_y))
    return formula.add(formula.add(left, right, cap), formula.add(shared, own, cap), cap)


@lru_cache(8)
def _fates_by_count(table: int) -> _Fates | None:
    """Return None if the rule depends on where the neighbours are."""
    by_count: dict[tuple[int, int], bool] = {}
    for neighborhood in range(512):
        fate = lives(table, neighborhood)
        case = (neighborhood & MOORE).bit_count(), neighborhood & CENTRE
        if by_count.setdefault(case, fate) != fate:
            return None
    fates = [(by_count[count, 0], by_count[count, CENTRE]) for count in range(9)]
    while len(fates) > 2 and fates[-1] == fates[-2]:
        fates.pop()
    return tuple(fates)


@lru_cache(64)
def _count_clauses(fates: _Fates) -> Template:
    """Return clauses over the count of neighbours, the cell and its result.

    Each run of counts with one fate has a clause, for a dead cell, a live one or either.
    """
    most = len(fates) - 1
    centre, result = most + 1, most + 2
    clauses = []
    for alive in (False, True):
        if_dead, if_live = ([fate[state] == alive for fate in fates] for state in (0, 1))
        either = _runs(map(and_, if_dead, if_live))
        cases: list[tuple[_Range, list[int]]] = [(run, []) for run in either]
        cases += [(run, [centre]) for run in _runs(if_dead) if run not in either]
        cases += [(run, [-centre]) for run in _runs(if_live) if run not in either]
        for (low, high), other_state in cases:
            other_count = [-low] * (low > 0) + [high + 1] * (high < most)
            clauses.append([*other_count, *other_state, result if alive else -result])
    return template(clauses)


def _runs(flags: Iterable[bool]) -> list[_Range]:
    """Return the first and last index of each run of true flags."""
    runs = (list(run) for flag, run in groupby(enumerate(flags), itemgetter(1)) if flag)
    return [(run[0][0], run[-1][0]) for run in runs]


@lru_cache(8)
def _table_clauses(table: int) -> Template:
    """Return clauses over the nine cells of a neighbourhood, and the result."""
    clauses = []
    left = EVERY_NEIGHBORHOOD
    while left:
        neighborhood = left.bit_length() - 1
        alive = lives(table, neighborhood)
        other_fate = ~table if alive else table
        block, clause = 1 << neighborhood, [10 if alive else -10]
        for place, bit in enumerate(BITS.values(), 1):
            either_state = block | (block >> bit if neighborhood & bit else block << bit)
            if either_state & other_fate:
                clause.append(-place if neighborhood & bit else place)
            else:
                block = either_state
        clauses.append(clause)
        left &= ~block
    return template(clauses)
