"""Pasted apgcodes and soups, under a rule that is not Life."""

import pytest

import gol
from gol.adapters.terminal.explorer.clipboard import TerminalClipboard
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
