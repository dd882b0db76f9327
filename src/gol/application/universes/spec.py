"""The universe that a user or a file asks for, which `build` then makes."""

from __future__ import annotations

from collections.abc import Callable

from attrs import evolve, frozen

from gol.application.universes.compiled import CompiledEngine
from gol.domain.errors import ConflictError
from gol.domain.geometry import Size
from gol.domain.grid import Grid
from gol.domain.limits import DEFAULT_MEMORY
from gol.domain.rules.gridstring import parse_grid
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Edges, Topology

ENGINES = ("auto", "python", "reference")

ImageReader = Callable[
    [bytes, Rule, Callable[[str], None], Callable[[str, str], None]], Grid | StateGrid
]
"""A port that returns the cells of an image file, given the rule, `warn` and `lose`."""


@frozen(kw_only=True)
class UniverseSpec:
    """The universe that was asked for. None leaves a choice to the file or a default."""

    rule: Rule | None = None
    topology: Topology | None = None
    """From a rule's suffix. Gives way to `edges` and `size`."""
    edges: Edges | None = None
    size: Size | None = None
    reference: bool = False
    """Whether all the work is done cell by cell, by the definition of the rule."""
    load_compiled: Callable[[], CompiledEngine | None] | None = None
    """Called only when there is first work for the compiled engine."""
    read_image: ImageReader | None = None
    max_memory: int = DEFAULT_MEMORY
    marks: bool = True
    """Whether a file in a History or Super rule keeps all its states, and not only live cells."""

    def with_engine(
        self, name: str, load_compiled: Callable[[], CompiledEngine | None]
    ) -> UniverseSpec:
        """Return the same spec on the engine of this name."""
        if name not in ENGINES:
            raise ConflictError(f"{name!r} is no engine; there are auto, python and reference")
        compiled = load_compiled if name == "auto" else None
        return evolve(self, reference=name == "reference", load_compiled=compiled)

    def without_marks(self) -> UniverseSpec:
        """Return the same spec, but with any History or Super rule run as its base rule."""
        if self.rule is None:
            return evolve(self, marks=False)
        from gol.domain.rules.history import without_marks

        return evolve(self, rule=without_marks(self.rule), marks=False)

    @property
    def board_size(self) -> Size | None:
        """The size that was asked for, directly or by a rule's suffix, if any was."""
        board = self.topology and self.topology.board
        return self.size or (board.size if board else None)


def parse_spec(text: str, instead: Rule | None = None) -> UniverseSpec:
    """Read a rule, and the grid that a suffix like `:T64,48` asks for.

    If there is a rule to use `instead`, only the suffix has to make sense.
    """
    name, colon, suffix = text.strip().partition(":")
    rule = instead or parse_rule(name)
    return UniverseSpec(rule=rule, topology=parse_grid(suffix) if colon else None)
