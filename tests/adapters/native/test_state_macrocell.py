"""The compiled reader of Macrocell files with more states gives what Python's gives."""

import random
import re

import pytest

from gol.adapters.patterns.formats import macrocell
from gol.adapters.patterns.formats.document import Document
from gol.application.universes.build import build_universe
from gol.application.universes.spec import parse_spec
from gol.domain.state_grid import StateSpans, state_cells_of, state_spans_of
from gol.domain.universes.pattern import Pattern

RULES = ["WireWorld", "345/2/200", "R2,C3,M0,S3..6,B4..5,NM"]


def random_nodes(spec, dice):
    side, corner = dice.choice([70, 300]), dice.choice([-40, 2**59])
    cells = [
        (corner + dice.randrange(side), dice.randrange(side), dice.randrange(1, spec.rule.states))
        for _ in range(60)
    ]
    universe, _ = build_universe(StateSpans(state_spans_of(cells)), spec)
    return "".join(f"{line}\n" for line in macrocell.write(Pattern(universe)) if line[0].isdigit())


def both_universes(tree, nodes, spec):
    in_python = macrocell.read(nodes, Document(pytest.fail, spec.rule))
    return [build_universe(cells, spec)[0] for cells in (tree, in_python)]


def cells_of(universe):
    return list(state_cells_of(universe.state_spans()))


@pytest.mark.parametrize("rule", RULES)
def test_it_takes_what_gol_writes_and_the_result_runs(compiled, rule):
    spec, dice = parse_spec(rule), random.Random(rule)
    for _ in range(3):
        nodes = random_nodes(spec, dice)
        in_c, in_python = both_universes(compiled.read_macrocell(spec.rule, nodes), nodes, spec)
        assert cells_of(in_c) == cells_of(in_python) != []
        assert cells_of(in_c.advance(2)) == cells_of(in_python.advance(2))


def test_it_takes_only_what_python_reads_alike(compiled):
    spec, dice = parse_spec("WireWorld"), random.Random(0)
    nodes = random_nodes(spec, dice)
    numbers = list(re.finditer(r"\d+", nodes))
    taken = 0
    for number in dice.sample(numbers, 150):
        wrong = dice.choice(["0", "1", "3", "4", "9", "256", "", "*$"])
        text = nodes[: number.start()] + wrong + nodes[number.end() :]
        if tree := compiled.read_macrocell(spec.rule, text):
            taken += 1
            in_c, in_python = both_universes(tree, text, spec)
            assert cells_of(in_c) == cells_of(in_python)
    assert 10 < taken < 140
