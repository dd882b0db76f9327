import json
import re

import pytest

from gol.adapters.shell import quoted


def info(gol, *arguments):
    done = gol("info", *arguments, "--json")
    assert (done.status, done.err) == (0, "")
    return json.loads(done.out)


def test_info_as_json(gol):
    assert info(gol, "Glider", "-g", 8) == {
        "name": "glider",
        "rule": "B3/S23",
        "edges": "infinite",
        "generation": 8,
        "population": 5,
        "bounds": {"x": 2, "y": 2, "width": 3, "height": 3},
        "grid": None,
        "seed": None,
        "states": 2,
        "by_state": [5],
    }
    assert info(gol, "diehard", "-g", 130)["bounds"] is None


def test_info_as_a_table(gol):
    assert "Population  166,713\n" in gol("info", "Gosper_glider gun", "-g", "1e6").out


@pytest.mark.parametrize(
    ("arguments", "edges"),
    [
        ("", "dead"),
        ("--edges infinite", "infinite"),
        ("glider -s 9", "dead"),
        ("glider --edges wrap", "wrap"),
        ("torus.rle", "wrap"),
        ("torus.rle --size 30x30", "wrap"),
        ("torus.rle --edges dead", "dead"),
        ("torus.rle --rule seeds", "wrap"),
    ],
)
def test_default_edges(gol, tmp_path, arguments, edges):
    (tmp_path / "torus.rle").write_text("x = 3, y = 1, rule = B3/S23:T8,8\n3o!")
    assert info(gol, *arguments.split())["edges"] == edges


def test_a_pattern_is_centred_on_a_given_board(gol):
    assert info(gol, "blinker", "--size", "9x5")["bounds"] == {
        "x": -1,
        "y": 0,
        "width": 3,
        "height": 1,
    }


@pytest.mark.parametrize(
    "options", ["--size 13x7 --edges wrap --rule maze", "--edges infinite", "-s 9"]
)
@pytest.mark.parametrize("name", ["a.rle", "a.MC", "a.mc.gz"])
def test_a_saved_game_resumes_exactly(gol, options, name):
    soup = ["--seed", 5, *options.split()]
    assert gol("run", *soup, "-g", 7, "-o", name) == (0, "", "")
    assert gol("run", name, "-g", 6) == gol("run", *soup, "-g", 13)


def test_the_reference_engine_agrees(gol):
    soup = ["run", "--seed", 1, "-g", 30, "--edges", "wrap"]
    assert gol(*soup, "--engine", "reference") == gol(*soup)


def test_a_seed_is_the_same_soup_in_play_and_in_run(gol):
    played = gol("play", "--seed", 3, "-g", 0, "-l", "O", "-d", ".").out.replace(" ", "").split()
    assert played == gol("run", "--seed", 3, "--format", "cells").out.splitlines()[2:]


def test_a_file_comes_before_a_built_in_name(gol, tmp_path):
    (tmp_path / "glider").write_text("7o!")
    assert info(gol, "glider")["population"] == 7


@pytest.mark.parametrize(
    ("name", "population"), [("Kok's galaxy", 48), ("pond", 8), ("xq4_153", 5)]
)
def test_what_identify_prints_can_be_opened(gol, name, population):
    assert info(gol, name)["population"] == population


def test_patterns_can_be_searched(gol):
    assert len(gol("patterns").out.splitlines()) >= 30
    names = [line.split()[0] for line in gol("patterns", "GOSPER gun").out.splitlines()]
    assert names == ["gosper-glider-gun", "new-gun", "p60-gun"]


def test_the_short_help_is_one_screen_and_agrees_with_the_long(gol):
    short, everything = gol("-h").out, gol("--help").out
    assert len(short.splitlines()) < 24
    assert max(map(len, short.splitlines())) < 80
    options = re.findall(r"(?m)^  (-\w, \S+ \w) .*(\[default: .*)", short)
    assert [usage[:2] for usage, _ in options] == ["-s", "-w", "-l", "-d"]
    assert all(usage in everything and default in everything for usage, default in options)


@pytest.mark.parametrize("command", [[], ["run"], ["search"]])
def test_the_help_command_prints_everything(gol, command):
    assert gol("help", *command).out == gol(*command, "--help").out


