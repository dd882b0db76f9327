from itertools import product
from math import dist

from hypothesis import given
from hypothesis import strategies as st

from gol.adapters.rendering.lattice import Lattice
from gol.domain.geometry import Rect
from gol.domain.state_grid import StateGrid

LINE = 99
DOTS = StateGrid(4, 3, bytes(range(1, 13)))
lattices = st.builds(Lattice, st.just((4, 3)), st.integers(1, 15), st.booleans())
areas = st.builds(Rect, *[st.integers(-20, 60)] * 2, *[st.integers(1, 50)] * 2)


def places(area):
    return product(range(area.x, area.right), range(area.y, area.bottom))


@given(lattices)
def test_each_pixel_is_a_line_or_shows_the_dot_at_it(lattice):
    picture = lattice.pixels(DOTS, LINE)
    assert (picture.width, picture.height) == lattice.size
    assert set(picture.data) - {0, LINE} == set(DOTS.data)
    assert (LINE in picture.data) == (lattice.cell >= 6)
    for pixel in places(Rect(0, 0, *lattice.size)):
        assert picture.state(*pixel) in (LINE, DOTS.state(*lattice.dot_at(pixel)))


@given(lattices, areas)
def test_an_area_is_that_part_of_the_whole_picture(lattice, area):
    assert lattice.pixels(DOTS, LINE, area) == lattice.pixels(DOTS, LINE).cropped(area)


@given(lattices, areas)
def test_the_dots_in_an_area_hold_all_its_pixels(lattice, area):
    dots = lattice.dots_in(area)
    for pixel in places(area):
        dot = lattice.dot_at(pixel)
        assert dots.contains(dot)
        assert lattice.box(dot).contains(pixel)


def test_a_hexagon_is_equally_far_from_its_six_neighbours():
    lattice = Lattice((3, 3), 20, is_hexagonal=True)
    middle = lattice.corner((1, 1))
    near = {dot for dot in places(Rect(0, 0, 3, 3)) if 19 < dist(lattice.corner(dot), middle) < 21}
    assert near == {(0, 0), (1, 0), (0, 1), (2, 1), (1, 2), (2, 2)}
