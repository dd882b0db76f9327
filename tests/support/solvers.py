"""A solver that is small enough to trust, and brute force to compare its answers with."""

from collections import defaultdict
from functools import cache
from itertools import product

from gol.domain.geometry import Rect
from gol.domain.grid import Grid


class Backtracker:
    """A `Solver` that tries each variable in turn, and follows the clauses that leave no choice."""

    def __init__(self, _in_order=True):
        self.clauses_with = defaultdict(list)
        self.units = []
        self.is_closed = False

    def add(self, clauses):
        for clause in map(set, clauses):
            for literal in clause:
                self.clauses_with[literal].append(clause)
            if len(clause) == 1:
                self.units += clause

    def solve(self):
        variables = sorted({abs(literal) for literal in self.clauses_with})
        guesses = [(set(), list(self.units))]
        while guesses:
            known, forced = guesses.pop()
            self.known = set(known)
            if self.follow(forced):
                free = next((v for v in variables if self.known.isdisjoint((v, -v))), None)
                if free is None:
                    return True
                guesses += [(self.known, [-free]), (self.known, [free])]
        return False

    def follow(self, forced):
        known = self.known
        for literal in forced:
            if literal in known:
                continue
            known.add(literal)
            for clause in self.clauses_with[-literal]:
                if known.isdisjoint(clause):
                    possible = [other for other in clause if -other not in known]
                    if not possible:
                        return False
                    if len(possible) == 1:
                        forced += possible
            if -literal in known:
                return False
        return True

    def model(self):
        return self.known

    def close(self):
        self.is_closed = True


def cells_in(area):
    return list(product(range(area.x, area.right), range(area.y, area.bottom)))


def every_pattern(area):
    cells = cells_in(area)
    for states in product([False, True], repeat=len(cells)):
        yield frozenset(cell for cell, alive in zip(cells, states, strict=True) if alive)


def stepper(rule, board=None, wrap=False):
    """Return a function that steps a set of cells by the rule's own definition."""
    block = cells_in(Rect(-1, -1, 3, 3))

    @cache
    def lives(around):
        grid = Grid.empty(3, 3).with_cells((x + 1, y + 1) for x, y in around)
        return rule.bit_rule.step_bits(grid, 0).is_alive(1, 1)

    @cache
    def step(cells):
        around = defaultdict(list)
        for (dx, dy), (x, y) in product(block, cells):
            x, y = x - dx, y - dy
            if wrap:
                x, y = (x - board.x) % board.width + board.x, (y - board.y) % board.height + board.y
            around[x, y].append((dx, dy))
        alive = (cell for cell, live in around.items() if lives(tuple(live)))
        return frozenset(cell for cell in alive if not board or board.contains(cell))

    return step
