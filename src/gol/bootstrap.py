"""The composition root: the one place that knows which adapter stands behind each port.

Adapters that need termios or Pillow are imported where they are used, so that nothing else does.
"""

import os
import sys

from gol.adapters.cli.services import Recorder
from gol.adapters.clock import SleepClock
from gol.adapters.glyphs import Glyphs
from gol.adapters.plain import PlainDisplay
from gol.adapters.randomness import SeededRandom
from gol.application.ports import RandomSource
from gol.application.run_game import RunGame
from gol.application.settings import Settings
from gol.domain.errors import GolError
from gol.domain.geometry import Size
from gol.domain.universe import Progress


class Wiring:
    """The command line's `Services`."""

    def play(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
        clock, source = SleepClock(), SeededRandom(seed)
        if settings.window is None:
            RunGame(clock, source, PlainDisplay(sys.stdout, glyphs)).run(settings)
            return
        from gol.adapters.terminal.controls import TerminalControls
        from gol.adapters.terminal.display import TerminalDisplay
        from gol.adapters.terminal.exporter import TerminalExporter
        from gol.adapters.terminal.screen import open_screen

        with open_screen(sys.stdout) as screen:
            display = TerminalDisplay(screen, glyphs, colour=not os.environ.get("NO_COLOR"))
            controls, exporter = TerminalControls(screen, clock), TerminalExporter(screen)
            RunGame(clock, source, display, controls, exporter).run(settings)

    def window(self) -> Size | None:
        if os.name != "posix" or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
            return None
        from gol.adapters.terminal.screen import window_size

        return window_size(sys.stdout)

    def random_source(self, seed: int | None) -> RandomSource:
        return SeededRandom(seed)

    def recorder(self) -> Recorder:
        try:
            from gol.adapters.gif import open_gif
        except ImportError as error:
            raise GolError(
                "recording needs Pillow; run pip install '.[gif]' in gol's source folder"
            ) from error

        def record(settings: Settings, name: str, milliseconds: int, progress: Progress) -> None:
            with open_gif(name, milliseconds, progress) as display:
                RunGame(SleepClock(), SeededRandom(), display).run(settings)

        return record
