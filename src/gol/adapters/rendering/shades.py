"""How long each dot has been alive or dead, as one byte: its shade. A theme gives it a colour.

A shade counts down a frame at a time: from `NEWBORN` to `OLDEST` while the dot lives, and from
`JUST_DIED` to `EMPTY` after that. Whole pictures are converted at once, never dot by dot.
"""

from attrs import frozen

from gol.application.explorer.frame import Frame
from gol.domain.geometry import Rect
from gol.domain.grid import digits_of

EMPTY, JUST_DIED, OLDEST, NEWBORN = 0, 63, 64, 127
SHADES = range(NEWBORN + 1)
_ALIVE = 128  # The spare bit of a shade says whether the dot lives in the next frame.
_TO_ALIVE = bytes.maketrans(b"01", bytes([0, _ALIVE]))
_AFTER_STEP = bytes(
    [JUST_DIED if shade >= OLDEST else max(EMPTY, shade - 1) for shade in SHADES]
    + [max(OLDEST, shade - 1) if shade >= OLDEST else NEWBORN for shade in SHADES]
)
_AFTER_EDIT = bytes(
    [EMPTY if shade >= OLDEST else shade for shade in SHADES]
    + [shade if shade >= OLDEST else NEWBORN for shade in SHADES]
)
_MOST_SKIPPED_STEPS = 8  # Keys typed ahead share a frame. A longer gap is a jump.


@frozen
class Shades:
    data: bytes
    """Row by row."""
    area: Rect
    """In dots."""
    scale: int
    generation: int

    def within(self, area: Rect) -> bytes:
        """The shades of another area, which are `EMPTY` where this one does not reach."""
        if area == self.area:
            return self.data
        own, shared = self.area, self.area.overlap(area)
        data = bytearray(area.width * area.height)
        for y in range(shared.y, shared.bottom) if shared.width else ():
            source = (y - own.y) * own.width + shared.x - own.x
            target = (y - area.y) * area.width + shared.x - area.x
            data[target : target + shared.width] = self.data[source : source + shared.width]
        return bytes(data)


def shades_of(frame: Frame, before: Shades | None) -> Shades:
    """For the frame's grid. They survive a pan, but not a rewind, a jump or a change of scale."""
    grid, view, (left, top) = frame.grid, frame.viewport, frame.corner
    area = Rect(view.dots.x + left, view.dots.y + top, grid.width, grid.height)
    digits = "".join(digits_of(row, grid.width) for row in grid.rows) if grid.width else ""
    dots, table = int.from_bytes(digits.encode().translate(_TO_ALIVE)), _AFTER_EDIT
    if before and before.scale == view.scale:
        elapsed = frame.generation - before.generation
        if 0 <= elapsed <= _MOST_SKIPPED_STEPS * frame.pace.stride:
            dots |= int.from_bytes(before.within(area))
            table = _AFTER_STEP if elapsed else _AFTER_EDIT
    return Shades(dots.to_bytes(len(digits)).translate(table), area, view.scale, frame.generation)
