"""A Generations rule with two states is identified and searched as its base rule is."""

import pytest
from attrs import asdict, evolve

import gol


@pytest.mark.parametrize("grid", ["", ":T60,50", ":P60,50", ":K60*,50", ":T0,50"])
@pytest.mark.parametrize("name", ["block", "pulsar", "glider", "diehard", "gosper-glider-gun"])
def test_identify(name, grid):
    if name == "gosper-glider-gun" and grid:
        name = "pi-heptomino"
    life, generations = (
        asdict(gol.identify(gol.load(name, rule=rule + grid))) for rule in ("B3/S23", "23/3/2")
    )
    assert generations == life
    assert life["kind"] != "unknown"


def test_search():
    life, generations = (gol.search(3, seed="a", rule=rule) for rule in ("B3/S23", "23/3/2"))
    assert generations == evolve(life, rule="23/3/2")
    assert life.census


def test_an_apgcode_keeps_its_name():
    assert gol.load("xs4_33/g2b3s23").name == "block"
