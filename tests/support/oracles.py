"""Independent answers: a naive set of cells, and Golly."""

import subprocess
from collections import Counter
from itertools import product

from gol.domain.engines.board import step_anywhere
from gol.domain.topology import Topology

_NEIGHBOURS = [(i, j) for i, j in product((-1, 0, 1), repeat=2) if i or j]


def naive(cells, rule, generations, board=None, wrap=False):
    for _ in range(generations):
        around = [(x + i, y + j) for x, y in cells for i, j in _NEIGHBOURS]
        if wrap:
            around = [
                ((x - board.x) % board.width + board.x, (y - board.y) % board.height + board.y)
                for x, y in around
            ]
        counts = Counter(around)
        born = {cell for cell, count in counts.items() if count in rule.birth} - cells
        cells = born | {cell for cell in cells if counts[cell] in rule.survival}
        if board:
            cells = {
                (x, y)
                for x, y in cells
                if board.x <= x < board.right and board.y <= y < board.bottom
            }
    return cells


def macrocell_cells(text):
    """Expand a two-state Macrocell file cell by cell."""
    nodes, level = [set()], 3
    for line in text.splitlines():
        if line[:1] in tuple(".*$"):
            rows = enumerate(line.split("$"))
            nodes.append({(x, y) for y, row in rows for x, cell in enumerate(row) if cell == "*"})
        elif line[:1].isdigit():
            level, *quarters = map(int, line.split())
            half = 2 ** (level - 1)
            placed = zip(quarters, [(0, 0), (half, 0), (0, half), (half, half)], strict=True)
            nodes.append({(x + dx, y + dy) for n, (dx, dy) in placed for x, y in nodes[n]})
    return {(x - 2 ** (level - 1), y - 2 ** (level - 1) + 1) for x, y in nodes[-1]}


class Golly:
    def __init__(self, folder):
        self.result = folder / "golly.mc"

    def cells(self, path, generation):
        """Where Golly has the file's cells at that generation."""
        command = ["bgolly", "-q", "-a", "HashLife", "-m", str(generation), "-o", self.result, path]
        subprocess.run(command, check=True, capture_output=True, timeout=60)
        return macrocell_cells(self.result.read_text())

    def by_quicklife(self, path, generation):
        """Its RLE at that generation. That has no position, but QuickLife takes every rule."""
        result = self.result.with_suffix(".rle")
        command = ["bgolly", "-q", "-m", str(generation), "-o", result, path]
        subprocess.run(command, check=True, capture_output=True, timeout=60)
        return result.read_text()


def step_many(grid, rule, wrap, generations):
    for generation in range(generations):
        grid = step_anywhere(grid, rule, Topology("T" if wrap else "P"), generation)
    return grid
