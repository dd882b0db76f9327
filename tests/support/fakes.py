"""Working stand-ins for the ports. Each names its port, so mypy checks that it fits."""

from collections.abc import Callable, Iterable, Mapping
from itertools import cycle
from typing import cast

from attrs import frozen

from gol.application.analysis.examine import Catalog
from gol.application.explorer.commands import Action, Choice, Command
from gol.application.explorer.ports import Controls, PatternStore
from gol.application.explorer.state import Mode
from gol.application.ports import Clock, Display, Frame, RandomSource
from gol.application.universes import UniverseSpec
from gol.application.viewport import EMOJI, Place, Style, Window
from gol.domain.bits import ones
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Size
from gol.domain.grid import Grid
from gol.domain.pattern import Pattern
from gol.domain.rules.life_like import CONWAY, LifeLikeRule
from gol.domain.universe import Progress, Topology, Universe

RULES = {"life": CONWAY, "highlife": LifeLikeRule(frozenset({3, 6}), frozenset({2, 3}))}


class FakeClock(Clock):
    """With a `drift`, time passes whenever anyone looks, so work seems to take a while."""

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
    """Deals the rows of the given grids, over and over."""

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
    """Keeps each frame and its time. Drawing takes as long as the next of `delays`."""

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
    """Emoji are three places wide, and the last row is kept free."""

    columns: int = 80
    rows: int = 24

    def glyphs(self, style: Style) -> Size:
        return self.glyph_at((self.columns, self.rows - 1), style)

    def glyph_at(self, place: Place, style: Style) -> Cell:
        return place[0] // (3 if style == EMOJI else 1), place[1]

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2


class FakeControls(Controls):
    """Plays a script: commands, and between them numbers of seconds to let pass.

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
    pass


class FakeStore(PatternStore, Catalog):
    """Offers the given patterns, and a pasted text is the name of one.

    A file without a pattern is broken. A rule is a name, and perhaps a colon and a torus's side.
    """

    def __init__(self, patterns: Mapping[str, Pattern], *files: str) -> None:
        self.patterns = patterns
        self.files: dict[str, Pattern | None] = dict.fromkeys(files)
        self.clipboard: Pattern | None = None
        self.warnings: list[str] = []
        self.slow: set[str] = set()
        self.specs: list[UniverseSpec] = []

    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(name, "", name) for name in self.patterns)

    def suggestions(self, text: str) -> tuple[Choice, ...]:
        names = (
            name for name in self.files if name.startswith(text) and "/" not in name[len(text) : -1]
        )
        return tuple(Choice(name, "", is_path=True, is_folder=name[-1] == "/") for name in names)

    def is_slow_to_load(self, name: str) -> bool:
        return name in self.slow

    def load(self, name: str, spec: UniverseSpec, warn: Callable[[str], None]) -> Pattern:
        self.specs.append(spec)
        for warning in self.warnings:
            warn(warning)
        return self._find(name)

    def with_population(self, population: int) -> dict[str, Universe]:
        return {name: p.universe for name, p in self.patterns.items() if p.population == population}

    def rules(self) -> tuple[Choice, ...]:
        return tuple(Choice(name, "", name) for name in RULES)

    def parse_rule(self, text: str) -> UniverseSpec:
        name, _, side = text.partition(":")
        if name not in RULES:
            raise GolError(f"{name} is no rule")
        return UniverseSpec(
            rule=RULES[name], topology=Topology("T", int(side), int(side)) if side else None
        )

    def parse(self, text: str) -> tuple[Pattern, list[str]]:
        name, *warnings = text.split()
        return self._find(name), warnings

    def _find(self, name: str) -> Pattern:
        if pattern := self.patterns.get(name) or self.files.get(name):
            return pattern
        raise GolError(f"{name} is no pattern")

    def resolve(self, name: str) -> str:
        return name.lower()

    def exists(self, name: str) -> bool:
        return name in self.files

    def can_save_over(self, name: str) -> bool:
        return name in self.files

    def save(self, pattern: Pattern, name: str, progress: Progress) -> list[str]:
        if "/" in name:
            raise GolError("no such folder")
        for _ in range(10):
            progress(pattern.generation)
        self.files[name] = pattern
        return []

    def copy(self, pattern: Pattern) -> str:
        self.clipboard = pattern
        return "offered"
