"""Nothing above the engines tells `B3/S23`, at a bit a cell, from `23/3/2`, at a byte a cell."""

import json
import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from attrs import asdict

import gol as library
from gol import Pattern

from support.terminals import Emulator

LIFE, GENERATIONS = "B3/S23", "23/3/2"
GRIDS = ["", ":P12,10", ":T12,10"]
STYLES = ["emoji", "blocks", "braille"]
# The line that names a soup leaves out Life, and then gives the edges in place of a suffix.
_DEFAULT_RULE = re.compile(r"(?<=--density 0.5)( --edges \w+| --rule \"?B3/S23[:\w,]*\"?)+")
GLIDER = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]


def assert_alike(result_under):
    """Compare what a function gives for each spelling, but for the spelling itself."""
    life, generations = (repr(result_under(rule)) for rule in (LIFE, GENERATIONS))
    generations = generations.replace(GENERATIONS, LIFE)
    assert _DEFAULT_RULE.sub("", generations) == _DEFAULT_RULE.sub("", life)


def output(gol, line, rule):
    done = gol(*line.split(), "--rule", rule)
    assert done.status == 0, done.err
    return done.out


def cells(pattern):
    return list(pattern.cell_states()), pattern.generation, pattern.grid, pattern.bounds


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("format", ["rle", "cells", "life106", "mc"])
def test_run(gol, format, grid):
    line = f"run r-pentomino -g 9 --format {format}"
    # These two give the generation and the position only in the comment that names another rule.
    kept = Pattern.rows if format in ("cells", "life106") else cells
    assert_alike(lambda rule: kept(library.parse(output(gol, line, rule + grid))))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    "line",
    [
        "run --seed 1 -g 5",
        "info r-pentomino -g 30",
        "info --seed 1 -g 30 --json",
        "info acorn -g 30 --every 10",
        "identify glider",
        "identify beacon --json",
        "identify pi-heptomino --json",
        *(f"--seed 1 -g 3 -w 0 --style {style}" for style in STYLES),
        *(f"glider -g 3 -w 0 --style {style}" for style in STYLES),
        "--seed 1 -g 3 -w 0 -l # -d .",
    ],
)
def test_what_a_command_prints(gol, line, grid):
    assert_alike(lambda rule: output(gol, line, rule + grid))


def test_search(gol):
    line = "search --soups 3 --seed demo --workers 1 --json"
    assert_alike(lambda rule: json.loads(output(gol, line, rule)))


@pytest.mark.parametrize("theme", ["classic", "ember"])
@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.svg", "a.html"])
def test_record(gol, name, theme):
    def recorded(rule):
        output(gol, f"record r-pentomino -g 6 --scale 4 --theme {theme} -o {name}", rule)
        return Path(name).read_bytes()

    assert_alike(recorded)


@pytest.mark.parametrize(
    "options",
    [*(f"--style {style}" for style in STYLES), "--theme ember", "--explain"],
)
def test_the_explorer(pty, options):
    words = f"r-pentomino --size 8x6 -g 3 -w 100 {options} --rule".split()
    games = {
        rule: pty(*words, rule, env={"COLORTERM": "truecolor"}) for rule in (LIFE, GENERATIONS)
    }

    def board(rule):
        game = games[rule]
        assert game.finish() == 0
        screen = Emulator(80, 24).feed(bytes(game.output).rpartition(b"\x1b[?2026l")[0])
        status = next(y for y, line in enumerate(screen.text_lines()) if re.search("gen 3", line))
        assert status > 0
        return [[(cell.data, cell.fg, cell.bg) for cell in row] for row in screen.cells()[:status]]

    assert_alike(board)


def saved_and_loaded(pattern):
    library.save(pattern, "a.rle")
    return library.load("a.rle")


@pytest.mark.usefixtures("gol")
@pytest.mark.parametrize("grid", GRIDS)
def test_the_library_makes_and_changes_patterns(grid):
    def patterns(rule):
        glider = Pattern.from_cells(GLIDER, rule=rule + grid)
        later = glider.advance(5)
        made = [
            Pattern.from_cells(later.cell_states(), rule=rule + grid),
            Pattern.from_cells([(0, 0, 0), (1, 0, 1), (2, 0)], rule=rule + grid),
            Pattern.from_rows(np.eye(3), rule=rule + grid),
            Pattern.from_rows([[True, 0, 2], [], [1.0, None]], rule=rule + grid),
            library.load("glider", rule=rule + grid),
            library.parse("bo$2bo$3o!", rule=rule + grid),
            library.soup(6, 5, seed=1, rule=rule + grid),
            saved_and_loaded(later),
            pickle.loads(pickle.dumps(later)),
        ]
        moved = [later.translate(-2, -1), later.rotate(), later.flip("x"), later.crop(1, 1, 2, 2)]
        combined = [glider | later, glider & later, glider - later, glider ^ later]
        assert made[0] == later
        return [cells(pattern) for pattern in made + moved + combined]

    assert_alike(patterns)


class Frames(list):
    def show(self, frame):
        self.append((frame.generation, frame.population, frame.grid))


def played(pattern):
    frames = Frames()
    game = library.RunGame(library.SleepClock(), library.SeededRandom(1), frames)
    game.run(library.Settings(pattern=pattern, generations=3, wait=0))
    return frames


@pytest.mark.usefixtures("gol")
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    "view",
    [
        pytest.param(lambda pattern: list(pattern.cells()), id="cells"),
        pytest.param(lambda pattern: (pattern.rows(), pattern.rows(-1, 0, 3, 2)), id="rows"),
        pytest.param(np.array, id="array"),
        pytest.param(Pattern.to_rle, id="to_rle"),
        pytest.param(Pattern._repr_svg_, id="notebook"),
        pytest.param(lambda pattern: asdict(library.identify(pattern)), id="identify"),
        pytest.param(lambda p: library.record(p, "a.svg").path.read_bytes(), id="record"),
        played,
    ],
)
def test_the_library_shows_patterns(view, grid):
    assert_alike(lambda rule: view(library.load("pi-heptomino", rule=rule + grid).advance(3)))


def test_the_library_searches():
    assert_alike(lambda rule: library.search(3, seed="demo", rule=rule))
