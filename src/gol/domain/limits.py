"""How much is too much. Past a limit, work is refused before it starts."""

from gol.domain.errors import GolError

GENERATION_BITS = 200
MAX_GENERATIONS = 2**GENERATION_BITS
MAX_AREA = 2**28
# Every row is an object of its own, so a narrower row is no cheaper than this.
MIN_ROW_COST = 64


def check_generations(count: int) -> None:
    if count > MAX_GENERATIONS:
        raise GolError(f"the limit is 2^{GENERATION_BITS} generations")


def check_area(width: int, height: int, what: str) -> None:
    if width * height > MAX_AREA:
        raise GolError(f"a {width}x{height} {what} is past the limit of 2^28 cells")
    if MIN_ROW_COST * height > MAX_AREA:
        raise GolError(f"a {width}x{height} {what} is past the limit of 2^22 rows")
