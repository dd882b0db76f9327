"""Apgcodes and soup IDs, by which Catagolue, the census of Life's objects, names a pattern.

Its links end in such a code, which may be followed by a rule:

    xq4_153        xs7_178c/b38s23        soup:C1/ID/b3s23
"""

from attrs import evolve

from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.analysis import apgcode, apgsearch
from gol.domain.analysis.object_names import name_of_apgcode
from gol.domain.geometry import spans_of
from gol.domain.rules.rulestring import parse_rule
from gol.domain.universes.pattern import Pattern


def is_code(word: str) -> bool:
    return word.startswith(apgsearch.PREFIX) or apgcode.is_apgcode_like(word)


def load(code: str, spec: UniverseSpec) -> Pattern:
    """Return the pattern that a code stands for. A rule in `spec` overrides the code's own."""
    if code.startswith(apgsearch.PREFIX):
        name, rule = apgsearch.split_rule(code)
        universe, _ = build_universe(apgsearch.parse_soup(name), _with_rule(spec, rule))
        return Pattern(universe, code)
    name, _, rule = code.partition("/")
    universe, _ = build_universe(spans_of(apgcode.decode(name)), _with_rule(spec, rule))
    return Pattern(universe, name_of_apgcode(name, universe.rule) or name)


def _with_rule(spec: UniverseSpec, rule: str) -> UniverseSpec:
    if not rule:
        return spec
    rule = rule.removesuffix("/")
    own = parse_spec(rule, spec.rule or parse_rule(rule.partition(":")[0], spec.marks))
    return evolve(spec, rule=own.rule, topology=spec.topology or own.topology)
