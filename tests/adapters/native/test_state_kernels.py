"""What only the compiled engine for more states can get wrong."""

import sys
from array import array
from functools import partial

import pytest

from support.terminals import run

SAFE_TREE = bytes(4 * 256)


@pytest.fixture
def extension(compiled):  # noqa: ARG001
    return sys.modules["gol.adapters.native._engine"]


@pytest.mark.parametrize(
    ("branches", "order"),
    [(b"", 1), (SAFE_TREE, 7), (array("I", [2] * 257).tobytes(), 0)],
    ids=["empty", "order", "branch"],
)
def test_a_tree_that_could_lead_outside_itself_is_refused(extension, branches, order):
    with pytest.raises(ValueError, match="no decision tree"):
        extension.step_by_tree(branches, order, b"\1", 1, 1)
    with pytest.raises(ValueError, match="no decision tree"):
        extension.StatePool().set_tree(branches, order)


@pytest.mark.parametrize(
    ("rows", "width", "generations"), [(b"", 1, 1), (b"abc", 2, 1), (b"a", 0, 1), (b"a", 1, -1)]
)
def test_rows_that_make_no_board_are_refused(extension, rows, width, generations):
    with pytest.raises(ValueError, match="do not fit"):
        extension.step_by_tree(SAFE_TREE, 1, rows, width, generations)
    with pytest.raises(ValueError, match="do not fit"):
        extension.step_bit_planes((bytes(4), bytes(4)), 3, rows, width, generations)


def test_a_state_pool_refuses_what_it_cannot_use(extension):
    pool = extension.StatePool()
    with pytest.raises(ValueError, match="32x32"):
        pool.state_leaf(b"\1")
    for node in (None, pool.empty(6), extension.StatePool().empty(5)):
        with pytest.raises(ValueError, match="no leaf"):
            pool.states_of(node)
    with pytest.raises(ValueError, match="no tree yet"):
        pool.future(pool.empty(7), 2, print, False)
    pool.set_tree(SAFE_TREE, 1)
    with pytest.raises(ValueError, match="tiles"):
        pool.future(pool.empty(7), 2, print, True)
    with pytest.raises(ValueError, match="already has a tree"):
        pool.set_tree(SAFE_TREE, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.usefixtures("compiled")
def test_running_out_of_memory_with_states_is_a_clear_error():
    resource = pytest.importorskip("resource")
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (80 * 2**20, 80 * 2**20))
    soup = "info --rule /2/3 --edges infinite --seed 1 -g 1e9 --max-memory 8G --engine auto"
    done = run(*soup.split(), preexec_fn=cap)
    assert (done.returncode, done.stderr[:18]) == (1, "gol: out of memory")
