import pytest
from attrs import evolve

from gol.application.explorer.commands import Action, Gesture, Move, Paste, Point, Type, Zoom
from gol.domain.geometry import Rect

from support.game import Game
from support.pictures import cells, famous, moved

# One block lies at the origin. Another lies six cells to its right, and that one is selected.
LEFT = {(-1, -1), (0, -1), (-1, 0), (0, 0)}
RIGHT = moved(LEFT, 6, 0)
TWO_BLOCKS = [Action.CLEAR, Paste("block"), Action.MARK, Paste("block"), Move(6, 0), Action.MARK]
SELECT_RIGHT = [Action.SELECT, Move(4, -2), Action.MARK, Move(3, 3)]


def selected(*script):
    return Game(*TWO_BLOCKS, *SELECT_RIGHT, *script)


def save(name):
    return Action.SAVE, Type(name), Action.CONFIRM


def test_arrows_extend_it_and_its_edge_is_marked():
    frame = selected().frame
    assert (frame.mode.area, len(frame.highlights)) == (Rect(4, -2, 4, 4), 12)


def test_it_starts_at_the_cursor_and_stays_on_the_board():
    frame = Game(Action.CURSOR, Move(2, 3), Action.SELECT, Move(-99, 99)).frame
    assert frame.mode.area == Rect(-10, 3, 13, 7)


@pytest.mark.parametrize("zoom", [0, 1, 2, 3, 9, 200])
@pytest.mark.parametrize("ends", [[(0, 0), (79, 22)], [(79, 22), (0, 0)]])
def test_a_drag_selects_at_every_zoom(zoom, ends):
    drag = map(Point, [Gesture.PRESS, Gesture.DRAG], ends)
    script = [Zoom(zoom), Action.SELECT, *drag, Action.ERASE]
    assert Game(*script, pattern=famous("glider")).frame.population == 0


def test_zoomed_out_an_arrow_takes_a_whole_dot():
    frame = Game(Zoom(5), Action.SELECT, Move(-1, 2), pattern=famous("glider")).frame
    assert frame.mode.area.size == (16, 24)


def test_erasing_is_one_edit():
    assert selected(Action.ERASE).cells == LEFT
    assert selected(Action.ERASE, Action.UNDO).cells == LEFT | RIGHT


def test_a_copy_goes_to_the_clipboard_and_is_the_stamp():
    game = selected(
        Action.COPY, Move(0, 4), Action.MARK, Action.STAMP_AGAIN, Move(-6, 0), Action.MARK
    )
    assert cells(game.ports.clipboard.copied.universe) == RIGHT
    assert game.cells == LEFT | RIGHT | moved(RIGHT, 0, 4) | moved(LEFT, -6, 0)


def test_a_move_is_shown_at_once_and_is_one_edit():
    move = [Action.LIFT, Move(0, 4)]
    assert selected(*move).cells == selected(*move, Action.MARK).cells == LEFT | moved(RIGHT, 0, 4)
    assert selected(*move, Action.MARK, Action.UNDO).cells == LEFT | RIGHT


@pytest.mark.parametrize(
    "leaving", [[Action.CANCEL], [Action.UNDO], [Action.SELECT], [Paste("glider"), Action.CANCEL]]
)
def test_a_move_that_is_given_up_loses_nothing(leaving):
    assert selected(Action.LIFT, Move(0, 4), Action.ROTATE, *leaving).cells == LEFT | RIGHT


@pytest.mark.parametrize("action", [Action.ZERO, Action.PAUSE, Action.CLEAR, Action.RULE])
def test_the_board_holds_still_during_a_move(action):
    assert selected(Action.LIFT, action).frame.notice == "finish the move first"


def test_a_save_during_a_move_has_every_cell():
    assert selected(Action.LIFT, *save("a")).ports.files.contents["a"].population == 8


def test_only_the_selection_is_identified():
    assert [found.count for found in selected(Action.IDENTIFY).frame.mode.result.census] == [1]


def test_only_the_selection_is_saved_even_after_a_failure_and_a_question():
    script = [*save("a"), *save("no/a"), Action.DELETE_ALL, Type("a"), *[Action.CONFIRM] * 2]
    assert cells(selected(*script).ports.files.contents["a"].universe) == RIGHT


@pytest.mark.parametrize(
    ("script", "quits"),
    [
        (save("a"), False),
        ([Action.SELECT_ALL, *save("a")], True),
        ([Action.CANCEL, *save("a"), *SELECT_RIGHT, *save("b")], True),
        ([Action.CANCEL, *save("a"), *SELECT_RIGHT, *save("a"), Action.CONFIRM], False),
    ],
)
def test_saving_a_part_does_not_save_the_drawing(script, quits):
    assert selected(*script, Action.QUIT).quit == quits


USES = [Action.COPY, Action.LIFT, Action.ERASE, Action.SAVE, Action.IDENTIFY]


@pytest.mark.parametrize("use", USES)
def test_an_empty_selection_is_told(use):
    assert Game(Action.CLEAR, Action.SELECT, use).frame.notice == "no live cells are selected"


@pytest.fixture(scope="module")
def huge():
    return famous("gosper-glider-gun").advance(10**13)


@pytest.mark.parametrize("use", USES)
def test_too_large_a_selection_is_refused(huge, use):
    frame = Game(Action.SELECT, Move(-20, -20), use, pattern=huge).frame
    assert frame.notice == "too large a part of so large a pattern; select less of it, or all"
    assert (frame.population, frame.mode.area.width > 10**6) == (huge.population, True)


def test_all_of_a_huge_pattern_can_be_erased_but_not_carried(huge):
    everything = [Action.SELECT, Action.SELECT_ALL]
    assert Game(*everything, Action.ERASE, pattern=huge).frame.population == 0
    assert Game(*everything, Action.LIFT, pattern=huge).frame.notice == (
        f"a stamp holds up to 100,000 cells, and that is {huge.population:,}"
    )


def test_a_wide_selection_of_few_cells_works():
    far = evolve(glider := famous("glider"), universe=glider.universe.paste([(10**9, 10**9, 1)]))
    script = [Action.SELECT, Move(999, 999), Action.ERASE]
    assert Game(*script, pattern=far).frame.population == 5


def test_all_of_an_empty_board_is_a_notice():
    frame = Game(Action.CLEAR, Action.SELECT, Action.SELECT_ALL).frame
    assert frame.notice == "there are no live cells to select"
