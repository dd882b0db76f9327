"""What a frame of 1440x1080 pixels costs, and how soon keys work on a slow terminal."""

import os
import select
import statistics
import tempfile
import time
from pathlib import Path

from attrs import evolve

import gol
from gol.adapters.patterns.load import load_pattern
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.adapters.terminal.graphics.kitty import Kitty
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.graphics.sixel import Sixel
from gol.application.explorer.apply import apply
from gol.application.explorer.commands import Action
from gol.application.explorer.frame import frame_of
from gol.application.explorer.start import ExplorerSettings, initial_state
from gol.application.explorer.state import Look
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import PIXELS
from gol.bootstrap.engines import with_engine

from frames import new_display
from golly import PRIMES
from measure import InTerminal, report, soup

SIZE, CHARACTER, LARGEST = (144, 55), (10, 20), (10_000, 10_000)
# Each protocol has the most milliseconds for a frame of a soup, and for one of the computer.
TARGETS = {Kitty(CHARACTER, LARGEST): (33, 16), Sixel(CHARACTER, LARGEST): (100, 50)}
SLOW_BYTES_A_SECOND = 50_000


def frame_milliseconds(graphics: Graphics, path: str, theme: str = "classic") -> float:
    """Return the median processor time for a step, its painting and its encoding."""
    spec = with_engine(UniverseSpec())
    settings = ExplorerSettings(
        window=TerminalWindow(*SIZE, graphics),
        look=Look((theme,), theme),
        pattern=load_pattern(path, spec, print),
        style=PIXELS,
        spec=spec,
    )
    state, display = initial_state(settings, gol.SeededRandom(1)), new_display()
    state = evolve(state, viewport=state.viewport.fitted_to(state.universe))
    assert (state.viewport.style.name, state.viewport.style.pixels) == (PIXELS.name, 1)
    times = []
    for _ in range(30):
        start = time.process_time()
        state = apply(state, Action.TICK, lambda _: None)
        display.show(frame_of(state))
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def key_milliseconds(graphics: str, path: str) -> float:
    """Return how long a running game takes to obey `q`, while the terminal reads slowly.

    The time ends when the game has restored the terminal's modes.
    """
    game = InTerminal(path, "--style", "pixels", "-w", "0", size=SIZE, graphics=graphics)
    game.press(b"")
    end = time.monotonic() + 1.5
    while time.monotonic() < end:
        os.read(game.fileno(), SLOW_BYTES_A_SECOND // 100)
        time.sleep(0.01)
    start = time.perf_counter()
    os.write(game.fileno(), b"q")
    while not game.is_echoing():
        if select.select([game], [], [], 0.002)[0]:
            os.read(game.fileno(), SLOW_BYTES_A_SECOND // 500)
            time.sleep(0.002)
    milliseconds = 1000 * (time.perf_counter() - start)
    game.close()
    return milliseconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = str(soup(Path(folder), "1440x1080", "wrap"))
        for graphics, (for_soup, for_primes) in TARGETS.items():
            name = type(graphics).__name__
            report(f"{name}: a soup", frame_milliseconds(graphics, path), "ms", for_soup)
            report(
                f"{name}: a soup with trails", frame_milliseconds(graphics, path, "trails"), "ms"
            )
            figure = frame_milliseconds(graphics, str(PRIMES))
            report(f"{name}: the WireWorld computer", figure, "ms", for_primes)
            figure = statistics.median(key_milliseconds(name.lower(), path) for _ in range(3))
            report(f"{name}: a key, while the terminal reads 50 kB a second", figure, "ms", 50)


if __name__ == "__main__":
    main()
