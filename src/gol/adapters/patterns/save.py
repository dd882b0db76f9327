"""Writing a pattern in a chosen format, with warnings of what the format would lose."""

import gzip
import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from attrs import evolve

from gol.adapters.files import file_id, replacing
from gol.adapters.paths import expanded
from gol.adapters.patterns.formats import life, macrocell, plaintext, rle
from gol.adapters.patterns.formats.document import Warn, needs_settings, notes
from gol.adapters.patterns.formats.extensions import (
    FORMAT_OF_EXTENSION,
    GZIP_EXTENSION,
    without_gzip_extension,
)
from gol.application.universes.marks import has_marks, under_base_rule
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT
from gol.domain.limits import (
    check_area,
    check_comment_count,
    check_coordinate,
    check_listed,
    check_text_size,
)
from gol.domain.rules.history import without_marks
from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import golly_spelling
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress, no_progress

WRITERS: dict[str, Callable[[Pattern], Iterator[str]]] = {
    "rle": rle.write,
    "cells": plaintext.write,
    "life106": life.write_106,
    "mc": macrocell.write,
}
_TWO_STATE_FORMATS = ("cells", "life106")
_LINES_PER_CHUNK = 500  # Progress is reported after each chunk.
_HEADER_LINES = 2  # The most `#` lines that a writer adds to the notes.
_GOLLYS_LONGEST_LINE = 20_000
_GOLLYS_COORDINATES = 2**31  # Golly reads the coordinates of RLE and Life 1.06 into 32 bits.
_ADVICE = "; save it as .mc instead"


def format_of(path: Path) -> str:
    """Return the format that a path's extension stands for, or RLE if it has no extension."""
    _, dot, ending = without_gzip_extension(path.name.lower()).rpartition(".")
    extension = dot + ending if dot else ".rle"  # To `Path.suffix`, the name `.mc` has none.
    if extension not in FORMAT_OF_EXTENSION:
        raise GolError(f"{extension} is no pattern format; use .rle, .cells, .lif or .mc")
    return FORMAT_OF_EXTENSION[extension]


def lines_for(pattern: Pattern, file_format: str, warn: Warn) -> Iterator[str]:
    """Return the lines of a pattern's file, each with its line end.

    Refusals and warnings come during this call, before any line is made.
    """
    check_format(file_format, pattern.universe.rule)
    written = _as_written(pattern, file_format)
    _check_readable(written, file_format)
    for warning in warnings_for(pattern, file_format):
        warn(warning)
    return (line + "\n" for line in WRITERS[file_format](written))


def drops_marks(pattern: Pattern, file_format: str) -> bool:
    return file_format in _TWO_STATE_FORMATS and has_marks(pattern.universe.rule)


def _as_written(pattern: Pattern, file_format: str) -> Pattern:
    if drops_marks(pattern, file_format):
        return evolve(pattern, universe=under_base_rule(pattern.universe))
    return pattern


def check_format(file_format: str, rule: Rule) -> None:
    """Refuse a format that gol does not write, or that cannot hold the states of this rule."""
    if file_format not in WRITERS:
        raise GolError(f"{file_format!r} is no pattern format; use one of {', '.join(WRITERS)}")
    if rule.states > 2 and file_format in _TWO_STATE_FORMATS and not has_marks(rule):
        states = f"the {rule.states} states of {rule}"
        raise GolError(f"the {file_format} format cannot hold {states}; use rle or mc")


def _check_readable(pattern: Pattern, file_format: str) -> None:
    """Refuse a pattern whose file `gol` would refuse to read back."""
    bounds = pattern.bounds or EMPTY_RECT
    check_comment_count(sum(1 for _ in notes(pattern, "", "", "")) + _HEADER_LINES)
    if file_format != "mc":
        check_listed(pattern.population, _ADVICE)
    if file_format == "cells":
        check_area(*bounds.size, "picture")
        check_text_size((bounds.width + 1) * bounds.height, _ADVICE)
    else:  # A Macrocell file is read one row lower, which may take a larger tree.
        for distance in (bounds.x, bounds.y - 1, bounds.right, bounds.bottom):
            check_coordinate(distance)


