"""What a pattern is called, what is in it now, and what it becomes."""

from collections.abc import Mapping
from itertools import islice
from typing import Protocol

from attrs import evolve, field, frozen

from gol.application.universes.build import build_universe
from gol.application.universes.marks import unmarked
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis.identification import CensusEntry, Identification, Kind, Measures
from gol.domain.analysis.identify import identify
from gol.domain.analysis.known_shapes import objects_among
from gol.domain.analysis.measures import measure
from gol.domain.analysis.object_names import count_placed
from gol.domain.analysis.shapes import Space, has_census, live_cells, shape_of, states_by_cell
from gol.domain.geometry import Cell, Size
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.rules.symmetry import turned_cells
from gol.domain.soup import Soup
from gol.domain.universes.universe import Progress, Universe, each_generation, no_progress

_MOST_CELLS_LISTED = 20_000
_LARGEST_BUILT_IN = 2_000  # No pattern of the catalog has more cells than this.
_MOST_PHASES = 512


class Catalog(Protocol):
    """Port to the patterns that have a name of their own."""

    def with_population(self, population: int) -> Mapping[str, Universe]:
        """Return the patterns that have this many live cells, by name."""


def examine(
    universe: Universe,
    catalog: Catalog,
    limit: int = DEFAULT_WATCH_LIMIT,
    progress: Progress = no_progress,
    engine: UniverseSpec = UniverseSpec(),
) -> Identification:
    """Watch a pattern for up to `limit` generations, list its objects, and look for its name.

    A History pattern is judged by its live cells alone, which are run on the given `engine`.
    """
    universe = unmarked(universe, engine)
    found = evolve(identify(universe, limit, progress), rule=universe.rule)
    found = evolve(found, measures=found.measures or measure(universe, found, progress))
    if not has_census(universe.rule):
        return found
    found = evolve(found, objects=_objects_now(found, universe, progress))
    name = None if found.name or not universe.rule.bit_rule else _name_in(catalog, found, universe)
    return _with_name(found, name) if name else found


def _objects_now(
    found: Identification, universe: Universe, progress: Progress
) -> tuple[CensusEntry, ...] | None:
    """Count the objects that stand clear of other cells. None means too many cells to look at."""
    if found.census and (found.is_periodic or found.was_already_settled):
        return found.census
    if not universe.population:
        return ()
    if universe.population > _MOST_CELLS_LISTED:
        return None
    # Objects are tried on the plane, so that a glider counts even if it is heading for a wall.
    spec = UniverseSpec(rule=universe.rule.bit_rule or universe.rule)
    plane, _ = build_universe((), spec, generation=universe.generation)
    space = Space.of(universe)
    corner, cells = space.state_outline(states_by_cell(universe))
    objects = objects_among(cells, plane, progress)
    return count_placed((label, space.moved([place], *corner)[0]) for label, place in objects)


def _name_in(catalog: Catalog, found: Identification, universe: Universe) -> str | None:
    """Find the pattern of the catalog that this is, in any phase, place and orientation."""
    if not 0 < universe.population <= _LARGEST_BUILT_IN:
        return None
    space, symmetries = Space.of(universe), universe.rule.symmetries
    phases = min(found.period or 1, _MOST_PHASES) if found.is_periodic else 1
    for phase in islice(each_generation(universe, no_progress), phases):
        _, shape = space.outline(live_cells(phase))
        for name, known in catalog.with_population(len(shape)).items():
            turns = (shape_of(turned_cells(live_cells(known), turn)) for turn in symmetries)
            if known.rule == universe.rule.bit_rule and shape in turns:
                return name
    return None


def _with_name(found: Identification, name: str) -> Identification:
    """Give the name to the whole, and to its entry in the list of objects."""
    objects = found.objects and tuple(
        evolve(entry, name=name) if entry.apgcode == found.apgcode else entry
        for entry in found.objects
    )
    return evolve(found, name=name, objects=objects)


@frozen
class IdentifyResult:
    """An identification with the fields that the library and the JSON output promise."""

    kind: Kind
    period: int | None
    displacement: Cell | None
    speed: str | None
    apgcode: str | None
    name: str | None
    settled_at: int | None
    """The generation at which the pattern dies or settles, or its own if it already has."""
    census: tuple[CensusEntry, ...] | None
    objects: tuple[CensusEntry, ...] | None
    fires: tuple[CensusEntry, ...] | None
    seed: int | None
    # The manual promises that comparing results ignores the measures.
    heat: float | None = field(default=None, eq=False, kw_only=True)
    mod: int | None = field(default=None, eq=False, kw_only=True)
    box: Size | None = field(default=None, eq=False, kw_only=True)
    rotor: int | None = field(default=None, eq=False, kw_only=True)
    stator: int | None = field(default=None, eq=False, kw_only=True)
    volatility: float | None = field(default=None, eq=False, kw_only=True)
    growth: str | None = field(default=None, eq=False, kw_only=True)
    """The `yl` code of a pattern that grows linearly."""


def result_of(found: Identification, soup: Soup | None) -> IdentifyResult:
    """Put an identification in its public form, in which whatever does not apply is None."""
    measures = found.measures or Measures()
    return IdentifyResult(
        found.kind,
        found.period,
        found.displacement,
        found.speed,
        found.apgcode,
        found.name,
        found.settled_at,
        found.census if found.census and found.kind == "settles" else None,
        found.objects,
        found.fires or None,
        soup.seed if soup else None,
        heat=measures.heat,
        mod=measures.mod,
        box=measures.box,
        rotor=measures.rotor,
        stator=measures.stator,
        volatility=measures.volatility,
        growth=found.growth.code if found.growth else None,
    )
