"""Each built-in pattern does what its line says. The figures are read from the line itself."""

import re
from fractions import Fraction

import pytest

import gol
from gol.adapters.patterns import catalog
from gol.application.universes import UniverseSpec
from gol.domain.analysis.identify import identify
from gol.domain.geometry import spans_of

from support.pictures import GLIDER, moved

NUMBERS = {"four": 4, "five": 5, "six": 6, "seven": 7, "nine": 9, "thirteen": 13}


def those(condition):
    return pytest.mark.parametrize(
        "entry", [e for e in catalog.entries() if condition(e)], ids=lambda e: e.name
    )


def figure(entry):
    return int(re.search(r"\d[\d,]*", entry.about)[0].replace(",", ""))


def shape(pattern):
    return {(x - pattern.bounds.x, y - pattern.bounds.y) for x, y in pattern.cells()}


def recurrence(pattern):
    period = next(n for n in range(1, 100) if shape(pattern.advance(n)) == shape(pattern))
    later = pattern.advance(period).bounds
    return period, abs(later.x - pattern.bounds.x), abs(later.y - pattern.bounds.y)


def test_every_kind_is_one_that_is_tested_here():
    kinds = {entry.kind for entry in catalog.entries()}
    assert kinds == {"still life", "oscillator", "spaceship", "gun", "puffer", "methuselah"}


@those(lambda entry: re.search(rf"({'|'.join(NUMBERS)}) cells", entry.about.lower()))
def test_cell_counts(entry):
    assert (
        entry.load(UniverseSpec()).population
        == NUMBERS[re.search(r"(\w+) cells", entry.about.lower())[1]]
    )


@those(lambda entry: entry.kind in ("still life", "oscillator"))
def test_periods(entry):
    period = 1 if entry.kind == "still life" else figure(entry)
    assert recurrence(entry.load(UniverseSpec())) == (period, 0, 0)


@those(lambda entry: entry.kind == "spaceship")
def test_speeds(entry):
    cells, generations, direction = re.search(r"(\d*)c/(\d+) (\w+)", entry.about).groups()
    period, *moves = recurrence(entry.load(UniverseSpec()))
    assert Fraction(max(moves), period) == Fraction(int(cells or 1), int(generations))
    assert min(moves) == {"orthogonal": 0, "diagonal": max(moves)}[direction]


@those(lambda entry: entry.kind == "gun")
def test_guns(entry):
    found = identify(entry.load(UniverseSpec()).universe)
    assert (found.kind, found.period, found.growth) == ("grows", figure(entry), len(GLIDER))


@those(lambda entry: entry.kind == "methuselah")
def test_methuselahs(entry):
    found = identify(entry.load(UniverseSpec()).universe.advance(figure(entry) - 20))
    assert found.settled_at == figure(entry)
    assert found.kind == ("dies" if "vanish" in entry.about else "settles")


def test_the_puffer_flies_and_leaves_a_trail():
    early, late = (gol.load("puffer-train").advance(n) for n in (1000, 2000))
    assert late.bounds.y - early.bounds.y == -500
    assert late.population > 1.5 * early.population
    assert late.bounds.bottom >= 0


def test_the_eater_swallows_a_glider():
    eater = gol.load("eater").universe
    meal = eater.paste(spans_of(moved(GLIDER, -5, -6)))
    assert meal.population == 12
    assert meal.advance(40).has_cells_of(eater)
