"""What a display is given: dots and facts."""

from attrs import evolve, frozen

from gol.application.cursor import cells_under
from gol.application.modes import Cursor, Mode, cursor_of
from gol.application.state import GameState, Pace
from gol.application.viewport import Viewport
from gol.domain.geometry import Cell, Rect
from gol.domain.grid import Grid
from gol.domain.rules import Rule
from gol.domain.universe import Edges


@frozen(kw_only=True)
class Frame:
    grid: Grid
    """The dots in view. On a bounded board, only those that are on it."""
    generation: int
    population: int
    viewport: Viewport
    board: Rect | None
    """Where a bounded board is, in dots from the top left of the view."""
    marks: frozenset[Cell]
    """The dots of `grid` that are under the cursor."""
    stamping: bool
    """Whether those are a stamp's, which `grid` shows as if it had been put down."""
    rule: Rule
    edges: Edges
    seed: int | None
    period: int | None
    """How often the cells repeat, once they have been seen to."""
    pace: Pace
    following: bool
    mode: Mode
    notice: str | None
    working_on: int | None = None
    """While long work goes on, the generation that it has reached."""

    @property
    def corner(self) -> Cell:
        """Where `grid` starts, in dots from the top left of the view."""
        return (max(0, self.board.x), max(0, self.board.y)) if self.board else (0, 0)


def frame_of(state: GameState) -> Frame:
    universe, view = state.universe, state.viewport
    dots = view.dots
    board = universe.extent and universe.extent.shrunk(view.scale)
    area = dots.overlap(board) if board else dots
    grid, cursor = universe.window(area, view.scale), cursor_of(state.mode)
    marks = _marks(cursor, area, view.scale) if cursor else frozenset()
    stamping = bool(cursor and cursor.stamp)
    return Frame(
        grid=grid.with_cells(marks) if stamping else grid,
        generation=universe.generation,
        population=universe.population,
        viewport=view,
        board=board and evolve(board, x=board.x - dots.x, y=board.y - dots.y),
        marks=marks,
        stamping=stamping,
        rule=universe.rule,
        edges=universe.edges,
        seed=state.story.seed,
        period=state.story.timeline.period,
        pace=state.pace,
        following=state.following,
        mode=state.mode,
        notice=state.notice,
    )


def _marks(cursor: Cursor, area: Rect, scale: int) -> frozenset[Cell]:
    dots = {(x >> scale, y >> scale) for x, y in cells_under(cursor)}
    return frozenset((x - area.x, y - area.y) for x, y in filter(area.contains, dots))
