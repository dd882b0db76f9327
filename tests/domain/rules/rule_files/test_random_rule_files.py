"""Random tables and trees agree with their definitions and with Golly."""

import random
from itertools import cycle

import pytest

from gol.application.universes.spec import UniverseSpec
from gol.bootstrap import with_engine
from gol.domain.rules.gridstring import parse_grid
from gol.domain.rules.rule_files import parse_rule_file
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

from support.states import at_origin, by_golly, cells_in, state_soup, universe_with

SQUARE = "none permute reflect_horizontal rotate4 rotate4reflect"
NEIGHBORHOODS = {
    "vonNeumann": (4, SQUARE),
    "Moore": (8, f"{SQUARE} rotate8 rotate8reflect"),
    "hexagonal": (6, "none permute rotate2 rotate3 rotate6 rotate6reflect"),
    "oneDimensional": (2, "none permute reflect"),
}
KINDS = [
    *(f"{name} {each}" for name, (_, all_) in NEIGHBORHOODS.items() for each in all_.split()),
    "tree 4",
    "tree 8",
]
GRIDS = ["P12,10", "T12,10", "T12+2,10", "K12*,10", "C12,10", "S12", "T12,0"]


def random_table(chance, neighborhood, symmetry):
    """Return a table whose lines match often, and many of whose results are bound variables."""
    count, states = NEIGHBORHOODS[neighborhood][0], chance.randint(3, 4)
    lines = ["@TABLE", f"n_states:{states}", f"neighborhood:{neighborhood}"]
    lines.append(f"symmetries:{symmetry}")
    names = chance.sample("abcdefghiXYZ", 12)
    for name in names:
        members = chance.sample(range(states), chance.choice([2, states - 1, states, states]))
        lines.append(f"var {name}={{{','.join(map(str, members))}}}")
    lines.append(",".join("0" * (count + 2)))
    # Each line has fewer fixed states than the last, so that the early ones do not hide the rest.
    for fixed in sorted([0, 1, 1, 2, 2, count // 2, count - 1, count], reverse=True):
        inputs = chance.sample(names, count + 1)
        for _ in range(fixed):
            inputs[chance.randrange(count + 1)] = str(chance.randrange(states))
        inputs[chance.randrange(count + 1)] = chance.choice(inputs)
        result = chance.choice([*inputs, *map(str, range(states))])
        lines.append(",".join([*inputs, result]))
    return lines


def random_tree(chance, neighbors):
    """Return a tree with three nodes on each level, of which the first leads to empty space."""
    states, nodes = chance.randint(3, 6), []
    for level in range(1, neighbors + 2):
        choices = range(states) if level == 1 else range(len(nodes) - 3, len(nodes))
        for index in range(3 if level <= neighbors else 1):
            branches = [chance.choice(choices) for _ in range(states)]
            branches[0] = branches[0] if index else choices[0]
            nodes.append(" ".join(map(str, [level, *branches])))
    sizes = [f"num_states={states}", f"num_neighbors={neighbors}", f"num_nodes={len(nodes)}"]
    return ["@TREE", *sizes, *nodes]


def random_rule(kind, seed):
    chance, (first, second) = random.Random(f"{kind} {seed}"), kind.split()
    is_tree = first == "tree"
    lines = random_tree(chance, int(second)) if is_tree else random_table(chance, first, second)
    return parse_rule_file("\n".join(["@RULE Random", *lines, ""]), "Random.rule")


@pytest.mark.parametrize("seed", [0])
@pytest.mark.parametrize("kind", KINDS)
def test_the_decision_tree_agrees_with_the_definition(kind, seed):
    rule, chance, side = random_rule(kind, seed), random.Random(seed), range(9)
    grid = StateGrid.from_rows([[chance.randrange(rule.states) for _ in side] for _ in side])
    by_tree = StateGrid.from_rows([[rule.tree.next_state(grid, x, y) for x in side] for y in side])
    assert by_tree == rule.step(grid) != grid


@pytest.mark.usefixtures("bgolly")
@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize(("kind", "bounded"), list(zip(KINDS, cycle(GRIDS))))
def test_every_state_agrees_with_golly(tmp_path, kind, bounded, seed):
    rule = random_rule(kind, seed)
    (tmp_path / "Random.rule").write_text(rule.text, "utf-8")
    cells = state_soup(rule, 12, 10, seed)
    for grid in ("", bounded):
        topology = parse_grid(grid) if grid else Topology()
        ours = universe_with(cells, rule, topology, with_engine(UniverseSpec())).advance(3)
        theirs = by_golly(cells, f"Random:{grid}".rstrip(":"), 3, "RuleLoader", tmp_path)
        assert at_origin(cells_in(ours)) == theirs
