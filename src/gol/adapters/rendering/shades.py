"""A shade is one byte that says how long a dot has been alive or dead. A theme gives it a colour.

A shade counts down a frame at a time: from `NEWBORN` to `OLDEST` while the dot lives, and from
`JUST_DIED` to `EMPTY` after that. For speed, a whole picture is updated by one `bytes.translate`.
"""

from attrs import frozen

from gol.domain.geometry import Rect
from gol.domain.grid import Grid, digits_of

EMPTY, JUST_DIED, OLDEST, NEWBORN = 0, 63, 64, 127
SHADES = range(NEWBORN + 1)
_ALIVE = 128  # The spare bit of a shade says whether the dot lives in the next frame.
_TO_ALIVE = bytes.maketrans(b"01", bytes([0, _ALIVE]))
# These two tables give a dot's next shade. In each, the first half is for a dot that is now dead,
# and the second half for one that is now alive. An edit ages nothing, and leaves no trail.
_AFTER_STEP = bytes(
    [JUST_DIED if shade >= OLDEST else max(EMPTY, shade - 1) for shade in SHADES]
    + [max(OLDEST, shade - 1) if shade >= OLDEST else NEWBORN for shade in SHADES]
)
_AFTER_EDIT = bytes(
    [EMPTY if shade >= OLDEST else shade for shade in SHADES]
    + [shade if shade >= OLDEST else NEWBORN for shade in SHADES]
)


@frozen
class Shades:
    """These are the shades of all the dots in a rectangle."""

    data: bytes
    """There is one byte for each dot, row by row."""
    area: Rect
    """The area is measured in dots."""

    def within(self, area: Rect) -> bytes:
        """Return the shades of another area, which are `EMPTY` where this one does not reach."""
        if area == self.area:
            return self.data
        own, shared = self.area, self.area.overlap(area)
        data = bytearray(area.width * area.height)
        if not shared.width:
            return bytes(data)
        for y in range(shared.y, shared.bottom):
            source = (y - own.y) * own.width + shared.x - own.x
            target = (y - area.y) * area.width + shared.x - area.x
            data[target : target + shared.width] = self.data[source : source + shared.width]
        return bytes(data)


def shades_of(grid: Grid, area: Rect, before: Shades | None, has_stepped: bool) -> Shades:
    """Shade a grid that shows this area.

    `before` holds the shades of the previous frame, or is None if every live dot is to be newborn.
    Dots grow older only if the game `has_stepped` since then.
    """
    digits = "".join(digits_of(row, grid.width) for row in grid.rows) if grid.width else ""
    dots = int.from_bytes(digits.encode().translate(_TO_ALIVE))
    if before:
        dots |= int.from_bytes(before.within(area))
    table = _AFTER_STEP if has_stepped else _AFTER_EDIT
    return Shades(dots.to_bytes(len(digits)).translate(table), area)
