"""`gol` gives the same answers as Golly, and each opens the files that the other saves."""

import json
import random

import pytest

import gol as library
from gol.adapters.patterns.save import lines_for

from support.rules import FAMILIES, GRIDS, random_suffix, rule_for_grid

on_each_engine = pytest.mark.usefixtures("each_engine")


@on_each_engine
@pytest.mark.parametrize(
    ("arguments", "population"),
    [
        ("r-pentomino -g 1103", 116),
        ("r-pentomino -g 1000 --rule B3/S23:T64,64", 113),
        ("acorn -g 5206", 633),
        ("diehard -g 129", 2),
        ("diehard -g 130", 0),
        ("gosper-glider-gun -g 1e6", 166_713),
        ("gosper-glider-gun -g 1e12", 166_666_666_713),
        ("r-pentomino -g 1000 --size 64x64", 192),
    ],
)
def test_known_populations(gol, arguments, population):
    assert json.loads(gol("info", *arguments.split(), "--json").out)["population"] == population


@pytest.mark.parametrize(
    ("name", "lifespan", "population"), [("rabbits", "17,331", 1744), ("lidka", "29055", 1625)]
)
def test_the_final_populations_of_long_lives(gol, name, lifespan, population):
    """Only the fastest engine that is there runs these, because Python's takes seconds."""
    done = gol("info", name, "-g", lifespan, "--engine", "auto", "--json")
    assert json.loads(done.out)["population"] == population


@on_each_engine
@pytest.mark.parametrize("seed", range(45))
def test_bgolly_has_the_same_cells(bgolly, tmp_path, seed):
    dice = random.Random(seed)
    birth, survival = (
        "".join(sorted(dice.sample(counts, 3))) for counts in ("12345678", "012345678")
    )
    rule = dice.choice(["B3/S23", f"B{birth}/S{survival}"])
    grid = ["", ":P{},{}", ":T{},{}"][seed % 3].format(dice.randint(19, 40), dice.randint(19, 40))
    position = dice.choice(["", f"#CXRLE Pos={dice.randint(-9, -3)},{dice.randint(-9, -2)}\n"])
    body = "$\n".join("".join(dice.choices("bo", k=12)) for _ in range(11))
    path = tmp_path / "soup.rle"
    path.write_text(f"{position}x = 12, y = 11, rule = {rule}{grid}\n{body}!\n")
    generations = dice.randint(1, 71)
    assert set(library.load(path).advance(generations).cells()) == bgolly.cells(path, generations)


@on_each_engine
@pytest.mark.parametrize("options", [{}, {"size": (31, 24), "edges": "wrap", "rule": "highlife"}])
@pytest.mark.parametrize("name", ["saved.rle", "saved.mc", "saved.rle.gz"])
def test_a_saved_game_resumes_exactly_in_golly(bgolly, tmp_path, name, options):
    saved = library.load("acorn", **options).advance(77)
    library.save(saved, tmp_path / name)
    assert bgolly.cells(tmp_path / name, 150) == set(saved.advance(150 - 77).cells())


@on_each_engine
@pytest.mark.parametrize("name", ["saved.cells", "saved.lif"])
def test_golly_reads_the_plain_formats(bgolly, tmp_path, name):
    library.save(library.load("acorn").advance(77), tmp_path / name)
    expected = set(library.load(tmp_path / name).advance(20).cells())
    assert len(expected) == library.load("acorn").advance(97).population
    assert bgolly.cells(tmp_path / name, 20) == expected


@on_each_engine
def test_golly_reads_an_empty_macrocell(bgolly, tmp_path):
    library.save(library.load("diehard").advance(130), tmp_path / "empty.mc")
    assert bgolly.cells(tmp_path / "empty.mc", 131) == set()


@on_each_engine
def test_we_read_what_golly_writes(bgolly, tmp_path):
    library.save(library.load("acorn"), tmp_path / "acorn.rle")
    expected = bgolly.cells(tmp_path / "acorn.rle", 500)
    theirs = library.load(bgolly.result)
    assert (set(theirs.cells()), theirs.generation) == (expected, 500)


@pytest.fixture(scope="session")
def answers():
    """Hold what Golly has answered, so that the tests of the second engine need not ask again."""
    return {}


@pytest.fixture
def ask_once(answers):
    """Put a question to Golly, unless it has answered it for a file with the same text."""

    def ask(question, path, generation):
        key = question.__name__, path.read_text(), generation
        if key not in answers:
            answers[key] = question(path, generation)
        return answers[key]

    return ask


@on_each_engine
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("family", FAMILIES)
def test_every_rule_on_every_grid_agrees_and_resumes(bgolly, ask_once, tmp_path, family, grid):
    dice = random.Random(family + grid)
    rule = rule_for_grid(family, grid) + random_suffix(dice, grid)
    body = "$\n".join("".join(dice.choices("bo", k=12)) for _ in range(11))
    (path := tmp_path / "soup.rle").write_text(f"x = 12, y = 11, rule = {rule}\n{body}!\n")
    first, last = sorted(dice.sample(range(1, 45), 2))
    ours = library.load(path).advance(first)
    library.save(ours, saved := tmp_path / "saved.rle")
    ours = ours.advance(last - first)
    assert set(library.load(saved).advance(last - first).cells()) == set(ours.cells())
    header_and_cells = "".join(lines_for(ours, "rle", pytest.fail)).split("\n", 1)[1]
    for start in (path, saved):
        assert ask_once(bgolly.by_quicklife, start, last).split() == header_and_cells.split()
    if not family.startswith("B0"):
        assert ask_once(bgolly.cells, path, last) == set(ours.cells())
