"""The one contract of every engine, in absolute coordinates."""

from itertools import product, takewhile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gol.application.universes.build import build_universe
from gol.application.universes.engines import drop_caches
from gol.application.universes.spec import parse_spec
from gol.domain.engines import bitwise, quadtree_transform, transforms
from gol.domain.engines.synthesis import circuits_for
from gol.domain.errors import GolError
from gol.domain.geometry import Rect, cells_of, spans_of
from gol.domain.grid import Grid
from gol.domain.rules.life_like import CONWAY

from support.engines import board_with, on_this_engine, plane_with
from support.oracles import naive, step_many
from support.pictures import GLIDER, board, cells, famous, grid, grids, moved, rules

pytestmark = pytest.mark.usefixtures("each_engine")
ENGINES = {
    "plane": lambda rule, _size: plane_with(rule),
    "forgetful plane": lambda rule, _size: plane_with(rule, max_memory=1),
    "dead": lambda rule, size: board_with(rule, size, "dead"),
    "wrap": lambda rule, size: board_with(rule, size, "wrap"),
    "reference dead": lambda rule, size: board(Grid.empty(*size), rule, reference=True),
    "reference wrap": lambda rule, size: board(Grid.empty(*size), rule, wrap=True, reference=True),
}


def on_engines(python, compiled):
    """Run a test on some of the engines in Python, and on some with the extension."""
    cases = [("python", name) for name in python] + [("compiled", name) for name in compiled]
    return pytest.mark.parametrize(("each_engine", "engine"), cases, indirect=["each_engine"])


PLANES, BOARDS = ["plane", "forgetful plane"], ["dead", "wrap"]
# The reference exists only in Python.
every_engine = on_engines(python=ENGINES, compiled=PLANES + BOARDS)
fast_engines = on_engines(python=["plane", *BOARDS], compiled=["plane", *BOARDS])
# Each pool stores a plane's cells in its own way, but a board is a `Grid` whatever steps it.
every_storage = on_engines(python=["plane", "dead"], compiled=["plane"])
near, far = st.integers(-70, 70), st.integers(-(2**70), 2**70)


@st.composite
def starts(draw, engine):
    """Draw a universe, and the cells that were put in it."""
    soup = draw(grids(13))
    universe = ENGINES[engine](draw(rules), (soup.width, soup.height))
    places = near if engine == "forgetful plane" else near | far
    area = universe.topology.extent or Rect(draw(places), draw(places), 0, 0)
    spans = [(area.x, y, row) for y, row in enumerate(soup.rows, area.y)]
    return universe.paste(spans), set(cells_of(spans))


@every_engine
@given(data=st.data(), first=st.integers(0, 37), second=st.integers(0, 5))
def test_advance_agrees_with_a_naive_set(engine, data, first, second):
    start, live = data.draw(starts(engine))
    end = start.advance(first).advance(second)
    expected = naive(
        live, start.rule, first + second, start.topology.extent, start.topology.edges == "wrap"
    )
    assert (cells(end), end.population, end.generation) == (expected, len(expected), first + second)
    assert (cells(start), start.generation) == (live, 0)


@fast_engines
@given(data=st.data(), generations=st.integers(0, 5))
def test_advance_agrees_with_step(engine, data, generations):
    start, _ = data.draw(starts(engine))
    area = start.topology.extent or (start.bounds or Rect(0, 0, 1, 1)).grown(5, 5)
    expected = step_many(
        start.window(area), start.rule, start.topology.edges == "wrap", generations
    )
    assert start.advance(generations).window(area) == expected


@every_storage
@given(data=st.data())
def test_bounds_and_reading_order(engine, data):
    universe, live = data.draw(starts(engine))
    assert list(cells_of(universe.spans())) == sorted(live, key=lambda cell: cell[::-1])
    if not live:
        assert universe.bounds is None
        return
    xs, ys = zip(*live, strict=True)
    assert universe.bounds == Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@every_storage
@given(
    data=st.data(),
    scale=st.integers(0, 7) | st.integers(0, 90),
    dx=st.integers(-40, 8),
    dy=st.integers(-8, 4),
)
def test_a_dot_is_on_if_any_of_its_cells_is(engine, data, scale, dx, dy):
    universe, live = data.draw(starts(engine))
    x, y = min(live, default=(0, 0))
    area = Rect((x >> scale) + dx, (y >> scale) + dy, 45, 11)
    dots = {((x >> scale) - area.x, (y >> scale) - area.y) for x, y in live}
    expected = Grid.from_cells([(x, y) in dots for x in range(45)] for y in range(11))
    assert universe.window(area, scale) == expected


@on_engines(python=[*PLANES, "dead"], compiled=PLANES)  # A paste may prune a full pool.
@given(data=st.data(), brush=st.sets(st.tuples(st.integers(-9, 9), st.integers(-9, 9))))
def test_paste_draws_and_erases(engine, data, brush):
    universe, live = data.draw(starts(engine))
    drawn = universe.paste(spans_of(brush))
    assert cells(drawn) == live | within(brush, universe.topology.extent)
    assert cells(drawn.paste(spans_of(brush), alive=False)) == live - brush
    assert drawn.has_cells_of(universe) == (cells(drawn) == live)
    assert cells(drawn.cleared()) == set()


def within(live, area):
    return (
        live & set(product(range(area.x, area.right), range(area.y, area.bottom))) if area else live
    )


