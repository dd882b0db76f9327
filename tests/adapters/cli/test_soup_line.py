"""The line that names a soup makes the same soup again."""

import html
import re
import shlex
from pathlib import Path

import pytest

from gol import load, parse, save, soup

RULES = ["B3/S23", "highlife", "B2-a/S12", "B013/S23", "B2/S34H", "Brian's Brain", "WireWorld"]
GRIDS = ["", ":T12,9", ":P12,9", ":K12*,9", ":C12,9", ":S12", ":T12+1,9", ":T0,9", ":P9,0"]
LONG_RULE = "R9,C0,S" + ",".join(map(str, range(2, 200, 2))) + ",B50"


def options_in(text):
    return shlex.split(re.search(r"(?:A soup:|Soup) +(--size .*)", text)[1])


def check_replay(gol, *options):
    first = gol("run", "-g", 3, *options)
    assert first.status == 0, first.err
    assert gol("run", "-g", 3, *options_in(first.out)) == first


@pytest.mark.parametrize("rule", RULES)
def test_it_holds_the_rule_and_the_grid(gol, rule):
    for grid in GRIDS:
        check_replay(gol, "--rule", rule + grid)


@pytest.mark.parametrize("edges", ["dead", "wrap", "infinite"])
@pytest.mark.parametrize("rule", [*RULES, "Bosco", "LifeHistory", "B3/S23:K30*,20"])
def test_it_holds_the_edges(gol, rule, edges):
    check_replay(gol, "--rule", rule, "--edges", edges, "--size", "17x13", "--density", "0.3")


@pytest.mark.parametrize("grid", ["", ":K12*,9"])
def test_it_holds_the_path_of_a_rule(gol, grid):
    path = Path("my rules", "it's.rule")
    path.parent.mkdir()
    table = "n_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"
    path.write_text(f"@RULE Spread\n@TABLE\n{table}")
    check_replay(gol, "--rule", f"{path}{grid}")


def test_identify_gives_the_same_answer_again(gol):
    first = gol("identify", "-s", 16, "--edges", "infinite", "--seed", 1, "--rule", "highlife")
    assert "generation 237," in first.out
    assert gol("identify", *options_in(first.out)) == first


@pytest.mark.parametrize("options", [[], ["--rule", "highlife", "--edges", "wrap"]])
def test_the_log_of_a_game_replays_it(gol, options, monkeypatch):
    monkeypatch.setattr("os.isatty", lambda descriptor: descriptor == 2)
    first = gol("-g", 4, "-w", 0, *options)
    assert gol("-g", 4, "-w", 0, *options_in(first.err)) == first


@pytest.mark.parametrize("name", ["a.gif", "a.svg", "a.html"])
@pytest.mark.parametrize("rule", ["highlife", LONG_RULE], ids=["short", "long"])
def test_a_recording_holds_it(gol, name, rule):
    image = pytest.importorskip("PIL.Image")
    options = ["--seed", 1, "--rule", rule, "--edges", "wrap", "-g", 1]
    line = re.search("A soup: .*", gol("run", *options).out)[0]
    assert gol("record", *options, "-o", name).status == 0
    if name == "a.gif":
        with image.open(name) as gif:
            assert gif.info["comment"].decode() == line
    else:
        assert line in html.unescape(Path(name).read_text("utf-8"))


def test_a_soup_of_the_library_is_replayed_by_the_command(gol):
    made = soup(9, 7, seed=4, rule="highlife")
    save(made, "a.rle")
    assert parse(gol("run", *options_in(Path("a.rle").read_text())).out) == made


def test_a_soup_smaller_than_its_board_names_the_call_that_makes_it(tmp_path):
    save(soup(4, 3, seed=4, rule="B3/S23:T9,9"), tmp_path / "a.rle")
    call = "gol.soup(4, 3, seed=4, density=0.5, rule='B3/S23:T9,9')"
    assert load(tmp_path / "a.rle").comments == (f"A soup: {call}",)


@pytest.mark.parametrize("change", [(), ("--rule", "highlife"), ("--edges", "wrap")])
def test_a_saved_line_stays_only_while_it_makes_these_cells(gol, change):
    gol("run", "--size", "8x8", "--seed", 1, "-o", "a.rle")
    assert ("A soup" in gol("run", "a.rle", "-g", 3, *change).out) == (not change)


def test_moving_a_saved_soup_drops_its_line(gol):
    gol("run", "--size", "8x8", "--edges", "infinite", "--seed", 1, "-o", "a.rle")
    assert load("a.rle").translate(1, 0).comments == () != load("a.rle").comments
