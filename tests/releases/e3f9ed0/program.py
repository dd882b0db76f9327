"""A program written against release e3f9ed0, using all that its manual offered. Never edit it.

`expected.json` is what it printed under that release.
"""

import json
import subprocess
import sys
import warnings
from pathlib import Path

import gol

SOUP = "--seed 7 --density 0.4"
COMMANDS = [
    "info glider -g 8 --json",
    "info gosper-glider-gun --generations 1e12 --max-memory 64M --json",
    f"info {SOUP} --size 31x17 --edges wrap --rule highlife -g 1,000 --json",
    f"info {SOUP} -s 9 --engine reference -g 2^4 --json",
    f"info {SOUP} --side-length 16 --edges infinite --engine auto -g 1_00 --json",
    "info xq4_153 --rule B3/S23:T8,8 --json",
    "identify pond --json",
    "identify lwss --json",
    "identify b-heptomino --json",
    "identify gosper-glider-gun --json",
    "identify acorn --max-generations 50 --json",
    *(f"run glider -g 5 --format {name}" for name in ["rle", "cells", "life106"]),
    f"run {SOUP} -s 12",
    f"{SOUP} -s 4 -g 1 -w 0",
    f"play {SOUP} -s 5 -g 2 --wait-time 1ms --live-emoji # --dead-emoji . --paused --restart",
    f"{SOUP} --size 12x8 -g 1 -w 0 --style braille",
    "glider -g 0 --style blocks",
    "run acorn -g 9 --output a.mc.gz",
    "info a.mc.gz --json",
    "record blinker -g 2 -w 0.1 -o a.gif",
    "patterns loafer",
    "info nonesuch",
    "info gone.rle",
]


def command(line):
    words = [sys.executable, "-m", "gol", *line.split()]
    done = subprocess.run(words, capture_output=True, encoding="utf-8")
    if line.startswith("patterns"):
        return [done.returncode, done.stdout.split()[0]]
    return [done.returncode, json.loads(done.stdout) if "--json" in line else done.stdout]


def facts(pattern):
    box = pattern.bounds
    return {
        "notes": [pattern.name, pattern.author, list(pattern.comments)],
        "world": [pattern.rule, pattern.edges, pattern.generation],
        "population": pattern.population,
        "bounds": box and [box.x, box.y, box.width, box.height],
        "cells": pattern.population < 999 and " ".join(f"{x},{y}" for x, y in pattern.cells()),
    }


class Clock:
    time = 0

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds


class Sketch:
    def __init__(self):
        self.frames = []

    def show(self, frame: gol.Frame):
        grid = frame.grid
        rows = ["".join(".#"[alive] for alive in grid.row(y)) for y in range(grid.height)]
        numbers = [frame.generation, frame.population, grid.width, grid.is_alive(1, 1)]
        self.frames.append(f"{numbers} {' '.join(rows)}")


def played(clock, **settings):
    display: gol.Display = Sketch()
    game = gol.RunGame(clock=clock, random_source=gol.SeededRandom(seed=3), display=display)
    game.run(settings=gol.Settings(**settings))
    return display.frames


def library():
    acorn = gol.load(source="acorn", rule="23/3", edges="wrap", size=(20, 9), max_memory=2**25)
    gol.save(pattern=acorn.advance(generations=5), path=Path("b"), format="mc")
    with warnings.catch_warnings(record=True) as warned:
        gol.save(acorn, "b.cells")
    try:
        gol.load("nonesuch")
    except gol.GolError:
        refused = True
    return {
        "loaded": facts(gol.load(Path("b")).advance()),
        "is a pattern": isinstance(acorn, gol.Pattern),
        "warnings": len(warned),
        "refused": refused,
        "soup": played(Clock(), generations=1, density=0.3),
        "plane": played(gol.SleepClock(), pattern=gol.load("glider"), generations=1, wait=0),
    }


if __name__ == "__main__":
    saved = sorted(Path(__file__).with_name("saved").iterdir())
    results = {
        "commands": {line: command(line) for line in COMMANDS},
        "library": library(),
        "files": {p.name: [facts(gol.load(p)), facts(gol.load(p).advance(9))] for p in saved},
    }
    print(json.dumps(results, indent=1))
