"""Questions made from universes, and their answers as universes."""

from collections.abc import Iterable

from attrs import evolve

from gol.application.finding.find import Finder, find_predecessor
from gol.application.finding.wording import no_predecessor
from gol.application.universes.build import empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.constraints.questions import Predecessor
from gol.domain.errors import ConflictError, GolError
from gol.domain.geometry import Cell, spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.universe import Progress, Universe


def predecessor_question(
    universe: Universe, generations: int = 1, margin: int | None = None
) -> Predecessor:
    return Predecessor(
        universe.rule, universe.spans(), universe.bounds, universe.topology, generations, margin
    )


def earlier(universe: Universe, generations: int, cells: Iterable[Cell]) -> Universe:
    """Return these cells on the universe's grid, that many generations back, but not before 0."""
    return universe.cleared(max(0, universe.generation - generations)).paste(spans_of(cells))


def empty_plane(spec: UniverseSpec) -> Universe:
    """Return the universe for the answer to a `Periodic` question."""
    if spec.topology and spec.topology.suffix:
        raise ConflictError(f"patterns are found on the plane, not on :{spec.topology.suffix}")
    return empty_universe(evolve(spec, rule=spec.rule or CONWAY, edges="infinite"), (1, 1))


def predecessor_of(universe: Universe, finder: Finder, progress: Progress) -> Universe:
    """Return a predecessor, or raise a `GolError` that says where there is none."""
    question = predecessor_question(universe)
    finder = evolve(finder, progress=lambda _: progress(universe.generation))
    finding = find_predecessor(question, finder)
    if finding.cells is None:
        raise GolError(no_predecessor(question, finding))
    return earlier(universe, 1, finding.cells)
