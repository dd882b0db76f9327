"""The numbers that the library takes as cells, and those that it refuses."""

from decimal import Decimal
from fractions import Fraction
from math import inf, nan

import pytest

from gol import GolError, Pattern, soup

RULES = ["B3/S23", "/2/3", "Bosco"]
HUGE = 10**5000


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    "value",
    [-1, -1.0, 0.5, nan, inf, -inf, 1j, Fraction(1, 2), Decimal("NaN"), Decimal("sNaN"), "0", b"1"],
)
def test_a_value_that_is_no_state_is_refused(rule, value):
    with pytest.raises(GolError):
        Pattern.from_rows([[1, 0], (1, value)], rule=rule)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("dtype", ["int8", "float16", "float32", "longdouble", "object"])
def test_arrays_of_every_type_are_checked(rule, dtype):
    np = pytest.importorskip("numpy")
    good = np.array([[1, 0, 1]], dtype)
    for rows in (good, [list(good[0])]):
        assert Pattern.from_rows(rows, rule=rule).rows() == [[1, 0, 1]]
    for value in [-1] if dtype == "int8" else [-1, 0.5, nan, inf]:
        bad = np.array([[1, value]], dtype)
        for rows in (bad, [list(bad[0])]):
            with pytest.raises(GolError):
                Pattern.from_rows(rows, rule=rule)


def test_two_states_take_truth_values_and_whole_numbers():
    row = [True, None, 255, False, 1.0, 0.0, Fraction(2)]
    assert Pattern.from_rows([row]).rows() == [[1, 0, 1, 0, 1, 0, 1]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Pattern.from_rows([[-HUGE]]),
        lambda: Pattern.from_rows([[HUGE]], rule="/2/3"),
        lambda: Pattern.from_cells([(0, 0, HUGE)]),
        lambda: Pattern.from_cells([HUGE]),
        lambda: soup(HUGE, 1, seed=1),
        lambda: soup(3, 3, seed=HUGE),
    ],
)
def test_a_number_of_thousands_of_digits_is_refused_by_name(call):
    with pytest.raises(GolError, match="digits"):
        call()


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("row", [{0: 0, 1: 0}, {0, 1}])
def test_the_keys_of_a_dict_or_a_set_are_no_row(rule, row):
    with pytest.raises(GolError, match="a row must be a list"):
        Pattern.from_rows([row], rule=rule)


@pytest.mark.parametrize("rule", [*RULES, "LifeHistory"])
def test_a_truth_value_of_numpy_is_a_state(rule):
    row = list(pytest.importorskip("numpy").array([True, False, True]))
    assert list(Pattern.from_rows([row], rule=rule).cell_states()) == [(0, 0, 1), (2, 0, 1)]
