"""Rules as people spell them, with the grid suffix that Golly adds."""

import re

from gol.adapters.patterns.rule_names import rule_named
from gol.adapters.support.text import shortened
from gol.application.universes import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.geometry import Size
from gol.domain.limits import check_area
from gol.domain.rules import Rule
from gol.domain.universe import Edges, Universe

_SPELLINGS = [
    r"b(?P<birth>[0-8]*)(?:(?:[/_]s?|s)(?P<survival>[0-8]*))?",
    r"s(?P<survival>[0-8]*)(?:(?:[/_]b?|b)(?P<birth>[0-8]*))?",
    r"(?P<birth>[0-8]*)/s(?P<survival>[0-8]*)",
    r"(?P<survival>[0-8]*)/b?(?P<birth>[0-8]*)",
]
_OTHER_FAMILIES = {
    r"r[0-9]+,.*|[0-9]+(,[0-9]+){4}": "a Larger than Life rule",
    r"map.{6,}": "a MAP rule",
    r"[bs]?[0-9a-z-]*/[bs]?[0-9a-z-]*/[cg]?[0-9]+[vh]?|g[0-9]+/?b.*": "a Generations rule",
    r"[bs0-8/]*[0-8/s]v": "a von Neumann neighbourhood rule",
    r"[bs]?[0-8/][bs0-8/omp-]*h": "a hexagonal neighbourhood rule",
    r"(?=.*[0-8]-?[aceijknqrtwyz])[bs]?[0-8/][bs0-8/_aceijknqrtwyz-]*": "an isotropic rule",
    r"w[0-9]+": "a one-dimensional Wolfram rule",
    r"(?![bs][0-9/])[a-z][\w.+-]*": "a rule table, or a name that gol does not know",
}
_OTHER_GRIDS = {"k": "a Klein bottle", "c": "a cross-surface", "s": "a sphere"}
_EXAMPLES = "such as B3/S23 or highlife"
_MARKED = re.compile(r"(?<=\S)\s?(?:history|super)\s*$", re.IGNORECASE)
_LONGEST = 200


def parse_rule(text: str, instead: Rule | None = None) -> UniverseSpec:
    """The rule, and the grid that a suffix like `:T64,48` asks for.

    With a rule to use `instead`, only the suffix has to make sense.
    """
    name, colon, suffix = text.strip().partition(":")
    rule = instead or _rule(name)
    edges, size = _grid(suffix) if colon else (None, None)
    return UniverseSpec(rule=rule, edges=edges, size=size)


def is_history(text: str) -> bool:
    """Whether cells carry the marks of a History or Super rule."""
    return bool(_MARKED.search(text.partition(":")[0]))


def history_alive(state: int) -> bool:
    if state == 6 or state > 25:
        raise GolError(f"LifeHistory state {state} changes how cells evolve, so gol cannot run it")
    return state % 2 == 1


def format_rule(universe: Universe) -> str:
    if universe.extent is None:
        return str(universe.rule)
    shape = "T" if universe.edges == "wrap" else "P"
    return f"{universe.rule}:{shape}{universe.extent.width},{universe.extent.height}"


def _rule(name: str) -> Rule:
    base = _MARKED.sub("", name)
    spelling = "".join((rule_named(base) or base).lower().split())[:_LONGEST]
    shown = shortened(name, 40)
    for form in _SPELLINGS:
        if match := re.fullmatch(form, spelling):
            birth, survival = (frozenset(map(int, match[k] or "")) for k in ("birth", "survival"))
            if 0 in birth:
                raise GolError(f"{shown} is a B0 rule, which is not run: empty space would flash")
            return Rule(birth, survival)
    for form, family in _OTHER_FAMILIES.items():
        if re.fullmatch(form, spelling):
            raise GolError(f"{shown} is {family}; gol runs Life-like rules, {_EXAMPLES}")
    raise GolError(f"{shown!r} is no rule; write one like B3/S23, or a name like highlife")


def _grid(suffix: str) -> tuple[Edges | None, Size | None]:
    spelling = "".join(suffix.lower().split())
    if re.fullmatch(r"[pt]0(,0)?", spelling):
        return "infinite", None
    match = re.fullmatch(r"([pt])([0-9]{1,99})(?:,([0-9]{1,99}))?", spelling)
    if match and all(size := (int(match[2]), int(match[3] or match[2]))):
        check_area(*size, "board")
        return "wrap" if match[1] == "t" else "dead", size
    if match:
        kind = "a tube or strip, endless one way"
    elif re.fullmatch(r"t[0-9,]+[+-][0-9,]+", spelling):
        kind = "a shifted torus"
    else:
        kind = _OTHER_GRIDS.get(spelling[:1], "no grid that gol knows")
    raise GolError(f":{suffix[:40]} is {kind}; gol has :Pw,h (dead edges) and :Tw,h (a torus)")
