"""Bytes in the shape of an array, which numpy takes without a copy. None of it needs numpy."""

from collections.abc import Iterable
from math import prod
from typing import cast

from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid


def array_of(pieces: Iterable[StateGrid], shape: tuple[int, int, int], rule: Rule) -> memoryview:
    """Lay the pieces end to end, as booleans or, under a rule with more states, as bytes."""
    if 0 in shape:  # A memoryview cannot be cast to such a shape, but ctypes can make one.
        from ctypes import c_bool, c_ubyte  # Some Pythons are built without it.

        frames, height, width = shape
        return memoryview(((c_bool if rule.states == 2 else c_ubyte) * width * height * frames)())
    cells, start = memoryview(bytearray(prod(shape))), 0
    for piece in pieces:
        cells[start : start + len(piece.data)] = piece.data
        start += len(piece.data)
    return cast(memoryview, cells.cast("?", shape)) if rule.states == 2 else cells.cast("B", shape)
