"""This module reads a rule of any family as people spell it, and writes it as Golly does."""

import re

from gol.domain.errors import GolError
from gol.domain.rules import generations, history, isotropic, map_rule, rule_files
from gol.domain.rules.larger_than_life import spelling as larger_than_life
from gol.domain.rules.life_like import parse_life_like
from gol.domain.rules.names import rule_named
from gol.domain.rules.rule import Rule
from gol.domain.rules.wolfram import parse_wolfram
from gol.domain.text import shortened

# These families cannot be run. They are recognised only so that the refusal can name them.
_OTHER_FAMILIES = {
    r"(?![bs][0-9/])[a-z][\w.+-]*": "a rule table, or a name that gol does not know",
}
# One hyphen may join the suffix to a word, but those of `Conway--History` belong to the name.
_HISTORY_SUFFIX = re.compile(r"(?:(?<=\S)|(?<=\w)\s?[_-])\s?(?:history|super)\s*$", re.IGNORECASE)
_LONGEST_SPELLING = 400  # No real rule is longer, and the limit keeps the matching quick.

_LAST_SUPER_STATE = 25


def parse_rule(name: str, marks: bool = False) -> Rule:
    """Return the rule that a spelling or a common name stands for, or raise a `GolError`.

    The name has no grid suffix. A History or Super rule gives the two-state rule under it, unless
    `marks` asks for the seven states of History.
    """
    base, shown = _HISTORY_SUFFIX.sub("", name), shortened(name, 40)
    spelling = "".join((rule_named(base) or base).split())
    try:
        rule = _rule_of_any_family(spelling, has_history=base != name)
    except GolError as error:
        raise GolError(f"{shown} is no rule: {error}") from error
    if rule:
        return (
            history.with_marks(rule)
            if marks and name.rstrip().lower().endswith("history")
            else rule
        )
    if built_in := rule_files.built_in_rule(name):
        return built_in
    for form, family in _OTHER_FAMILIES.items():
        if re.fullmatch(form, spelling.lower()[:_LONGEST_SPELLING]):
            raise GolError(f"{shown} is {family}; gol runs two states and the eight neighbours")
    raise GolError(f"{shown!r} is no rule; write one like B3/S23, or a name like highlife")


def _rule_of_any_family(spelling: str, *, has_history: bool) -> Rule | None:
    """Try each family's parser, which passes over other families and refuses faults in its own."""
    if len(spelling) <= _LONGEST_SPELLING and (life_like := parse_life_like(spelling)):
        return life_like
    # Larger than Life comes before the check of the length, as it has a longer limit of its own.
    if larger := larger_than_life.parse_larger_than_life(spelling):
        return larger
    if len(spelling) > _LONGEST_SPELLING:
        return None
    return (
        isotropic.parse_isotropic(spelling)
        or generations.parse_generations_rule(spelling)
        or map_rule.parse_map(spelling, history=has_history)
        or parse_wolfram(spelling)
    )


def golly_spelling(rule: Rule) -> str:
    """Return a spelling that Golly accepts. It is the rule's own, unless Golly lacks that."""
    return isotropic.hexagonal_letters_as_map(str(rule)) or str(rule)


def is_history(text: str) -> bool:
    """Return whether this spells a History or Super rule, whose extra states only mark cells."""
    rule, _, _ = text.partition(":")
    return bool(_HISTORY_SUFFIX.search(rule))


def history_alive(state: int) -> bool:
    """Return whether a state of a History or Super rule is alive. Refuse one that is no mark."""
    if state == history.WALL:
        raise GolError(f"state {state} changes how cells evolve, so it needs a History rule")
    if state > _LAST_SUPER_STATE:
        raise GolError(f"no History or Super rule has a state {state}")
    return state % 2 == 1