def test_help_opens_with_the_four_options_and_ends_with_the_commands(gol):
    text = gol("--help").out
    order = ["-s, ", "-w, ", "-l, ", "-d, ", "--rule", "  run ", "  patterns ", "Examples"]
    assert sorted(order, key=text.index) == order


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("glidr", 2, "did you mean glider"),
        ("infoo", 2, "did you mean info"),
        ("-s 9 info", 2, "gol info"),
        ("info pulsar -s 5", 2, "needs --size 13x13"),
        ("info -s 5 --size 5x5", 2, "one of them"),
        ("info glider --engine reference", 2, "bounded"),
        ("info --rule B5z/S", 2, "no such letter as z after 5"),
        ("info --rule Life:K9,9* -s 5", 2, "size of its own"),
        ("info glider --rule Life:T0,2", 2, "is 3x3, and does not fit :T0,2"),
        ("info --rule Life:T0,10 -s 30", 2, "30x30 does not fit :T0,10"),
        ("info --rule Maple-Leaves", 2, "rule table"),
        ("info --size 99999x99999", 2, "2^28"),
        ("info --max-memory lots", 2, "256M"),
        ("info -g 2^99999999999", 2, "2^200"),
        ("run -o a.png", 2, ".rle"),
        ("info gone.rle", 1, "gone.rle: no such file"),
        (
            "info https://a.example/b.rle?c&d",
            1,
            f" -sL {quoted('https://a.example/b.rle?c&d')} | gol -",
        ),
        ("info --size 268435456x1 --edges infinite", 2, "limit of 2^20 tiles"),
        ("info .", 1, "is a folder"),
        ("run -o new/", 1, "names a folder"),
        ("run -o .", 1, "is a folder"),
        ("run -o nowhere/a.rle", 1, "no folder nowhere"),
        ("patterns zebra", 1, "zebra"),
    ],
)
def test_errors_are_one_line(gol, arguments, status, message):
    done = gol(*arguments.split())
    assert (done.status, done.out, done.err.count("\n")) == (status, "", 1)
    assert message in done.err


@pytest.mark.parametrize("command", ["info", "run"])
@pytest.mark.parametrize("text", ["#N \x1b]0;x\x07\n#C \x9b2J\no!", "rule = \x1b[2J\no!"])
def test_control_codes_from_a_file_are_shown_as_text(gol, tmp_path, command, text):
    (tmp_path / "a.rle").write_text(text, encoding="utf-8")
    _, out, err = gol(command, "a.rle")
    assert "\\x1b" in out + err
    assert (out + err).replace("\n", "").isprintable()


@pytest.mark.parametrize("options", ["--size 9x5 --edges infinite", "--seed 0", "--density 0.5"])
def test_an_option_that_only_a_soup_obeys_is_warned_of(gol, options):
    done = gol("info", "glider", *options.split(), "--json")
    assert (json.loads(done.out)["edges"], "only for a soup" in done.err) == ("infinite", True)


@pytest.mark.parametrize("command", ["info", "identify"])
def test_a_soup_gives_its_seed_back(gol, command):
    first = json.loads(gol(command, "-s", 6, "--json").out)
    assert json.loads(gol(command, "-s", 6, "--seed", first["seed"], "--json").out) == first
    assert "--seed 0 " in gol(command, "-s", 6, "--seed", 0).out


@pytest.mark.parametrize("grid", ["T0,9", "P9,0", "K9*,8", "S9", "T9+2,8"])
@pytest.mark.parametrize("start", [["glider"], ["--seed", 1]])
def test_every_command_takes_every_grid(gol, grid, start):
    options = [*start, "--rule", f"tlife:{grid}"]
    facts = info(gol, *options, "-g", 9)
    assert (facts["rule"], facts["edges"], facts["grid"]) == ("B3/S2-i34q", "other", grid)
    assert gol("run", *options, "-g", 9, "-o", "a.mc").status == 0
    assert info(gol, "a.mc") | {"seed": None} == facts | {"seed": None}
    for command in ("play -g 2 -w 0", "record -g 2 -o a.gif", "identify --max-generations 99"):
        assert gol(*command.split(), *options)[::2] == (0, "")


def test_the_help_groups_the_options(gol):
    text = gol("--help").out
    order = ["-d, ", "Playing:", "--follow", "Looks:", "--theme", "The universe:", "--rule"]
    assert sorted(order, key=text.index) == order
    assert text.count("[PATTERN]") == 1