def warnings_for(pattern: Pattern, file_format: str) -> Iterator[str]:
    """Yield a warning for each thing that the format drops, or that Golly would misread."""
    if drops_marks(pattern, file_format):
        yield f"the {file_format} format drops the marks of {pattern.rule}; rle and mc keep them"
    is_life = without_marks(pattern.universe.rule) == CONWAY
    if file_format in _TWO_STATE_FORMATS and (pattern.grid or not is_life):
        yield f"Golly will not see the rule or the grid in the {file_format} format; use rle for it"
    box = pattern.bounds or EMPTY_RECT
    if file_format == "cells" and box.width >= _GOLLYS_LONGEST_LINE:
        yield "Golly misreads a picture this wide; use rle or mc for it"
    reach = max(-box.x, -box.y, box.right, box.bottom, *box.size)
    if file_format in ("rle", "life106") and reach >= _GOLLYS_COORDINATES:
        yield "Golly misreads coordinates past 2^31 in this format; use mc for it"
    # Some B0 rules act differently in odd and in even generations.
    if file_format == "mc" and not pattern.universe.rule.in_step(1):
        yield "Golly cannot open a Macrocell file in this B0 rule; use rle for it"
    if file_format == "mc" and isinstance(pattern.universe.rule, LargerThanLifeRule):
        yield "Golly cannot open a Macrocell file in a Larger than Life rule; use rle for it"
    spelling = golly_spelling(pattern.universe.rule)
    if file_format in ("rle", "mc") and spelling != str(pattern.universe.rule):
        yield f"Golly lacks hexagonal letters; for it, use the equal rule {spelling}"


def losses_over(path: Path, pattern: Pattern, file_format: str) -> str:
    """Return in words what the file would lose, if the pattern came from it. It may be nothing."""
    target, losses = file_id(path), list[str]()
    for origin in pattern.origins:
        if target and origin.file_id == target:
            losses += origin.losses
            if origin.had_marks and drops_marks(pattern, file_format):
                losses.append("its marks")
            if file_format in _TWO_STATE_FORMATS and not needs_settings(pattern):
                if origin.had_generation:
                    losses.append("its generation")
                if origin.had_position and file_format == "cells":
                    losses.append("its position")
    return " and ".join(dict.fromkeys(losses))


def check_no_loss(path: Path, pattern: Pattern, file_format: str) -> None:
    """Refuse to replace the file that a pattern came from with less than it held."""
    if losses := losses_over(path, pattern, file_format):
        raise GolError(f"writing over {path} would lose {losses}; write to another file")


def save_pattern(
    pattern: Pattern, path: Path, format: str | None, warn: Warn, progress: Progress = no_progress
) -> None:
    """Write a pattern to a file, whole or not at all.

    If `format` is None, the path's extension chooses it. A path that ends in `.gz` is gzipped.
    """
    lines = lines_for(pattern, format or format_of(path), warn)

    def chunks() -> Iterator[bytes]:
        size = 0
        while chunk := "".join(islice(lines, _LINES_PER_CHUNK)).encode():
            size += len(chunk)
            check_text_size(size, ", so it could not be opened again")
            yield chunk
            progress(pattern.generation)

    with replacing(path) as file:
        if path.suffix.lower() == GZIP_EXTENSION:
            with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
                packed.writelines(chunks())
        else:
            file.writelines(chunks())


def can_save_over(name: str) -> bool:
    """Return whether a name is that of an existing file with an extension that `gol` writes."""
    path = Path(expanded(name))
    # Unlike Path.is_file, os.path.isfile raises no error for an overlong name.
    if not (path.suffix and os.path.isfile(path)):  # noqa: PTH113
        return False
    try:
        format_of(path)
    except GolError:
        return False
    return True
