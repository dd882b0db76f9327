"""Finding and reading `.rule` files: beside a pattern, on `GOL_PATH` and in Golly.

A rule's name is only ever compared with the files that a place lists, and is never joined to a
path. So no name in a pattern file can lead outside the places.
"""

import os
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from attrs import evolve

from gol.adapters.files import reason
from gol.adapters.paths import check_name, expanded
from gol.adapters.patterns import search_path
from gol.adapters.patterns.formats.archive import Archive
from gol.adapters.patterns.formats.decoding import decoded, plain_lines, read_bytes
from gol.adapters.patterns.formats.embedded_rule import file_name_of, has_transitions
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.rules.rule_files import FileRule, parse_rule_file
from gol.domain.text import shortened

EXTENSION = ".rule"
_CODE_IN_GOLLY = ("jvn29", "nobili32", "hutton32")

# The user's own folder, and then the usual places of Golly itself.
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
    """Where a rule file is. In a zip, the path is that of the member."""

    path: str
    archive: Archive | None = None

    @property
    def rule_name(self) -> str:
        return Path(self.path).name[: -len(EXTENSION)]


def is_rule_file(name: str) -> bool:
    return name.lower().endswith(EXTENSION)


def embedded_rule(name: str, text: str) -> FileRule:
    rule = parse_rule_file(text, f"@RULE {shortened(file_name_of(name), 40)}")
    return evolve(rule, text=text.lstrip("\n"), embedded=True)


def rule_in_files(name: str, pattern: str | None, known: Rule | None) -> Rule | None:
    """Look beside the pattern and on `GOL_PATH`, then take the `known` rule, and last try Golly."""
    wanted, is_known = file_name_of(name), known is not None
    if pattern and (found := _read_named(wanted, _beside(pattern), is_known)):
        return evolve(found, embedded=True)
    on_path = _read_named(wanted, _on_search_path(), is_known)
    return on_path or known or _read_named(wanted, in_golly(), is_known)


def _read_named(name: str, files: Iterable[RulePath], is_known: bool) -> FileRule | None:
    """Read the first rule file of this name. Letter case matters only if several files fit."""
    fitting = [file for file in files if file.rule_name.lower() == name.lower()]
    for file in sorted(fitting, key=lambda file: file.rule_name != name):
        text = _text_of(file)
        # Golly also keeps rule files that only give colours to a rule that it knows by name.
        if has_transitions(text) or not is_known:
            rule = parse_rule_file(text, file.path)
            # A save names the rule as its @RULE line does, and that might not find this file.
            return rule if rule.name.lower() == name.lower() else evolve(rule, embedded=True)
    return None


def rule_at(path: str) -> FileRule:
    """Read the rule file at a path. Saves carry it, since its name alone would not find it."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 - they never raise.
        raise GolError(f"cannot read {path}: it is not a plain file")
    return evolve(parse_rule_file(_text_of(RulePath(path)), path), embedded=True)


def _text_of(file: RulePath) -> str:
    try:
        if not file.archive:
            check_name(Path(file.path))
        with file.archive.open(file.path) if file.archive else Path(file.path).open("rb") as stream:
            return plain_lines(decoded(read_bytes(stream)))
    except OSError as error:
        raise GolError(f"cannot read {file.path}: {reason(error)}") from error
    except (GolError, ValueError) as error:  # A path with a null character is a ValueError.
        raise GolError(f"cannot read {file.path}: {error}") from error


def not_found(name: str) -> GolError:
    shown = shortened(name, 40)
    if name.lower() in _CODE_IN_GOLLY:
        cause = f"{shown} is code in Golly, and not a rule file, so gol cannot run it"
    elif is_rule_file(name):
        return GolError(f"{shown} is a file's name; a pattern names its rule without {EXTENSION}")
    else:
        cause = f"{shown} is no rule that gol knows, like B3/S23 or highlife"
    return GolError(
        f"{cause}; if you have {shown}{EXTENSION}, put it beside the pattern or in a"
        f" folder on {search_path.VARIABLE}, or give its path as the rule"
    )


def _beside(pattern: str) -> Iterator[RulePath]:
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


def _on_search_path() -> Iterator[RulePath]:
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
