"""The explorer's first state: afresh, or from a simple game in play."""

from attrs import evolve, frozen

from gol.application.explorer import explaining
from gol.application.explorer.commands import FindAction
from gol.application.explorer.layout import first_view, soup_layout
from gol.application.explorer.notices import followed_by
from gol.application.explorer.state import GameState, Look, Pace, Revision, SoupOptions
from gol.application.game_history import History
from gol.application.ports import RandomSource
from gol.application.run_game import DEFAULT_DENSITY, DEFAULT_WAIT
from gol.application.universes import build
from gol.application.universes.soups import new_soup, with_grid
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.timeline import Timeline
from gol.application.viewing.viewport import Style, Viewport, Window
from gol.domain.generation_count import check_generations
from gol.domain.universes.pattern import Pattern

# With this many of a simple game's latest frames, any common period is still noticed at once.
_FRAMES_TAKEN_OVER = 16


@frozen(kw_only=True)
class ExplorerSettings:
    """What the explorer starts with, and how it first shows that."""

    window: Window
    look: Look
    pattern: Pattern | None = None
    """None for a random soup."""
    file_name: str | None = None
    """The name that saving offers, if the pattern came from a file."""
    generations: int | None = None
    """None to play until the player quits."""
    wait: float = DEFAULT_WAIT
    """Seconds between steps."""
    density: float = DEFAULT_DENSITY
    spec: UniverseSpec = UniverseSpec()
    """The engine, and the rule, edges and size of a soup."""
    style: Style | None = None
    """None for the closest style that shows everything."""
    needs_pixels: bool = False
    """Whether to refuse a window without pixels, in which that style otherwise gives way."""
    paused: bool = False
    restart: bool = False
    """Whether a new soup follows each one that has settled."""
    follow: bool = False
    """Whether the view keeps the cells in sight, from no closer than `style`."""
    screensaver: bool = False
    """A screensaver restarts, and its soups fill the window unless they have a size."""
    warnings: tuple[str, ...] = ()
    """What to tell the player at the start, from reading the pattern."""


def initial_state(settings: ExplorerSettings, source: RandomSource) -> GameState:
    """Start with the pattern of the settings, or else with a new soup."""
    if settings.pattern:
        return _state_with(settings.pattern, settings.style, settings)
    soups = _soup_options(settings)
    size, style = soup_layout(soups, settings.window)
    empty = build.empty_universe(soups.filling or settings.spec, size)
    return _state_with(new_soup(empty, size, source, settings.density), style, settings)


def resumed_state(settings: ExplorerSettings, history: History) -> GameState:
    """Carry on where a simple game was interrupted, with a timeline back to its first frame."""
    first = history.first
    empty = build.empty_universe(settings.spec, (first.grid.width, first.grid.height))
    latest = list(history.recent)[1:][-_FRAMES_TAKEN_OVER:]
    kept = tuple(with_grid(empty, frame.grid, frame.generation) for frame in (first, *latest))
    state = _state_with(Pattern(kept[0], soup=first.soup), settings.window.styles[0], settings)
    return state.with_timeline(Timeline(kept[-1], kept, history.cycle))


def _state_with(pattern: Pattern, style: Style | None, settings: ExplorerSettings) -> GameState:
    universe, generations = pattern.universe, settings.generations
    check_generations(generations or 0, universe.generation)
    view = first_view(universe, settings.window, style)
    closest = Viewport.in_style(settings.window, settings.style).zoom
    state = GameState(
        revision=evolve(Revision.starting(pattern), file_name=settings.file_name),
        viewport=view.fitted_to(universe, closest) if settings.follow else view,
        pace=Pace(settings.wait, paused=settings.paused),
        stop_at=None if generations is None else universe.generation + generations,
        soups=_soup_options(settings),
        following=settings.follow,
        effect=FindAction() if settings.follow and not universe.topology.board else None,
        closest_zoom=closest,
        keeps_centred=settings.screensaver,
        look=settings.look,
        notice=followed_by(None, settings.warnings),
    )
    return explaining.show_counts(state) if settings.look.explain else state


def _soup_options(settings: ExplorerSettings) -> SoupOptions:
    spec = settings.spec
    soups = SoupOptions(spec.board_size, settings.style, settings.density, settings.restart)
    if not settings.screensaver:
        return soups
    if spec.board_size:
        return soups._replace(restart=True)
    # On a torus, gliders come back and stir the ash.
    filling = spec if spec.edges or spec.topology else evolve(spec, edges="wrap")
    style = settings.style or settings.window.styles[1]
    return soups._replace(style=style, restart=True, filling=filling)
