"""The cost of a frame, and how a real game answers keys."""

import os
import select
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import gol
from gol.adapters.support.glyphs import Glyphs, parse_glyph
from gol.adapters.terminal.display import TerminalDisplay
from gol.adapters.terminal.window import TerminalWindow
from gol.application.apply import apply
from gol.application.commands import Action
from gol.application.frame import frame_of
from gol.application.start import initial_state
from gol.application.viewport import BRAILLE

from measure import InTerminal, report

WINDOW = TerminalWindow(200, 50)


class Sink:
    repaints = 0

    def write(self, text: str) -> None:
        text.encode()


def new_display() -> TerminalDisplay:
    return TerminalDisplay(Sink(), Glyphs(parse_glyph("#"), parse_glyph(".")), colour=True)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def soup_frames() -> list[float]:
    settings = gol.Settings(window=WINDOW, style=BRAILLE)
    state, display = initial_state(settings, gol.SeededRandom(1)), new_display()
    display.show(frame_of(state))

    def frame() -> None:
        nonlocal state
        state = apply(state, Action.TICK)
        display.show(frame_of(state))

    return [milliseconds(frame) for _ in range(30)]


def gun_frames() -> list[float]:
    """Each from scratch: find the bounds, fit, and paint the whole window."""

    def frame(pattern: gol.Pattern) -> None:
        state = initial_state(gol.Settings(pattern=pattern, window=WINDOW), gol.SeededRandom())
        new_display().show(frame_of(state))

    gun = gol.load("gosper-glider-gun").advance(10**12)
    return [milliseconds(partial(frame, gun.advance(n))) for n in range(30)]


def live_game() -> None:
    game = InTerminal("--paused", "--rule", "seeds", "--edges", "infinite", "--seed", "1")

    def settle(seconds: float) -> None:
        while select.select([game], [], [], seconds)[0]:
            game.read()

    def busy_seconds() -> float:
        fields = Path(f"/proc/{game.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    game.press(b"")
    latencies = []
    for key in b"nbhl" * 10:
        settle(0.023)
        latencies.append(milliseconds(partial(game.press, bytes([key]))))
    report("From a key to its frame, worst of 40", max(latencies), "ms", 50)
    before = busy_seconds()
    settle(10)
    report("Paused, over 10 s", (busy_seconds() - before) * 10, "% CPU")
    game.press(b"g1e6\r")
    time.sleep(3)
    settle(0)
    report(
        "From Esc to the end of a long jump",
        milliseconds(partial(game.press, b"\x1b", b"paused")),
        "ms",
        500,
    )
    game.close()


if __name__ == "__main__":
    report(
        "Frame of a fresh 200x50 braille soup, median of 30",
        statistics.median(soup_frames()),
        "ms",
        8,
    )
    report("Gosper gun fitted at 10^12, median of 30", statistics.median(gun_frames()), "ms", 8)
    live_game()
