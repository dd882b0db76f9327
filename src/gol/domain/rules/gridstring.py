"""Golly's suffixes for bounded grids, like `T64,48` and `K30*,20`."""

import re
from typing import NamedTuple, get_args

from gol.domain.errors import GolError
from gol.domain.limits import check_area
from gol.domain.text import shortened
from gol.domain.universe import Shape, Topology

_SIDE = re.compile(r"([0-9]{0,99})(\*?)([+-][0-9]{1,99})?")
_LONGEST_TWISTED_SIDE = 2**22


class _Side(NamedTuple):
    length: int
    twisted: bool
    shift: int


def parse_grid(suffix: str) -> Topology:
    try:
        topology = _topology("".join(suffix.upper().split()))
    except GolError as error:
        raise GolError(f":{shortened(suffix, 40)} is no grid: {error}") from error
    check_area(topology.width or 1, topology.height or 1, "board")
    if topology.is_twisted and max(topology.width, topology.height) > _LONGEST_TWISTED_SIDE:
        raise GolError("that is past the limit of 2^22 on the side of a twisted or shifted grid")
    return topology


def _topology(spelling: str) -> Topology:
    shape = next((shape for shape in get_args(Shape) if spelling.startswith(shape)), None)
    if shape is None:
        raise GolError("it starts with P (dead edges), T (torus), K (Klein bottle), C or S")
    first, _, second = spelling[1:].partition(",")
    across = _side(first)
    down = _side(second) if second else _Side(across.length, twisted=False, shift=0)
    _check(shape, across, down)
    if not (across.length or down.length):
        return Topology()
    sideways = not across.twisted if shape == "K" else bool(down.shift)
    side = down if sideways else across
    if shape == "K":  # Only an even side can be shifted, and every shift comes to the same.
        is_shifted = side.shift != 0 and side.length % 2 == 0
        return Topology(shape, across.length, down.length, sideways, int(is_shifted))
    shift = side.shift and abs(side.shift) % side.length * (1 if side.shift > 0 else -1)
    return Topology(shape, across.length, down.length, sideways and bool(shift), shift)


def _side(text: str) -> _Side:
    if not (match := _SIDE.fullmatch(text)):
        raise GolError(f"{shortened(text, 20)!r} is no side; write one like 30, 30* or 30+5")
    return _Side(int(match[1] or 0), bool(match[2]), int(match[3] or 0))


def _check(shape: Shape, across: _Side, down: _Side) -> None:
    is_endless, is_shifted = not (across.length and down.length), across.shift or down.shift
    untwisted = down if across.twisted else across
    faults = {
        "only a Klein bottle, K, has a *": shape != "K" and (across.twisted or down.twisted),
        "only one side can have a *; for both, use C": across.twisted and down.twisted,
        "only T and K can be shifted": is_shifted and shape not in "TK",
        "only one side can be shifted": across.shift and down.shift,
        "the shift must be on the side with the *": shape == "K" and untwisted.shift,
        "only P and T can have a side of 0, for infinite": is_endless and shape not in "PT",
        "a grid with an infinite side cannot be shifted": is_endless and is_shifted,
        "a sphere is square, and takes one number": shape == "S" and across != down,
    }
    if fault := next(filter(faults.get, faults), None):
        raise GolError(fault)
