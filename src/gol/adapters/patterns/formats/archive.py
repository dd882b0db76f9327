"""Patterns in zip files."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from gol.domain.errors import GolError

PATTERN_NAME = re.compile(r".*\.(?:rle|mc|mcl|cells|lif|life)(?:\.gz)?", re.IGNORECASE)
_NO_PATTERN = re.compile(r"(?:.*/)?(?:\.[^/]*|__MACOSX/.*|(?i:readme|licen[cs]e)[^/]*|)")
_MOST_LISTED = 40
# What zipfile raises for damage, a password, or an unknown method of compression.
_FAILURES = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


@contextmanager
def open_member(data: bytes, name: str | None) -> Iterator[IO[bytes]]:
    """The file of that name, or else the only pattern."""
    with (
        _explained(),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
        archive.open(_chosen(archive.namelist(), name)) as member,
    ):
        yield member


class Archive:
    """A zip that stays open until it is dropped, since reading a long index takes tens of ms."""

    def __init__(self, path: str) -> None:
        with _explained():
            self._zip = zipfile.ZipFile(path)

    def pattern_names(self) -> list[str]:
        names = filter(PATTERN_NAME.fullmatch, self._zip.namelist())
        return sorted(name for name in names if not _NO_PATTERN.fullmatch(name))

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        with _explained(), self._zip.open(name) as member:
            yield member


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        raise GolError(f"the zip cannot be read: {error}") from error


def _chosen(names: list[str], wanted: str | None) -> str:
    if wanted in names:
        return str(wanted)
    files = [name for name in names if not _NO_PATTERN.fullmatch(name)]
    patterns = list(filter(PATTERN_NAME.fullmatch, files)) or files
    found = [name for name in files if name.endswith(f"/{wanted}")] if wanted else patterns
    if len(found) == 1:
        return found[0]
    if not patterns:
        raise GolError("the zip holds no pattern")
    more = f" and {len(patterns) - _MOST_LISTED:,} more" if patterns[_MOST_LISTED:] else ""
    cause = "no one file of the zip has that name" if wanted else "the zip holds several patterns"
    listed = ", ".join(patterns[:_MOST_LISTED])
    raise GolError(f"{cause}; add / and one of these to its name: {listed}{more}")
