"""How much is too much. Past a limit, work is refused before it starts."""

from gol.domain.errors import GolError

GENERATION_BITS = 200
MAX_GENERATIONS = 2**GENERATION_BITS
COORDINATE_BITS = 250
MAX_AREA = 2**28
MAX_LISTED_CELLS = 50_000_000
DEFAULT_MEMORY = 2**30
DEFAULT_PATIENCE = 50_000
"""Generations to watch a pattern for, before its fate is unknown."""
# Every row is an object of its own, so a narrower row is no cheaper than this.
MIN_ROW_COST = 64


def check_generations(count: int, start: int = 0) -> None:
    if count < 0:
        raise GolError("Life cannot run backwards; give 0 generations or more")
    if start + count > MAX_GENERATIONS:
        raise GolError(f"the limit is 2^{GENERATION_BITS} generations")


def check_coordinate(distance: int) -> None:
    if abs(distance) > 2**COORDINATE_BITS:
        raise GolError(f"a cell lies past the limit of 2^{COORDINATE_BITS} on coordinates")


def check_listed(count: int, advice: str = "") -> None:
    if count > MAX_LISTED_CELLS:
        raise GolError(
            f"past the limit of 50 million live cells in a format that lists them{advice}"
        )


def check_area(width: int, height: int, what: str) -> None:
    if width * height > MAX_AREA:
        raise GolError(f"a {width}x{height} {what} is past the limit of 2^28 cells")
    if MIN_ROW_COST * height > MAX_AREA:
        raise GolError(f"a {width}x{height} {what} is past the limit of 2^22 rows")
