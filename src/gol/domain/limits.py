"""How much is too much. Past a limit, work is refused before it starts."""

from gol.domain.errors import GolError

COORDINATE_BITS = 250
MAX_AREA = 2**28
MAX_LISTED_CELLS = 50_000_000
MAX_TEXT_BYTES = 128 * 2**20
MAX_COMMENTS = 1_000_000
MOST_SOUPS = 10**18
DEFAULT_MEMORY = 2**30
DEFAULT_WATCH_LIMIT = 50_000
"""Generations to watch a pattern for, before it is called unknown."""
EXPLOSION = 100_000
"""A pattern that gains this many cells unsteadily is given up on."""
# Every row is an object of its own, so a narrower row is no cheaper than this.
MIN_ROW_COST = 64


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


def check_comment_count(count: int) -> None:
    if count > MAX_COMMENTS:
        raise GolError(f"past the limit of {MAX_COMMENTS:,} lines of comment")


def check_text_size(size: int, advice: str = "") -> None:
    if size > MAX_TEXT_BYTES:
        raise GolError(f"past the limit of 128 MiB on a pattern's text{advice}")
