import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gol
from gol.adapters.patterns.read import read_pattern
from gol.adapters.rendering.descriptions import describe
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis import apgcode
from gol.domain.analysis.census import take_census
from gol.domain.analysis.identify import identify
from gol.domain.analysis.object_names import NAMES
from gol.domain.analysis.shapes import Space
from gol.domain.engines.plane import Plane
from gol.domain.geometry import spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.universe import no_progress

from support.oracles import naive
from support.pictures import GLIDER, board, cells, grid, grids_of, moved
from support.rules import random_suffix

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
    code = apgcode.encode([dict.fromkeys(live, 1)], moves=False)
    turned = {(-y, x + 7): 1 for x, y in apgcode.decode(code)}
    assert apgcode.encode([turned], moves=False) == code


@pytest.mark.parametrize(
    ("rule", "body", "code", "name"),
    [
        ("highlife", "2o$2o!", "xs4_33", "block"),
        ("tlife", "bo$2bo$3o!", "xq4_153", "glider"),
        ("antilife", "3o!", "xp2_7", "blinker"),
        ("B/S012345678", "3o!", "xs3_7", None),
        ("B3/S2", "3o!", "xp2_7", "blinker"),
        ("B/S2H", "2o$bo!", "xs3_13", None),
        ("B/S2V", "2o$2o!", "xs4_33", "block"),
    ],
)
def test_an_object_that_behaves_as_in_life_keeps_its_name(rule, body, code, name):
    found = of(f"x = 0, y = 0, rule = {rule}\n{body}")
    assert (found.apgcode, found.name) == (code, name)
    assert gol.load(code, rule=rule).name == (name or code)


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
    torus = board(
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
    box = board(grid("..OOOO... ..O..O... ......... ........."), CONWAY)
    found = identify(box)
    assert (found.kind, found.name, len(found.census)) == ("still life", None, 1)
    assert identify(plane(cells(box))).kind != "still life"


@pytest.mark.parametrize("wrap", [False, True])
@given(soup=grids_of(12, 11))
def test_objects_evolve_alone_as_they_do_together(wrap, soup):
    found = identify(start := board(soup, CONWAY, wrap=wrap), limit=5000)
    assert found.kind != "unknown"
    if found.kind == "settles":
        ash, space = start.advance(found.settled_at), Space.of(start)
        objects = take_census(ash, 6, 5000, no_progress)
        alone = [
            naive(set(t.cells_at(ash.generation, space)), ash.rule, 25, ash.topology.extent, wrap)
            for t in objects
        ]
        assert sorted(cell for part in alone for cell in part) == sorted(cells(ash.advance(25)))
        assert len(objects) == sum(entry.count for entry in found.census)


def test_an_apgcode_uses_only_the_symmetries_of_the_rule():
    def codes(rule, *bodies):
        return {of(f"x = 0, y = 0, rule = {rule}\n{body}").apgcode for body in bodies}

    assert len(codes("B/S01H", "2o!", "o$o!", "o$bo!")) == 1
    assert len(codes("B/S01H", "o$bo!", "bo$o!")) == 2
    assert len(codes("W128", "2o!", "o$o!")) == 2


def test_cells_that_are_no_neighbours_are_separate_objects():
    assert census(of("x = 0, y = 0, rule = B/S0V\no$bo!")) == [("xs1_1", 2)]


@pytest.mark.parametrize(
    "grid", ["", "P{w},{h}", "T{w},{h}", "T0,{h}", "P{w},0", "K{w}*,{h}", "S{w}"]
)
@pytest.mark.parametrize("rule", ["tlife", "B2/S34H", "B3/S23V", "B017/S01", "B2-a/S12", "Life"])
def test_what_is_said_under_any_rule_on_any_grid_holds(rule, grid):
    dice = random.Random(rule + grid)
    for _ in range(3):
        body = "$".join("".join(dice.choices("bo", k=5)) for _ in range(5))
        header = f"x = 5, y = 5, rule = {rule}{random_suffix(dice, grid)}"
        text = f"#CXRLE Gen={dice.randrange(2)}\n{header}\n{body}!"
        start = read_pattern(text, UniverseSpec(), pytest.fail).universe
        found, space = identify(start, limit=200), Space.of(start)
        if found.kind in ("still life", "oscillator", "spaceship"):
            later = start.advance(5 * found.period)
            assert cells(later) == set(
                space.moved(cells(start), *(5 * d for d in found.displacement))
            )
        elif found.kind == "dies":
            assert start.advance(found.settled_at - start.generation).population == 0
        elif found.census:
            ash = start.advance(found.settled_at - start.generation)
            for entry in found.census:
                alone = gol.load(entry.apgcode, rule=rule).universe
                assert start.topology.extent or identify(alone).apgcode == entry.apgcode
            assert ash.advance(720).population == ash.population


def test_on_a_twisted_grid_only_what_is_certain_is_said():
    def on_klein_bottle(body):
        return of(f"x = 3, y = 3, rule = Life:K8*,8\n{body}")

    assert census(on_klein_bottle("2o$o!")) == [("block", 1)]
    glider = on_klein_bottle("bo$2bo$3o!")
    assert (glider.kind, glider.period, glider.apgcode) == ("oscillator", 64, None)
    assert "twisted" in describe(glider)[-1]
    ash = of("#CXRLE Pos=-4,-4\nx = 2, y = 2, rule = Life:K8*,8\n2o$o!")
    assert (ash.kind, ash.settled_at, ash.census, ash.crosses_twist) == ("settles", 1, (), True)


def test_ships_in_a_tube():
    assert of("x = 3, y = 3, rule = Life:T0,9\nbo$2bo$3o!").name == "glider"
    assert of("x = 3, y = 3, rule = Life:P0,9\nbo$2bo$3o!").kind == "settles"
    ahead = of("x = 40, y = 3, rule = Life:T0,30\nbo36b2o$2bo35b2o$3o!", limit=60)
    behind = of("x = 40, y = 3, rule = Life:T0,30\n2o36bo$2o37bo$37b3o!", limit=60)
    assert (ahead.kind, behind.kind) == ("unknown", "settles")


def test_a_line_that_will_meet_itself_round_a_tube_does_not_grow(monkeypatch):
    # With the usual horizon brought this close, only the tube's width makes the watch long enough.
    monkeypatch.setattr("gol.domain.analysis.growth._HORIZON_IN_TUBE", 64)
    monkeypatch.setattr("gol.domain.analysis.growth._GENERATIONS_PER_CELL", 1)
    assert of("x = 1, y = 1, rule = MAPD/8P/w:T400,0\no!", limit=60).kind == "unknown"
    assert of("x = 1, y = 1, rule = MAPD/8P/w:T0,4\no!", limit=60).kind == "grows"


@pytest.mark.parametrize("rule", ["Life", "Life:K8*,8", "R1,C0,M1,S3..4,B3..3,NM"])
def test_the_limit_may_be_any_number(rule):
    assert identify(gol.load("blinker", rule=rule).universe, 10**30).period == 2
