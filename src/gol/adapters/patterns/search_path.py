"""Listing the pattern files in the folders and zips of `GOL_PATH`, without reading them."""

import os
from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from gol.adapters.files import reason
from gol.adapters.paths import SEPARATORS, expanded, separator_in, with_slashes
from gol.adapters.patterns.formats.archive import Archive
from gol.adapters.patterns.formats.extensions import (
    has_image_extension,
    is_listed,
    without_gzip_extension,
)
from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError

VARIABLE = "GOL_PATH"


class PatternFile(NamedTuple):
    """A file on `GOL_PATH`, in a folder or in a zip."""

    name: str
    """Safe to show, and opens this file and no other."""
    path: str
    """With the path of the zip, if there is one, as in `all.zip/guns/p46.rle`."""
    within: str
    """The part of the path below its entry of `GOL_PATH`, as in `guns/p46.rle`."""
    archive: Archive | None
    """The open zip that holds the file, or None for a file in a folder."""


class Listing(NamedTuple):
    """The files on `GOL_PATH`, and what went wrong in looking for them."""

    files: dict[str, PatternFile]
    """By the `slug` of the name, in the order found but with images last."""
    problems: dict[str, str]
    """A message for each path that could not be listed."""

    def find(self, name: str) -> PatternFile | None:
        """Return the file that is listed under a name, or None if there is none.

        The name may also be the end of the file's path, with or without the extension.
        """
        wanted = slug(name)
        if wanted in self.files:
            return self.files[wanted]
        if "." not in wanted and "/" not in wanted:
            return None
        for file in self.files.values():
            path = f"/{slug(file.within)}"
            if path.endswith(f"/{wanted}") or _stem(path).endswith(f"/{wanted}"):
                return file
        return None


def slug(name: str) -> str:
    """Return the form in which names are compared, so that `Rich's P16` becomes `richs-p16`.

    Letter case and apostrophes do not matter. Space, `-` and `_` are alike, and so are the two
    separators of Windows.
    """
    name = with_slashes(name).lower().replace("'", "")
    return "-".join(name.replace("_", " ").replace("-", " ").split())


def listing(reserved: Iterable[str] = ()) -> Listing:
    """Search `GOL_PATH`, and give each pattern file a name of its own.

    A file is named by its file name without the extension. If that name is reserved or already
    taken, the file keeps its extension, and if that name is taken too, it goes by its whole path.
    """
    found = Listing({}, {})
    taken = set(reserved)
    files: list[tuple[str, str, Archive | None]] = []
    for place in places():
        separator = separator_in(place)
        prefix = place.rstrip(SEPARATORS) + separator
        paths, archive = contents(place, found.problems, is_listed)
        files += [(prefix + within.replace("/", separator), within, archive) for within in paths]
    # Images come last, so that a recording like `gun.gif` does not take the name of `gun.rle`.
    for path, within, archive in sorted(files, key=lambda file: has_image_extension(file[0])):
        file_name = within.rpartition("/")[2]
        for name in (_stem(file_name), file_name, path):
            key = slug(printable(name))
            if key and key not in taken:
                taken.add(key)
                found.files[key] = PatternFile(printable(name), path, within, archive)
                break
    return found


def places() -> Iterable[str]:
    """Return the entries of `GOL_PATH`, of which a repeated one is given once."""
    entries = map(expanded, os.environ.get(VARIABLE, "").split(os.pathsep))
    return dict.fromkeys(filter(None, entries))


def _stem(name: str) -> str:
    """Return a name without its extension, so that `a.rle` and `a.rle.gz` both become `a`."""
    return without_gzip_extension(name).rpartition(".")[0]


def contents(
    place: str, problems: dict[str, str], is_wanted: Callable[[str], bool]
) -> tuple[Iterable[str], Archive | None]:
    """Return the paths of the wanted files in a folder or a zip, and the zip if it is one."""
    if not os.path.isfile(place):  # noqa: PTH113 - unlike Path.is_file, it never raises.
        return _walk(place, problems, is_wanted), None
    try:
        archive = Archive(place)
    except (OSError, GolError) as error:
        problems[place] = _problem(place, error)
        return (), None
    return archive.names(is_wanted), archive


def _walk(top: str, problems: dict[str, str], is_wanted: Callable[[str], bool]) -> Iterator[str]:
    """Yield the paths, below `top`, of the wanted files at any depth of that folder.

    A folder's own files come before those of its subfolders. Links are followed, but no folder is
    visited twice. The walk keeps a stack of its own, because folders can nest deeper than calls.
    """
    seen: set[tuple[int, int]] = set()
    waiting = [(top, "")]
    while waiting:
        folder, within = waiting.pop()
        subfolders = []
        for item in _unseen_items(folder, seen, problems):
            try:
                if item.is_dir():
                    subfolders.append((item.path, f"{within}{item.name}/"))
                elif is_wanted(item.name) and item.is_file():
                    yield within + item.name
            except OSError as error:  # Such as a link that points to itself.
                problems[item.path] = _problem(item.path, error)
        waiting.extend(reversed(subfolders))


def _unseen_items(
    folder: str, seen: set[tuple[int, int]], problems: dict[str, str]
) -> list[os.DirEntry[str]]:
    """Return a folder's visible items in order, and add it to `seen`. A seen folder gives none."""
    try:
        status = os.stat(folder)  # noqa: PTH116 - a Path for each of thousands of names is slow.
        identity = (status.st_dev, status.st_ino)
        if status.st_ino and identity in seen:  # Some network drives number every folder 0.
            return []
        seen.add(identity)
        with os.scandir(folder) as scan:
            visible = [item for item in scan if not item.name.startswith(".")]
    except OSError as error:
        problems[folder] = _problem(folder, error)
        return []
    return sorted(visible, key=attrgetter("name"))


def _problem(place: str, error: Exception) -> str:
    cause = reason(error) if isinstance(error, OSError) else error
    return printable(f"cannot list {place}, on {VARIABLE}: {cause}")
