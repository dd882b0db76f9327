"""What `import gol` offers. With `bootstrap`, this is the composition root."""

import os
import warnings
from pathlib import Path
from typing import get_args

from attrs import evolve

from gol.adapters.clock import SleepClock
from gol.adapters.patterns.load import load_file, load_pattern
from gol.adapters.patterns.rulestring import parse_rule
from gol.adapters.patterns.save import save_pattern
from gol.adapters.randomness import SeededRandom
from gol.application.frame import Frame
from gol.application.ports import Display
from gol.application.run_game import RunGame
from gol.application.start import Settings
from gol.application.universes import UniverseSpec
from gol.bootstrap import compiled_engine
from gol.domain.errors import GolError
from gol.domain.limits import DEFAULT_MEMORY
from gol.domain.pattern import Pattern
from gol.domain.universe import Edges

__all__ = [
    "Display",
    "Frame",
    "GolError",
    "Pattern",
    "RunGame",
    "SeededRandom",
    "Settings",
    "SleepClock",
    "load",
    "save",
]


def load(
    source: str | os.PathLike[str],
    *,
    rule: str | None = None,
    edges: Edges | None = None,
    size: tuple[int, int] | None = None,
    max_memory: int = DEFAULT_MEMORY,
) -> Pattern:
    """Open a file or a built-in pattern. The keywords are the command line's options.

    Raises `GolError` for anything that cannot be opened.
    """
    if edges not in (None, *get_args(Edges)):
        raise GolError(f"{edges!r} is no kind of edges; use dead, wrap or infinite")
    if size and min(size) < 1:
        raise GolError(f"{size} is no size; both sides must be at least 1")
    asked = UniverseSpec() if rule is None else parse_rule(rule)
    spec = evolve(asked, edges=edges, size=size, max_memory=max_memory)
    spec = spec.with_engine(os.environ.get("GOL_ENGINE") or "auto", compiled_engine)
    if isinstance(source, str):
        return load_pattern(source, spec, warnings.warn)
    return load_file(str(Path(source).absolute()), spec, warnings.warn)


def save(pattern: Pattern, path: str | os.PathLike[str], *, format: str | None = None) -> None:
    """Write a file, whole or not at all, in the given format or that of its extension.

    Raises `GolError` if that cannot be done.
    """
    save_pattern(pattern, Path(path), format, warnings.warn)
