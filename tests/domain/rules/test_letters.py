import random
from itertools import product

import pytest

import gol
from gol.domain.rules.rulestring import golly_spelling, parse_rule
from gol.domain.rules.tables import CENTRE, COMPASS, lives

RING = ["N", "E", "SE", "S", "W", "NW"]
HENSEL = {1: "ce", 2: "aceikn", 3: "aceijknqry", 4: "aceijknqrtwyz"}


def hexagonal_name(ring):
    """Name a ring of six cells by the distances between its live ones, or its two dead ones."""
    count = sum(ring)
    places = [place for place, alive in enumerate(ring) if alive == (count != 4)]
    if count not in (2, 3, 4):
        return str(count)
    gaps = sorted((b - a) % 6 for a, b in zip(places, places[1:] + places[:1], strict=True))
    letters = {
        (1, 5): "o",
        (2, 4): "m",
        (3, 3): "p",
        (1, 1, 4): "o",
        (1, 2, 3): "m",
        (2, 2, 2): "p",
    }
    return f"{count}{letters[tuple(gaps)]}"


def write_soup(path, rule, chance):
    rows = ("".join(chance.choices("bo", k=24)) for _ in range(24))
    path.write_text(f"x = 24, y = 24, rule = {rule}\n" + "$\n".join(rows) + "!\n")
    return path


def shape(pattern):
    cells = list(pattern.cells())
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return {(x - left, y - top) for x, y in cells}


@pytest.mark.parametrize("name", [count + letter for count in "234" for letter in "omp"])
def test_a_hexagonal_letter_and_its_negation_choose_the_right_arrangements(name):
    count, letter = name
    (table,) = parse_rule(f"B{name}/S{count}-{letter}H").tables
    for *ring, north_east, south_west in product([0, 1], repeat=8):
        cells = zip([*RING, "NE", "SW"], [*ring, north_east, south_west], strict=True)
        around = sum(COMPASS[place] for place, alive in cells if alive)
        found = hexagonal_name(ring)
        assert lives(table, around) == (found == name)
        assert lives(table, around + CENTRE) == (found != name and found[0] == count)


@pytest.mark.parametrize("extension", ["rle", "mc"])
def test_hexagonal_letters_are_saved_and_reopened(tmp_path, extension):
    soup = gol.load(write_soup(tmp_path / "a.rle", "b2-mp3ms12p3-m4mh", random.Random(1)))
    with pytest.warns(match=f"Golly lacks.*{golly_spelling(parse_rule(soup.rule))}"):
        gol.save(soup, tmp_path / f"b.{extension}")
    again = gol.load(tmp_path / f"b.{extension}")
    assert again.rule == "B2o3m/S12p3op4mH"
    assert shape(again.advance(5)) == shape(soup.advance(5))


@pytest.mark.parametrize("rule", ["B2o3m/S12p3op4mH", "B02-o4p/S3m5H", "B03o/S2m6H"])
def test_golly_runs_the_map_spelling_of_hexagonal_letters(tmp_path, bgolly, rule):
    ours = write_soup(tmp_path / "ours.rle", rule, random.Random(2))
    theirs = write_soup(tmp_path / "theirs.rle", golly_spelling(parse_rule(rule)), random.Random(2))
    assert shape(gol.parse(bgolly.by_quicklife(theirs, 7))) == shape(gol.load(ours).advance(7))


@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12", "B2/S34H", "W30", "MAPARYXfg"])
def test_a_rule_that_golly_has_keeps_its_spelling(rule):
    assert golly_spelling(parse_rule(rule)) == rule


def random_half(chance):
    half = ""
    for count in chance.choices(chance.sample(range(1, 8), 2), k=5):
        letters = chance.sample(HENSEL[min(count, 8 - count)], chance.randint(0, 2))
        half += f"{count}{chance.choice(['', '-'])}{''.join(letters)}"
    return half


def test_a_count_that_is_given_twice_runs_as_in_golly(tmp_path, bgolly):
    chance = random.Random(3)
    for _ in range(15):
        rule = f"B{random_half(chance)}/S{random_half(chance)}"
        path = write_soup(tmp_path / "soup.rle", rule, chance)
        theirs = gol.parse(bgolly.by_quicklife(path, 1))
        assert shape(theirs) == shape(gol.load(path).advance(1)), rule


@pytest.mark.parametrize(
    ("suffix", "place"), [("", "S"), ("History", "NW"), ("Super", "NW"), ("==History", "NW")]
)
def test_a_history_suffix_changes_the_order_of_a_hexagonal_map(suffix, place):
    # Only bit 64 is set, so a cell lives if the first cell in the order is alone.
    rule = parse_rule("MAP" + "A" * 10 + "C" + "A" * 11 + suffix)
    (table,) = rule.tables
    assert [name for name, bit in COMPASS.items() if lives(table, bit)] == [place]
    assert parse_rule(str(rule)) == rule
