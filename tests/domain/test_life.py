import pytest

from gol.domain.life import check_neighbors, dead_or_alive, step

from support.pictures import MIDDLE_COLUMN, MIDDLE_ROW, grid


def test_check_neighbors_counts_every_cell():
    counts = [[check_neighbors(MIDDLE_ROW, x, y) for x in range(3)] for y in range(3)]
    assert counts == [[2, 3, 2], [1, 2, 1], [2, 3, 2]]


@pytest.mark.parametrize(("alive", "lives_with"), [(True, [2, 3]), (False, [3])])
def test_dead_or_alive(alive, lives_with):
    assert [count for count in range(9) if dead_or_alive(alive, count)] == lives_with


def test_step_turns_a_blinker_and_turns_it_back():
    assert step(MIDDLE_ROW) == MIDDLE_COLUMN
    assert step(step(MIDDLE_ROW)) == MIDDLE_ROW


def test_beyond_the_edge_is_dead():
    assert step(grid("OOO ... ...")) == grid(".O. .O. ...")
