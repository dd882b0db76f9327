"""These functions of the library read a pattern from a file, a name or a text, and save it."""

import os
import reprlib
import warnings
from io import BytesIO
from pathlib import Path
from typing import get_args

from attrs import evolve

from gol.adapters.patterns.formats.decoding import read_bytes
from gol.adapters.patterns.load import load_file, load_pattern
from gol.adapters.patterns.read import read_file
from gol.adapters.patterns.save import save_pattern
from gol.domain.errors import GolError
from gol.domain.limits import DEFAULT_MEMORY
from gol.domain.rules.history import check_marks
from gol.domain.topology import Edges
from gol.library.arguments import pair_of, spec_of, text_of, whole
from gol.library.pattern import Pattern, public


def load(
    source: str | os.PathLike[str],
    *,
    rule: str | os.PathLike[str] | None = None,
    edges: Edges | None = None,
    size: tuple[int, int] | None = None,
    max_memory: int = DEFAULT_MEMORY,
    marks: bool = False,
) -> Pattern:
    """Open a file or a built-in pattern. The keywords are the command line's options.

    A `GolError` is raised for anything that cannot be opened.
    """
    if edges not in (None, *get_args(Edges)):
        raise GolError(f"{edges!r} is no kind of edges; use dead, wrap or infinite")
    if size is not None:
        size = pair_of(size, "a size")
        if min(size) < 1:
            raise GolError(f"{size} is no size; both sides must be at least 1")
    name = source if isinstance(source, str) else str(path_of(source).absolute())
    spec = spec_of(rule, marks, name)
    spec = evolve(spec, edges=edges, size=size, max_memory=whole(max_memory, "max_memory"))
    loader = load_pattern if isinstance(source, str) else load_file
    return _with_marks_checked(public(loader(name, spec, warnings.warn)), marks)


def parse(text: str, *, rule: str | os.PathLike[str] | None = None, marks: bool = False) -> Pattern:
    """Read any text that a pattern file could hold. The keywords are those of `load`.

    A `GolError` is raised for anything that cannot be read.
    """
    # The text is read just as a file is, so its size limit, byte order mark and line ends are
    # dealt with in the same place. A lone surrogate cannot be encoded, and becomes a "?".
    file = BytesIO(text_of(text, "a pattern's text").encode(errors="replace"))
    pattern = read_file(read_bytes(file), spec_of(rule, marks), warnings.warn)
    return _with_marks_checked(public(pattern), marks)


def save(pattern: Pattern, path: str | os.PathLike[str], *, format: str | None = None) -> None:
    """Write a file, whole or not at all, in the given format or that of its extension.

    A `GolError` is raised if that cannot be done.
    """
    if not isinstance(pattern, Pattern):
        raise GolError(f"save takes a Pattern and then a path, not {reprlib.repr(pattern)}")
    save_pattern(pattern, path_of(path), format, warnings.warn)


def _with_marks_checked(pattern: Pattern, marks: bool) -> Pattern:
    """Return the pattern, unless marks were asked for and its rule has none."""
    if marks:
        check_marks(pattern.universe.rule)
    return pattern


def path_of(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise GolError(f"{reprlib.repr(path)} is no path") from None
