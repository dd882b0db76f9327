"""Golly's suffixes for bounded grids, such as `T64,48` and `K30*,20`.

The letter says how the edges are joined, and the width and the height follow it. A side of 0 is
infinite. A `*` marks the pair of edges that is joined with a twist, and `+5` a pair that is
joined with a shift of five cells.
"""

import re
from typing import NamedTuple, get_args

from gol.domain.errors import GolError
from gol.domain.limits import check_area
from gol.domain.text import excerpt, shortened
from gol.domain.topology import Shape, Topology

_SIDE = re.compile(r"([0-9]{0,99})(\*?)([+-][0-9]{1,99})?")
_LONGEST_TWISTED_SIDE = 2**22


class _Side(NamedTuple):
    """The width or the height, with what is written after it."""

    length: int
    twisted: bool
    shift: int


def parse_grid(suffix: str) -> Topology:
    """Return the grid that a suffix, without its colon, describes, or raise a `GolError`."""
    try:
        topology = _topology("".join(suffix.upper().split()))
    except GolError as error:
        raise GolError(f":{shortened(suffix, 40)} is no grid: {error}") from error
    check_area(topology.width or 1, topology.height or 1, "board")
    if topology.is_twisted and max(topology.width, topology.height) > _LONGEST_TWISTED_SIDE:
        raise GolError("that is past the limit of 2^22 on the side of a twisted or shifted grid")
    return topology


def _topology(spelling: str) -> Topology:
    """Return the grid of a suffix that is in upper case and has no spaces."""
    shape = next((shape for shape in get_args(Shape) if spelling.startswith(shape)), None)
    if shape is None:
        raise GolError("it starts with P (dead edges), T (torus), K (Klein bottle), C or S")
    first, _, second = spelling[1:].partition(",")
    across = _side(first)
    down = _side(second) if second else _Side(across.length, twisted=False, shift=0)
    _check(shape, across, down)
    if not (across.length or down.length):
        return Topology()
    if shape == "K":
        return _klein_bottle(across, down)
    if shift := _reduced_shift(down):
        return Topology(shape, across.length, down.length, sideways=True, shift=shift)
    return Topology(shape, across.length, down.length, shift=_reduced_shift(across))


def _klein_bottle(across: _Side, down: _Side) -> Topology:
    """Return a Klein bottle. With no `*`, its left and right edges are the twisted ones."""
    sideways = not across.twisted
    twisted = down if sideways else across
    # As in Golly, only a side of even length can be shifted, and every shift counts as 1.
    is_shifted = twisted.shift != 0 and twisted.length % 2 == 0
    return Topology("K", across.length, down.length, sideways, shift=int(is_shifted))


def _reduced_shift(side: _Side) -> int:
    """Return the shift of a side without any whole turns round the torus, keeping its sign."""
    if not side.shift:
        return 0
    distance = abs(side.shift) % side.length
    return distance if side.shift > 0 else -distance


def _side(text: str) -> _Side:
    if not (match := _SIDE.fullmatch(text)):
        raise GolError(f"{excerpt(text, 20)} is no side; write one like 30, 30* or 30+5")
    return _Side(int(match[1] or 0), bool(match[2]), int(match[3] or 0))


def _check(shape: Shape, across: _Side, down: _Side) -> None:
    """Refuse sides that do not go with the shape or with each other, and name the first fault."""
    is_endless = not (across.length and down.length)
    is_shifted = across.shift or down.shift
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
    for message, applies in faults.items():
        if applies:
            raise GolError(message)
