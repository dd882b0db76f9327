import pytest

from gol.domain.life import NEIGHBORHOOD
from gol.domain.rules.rulestring import parse_rule
from gol.domain.rules.symmetry import HEXAGONAL_SYMMETRIES, SQUARE_SYMMETRIES, inverse


@pytest.mark.parametrize(
    "spelling", ["B3/S23", "B/S", "B1/S1", "B12345678/S012345678", "B/S012345678"]
)
def test_a_life_like_rule_has_eight_neighbours_even_if_none_matters(spelling):
    rule = parse_rule(spelling)
    assert (rule.neighbors, rule.symmetries) == (NEIGHBORHOOD, SQUARE_SYMMETRIES)


@pytest.mark.parametrize(
    ("spelling", "neighbors", "symmetries"),
    [
        ("B2-a/S12", 8, 8),
        ("B2/S34H", 6, 12),
        ("B2o3m/S4pH", 6, 12),
        ("B1/S1V", 4, 8),
        ("W90", 4, 2),
        ("W30", 6, 1),
    ],
)
def test_any_other_rule_has_those_that_its_table_shows(spelling, neighbors, symmetries):
    rule = parse_rule(spelling)
    assert (len(set(rule.neighbors)), len(set(rule.symmetries))) == (neighbors, symmetries)


@pytest.mark.parametrize("symmetry", sorted({*SQUARE_SYMMETRIES, *HEXAGONAL_SYMMETRIES}))
def test_the_inverse_undoes_a_symmetry(symmetry):
    (a, b, c, d), (e, f, g, h) = symmetry, inverse(symmetry)
    assert (a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h) == (1, 0, 0, 1)
