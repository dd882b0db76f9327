"""Patterns to and from numpy: `trajectory`, `numpy.array`, `from_rows` and their edges."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest

import gol as library
from gol import GolError, Pattern
from gol.application.universes import trajectory

pytestmark = pytest.mark.usefixtures("each_engine")

BLINKER = np.pad([[True] * 3], ((4, 5), (3, 4)))
RULES = [
    "B3/S23",
    "B3/S23:T70,9",
    "B3/S23:T63,9",
    "B36/S23:P9,11",
    "B3/S23:K10*,9",
    "B3/S23:T0,9",
    "B3/S23:P9,0",
    "B017/S01:T12,9",
    "B2/S34H:T10,10",
    "345/2/4",
    "345/2/4:T11,9",
    "LifeHistory:P12,9",
    "R2,C0,M1,S6..9,B5..7,NM:T12,12",
]


def frames_one_by_one(pattern, generations, step, view):
    """Return the frames of a run, made from each generation's list of cells."""
    left, top, width, height = view
    frames = np.zeros((generations // step + 1, height, width), np.uint8)
    for number, frame in enumerate(frames):
        for x, y, state in pattern.advance(number * step).cell_states():
            if 0 <= x - left < width and 0 <= y - top < height:
                frame[y - top, x - left] = state
    return frames


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    ("generations", "step", "view"),
    [(5, 1, (-36, -6, 75, 13)), (10, 3, (-2, 1, 5, 30)), (66, 33, (-4, -4, 8, 8))],
)
def test_a_trajectory_holds_each_generation(rule, generations, step, view):
    pattern = library.soup(9, 9, seed=2, rule=rule).advance(1)
    frames = np.asarray(pattern.trajectory(generations, step=step, view=view))
    assert frames.dtype == (bool if pattern.states == 2 else np.uint8)
    assert np.array_equal(frames, frames_one_by_one(pattern, generations, step, view))


def test_a_torus_runs_as_a_loop_over_numpy_roll_does():
    cells = np.random.default_rng(1).random((30, 130)) < 0.4
    for frame in np.asarray(Pattern.from_rows(cells, edges="wrap").trajectory(20)):
        assert np.array_equal(frame, cells)
        around = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
        cells = (around == 3) | cells & (around == 4)


@pytest.mark.parametrize(
    ("source", "rule", "generations", "step", "view"),
    [
        ("3o!", None, 0, 1, (0, 0, 3, 1)),
        ("3o!", None, 1, 1, (0, -1, 3, 3)),
        ("3o!", None, 3, 2, (0, 0, 3, 1)),
        ("bo$2bo$3o!", None, 8, 1, (0, 0, 5, 5)),
        ("2o!", None, 3, 1, (0, 0, 2, 1)),
        ("3o!", "B3/S23:T0,8", 1, 1, (0, -4, 3, 8)),
        ("3o!", "B3/S23:P7,8", 1, 1, (-3, -4, 7, 8)),
    ],
)
def test_the_default_view_is_the_board_or_the_box_around_the_frames(
    source, rule, generations, step, view
):
    pattern = Pattern.from_cells(library.parse(source).cells(), rule=rule)
    expected = frames_one_by_one(pattern, generations, step, view)
    assert np.array_equal(pattern.trajectory(generations, step=step), expected)


@pytest.mark.parametrize(("rule", "dtype"), [("B3/S23", bool), ("/2/3", np.uint8)])
def test_frames_without_cells_keep_their_shape_and_type(rule, dtype):
    nothing = Pattern.from_cells([], rule=rule)
    for view, shape in [(None, (4, 0, 0)), ((0, 0, 5, 0), (4, 0, 5))]:
        frames = np.asarray(nothing.trajectory(3, view=view))
        assert (frames.shape, frames.dtype) == (shape, dtype)


@pytest.mark.parametrize("grid", ["", ":T0,9", ":T9,0"])
def test_without_cells_or_a_board_there_are_no_rows(grid):
    nothing = Pattern.from_cells([], rule="B3/S23" + grid)
    assert (nothing.rows(), np.array(nothing).shape) == ([], (0, 0))


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T70,9", "345/2/4:T11,9"])
def test_a_frame_is_the_same_when_it_is_read_in_bands(rule, monkeypatch):
    pattern = library.soup(9, 9, seed=2, rule=rule)
    whole = pattern.trajectory(3).tolist()
    monkeypatch.setattr(trajectory, "_CELLS_PER_BAND", 150)
    assert pattern.trajectory(3).tolist() == whole


def test_a_trajectory_holds_little_besides_its_array_which_numpy_does_not_copy():
    torus = library.soup(256, 256, seed=1, edges="wrap")
    torus.trajectory(1)
    tracemalloc.start()
    try:
        frames = torus.trajectory(100)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert frames.nbytes <= peak < 1.1 * frames.nbytes
    np.asarray(frames)[3] = True
    assert np.asarray(frames)[3].all()


def test_the_compiled_engine_makes_a_boards_frames_without_a_universe_for_each(
    compiled, monkeypatch
):
    torus = library.soup(9, 9, seed=1, edges="wrap")
    monkeypatch.setattr(type(torus.universe), "advance", None)
    run = trajectory.Trajectory(torus.universe, 4, 2, lambda: compiled)
    assert len(list(run.pieces(run.area()))) == 3


@pytest.mark.parametrize(
    ("source", "arguments", "cause"),
    [
        ("glider", {"generations": -1}, "backwards"),
        ("glider", {"generations": 1.5}, "whole number"),
        ("glider", {"step": 0}, "no step"),
        ("glider", {"view": (0, 0, 5)}, "a view must be"),
        ("glider", {"view": 7}, "a view must be"),
        ("glider", {"view": (0, 0, 10**30, 0)}, r"2\^28 cells"),
        ("glider", {"view": (0, 0, -1, 5)}, "negative"),
        ("glider", {"view": (0, 0, 2**20, 2**20)}, r"2\^28 cells"),
        ("glider", {"generations": 10**30}, r"2\^22 frames"),
        ("glider", {"generations": 10**6}, r"2\^31 cells"),
        ("block", {"generations": 10**6, "view": (0, 0, 256, 256)}, r"2\^31 cells"),
    ],
)
def test_a_bad_or_too_large_trajectory_is_refused(source, arguments, cause):
    with pytest.raises(GolError, match=cause):
        library.load(source).trajectory(**{"generations": 1, **arguments})


@pytest.mark.parametrize(("edges", "grid"), [("dead", "P10,10"), ("wrap", "T10,10")])
def test_with_edges_an_array_comes_back_in_its_own_shape(edges, grid):
    for rows in (BLINKER, BLINKER.tolist()):
        board = Pattern.from_rows(rows, edges=edges)
        assert (board.edges, board.grid) == (edges, grid)
        assert np.array_equal(board.advance(2), BLINKER)
    assert Pattern.from_rows(BLINKER, rule=f"B3/S23:{grid}", edges=edges) == board


def test_the_longest_row_gives_the_width_of_the_board():
    board = Pattern.from_rows([[2], [], [0, 1, 0]], rule="/2/3", edges="dead")
    assert board.rows() == [[2, 0, 0], [0, 0, 0], [0, 1, 0]]


def test_edges_stay_when_the_marks_are_dropped():
    board = Pattern.from_rows([[2, 1, 3]], rule="LifeHistory", edges="wrap", marks=False)
    assert (board.rule, board.grid, board.rows()) == ("B3/S23", "T3,1", [[False, True, True]])


@pytest.mark.parametrize("edges", ["dead", "wrap", "infinite"])
def test_a_soup_with_edges_is_that_of_the_command_line(edges, gol):
    made = gol("run", "--size", "50x30", "--edges", edges, "--seed", 7)
    assert library.soup(50, 30, seed=7, edges=edges).to_rle() == made.out


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Pattern.from_rows(BLINKER, edges="round"), "no kind of edges"),
        (lambda: Pattern.from_rows([[]], edges="wrap"), "no board"),
        (lambda: Pattern.from_rows(BLINKER, rule="B3/S23:T20,20", edges="wrap"), "different grids"),
        (lambda: library.soup(5, 5, seed=1, rule="B3/S23:T5,5", edges="dead"), "different grids"),
        (lambda: Pattern.from_rows(np.broadcast_to(0, (2**15, 2**15))), r"2\^28 cells"),
        (lambda: Pattern.from_rows(np.array([[1, 256 + 1]]), rule="/2/3"), "257"),
        (lambda: Pattern.from_rows(np.broadcast_to(0, (2**14, 2**14, 3))), "two dimensions"),
        (lambda: Pattern.from_rows(np.array([[0, 0.25, 1]])), "0.25"),
    ],
)
def test_bad_edges_and_arrays_are_refused(call, cause):
    with pytest.raises(GolError, match=cause):
        call()


