"""What objects are called: Catagolue's apgcodes, like `xq4_153`, and the common names for them.

After the prefix come bands of five rows, joined by `z`. Each column of a band is one digit, and
`w`, `x` and `y` stand for runs of empty columns.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from gol.domain.analysis.shapes import Cells
from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules import CONWAY, Rule

_APGCODE = re.compile(r"x[spq][0-9]+_(?:y[0-9a-z]|[0-9a-xz])+")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BAND = 5
_SHORT_GAPS = ["", "0", "w", "x"]
_LONGEST_GAP = len(_SHORT_GAPS) + len(_DIGITS) - 1
NAMES = {
    "xs4_33": "block",
    "xs6_696": "beehive",
    "xs7_2596": "loaf",
    "xs5_253": "boat",
    "xs6_356": "ship",
    "xs4_252": "tub",
    "xs8_6996": "pond",
    "xs7_25ac": "long boat",
    "xs8_35ac": "long ship",
    "xs6_25a4": "barge",
    "xs8_25ak8": "long barge",
    "xs8_69ic": "mango",
    "xs7_178c": "eater",
    "xs12_g8o653z11": "ship-tie",
    "xs14_g88m952z121": "half-bakery",
    "xs10_g8o652z01": "boat-tie",
    "xs6_bd": "snake",
    "xs6_39c": "aircraft carrier",
    "xs14_69bqic": "paperclip",
    "xs9_31ego": "integral sign",
    "xs8_3pm": "shillelagh",
    "xs9_4aar": "hat",
    "xs8_312ko": "canoe",
    "xs14_g88b96z123": "big S",
    "xs18_rhe0ehr": "dead spark coil",
    "xs10_69ar": "loop",
    "xs11_g0s453z11": "elevener",
    "xs15_354cgc453": "moose antlers",
    "xs8_178k8": "tub with tail",
    "xs12_raar": "table on table",
    "xs10_32qr": "block on table",
    "xp2_7": "blinker",
    "xp2_7e": "toad",
    "xp2_318c": "beacon",
    "xp2_2a54": "clock",
    "xp2_31ago": "bipole",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "pulsar",
    "xp15_4r4z4r4": "pentadecathlon",
    "xp8_gk2gb3z11": "figure eight",
    "xp8_4b23021eaz57840c4d2": "Kok's galaxy",
    "xp14_j9d0d9j": "tumbler",
    "xp2_rhewehr": "spark coil",
    "xp4_37bkic": "mold",
    "xp5_idiidiz01w1": "octagon 2",
    "xp6_ccb7w66z066": "unix",
    "xq4_153": "glider",
    "xq4_6frc": "lightweight spaceship",
    "xq4_27dee6": "middleweight spaceship",
    "xq4_27deee6": "heavyweight spaceship",
    "xq10_o5995ozes88sezw33": "copperhead",
    "xq7_3nw17862z6952": "loafer",
    "xq7_7dfxg88gxfd7zw123u2222u321": "weekender",
    "xs8_rr": "bi-block",
    "xp2_s01110szw222": "traffic light",
    "xs24_y1696z2552wgw2552zy1343": "honey farm",
}


def encode(phases: Iterable[Cells], moves: bool) -> str:
    """Of all phases and orientations, the shortest spelling; and of those, the first."""
    spellings = [(_first(map(_spell, _orientations(phase))), len(phase)) for phase in phases]
    period, population = len(spellings), spellings[0][1]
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


def _orientations(cells: Cells) -> Iterator[list[Cell]]:
    for sx, sy in product((1, -1), repeat=2):
        yield [(sx * x, sy * y) for x, y in cells]
        yield [(sy * y, sx * x) for x, y in cells]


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


def common_name(apgcode: str, rule: Rule) -> str | None:
    return NAMES.get(apgcode) if rule == CONWAY else None
