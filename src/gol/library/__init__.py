"""What `import gol` offers. With `bootstrap`, this package is the composition root."""

from gol.adapters.clock import SleepClock
from gol.adapters.randomness import SeededRandom
from gol.adapters.rendering.descriptions import IdentifyResult
from gol.application.analysis.search import SearchResult
from gol.application.explorer.explore import RunGame
from gol.application.explorer.frame import Frame
from gol.application.explorer.ports import Clock, Display, RandomSource
from gol.application.explorer.start import Settings
from gol.domain.errors import GolError
from gol.domain.grid import Grid
from gol.library.analysis import identify, search
from gol.library.files import load, parse, save
from gol.library.pattern import Pattern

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
    "identify",
    "load",
    "parse",
    "save",
    "search",
]
