"""The apgcodes and soups that a game reads and shows, under a rule that is not Life."""

import pytest
from attrs import evolve

import gol
from gol.adapters.terminal.explorer.clipboard import TerminalClipboard
from gol.adapters.terminal.explorer.panels import objects_panel
from gol.application.explorer.modes.panel import Panel, Row
from gol.domain.analysis.identify import identify
from gol.domain.rules.rulestring import parse_rule

FROGS = "12/34/3"


def pasted(text):
    pattern, _ = TerminalClipboard(screen=None).read_pasted(text, parse_rule(FROGS))
    return pattern


@pytest.mark.parametrize("text", ["xq5_699", " xp6_136\r", "soup:a"])
def test_a_bare_name_that_is_pasted_takes_the_boards_rule(text):
    pattern, expected = pasted(text), gol.load(text.strip(), rule=FROGS)
    assert (pattern.rule, pattern.population) == (expected.rule, expected.population)


@pytest.mark.parametrize("text", ["xp2_7/b36s23", "x = 3, y = 1, rule = B36/S23\r3o!"])
def test_other_text_keeps_its_own_rule(text):
    assert pasted(text).rule == "B36/S23"


def test_the_panel_of_objects_gives_each_apgcode_its_rule():
    universe = pasted("x = 13, y = 2, rule = B36/S23\r2o8b3o$2o!").universe
    found = evolve(identify(universe), rule=universe.rule)
    panel = Panel(found, rows=tuple(Row(entry, 0) for entry in found.parts))
    assert "xs4_33/b36s23" in str(objects_panel(panel, found, 80, 40))
