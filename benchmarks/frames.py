"""What a frame costs, and how soon a real game answers keys."""

import os
import random
import select
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import gol
from gol.adapters.glyph_widths import measure_glyph
from gol.adapters.rendering.glyphs import Glyphs, parse_glyph
from gol.adapters.rendering.shades import Shades, shading_for
from gol.adapters.rendering.themes import THEMES
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.apply import apply
from gol.application.explorer.commands import Action
from gol.application.explorer.frame import frame_of
from gol.application.explorer.start import ExplorerSettings, initial_state
from gol.application.explorer.state import Look
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.fixed_view import FixedView
from gol.application.viewing.viewport import BLOCKS, BRAILLE, Style
from gol.bootstrap.engines import with_engine
from gol.domain.geometry import Rect
from gol.domain.rules.rule_files import FileRule, parse_rule_file
from gol.domain.universes.universe import Universe

from measure import InTerminal, report

WINDOW = TerminalWindow(200, 50)
LIFE = UniverseSpec()
STATE_RULES = {
    "Brian's Brain": "/2/3",
    "Star Wars": "345/2/4",
    "Bosco's rule": "R5,C0,M1,S34..58,B34..45,NM",
}


class Sink:
    """A screen that encodes the text, and then throws it away."""

    repaints = 0

    def write(self, text: str) -> None:
        text.encode()


def new_display() -> TerminalDisplay:
    glyphs = Glyphs(*(parse_glyph(text, measure_glyph) for text in "#."))
    return TerminalDisplay(Sink(), glyphs, colour=True, true_colour=True)


def milliseconds(
    work: Callable[[], object], clock: Callable[[], float] = time.perf_counter
) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def soup_frames(
    style: Style = BRAILLE,
    theme: str = "classic",
    spec: UniverseSpec = LIFE,
    clock: Callable[[], float] = time.perf_counter,
) -> list[float]:
    """Return the milliseconds that each of a soup's first 30 steps takes, with its frame."""
    settings = ExplorerSettings(window=WINDOW, look=Look((theme,), theme), style=style, spec=spec)
    state, display = initial_state(settings, gol.SeededRandom(1)), new_display()
    display.show(frame_of(state))

    def frame() -> None:
        nonlocal state
        state = apply(state, Action.TICK)
        display.show(frame_of(state))

    return [milliseconds(frame, clock) for _ in range(30)]


def gun_frames() -> list[float]:
    """Time frames that each start from scratch: they find the bounds, fit them and paint all."""

    def frame(pattern: gol.Pattern) -> None:
        look = Look(("classic",), "classic")
        state = initial_state(
            ExplorerSettings(window=WINDOW, look=look, pattern=pattern), gol.SeededRandom()
        )
        new_display().show(frame_of(state))

    gun = gol.load("gosper-glider-gun").advance(10**12)
    return [milliseconds(partial(frame, gun.advance(n))) for n in range(30)]


def themed_frames() -> None:
    for theme in THEMES:
        for style in (BLOCKS, BRAILLE):
            what = f"Frame of a fresh 200x50 {style.name} soup in {theme}, median of 30"
            report(what, statistics.median(soup_frames(style, theme)), "ms", 12)


def busy_rule_file() -> FileRule:
    """Return Brian's Brain as a table, because a soup of WireWorld is still after two steps."""
    lines = ["@RULE Busy", "@TABLE", "n_states:3", "neighborhood:Moore", "symmetries:permute"]
    lines += [f"var {name}={{0,2}}" for name in "abcdef"]
    lines += [f"var {name}={{0,1,2}}" for name in "stuvwxyz"]
    lines += ["0,1,1,a,b,c,d,e,f,1", "1,s,t,u,v,w,x,y,z,2", "2,s,t,u,v,w,x,y,z,0"]
    return parse_rule_file("\n".join(lines), "Busy.rule")


def state_frames() -> None:
    """Report CPU time, for rules with more states or a longer reach, on the fastest engine."""
    rules = {name: gol.load("empty", rule=text).universe.rule for name, text in STATE_RULES.items()}
    for name, rule in {**rules, "A rule file": busy_rule_file()}.items():
        for theme, style in product(("classic", "trails"), (BLOCKS, BRAILLE)):
            spec = with_engine(UniverseSpec(rule=rule))
            times = soup_frames(style, theme, spec, time.process_time)
            what = f"{name}, frame of a fresh 200x50 {style.name} soup in {theme}, median of 30"
            report(what, statistics.median(times), "ms", 12)


