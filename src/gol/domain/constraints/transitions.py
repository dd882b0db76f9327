"""The clauses that make one generation follow from another.

A rule that only counts neighbours adds them up in two halves, as in Knuth's TAOCP 7.2.2.2, answer
65. Cells pair off in rows and columns, so that they share the halves and the pairs within them:

    b c c        `a` is the same four cells for the cell below.
    a . a        `c c` is the same pair for the cell to the right, and for two more cells above.
    a b a

Any other rule has a clause for each block of neighbourhoods in its table that share a fate.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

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
            a, b = _halves(formula, now, x, y, cap=len(fates) - 1)
            formula.fill(_count_clauses(fates, len(a), len(b)), [*a, *b, centre, result])


def _halves(formula: Formula, now: Layer, x: int, y: int, cap: int) -> tuple[Sum, Sum]:
    def pair(*cells: Cell) -> Sum:
        a, b = [(now[cell],) if cell in now else () for cell in cells]
        return formula.add(a, b, cap)

    near_x, near_y = x ^ 1, y ^ 1
    far_x, far_y = 2 * x - near_x, 2 * y - near_y
    left, right = pair((x - 1, y), (x - 1, near_y)), pair((x + 1, y), (x + 1, near_y))
    shared, own = pair((x, far_y), (near_x, far_y)), pair((x, near_y), (far_x, far_y))
    return formula.add(left, right, cap), formula.add(shared, own, cap)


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


@lru_cache(256)
def _count_clauses(fates: _Fates, a: int, b: int) -> Template:
    """Return clauses over two sums of these lengths, the cell and its result.

    There is one for each widest choice of ranges for the sums and the cell that settles the result.
    """
    lengths, starts, result = (a, b, 1), (0, a, a + b), a + b + 2
    ranges = [[(low, high) for high in range(n + 1) for low in range(high + 1)] for n in lengths]
    settled: dict[tuple[_Range, ...], bool] = {}
    for first, second, centre in product(*ranges):
        counts = range(first[0] + second[0], first[1] + second[1] + 1)
        results = {fates[min(count, len(fates) - 1)][state] for count in counts for state in centre}
        if len(results) == 1:
            settled[first, second, centre] = results.pop()

    def can_widen(choice: tuple[_Range, ...]) -> bool:
        return any(
            (*choice[:index], wider, *choice[index + 1 :]) in settled
            for index, (low, high) in enumerate(choice)
            for wider in ((low - 1, high), (low, high + 1))
        )

    clauses = []
    for choice, alive in settled.items():
        if not can_widen(choice):
            clause = [result if alive else -result]
            for (low, high), start, length in zip(choice, starts, lengths, strict=True):
                clause += [-(start + low)] * (low > 0) + [start + high + 1] * (high < length)
            clauses.append(clause)
    return template(clauses)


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
