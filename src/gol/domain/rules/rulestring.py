"""Rules of any family, read as people spell them and written as Golly does.

The families other than Life-like are imported on demand, because most runs need none of them.
"""

import re

from gol.domain.errors import GolError
from gol.domain.rules.life_like import parse_life_like
from gol.domain.rules.rule import Rule
from gol.domain.rules.rule_names import rule_named
from gol.domain.text import shortened

_NAME = r"(?![bs][0-9/])[a-z][\w.+-]*"  # A word, as opposed to a mistyped spelling like `B9/S`.
# One hyphen may join the suffix to a word, but those of `Conway--History` belong to the name.
_HISTORY_SUFFIX = re.compile(r"(?:(?<=\S)|(?<=\w)\s?[_-])\s?(?:history|super)\s*$", re.IGNORECASE)
# LifeViewer counts a triangle's twelve neighbours with X, Y and Z, and may name some after the L.
_COUNTS = "[0-9xyz]*"
_TRIANGULAR = rf"(?=.*[0-9])[bs]?{_COUNTS}(?:[/_]?[bs]|[/_]){_COUNTS}(?:/[cg]?[0-9]+)?l[evio]?"
_NOT_RUN = {
    _TRIANGULAR: "a triangular rule",
    r".*investigator": "an Investigator rule",
    r"m(?:s,d)?[0-9]+(?:[,;][0-9]+){15}": "a Margolus rule",
    r"2pca4,.*": "a partitioned cellular automaton",
    r"[bsr0-9/][^|]*\|[bsr0-9/][^|]*": "a pair of alternating rules",
}
_LONGEST_SPELLING = 400  # No real rule is longer, and the limit keeps the matching quick.


class UnknownRuleError(GolError):
    """A text that is of no family of rules, as opposed to a faulty rule of some family."""


def parse_rule(name: str, marks: bool = False) -> Rule:
    """Return the rule that a spelling or a common name stands for, or raise a `GolError`.

    The name has no grid suffix. A History or Super rule gives the two-state rule under it, unless
    `marks` asks for all its states.
    """
    base, shown = _HISTORY_SUFFIX.sub("", name), shortened(name, 40)
    spelling = "".join((rule_named(base) or base).split())
    _check_family(spelling.lower()[:_LONGEST_SPELLING], shown)
    try:
        rule = _spelled_rule(spelling, has_history=base != name)
    except GolError as error:
        raise GolError(f"{shown} is no rule: {error}") from error
    if rule and base != name:
        from gol.domain.rules.history import HistoryRule, SuperRule, with_marks

        kind = SuperRule if name.rstrip().lower().endswith("super") else HistoryRule
        if (marked := with_marks(rule, kind)) is rule:
            raise GolError(
                f"gol cannot run {shown}: it takes {kind.suffix} only after a two-state rule"
                " without B0, and not after Larger than Life or Generations"
            )
        return marked if marks else rule
    if rule := rule or _built_in(name):
        return rule
    if re.fullmatch(_NAME, spelling.lower()[:_LONGEST_SPELLING]):
        raise UnknownRuleError(
            f"{shown} is a name that gol does not know; "
            "if it is a rule table, give its .rule file as the rule"
        )
    raise UnknownRuleError(f"{shown!r} is no rule; write one like B3/S23, or a name like highlife")


def _check_family(spelling: str, shown: str) -> None:
    """Refuse by name the families that other programs run, and gol does not."""
    for form, family in _NOT_RUN.items():
        if re.fullmatch(form, spelling):
            raise GolError(f"{shown} is {family}, which gol does not run")


def _spelled_rule(spelling: str, *, has_history: bool) -> Rule | None:
    """Try each family's parser, which passes over other families and refuses faults in its own."""
    if len(spelling) <= _LONGEST_SPELLING and (life_like := parse_life_like(spelling)):
        return life_like
    from gol.domain.rules.generations import parse_generations_rule
    from gol.domain.rules.isotropic import parse_isotropic
    from gol.domain.rules.larger_than_life.spelling import parse_larger_than_life
    from gol.domain.rules.map_rule import parse_map, parse_wolfram

    # Larger than Life comes before the check of the length, as it has a longer limit of its own.
    if larger := parse_larger_than_life(spelling):
        return larger
    if len(spelling) > _LONGEST_SPELLING:
        return None
    return (
        parse_isotropic(spelling)
        or parse_generations_rule(spelling)
        or parse_map(spelling, history=has_history)
        or parse_wolfram(spelling)
    )


def _built_in(name: str) -> Rule | None:
    from gol.domain.rules.rule_files import built_in_rule

    return built_in_rule(name)


def golly_spelling(rule: Rule) -> str:
    """Return a spelling that Golly accepts: the rule's own, unless it has hexagonal letters."""
    spelling = str(rule)
    if not spelling.endswith("H"):
        return spelling
    from gol.domain.rules.isotropic import hexagonal_letters_as_map

    return hexagonal_letters_as_map(spelling) or spelling


def is_history(text: str) -> bool:
    """Return whether a text spells a History or Super rule, with or without a grid suffix."""
    rule, _, _ = text.partition(":")
    return bool(_HISTORY_SUFFIX.search(rule))
