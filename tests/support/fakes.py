"""Working stand-ins for the ports. Each inherits its port, so mypy checks it."""

from collections.abc import Callable, Iterable, Mapping
from itertools import cycle
from typing import cast

from attrs import Factory, frozen

from gol.application.analysis.examine import Catalog, examine
from gol.application.explorer.commands import Action, Choice, Command
from gol.application.explorer.ports import (
    Clipboard,
    Controls,
    EffectPorts,
    Files,
    Patterns,
    RecoveryFiles,
)
from gol.application.explorer.state import Mode
from gol.application.ports import Clock, Display, Frame, RandomSource
from gol.application.universes.engines import renumbered
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.application.viewing.viewport import EMOJI, TEXT_STYLES, Place, Style, Window
from gol.domain.analysis.action import ShipFinder, action_now
from gol.domain.analysis.identification import Identification
from gol.domain.bits import ones
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.grid import Grid
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import parse_rule
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress, Universe


class FakeClock(Clock):
    """A clock that advances by `drift` whenever it is read, so that work seems to take a while."""

    def __init__(self, drift: float = 0) -> None:
        self.time = 0.0
        self.drift = drift

    def now(self) -> float:
        self.time += self.drift
        return self.time

    def sleep(self, seconds: float) -> None:
        assert seconds > 0
        self.time += seconds


class FakeRandom(RandomSource):
    """A source that deals out the rows of the given grids, over and over."""

    def __init__(self, *grids: Grid) -> None:
        self.rows = cycle([row for grid in grids for row in grid.rows])
        self.seed = 0

    def next_seed(self) -> int:
        self.seed += 1
        return self.seed

    def flips(self, count: int, chance: float) -> int:
        assert 0 <= chance <= 1
        return next(self.rows) & ones(count)


class FakeDisplay(Display):
    """A display that keeps each frame and its time. Drawing takes the next of the `delays`."""

    def __init__(self, clock: FakeClock, delays: Iterable[float] = (0,)) -> None:
        self.clock = clock
        self.delays = cycle(delays)
        self.frames: list[Frame] = []
        self.times: list[float] = []

    def show(self, frame: Frame) -> None:
        self.frames.append(frame)
        self.times.append(self.clock.time)
        self.clock.time += next(self.delays)


@frozen
class FakeWindow(Window):
    """A window in which an emoji is three places wide, and the last row is kept free."""

    columns: int = 80
    rows: int = 24

    @property
    def styles(self) -> tuple[Style, ...]:
        return TEXT_STYLES

    def counts_style(self, digits: int) -> Style:
        return Style("counts", digits=digits)

    def glyphs(self, style: Style) -> Size:
        return self.glyph_at((self.columns, self.rows - 1), style)

    def glyph_at(self, place: Place, style: Style) -> Cell:
        return place[0] // (3 if style == EMOJI else 1), place[1]

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2


class FakeControls(Controls):
    """Controls that play a script of commands, in which a number lets that many seconds pass.

    When the script is over, the player walks away.
    """

    def __init__(self, clock: FakeClock, script: Iterable[Command | float]) -> None:
        self.clock = clock
        self.script = list(script)
        self.ready_at = 0.0

    def window(self) -> Window:
        return FakeWindow()

    def has_input(self) -> bool:
        while self.script and isinstance(pause := self.script[0], int | float):
            self.ready_at = max(self.ready_at, self.clock.time) + pause
            del self.script[0]
        return bool(self.script) and self.clock.time >= self.ready_at

    def poll(self, mode: Mode | None) -> Command | None:
        del mode  # A script holds commands, not keys.
        if self.has_input():
            return cast(Command, self.script.pop(0))
        if not self.script and self.clock.time > self.ready_at:
            raise WalkedAway
        return None

    def take_cancel(self) -> bool:
        return self.has_input() and self.script[0] is Action.CANCEL and bool(self.script.pop(0))

    def wants_to_quit(self) -> bool:
        return self.has_input() and self.script[0] is Action.QUIT


class WalkedAway(Exception):
    """The script is over, and the game has not ended by itself."""


