"""Rules as people spell them, with the grid suffix that Golly adds."""

import re

from gol.domain.errors import GolError
from gol.domain.rules import table_rules
from gol.domain.rules.names import rule_named
from gol.domain.rules.rule import Rule
from gol.domain.text import shortened
from gol.domain.universe import Universe

_HALF = r"(?:[0-9][0-9ac-gi-rt-uw-z-]*)?"  # With letters that are wrong too, to name them.
_SPELLINGS = [
    r"b(?P<birth>{0})(?:(?:[/_]s?|s)(?P<survival>{0}))?",
    r"s(?P<survival>{0})(?:(?:[/_]b?|b)(?P<birth>{0}))?",
    r"(?P<birth>{0})/s(?P<survival>{0})",
    r"(?P<survival>{0})/b?(?P<birth>{0})",
]
_OTHER_FAMILIES = {
    r"r[0-9]+,.*|[0-9]+(,[0-9]+){4}": "a Larger than Life rule",
    r"[bs]?[0-9a-z-]*/[bs]?[0-9a-z-]*/[cg]?[0-9]+[vh]?|g[0-9]+/?b.*": "a Generations rule",
    r"(?![bs][0-9/])[a-z][\w.+-]*": "a rule table, or a name that gol does not know",
}
_MARKED = re.compile(r"(?<=\S)\s?(?:history|super)\s*$", re.IGNORECASE)
_LONGEST = 400


def format_rule(universe: Universe) -> str:
    return ":".join(filter(None, [str(universe.rule), universe.topology.suffix]))


def is_history(text: str) -> bool:
    """Whether cells carry the marks of a History or Super rule."""
    return bool(_MARKED.search(text.partition(":")[0]))


def history_alive(state: int) -> bool:
    if state == 6 or state > 25:
        raise GolError(f"LifeHistory state {state} changes how cells evolve, so gol cannot run it")
    return state % 2 == 1


def parse_rule(name: str) -> Rule:
    base, shown = _MARKED.sub("", name), shortened(name, 40)
    spelling = "".join((rule_named(base) or base).split())
    try:
        rule = _two_state_rule(spelling) if len(spelling) <= _LONGEST else None
    except GolError as error:
        raise GolError(f"{shown} is no rule: {error}") from error
    if rule:
        return rule
    for form, family in _OTHER_FAMILIES.items():
        if re.fullmatch(form, spelling.lower()[:_LONGEST]):
            raise GolError(f"{shown} is {family}; gol runs two states and the eight neighbours")
    raise GolError(f"{shown!r} is no rule; write one like B3/S23, or a name like highlife")


def _two_state_rule(spelling: str) -> Rule | None:
    if re.fullmatch(r"(?i)map(?:[A-Z0-9+/]{6}|.{20,})(?:==)?|(?-i:MAP).{6,}", spelling):
        return table_rules.map_rule(spelling[3:])
    if re.fullmatch(r"[Ww][0-9]+", spelling):
        return table_rules.wolfram_rule(int(spelling[1:]))
    for form in _SPELLINGS:
        if match := re.fullmatch(form.format(_HALF) + "(?P<neighborhood>[vh]?)", spelling.lower()):
            return table_rules.lettered_rule(**match.groupdict(""))
    return None
