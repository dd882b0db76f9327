"""The explorer loses no drawing without asking, whatever is saved and even if memory runs out."""

import pytest
from attrs import evolve

from gol.application.explorer import replacing
from gol.application.explorer.commands import Action, Digit, GoTo, Move, Paste, Type
from gol.application.explorer.modes.prompts import Question
from gol.application.explorer.notices import Hint
from gol.domain.engines.plane import Plane
from gol.domain.universes.pattern import Origin

from support.fakes import FakeClipboard, FakeClock, FakeDisplay, FakeFiles, FakePatterns, FakePorts
from support.game import Game, ports_with
from support.pictures import famous

DRAW = [Action.CURSOR, Move(3, 3), Action.MARK, Action.CANCEL]
OPEN = [Action.OPEN, Type("block"), Action.CONFIRM]
HIGHLIFE = [Action.RULE, Type("B36/S23"), Action.CONFIRM]


def save(name="a.rle"):
    return [Action.SAVE, Type(name), Action.CONFIRM]


def drawn(*script, **settings):
    return Game(*DRAW, *script, **{"pattern": famous("glider"), **settings})


def test_saving_a_later_generation_says_so():
    notice = drawn(Action.STEP, *save()).frame.notice
    assert notice == "saved a.rle, but you drew at generation 0; the drawing is still unsaved"


@pytest.mark.parametrize(
    ("leave", "question"),
    [
        ([Action.QUIT], Question.QUIT_UNSAVED),
        (OPEN, Question.OPEN_UNSAVED),
        ([Action.RESEED], Question.RESEED_UNSAVED),
    ],
)
@pytest.mark.parametrize(
    "script",
    [
        pytest.param([Action.STEP, *save()], id="later"),
        pytest.param([*save(), Action.STEP, *save(), Action.CONFIRM], id="overwritten by later"),
        pytest.param([*HIGHLIFE, *save("a.cells")], id="without its rule"),
        pytest.param([Action.CURSOR, Action.MARK, Action.CANCEL, *save(), Action.UNDO], id="undo"),
        pytest.param([GoTo(30), Paste("block"), Action.MARK, *save()], id="run, then edited"),
        pytest.param([Action.STEP, Action.ZERO, *save()], id="run, then renumbered"),
        pytest.param([Action.CLEAR], id="cleared"),
    ],
)
def test_a_drawing_that_is_in_no_file_is_asked_about(script, leave, question):
    assert drawn(*script, *leave).frame.mode.question is question


def test_undo_forgets_no_unsaved_drawing():
    more = [Action.CLEAR, *DRAW] * 70
    assert drawn(*more, *[Action.UNDO] * 140, *[Action.REDO] * 140).frame.population == 1
    assert len(drawn(*more, 1).ports.recovery_files.contents) == 71


def test_a_move_that_drops_cells_off_the_board_leaves_the_drawing_unsaved():
    row = [Action.CLEAR, Action.CURSOR, *[Action.MARK, Move(1, 0)] * 3, Action.CANCEL]
    lift = [Action.SELECT, Action.SELECT_ALL, Action.LIFT]
    assert Game(*row, *lift, Move(1, 0), Action.MARK, *save(), Action.QUIT).quit
    assert not Game(*row, *lift, Move(50, 0), Action.MARK, *save(), Action.QUIT).quit


def test_a_change_of_rule_that_drops_marks_leaves_the_drawing_unsaved():
    marked = [Action.RULE, Type("LifeHistory"), Action.CONFIRM, Digit(3), *DRAW]
    game = Game(*marked, *HIGHLIFE, *save(), Action.QUIT, pattern=famous("glider"))
    assert game.frame.mode.question is Question.QUIT_UNSAVED


def test_the_player_agrees_only_once_to_replace_a_drawing():
    game = drawn(Action.RESEED, Action.CONFIRM, Action.RESEED)
    assert (game.frame.mode, game.frame.soup.seed) == (None, 2)


def test_a_change_of_rule_does_not_hide_an_earlier_drawing():
    game = drawn(Action.STEP, *HIGHLIFE, *save(), Action.QUIT)
    assert (game.quit, game.frame.notice) == (False, Hint.BACK_TO_A_DRAWING)


@pytest.mark.parametrize(
    "script",
    [
        pytest.param([Action.STEP, *save(), Action.BACK, *save(), Action.CONFIRM], id="went back"),
        pytest.param([*save(), Action.STEP, *save("b.rle")], id="in another file"),
        pytest.param([*HIGHLIFE, *save()], id="with its rule"),
    ],
)
def test_a_drawing_that_is_in_a_file_is_not_asked_about(script):
    assert drawn(*script, Action.QUIT).quit


def test_a_later_generation_with_the_same_cells_holds_the_drawing():
    row = [Action.MARK, Move(1, 0)] * 3
    blinker = [Action.CLEAR, Action.CURSOR, *row, Action.CANCEL]
    assert Game(*blinker, GoTo(2), *save(), Action.QUIT, pattern=famous("glider")).quit


def test_a_new_soup_replaces_a_drawing_only_if_the_player_agrees():
    assert drawn(Action.RESEED, Action.CANCEL).frame.population == 6
    assert drawn(Action.RESEED, Action.CONFIRM).frame.notice == ("new soup", Hint.UNDO)


@pytest.mark.parametrize("script", [[], DRAW, [Action.STEP], HIGHLIFE])
def test_a_loss_is_warned_of_before_its_file_is_overwritten(script):
    lossy = evolve(famous("glider"), origins=frozenset([Origin(losses=("a title",))]))
    game = Game(*script, *save(), pattern=lossy, ports=ports_with("a.rle"))
    assert game.frame.mode.question is Question.OVERWRITE
    assert game.frame.notice == ("a.rle would lose a title",)
    assert game.ports.files.contents == {"a.rle": None}


def run_out(*_arguments, **_options):
    raise MemoryError


@pytest.mark.parametrize(
    ("owner", "name", "script"),
    [
        (Plane, "advance", [GoTo(1000)]),
        (Plane, "advance", [Action.STEP]),
        (Plane, "advance", [Action.PAUSE, 5]),
        (FakePorts, "examine", [Action.IDENTIFY]),
        (FakeClipboard, "read_pasted", [Paste("glider")]),
        (FakePatterns, "load", [Action.OPEN]),
        (replacing, "build_universe", HIGHLIFE),
    ],
)
def test_running_out_of_memory_is_a_notice_and_keeps_the_board(monkeypatch, owner, name, script):
    cells = drawn().cells
    monkeypatch.setattr(owner, name, run_out)
    game = drawn(*script, 1, *save())
    assert any(frame.notice == "out of memory; the board is kept" for frame in game.display.frames)
    assert set(game.ports.files.contents["a.rle"].cells()) == cells


def test_a_save_that_runs_out_of_memory_asks_again(monkeypatch):
    monkeypatch.setattr(FakeFiles, "save", run_out)
    frame = drawn(*save()).frame
    assert (frame.notice, frame.mode.text) == (
        "not saved: out of memory; the board is kept",
        "a.rle",
    )


def test_a_player_can_save_even_if_no_frame_can_be_drawn():
    display = FakeDisplay(FakeClock())
    display.show = run_out
    game = drawn(1, *save(), 1, Action.QUIT, display=display)
    assert (game.quit, game.ports.files.contents["a.rle"].population) == (True, 6)
