"""The soups of apgsearch, which Catagolue counts: 16x16 cells from the SHA-256 of an ID."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import chain, starmap

from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Span, cells_of, spans_of

PREFIX = "soup:"
_SIDE = 16

_Image = Callable[[int, int], list[Cell]]
"""Where a cell of the soup appears. Its copies lie above it and to its left."""


def _half_turn(left: int, top: int) -> _Image:
    return lambda x, y: [(x, y), (left - x, top - y)]


def _mirrors(left: int, top: int) -> _Image:
    return lambda x, y: [(x, y), (left - x, y), (x, top - y), (left - x, top - y)]


def _quarter_turns(edge: int) -> _Image:
    return lambda x, y: [(x, y), (edge - y, x), (y, edge - x), (edge - x, edge - y)]


def _diagonals(edge: int) -> _Image:
    """The half above the diagonal fills two opposite quarters, and the half below it the others."""
    return lambda x, y: [
        cell
        for a, b in ((x, y), (y, x))
        for cell in ([(a, b), (edge - a, edge - b)] if x >= y else [])
        + ([(edge - a, b), (a, edge - b)] if x <= y else [])
    ]


def _folded(image: _Image) -> _Image:
    """The half above the diagonal is mirrored in it first, and the other half is dropped."""
    return lambda x, y: image(x, y) + image(y, x) if x >= y else []


_IMAGES: dict[str, _Image] = {
    "C2_1": _half_turn(0, 0),
    "C2_2": lambda x, y: [(y, x), (-1 - y, -x)],
    "C2_4": _half_turn(-1, -1),
    "C4_1": _quarter_turns(0),
    "C4_4": _quarter_turns(-1),
    "D2_+1": lambda x, y: [(x, y), (x, -y)],
    "D2_+2": lambda x, y: [(x, y), (x, -1 - y)],
    "D2_x": _folded(lambda x, y: [(x, y)]),
    "D4_+1": _mirrors(0, 0),
    "D4_+2": _mirrors(-1, 0),
    "D4_+4": _mirrors(-1, -1),
    "D4_x1": _diagonals(0),
    "D4_x4": _diagonals(-1),
    "D8_1": _folded(_mirrors(0, 0)),
    "D8_4": _folded(_mirrors(-1, -1)),
}
SYMMETRIES = ("C1", *_IMAGES)


def soup_spans(soup_id: str, symmetry: str = "C1") -> Iterable[Span]:
    check_symmetry(symmetry)
    digest = sha256(soup_id.encode(errors="surrogateescape")).digest()
    bits = f"{int.from_bytes(digest):0256b}"
    spans = [(0, y, int(bits[y * _SIDE : (y + 1) * _SIDE][::-1], 2)) for y in range(_SIDE)]
    if symmetry == "C1":
        return spans
    return spans_of(chain.from_iterable(starmap(_IMAGES[symmetry], cells_of(spans))))


def check_symmetry(symmetry: str) -> None:
    if symmetry not in SYMMETRIES:
        raise GolError(f"{symmetry!r} is no symmetry; there are {', '.join(SYMMETRIES)}")


def soup_name(soup_id: str, symmetry: str) -> str:
    """The PATTERN that `parse_soup` reads."""
    is_plain = symmetry == "C1" and "/" not in soup_id
    return PREFIX + (soup_id if is_plain else f"{symmetry}/{soup_id}")


def parse_soup(name: str) -> Iterable[Span]:
    first, slash, rest = name.removeprefix(PREFIX).partition("/")
    if not (soup_id := rest if slash else first):
        raise GolError(f"{name!r} has no ID; a soup is written soup:ID or soup:SYMMETRY/ID")
    return soup_spans(soup_id, first if slash else "C1")
