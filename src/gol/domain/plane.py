"""The infinite universe."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial

from attrs import evolve, field, frozen

from gol.domain.geometry import Rect, Span
from gol.domain.grid import Grid
from gol.domain.hashlife import HashLife
from gol.domain.limits import DEFAULT_MEMORY, check_generations
from gol.domain.quadtree import LEAF_LEVEL, Node
from gol.domain.rules import CONWAY, Rule
from gol.domain.survey import bounds_of, dots_of
from gol.domain.tiling import spans_in, tree_of
from gol.domain.universe import Edges, Progress, Universe, unwatched

# A long advance goes in a few legs, each a power of two, so that there is progress to report.
_LEG_COUNT_BITS = 4
_SHORTEST_LEG = 256


@frozen(eq=False)
class Plane:
    """A `Universe` that is a quadtree, with (0, 0) at the top left of its south-east quarter."""

    root: Node
    life: HashLife = field(repr=False)
    generation: int = 0

    @classmethod
    def empty(cls, rule: Rule = CONWAY, max_memory: int = DEFAULT_MEMORY) -> "Plane":
        life = HashLife(rule, max_memory)
        return cls(life.forest.empty(LEAF_LEVEL + 1), life)

    @property
    def rule(self) -> Rule:
        return self.life.rule

    @property
    def edges(self) -> Edges:
        return "infinite"

    @property
    def extent(self) -> None:
        return None

    @property
    def population(self) -> int:
        return self.root.population

    @cached_property
    def bounds(self) -> Rect | None:
        return bounds_of(self.root, self._corner, self._corner) if self.population else None

    def advance(self, generations: int, progress: Progress = unwatched) -> "Plane":
        check_generations(generations, self.generation)
        goal = self.generation + generations
        longest = max(_SHORTEST_LEG, 1 << generations.bit_length() >> _LEG_COUNT_BITS)
        root, now = self.root, self.generation
        while now < goal:
            leg = min(longest, goal - now)
            root = self.life.advance(root, leg, partial(progress, now))
            now += leg
            progress(now)
        return Plane(root, self.life, goal)

    def window(self, area: Rect, scale: int = 0) -> Grid:
        return dots_of(self.life.forest.padded(self.root, scale + LEAF_LEVEL + 1), area, scale)

    def spans(self) -> Iterator[Span]:
        return spans_in(self.root, self._corner, self._corner)

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Plane":
        self.life.keep_to_budget()
        forest = self.life.forest
        other = tree_of(spans, forest)
        level = max(self.root.level, other.level)
        root = forest.merged(forest.padded(self.root, level), forest.padded(other, level), alive)
        return evolve(self, root=forest.trimmed(root))

    def cleared(self, generation: int = 0) -> "Plane":
        return Plane(self.life.forest.empty(LEAF_LEVEL + 1), self.life, generation)

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, Plane) and other.root is self.root

    @property
    def _corner(self) -> int:
        return -(1 << self.root.level - 1)
