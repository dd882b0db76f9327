"""What only the compiled engine can get wrong. The domain's tests run on it too."""

import re
import sys
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from gol.application.universes.spec import parse_spec
from gol.domain.engines.plane import Plane
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_MASK
from gol.domain.engines.synthesis import circuits_for
from gol.domain.rules.life_like import CONWAY

from support.pictures import famous
from support.terminals import run

(LIFE,) = circuits_for(CONWAY)


@pytest.fixture
def pool(compiled):
    return compiled.node_pool((LIFE,))


def test_nodes_that_do_not_fit_together_are_refused(compiled, pool):
    leaf, foreign = pool.leaf(1), compiled.node_pool((LIFE,)).leaf(1)
    branch = pool.join(leaf, leaf, leaf, leaf)
    calls = [
        lambda: pool.join(leaf, leaf, leaf),
        lambda: pool.join(leaf, leaf, leaf, 3),
        lambda: pool.join(leaf, leaf, leaf, branch),
        lambda: pool.join(leaf, leaf, leaf, foreign),
        lambda: pool.future(leaf, 1, print),
        lambda: pool.future(branch, 32, print),
        lambda: pool._pool.future(branch, 2, print, True),
        lambda: pool.empty(10**6),
        lambda: leaf.nw,
        lambda: branch.bits,
    ]
    for call in calls:
        with pytest.raises(ValueError, match=r"branch|leaf|level|step"):
            call()


def test_a_node_outlives_its_pool_and_a_collection(pool):
    node = pool.join(*map(pool.leaf, range(4)))
    pool.collect(0, lambda: None)
    del pool
    assert [quarter.bits for quarter in node.quarters] == [0, 1, 2, 3]


@pytest.mark.parametrize("stop_at", range(0, 191, 10))
def test_a_collection_can_be_stopped_anywhere_and_nodes_made_meanwhile(pool, stop_at):
    start = Plane.empty(CONWAY, pool=pool).paste(famous("r-pentomino").universe.spans())
    forgotten = list(start.advance(1000).spans())
    slices, remade = count(), []

    def report():
        if (number := next(slices)) == stop_at:
            raise KeyboardInterrupt
        if number == stop_at - 3:
            remade.append(start.cleared().paste(forgotten))

    with pytest.raises(KeyboardInterrupt):
        pool.collect(0.1, report)
    remade.append(start.cleared().paste(forgotten))
    assert start.advance(1103).population == 116
    assert {plane.root for plane in remade} == {start.advance(1000).root}
    assert list(remade[0].spans()) == forgotten


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S", "B013/S2", "B3/S2-i34q", "B2/S34H"])
def test_tiles_give_hashlifes_future_for_any_square(compiled, rule):
    pool = compiled.node_pool(circuits_for(parse_spec(rule).rule))._pool
    bits = Random(rule).getrandbits

    def square(level):
        if not bits(2):
            return pool.empty(level)
        if level == LEAF_LEVEL:
            return pool.leaf(bits(2048) & LEAF_MASK >> bits(11))
        return pool.join(*(square(level - 1) for _ in range(4)))

    for level, exponent in [(7, 2), (7, 5), (8, 3), (8, 6), (9, 7), (10, 8)] * 5:
        future = partial(pool.future, square(level), exponent, lambda: None)
        assert future(True) == future(False)


def test_a_soup_goes_by_tiles_which_keep_nothing_and_can_be_stopped(pool):
    bits = Random(1).getrandbits
    soup = Plane.empty(CONWAY, pool=pool).paste((0, y, bits(512)) for y in range(512))
    size = pool.size()
    with pytest.raises(ZeroDivisionError):
        soup.advance(256, lambda generation: 1 / generation)
    assert 0 < soup.advance(256).population < soup.population
    assert pool.size() < 3 * size


def test_what_only_looks_like_a_soup_goes_back_to_hashlife(pool):
    bit = partial(Random(1).getrandbits, 1)
    blocks = [(x, y) for x in range(0, 300, 4) for y in range(0, 300, 3) if bit()]
    spans = ((x, y + row, 0b11) for x, y in blocks for row in (0, 1))
    field = Plane.empty(CONWAY, pool=pool).paste(spans)
    choices, future = [], pool._pool.future
    pool._pool = SimpleNamespace(future=lambda *args: choices.append(args[-1]) or future(*args))
    assert field.advance(15 * 1024).has_cells_of(field)
    assert choices == [True] + [False] * 14


def test_a_future_finishes_a_collection_that_its_report_left_unfinished(pool):
    def stop_a_collection():
        with suppress(ZeroDivisionError):
            pool.collect(1, lambda: 1 / 0)

    node = pool.join(*[pool.leaf(7)] * 4)
    future = pool.future(node, 1, stop_a_collection)
    assert pool.future(node, 1, lambda: pytest.fail("slices were left")) == future


def test_populations_past_32_bits_count_toward_the_size(pool):
    node = pool.leaf(1)
    for _ in range(40):
        node = pool.join(*[node] * 4)
    size = pool.size()
    assert node.population == 4**40
    assert pool.size() > size


def test_a_pool_is_not_entered_twice(pool):
    node = pool.join(*[pool.leaf(7)] * 4)
    with pytest.raises(ValueError, match="already at work"):
        pool.future(node, 1, lambda: pool.future(node, 2, print))


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.usefixtures("compiled")
def test_running_out_of_memory_is_a_clear_error():
    resource = pytest.importorskip("resource")
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (2**27, 2**27))
    soup = "info --rule seeds --edges infinite --seed 1 -g 1e9 --max-memory 8G --engine auto"
    done = run(*soup.split(), preexec_fn=cap)
    assert (done.returncode, done.stderr[:18]) == (1, "gol: out of memory")


@pytest.mark.usefixtures("compiled")
def test_the_version_names_the_engine(gol, monkeypatch):
    monkeypatch.delenv("GOL_ENGINE", raising=False)
    assert gol("--version").out.splitlines()[1] == "engine: compiled"


def test_a_free_threaded_python_is_not_told_that_a_compiler_is_enough(gol, monkeypatch):
    monkeypatch.setitem(sys.modules, "gol.adapters.native.engine", None)
    monkeypatch.setattr(sys, "version", "3.14.7 free-threading build (main)")
    assert "on a Python that is not free-threaded" in gol("--version").out


def test_everything_works_without_the_extension(gol, monkeypatch):
    monkeypatch.setitem(sys.modules, "gol.adapters.native.engine", None)
    assert re.match("engine: python.*(compiler|GCC)", gol("--version").out.splitlines()[1])
    assert "Population  116" in gol("info", "r-pentomino", "-g", 1103).out


@pytest.mark.parametrize(
    ("variable", "options"), [("python", []), ("auto", ["--engine", "python"])]
)
def test_the_python_engine_can_be_chosen(gol, monkeypatch, variable, options):
    monkeypatch.setenv("GOL_ENGINE", variable)
    monkeypatch.setattr("gol.bootstrap.compiled_engine", pytest.fail)
    assert gol("info", "glider", "-g", 99, *options).status == 0


def test_an_unknown_engine_is_refused(gol, monkeypatch):
    monkeypatch.setenv("GOL_ENGINE", "warp")
    assert gol("info", "glider")[::2] == (
        2,
        "gol: 'warp' is no engine; there are auto, python and reference\n",
    )
