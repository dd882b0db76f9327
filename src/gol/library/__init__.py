"""What `import gol` offers. With `bootstrap`, it is the composition root."""

from gol.adapters.clock import SleepClock
from gol.adapters.randomness import SeededRandom
from gol.application.analysis.examine import IdentifyResult
from gol.application.analysis.search import SearchResult
from gol.application.ports import Clock, Display, Frame, RandomSource
from gol.application.run_game import RunGame
from gol.domain.errors import GolError
from gol.domain.grid import Grid
from gol.library.finding import before, find
from gol.library.functions import identify, load, parse, save, search, soup
from gol.library.game import Settings
from gol.library.pattern import Pattern
from gol.library.record import record

__all__ = [
    "Clock",
    "Display",
    "Frame",
    "GolError",
    "Grid",
    "IdentifyResult",
    "Pattern",
    "RandomSource",
    "RunGame",
    "SearchResult",
    "SeededRandom",
    "Settings",
    "SleepClock",
    "before",
    "find",
    "identify",
    "load",
    "parse",
    "record",
    "save",
    "search",
    "soup",
]
