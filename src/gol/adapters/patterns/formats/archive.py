"""The pattern files inside a zip file."""

import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from gol.adapters.patterns.formats.extensions import has_pattern_extension, is_listed
from gol.domain.errors import GolError

_MOST_NAMES_IN_A_MESSAGE = 40


class Archive:
    """An open zip file.

    It stays open for as long as it is referred to, because reading a long index again would take
    tens of milliseconds.
    """

    def __init__(self, file: str | IO[bytes]) -> None:
        with _explained():
            self._zip = zipfile.ZipFile(file)

    def names(self, is_wanted: Callable[[str], bool] = is_listed) -> list[str]:
        """Return, in order, the paths of the wanted files, which by default are the patterns."""
        return sorted(filter(is_wanted, self._file_names()))

    def choose(self, wanted: str | None) -> str:
        """Return the path of the wanted file or, if none is asked for, of the only pattern.

        The wanted name may leave out leading folders. Unless exactly one file fits, the error
        lists the patterns that there are to choose from.
        """
        if wanted is not None and wanted in self._zip.namelist():
            return wanted
        files = self._file_names()
        # An image beside a pattern file is only its illustration.
        patterns = list(filter(has_pattern_extension, files)) or self.names() or files
        if wanted:
            fitting = [name for name in files if name.endswith(f"/{wanted}")]
            cause = "no one file of the zip has that name"
        else:
            fitting = patterns
            cause = "the zip holds several patterns"
        if len(fitting) == 1:
            return fitting[0]
        if not patterns:
            raise GolError("the zip holds no pattern")
        raise GolError(f"{cause}; add / and one of these to its name: {_listed(patterns)}")

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        """Open the file that has exactly this path within the zip."""
        with _explained(), self._zip.open(name) as member:
            yield member

    def _file_names(self) -> list[str]:
        return [name for name in self._zip.namelist() if _may_be_a_pattern(name)]


def _may_be_a_pattern(path: str) -> bool:
    """Return False for a folder, a hidden file, a README, a licence or what macOS adds to a zip."""
    *folders, name = path.lower().split("/")
    if not name or "__macosx" in folders:
        return False
    return not name.startswith((".", "readme", "licence", "license"))


@contextmanager
def _explained() -> Iterator[None]:
    """Turn what `zipfile` raises for damage, a password or an unknown method into a `GolError`."""
    try:
        yield
    except (GolError, OSError, MemoryError):
        raise
    except Exception as error:
        # The errors cannot be listed: each method of compression has its own, in a module that
        # a given Python may lack.
        raise GolError(f"the zip cannot be read: {error}") from error


def _listed(names: list[str]) -> str:
    shown = ", ".join(names[:_MOST_NAMES_IN_A_MESSAGE])
    left_out = len(names) - _MOST_NAMES_IN_A_MESSAGE
    return f"{shown} and {left_out:,} more" if left_out > 0 else shown
