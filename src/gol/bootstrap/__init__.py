"""The composition root, which decides what adapter fills each port.

Its functions are the command line's `Services`. `game` wires the simple game, and `explorer` the
explorer. Imports stand inside functions here, so that nothing is loaded before it is needed.
"""

from __future__ import annotations

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from gol.bootstrap.engines import compiled_engine as compiled_engine
from gol.bootstrap.engines import with_engine as with_engine
from gol.bootstrap.screen import terminal_size as terminal_size

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from concurrent.futures import Executor
    from contextlib import AbstractContextManager

    from gol.adapters.record_options import RecordOptions
    from gol.adapters.rendering.glyphs import Glyph, Glyphs
    from gol.adapters.rendering.themes import Theme
    from gol.application.explorer.start import ExplorerSettings
    from gol.application.finding.find import Finder
    from gol.application.ports import Frame, RandomSource
    from gol.application.run_game import Settings
    from gol.application.viewing.recording import Stage
    from gol.application.viewing.viewport import Window
    from gol.domain.universes.pattern import Pattern


def measure_glyph(text: str) -> Glyph:
    from gol.adapters import glyph_widths

    return glyph_widths.measure_glyph(text)


def play_in_terminal(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    from gol.bootstrap import game

    game.play_in_terminal(settings, seed, glyphs)


def play_in_pipe(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    from gol.bootstrap import game

    game.play_in_pipe(settings, seed, glyphs)


def print_frames(settings: Settings, draw: Callable[[Frame], Iterable[str]]) -> None:
    from gol.bootstrap import game

    game.print_frames(settings, draw)


def window_of(size: tuple[int, int]) -> Window:
    from gol.adapters.terminal.explorer.window import TerminalWindow

    return TerminalWindow(*size)


def explore(
    settings: ExplorerSettings, seed: int | None, glyphs: Glyphs, themes: dict[str, Theme]
) -> None:
    from gol.bootstrap import explorer
    from gol.bootstrap.screen import open_screen

    with ExitStack() as afterwards, open_screen() as screen:
        explorer.start(screen, afterwards, settings, random_source(seed), glyphs, themes)


def record(pattern: Pattern, options: RecordOptions, stage: Stage) -> None:
    from gol.bootstrap import pictures

    pictures.record(pattern, options, stage)


def worker_pool(workers: int | None, most: int) -> tuple[AbstractContextManager[Executor], int]:
    from gol.adapters.workers import pool

    if sys.platform == "win32":
        from gol.adapters.workers.windows import shielded_start
    else:
        from gol.adapters.workers.posix import shielded_start

    count = pool.worker_count(workers, most)
    return pool.worker_pool(count, shielded_start), count


def new_finder() -> Finder:
    from gol.adapters.extras import check_solver

    check_solver()
    from gol.adapters.clock import SleepClock
    from gol.adapters.solver import Cadical
    from gol.application.finding.find import Finder

    return Finder(Cadical, SleepClock())


def random_source(seed: int | None) -> RandomSource:
    from gol.adapters.randomness import SeededRandom

    return SeededRandom(seed)


def version() -> str:
    from importlib import metadata

    return metadata.version("terminal-game-of-life")
