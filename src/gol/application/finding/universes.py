"""Questions made from universes, and their answers as universes or in words."""

from collections.abc import Iterable

from attrs import evolve

from gol.application.finding.find import Finding, Search, find_predecessor
from gol.application.universes.build import empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.constraints.questions import Periodic, Predecessor
from gol.domain.errors import ConflictError, GolError
from gol.domain.geometry import Cell, spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.universe import Progress, Universe

OUT_OF_TIME = "out of time, with no answer either way"
NOT_PROVED_SMALLEST = "this is the smallest so far, and there may be a smaller one"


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


def step_back(universe: Universe, search: Search, progress: Progress) -> Universe:
    """Return a predecessor, or raise a `GolError` that says where there is none."""
    question = predecessor_question(universe)
    search = evolve(search, progress=lambda _: progress(universe.generation))
    finding = find_predecessor(question, search)
    if finding.cells is None:
        raise GolError(no_predecessor(question, finding))
    return earlier(universe, 1, finding.cells)


def no_predecessor(question: Predecessor, finding: Finding) -> str:
    """Say exactly what has been proved."""
    if finding.orphan:
        return "no predecessor of any size: this is a Garden of Eden"
    back = "" if question.generations == 1 else f" {question.generations} generations back"
    if grid := question.topology.suffix:
        return f"no predecessor{back} on the whole grid :{grid}"
    x, y, width, height = question.area
    return f"no predecessor{back} within the {width}x{height} cells from {x},{y}"


def no_periodic(question: Periodic) -> str:
    """Say exactly what has been proved."""
    if any(question.move):
        kind = "spaceship of period {} that moves {},{}".format(question.period, *question.move)
    else:
        kind = "still life" if question.period == 1 else f"oscillator of period {question.period}"
    symmetry = f" with {question.symmetry} symmetry" if question.symmetry else ""
    width, height = question.size
    return f"no {kind}{symmetry} fits {width}x{height} in all its phases, in {question.rule}"
