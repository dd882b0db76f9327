"""Apgcodes: the names that Catagolue gives to objects, like `xq4_153`.

After the prefix come bands of five rows, joined by `z`. Each column of a band is one digit, and
`w`, `x` and `y` stand for runs of empty columns.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from gol.domain.analysis.shapes import Cells, turned_cells
from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.tables import SQUARE_SYMMETRIES, Symmetry

_APGCODE = re.compile(r"x[spq][0-9]+_(?:y[0-9a-z]|[0-9a-xz])+")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BAND = 5
_SHORT_GAPS = ["", "0", "w", "x"]
_LONGEST_GAP = len(_SHORT_GAPS) + len(_DIGITS) - 1


def encode(
    phases: Iterable[Cells],
    moves: bool,
    symmetries: Sequence[Symmetry] = SQUARE_SYMMETRIES,
    every: int = 1,
) -> str:
    """Of all phases and orientations, the shortest spelling; and of those, the first.

    Under a rule that alternates, the phases are those of `every` other generation.
    """
    spellings = [(_first(_spell(turned_cells(p, s)) for s in symmetries), len(p)) for p in phases]
    period, population = len(spellings) * every, spellings[0][1]
    prefix = f"xq{period}" if moves else f"xp{period}" if period > 1 else f"xs{population}"
    return f"{prefix}_{_first(text for text, _ in spellings)}"


def is_apgcode_like(word: str) -> bool:
    return bool(re.match(r"(?:x[spq]|yl|zz|ov_[spq])[0-9]*_", word, re.IGNORECASE))


def decode(code: str) -> list[Cell]:
    cells = list(_cells(code)) if _APGCODE.fullmatch(code) else []
    if not cells:
        raise GolError(f"{code!r} is no apgcode that spells out cells, as xs4_33 or xq4_153 does")
    if code.startswith("xs") and not code.startswith(f"xs{len(cells)}_"):
        raise GolError(f"{code!r} is a mistyped apgcode: it spells out {len(cells)} cells")
    return cells


def _cells(code: str) -> Iterator[Cell]:
    x = top = 0
    for token in re.findall(r"y.|.", code.partition("_")[2]):
        if token == "z":
            x, top = 0, top + _BAND
        elif token in _SHORT_GAPS:
            x += _SHORT_GAPS.index(token)
        elif token[0] == "y":
            x += len(_SHORT_GAPS) + _DIGITS.index(token[1])
        else:
            yield from ((x, top + y) for y in range(_BAND) if _DIGITS.index(token) >> y & 1)
            x += 1


def _first(spellings: Iterable[str]) -> str:
    return min(spellings, key=lambda text: (len(text), text))


def _spell(cells: list[Cell]) -> str:
    left, top = map(min, zip(*cells, strict=True))
    bands: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for x, y in cells:
        band, row = divmod(y - top, _BAND)
        bands[band][x - left] |= 1 << row
    return "z".join(_band(sorted(bands[band].items())) for band in range(max(bands) + 1))


def _band(columns: Iterable[tuple[int, int]]) -> str:
    text, filled = "", 0
    for x, bits in columns:
        long_gaps, gap = divmod(x - filled, _LONGEST_GAP)
        rest = _SHORT_GAPS[gap] if gap < len(_SHORT_GAPS) else "y" + _DIGITS[gap - len(_SHORT_GAPS)]
        text, filled = text + "yz" * long_gaps + rest + _DIGITS[bits], x + 1
    return text
