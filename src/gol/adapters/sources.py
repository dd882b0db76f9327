"""Finding the pattern that a word stands for."""

import os
import re
from pathlib import Path

from gol.adapters import catalog
from gol.adapters.files import reason
from gol.adapters.formats.decoding import read_text
from gol.adapters.formats.reading import Warn, read_pattern
from gol.application.picker import words_of
from gol.application.world import MisfitError, World, rehouse
from gol.domain import apgcode
from gol.domain.errors import GolError
from gol.domain.geometry import spans_of
from gol.domain.names import NAMES, common_name
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane
from gol.domain.rules import CONWAY

STANDARD_INPUT = "-"


class UnknownPatternError(GolError):
    """A word that is neither a file nor a name."""


def load_pattern(word: str, world: World, warn: Warn) -> Pattern:
    """A file, standard input, a built-in pattern, or an object's apgcode or name; in that order."""
    if word == STANDARD_INPUT or (os.path.lexists(word) and not Path(word).is_dir()):
        return load_file(word, world, warn)
    if entry := catalog.find(word):
        return entry.load(world)
    if os.path.lexists(word) or re.search(r"[./\\]", word):
        return load_file(word, world, warn)
    named = (code for code, name in NAMES.items() if words_of(name) == words_of(word))
    if code := word if apgcode.looks_like_one(word) else next(named, None):
        plane = Plane.empty(world.rule or CONWAY, world.max_memory)
        plane = plane.paste(spans_of(apgcode.decode(code)))
        return Pattern(rehouse(plane, world, World()), common_name(code, plane.rule) or code)
    raise UnknownPatternError(f"{word!r} is neither a file nor a built-in pattern")


def load_file(name: str, world: World, warn: Warn) -> Pattern:
    shown = "standard input" if name == STANDARD_INPUT else name
    try:
        return read_pattern(_text_of(name), world, warn)
    except IsADirectoryError as error:
        raise GolError(f"{shown} is a folder; name a pattern file in it") from error
    except OSError as error:
        raise GolError(f"cannot read {shown}: {reason(error)}") from error
    except MisfitError:
        raise
    except GolError as error:
        raise GolError(f"{shown}: {error}") from error


def _text_of(name: str) -> str:
    with open(0, "rb", closefd=False) if name == STANDARD_INPUT else Path(name).open("rb") as file:
        return read_text(file)
