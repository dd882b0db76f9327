"""A program written against release b4333bd, using what its manual newly offered. Never edit it.

`expected.json` is what it printed under that release, which also wrote the files in `saved`.
`config.toml` is a file of preferences that the release took.
"""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np

import gol

RIPPLE = """\
@RULE Ripple
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:rotate4
var a={0,1,2}
var b={a}
var c={a}
var d={a}
0,1,a,b,c,1
1,a,b,c,d,2
"""
COMMANDS = [
    "info --seed 11 -s 12 --rule 345/2/4 -g 5 --json",
    "info glider blinker -g 4 --json",
    "info glider blinker -g 4 --every 2",
    "info glider --marks",
    "identify pulsar lwss --max-generations 100 --json",
    "run r-pentomino --rule LifeHistory --marks -g 9",
    "run --seed 3 -s 12 --edges wrap --rule R2,C3,M1,S3..5,B3..4,NM -g 2",
    "run glider --rule Ripple.rule -g 2",
    "--seed 11 -s 5 --rule /2/3 -g 2 -w 0 -l # -d .",
    "record blinker --loop --caption --theme gold,red --background navy -o a.html",
]


def command(line):
    """Return the exit status of a command, and its output: as text, or as an object a line."""
    words = [sys.executable, "-m", "gol", *line.split()]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if "--json" in line:
        return [done.returncode, *map(json.loads, done.stdout.splitlines())]
    return [done.returncode, done.stdout]


def facts(pattern):
    """Describe a pattern in one line."""
    notes = [pattern.name, pattern.author, list(pattern.comments)]
    world = [pattern.rule, pattern.states, pattern.grid, pattern.generation, pattern.population]
    cells = " ".join(f"{x},{y}:{state}" for x, y, state in pattern.cell_states())
    return f"{notes} {world} {cells}"


def making():
    marked = "x = 3, y = 2, rule = LifeHistory\nABC$DE!"
    patterns = {
        "cells": gol.Pattern.from_cells([(0, 0, 2), (1, 0), (-4, 3, 3)], rule="Star Wars"),
        "rows": gol.Pattern.from_rows([[2, 2], [1, 1]], rule="Brian's Brain").advance(10),
        "truth values": gol.Pattern.from_rows([[2, 1.0, None], [False, 255]]),
        "array": gol.Pattern.from_rows(np.array([[1, 2, 3]]), rule="WireWorld"),
        "marked text": gol.parse(marked, marks=True).advance(),
        "marked rows": gol.Pattern.from_rows([[1, 3, 5]], rule="LifeHistory", marks=True),
        "marks dropped": gol.parse(marked, marks=False),
        "soup": gol.soup(6, 4, seed=7),
        "soup on a torus": gol.soup(4, 4, seed=7, density=0.3, rule="/2/3:T8,6").advance(2),
    }
    return {
        name: [facts(pattern), str(pattern.rows()), np.array(pattern).dtype.kind]
        for name, pattern in patterns.items()
    }


def cutting_and_combining():
    a = gol.Pattern.from_rows([[1, 2, 3], [0, 1, 0]], rule="345/2/4")
    b = gol.Pattern.from_rows([[3, 0, 1], [2, 2, 0]], rule="345/2/4")
    patterns = {
        "|": a | b,
        "&": a & b,
        "^": a ^ b,
        "-": a - b,
        "crop": a.crop(*b.translate(1, 0).bounds),
        "turn": a.rotate().flip("x"),
        "pickle": pickle.loads(pickle.dumps(a)),
    }
    return {"rows": str(a.rows(-1, 0, 3, 3))} | {name: facts(p) for name, p in patterns.items()}


def identified(pattern):
    found = gol.identify(pattern)
    measures = [found.heat, found.mod, found.box, found.rotor, found.stator, found.volatility]
    places = [entry.places for entry in found.objects or ()]
    return f"{[found.kind, found.period, found.displacement]} {measures} {places}"


def identifying():
    blinker = gol.load("blinker")
    return {
        "oscillator": identified(gol.load("beacon")),
        "two objects": identified(blinker | gol.load("block").translate(9, 9)),
        "more states": identified(gol.Pattern.from_rows([[2, 2], [1, 1]], rule="/2/3")),
    }


def recorded(name, **options):
    recording = gol.record(gol.load("glider"), name, generations=4, view=(-1, -1, 6, 6), **options)
    return [recording.path.name, recording.path.read_bytes()[1:4].decode()]


def opened(path):
    pattern = gol.load(path, marks=path.stem == "history" or None)
    return [facts(pattern), facts(pattern.advance(2))]


if __name__ == "__main__":
    Path("Ripple.rule").write_text(RIPPLE)
    commands = {line: command(line) for line in COMMANDS}
    Path("Ripple.rule").unlink()  # The saved files must bring the rule with them.
    results = {
        "commands": commands,
        "making": making(),
        "cutting and combining": cutting_and_combining(),
        "identifying": identifying(),
        "recording": [recorded("a.png", scale=2), recorded("a.gif", step=2, wait_time="60ms")],
        "files": {p.name: opened(p) for p in sorted(Path(__file__).with_name("saved").iterdir())},
    }
    print(json.dumps(results, indent=1))
