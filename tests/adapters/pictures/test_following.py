"""Recordings whose view moves with a spaceship."""

from xml.etree import ElementTree

import numpy as np
import pytest

from gol import GolError, load, parse, record
from tests.adapters.pictures.test_recordings import LIVE, frames_of

HEXAGONAL_SHIP = "x = 0, y = 0, rule = 2/2/4H\nC2A$.2A$C.C!"


def is_live(frame):
    return (np.asarray(frame) == LIVE).all(axis=2)


def test_the_view_moves_by_pixels_and_not_by_cells(tmp_path):
    glider, path = load("glider"), tmp_path / "a.gif"
    looks = {"generations": 8, "scale": 8}
    still = frames_of(record(glider, path, view=(-2, -2, 12, 12), **looks).path)
    moving = frames_of(record(glider, path, view=(-2, -2, 8, 8), follow=True, **looks).path)
    assert moving == [
        frame.crop((2 * n, 2 * n, 2 * n + 64, 2 * n + 64)) for n, frame in enumerate(still)
    ]


@pytest.mark.parametrize("theme", ["classic", "trails", "aurora"])
@pytest.mark.parametrize(("name", "period"), [("copperhead", 10), ("glider", 4), ("lwss", 4)])
def test_a_ship_loops_without_a_jump(name, period, theme, tmp_path):
    ship, looks = load(name), {"theme": theme, "scale": 7}
    loop = frames_of(record(ship, tmp_path / "a.gif", loop=True, **looks).path)
    late = {"from_": 100 * period, "generations": 2 * period - 1, "follow": True}
    twice = frames_of(record(ship, tmp_path / "b.gif", **late, **looks).path)
    assert np.array_equal(2 * loop, twice)


def test_a_trail_stays_where_the_ship_left_it(tmp_path):
    glider, path = load("glider"), tmp_path / "a.gif"
    looks = {"generations": 12, "scale": 4, "theme": "trails", "view": (-4, -4, 12, 12)}
    moved = frames_of(record(glider, path, follow=True, **looks).path)[-1]
    assert moved == frames_of(record(glider, path, **looks | {"view": (-1, -1, 12, 12)}).path)[-1]


def test_a_loop_that_waits_for_its_trail_keeps_the_ship_in_a_given_view(tmp_path):
    looks = {"loop": True, "theme": "trails", "view": (0, 0, 3, 3), "scale": 1}
    first = frames_of(record(load("glider"), tmp_path / "a.gif", **looks).path)[0]
    assert len(first.getcolors()) > 3


@pytest.mark.parametrize("scale", [1, 7, 12])
def test_the_whole_ship_is_in_every_frame(scale, tmp_path):
    ship = load("copperhead")
    frames = frames_of(
        record(ship, tmp_path / "a.gif", follow=True, scale=scale, generations=30).path
    )
    pixels = (scale - (scale >= 6)) ** 2
    assert [is_live(frame).sum() for frame in frames] == [
        ship.advance(n).population * pixels for n in range(31)
    ]


def test_hexagons_fill_the_moving_picture_and_repeat(tmp_path):
    ship = parse(HEXAGONAL_SHIP)
    done = record(ship, tmp_path / "a.gif", follow=True, generations=3, scale=12)
    first, *_, last = frames = frames_of(done.path)
    assert first.tobytes() == last.tobytes() != frames[1].tobytes()
    for frame in frames:
        is_gap = (np.asarray(frame) == 255).all(axis=2)
        assert all(is_gap[y, x].any() for y in np.s_[:3, -3:] for x in np.s_[:13, -13:])


def test_pictures_side_by_side_move_by_whole_cells(gol):
    assert gol("record", "glider", "--follow", "-g", 8, "--step", 4, "-o", "a.svg")[0] == 0
    first, *later = [
        path.get("d") for path in ElementTree.parse("a.svg").iterfind("{*}g/{*}g/{*}path")
    ]
    assert later == [first, first]


def test_a_pattern_that_becomes_a_ship_says_when(tmp_path):
    with pytest.raises(GolError, match="spaceship only from generation 1;"):
        record(parse("x = 0, y = 0\nbo$2bo$3o9$o!"), tmp_path / "a.gif", follow=True)


def test_a_zoomed_out_loop_lasts_until_the_ship_has_flown_a_whole_dot(tmp_path):
    two_gliders = parse("x = 0, y = 0\nbo$2bo$3o1500$1500bo$1501bo$1499b3o!")
    assert len(frames_of(record(two_gliders, tmp_path / "a.gif", loop=True).path)) == 8


def test_the_loop_of_a_ship_of_period_1_is_one_frame(tmp_path):
    ship, looks = parse("x = 2, y = 2, rule = /2/3\nAA$BB!"), {"scale": 8}
    loop = frames_of(record(ship, tmp_path / "a.gif", loop=True, **looks).path)
    flown = frames_of(record(ship, tmp_path / "b.gif", follow=True, generations=2, **looks).path)
    assert np.array_equal(3 * loop, flown)