@every_engine
def test_progress_is_reported_and_can_stop_the_work(engine):
    universe = ENGINES[engine](CONWAY, (30, 30)).paste(spans_of(GLIDER))

    def stop(generation):
        raise InterruptedError(generation)

    with pytest.raises(InterruptedError) as stopped:
        universe.advance(10**6, stop)
    assert stopped.value.args[0] < 10**6
    assert cells(universe.advance(4)) == {(x + 1, y + 1) for x, y in GLIDER}


@every_engine
@pytest.mark.parametrize("generations", [-1, 2**200 + 1])
def test_impossible_generations_are_refused(engine, generations):
    with pytest.raises(GolError):
        ENGINES[engine](CONWAY, (3, 3)).advance(generations)


@on_engines(python=["wrap", "reference wrap"], compiled=["wrap"])
def test_a_cycle_is_not_stepped_through(engine):
    torus = ENGINES[engine](CONWAY, (5, 6)).paste(spans_of(GLIDER))
    far = 10**30 + 3
    assert cells(torus.advance(far)) == naive(
        GLIDER, CONWAY, far % (4 * 5 * 6), torus.topology.extent, wrap=True
    )


@pytest.mark.parametrize("each_engine", ["python"], indirect=True)
@pytest.mark.parametrize("wrap", [False, True])
@given(soup=grids(40), rule=rules, generations=st.integers(1, 3))
def test_strips_meet_without_a_seam(wrap, soup, rule, generations):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bitwise, "STRIP_CELLS", 1)
        patch.setattr(bitwise, "WIDEST_STRIP", 1)
        stepped = bitwise.bitwise_engine(circuits_for(rule), board(soup, wrap=wrap).topology)(
            soup, range(generations)
        )
    assert stepped == step_many(soup, rule, wrap, generations)


def test_a_glider_is_exactly_placed_at_the_last_generation():
    far = plane_with(CONWAY).paste(spans_of(GLIDER)).advance(2**200)
    assert cells(far) == {(x + 2**198, y + 2**198) for x, y in GLIDER}


def test_pasting_loading_and_saving_have_no_limit_on_squares(monkeypatch):
    monkeypatch.setattr(quadtree_transform, "MAX_SQUARES", 0)
    glider = plane_with(CONWAY).paste(spans_of(GLIDER))
    both = glider.paste(spans_of(moved(GLIDER, 5, 0)))
    assert cells(glider.with_nodes(both.nodes())) == GLIDER | moved(GLIDER, 5, 0)
    with pytest.raises(GolError, match="different squares"):
        transforms.translated(both, 0, 1)
    with pytest.raises(GolError, match="different squares"):
        transforms.combined(glider, both, "|")


def test_a_full_budget_changes_nothing_but_memory():
    acorn = [(0, y, row) for y, row in enumerate(grid(".O..... ...O... OO..OOO").rows)]
    ample = plane_with(CONWAY).paste(acorn).advance(5000)
    budget = ample.life.pool.size() // 8
    tight = plane_with(CONWAY, budget).paste(acorn).advance(5000)
    assert tight.life.pool.size() < 3 * budget
    assert cells(tight) == cells(ample)


def test_a_run_that_is_stopped_again_and_again_ends_the_same():
    start = plane_with(CONWAY, max_memory=2**16).paste(famous("r-pentomino").universe.spans())

    def is_stopped_after(calls):
        allowed = iter(range(calls))
        try:
            start.advance(1103, lambda _generation: next(allowed))
        except StopIteration:
            return True
        return False

    stops = list(takewhile(is_stopped_after, (0, 5, 11, 23, 47, 95, 171)))
    assert len(stops) > 5
    assert start.advance(1103).population == 116


def test_single_steps_keep_to_a_smaller_budget(monkeypatch):
    monkeypatch.setattr("gol.domain.engines.hashlife._BUDGET_FOR_SHORT_STEPS", 2**18)
    stepped = start = plane_with(CONWAY).paste(famous("r-pentomino").universe.spans())
    for _ in range(1103):
        stepped = stepped.advance(1)
    assert (stepped.population, start.life.pool.size() < 2**20) == (116, True)


@pytest.mark.parametrize("spelling", ["Life", "Life:T0,9", "/2/3", "/2/3:T0,9"])
def test_dropping_the_caches_frees_what_no_universe_holds(spelling):
    empty, _ = build_universe([], on_this_engine(parse_spec(spelling)))
    glider = empty.paste(spans_of(GLIDER))
    glider.advance(8)
    size = glider.life.pool.size()
    drop_caches([glider])
    assert glider.life.pool.size() < size
    assert cells(glider) == GLIDER


def test_populations_pass_64_bits():
    gun = plane_with(CONWAY).paste(famous("gosper-glider-gun").universe.spans())
    assert gun.advance(30 * 10**40).population == 36 + 5 * 10**40


def test_progress_may_look_at_the_universe_and_edit_it():
    start = plane_with(CONWAY, max_memory=1).paste(famous("r-pentomino").universe.spans())
    seen = set()

    def look(_generation):
        seen.add(start.paste(spans_of({(900, 900)})).window(Rect(-9, -9, 99, 99), 4).population)

    assert (start.advance(1103, look).population, seen) == (116, {2})


def test_an_interrupted_advance_goes_on_from_where_it_was():
    torus, reports = ENGINES["wrap"](CONWAY, (99, 98)).paste(spans_of(GLIDER)), []

    def interrupt(generation):
        reports.append(generation)
        raise InterruptedError

    for _ in range(4):
        with pytest.raises(InterruptedError):
            torus.advance(100, interrupt)
    assert reports == [32, 64, 96, 100]
    assert cells(torus.advance(100, interrupt)) == moved(GLIDER, 25, 25)
    assert cells(torus.advance(4)) == moved(GLIDER, 1, 1)
