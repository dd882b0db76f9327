"""The pattern files in the folders and zip files of `GOL_PATH`. Listing them reads none."""

import os
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from gol.adapters.files import reason
from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError

if TYPE_CHECKING:
    from gol.adapters.patterns.formats.archive import Archive

VARIABLE = "GOL_PATH"
_PLAIN = (".rle", ".mc", ".mcl", ".cells", ".lif", ".life")
_ENDINGS = (*_PLAIN, *(f"{ending}.gz" for ending in _PLAIN))


class PatternFile(NamedTuple):
    name: str
    """Safe to show, and it opens this file and no other."""
    path: str
    """Within a zip, as in `all.zip/guns/p46.rle`."""
    within: str
    """The part of the path below its entry of `GOL_PATH`."""
    archive: "Archive | None"


class Listing(NamedTuple):
    files: dict[str, PatternFile]
    """By the slug of the name, in the order of the search."""
    problems: dict[str, str]
    """A message for each folder or zip file that could not be listed."""

    def find(self, name: str) -> PatternFile | None:
        """By its listed name, or by the end of its path, with or without the extension."""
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
    """Letter case and apostrophes do not matter in a name, and space, `-` and `_` are alike."""
    return "-".join(name.lower().replace("'", "").replace("_", " ").replace("-", " ").split())


def listing(reserved: Iterable[str] = ()) -> Listing:
    """A file whose name is reserved or taken keeps its extension, or else goes by its path."""
    found, taken = Listing({}, {}), set(reserved)
    places = map(os.path.expanduser, os.environ.get(VARIABLE, "").split(os.pathsep))
    for place in dict.fromkeys(filter(None, places)):
        prefix = place.rstrip("/") + "/"
        paths, archive = _contents(place, found.problems)
        for within in paths:
            whole, path = within.rpartition("/")[2], prefix + within
            for name in (_stem(whole), whole, path):
                if (key := slug(printable(name))) and key not in taken:
                    taken.add(key)
                    found.files[key] = PatternFile(printable(name), path, within, archive)
                    break
    return found


def _stem(name: str) -> str:
    return (name[:-3] if name[-3:].lower() == ".gz" else name).rpartition(".")[0]


def _contents(place: str, problems: dict[str, str]) -> "tuple[Iterable[str], Archive | None]":
    if not os.path.isfile(place):  # noqa: PTH113 - unlike Path.is_file, it never raises.
        return _walk(place, "", problems, set()), None
    from gol.adapters.patterns.formats.archive import Archive  # zipfile is slow to import.

    try:
        archive = Archive(place)
    except (OSError, GolError) as error:
        problems[place] = _problem(place, error)
        return (), None
    return archive.pattern_names(), archive


def _walk(
    folder: str, within: str, problems: dict[str, str], seen: set[tuple[int, int]]
) -> Iterator[str]:
    """A folder's files come before its folders. Links are followed, but to each folder once."""
    try:
        status = os.stat(folder)  # noqa: PTH116 - a Path for each of thousands of names is slow.
        if (status.st_dev, status.st_ino) in seen:
            return
        seen.add((status.st_dev, status.st_ino))
        with os.scandir(folder) as scan:
            items = sorted((i for i in scan if i.name[0] != "."), key=attrgetter("name"))
    except OSError as error:
        problems[folder] = _problem(folder, error)
        return
    folders = []
    for item in items:
        try:
            if item.is_dir():
                folders.append(item)
            elif item.name.lower().endswith(_ENDINGS) and item.is_file():
                yield within + item.name
        except OSError as error:  # As for a link to itself.
            problems[item.path] = _problem(item.path, error)
    for item in folders:
        yield from _walk(item.path, f"{within}{item.name}/", problems, seen)


def _problem(place: str, error: Exception) -> str:
    cause = reason(error) if isinstance(error, OSError) else error
    return printable(f"cannot list {place}, on {VARIABLE}: {cause}")
