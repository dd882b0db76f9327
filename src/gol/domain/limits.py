"""These are the limits on sizes and counts. Work that would pass one is refused with an error."""

from gol.domain.errors import GolError

COORDINATE_BITS = 250
"""No cell may be placed farther from the origin than 2 to this power."""
MAX_AREA = 2**28
"""A board, or anything else that stores its dead cells too, may have this many cells."""
MAX_STATE_AREA = 2**26
"""A rectangle that has a byte for each cell's state may have this many cells."""
MAX_LISTED_CELLS = 50_000_000
"""A format that lists its live cells may hold this many."""
MAX_TEXT_BYTES = 128 * 2**20
"""A pattern's text may be this long."""
LONGEST_PASTE = 2**22
"""A paste may have this many characters, and no longer text is tidied before it is read."""
MAX_COMMENTS = 1_000_000
"""A pattern may have this many lines of comment."""
MOST_SOUPS = 10**18
"""A search may run this many soups."""
DEFAULT_MEMORY = 2**30
"""HashLife's cache may take this many bytes, unless the user says otherwise."""
DEFAULT_WATCH_LIMIT = 50_000
"""A pattern is watched for this many generations before it is called unknown."""
EXPLOSION = 100_000
"""Watching stops when a pattern has gained this many cells without being explained."""
MIN_ROW_COST = 64
"""A row counts as at least this many cells, because each row is an object of its own."""


def check_coordinate(distance: int) -> None:
    """Refuse a coordinate that is too far from the origin."""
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
    """Refuse too many lines of comment."""
    if count > MAX_COMMENTS:
        raise GolError(f"past the limit of {MAX_COMMENTS:,} lines of comment")


def check_text_size(size: int, advice: str = "") -> None:
    """Refuse a pattern's text if it has too many bytes. The advice is added to the message."""
    if size > MAX_TEXT_BYTES:
        raise GolError(f"past the limit of 128 MiB on a pattern's text{advice}")
