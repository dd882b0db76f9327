"""The soups of apgsearch, the search program whose finds Catagolue counts.

A soup is 16x16 cells: the 256 bits of the SHA-256 of its ID, row by row. A symmetric soup adds
turned or mirrored copies of those cells, above them and to their left. An oblong soup, such as
`8x32`, has the same bits in fewer and longer rows.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, reduce
from hashlib import sha256
from operator import getitem, or_

from gol.domain.bits import unpacked
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Span
from gol.domain.rules.catagolue_spelling import with_rule
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule

PREFIX = "soup:"
_SIDE = 16
_ASYMMETRIC = "C1"
# A digest has the leftmost cell in a byte's highest bit, and a row has it in its lowest.
_REVERSED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
# An ID may hold slashes, so the end of a name is a rule only if it is spelled much as Catagolue
# spells one. The group captures it.
_RULE_AT_END = re.compile(
    r"""
    / ( (?:[gr][0-9]++)*+                   # the states or the range, as in "g4b2s345"
        b (?:[0-9][0-9a-rt-z-]*+)? /?
        s (?:[0-9][0-9a-z-]*+ | [hv])?
      | (?-i:MAP) (?:[\w+]{86} | [\w+]{22} | [\w+]{6}) (?:_[0-9]++)?
      ) /? \Z
    """,
    re.VERBOSE | re.IGNORECASE,
)
# gol writes no slash in a MAP rule, but one that is typed may have some.
_TYPED_MAP_AT_END = re.compile(r"/(MAP(?:[\w+/]{86}|[\w+/]{22}|[\w+/]{6})(?:==)?(?:/[0-9]+)?)\Z")

_Images = Callable[[int, int], list[Cell]]
"""A function from a cell of the plain soup to its places in a symmetric soup."""

# In the functions below, `left`, `top` and `edge` say where the copy of column 0 or row 0 lies.
# At 0 the copies share that line of cells with the soup, and at -1 they lie beside it.


def _half_turn(left: int, top: int) -> _Images:
    return lambda x, y: [(x, y), (left - x, top - y)]


def _mirrors(left: int, top: int) -> _Images:
    return lambda x, y: [(x, y), (left - x, y), (x, top - y), (left - x, top - y)]


def _quarter_turns(edge: int) -> _Images:
    return lambda x, y: [(x, y), (edge - y, x), (y, edge - x), (edge - x, edge - y)]


def _diagonals(edge: int) -> _Images:
    """Fill two opposite quarters from above the soup's diagonal, and the others from below it."""

    def images(x: int, y: int) -> list[Cell]:
        cells = []
        for a, b in ((x, y), (y, x)):
            if x >= y:
                cells += [(a, b), (edge - a, edge - b)]
            if x <= y:
                cells += [(edge - a, b), (a, edge - b)]
        return cells

    return images


def _folded(images: _Images) -> _Images:
    """Replace the half below the soup's diagonal with a mirror image of the half above it."""
    return lambda x, y: images(x, y) + images(y, x) if x >= y else []


