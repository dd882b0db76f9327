"""The explorer's frame: the cells in view, and facts about them."""

from collections.abc import Callable, Iterable
from functools import partial

from attrs import evolve, frozen

from gol.application.explorer.editing import state_at
from gol.application.explorer.explaining import explanation_of
from gol.application.explorer.notices import Notice
from gol.application.explorer.state import GameState, Highlight, Look, Mode, Pace
from gol.application.viewing.fixed_view import ViewFrame, read_dots
from gol.application.viewing.viewport import Viewport
from gol.domain.analysis.fates import Explanation
from gol.domain.geometry import Cell, Rect
from gol.domain.grid import Grid
from gol.domain.state_grid import StateGrid, overlaid
from gol.domain.topology import Topology
from gol.domain.universes.universe import Universe, blending_for


@frozen(kw_only=True)
class ExplorerFrame(ViewFrame):
    """A frame of the dots in view, up to the edges of a bounded board.

    A dot is one cell, unless the view is zoomed far out.
    """

    viewport: Viewport
    board: Rect | None
    """Where a bounded board lies, in dots from the top left of the view."""
    highlights: frozenset[Cell]
    """The dots of `grid` that are under the cursor, or on the edge of a selection."""
    stamping: bool
    """Whether the highlights are a stamp, which the frame shows as if it had been put down."""
    explanation: Explanation | None
    """The count and the fate of each cell of `grid`, while counts are shown."""
    topology: Topology
    period: int | None
    """None until the cells have been seen to repeat."""
    pace: Pace
    following: bool
    out_of_view: bool
    """Whether any live cell lies outside the view."""
    look: Look
    mode: Mode | None
    notice: Notice | None
    drawing_state: int
    state_at_cursor: int | None
    is_preview: bool
    """Whether the frame shows what the board would become, and not what it is."""
    numbering: int
    """The generations of two frames can be compared only if this is the same in both."""
    working_on: int | None = None
    """The generation that long work has reached, while it goes on."""

    @property
    def stamp_has_states(self) -> bool:
        """Whether there is a stamp whose cells must keep the colours of their states."""
        return self.stamping and self.rule.states > 2

    @property
    def corner(self) -> Cell:
        """Where `grid` starts, in dots from the top left of the view."""
        return (max(0, self.board.x), max(0, self.board.y)) if self.board else (0, 0)


def frame_of(game: GameState) -> ExplorerFrame:
    """Return the frame that shows a state, with whatever its mode previews or highlights."""
    state = game.mode.shown(game) if game.mode else game
    universe, view = state.universe, state.viewport
    dots = view.dots
    extent = universe.topology.extent
    board = extent.shrunk(view.scale) if extent else None
    area = view.dots_on(universe)
    grid, read_states, blends = read_dots(universe, area, view.scale)
    highlight = state.highlight
    cells = universe.topology.wrapped(highlight.cells) if highlight.is_stamp else highlight.cells
    highlights = _dots_within(area, cells, view.scale)
    if highlight.is_stamp:
        read_states = partial(_with_stamp, read_states, highlight, universe, view)
        blends = blends and _with_stamp_blended(blends, highlight, universe, view)
    if highlight.outline:
        highlights |= _edge_within(area, highlight.outline.shrunk(view.scale))
    return ExplorerFrame(
        grid=grid.with_cells(highlights) if highlight.is_stamp else grid,
        generation=universe.generation,
        population=universe.population,
        viewport=view,
        board=board.relative_to(dots) if board else None,
        highlights=highlights,
        stamping=highlight.is_stamp,
        read_states=read_states,
        blends=blends,
        raster=universe.raster,
        explanation=explanation_of(state),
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
        drawing_state=state.drawing_state,
        state_at_cursor=state_at(universe, state.place) if state.place else None,
        numbering=state.revision.numbering,
        is_preview=state is not game,
    )


def _with_stamp(
    read_states: Callable[[], StateGrid], stamp: Highlight, universe: Universe, view: Viewport
) -> StateGrid:
    """Return the states in view, as if the stamp had been put down."""
    states, area, scale = read_states(), view.dots_on(universe), view.scale
    data = bytearray(states.data)
    for x, y, state in stamp.stamp_cells(universe):
        if area.contains((x >> scale, y >> scale)):
            data[((y >> scale) - area.y) * area.width + (x >> scale) - area.x] = state
    return evolve(states, data=bytes(data))


def _with_stamp_blended(
    blends: StateGrid, stamp: Highlight, universe: Universe, view: Viewport
) -> StateGrid:
    """Return the blends in view, with each dot of the stamp full of one of its states there."""
    blending = blending_for(universe.rule)
    stamped = _with_stamp(
        partial(StateGrid.empty, blends.width, blends.height), stamp, universe, view
    )
    return evolve(blends, data=overlaid(blends.data, stamped.data.translate(blending.when_full)))


def _is_out_of_view(universe: Universe, view: Viewport, grid: Grid) -> bool:
    if not view.scale:  # Counting is cheaper than finding the bounds.
        return grid.population < universe.population
    return universe.bounds is not None and not view.shows(universe.bounds)


def _edge_within(area: Rect, dots: Rect) -> frozenset[Cell]:
    """Return the dots on the edge of a rectangle that lie in the area, counted from its corner."""
    seen = dots.overlap(area)
    edge = [(x, y) for y in (dots.y, dots.bottom - 1) for x in range(seen.x, seen.right)]
    edge += [(x, y) for x in (dots.x, dots.right - 1) for y in range(seen.y, seen.bottom)]
    return _dots_within(area, edge, 0)


def _dots_within(area: Rect, cells: Iterable[Cell], scale: int) -> frozenset[Cell]:
    """Return the dots of these cells that lie in the area, counted from its corner."""
    dots = {(x >> scale, y >> scale) for x, y in cells}
    return frozenset((x - area.x, y - area.y) for x, y in filter(area.contains, dots))
