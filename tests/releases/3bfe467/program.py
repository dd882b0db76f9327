"""A program written against release 3bfe467, using what its manual newly offered. Never edit it.

`expected.json` is what it printed under that release, which also wrote the files in `saved`.
"""

import copy
import json
import pickle
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import gol

COMMANDS = [
    "info --seed 11 --size 30x20 --rule B2-a/S12:K30*,20 -g 25 --engine python --json",
    "info r-pentomino -g 100 --every 40",
    "info soup:D2_+1/mine42 --rule highlife -g 20 --every 10 --json",
    "identify simkin-glider-gun --json",
    "identify --seed 5 -s 10 --edges wrap --json",
    "search --soups 2 --start 3 --seed mine --symmetry C2_4 --rule highlife --workers 2 --json",
    "search --rule B3/S23:T20,20",
    "run --seed 11 --density 0.3 -s 8 --rule B2/S34H:T0,8 -g 3",
    "--seed 11 -g 1 -w 0 -l # -d . --theme classic",
    "glider -g 1 --follow",
    "-g 1 --screensaver",
    "record glider --from 4 -g 4 --step 2 --view -1,-2,9x8 --scale 3 --theme ember -w 60 -o a.gif",
]
GLIDER = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]
SYMMETRIES = [
    *["C1", "C2_1", "C2_2", "C2_4", "C4_1", "C4_4", "D2_+1", "D2_+2", "D2_x"],
    *["D4_+1", "D4_+2", "D4_+4", "D4_x1", "D4_x4", "D8_1", "D8_4"],
]


def command(line):
    """Return the exit status of a command, and its output: as text, or as an object a line."""
    words = [sys.executable, "-m", "gol", *line.split()]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if "--json" in line:
        return [done.returncode, *map(json.loads, done.stdout.splitlines())]
    return [done.returncode, done.stdout]


def gif_size(path):
    header = path.read_bytes()[:10]
    return [int.from_bytes(header[6:8], "little"), int.from_bytes(header[8:10], "little")]


def facts(pattern):
    """Describe a pattern in one line."""
    notes = [pattern.name, pattern.author, list(pattern.comments)]
    world = [pattern.rule, pattern.edges, pattern.grid, pattern.generation, pattern.population]
    cells = " ".join(f"{x},{y}" for x, y in pattern.cells())
    return f"{notes} {world} {cells}"


def picture(rows):
    return " ".join("".join(".#"[alive] for alive in row) for row in rows)


def is_refused(call):
    try:
        call()
    except gol.GolError:
        return True
    return False


def making():
    patterns = {
        "RLE": gol.parse(text="#N Flier\n#O Ann\n#C A note.\nx = 3, y = 3\nbo$2bo$3o!"),
        "picture": gol.parse(".O.\n..O\nOOO\n", rule="Day & Night"),
        "cells": gol.Pattern.from_cells(cells=iter(GLIDER), rule="B36/S23:T8,8"),
        "rows": gol.Pattern.from_rows([[0, 1], [], [True, False, True]]),
        "rows on a board": gol.Pattern.from_rows(rows=[[1, 1], [0, 1]], rule="B3/S23:P5,4"),
        "apgcode": gol.load("xp2_7e"),
    }
    return {
        name: [facts(pattern), picture(pattern.rows()), pattern.to_rle()]
        for name, pattern in patterns.items()
    }


def moving_and_combining():
    glider = gol.parse("#N Flier\nx = 3, y = 3\nbo$2bo$3o!").advance(5)
    pair = glider | glider.rotate(quarter_turns=2).translate(dx=7, dy=7)
    board = gol.Pattern.from_cells([(-4, -4)], rule="B3/S23:T12,12")
    patterns = {
        "translate": glider.translate(-(10**20), 3),
        "rotate": glider.rotate(),
        "rotate back": glider.rotate(-1),
        "flip x": glider.flip("x"),
        "flip y": glider.flip("y"),
        "union": pair,
        "union later": pair.advance(100),
        "difference": pair - glider,
        "union on a board": board | glider,
        "pickle": pickle.loads(pickle.dumps(glider)),
        "copy": copy.deepcopy(glider),
    }
    return {name: facts(pattern) for name, pattern in patterns.items()}


