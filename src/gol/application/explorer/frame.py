"""What a display is given: the cells in view, and the facts for a status line."""

from collections.abc import Iterable

from attrs import evolve, frozen

from gol.application.explorer.notices import (
    Notice,
)
from gol.application.explorer.state import GameState, Look, Marks, Mode, Pace
from gol.application.ports import Frame
from gol.application.viewport import Viewport
from gol.domain.geometry import Cell, Rect
from gol.domain.grid import Grid
from gol.domain.rules.rule import Rule
from gol.domain.universe import Topology, Universe


@frozen(kw_only=True)
class ExplorerFrame(Frame):
    """The explorer's `grid` holds the dots in view, up to the edges of a bounded board.

    A dot is one cell, unless the view is zoomed far out.
    """

    viewport: Viewport
    board: Rect | None
    """Where a bounded board is, in dots from the top left of the view."""
    marks: frozenset[Cell]
    """The dots of `grid` that are under the cursor, or on the edge of a selection."""
    stamping: bool
    """Whether those are a stamp's, which `grid` shows as if it had been put down."""
    rule: Rule
    topology: Topology
    period: int | None
    """How often the cells repeat, once they have been seen to."""
    pace: Pace
    following: bool
    out_of_view: bool = False
    """Whether any live cell is."""
    look: Look
    mode: Mode | None
    notice: Notice | None
    is_preview: bool = False
    """Whether it shows what the board would become, and not what it is."""
    working_on: int | None = None
    """While long work goes on, the generation that it has reached."""

    @property
    def seed(self) -> int | None:
        return self.soup.seed if self.soup else None

    @property
    def corner(self) -> Cell:
        """Where `grid` starts, in dots from the top left of the view."""
        return (max(0, self.board.x), max(0, self.board.y)) if self.board else (0, 0)


def frame_of(game: GameState) -> ExplorerFrame:
    state = game.mode.shown(game) if game.mode else game
    universe, view = state.universe, state.viewport
    dots = view.dots
    extent = universe.topology.extent
    board = extent and extent.shrunk(view.scale)
    area = view.dots_on(universe)
    grid = universe.window(area, view.scale)
    marked, stamping, outline = state.mode.marks if state.mode else Marks()
    marks = _dots_within(area, marked, view.scale)
    if outline:
        marks |= _edge_within(area, outline.shrunk(view.scale))
    return ExplorerFrame(
        grid=grid.with_cells(marks) if stamping else grid,
        generation=universe.generation,
        population=universe.population,
        viewport=view,
        board=board and evolve(board, x=board.x - dots.x, y=board.y - dots.y),
        marks=marks,
        stamping=stamping,
        rule=universe.rule,
        topology=universe.topology,
        soup=state.revision.source.soup,
        period=state.revision.timeline.period,
        pace=state.pace,
        following=state.following,
        out_of_view=_is_out_of_view(universe, view, grid),
        look=state.look,
        mode=state.mode,
        notice=state.notice,
        is_preview=state is not game,
    )


def _is_out_of_view(universe: Universe, view: Viewport, grid: Grid) -> bool:
    if not view.scale:  # Counting is cheaper than finding the bounds.
        return grid.population < universe.population
    return universe.bounds is not None and not view.shows(universe.bounds)


def _edge_within(area: Rect, dots: Rect) -> frozenset[Cell]:
    seen = dots.overlap(area)
    edge = [(x, y) for y in (dots.y, dots.bottom - 1) for x in range(seen.x, seen.right)]
    edge += [(x, y) for x in (dots.x, dots.right - 1) for y in range(seen.y, seen.bottom)]
    return _dots_within(area, edge, 0)


def _dots_within(area: Rect, cells: Iterable[Cell], scale: int) -> frozenset[Cell]:
    dots = {(x >> scale, y >> scale) for x, y in cells}
    return frozenset((x - area.x, y - area.y) for x, y in filter(area.contains, dots))
