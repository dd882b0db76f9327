"""The explorer's `Patterns` port, on the catalog and the files on `GOL_PATH`."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gol.adapters.paths import expanded
from gol.adapters.patterns import catalog, search_path
from gol.adapters.patterns.find_rule import typed_spec
from gol.adapters.patterns.formats.catagolue import is_link
from gol.adapters.patterns.load import STANDARD_INPUT, load_listed, load_pattern
from gol.adapters.patterns.search_path import Listing, PatternFile
from gol.adapters.rendering.text import printable
from gol.application.explorer.commands import Choice
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis import apgsearch
from gol.domain.analysis.apgcode import is_apgcode_like
from gol.domain.errors import GolError
from gol.domain.universes.pattern import Pattern

# A file of up to this many bytes is read so quickly that it can be previewed at every key.
_QUICK_BYTES = 32_000
# A byte of a compressed file holds more cells, and in an image it can hold thousands.
_QUICK_BYTES_OF_PACKED = {".gz": 8_000, ".zip": 8_000, ".png": 1_000, ".gif": 1_000}


class InstalledPatterns:
    """The picker's list of patterns, and what each row stands for.

    A row opens the pattern that it describes. Any other text means what it would mean on the
    command line, because `load_pattern` resolves it.
    """

    def __init__(self) -> None:
        self._listing: Listing | None = None  # Kept so that a preview need not search again.
        self._rows: dict[str, catalog.Entry | PatternFile] = {}

    def choices(self) -> tuple[Choice, ...]:
        """Return the built-in patterns, then the files, and last what could not be listed."""
        self._listing = search_path.listing(catalog.names())
        entries = {entry.name: entry for entry in catalog.entries()}
        files = {_name_in_picker(file): file for file in self._listing.files.values()}
        self._rows = {**entries, **files}
        problems = self._listing.problems.items()
        return (
            *(_entry_choice(entry) for entry in entries.values()),
            *(_file_choice(name, file) for name, file in files.items()),
            *(Choice(printable(place), problem, problem) for place, problem in problems),
        )

    def suggestions(self, text: str) -> tuple[Choice, ...]:
        if text.startswith(apgsearch.PREFIX):
            return (Choice(text, "soup"),)
        if is_link(text):
            return (Choice(text, "on Catagolue"),)
        if is_apgcode_like(text):
            return (Choice(text, "apgcode"),)
        name = search_path.slug(text)
        if name in catalog.names() and not catalog.find(name):
            return (Choice(name, "built in"),)
        if name in catalog.catagolue_codes() and name not in map(search_path.slug, self._rows):
            return (Choice(name, "named on Catagolue"),)
        return ()

    def is_slow_to_load(self, name: str) -> bool:
        row = self._rows.get(name)
        if isinstance(row, catalog.Entry):
            return False
        path = row.path if row else expanded(name)
        most_bytes = _QUICK_BYTES_OF_PACKED.get(Path(path).suffix.lower(), _QUICK_BYTES)
        with suppress(OSError, ValueError, GolError):  # Loading will say what is wrong.
            if row and row.archive:
                with row.archive.open(row.within) as member:
                    return len(member.read(most_bytes + 1)) > most_bytes
            return Path(path).stat().st_size > most_bytes
        return False

    def load(self, name: str, spec: UniverseSpec, warn: Callable[[str], None]) -> Pattern:
        if row := self._rows.get(name):
            return load_listed(row, spec, warn)
        source = expanded(name)
        if source == STANDARD_INPUT:
            raise GolError("standard input cannot be opened during a game; paste the pattern")
        if _is_pipe_or_device(source):  # Reading it could wait for ever, or take the keys.
            raise GolError(f"cannot read {name}: it is not a plain file")
        return load_pattern(source, spec, warn, self._listing)

    def rule(self, text: str) -> UniverseSpec:
        return typed_spec(text)


def _name_in_picker(file: PatternFile) -> str:
    """Return the file's name, or its whole path if a file in this folder has the same name."""
    # Unlike Path.is_file, os.path.isfile never raises an error.
    is_taken = "." in file.name and os.path.isfile(file.name)  # noqa: PTH113
    return printable(file.path) if is_taken else file.name


def _entry_choice(entry: catalog.Entry) -> Choice:
    return Choice(entry.name, f"{entry.kind:<11}  {entry.about}", entry.keywords, entry.aliases)


def _file_choice(name: str, file: PatternFile) -> Choice:
    place = printable(file.within)
    return Choice(name, f"{'file':<11}  {place}", f"{name} file {place}")


def _is_pipe_or_device(path: str) -> bool:
    try:
        mode = Path(path).stat().st_mode
    except (OSError, ValueError):
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))
