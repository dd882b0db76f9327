"""The simple game's three adapters, in a terminal and in a pipe."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import partial

from attrs import evolve

from gol.adapters.clock import SleepClock
from gol.adapters.randomness import SeededRandom
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal.display import EmojiDisplay, KeyboardClock, PlayerArrived
from gol.adapters.terminal.rows import RowsDisplay, emoji_rows
from gol.application.ports import Frame
from gol.application.run_game import RunGame, Settings
from gol.bootstrap.engines import board_for
from gol.bootstrap.screen import open_screen


def play_in_terminal(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    """Play the simple game. At the first key, click, paste or resize, the explorer takes over."""
    settings = evolve(settings, make_board=board_for(settings))  # Light work gets `PlainBoard`.
    random_source = SeededRandom(seed)
    with ExitStack() as afterwards, open_screen() as screen:
        clock = KeyboardClock(screen)
        display = EmojiDisplay(screen, glyphs, settings.wait)
        with suppress(PlayerArrived):
            RunGame(clock, random_source, display).run(settings)
            clock.sleep(settings.wait)  # The last generation gets its time on the screen too.
            return

        from gol.bootstrap import explorer

        explorer.take_over(screen, afterwards, settings, random_source, glyphs, display)


def play_in_pipe(settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
    """Play the simple game into whatever standard output leads to."""
    settings = evolve(settings, make_board=board_for(settings))
    print_frames(settings, partial(emoji_rows, glyphs), seed)


def print_frames(
    settings: Settings, draw: Callable[[Frame], Iterable[str]], seed: int | None = None
) -> None:
    """Play to standard output, and give each soup's seed on standard error if anybody sees it."""
    display = RowsDisplay(sys.stdout, draw, log=sys.stderr if os.isatty(2) else None)
    RunGame(SleepClock(), SeededRandom(seed), display).run(settings)
