"""Tools for testing any rule with more states: soups, pictures, the definition and Golly."""

import random
import re
import subprocess

from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.engines.states.kernel import reference_kernel, step_with_edges
from gol.domain.geometry import Rect
from gol.domain.state_grid import StateGrid, StateSpans, state_cells_of, state_spans_of
from gol.domain.topology import Topology


def state_soup(rule, width, height, seed):
    """Return cells round the origin as `{(x, y): state}`. About half of the area is in state 0."""
    chance, area = random.Random(seed), Rect.around_origin(width, height)
    states = [0] * 4 + [1, 1, *(chance.randrange(1, rule.states) for _ in range(3))]
    places = ((x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right))
    return {place: state for place in places if (state := chance.choice(states))}


def spans_of_dict(cells):
    return state_spans_of((x, y, state) for (x, y), state in cells.items())


def universe_with(cells, rule, topology=Topology(), spec=UniverseSpec()):  # noqa: B008
    own = UniverseSpec(rule=rule, topology=topology)
    return build_universe(StateSpans(spans_of_dict(cells)), spec, own)[0]


def cells_in(universe):
    return {(x, y): state for x, y, state in state_cells_of(universe.state_spans())}


def by_definition(cells, rule, topology, generations):
    """Step cell by cell. An infinite side is given room for all that the cells could reach."""
    farthest = max((abs(n) for cell in cells for n in cell), default=0)
    side = 2 * (farthest + generations * rule.radius + 2)
    area = Rect.around_origin(topology.width or side, topology.height or side)
    grid = StateGrid.from_spans(spans_of_dict(cells), area)
    grid = step_with_edges(reference_kernel(rule), rule.radius, topology, grid, range(generations))
    return {(x, y): state for x, y, state in state_cells_of(grid.spans(area.x, area.y))}


def at_origin(cells):
    left, top = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return {(x - left, y - top): state for (x, y), state in cells.items()}


def by_golly(cells, spelling, generations, algorithm, folder):
    """Return Golly's cells, moved by `at_origin`. Rule files are looked for in the folder."""
    left, top = (min(cell[axis] for cell in cells) for axis in (0, 1))
    width, height = (max(cell[axis] for cell in at_origin(cells)) + 1 for axis in (0, 1))
    rows = (
        "".join(_letters(cells.get((left + x, top + y), 0)) for x in range(width))
        for y in range(height)
    )
    start, result = folder / "start.rle", folder / "result.rle"
    header = f"#CXRLE Pos={left},{top}\nx = {width}, y = {height}, rule = {spelling}\n"
    start.write_text(header + "$\n".join(rows) + "!\n")
    options = ["-q", "-a", algorithm, "-s", f"{folder}/", "-m", str(generations), "-o", result]
    subprocess.run(["bgolly", *options, start], check=True, capture_output=True, timeout=60)
    return at_origin(cells_of_rle(result.read_text()))


def cells_of_rle(text):
    """Read RLE of any number of states, independently of gol's reader."""
    body = "".join(line for line in text.splitlines() if not line.startswith(("#", "x ")))
    cells, x, y = {}, 0, 0
    for digits, tag in re.findall(r"(\d*)([p-y]?[A-X]|[bo.$])", body.partition("!")[0]):
        count = int(digits or 1)
        if tag not in "b.$":
            state = 1 if tag == "o" else next(n for n in range(256) if _letters(n) == tag)
            cells |= {(x + n, y): state for n in range(count)}
        x, y = (0, y + count) if tag == "$" else (x + count, y)
    return cells


def _letters(state):
    lap, letter = divmod(state - 1, 24)
    return ("", *"pqrstuvwxy")[lap] + chr(ord("A") + letter) if state else "."
