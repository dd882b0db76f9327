"""The explorer's adapters. Plain `gol` loads them only at the first key."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial

from attrs import evolve

from gol.adapters.cli.streams import say, warn
from gol.adapters.clock import SleepClock
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.rendering.themes import CLASSIC, THEMES, Theme
from gol.adapters.shell import quoted
from gol.adapters.terminal.display import EmojiDisplay
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.input.controls import TerminalControls
from gol.adapters.terminal.explorer.screensaver import ScreensaverControls
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.adapters.terminal.graphics.screen import GraphicsScreen
from gol.adapters.terminal.screen import Device, Screen
from gol.application.explorer.explore import Explore
from gol.application.explorer.ports import Clipboard, Controls, Files, Patterns, RecoveryFiles
from gol.application.explorer.recovery import Recovery
from gol.application.explorer.start import ExplorerSettings
from gol.application.explorer.state import Look
from gol.application.ports import RandomSource
from gol.application.run_game import Settings
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import BRAILLE
from gol.bootstrap import new_finder
from gol.bootstrap.engines import with_engine
from gol.bootstrap.screen import forced_graphics
from gol.domain.analysis.identification import Identification
from gol.domain.geometry import Rect
from gol.domain.universes.universe import Progress, Universe


def start(
    device: Device,
    afterwards: ExitStack,
    settings: ExplorerSettings,
    source: RandomSource,
    glyphs: Glyphs,
    themes: dict[str, Theme],
) -> None:
    """Run the explorer from the beginning. The screensaver is the explorer with other controls."""
    screen = _graphics_screen(device, "none" if settings.style == BRAILLE else forced_graphics())
    screen.wait_for_answers(needs_graphics=settings.needs_pixels)
    display = _display(screen, glyphs, themes, has_status=not settings.screensaver)
    controls: Controls
    if settings.screensaver:
        controls = ScreensaverControls(screen, screen.graphics)
    else:
        window = TerminalWindow(*screen.size(), screen.graphics())
        controls = TerminalControls(
            screen, SleepClock(), window, display.button_at, screen.graphics
        )
    settings = evolve(settings, window=controls.window())
    _explorer(screen, afterwards, source, display, controls).run(settings)


def take_over(
    device: Device,
    afterwards: ExitStack,
    simple: Settings,
    source: RandomSource,
    glyphs: Glyphs,
    shown: EmojiDisplay,
) -> None:
    """Run the explorer from where a simple game was interrupted."""
    assert shown.history  # The simple game shows a frame before anything can interrupt it.
    screen = _graphics_screen(device, forced_graphics())
    settings = ExplorerSettings(
        window=TerminalWindow(*shown.size),
        look=Look(tuple(THEMES), CLASSIC.name),
        generations=simple.generations,
        wait=simple.wait,
        density=simple.density,
        spec=with_engine(UniverseSpec()),
    )
    display = _display(screen, glyphs, THEMES, has_status=True)
    display.remember(shown.history.recent)
    controls = TerminalControls(
        screen, SleepClock(), settings.window, display.button_at, screen.graphics
    )
    explore = _explorer(screen, afterwards, source, display, controls)
    explore.resume(settings, shown.history, shown.shown_at)


def _graphics_screen(device: Device, forced: str | None) -> GraphicsScreen:
    variable = os.environ.get
    # Only TERM comes along over SSH.
    is_multiplexed = variable("TERM", "").startswith(("tmux", "screen"))
    is_multiplexed |= bool(variable("TMUX") or variable("STY"))
    return GraphicsScreen(device, SleepClock(), forced, is_multiplexed)


def _explorer(
    screen: GraphicsScreen,
    afterwards: ExitStack,
    source: RandomSource,
    display: TerminalDisplay,
    controls: Controls,
) -> Explore:
    """Wire the explorer. `afterwards` is to be closed once the terminal has been restored."""
    ports = LazyPorts(screen)
    recovery = Recovery(SleepClock(), ports)
    # Both flush. A closed terminal ends the game, and its SIGHUP may then cut one of them short.
    afterwards.callback(_leave_drawings, recovery)
    afterwards.callback(recovery.flush)
    return Explore(SleepClock(), source, display, controls, ports, recovery, link=screen)


def _leave_drawings(recovery: Recovery) -> None:
    recovery.flush()
    if failure := recovery.take_failure():
        warn(failure)
    for path in recovery.paths():
        say(f"an unsaved drawing is kept; open it with: gol {quoted(path)}")


def _display(
    screen: Screen, glyphs: Glyphs, themes: dict[str, Theme], has_status: bool
) -> TerminalDisplay:
    colour = not os.environ.get("NO_COLOR")
    # GNU screen, which sets STY, passes COLORTERM on but drops 24-bit colours.
    is_in_screen = bool(os.environ.get("STY"))
    true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit") and not is_in_screen
    return TerminalDisplay(screen, glyphs, colour, true_colour, has_status, themes)


@contextmanager
def _importing() -> Iterator[None]:
    """Raise `MemoryError` if a compiled module finds no room, which Python calls `ImportError`."""
    try:
        yield
    except ImportError as error:
        if "failed to map segment" in str(error):
            raise MemoryError from error
        raise


class LazyPorts:
    """`EffectPorts` that import each adapter at its first use, so that the first key is quick."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    @cached_property
    def patterns(self) -> Patterns:
        with _importing():
            from gol.adapters.explorer.installed_patterns import InstalledPatterns

        return InstalledPatterns()

    @cached_property
    def files(self) -> Files:
        with _importing():
            from gol.adapters.explorer.disk_files import DiskFiles

        return DiskFiles()

    @cached_property
    def recovery_files(self) -> RecoveryFiles:
        with _importing():
            from gol.adapters.explorer.state_folder import StateFolder

        return StateFolder()

    @cached_property
    def clipboard(self) -> Clipboard:
        with _importing():
            from gol.adapters.terminal.explorer.clipboard import TerminalClipboard

        return TerminalClipboard(self._screen)

    def find_action(self, universe: Universe, near: Rect | None) -> Rect | None:
        return self._action_now(universe, near=near)

    @cached_property
    def _action_now(self) -> Callable[..., Rect | None]:
        with _importing():
            from gol.domain.analysis.action import ShipFinder, action_now

        return partial(action_now, ships=ShipFinder())

    def examine(self, universe: Universe, progress: Progress) -> Identification:
        with _importing():
            from gol.adapters.patterns import catalog
            from gol.application.analysis.examine import examine

        return examine(universe, catalog, progress=progress, engine=with_engine(UniverseSpec()))

    def predecessor(self, universe: Universe, progress: Progress) -> Universe:
        with _importing():
            from gol.application.finding.universes import predecessor_of

            finder = new_finder()
        return predecessor_of(universe, finder, progress)
