"""Limits on sizes and counts. Work that would pass one is refused with an error."""

from gol.domain.errors import GolError

COORDINATE_BITS = 250
"""No cell lies farther from the origin than 2 to this power."""
MAX_AREA = 2**28
"""Cells of a board, or of anything else that stores its dead cells too."""
MAX_STATE_AREA = 2**26
"""Cells of a rectangle that has a byte for each."""
MAX_LISTED_CELLS = 50_000_000
"""Live cells in a format that lists them."""
MAX_TEXT_BYTES = 128 * 2**20
LONGEST_PASTE = 2**22
"""Characters in a paste, and in any text that is tidied before it is read."""
MAX_COMMENTS = 1_000_000
"""Lines of comment in a pattern."""
MOST_SOUPS = 10**18
DEFAULT_MEMORY = 2**30
"""Bytes for HashLife's cache."""
DEFAULT_WATCH_LIMIT = 50_000
"""Generations that a pattern is watched before it is called unknown."""
EXPLOSION = 100_000
"""Watching stops when a pattern has gained this many cells without being explained."""
MIN_ROW_COST = 64
"""A row counts as at least this many cells, because each row is an object of its own."""


def check_coordinate(distance: int) -> None:
    if abs(distance) > 2**COORDINATE_BITS:
        raise GolError(f"a cell lies past the limit of 2^{COORDINATE_BITS} on coordinates")


def check_listed(count: int, advice: str = "") -> None:
    """Refuse to list too many live cells. The advice is added to the message."""
    if count > MAX_LISTED_CELLS:
        raise GolError(
            f"past the limit of 50 million live cells in a format that lists them{advice}"
        )


def check_area(width: int, height: int, what: str) -> None:
    """Refuse a rectangle with too many cells or rows. The message calls it `what`."""
    if width * height > MAX_AREA:
        raise GolError(f"a {width}x{height} {what} is past the limit of 2^28 cells")
    if MIN_ROW_COST * height > MAX_AREA:
        raise GolError(f"a {width}x{height} {what} is past the limit of 2^22 rows")


def check_state_area(width: int, height: int, what: str) -> None:
    """Refuse a rectangle that is too large to have a byte for each cell."""
    if width * height > MAX_STATE_AREA:
        raise GolError(f"a {width}x{height} {what} is past this rule's limit of 2^26 cells")
    check_area(width, height, what)


def check_comment_count(count: int) -> None:
    if count > MAX_COMMENTS:
        raise GolError(f"past the limit of {MAX_COMMENTS:,} lines of comment")


def check_text_size(size: int, advice: str = "") -> None:
    """Refuse a pattern's text if it has too many bytes. The advice is added to the message."""
    if size > MAX_TEXT_BYTES:
        raise GolError(f"past the limit of 128 MiB on a pattern's text{advice}")