def comparing_and_refusing():
    glider = gol.Pattern.from_cells(GLIDER)
    on_a_torus = gol.Pattern.from_cells(GLIDER, rule="B3/S23:T8,8")
    returned = glider.advance(4).translate(-1, -1)
    with warnings.catch_warnings(record=True) as warned:
        gol.parse("x = 3, y = 3\nbo$2bo")
    return {
        "equal": [glider == returned, hash(glider) == hash(returned), glider == on_a_torus],
        "repr": repr(on_a_torus),
        "svg": ElementTree.fromstring(glider._repr_svg_()).tag,
        "warnings": len(warned),
        "beyond an edge": is_refused(lambda: on_a_torus.translate(2, 0)),
        "two rules": is_refused(lambda: glider | gol.parse("o!", rule="highlife")),
        "no symmetry": is_refused(lambda: gol.search(1, seed="t", symmetry="D3")),
    }


def listed(entries):
    return entries and [f"{entry.count} {entry.apgcode} {entry.name}" for entry in entries]


def identified(pattern):
    found: gol.IdentifyResult = gol.identify(pattern=pattern)
    motion = [found.period, found.displacement, found.speed]
    return {
        "what": f"{[found.kind, found.apgcode, found.name, *motion, found.settled_at, found.seed]}",
        "census": listed(found.census),
        "objects": listed(found.objects),
        "fires": listed(found.fires),
    }


def searched(soups, **options):
    result: gol.SearchResult = gol.search(soups=soups, **options)
    return {
        "what": f"{[result.rule, result.symmetry, result.seed, result.start, result.soups]}",
        "census": [f"{find.count} {find.apgcode} {find.soup}" for find in result.census],
        "commonest": result.census[0].name,
        "longest": [f"{soup.soup} {soup.settled_at}" for soup in result.longest],
        "unsettled": result.unsettled,
    }


def identifying_and_searching():
    with ThreadPoolExecutor(2) as executor:
        spread = searched(2, seed="a b", start=9, symmetry="D4_+1", rule="tlife", executor=executor)
    return {
        "ship": identified(gol.load("lwss").rotate()),
        "oscillator": identified(gol.load("pulsar")),
        "dies": identified(gol.load("diehard")),
        "settles": identified(gol.load("glider", size=(20, 20))),
        "gun": identified(gol.load("gosper-glider-gun")),
        "search": searched(4, seed="demo"),
        "search on an executor": spread,
    }


class Diary:
    """A clock, a random source and a display in one. It notes each sleep and each frame."""

    def __init__(self):
        self.time = 0
        self.flipped = 0
        self.events = []

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds
        self.events.append(f"sleep {seconds:.3f}")

    def next_seed(self):
        self.flipped = 99
        return 99

    def flips(self, count, chance):
        first = self.flipped
        self.flipped += count
        return sum(1 << bit for bit in range(count) if (first + bit) ** 3 % 101 < 101 * chance)

    def show(self, frame: gol.Frame):
        grid: gol.Grid = frame.grid
        numbers = [frame.generation, frame.population, grid.width, grid.height, grid.is_alive(2, 1)]
        self.events.append(f"show {numbers} {picture(map(grid.row, range(grid.height)))}")


def played(random_source=None, **settings):
    diary = Diary()
    gol.RunGame(diary, random_source or diary, diary).run(gol.Settings(**settings))
    return diary.events


def playing():
    on_a_klein_bottle = gol.load("glider", rule="B3/S23:K6*,5").advance(7)
    return {
        "own random source": played(generations=2, density=0.25),
        "seeded soup": played(gol.SeededRandom(11), generations=1, wait=0.25),
        "board": played(pattern=gol.load("blinker", size=(3, 3)), generations=2, wait=1.5),
        "plane": played(pattern=gol.load("glider").translate(50, -9), generations=2, wait=0.1),
        "later start": played(pattern=on_a_klein_bottle, generations=2),
        "no generations": played(pattern=on_a_klein_bottle, generations=0),
    }


def opened(path):
    pattern = gol.load(path)
    return [facts(pattern), facts(pattern.advance(3))]


if __name__ == "__main__":
    saved = sorted(Path(__file__).with_name("saved").iterdir())
    results = {
        "commands": {line: command(line) for line in COMMANDS},
        "GIF": gif_size(Path("a.gif")),
        "making": making(),
        "moving and combining": moving_and_combining(),
        "comparing and refusing": comparing_and_refusing(),
        "identifying and searching": identifying_and_searching(),
        "soups": {name: picture(gol.load(f"soup:{name}/mine42").rows()) for name in SYMMETRIES},
        "playing": playing(),
        "files": {path.name: opened(path) for path in saved},
    }
    print(json.dumps(results, indent=1))
