"""Finding the pattern that a path or a name stands for."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gol.adapters.files import reason
from gol.adapters.patterns import catalog, search_path
from gol.adapters.patterns.formats.decoding import read_text
from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.read import read_pattern
from gol.application.errors import ConflictError
from gol.application.universes import UniverseSpec, build_universe
from gol.domain import apgsearch
from gol.domain.analysis import apgcode
from gol.domain.errors import GolError
from gol.domain.pattern import Pattern

STANDARD_INPUT = "-"


class UnknownPatternError(GolError):
    """Neither a file nor a name."""


def load_pattern(source: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    """A file or standard input, a soup, a built-in name, a file on GOL_PATH, or an apgcode."""
    if source == STANDARD_INPUT or (os.path.lexists(source) and not Path(source).is_dir()):
        return load_file(source, spec, warn)
    if re.match(r"(?:https?|ftp)://", source, re.IGNORECASE):
        raise GolError(
            f"gol opens no network connection; run curl -sL {shlex.quote(source)} | gol -"
        )
    if source.startswith(apgsearch.PREFIX):
        return Pattern(build_universe(apgsearch.parse_soup(source), spec)[0], source)
    if pattern := catalog.load(source, spec):
        return pattern
    listing = search_path.listing(catalog.names())
    if file := listing.find(source):
        for problem in listing.problems.values():  # It might have held a file that comes first.
            warn(problem)
        return load_listed(file, spec, warn)
    if os.path.lexists(source) or re.search(r"[./\\]", source):
        return load_file(source, spec, warn)
    if apgcode.is_apgcode_like(source):
        return catalog.from_apgcode(source, spec)
    nor = f", nor on {search_path.VARIABLE}" if listing.files else ""
    problems = "".join(f" ({problem})" for problem in listing.problems.values())
    raise UnknownPatternError(f"{source!r} is neither a file nor a built-in pattern{nor}{problems}")


def load_file(name: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    with _blaming("standard input" if name == STANDARD_INPUT else name):
        return read_pattern(_text_of(name), spec, warn)


def load_listed(file: search_path.PatternFile, spec: UniverseSpec, warn: Warn) -> Pattern:
    if file.archive is None:
        return load_file(file.path, spec, warn)
    with _blaming(file.path):
        with file.archive.open(file.within) as member:
            text = read_text(member)
        return read_pattern(text, spec, warn)


@contextmanager
def _blaming(shown: str) -> Iterator[None]:
    try:
        yield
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
    if "\0" in name:
        raise GolError("no file's name has a null character in it")
    path = Path(name)
    if archive := next(filter(Path.is_file, path.parents), None):  # As in a.zip/glider.rle.
        with archive.open("rb") as file:
            return read_text(file, path.relative_to(archive).as_posix())
    with path.open("rb") as file:
        return read_text(file)
