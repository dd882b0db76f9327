"""This module finds the rule that a name stands for, which may be in a rule file.

A rule inside the pattern's own file comes first. A spelling like B3/S23 needs no search. Any other
name is looked for beside the pattern, on `GOL_PATH`, among the built-in rules, and last in Golly.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from attrs import evolve

from gol.adapters import files as file_adapter
from gol.adapters.paths import check_name, expanded
from gol.adapters.patterns import rule_places, search_path
from gol.adapters.patterns.formats.decoding import decoded, plain_lines, read_bytes
from gol.adapters.patterns.formats.embedded_rule import file_name_of, has_transitions
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.rules import rule_files
from gol.domain.rules.names import rule_named
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import is_history, parse_rule
from gol.domain.text import shortened

_CODE_IN_GOLLY = ("jvn29", "nobili32", "hutton32")
# This matches what could be the name of a rule file, and is not a mistyped spelling like `B9/S`.
_NAME = r"(?![bs][0-9/]|map.{6})[a-z][\w .+'-]*"
# This captures the path and any grid suffix of `C:\Rules\Byl.rule:T40,40`.
_PATH_AND_SUFFIX = re.compile(r'(.*\.rule"?)(:[^/\\]*)?', re.IGNORECASE | re.DOTALL)


def typed_spec(text: str, pattern: str | None = None) -> UniverseSpec:
    """Return the rule and the grid that a user typed, with its marks if it is a History rule.

    Unlike the rule in a pattern file, the text may be the path of a rule file. `pattern` is the
    path of the pattern that the rule is for, if there is one.
    """
    if match := _PATH_AND_SUFFIX.fullmatch(text.strip()):
        return parse_spec(match[2] or "", _rule_at(expanded(match[1])))
    return parse_spec(text, find_rule(text.partition(":")[0], pattern, marks=True))


def find_rule(
    name: str, pattern: str | None, marks: bool, embedded: Mapping[str, str] | None = None
) -> Rule:
    """Return the rule of this name or spelling, or raise a `GolError` that says what to do.

    `pattern` is the path of the pattern's file, and `embedded` has the texts of the rules that came
    inside it. A rule from there or from beside it is marked as embedded, so that saves carry it.
    """
    name = name.strip()
    wanted = file_name_of(name)
    if text := (embedded or {}).get(wanted.lower()):
        rule = rule_files.parse_rule_file(text, f"@RULE {shortened(wanted, 40)}")
        return evolve(rule, text=text.lstrip("\n"), embedded=True)
    try:
        known = parse_rule(name, marks)
    except GolError as error:
        known, fault = None, error
    if known and not _is_common_name(name):
        return known
    if found := _read_named(wanted, rule_places.beside(pattern) if pattern else ()):
        return evolve(found, embedded=True)
    elsewhere = (
        _read_named(wanted, rule_places.on_search_path())
        or known
        or _read_named(wanted, rule_places.in_golly())
    )
    if elsewhere:
        return elsewhere
    raise _not_found(name) if re.fullmatch(_NAME, name, re.IGNORECASE) else fault


def _is_common_name(name: str) -> bool:
    """Return whether a rule file could take this known rule's name. No file may take Life's."""
    if "/" in name or name.lower() == "life" or is_history(name):
        return False
    return bool(rule_named(name) or rule_files.built_in_rule(name))


def _read_named(name: str, files: Iterable[rule_places.RulePath]) -> rule_files.FileRule | None:
    """Read the first rule file of this name. Letter case matters only if several files fit."""
    fitting = [file for file in files if file.rule_name.lower() == name.lower()]
    for file in sorted(fitting, key=lambda file: file.rule_name != name):
        text = _text_of(file)
        # Golly also keeps rule files that only give colours to a rule that it knows by name.
        if has_transitions(text) or not _is_common_name(name):
            rule = rule_files.parse_rule_file(text, file.path)
            # A save names the rule as its @RULE line does, and that might not find this file.
            return rule if rule.name.lower() == name.lower() else evolve(rule, embedded=True)
    return None


def _rule_at(path: str) -> rule_files.FileRule:
    """Read the rule file at a path. Saves carry it, since its name alone would not find it."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 - they never raise.
        raise GolError(f"cannot read {path}: it is not a plain file")
    return evolve(
        rule_files.parse_rule_file(_text_of(rule_places.RulePath(path)), path), embedded=True
    )


def _text_of(file: rule_places.RulePath) -> str:
    try:
        if not file.archive:
            check_name(Path(file.path))
        with file.archive.open(file.path) if file.archive else Path(file.path).open("rb") as stream:
            return plain_lines(decoded(read_bytes(stream)))
    except OSError as error:
        raise GolError(f"cannot read {file.path}: {file_adapter.reason(error)}") from error
    except (GolError, ValueError) as error:  # A path with a null character is a ValueError.
        raise GolError(f"cannot read {file.path}: {error}") from error


def _not_found(name: str) -> GolError:
    shown = shortened(name, 40)
    if name.lower() in _CODE_IN_GOLLY:
        cause = f"{shown} is code in Golly, and not a rule file, so gol cannot run it"
    elif rule_places.is_rule_file(name):
        return GolError(
            f"{shown} is a file's name; a pattern names its rule without {rule_places.EXTENSION}"
        )
    else:
        cause = f"{shown} is no rule that gol knows, like B3/S23 or highlife"
    return GolError(
        f"{cause}; if you have {shown}{rule_places.EXTENSION}, put it beside the pattern or in a"
        f" folder on {search_path.VARIABLE}, or give its path as the rule"
    )
