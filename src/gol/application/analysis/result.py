"""The public form of an identification."""

from attrs import frozen

from gol.domain.analysis.result import CensusEntry, Identification, Kind
from gol.domain.geometry import Cell
from gol.domain.soup import Soup


@frozen
class IdentifyResult:
    """An identification as `gol identify --json` and the library give it."""

    kind: Kind
    period: int | None
    displacement: Cell | None
    speed: str | None
    apgcode: str | None
    name: str | None
    settled_at: int | None
    census: tuple[CensusEntry, ...] | None
    objects: tuple[CensusEntry, ...] | None
    fires: tuple[CensusEntry, ...] | None
    seed: int | None


def result_of(found: Identification, soup: Soup | None) -> IdentifyResult:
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
    )
