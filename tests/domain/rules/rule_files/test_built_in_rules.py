"""The built-in rules do what their definitions say, in the states that Golly gives them."""

import random
from pathlib import Path

import pytest

from gol.domain.errors import GolError
from gol.domain.rules.rule_files import built_in_rule, parse_rule_file
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid

from support.states import cells_in, universe_with

GOLLY_RULES = Path("/usr/share/golly/Rules")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((typed, "WireWorld") for typed in ["WireWorld", "wireworld", "Wire world"]),
        *((typed, "Langtons-Ant") for typed in ["Langtons-Ant", "Langton's ant", "langtonsant"]),
    ],
)
def test_a_built_in_rule_is_found_however_it_is_typed(typed, name):
    rule = parse_rule(typed)
    assert str(rule) == name
    assert set(rule.state_names) == {0, *rule.colours} == set(range(rule.states))


def test_a_built_in_rule_has_no_history_form():
    with pytest.raises(GolError):
        parse_rule("WireWorldHistory")


def test_wire_becomes_a_head_beside_one_or_two_heads():
    rule, chance = built_in_rule("WireWorld"), random.Random(0)
    for _ in range(200):
        rows = [chance.choices(range(4), k=3) for _ in range(3)]
        heads = sum(row.count(1) for row in rows)
        expected = [0, 2, 3, 1 if heads in (1, 2) else 3][rows[1][1]]
        assert rule.next_state(StateGrid.from_rows(rows), 1, 1) == expected


def test_the_ant_walks_as_langton_said():
    marks, x, y, heading = set(), 0, 0, 0
    for _ in range(60):
        heading = (heading + (-1 if (x, y) in marks else 1)) % 4
        marks ^= {(x, y)}
        x, y = x + (0, 1, 0, -1)[heading], y + (-1, 0, 1, 0)[heading]
    expected = dict.fromkeys(marks, 1) | {(x, y): heading + (6 if (x, y) in marks else 2)}
    start = universe_with({(0, 0): 2}, built_in_rule("Langtons-Ant"))
    assert cells_in(start.advance(60)) == expected


@pytest.mark.usefixtures("bgolly")
@pytest.mark.parametrize("name", ["WireWorld", "Langtons-Ant"])
def test_a_built_in_rule_is_gollys_in_every_neighborhood(name):
    path = GOLLY_RULES / f"{name}.rule"
    if not path.exists():
        pytest.skip("Golly's rules are not where Debian puts them")
    assert built_in_rule(name).tree == parse_rule_file(path.read_text("utf-8"), path.name).tree
