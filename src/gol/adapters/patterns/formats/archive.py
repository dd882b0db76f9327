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
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        with archive, archive.open(_chosen(archive.namelist(), name)) as member:
            yield member
    except _FAILURES as error:
        raise GolError(f"the zip cannot be read: {error}") from error


def pattern_names(path: str) -> list[str]:
    """From the zip's index alone."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except _FAILURES as error:
        raise GolError(f"the zip cannot be read: {error}") from error
    return sorted(n for n in names if PATTERN_NAME.fullmatch(n) and not _NO_PATTERN.fullmatch(n))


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
