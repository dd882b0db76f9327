"""Apgcodes, the names that Catagolue gives to objects.

The prefix gives the kind: `xs4` is a still life of 4 cells, `xp2` an oscillator of period 2, and
`xq4` a spaceship of period 4. The cells follow, cut into bands of five rows that are joined by
`z`. Each column of a band is one digit from `0` to `v`, whose lowest bit is the top cell:

    worth 1    O O O
    worth 2    . . O      This glider is `xq4_153`.
    worth 4    . O .
               1 5 3

Empty columns are shortened: `w` is two of them, `x` is three, and `y0` to `yz` are 4 to 39.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES, Symmetry, turned_cells
from gol.domain.text import shortened

_APGCODE = re.compile(r"x[spq][0-9]+_(?:y[0-9a-z]|[0-9a-xz])+")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BAND_HEIGHT = 5
_GAPS = ["", "0", "w", "x", *(f"y{digit}" for digit in _DIGITS)]
"""`_GAPS[n]` spells a run of n empty columns."""
_LONGEST_GAP = len(_GAPS) - 1


def encode(
    phases: Iterable[Collection[Cell]],
    moves: bool,
    symmetries: Sequence[Symmetry] = SQUARE_SYMMETRIES,
    every: int = 1,
) -> str:
    """Return the apgcode of an object, which is the best spelling of any phase in any orientation.

    The phases are `every` generations apart. That is 2 under a rule that alternates two tables.
    """
    spellings, populations = [], []
    for phase in phases:
        spellings.append(_best(_spell(turned_cells(phase, symmetry)) for symmetry in symmetries))
        populations.append(len(phase))
    period = len(spellings) * every
    if moves:
        prefix = f"xq{period}"
    elif period > 1:
        prefix = f"xp{period}"
    else:
        prefix = f"xs{populations[0]}"
    return f"{prefix}_{_best(spellings)}"


def is_apgcode_like(word: str) -> bool:
    """Return whether a word starts as an apgcode does, even as one that spells out no cells."""
    return bool(re.match(r"(?:x[spq]|yl|zz|ov_[spq])[0-9]*_", word, re.IGNORECASE))


def decode(code: str) -> list[Cell]:
    """Return the live cells that an apgcode spells out, or raise a `GolError`."""
    cells = list(_cells(code)) if _APGCODE.fullmatch(code) else []
    shown = repr(shortened(code, 60))
    if not cells:
        raise GolError(f"{shown} is no apgcode that spells out cells, as xs4_33 or xq4_153 does")
    if code.startswith("xs") and not code.startswith(f"xs{len(cells)}_"):
        raise GolError(f"{shown} is a mistyped apgcode: it spells out {len(cells)} cells")
    return cells


def period_of(code: str) -> int:
    prefix, _, _ = code.partition("_")
    return 1 if prefix.startswith("xs") else int(prefix[2:])


def _cells(code: str) -> Iterator[Cell]:
    _, _, bands = code.partition("_")
    x = top = 0
    for token in re.findall(r"y.|.", bands):
        if token == "z":
            x, top = 0, top + _BAND_HEIGHT
        elif token in _GAPS:
            x += _GAPS.index(token)
        else:
            column = _DIGITS.index(token)
            yield from ((x, top + row) for row in range(_BAND_HEIGHT) if column >> row & 1)
            x += 1


def _best(spellings: Iterable[str]) -> str:
    """Return the shortest spelling, and of several such the first in alphabetical order."""
    return min(spellings, key=lambda text: (len(text), text))


def _spell(cells: list[Cell]) -> str:
    """Spell these cells as they lie, without a prefix."""
    xs, ys = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    bands: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for x, y in cells:
        band, row = divmod(y - top, _BAND_HEIGHT)
        bands[band][x - left] |= 1 << row
    return "z".join(_spell_band(bands[band]) for band in range(max(bands) + 1))


def _spell_band(columns: dict[int, int]) -> str:
    """Spell one band, given the bits of each column that is not empty."""
    text, next_x = "", 0
    for x, bits in sorted(columns.items()):
        longest_gaps, rest = divmod(x - next_x, _LONGEST_GAP)
        text += _GAPS[_LONGEST_GAP] * longest_gaps + _GAPS[rest] + _DIGITS[bits]
        next_x = x + 1
    return text
