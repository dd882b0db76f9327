import pytest

import gol
from gol.domain.rules.rule_files import parse_rule_file


@pytest.mark.parametrize(
    ("spelling", "is_hexagonal"),
    [
        ("B2/S34H", True),
        ("B2o/S2m34H", True),
        ("B02/S3H", True),
        ("MAPFgFoF2gXgH5oF4B+gH4A6A", True),
        ("34/2/4H", True),
        ("B2/S34HHistory", True),
        ("B2/S34HSuper", True),
        ("R2,C2,S3-5,B4,NH", True),
        ("R2,C2,S3-5,B4,NA", True),
        ("R2,C2,S3-5,B4,NM", False),
        ("B3/S23", False),
        ("B2/S3V", False),
        ("LifeHistory", False),
        ("WireWorld", False),
    ],
)
def test_a_rule_knows_whether_it_is_hexagonal(spelling, is_hexagonal):
    assert gol.load("block", rule=spelling).universe.rule.is_hexagonal == is_hexagonal


def test_a_table_is_hexagonal_by_its_neighbourhood():
    table = "n_states:2\nneighborhood:hexagonal\nsymmetries:none\n0,1,0,0,0,0,0,1\n"
    assert parse_rule_file(table, "six.table").is_hexagonal


@pytest.mark.parametrize(
    ("counted", "is_hexagonal"),
    [
        ("NW N W E S SE", True),
        ("NW N W C E S SE", True),
        ("NW N NE W E SW S SE", False),
        ("NE N W E S SW", False),
        ("N W E S", False),
    ],
)
def test_a_tree_is_hexagonal_if_just_those_six_neighbours_matter(counted, is_hexagonal):
    # The rule is parity. Each level has a node for an even count so far, and one for an odd count.
    nodes = []
    for level, place in enumerate(["C", "S", "E", "W", "N", "SE", "SW", "NE", "NW"], 1):
        even, odd = (0, 1) if level == 1 else (len(nodes) - 2, len(nodes) - 1)
        pairs = (
            [(even, odd), (odd, even)] if place in counted.split() else [(even,) * 2, (odd,) * 2]
        )
        nodes += [f"{level} {if_dead} {if_alive}" for if_dead, if_alive in pairs]
    tree = "\n".join(["num_states=2", "num_neighbors=8", "num_nodes=17", *nodes[:-1]])
    assert parse_rule_file(tree, "parity.tree").is_hexagonal == is_hexagonal
