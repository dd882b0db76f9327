"""The public form of an identification, which programs rely on from one release to the next."""

from attrs import field, frozen

from gol.domain.analysis.result import CensusEntry, Identification, Kind, Measures
from gol.domain.geometry import Cell, Size
from gol.domain.soup import Soup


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
    # The measures are optional and are not compared, so that a program that builds a result from
    # the fields above alone still gets an equal one.
    heat: float | None = field(default=None, eq=False, kw_only=True)
    mod: int | None = field(default=None, eq=False, kw_only=True)
    box: Size | None = field(default=None, eq=False, kw_only=True)
    rotor: int | None = field(default=None, eq=False, kw_only=True)
    stator: int | None = field(default=None, eq=False, kw_only=True)
    volatility: float | None = field(default=None, eq=False, kw_only=True)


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
    )