@pytest.mark.parametrize("rule", ["B3/S23", "345/2/4"])
@pytest.mark.parametrize("dtype", ["bool", "uint8", ">i4", "uint64", "float32"])
def test_an_array_gives_the_pattern_that_its_lists_give(rule, dtype):
    cells = np.random.default_rng(1).integers(4, size=(7, 9)).astype(dtype)
    for array in (cells, cells.T, cells[::-2, 1::3], np.asfortranarray(cells), cells[:0]):
        assert Pattern.from_rows(array, rule=rule) == Pattern.from_rows(array.tolist(), rule=rule)


def test_any_whole_number_is_alive_and_a_masked_cell_is_dead():
    cells = np.ma.array([[256, 0, 1, 1]], mask=[[False, False, True, False]])
    assert Pattern.from_rows(cells).rows() == [[True, False, False, True]]


@pytest.mark.parametrize("rule", ["B3/S23", "/2/3"])
def test_true_is_state_one_whatever_byte_holds_it(rule):
    as_pillow_gives_it = np.array([[255, 0, 255]], np.uint8).view(bool)
    assert Pattern.from_rows(as_pillow_gives_it, rule=rule).rows() == [[1, 0, 1]]


def test_a_data_frame_gives_its_values():
    table = pd.DataFrame({"filled": [1, 0], "mask": [1, 1]})
    assert Pattern.from_rows(table).rows() == [[True, True], [False, True]]
