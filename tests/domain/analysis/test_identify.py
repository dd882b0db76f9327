import pytest
from hypothesis import given
from hypothesis import strategies as st

import gol
from gol.adapters.patterns.read import read_pattern
from gol.application.universes import UniverseSpec
from gol.domain.analysis import apgcode
from gol.domain.analysis.apgcode import NAMES
from gol.domain.analysis.census import take_census
from gol.domain.analysis.identify import identify
from gol.domain.analysis.shapes import Space
from gol.domain.engines.board import Board
from gol.domain.engines.plane import Plane
from gol.domain.geometry import spans_of
from gol.domain.rules import CONWAY
from gol.domain.universe import no_progress

from support.oracles import naive
from support.pictures import GLIDER, cells, grid, grids_of, moved

BLOCK = {(0, 0), (1, 0), (0, 1), (1, 1)}


def of(rle, **options):
    return identify(read_pattern(rle, UniverseSpec(), pytest.fail).universe, **options)


def plane(live):
    return Plane.empty(CONWAY).paste(spans_of(live))


def census(found):
    return [(entry.name or entry.apgcode, entry.count) for entry in found.census]


def test_a_glider():
    found = of("bo$2bo$3o!")
    assert (found.kind, found.period, found.displacement) == ("spaceship", 4, (1, 1))
    assert (found.apgcode, found.name) == ("xq4_153", "glider")


@pytest.mark.parametrize(
    ("name", "settled_at", "objects"),
    [
        ("r-pentomino", 1103, "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship"),
        (
            "acorn",
            5206,
            "41 blinker, 34 block, 30 beehive, 13 glider, 8 boat, 5 loaf, 3 ship, 2 barge, "
            "2 pond, 1 mango",
        ),
    ],
)
def test_famous_ash(name, settled_at, objects):
    found = identify(gol.load(name).universe)
    assert (found.kind, found.settled_at) == ("settles", settled_at)
    assert ", ".join(f"{count} {name}" for name, count in census(found)) == objects


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("traffic light", [("blinker", 4)]),
        ("bi-block", [("block", 2)]),
        ("honey farm", [("beehive", 4)]),
        *(
            (name, [(name, 1)])
            for name in [
                "pulsar",
                "beacon",
                "heavyweight spaceship",
                "aircraft carrier",
                "table on table",
                "block on table",
                "pentadecathlon",
            ]
        ),
    ],
)
def test_what_counts_as_one_object(name, parts):
    code = next(code for code in NAMES if NAMES[code] == name)
    assert census(identify(plane(apgcode.decode(code)))) == parts


@pytest.mark.parametrize("code", NAMES)
def test_every_named_apgcode_is_canonical(code):
    assert identify(plane(apgcode.decode(code)).advance(1)).apgcode == code


@given(st.frozensets(st.tuples(st.integers(0, 130), st.integers(0, 30)), min_size=1, max_size=9))
def test_an_apgcode_is_the_same_from_any_side(live):
    code = apgcode.encode([live], moves=False)
    assert (
        apgcode.encode([frozenset((-y, x + 7) for x, y in apgcode.decode(code))], moves=False)
        == code
    )


def test_names_belong_to_conways_rule():
    found = of("x = 2, y = 2, rule = highlife\n2o$2o!")
    assert (found.kind, found.apgcode, found.name) == ("still life", "xs4_33", None)


def test_a_glider_on_its_way_to_a_block_has_not_settled():
    doomed = plane(GLIDER | moved(BLOCK, 150, 150))
    assert identify(doomed, limit=300).kind == "unknown"
    assert identify(doomed).settled_at > 580


def test_a_glider_that_will_miss_has_settled_from_the_start():
    found = identify(plane(GLIDER | moved(BLOCK, 10**9, 0)))
    assert (found.kind, found.settled_at, census(found)) == (
        "settles",
        0,
        [("block", 1), ("glider", 1)],
    )


def test_a_gun_whose_gliders_are_eaten_far_away_does_not_grow():
    gun = gol.load("gosper-glider-gun").universe
    eater = set(gol.load("eater").cells())
    lanes = (gun.paste(spans_of(moved(eater, 5000 + dx, 5000))) for dx in range(10, 20))
    fed = next(
        lane
        for lane in lanes
        if lane.advance(21_000).population < 4000 > lane.advance(24_000).population
    )
    assert identify(fed, limit=200).kind == "unknown"


@pytest.mark.parametrize(
    ("name", "max_generations", "kind"),
    [
        ("diehard", 129, "unknown"),
        ("diehard", 130, "dies"),
        ("b-heptomino", 147, "unknown"),
        ("b-heptomino", 148, "settles"),
    ],
)
def test_the_limit_is_exact(name, max_generations, kind):
    assert identify(gol.load(name).universe, max_generations).kind == kind


def test_generations_count_from_the_files_own():
    assert identify(gol.load("diehard").advance(100).universe).settled_at == 130


def test_objects_across_a_seam_are_whole():
    torus = Board(
        grid("O......O O......O ........ ........ ...OOO.. ........ ........ ........"),
        CONWAY,
        wrap=True,
    )
    assert census(identify(torus)) == [("blinker", 1), ("block", 1)]


def test_a_glider_is_a_spaceship_on_a_torus_and_a_block_to_be_in_a_box():
    torus = gol.load("glider", size=(9, 7), edges="wrap").universe
    assert {identify(torus.advance(n)).displacement for n in range(40)} == {(1, 1)}
    assert census(identify(gol.load("glider", size=(9, 9)).universe)) == [("block", 1)]


def test_a_ship_that_girdles_a_torus_has_its_least_period():
    assert of("x = 4, y = 2, rule = B3/S23:T4,17\nb2o$4o!").period == 1


def test_an_object_may_lean_on_the_edge():
    board = Board(grid("..OOOO... ..O..O... ......... ........."), CONWAY)
    found = identify(board)
    assert (found.kind, found.name, len(found.census)) == ("still life", None, 1)
    assert identify(plane(cells(board))).kind != "still life"


@pytest.mark.parametrize("wrap", [False, True])
@given(soup=grids_of(12, 11))
def test_objects_evolve_alone_as_they_do_together(wrap, soup):
    found = identify(start := Board(soup, CONWAY, wrap=wrap), limit=5000)
    assert found.kind != "unknown"
    if found.kind == "settles":
        ash, space = start.advance(found.settled_at), Space.of(start)
        objects = take_census(ash, 6, 5000, no_progress)
        alone = [
            naive(set(t.cells_at(ash.generation, space)), ash.rule, 25, ash.extent, wrap)
            for t in objects
        ]
        assert sorted(cell for part in alone for cell in part) == sorted(cells(ash.advance(25)))
        assert len(objects) == sum(entry.count for entry in found.census)
