"""Finding the pattern that a path or a name stands for.

The command line, the explorer and the library all resolve names with `load_pattern`.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from gol.adapters import files, shell
from gol.adapters.paths import check_name
from gol.adapters.patterns.formats.decoding import ZIP_SIGNATURES, read_bytes
from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.read import read_file
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import ConflictError, GolError
from gol.domain.universes.pattern import Origin, Pattern

if TYPE_CHECKING:
    from gol.adapters.patterns import catalog, search_path

STANDARD_INPUT = "-"
_CURL = "curl.exe" if os.name == "nt" else "curl"  # In PowerShell, `curl` can be another command.


class UnknownPatternError(GolError):
    """A text that is neither the path of a file nor the name of a pattern."""


def load_pattern(
    source: str, spec: UniverseSpec, warn: Warn, listing: search_path.Listing | None = None
) -> Pattern:
    """Return the pattern that `source` stands for.

    The source is tried as standard input or a file, as a soup or a link to Catagolue, as a built-in
    name, as a file on `GOL_PATH`, as one of Catagolue's names, and last as an apgcode. A caller
    that has searched `GOL_PATH` already can pass that `listing`, to save a second search.
    """
    if source == STANDARD_INPUT or (os.path.lexists(source) and not Path(source).is_dir()):
        return load_file(source, spec, warn)
    from gol.adapters.patterns import catalog, search_path
    from gol.adapters.patterns.formats import catagolue
    from gol.domain.analysis import apgsearch

    if source.startswith(apgsearch.PREFIX) or catagolue.is_link(source):
        return catagolue.load(source, spec)
    if re.match(r"(?:https?|ftp)://", source, re.IGNORECASE):
        fetch = f"{_CURL} -sL {shell.quoted(source)}"
        raise GolError(f"gol opens no network connection; run {fetch} | gol -")
    if pattern := catalog.load(source, spec):
        return pattern
    if listing is None:
        listing = search_path.listing(catalog.names())
    if file := listing.find(source):
        # A place that could not be listed might have held another file of this name.
        for problem in listing.problems.values():
            warn(problem)
        return load_listed(file, spec, warn)
    if code := catalog.catagolue_codes().get(catalog.slug(source)):
        return catagolue.load(code, spec)
    # A slash after an apgcode leads to its rule, but a dot or a backslash belongs to a path.
    if catagolue.is_code(source) and not re.search(r"[.\\]", source):
        return catagolue.load(source, spec)
    if os.path.lexists(source) or re.search(r"[./\\]", source):
        return load_file(source, spec, warn)
    nor = f", nor on {search_path.VARIABLE}" if listing.files else ""
    problems = "".join(f" ({problem})" for problem in listing.problems.values())
    raise UnknownPatternError(f"{source!r} is neither a file nor a built-in pattern{nor}{problems}")


def load_file(name: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    """Read a pattern from a file, or from standard input if the name is `-`."""
    path = None if name == STANDARD_INPUT else name
    with _blaming("standard input" if path is None else name):
        file, member = (0, None) if path is None else _file_and_member(Path(path))
        with open(file, "rb", closefd=path is not None) as stream:
            # A terminal is not peeked at, because that would use up its Ctrl-D.
            is_zip = not stream.isatty() and stream.peek().startswith(ZIP_SIGNATURES)
            file_id, data = files.file_id(file), read_bytes(stream, member)
        return _with_file(read_file(data, spec, warn, path), file_id, is_zip)


def load_listed(
    item: catalog.Entry | search_path.PatternFile, spec: UniverseSpec, warn: Warn
) -> Pattern:
    """Load an entry of the catalog, or a file that was found on `GOL_PATH`."""
    from gol.adapters.patterns import catalog

    if isinstance(item, catalog.Entry):
        return item.load(spec)
    if item.archive is None:
        return load_file(item.path, spec, warn)
    with _blaming(item.path):
        with item.archive.open(item.within) as member:
            data = read_bytes(member)
        file, _ = _file_and_member(Path(item.path))
        return _with_file(read_file(data, spec, warn, item.path), files.file_id(file), is_zip=True)


def _file_and_member(path: Path) -> tuple[Path, str | None]:
    """Return the file to open, and the rest of a path that leads through it, like `a.zip/b.rle`."""
    if archive := next(filter(Path.is_file, path.parents), None):
        return archive, path.relative_to(archive).as_posix()
    check_name(path)
    if path.is_dir():  # Opening a folder on Windows would say only "permission denied".
        raise IsADirectoryError
    return path, None


def _with_file(pattern: Pattern, file_id: tuple[int, ...] | None, is_zip: bool) -> Pattern:
    """Note which file a pattern came from, so that a save can tell if it replaces that file."""
    (origin,) = pattern.origins or [Origin()]
    losses = (*origin.losses, "the rest of the zip") if is_zip else origin.losses
    return evolve(pattern, origins=frozenset([evolve(origin, file_id=file_id, losses=losses)]))


@contextmanager
def _blaming(shown: str) -> Iterator[None]:
    """Put the name of the file into the message of any error that reading it raises."""
    try:
        yield
    except IsADirectoryError as error:
        raise GolError(f"{shown} is a folder; name a pattern file in it") from error
    except OSError as error:
        raise GolError(f"cannot read {shown}: {files.reason(error)}") from error
    except ConflictError:
        raise
    except GolError as error:
        raise GolError(f"{shown}: {error}") from error
