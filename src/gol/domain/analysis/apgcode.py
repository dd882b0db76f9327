"""Apgcodes, the names that Catagolue gives to objects.

The prefix gives the kind: `xs4` is a still life of 4 cells, `xp2` an oscillator of period 2, and
`xq4` a spaceship of period 4. The cells follow, cut into bands of five rows that are joined by
`z`. Each column of a band is one digit from `0` to `v`, whose lowest bit is the top cell:

    worth 1    O O O
    worth 2    . . O      This glider is `xq4_153`.
    worth 4    . O .
               1 5 3

Empty columns are shortened: `w` is two of them, `x` is three, and `y0` to `yz` are 4 to 39.

Under a Generations rule, layers are spelled from one corner and joined by `_`, as lifelib does it.
The first has the live cells and the second the dying ones. The rest are the bits, lowest first, of
how many more dying states each cell has ahead of it. Empty layers at the end are left out.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from gol.domain.analysis.shapes import States, top_left
from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES, Symmetry, turned_cells
from gol.domain.text import excerpt

_APGCODE = re.compile(r"x[spq][0-9]+(?:_(?:y[0-9a-z]|[0-9a-xz])+)+")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BAND_HEIGHT = 5
_GAPS = ["", "0", "w", "x", *(f"y{digit}" for digit in _DIGITS)]
"""`_GAPS[n]` spells a run of n empty columns."""
_LONGEST_GAP = len(_GAPS) - 1


def encode(
    phases: Iterable[States],
    moves: bool,
    symmetries: Sequence[Symmetry] = SQUARE_SYMMETRIES,
    every: int = 1,
    states: int = 2,
) -> str:
    """Return the apgcode of an object, which is the best spelling of any phase in any orientation.

    The phases are `every` generations apart. That is 2 under a rule that alternates two tables.
    `states` is how many the rule has.
    """
    spellings, populations = [], []
    for phase in phases:
        layers = _layers(phase, states)
        spellings.append(_best(_spell(layers, symmetry) for symmetry in symmetries))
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
    """Return the cells that an apgcode spells out, live or dying, or raise a `GolError`."""
    return list(_layer_bits_by_cell(code))


def decode_states(code: str, states: int) -> States:
    """Return the same cells with their states, which depend on how many the rule has."""
    bits = _layer_bits_by_cell(code)
    state_of = {_layer_bits(state, states): state for state in range(1, states)}
    if not state_of.keys() >= set(bits.values()):
        raise GolError(
            f"{excerpt(code, 60)} spells out states that a rule of {states} states lacks; "
            "give its Generations rule, as in xq1_03_3/g3b2s"
        )
    return {cell: state_of[value] for cell, value in bits.items()}


def period_of(code: str) -> int:
    prefix, _, _ = code.partition("_")
    return 1 if prefix.startswith("xs") else int(prefix[2:])


def _layer_bits_by_cell(code: str) -> dict[Cell, int]:
    bits: defaultdict[Cell, int] = defaultdict(int)
    if _APGCODE.fullmatch(code):
        for index, layer in enumerate(code.split("_")[1:]):
            for cell in _cells(layer):
                bits[cell] |= 1 << index
    shown = excerpt(code, 60)
    if not bits:
        raise GolError(f"{shown} is no apgcode that spells out cells, as xs4_33 or xq4_153 does")
    if code.startswith("xs") and not code.startswith(f"xs{len(bits)}_"):
        raise GolError(f"{shown} is a mistyped apgcode: it spells out {len(bits)} cells")
    return bits


def _layer_bits(state: int, states: int) -> int:
    """Return a bit for each layer that holds the cells of this state."""
    return 1 if state == 1 else 2 | (states - 1 - state) << 2


def _layers(cells: States, states: int) -> list[list[Cell]]:
    bits = {state: _layer_bits(state, states) for state in set(cells.values())}
    return [
        [cell for cell, state in cells.items() if bits[state] >> index & 1]
        for index in range(max(bits.values()).bit_length())
    ]


def _cells(bands: str) -> Iterator[Cell]:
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


def _spell(layers: list[list[Cell]], symmetry: Symmetry) -> str:
    """Spell the layers in one orientation, without a prefix."""
    turned = [turned_cells(layer, symmetry) for layer in layers]
    left, top = top_left([*chain(*turned)])
    return "_".join([_spell_layer(layer, left, top) or "0" for layer in turned])


def _spell_layer(cells: list[Cell], left: int, top: int) -> str:
    columns: dict[tuple[int, int], int] = {}  # The bits of each that is not empty, by band and x.
    for x, y in cells:
        place = (y - top) // _BAND_HEIGHT, x
        columns[place] = columns.get(place, 0) | 1 << (y - top) % _BAND_HEIGHT
    text, last_band, next_x = "", 0, left
    for (band, x), bits in sorted(columns.items()):
        if band > last_band:
            text, last_band, next_x = text + "z" * (band - last_band), band, left
        if x > next_x:
            longest_gaps, rest = divmod(x - next_x, _LONGEST_GAP)
            text += _GAPS[_LONGEST_GAP] * longest_gaps + _GAPS[rest]
        text += _DIGITS[bits]
        next_x = x + 1
    return text
