"""Macrocell, `.mc`: a quadtree, a node a line. Read and written node by node, never cell by cell.

The file's root is centred one row lower than a `Plane`'s.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from gol.adapters.formats.document import Document
from gol.adapters.formats.lines import (
    LineError,
    lines_of,
    on_line,
    quoted,
)
from gol.adapters.formats.notes import notes
from gol.adapters.formats.rulestring import format_rule, history_alive
from gol.domain.errors import GolError
from gol.domain.geometry import spans_of_rows
from gol.domain.grid import digits_of, ones
from gol.domain.limits import COORDINATE_BITS
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane
from gol.domain.quadtree import LEAF_LEVEL, STRIDE, Forest, Node, square
from gol.domain.sliding import slid
from gol.domain.tiling import rows_of

_PICTURE_LEVEL = 3
_PICTURE = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
_BRANCH = re.compile(r"\s+".join([r"([0-9]{1,20})"] * 5))
_TO_DIGITS = str.maketrans(".*", "01")
_TO_PICTURE = str.maketrans("01", ".*")


class _Small(NamedTuple):
    """A square no larger than a leaf, laid out like one."""

    level: int
    bits: int


_Square = Node | _Small


def read(text: str, document: Document) -> Plane:
    plane: Plane | None = None
    squares: list[_Square] = []
    used: set[int] = set()
    for number, _, line in lines_of(text):
        with on_line(number):
            if line[0] == "#":
                _read_remark(line, document)
            elif not line.startswith("[M2]"):
                plane = plane or document.empty_plane()
                squares.append(_read_node(line, squares, plane.life.forest, document.history))
                level, *parts = line.split()
                used.update(filter(None, map(int, parts)) if level != "1" else ())
                last_line = number
    empty = document.empty_plane()
    if plane is None:
        return empty
    if "#FRAME" not in text and len(used) < len(squares) - 1:
        raise LineError(last_line, "the file is cut short: its last node does not hold the others")
    if isinstance(root := squares[-1], _Small):
        corner = -(1 << root.level - 1)
        return empty.paste(spans_of_rows(rows_of(root.bits), corner, corner + 1))
    return evolve(empty, root=slid(root, empty.life.forest, down=True))


def _read_remark(line: str, document: Document) -> None:
    if re.match(r"#R\s", line):
        document.set_rule(line[2:])
    elif re.match(r"#G\s", line):
        document.set_generation(line[2:].strip())
    elif not line.startswith("#FRAME"):
        document.add_tagged(line)


def _read_node(line: str, earlier: list[_Square], forest: Forest, history: bool) -> _Square:
    if _PICTURE.fullmatch(line):
        digits = "".join(row.ljust(STRIDE, ".") for row in line.split("$")).translate(_TO_DIGITS)
        return _Small(_PICTURE_LEVEL, int(digits[::-1], 2))
    if not (match := _BRANCH.fullmatch(line)) or not int(match[1]):
        raise GolError(f"{quoted(line)} is no Macrocell node")
    level, *numbers = map(int, match.groups())
    if level > COORDINATE_BITS + 1:
        raise GolError(f"level {level} is past the limit of 2^{COORDINATE_BITS} on coordinates")
    if level == 1:
        quarters: list[_Square] = [_Small(0, _is_alive(state, history)) for state in numbers]
    else:
        quarters = [_quarter(number, level - 1, earlier, forest) for number in numbers]
    if level > LEAF_LEVEL:
        return forest.join(*(forest.leaf(q.bits) if isinstance(q, _Small) else q for q in quarters))
    nw, ne, sw, se = (quarter.bits for quarter in quarters)
    return _Small(level, square(nw, ne, sw, se, 1 << level - 1))


def _is_alive(state: int, history: bool) -> bool:
    if state > 1 and not history:
        raise GolError(f"state {state} belongs to a many-state rule, and gol runs two states")
    return history_alive(state)


def _quarter(number: int, level: int, earlier: list[_Square], forest: Forest) -> _Square:
    if number == 0:
        return _Small(level, 0) if level <= LEAF_LEVEL else forest.empty(level)
    if number > len(earlier):
        raise GolError(
            f"this node refers forward, to node {number}; only {len(earlier)} came before"
        )
    if earlier[number - 1].level != level:
        raise GolError(f"node {number} is of level {earlier[number - 1].level}, not {level}")
    return earlier[number - 1]


def write(pattern: Pattern) -> Iterator[str]:
    universe = pattern.universe
    plane = universe if isinstance(universe, Plane) else Plane.empty().paste(universe.spans())
    yield "[M2] (gol)"
    yield f"#R {format_rule(universe)}"
    yield f"#G {universe.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    lines: dict[str, int] = {}
    _number(slid(plane.root, Forest(), down=False), lines, {})
    yield from lines or ["$", "4 0 0 0 1"]  # Golly needs a node, even if it is empty.


def _number(part: _Square, lines: dict[str, int], known: dict[_Square, int]) -> int:
    """The number of this square's line, which is added after those of its quarters."""
    if not (part.bits if isinstance(part, _Small) else part.population):
        return 0
    if part not in known:
        if part.level == _PICTURE_LEVEL:
            rows = (digits_of(row).rstrip("0") for row in rows_of(part.bits)[:8])
            line = "$".join(rows).rstrip("$").translate(_TO_PICTURE) + "$"
        else:
            numbers = [_number(quarter, lines, known) for quarter in _quarters(part)]
            line = " ".join(map(str, [part.level, *numbers]))
        known[part] = lines.setdefault(line, len(lines) + 1)
    return known[part]


def _quarters(part: _Square) -> tuple[_Square, ...]:
    if isinstance(part, Node) and part.level > LEAF_LEVEL:
        return part.quarters
    side = 1 << part.level - 1
    mask = ones(side * STRIDE) // ones(STRIDE) * ones(side)  # That many rows, that wide.
    offsets = (0, side, side * STRIDE, side * STRIDE + side)
    return tuple(_Small(part.level - 1, part.bits >> offset & mask) for offset in offsets)
