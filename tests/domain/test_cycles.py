"""Cycle detection, on runs whose start and period are known."""

from itertools import chain, cycle, product

from gol.domain.cycles import CycleFinder


def test_the_least_period_is_found_at_most_three_times_as_late_as_the_first_repeat():
    for lead_in, period in product(range(20), range(1, 20)):
        values = chain(range(-lead_in, 0), cycle(range(period)))
        finder = CycleFinder(lambda earlier, later: earlier[1] == later[1])
        latest = 3 * (lead_in + period)
        for number, value in zip(range(latest + 1), values, strict=False):
            if earlier := finder.repeated_by((number, value)):
                break
        assert earlier == (number - period, value)


def test_a_run_that_never_repeats_has_no_cycle():
    finder = CycleFinder(int.__eq__)
    assert {finder.repeated_by(number) for number in range(100)} == {None}
