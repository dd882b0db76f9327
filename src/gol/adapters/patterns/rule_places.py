"""This module lists the `.rule` files in each place where they are looked for, and reads none.

A rule's name is only ever compared with these lists, and is never joined to a path. So no name in
a pattern file can lead outside the places.
"""

import os
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gol.adapters.paths import expanded
from gol.adapters.patterns import search_path
from gol.adapters.patterns.formats.archive import Archive
from gol.domain.errors import GolError

EXTENSION = ".rule"

# For each system, these are the user's own folder and then the usual places of Golly itself.
_GOLLY_ON_LINUX = ["~/.golly", "/usr/local/share/golly", "/usr/share/golly"]
_GOLLY_ELSEWHERE = {
    "darwin": [
        "~/Library/Application Support/Golly",
        "~/Applications/[Gg]olly*",
        "/Applications/[Gg]olly*",
    ],
    "win32": [
        "%APPDATA%/Golly",
        "%LOCALAPPDATA%/Programs/Golly*",
        "%ProgramFiles%/Golly*",
        "%ProgramFiles(x86)%/Golly*",
    ],
}
GOLLY_FOLDERS = _GOLLY_ELSEWHERE.get(sys.platform, _GOLLY_ON_LINUX)


class RulePath(NamedTuple):
    """A `RulePath` says where a rule file is. In a zip, the path is that of the member."""

    path: str
    archive: Archive | None = None

    @property
    def rule_name(self) -> str:
        return Path(self.path).name[: -len(EXTENSION)]


def is_rule_file(name: str) -> bool:
    """Return whether a name ends as a rule file's does."""
    return name.lower().endswith(EXTENSION)


def beside(pattern: str) -> Iterator[RulePath]:
    """Yield the rule files in a pattern's folder. Those inside its zip, if it has one, are first.

    The pattern's path may be that of a zip, or lead through one, as `a.zip/loops/byl.rle` does.
    """
    path = Path(pattern)
    file = next(filter(os.path.isfile, [path, *path.parents]), None)
    if file is None:
        return
    if zipfile.is_zipfile(file):
        with suppress(OSError, GolError):  # Reading the pattern will say what is wrong.
            archive = Archive(str(file))
            folder = PurePosixPath(path.relative_to(file).as_posix()).parent
            members = archive.names(is_rule_file)
            members.sort(key=lambda member: PurePosixPath(member).parent != folder)
            yield from (RulePath(member, archive) for member in members)
    yield from _in_folder(file.parent)


def on_search_path() -> Iterator[RulePath]:
    """Yield the rule files at any depth of the folders and zips of `GOL_PATH`."""
    for place in search_path.places():
        paths, archive = search_path.contents(place, {}, is_rule_file)
        for within in paths:
            yield RulePath(within if archive else str(Path(place, within)), archive)


def in_golly() -> Iterator[RulePath]:
    """Yield the rule files in the `Rules` folders of an installed Golly."""
    for place in GOLLY_FOLDERS:
        path = Path(expanded(os.path.expandvars(place)))
        if path.is_absolute():  # It is relative if its variable is not set.
            with suppress(OSError):
                for folder in sorted(path.parent.glob(path.name), reverse=True):  # Newest first.
                    yield from _in_folder(folder / "Rules")


def _in_folder(folder: Path) -> list[RulePath]:
    """Return the plain files of a folder that are rule files, or none if it cannot be listed."""
    try:
        paths = [path for path in folder.iterdir() if is_rule_file(path.name)]
    except OSError:
        return []
    return [RulePath(str(path)) for path in sorted(filter(os.path.isfile, paths))]
