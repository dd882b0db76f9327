"""`gol info` loads only the parts that its file needs."""

import os
import subprocess

import pytest

from support.terminals import gol_after

LISTING_MODULES = gol_after(
    "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
)
PATTERNS = "gol.adapters.patterns."
HEAVY = (
    *(PATTERNS + name for name in ("catalog", "exported", "rule_places", "search_path", "tidy")),
    *(PATTERNS + "formats." + name for name in ("archive", "catagolue", "detect", "macrocell")),
    *(
        f"gol.domain.engines.{name}"
        for name in ("bitwise", "board", "quadtree_dots", "states", "tube")
    ),
    "gol.adapters.images",
    "gol.adapters.native.state_kernels",
    *(
        f"gol.domain.rules.{name}"
        for name in ("decision_tree", "history", "map_rule", "rule_files")
    ),
    "gol.adapters.native.raster",
    *(f"gol.domain.{name}" for name in ("analysis", "blends", "raster")),
    "gzip",
    "zipfile",
)


def heavy_parts_for(text, folder, engine="auto"):
    path = folder / "pattern"
    path.write_text(text)
    command = [*LISTING_MODULES, "info", str(path)]
    environment = {**os.environ, "GOL_ENGINE": engine}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return set(HEAVY) & set(result.stderr.split())


@pytest.mark.parametrize("engine", ["auto", "python"])
def test_plain_rle_loads_no_heavy_part(tmp_path, engine):
    glider = "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    assert heavy_parts_for(glider, tmp_path, engine) == set()


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (".O.\n..O\nOOO\n", PATTERNS + "tidy"),
        ("xq4_153\n", PATTERNS + "formats.catagolue"),
        ("x = 2, y = 1, rule = /2/3\nAB!\n", "gol.domain.engines.states"),
    ],
)
def test_another_file_loads_the_part_that_it_needs(tmp_path, text, part):
    assert part in heavy_parts_for(text, tmp_path)
