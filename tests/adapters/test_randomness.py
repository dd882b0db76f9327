import pytest

from gol.adapters.randomness import SeededRandom
from gol.application.run_game import random_grid


def soup(seed, density=0.5, side=8):
    source = SeededRandom(seed)
    source.next_seed()
    return random_grid(side, source, density)


def test_a_seed_means_the_same_soup_on_every_python():
    assert soup(1).rows == (34, 145, 216, 205, 195, 16, 65, 30)


def test_a_later_seed_repeats_its_own_soup():
    source = SeededRandom()
    source.next_seed()
    source.flips(100, 0.5)
    seed = source.next_seed()
    assert random_grid(8, source) == soup(seed)


@pytest.mark.parametrize("density", [0, 0.03, 0.3, 0.5, 0.875, 1])
def test_density_is_the_share_alive(density):
    assert soup(1, density, side=400).population / 400**2 == pytest.approx(density, rel=0.03)