# Catagolue's names. C is for rotations alone and D for reflections too, and the number
# after it counts the copies. `+` and `x` show how the mirrors lie. A last 1, 2 or 4 says that the
# centre is on a cell, between two cells or between four.
_IMAGES: dict[str, _Images] = {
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
# Catagolue counts the oblong soups among its symmetries, and names each by its height and width.
_OBLONG_WIDTHS = {"8x32": 32, "4x64": 64, "2x128": 128, "1x256": 256}
SYMMETRIES = (_ASYMMETRIC, *_IMAGES, *_OBLONG_WIDTHS)
# Searches on a graphics card have the same soups, with G in place of C and H in place of D.
_GPU_LETTERS = {"C": "G", "D": "H"}
GPU_SYMMETRIES = {
    _GPU_LETTERS[name[0]] + name[1:]: name for name in SYMMETRIES if name[0] in _GPU_LETTERS
}
# A C2_2 soup is transposed, unless its ID has the prefix of apgsearch 4.
_UNTRANSPOSED_PREFIX = "l_"
_UNTRANSPOSED_C2_2 = _half_turn(-1, 0)


def soup_spans(soup_id: str, symmetry: str = _ASYMMETRIC) -> Iterable[Span]:
    check_symmetry(symmetry)
    rows, row_bytes = soup_rows(soup_id, symmetry)
    corner = -_SIDE if _images_of(soup_id, symmetry) else 0
    return [(corner, y, bits) for y, bits in enumerate(unpacked(rows, row_bytes), corner)]


def soup_rows(soup_id: str, symmetry: str) -> tuple[bytes, int]:
    """Return a soup as packed rows, and the number of bytes in each."""
    plain = sha256(soup_id.encode(errors="surrogateescape")).digest().translate(_REVERSED_BYTES)
    images = _images_of(soup_id, symmetry)
    if images is None:
        return plain, _OBLONG_WIDTHS.get(symmetry, _SIDE) // 8
    cells: int = reduce(or_, map(getitem, _images_of_bytes(images), plain))
    return cells.to_bytes((2 * _SIDE) ** 2 // 8, "little"), 2 * _SIDE // 8


def _images_of(soup_id: str, symmetry: str) -> _Images | None:
    """Return where a soup's cells go, or None if it has no symmetry."""
    symmetry = GPU_SYMMETRIES.get(symmetry, symmetry)
    if symmetry == "C2_2" and soup_id.startswith(_UNTRANSPOSED_PREFIX):
        return _UNTRANSPOSED_C2_2
    return _IMAGES.get(symmetry)


@cache
def _images_of_bytes(images: _Images) -> list[list[int]]:
    """Return, for each byte of a plain soup and each of its values, the cells that it becomes.

    Those cells are one integer, which has the rows of the whole symmetric soup end to end.
    """
    tables = []
    for first in range(0, _SIDE * _SIDE, 8):
        row, left = divmod(first, _SIDE)
        table = [0]
        for column in range(left, left + 8):  # Each bit doubles the values that the table has.
            places = {(y + _SIDE) * 2 * _SIDE + x + _SIDE for x, y in images(column, row)}
            image = sum(1 << place for place in places)
            table += [cells | image for cells in table]
        tables.append(table)
    return tables


def check_symmetry(symmetry: str) -> None:
    if symmetry not in (*SYMMETRIES, *GPU_SYMMETRIES):
        raise GolError(f"{symmetry!r} is no symmetry; there are {', '.join(SYMMETRIES)}")


def soup_name(soup_id: str, symmetry: str, rule: Rule = CONWAY) -> str:
    """Return the name that opens a soup, such as `soup:abc` or `soup:D2_x/abc/b36s23`."""
    name = f"{PREFIX}{symmetry}/{soup_id}"
    if ending := with_rule("", rule):
        return name + ending
    if symmetry == _ASYMMETRIC and "/" not in soup_id:
        return PREFIX + soup_id
    # If the end of the ID could be taken for a rule, the default rule has to follow it.
    return f"{name}/b3s23" if split_rule(name)[1] else name


def split_rule(name: str) -> tuple[str, str]:
    """Split a name like `soup:C1/ID/b3s23` into the soup and its rule, which may be empty."""
    start_of_id = name.find("/") + 1
    rule = _RULE_AT_END.search(name, start_of_id) or _TYPED_MAP_AT_END.search(name, start_of_id)
    return (name[: rule.start()], rule[1]) if rule else (name, "")


def lacks_rule(name: str) -> bool:
    """Return whether a name is an apgcode or a soup's, and does not say which rule it is in."""
    if name.startswith(PREFIX):
        return not split_rule(name)[1]
    return bool(re.fullmatch(r"x[spq][0-9]+_[0-9a-z_]+", name))


def parse_soup(name: str) -> Iterable[Span]:
    """Return the live cells of a soup, given its name without any rule."""
    symmetry, soup_id = _ASYMMETRIC, name.removeprefix(PREFIX)
    if "/" in soup_id:
        symmetry, soup_id = soup_id.split("/", 1)
    if not soup_id:
        raise GolError(f"{name!r} has no ID; a soup is written soup:ID or soup:SYMMETRY/ID")
    return soup_spans(soup_id, symmetry)
