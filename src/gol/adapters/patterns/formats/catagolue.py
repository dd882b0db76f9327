"""Apgcodes and soup IDs, by which Catagolue, the census of Life's objects, names a pattern.

Its links end in such a code, which may be followed by a rule:

    xq4_153        xs7_178c/b38s23        soup:C1/ID/b3s23
"""

import re

from attrs import evolve

from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.analysis import apgcode, apgsearch
from gol.domain.analysis.object_names import name_of_apgcode
from gol.domain.analysis.shapes import spans_with_states
from gol.domain.errors import GolError
from gol.domain.rules.catagolue_spelling import restore_slashes
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateSpans
from gol.domain.text import excerpt
from gol.domain.universes.pattern import Pattern

_LINK = re.compile(
    r"""
    (?i:https?):// [^/]++ /
    (?: object/ (?P<object> (?:x[spq]|yl|zz|ov)\w++ ) | hashsoup/ (?P<soup> [^/]++ / [^/?\#]++ ) )
    (?: / (?P<rule> [^/?\#]++ ) )? /? (?: [?\#] .* )?
    """,
    re.VERBOSE,
)


def is_link(word: str) -> bool:
    return bool(_LINK.fullmatch(word))


def is_code(word: str) -> bool:
    return word.startswith(apgsearch.PREFIX) or apgcode.is_apgcode_like(word) or is_link(word)


def load(code: str, spec: UniverseSpec) -> Pattern:
    """Return the pattern that a code stands for. A rule in `spec` overrides the code's own."""
    name, rule = _name_and_rule(code)
    if name.startswith(apgsearch.PREFIX):
        universe, _ = build_universe(apgsearch.parse_soup(name), _with_rule(spec, rule))
        return Pattern(universe, f"{name}/{rule}" if rule else name)
    if name.startswith("yl"):
        raise GolError(
            f"the apgcode {excerpt(name, 60)} says how an object grows, and has no cells;"
            " open the soup that made it"
        )
    spec = _with_rule(spec, rule)
    cells = apgcode.decode_states(name, (spec.rule or CONWAY).states)
    universe, _ = build_universe(StateSpans(spans_with_states(cells)), spec)
    return Pattern(universe, name_of_apgcode(name, universe.rule) or name)


def _name_and_rule(code: str) -> tuple[str, str]:
    if link := _LINK.fullmatch(code):
        from urllib.parse import unquote

        name = link["object"] or apgsearch.PREFIX + link["soup"]
        return unquote(name), unquote(link["rule"] or "")
    if code.startswith(apgsearch.PREFIX):
        return apgsearch.split_rule(code)
    name, _, rule = code.partition("/")
    return name, rule


def _with_rule(spec: UniverseSpec, rule: str) -> UniverseSpec:
    if not rule:
        return spec
    rule = restore_slashes(rule.removesuffix("/"))
    own = parse_spec(rule, spec.rule or parse_rule(rule.partition(":")[0], spec.marks))
    return evolve(spec, rule=own.rule, topology=spec.topology or own.topology)
