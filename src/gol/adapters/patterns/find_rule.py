"""Finding the rule that a name stands for, which may be in a rule file.

A rule inside the pattern's own file comes first. A spelling like B3/S23 needs no search. Any other
name is looked for beside the pattern, on `GOL_PATH`, among the built-in rules, and last in Golly.
"""

import re
from collections.abc import Mapping

from attrs import evolve

from gol.adapters.paths import expanded
from gol.adapters.patterns.formats.embedded_rule import has_transitions, rule_file_stem
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.rules.rule_names import rule_named
from gol.domain.rules.rulestring import UnknownRuleError, is_history, parse_rule

# What could be the name of a rule file, and is not a mistyped spelling like `B9/S`.
_NAME = r"(?![bs][0-9/]|map.{6})[a-z][\w .+'-]*"
# The path and any grid suffix of `C:\Rules\Byl.rule:T40,40`.
_PATH_AND_SUFFIX = re.compile(r'(.*\.(?:rule|table|tree)"?)(:[^/\\]*)?', re.IGNORECASE | re.DOTALL)


def typed_spec(text: str, pattern: str | None = None) -> UniverseSpec:
    """Return the rule and the grid that a user typed, with the marks of History or Super.

    Unlike the rule in a pattern file, the text may be the path of a rule file. `pattern` is the
    path of the pattern that the rule is for, if there is one.
    """
    if match := _PATH_AND_SUFFIX.fullmatch(text.strip()):
        from gol.adapters.patterns.rule_places import rule_at

        return parse_spec(match[2] or "", rule_at(expanded(match[1])))
    return parse_spec(text, find_rule(text.partition(":")[0], pattern, marks=True))


def find_rule(
    name: str, pattern: str | None, marks: bool, embedded: Mapping[str, str] | None = None
) -> Rule:
    """Return the rule of this name or spelling, or raise a `GolError` that says what to do.

    `pattern` is the path of the pattern's file, and `embedded` has the texts of the rules that came
    inside it. A rule from there or from beside it is marked as embedded, so that saves carry it.
    """
    name, embedded = name.strip(), embedded or {}
    try:
        known = parse_rule(name, marks)
    except GolError as error:
        known, fault = None, error
    inside = embedded.get(rule_file_stem(name).lower(), "")
    if known and not has_transitions(inside) and not _is_common_name(name):
        return _with_colours(known, embedded)
    from gol.adapters.patterns import rule_places

    if rule := rule_places.RuleSearch(pattern, embedded).rule(name, known):
        return _with_colours(rule, embedded)
    is_name = isinstance(fault, UnknownRuleError) and re.fullmatch(_NAME, name, re.IGNORECASE)
    raise rule_places.not_found(name) if is_name else fault


def _with_colours(rule: Rule, embedded: Mapping[str, str]) -> Rule:
    """Give a spelled rule the colours that are embedded under its canonical name, as Golly does."""
    if not (text := embedded.get(rule_file_stem(str(rule)).lower())):
        return rule
    from gol.domain.rules.rule_files import colours_in
    from gol.domain.rules.spelled_rule import SpelledRule

    if not isinstance(rule, SpelledRule):
        return rule
    return evolve(rule, given_colours=colours_in(text, rule.states))


def _is_common_name(name: str) -> bool:
    """Return whether a rule file could take this known rule's name. No file may take Life's."""
    if "/" in name or name.lower() == "life" or is_history(name):
        return False
    from gol.domain.rules.rule_files import built_in_rule

    return bool(rule_named(name) or built_in_rule(name))
