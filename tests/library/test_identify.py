import pytest

import gol
from gol.adapters.patterns import catalog
from gol.application.universes.spec import UniverseSpec


def listed(entries):
    return entries and [(entry.name, entry.count) for entry in entries]


def test_a_glider_that_will_hit_the_wall_is_a_glider_now():
    found = gol.identify(gol.load("glider", size=(20, 20)))
    assert (listed(found.objects), listed(found.census)) == ([("glider", 1)], [("block", 1)])


def test_an_object_across_the_seam_of_a_torus_is_whole():
    cells = [(9, 0), (9, 1), (-10, 0), (-10, 1), (3, 6)]
    found = gol.identify(gol.Pattern.from_cells(cells, rule="B3/S23:T20,20"))
    assert listed(found.objects) == [("block", 1)]


@pytest.mark.parametrize("name", ["gosper-glider-gun", "simkin-glider-gun"])
def test_a_gun_is_called_one(name):
    found = gol.identify(gol.load(name).rotate())
    assert (found.kind, found.name, listed(found.fires)) == ("grows", name, [("glider", 1)])


def test_a_gun_is_one_beside_a_stray_glider():
    stray = gol.load("glider").flip("x").translate(-50, 0)
    assert listed(gol.identify(gol.load("gosper-glider-gun") | stray).fires) == [("glider", 1)]


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize("name", ["space-rake", "blinker-puffer"])
def test_what_moves_as_it_grows_is_no_gun(name):
    found = gol.identify(gol.load(name))
    assert (found.kind, found.fires) == ("grows", None)


@pytest.mark.parametrize("turns", range(4))
def test_a_built_in_pattern_is_named_however_it_lies(turns):
    moved = gol.load("diehard").flip("x").rotate(turns).translate(-70, 10**12)
    assert gol.identify(moved).name == "diehard"


def test_a_built_in_oscillator_is_named_in_any_phase():
    assert gol.identify(gol.load("queen-bee-shuttle").advance(7)).name == "queen-bee-shuttle"


def test_a_built_in_name_holds_only_under_its_rule():
    assert gol.identify(gol.load("diehard", rule="B3/S2")).name is None


def test_unrelated_oscillators_are_split():
    names = ["pentadecathlon", "figure eight", "tumbler", "twin-bees-shuttle", "block"]
    collection = gol.load("empty")
    for place, name in enumerate(names):
        collection |= gol.load(name).translate(100 * place, 0)
    found = gol.identify(collection)
    assert (found.kind, found.period) == ("oscillator", 3 * 5 * 7 * 8 * 23)
    prefixes = {entry.apgcode.partition("_")[0] for entry in found.objects}
    assert prefixes == {"xp15", "xp8", "xp14", "xp46", "xs4"}


@pytest.mark.usefixtures("compiled")
def test_a_gun_whose_ships_change_in_population_is_a_gun():
    assert listed(gol.identify(gol.load("p44-mwss-gun")).fires) == [("middleweight spaceship", 1)]


@pytest.mark.parametrize("name", ["unix", "loafer", "pentadecathlon", "spark coil"])
@pytest.mark.parametrize("phase", range(0, 15, 2))
def test_an_object_in_pieces_is_listed_whole(name, phase):
    pattern = gol.load(name).advance(phase) | gol.Pattern.from_cells([(400, -300)])
    assert listed(gol.identify(pattern).objects) == [(name, 1)]


def test_the_catalog_counts_cells_rightly():
    for entry in catalog.entries():
        assert entry.population == entry.load(UniverseSpec()).population, entry.name


def test_max_generations_bounds_the_watch():
    pentomino = gol.load("r-pentomino")
    assert gol.identify(pentomino, max_generations=100).kind == "unknown"
    assert gol.identify(pentomino, max_generations=5000).settled_at == 1103
    for bad in (-1, 2.5, "9", 2**201):
        with pytest.raises(gol.GolError, match="generations"):
            gol.identify(pentomino, max_generations=bad)
