"""Golly opens what `gol` saves under a rule with more states, and goes on to the same cells."""

import subprocess

import pytest

from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.save import save_pattern
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.topology import Topology
from gol.domain.universes.pattern import Pattern

from support.states import at_origin, cells_in, cells_of_rle, state_soup, universe_with

pytestmark = pytest.mark.usefixtures("bgolly")


def saved_soup(spelling, seed, path):
    spec = parse_spec(spelling)
    cells = state_soup(spec.rule, 23, 18, seed)
    pattern = Pattern(universe_with(cells, spec.rule, spec.topology or Topology())).advance(3)
    save_pattern(pattern, path, None, pytest.fail)
    return pattern


def golly_goes_on(path, algorithm, generation, result):
    options = ["-q", "-a", algorithm, "-m", str(generation), "-o", result]
    subprocess.run(["bgolly", *options, path], check=True, capture_output=True, timeout=60)
    return result.read_text()


@pytest.mark.parametrize("name", ["saved.rle", "saved.mc"])
@pytest.mark.parametrize(
    ("seed", "rule"), list(enumerate(["345/2/4", "23/36/2", "345/2/200:T30,24", "/2/30:P25,20"]))
)
def test_generations_resumes_in_the_same_place(tmp_path, name, seed, rule):
    pattern = saved_soup(rule, seed, tmp_path / name)
    text = golly_goes_on(tmp_path / name, "Generations", 10, tmp_path / "golly.mc")
    found = read_pattern(text, UniverseSpec(), pytest.fail)
    assert cells_in(found.universe) == cells_in(pattern.advance(7).universe)


@pytest.mark.parametrize("grid", ["", ":T30,24"])
@pytest.mark.parametrize("states", [0, 5])
def test_larger_than_life_resumes_from_rle(tmp_path, states, grid):
    pattern = saved_soup(f"R2,C{states},M1,S5..12,B5..8,NM{grid}", 1, tmp_path / "saved.rle")
    text = golly_goes_on(tmp_path / "saved.rle", "Larger than Life", 10, tmp_path / "golly.rle")
    expected = at_origin(cells_in(pattern.advance(7).universe))
    assert expected
    assert at_origin(cells_of_rle(text)) == expected


def test_the_lines_of_rle_are_gollys_own(tmp_path):
    saved_soup("345/2/60", 1, tmp_path / "saved.rle")
    text = golly_goes_on(tmp_path / "saved.rle", "Generations", 3, tmp_path / "golly.rle")
    assert (tmp_path / "saved.rle").read_text().splitlines()[1:] == text.splitlines()