class FakeFiles(Files):
    """Files that are kept in a dictionary. A file that holds no pattern is a broken one."""

    def __init__(self, names: Iterable[str]) -> None:
        self.contents: dict[str, Pattern | None] = dict.fromkeys(names)

    def paths_from(self, text: str) -> tuple[Choice, ...]:
        return tuple(
            Choice(name, "", is_path=True, is_folder=name.endswith("/"))
            for name in self.contents
            if name.startswith(text) and "/" not in name[len(text) : -1]
        )

    def real_path(self, name: str) -> str:
        return name.lower()

    def exists(self, name: str) -> bool:
        return name in self.contents

    def can_save_over(self, name: str) -> bool:
        return name in self.contents

    def warnings_for(self, pattern: Pattern, name: str) -> list[str]:
        return [f"{name} would lose {loss}" for origin in pattern.origins for loss in origin.losses]

    def keeps_universe(self, pattern: Pattern, name: str) -> bool:
        return pattern.rule == "B3/S23" or not name.endswith(".cells")

    def save(self, pattern: Pattern, name: str, progress: Progress) -> list[str]:
        if "/" in name:
            raise GolError("no such folder")
        for _ in range(10):
            progress(pattern.generation)
        self.contents[name] = pattern
        return []


class FakePatterns(Patterns, Catalog):
    """The given patterns, and the fake files."""

    def __init__(self, offered: Mapping[str, Pattern], files: FakeFiles) -> None:
        self.offered = offered
        self.files = files
        self.warnings: list[str] = []
        self.slow: set[str] = set()
        self.specs: list[UniverseSpec] = []

    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(name, "", name) for name in self.offered)

    def suggestions(self, text: str) -> tuple[Choice, ...]:
        del text  # Every pattern of this fake is listed, so there is no other to suggest.
        return ()

    def is_slow_to_load(self, name: str) -> bool:
        return name in self.slow

    def load(self, name: str, spec: UniverseSpec, warn: Callable[[str], None]) -> Pattern:
        self.specs.append(spec)
        for warning in self.warnings:
            warn(warning)
        return self.find(name)

    def rule(self, text: str) -> UniverseSpec:
        return parse_spec(text, parse_rule(text.partition(":")[0], marks=True))

    def find(self, name: str) -> Pattern:
        if pattern := self.offered.get(name) or self.files.contents.get(name):
            return pattern
        raise GolError(f"{name} is no pattern")

    def with_population(self, population: int) -> dict[str, Universe]:
        return {name: p.universe for name, p in self.offered.items() if p.population == population}


class FakeClipboard(Clipboard):
    """A clipboard that reads a pasted text as the name of a pattern, followed by any warnings."""

    def __init__(self, patterns: FakePatterns) -> None:
        self.patterns = patterns
        self.copied: Pattern | None = None

    def copy(self, pattern: Pattern) -> str:
        self.copied = pattern
        return "offered"

    def read_pasted(self, text: str, _rule: Rule) -> tuple[Pattern, list[str]]:
        name, *warnings = text.split()
        return self.patterns.find(name), warnings


class FakeRecoveryFiles(RecoveryFiles):
    """Recovery files in a dictionary, on a disk that may be full."""

    def __init__(self) -> None:
        self.contents: dict[int, Pattern] = {}
        self.writes = 0
        self.is_full = False

    def write(self, number: int, drawing: Pattern) -> None:
        self.writes += 1
        if self.is_full:
            raise GolError("the disk is full")
        self.contents[number] = drawing

    def remove(self, number: int) -> None:
        del self.contents[number]

    def path(self, number: int) -> str:
        return f"{number}.rle"


@frozen
class FakePorts(EffectPorts):
    """Fake ports, with the real analysis behind their methods."""

    patterns: FakePatterns
    files: FakeFiles
    clipboard: FakeClipboard
    recovery_files: FakeRecoveryFiles = Factory(FakeRecoveryFiles)

    def find_action(self, universe: Universe, near: Rect | None) -> Rect | None:
        return action_now(universe, ShipFinder(), near)

    def examine(self, universe: Universe, progress: Progress) -> Identification:
        return examine(universe, self.patterns, progress=progress)

    def predecessor(self, universe: Universe, progress: Progress) -> Universe:
        """Know only what repeats every two generations."""
        if not universe.advance(2, progress).has_cells_of(universe):
            raise GolError("no predecessor")
        return renumbered(universe.advance(1), max(0, universe.generation - 1))
