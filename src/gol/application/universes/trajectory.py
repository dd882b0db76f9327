"""The frames of a run at a byte a cell, in the order in which an array holds them."""

from collections.abc import Callable, Iterator

from attrs import evolve, frozen

from gol.application.universes.compiled import CompiledEngine
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations
from gol.domain.geometry import EMPTY_RECT, Rect
from gol.domain.limits import MIN_ROW_COST, check_area
from gol.domain.rules.rule import BitRule
from gol.domain.state_grid import StateGrid
from gol.domain.universes.universe import Universe

_MOST_FRAMES = 2**22
_MOST_CELLS = 2**31
_CELLS_PER_BAND = 2**20  # A larger frame is read in bands, so that it is never held twice.
_LONGEST_QUICK_STEP = 32  # A longer step is left to `advance`, which skips whole cycles.


@frozen
class Trajectory:
    """A universe and every `step`th of its next `generations`."""

    start: Universe
    generations: int = 0
    step: int = 1
    load_compiled: Callable[[], CompiledEngine | None] | None = None

    def __attrs_post_init__(self) -> None:
        check_generations(self.generations, self.start.generation)
        if self.step < 1:
            raise GolError(f"{self.step} is no step; give 1 generation or more")
        if self.frame_count > _MOST_FRAMES:
            raise GolError("that is past the limit of 2^22 frames; take a larger step")

    @property
    def frame_count(self) -> int:
        return self.generations // self.step + 1

    def area(self) -> Rect:
        """Return the box around all the frames, out to any edges that the grid has.

        Off a board only a run can find it, and that is refused as soon as the box is too large.
        """
        topology = self.start.topology
        if topology.board:
            return topology.board
        box = None
        for universe in self._universes():
            if bounds := universe.bounds:
                box = bounds.including(box or bounds)
                self._check_size(topology.out_to_edges(box))
        return topology.out_to_edges(box) if box else EMPTY_RECT

    def pieces(self, area: Rect) -> Iterator[StateGrid]:
        """Return the area's states, frame by frame and from the top down, or refuse its size."""
        self._check_size(area)
        return self._compiled_frames(area) or self._bands(area)

    def _universes(self) -> Iterator[Universe]:
        universe = self.start
        yield universe
        for _ in range(self.frame_count - 1):
            universe = universe.advance(self.step)
            yield universe

    def _bands(self, area: Rect) -> Iterator[StateGrid]:
        height = max(1, _rows_per_band(area))
        tops = range(area.y, area.bottom, height)
        bands = [evolve(area, y=top, height=min(height, area.bottom - top)) for top in tops]
        return (universe.state_window(band) for universe in self._universes() for band in bands)

    def _compiled_frames(self, area: Rect) -> Iterator[StateGrid] | None:
        """Return the frames of a small board straight from the compiled engine, if it can run it.

        Making a universe of each generation would take many times as long as stepping does.
        """
        start, board, load = self.start, self.start.topology.board, self.load_compiled
        if not (board and isinstance(start.rule, BitRule) and self.step <= _LONGEST_QUICK_STEP):
            return None
        is_small = board.height <= _rows_per_band(board) and area.height <= _rows_per_band(area)
        if not (is_small and self.frame_count > 1 and load and (compiled := load())):
            return None
        shown = range(start.generation, start.generation + self.generations + 1, self.step)
        view = area.relative_to(board)
        frames = compiled.board_frames(start.rule, start.topology, start.window(board), shown)
        return (frame.cropped(view) for frame in frames)

    def _check_size(self, area: Rect) -> None:
        check_area(area.width, max(1, area.height), "array")
        if self.frame_count * area.width * area.height > _MOST_CELLS:
            raise GolError(
                f"{self.frame_count:,} frames of {area.width}x{area.height} are past the limit of "
                "2^31 cells; take a smaller view or a larger step"
            )


def _rows_per_band(area: Rect) -> int:
    return _CELLS_PER_BAND // max(area.width, MIN_ROW_COST)
