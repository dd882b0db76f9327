"""A theme colours each dot by its age, so this module carries ages from one frame to the next."""

from gol.adapters.rendering.shades import Shades, shades_of
from gol.adapters.rendering.state_shades import StateShading
from gol.application.explorer.frame import ExplorerFrame
from gol.domain.geometry import Rect

# Keys that were typed ahead can make several steps in one frame. More than this many is a jump.
_MOST_SKIPPED_STEPS = 8


class Ages:
    """Ages survive a pan or an edit, but not a rewind, a jump or a change of scale."""

    def __init__(self, shading: StateShading | None = None) -> None:
        self._shading = shading
        self._shades: Shades | None = None
        self._generation = self._scale = 0

    def shade(self, frame: ExplorerFrame) -> Shades:
        """Return the shades of a frame's grid, and remember them for the next frame."""
        view = frame.viewport
        left, top = frame.corner
        area = Rect(view.dots.x + left, view.dots.y + top, frame.grid.width, frame.grid.height)
        elapsed = frame.generation - self._generation
        follows_on = 0 <= elapsed <= _MOST_SKIPPED_STEPS * frame.pace.stride
        before = self._shades if follows_on and view.scale == self._scale else None
        if self._shading and frame.states:
            self._shades = self._shading.shades(frame.states, area, before, elapsed > 0)
        else:
            self._shades = shades_of(frame.grid, area, before, has_stepped=elapsed > 0)
        self._generation, self._scale = frame.generation, view.scale
        return self._shades
