"""Finding and reading rule files: inside a pattern, beside it, on `GOL_PATH` and in Golly.

A rule's name is only ever compared with the files that a place lists, and is never joined to a
path. So no name in a pattern file can lead outside the places.
"""

import os
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from attrs import evolve

from gol.adapters.files import reason
from gol.adapters.paths import check_name, expanded
from gol.adapters.patterns import search_path
from gol.adapters.patterns.formats.archive import Archive
from gol.adapters.patterns.formats.decoding import decoded, plain_lines, read_bytes
from gol.adapters.patterns.formats.embedded_rule import rule_file_stem
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.rules.rule_files import (
    EXTENSIONS,
    FileRule,
    built_in_rule,
    defines_rule,
    parse_rule_file,
    with_looks,
)
from gol.domain.text import shortened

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
        return Path(self.path).stem

    @property
    def extension(self) -> str:
        return "." + self.path.rpartition(".")[2].lower()


class _Found(NamedTuple):
    """The text of a rule file, and its name in a message."""

    text: str
    file_name: str
    travels: bool
    """Whether it came with the pattern, so that a save has to carry what it gave."""


def is_rule_file(name: str) -> bool:
    return name.lower().endswith(EXTENSIONS)


class RuleSearch(NamedTuple):
    """The places where the rule of one pattern may be."""

    pattern: str | None
    embedded: Mapping[str, str]
    """The texts of the rules inside the pattern, by their file names in lower case."""

    def rule(self, name: str, known: Rule | None, first: Iterable[_Found] = ()) -> Rule | None:
        """Return the first rule of this name. A `known` one comes just before Golly's files.

        As in Golly, a file with no table or tree gives its colours, and the search goes on.
        """
        name, rule = rule_file_stem(name), known
        looks: list[_Found] = []
        for file in chain(first, self._files([name], with_golly=known is None)):
            if defines_rule(file.text, file.file_name):
                rule = _read(file, name)
                break
            looks.append(file)
        if rule is None and looks:
            raise GolError(
                f"{looks[0].file_name} has no @TABLE or @TREE section, and no other file"
                f" defines {shortened(name, 40)}"
            )
        if not isinstance(rule, FileRule):
            return rule
        for file in reversed(looks):
            rule = _with_looks_of(file, rule, replace=True)
        if not (rule.colours and rule.state_names):
            for file in self._files(_shared_names(rule.name), with_golly=True):
                rule = _with_looks_of(file, rule, replace=False)
        return rule

    def _files(self, names: list[str], *, with_golly: bool) -> Iterator[_Found]:
        """Yield the files that have any of these names, place by place."""
        if not names:
            return
        for name in names:
            if text := self.embedded.get(name.lower()):
                yield _Found(text, f"@RULE {shortened(name, 40)}", travels=True)
        if self.pattern:
            yield from _named(names, _beside(self.pattern), travels=True)
        yield from _named(names, _on_search_path(), travels=False)
        if with_golly:
            yield from _named(names, in_golly(), travels=False)


def rule_at(path: str) -> Rule | None:
    """Read the rule file at a path. Saves carry it, since its name alone would not find it."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 - they never raise.
        raise GolError(f"cannot read {path}: it is not a plain file")
    file = RulePath(path)
    given = _Found(_text_of(file), path, travels=True)
    return RuleSearch(path, {}).rule(file.rule_name, built_in_rule(file.rule_name), [given])


def _named(names: list[str], files: Iterable[RulePath], *, travels: bool) -> Iterator[_Found]:
    """Yield the files of these names. Letter case matters only if several files fit."""
    ranks = {name.lower(): rank for rank, name in enumerate(names)}

    def preference(file: RulePath) -> tuple[int, int, bool]:
        name = file.rule_name
        return ranks[name.lower()], EXTENSIONS.index(file.extension), name not in names

    for file in sorted((file for file in files if file.rule_name.lower() in ranks), key=preference):
        yield _Found(_text_of(file), file.path, travels)


def _shared_names(name: str) -> list[str]:
    """Return `a-b-shared` and `a-shared` for `a-b-c`."""
    return [f"{name[:end]}-shared" for end in reversed(range(len(name))) if name[end] == "-"]


def _read(file: _Found, name: str) -> FileRule:
    rule = parse_rule_file(file.text, file.file_name)
    # A save names the rule as its @RULE line does, and that might not find this file.
    travels = file.travels or rule.name.lower() != name.lower()
    if travels:
        has_path = file.travels and os.path.isfile(file.file_name)  # noqa: PTH113 - it never raises.
        rule = evolve(rule, found_as=file.file_name if has_path else name)
    return evolve(rule, text=rule.text.lstrip("\n"), embedded=travels)


def _with_looks_of(file: _Found, rule: FileRule, *, replace: bool) -> FileRule:
    changed = with_looks(rule, file.text, replace=replace)
    return evolve(changed, embedded=True) if file.travels and changed is not rule else changed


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
        extension = RulePath(name).extension
        return GolError(f"{shown} is a file's name; a pattern names its rule without {extension}")
    else:
        cause = f"{shown} is no rule that gol knows, like B3/S23 or highlife"
    return GolError(
        f"{cause}; if you have {shown}.rule, put it beside the pattern or in a"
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
