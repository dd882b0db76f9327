import random

import pytest

from gol.domain.constraints.formula import Formula

from support.solvers import Backtracker


@pytest.mark.parametrize("seed", range(20))
def test_a_count_forces_just_as_many_literals_as_hold(seed):
    dice, solver = random.Random(seed), Backtracker()
    formula = Formula(solver.add)
    literals = formula.variables(dice.randint(1, 150))
    holding = set(dice.sample(literals, dice.randint(0, len(literals))))
    cap = dice.randint(1, len(literals))
    total = formula.count(literals, cap)
    solver.known = set()
    assert solver.follow([literal if literal in holding else -literal for literal in literals])
    assert [at_least in solver.known for at_least in total] == [
        n < len(holding) for n in range(cap)
    ]
