"""Finding the pattern that a path or a name stands for."""

import os
import re
import shlex
from pathlib import Path

from gol.adapters.patterns import catalog
from gol.adapters.patterns.formats.decoding import read_text
from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.read import read_pattern
from gol.adapters.support.files import reason
from gol.application.interaction.picker import search_words
from gol.application.universes import ConflictError, UniverseSpec, build_universe
from gol.domain.analysis import apgcode
from gol.domain.analysis.names import NAMES, name_of_apgcode
from gol.domain.errors import GolError
from gol.domain.geometry import spans_of
from gol.domain.pattern import Pattern

STANDARD_INPUT = "-"


class UnknownPatternError(GolError):
    """Neither a file nor a name."""


def load_pattern(source: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    """A file, standard input, a built-in pattern, or an object's apgcode or name; in that order."""
    if source == STANDARD_INPUT or (os.path.lexists(source) and not Path(source).is_dir()):
        return load_file(source, spec, warn)
    if re.match(r"(?:https?|ftp)://", source, re.IGNORECASE):
        raise GolError(
            f"gol opens no network connection; run curl -sL {shlex.quote(source)} | gol -"
        )
    if entry := catalog.find(source):
        return entry.load(spec)
    if os.path.lexists(source) or re.search(r"[./\\]", source):
        return load_file(source, spec, warn)
    named = (code for code, name in NAMES.items() if search_words(name) == search_words(source))
    if code := source if apgcode.is_apgcode_like(source) else next(named, None):
        universe, _ = build_universe(spans_of(apgcode.decode(code)), spec)
        return Pattern(universe, name_of_apgcode(code, universe.rule) or code)
    raise UnknownPatternError(f"{source!r} is neither a file nor a built-in pattern")


def load_file(name: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    shown = "standard input" if name == STANDARD_INPUT else name
    try:
        return read_pattern(_text_of(name), spec, warn)
    except IsADirectoryError as error:
        raise GolError(f"{shown} is a folder; name a pattern file in it") from error
    except OSError as error:
        raise GolError(f"cannot read {shown}: {reason(error)}") from error
    except ConflictError:
        raise
    except GolError as error:
        raise GolError(f"{shown}: {error}") from error


def _text_of(name: str) -> str:
    if name == STANDARD_INPUT:
        with open(0, "rb", closefd=False) as stream:
            return read_text(stream)
    path = Path(name)
    if archive := next(filter(Path.is_file, path.parents), None):  # As in a.zip/glider.rle.
        with archive.open("rb") as file:
            return read_text(file, path.relative_to(archive).as_posix())
    with path.open("rb") as file:
        return read_text(file)
