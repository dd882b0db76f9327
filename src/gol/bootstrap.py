"""The composition root: which adapter fills which port. It is the command line's `Services`.

Each function imports its own display, so that a pipe needs no termios and a game no Pillow.
"""

import os
import sys
from typing import TYPE_CHECKING

from attrs import evolve

from gol.adapters.clock import SleepClock
from gol.adapters.randomness import SeededRandom
from gol.adapters.rendering.glyphs import Glyphs
from gol.application.explorer.explore import RunGame
from gol.application.explorer.ports import RandomSource
from gol.application.explorer.start import Settings
from gol.application.universes import CompiledEngine
from gol.application.viewport import Window
from gol.domain.universe import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from contextlib import AbstractContextManager

    from gol.adapters.rendering.gif_options import GifOptions


def play_in_terminal(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    from gol.adapters.terminal.explorer.display import TerminalDisplay
    from gol.adapters.terminal.explorer.input.controls import TerminalControls
    from gol.adapters.terminal.screen import open_screen
    from gol.adapters.terminal.store import TerminalStore

    with open_screen(sys.stdout) as screen:
        display = TerminalDisplay(screen, glyphs, *_colour_support())
        RunGame(
            clock=SleepClock(),
            random_source=SeededRandom(seed),
            display=display,
            controls=TerminalControls(screen, SleepClock(), settings.window, display.button_at),
            store=TerminalStore(screen),
        ).run(settings)


def play_screensaver(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    from gol.adapters.terminal.explorer.display import TerminalDisplay
    from gol.adapters.terminal.explorer.screensaver import ScreensaverControls
    from gol.adapters.terminal.screen import open_screen

    with open_screen(sys.stdout) as screen:
        controls = ScreensaverControls(screen)
        RunGame(
            clock=SleepClock(),
            random_source=SeededRandom(seed),
            display=TerminalDisplay(screen, glyphs, *_colour_support(), has_status=False),
            controls=controls,
        ).run(evolve(settings, window=controls.window()))


def play_in_pipe(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    from gol.adapters.terminal.rows import PlainDisplay

    display = PlainDisplay(sys.stdout, glyphs, log=sys.stderr if os.isatty(2) else None)
    RunGame(clock=SleepClock(), random_source=SeededRandom(seed), display=display).run(settings)


def record(settings: Settings, path: str, options: "GifOptions", progress: Progress) -> None:
    from gol.adapters.gif import open_gif

    with open_gif(path, options, progress) as gif:
        RunGame(clock=SleepClock(), random_source=SeededRandom(), display=gif).run(settings)


def worker_pool(workers: int | None, most: int) -> "tuple[AbstractContextManager[Executor], int]":
    from gol.adapters import workers as processes

    count = min(workers or processes.core_count(), most)
    return processes.worker_pool(count), count


def random_source(seed: int | None) -> RandomSource:
    return SeededRandom(seed)


def terminal_window() -> Window | None:
    if os.name != "posix" or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return None
    from gol.adapters.terminal.explorer.window import wait_for_window

    return wait_for_window(sys.stdout.fileno())


def compiled_engine() -> CompiledEngine | None:
    try:
        from gol.adapters.native.engine import NativeEngine
    except ImportError:  # There was no compiler when gol was installed.
        return None
    return NativeEngine()


def _colour_support() -> tuple[bool, bool]:
    """Whether colour is wanted, and whether the terminal says that it has true colour."""
    return not os.environ.get("NO_COLOR"), os.environ.get("COLORTERM") in ("truecolor", "24bit")