def large_frames(universe: Universe, scale: int) -> list[float]:
    """Time the reading and shading of 1440x1080 dots, at each of 30 generations."""
    view = FixedView(universe, Rect.around_origin(1440, 1080), scale)
    shading = shading_for(universe.rule, THEMES["trails"], scale)
    shades: Shades | None = None

    def frame() -> None:
        nonlocal shades
        shown = view.frame()
        shades = shading.shades(
            shading.values(shown), view.shown, shades, True, shown.raster.look_up
        )

    times = []
    for _ in range(30):
        view = view.step()
        times.append(milliseconds(frame, time.process_time))
    return times


def large_soups() -> None:
    bits = random.Random(1).getrandbits
    for rule in ("B3/S23", "B3/S23:T1440,1080", "/2/3:T1440,1080"):
        empty = gol.load("empty", rule=rule).universe
        soup = empty.paste((-720, y, bits(1440)) for y in range(-540, 540))
        for scale in (0, 1):
            what = f"Shades of a 1440x1080 soup in {rule} at 1:{1 << scale}, median of 30"
            report(what, statistics.median(large_frames(soup, scale)), "ms", 8)


def busy_seconds(game: InTerminal) -> float:
    """Return the CPU seconds that the game has used so far, in user and system time together."""
    fields = Path(f"/proc/{game.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def screensaver(columns: int, rows: int) -> None:
    """Report the screensaver's share of a core in a soup's first ten seconds, its busiest."""
    game = InTerminal("--screensaver", "--seed", "1", size=(columns, rows))
    game.press(b"")
    before, end = busy_seconds(game), time.monotonic() + 10
    while time.monotonic() < end:
        game.read()
    share = (busy_seconds(game) - before) * 10
    report(f"Screensaver in {columns}x{rows}, over 10 s", share, "% CPU", 10)
    game.close()


def live_game() -> None:
    game = InTerminal("--paused", "--rule", "seeds", "--edges", "infinite", "--seed", "1")

    def settle(seconds: float) -> None:
        """Read the game's output until it has been silent for this long."""
        while select.select([game], [], [], seconds)[0]:
            game.read()

    game.press(b"")
    latencies = []
    for key in b"nbhl" * 10:
        settle(0.023)
        latencies.append(milliseconds(partial(game.press, bytes([key]))))
    report("From a key to its frame, worst of 40", max(latencies), "ms", 50)
    before = busy_seconds(game)
    settle(10)
    report("Paused, over 10 s", (busy_seconds(game) - before) * 10, "% CPU")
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


def first_key() -> None:
    """Time the answer to the first key, at which plain `gol` has to load the explorer."""
    latencies = []
    for _ in range(9):
        game = InTerminal("-w", "60s")
        game.press(b"")
        latencies.append(milliseconds(partial(game.press, b" ", b"paused")))
        game.close()
    report(
        "From plain gol's first key to its frame, median of 9",
        statistics.median(latencies),
        "ms",
        100,
    )


def picker(key: bytes) -> None:
    """Time the picker on the arrows, names that match many files or one, an apgcode and a path."""
    with tempfile.TemporaryDirectory() as folder:
        for number in range(5000):
            Path(folder, f"pattern-{number}.rle").write_text("x = 3, y = 3\nbo$2bo$3o!\n")
        os.environ["GOL_PATH"] = folder
        game = InTerminal("empty")
        del os.environ["GOL_PATH"]

        def answer(keys: bytes) -> float:
            while select.select([game], [], [], 0.05)[0]:
                game.read()
            return milliseconds(partial(game.press, keys))

        game.press(b"")
        what = f"Picker ({key.decode()}) with 5,000 files on GOL_PATH"
        report(f"{what}, to open", answer(key), "ms")
        typed = [bytes([byte]) for byte in b"\x15pattern-4999\x15xq4_153\x15"]
        keys = [*[b"\x1b[A"] * 5, b"e", *typed, f"{folder}/".encode(), b"p", b"a", b"\t"]
        report(f"{what}, worst key of {len(keys)}", max(map(answer, keys)), "ms", 50)
        game.close()


if __name__ == "__main__":
    report(
        "Frame of a fresh 200x50 braille soup, median of 30",
        statistics.median(soup_frames()),
        "ms",
        8,
    )
    report("Gosper gun fitted at 10^12, median of 30", statistics.median(gun_frames()), "ms", 8)
    themed_frames()
    state_frames()
    large_soups()
    screensaver(80, 24)
    screensaver(WINDOW.columns, WINDOW.rows)
    live_game()
    first_key()
    picker(b"p")
    picker(b"O")
