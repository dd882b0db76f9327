"""A rule as the last part of a name or a link, where it can have no slash: `xs7_178c/b38s23`."""

from gol.domain.rules.generations import GenerationsRule
from gol.domain.rules.history import without_marks
from gol.domain.rules.life_like import CONWAY, split_birth_survival
from gol.domain.rules.map_rule import spell_map
from gol.domain.rules.rule import Rule


def catagolue_spelling(rule: Rule) -> str:
    """Return a spelling like `b36s23` or `g3b2s`. In a MAP rule, `_` stands for each slash."""
    rule = without_marks(rule)
    rule = rule.bit_rule or rule
    base, states = (
        (rule.base, f"g{rule.states}") if isinstance(rule, GenerationsRule) else (rule, "")
    )
    if parts := split_birth_survival(str(base)):
        return f"{states}b{parts.birth}s{parts.survival}{parts.neighborhood}"
    if str(base).startswith("MAP"):
        return str(rule).replace("/", "_")
    # A spelling like `W30` could not be told from the end of a soup's ID.
    return spell_map(rule.bit_rule.tables[0]).replace("/", "_") if rule.bit_rule else str(rule)


def restore_slashes(spelling: str) -> str:
    """Undo what `catagolue_spelling` does to a MAP rule."""
    return spelling.replace("_", "/") if spelling.startswith("MAP") else spelling


def with_rule(name: str, rule: Rule) -> str:
    """Return an apgcode as a name that opens under this rule. Life needs no mention."""
    spelling = catagolue_spelling(rule)
    return name if spelling == catagolue_spelling(CONWAY) else f"{name}/{spelling}"
