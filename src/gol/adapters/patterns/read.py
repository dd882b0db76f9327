"""From the bytes or the text of a file to a pattern.

A clean file goes straight to its reader. Tidying is imported only for any other text.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from attrs import evolve

from gol.adapters.patterns.find_rule import find_rule
from gol.adapters.patterns.formats import rle
from gol.adapters.patterns.formats.clean import clean_format
from gol.adapters.patterns.formats.decoding import decoded, plain_lines
from gol.adapters.patterns.formats.document import Document, Warn
from gol.adapters.patterns.formats.embedded_rule import (
    RuleSection,
    has_transitions,
    rule_file_stem,
    split_rules,
)
from gol.application.universes.build import Cells, build_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, spans_of_rows
from gol.domain.limits import check_comment_count, check_listed
from gol.domain.rules.life_like import CONWAY
from gol.domain.state_grid import StateGrid, StateSpans
from gol.domain.topology import Topology
from gol.domain.universes.pattern import Origin, Pattern, without_recipe

_IMAGE_START = re.compile(
    rb"""
    \x89PNG
    | GIF8[79]a
    | BM .{13} \0\0\0                               # BMP, with the zeros that no text has there
    | P[1-6] (?: (?:\s|\#[^\r\n]*+)++ [0-9]++ ){2}  # PBM, PGM or PPM, with its width and height
    """,
    re.VERBOSE | re.DOTALL,
)
_ASCII_IMAGE_START = re.compile(r"\s*+P[1-3]\s")
_ONE_WORD = re.compile(r"\s*+(\S++)\s*+")
# A LifeViewer script, like `[[ ZOOM 4 PASTE 2o$2o! 5 0 ]]`, up to its PASTE command.
_PASTE_SCRIPT = re.compile(r"\[\[(?:(?!\[\[|\]\]).)*?\sPASTE\s", re.DOTALL)


def read_file(data: bytes, spec: UniverseSpec, warn: Warn, path: str | None = None) -> Pattern:
    """Return the pattern in the unpacked bytes of a file, which hold a text or an image."""
    if not _IMAGE_START.match(data):
        return read_pattern(plain_lines(decoded(data)), spec, warn, path)
    with _held_back(warn) as warn_later:
        return _pattern_in_image(data, spec, warn_later)


def read_pattern(text: str, spec: UniverseSpec, warn: Warn, path: str | None = None) -> Pattern:
    """Return the pattern in a text that has plain line ends, or raise `GolError`.

    Whatever `spec` asks for overrides what the text says. `path` is that of the text's file, beside
    which a rule file may lie.
    """
    with _held_back(warn) as warn_later:
        return _pattern_in(text, spec, warn_later, path)


@contextmanager
def _held_back(warn: Warn) -> Iterator[Warn]:
    """Hold warnings back until the block has succeeded, so that a refusal comes without any."""
    warnings: list[str] = []
    yield warnings.append
    for warning in dict.fromkeys(warnings):  # A text may be looked at twice, but is warned of once.
        warn(warning)


def _pattern_in_image(data: bytes, spec: UniverseSpec, warn: Warn) -> Pattern:
    if spec.read_image is None:
        raise GolError("an image cannot be opened here")
    document = Document(warn, spec.rule)
    grid = spec.read_image(data, document.rule, warn, document.lose)
    document.losses.append("the image")
    check_listed(grid.population)
    area = document.place_picture((grid.width, grid.height))
    if isinstance(grid, StateGrid):
        return _built(StateSpans(grid.spans(area.x, area.y)), document, spec)
    return _built(spans_of_rows(grid.rows, area.x, area.y), document, spec)


def _pattern_of_code(text: str, spec: UniverseSpec) -> Pattern | None:
    """Return the pattern of an apgcode or of a soup's name, if a text holds only that."""
    if not (word := _ONE_WORD.fullmatch(text)):
        return None
    from gol.adapters.patterns.formats import catagolue

    return catagolue.load(word[1], spec) if catagolue.is_code(word[1]) else None


def _pattern_in(text: str, spec: UniverseSpec, warn: Warn, path: str | None) -> Pattern:
    # An ASCII image arrives as text if it was pasted, or saved with a byte order mark.
    if _ASCII_IMAGE_START.match(text):
        data = text.lstrip().encode(errors="replace")
        if _IMAGE_START.match(data):
            return _pattern_in_image(data, spec, warn)
    if pattern := _pattern_of_code(text, spec):
        return pattern
    clean = clean_format(text)
    text, sections = split_rules(text, is_clean=bool(clean))
    check_comment_count(_comment_count(text))
    document = Document(warn, spec.rule, load_compiled=spec.load_compiled, keeps_marks=spec.marks)
    rules = _rules_by_name(sections, document)
    document.find_rule = partial(find_rule, pattern=path, marks=spec.marks, embedded=rules)
    if "PASTE" in text and _PASTE_SCRIPT.search(text):
        document.lose(
            "the cells that its LifeViewer script places",
            "did not run the LifeViewer script, so the cells that its PASTE places are missing",
        )
    if clean == "rle":
        cells = rle.read(text, document)
    elif clean:
        from gol.adapters.patterns.formats import life, macrocell, plaintext

        readers = {"mc": macrocell.read, "life106": life.read_106, "cells": plaintext.read}
        cells = readers[clean](text, document)
    else:
        from gol.adapters.patterns.formats.detect import reader_for
        from gol.adapters.patterns.tidy import tidy

        text = tidy(text, document)
        if pattern := _pattern_of_code(text, spec):  # It stood in a code fence or between tags.
            return evolve(pattern, origins=frozenset([Origin(losses=tuple(document.losses))]))
        cells = reader_for(text)(text, document)
    pattern = _built(cells, document, spec)
    tables = [name for name, rule in rules.items() if has_transitions(rule)]
    if tables and not spec.rule and rule_file_stem(pattern.rule).lower() not in tables:
        warn(f"passed over the @RULE inside the file, because the pattern's rule is {pattern.rule}")
    return evolve(pattern, rule_sections=tuple(section.text for section in sections))


def _rules_by_name(sections: list[RuleSection], document: Document) -> dict[str, str]:
    """Return the texts of the rules, after empty lines that keep their line numbers in an error."""
    rules: dict[str, str] = {}
    for name, text, lines_before in sections:
        if not has_transitions(rules.get(name, "")):
            rules[name] = "\n" * lines_before + text
        elif has_transitions(text):
            document.losses.append("a second @RULE of the same name")
    return rules


def _built(cells: Cells, document: Document, spec: UniverseSpec) -> Pattern:
    """Put what a reader found into the universe that was asked for."""
    universe, dropped = build_universe(
        cells, spec, document.own, document.generation, document.picture
    )
    if document.golly_ignores_rule and not spec.rule and document.own != UniverseSpec(rule=CONWAY):
        document.warn(f"obeyed the rule {universe.rulestring}, which Golly would not see there")
    if dropped:
        document.lose(
            "the live cells beyond its grid",
            f"dropped the live cells that lie beyond the file's own grid: {dropped:,}",
        )
    box = EMPTY_RECT if document.picture else universe.bounds or EMPTY_RECT
    origin = Origin(
        losses=tuple(document.losses),
        had_marks=document.history and spec.marks,
        had_generation=bool(document.generation),
        had_position=any(document.position or (box.x, box.y)),
    )
    notes = document.name or None, document.author or None, tuple(document.comments)
    pattern = Pattern(universe, *notes, origins=frozenset([origin]))
    own = document.own.rule or CONWAY, document.own.topology or Topology()
    is_as_saved = own == (universe.rule, universe.topology) and not spec.rule
    return pattern if is_as_saved else without_recipe(pattern)


def _comment_count(text: str) -> int:
    """Return about how many lines are comments, without the cost of splitting the text."""
    lines_of_cells = _lines_starting("#P", text) + _lines_starting("#L ", text)  # Life 1.05, MCell
    return _lines_starting("#", text) + _lines_starting("!", text) - lines_of_cells


def _lines_starting(start: str, text: str) -> int:
    """Return how many lines after the first have this start.

    One character is found far faster than several, so the first of them narrows the search.
    """
    first, last = text.find(start[0]), text.rfind(start[0])
    return text.count(f"\n{start}", max(first - 1, 0), last + len(start))
