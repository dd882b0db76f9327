"""Each unsaved drawing has a recovery file, until it is saved or given up."""

import pytest

from gol.application.explorer.commands import Action, GoTo, Move, Paste, Type
from gol.domain.engines.plane import Plane

from support.game import Game, ports_with
from support.pictures import famous

DRAW = [Action.CURSOR, Move(3, 3), Action.MARK]
SAVE = [Action.SAVE, Type("a.rle"), Action.CONFIRM]
RESEED = [Action.CANCEL, Action.RESEED, Action.CONFIRM]


def kept(*script):
    files = Game(*script, pattern=famous("glider")).ports.recovery_files
    return sorted((drawing.generation, drawing.population) for drawing in files.contents.values())


@pytest.mark.parametrize(
    "script",
    [
        pytest.param([1], id="paused"),
        pytest.param([Move(1, 0), 0.2] * 5, id="moving on"),
        pytest.param([Action.CANCEL, Action.PAUSE, 5], id="running"),
        pytest.param([Action.CLEAR, 1], id="cleared"),
        pytest.param([Action.STEP, *SAVE], id="a later generation saved"),
        pytest.param([*SAVE, Action.STEP, *SAVE, Action.CONFIRM, 1], id="its file overwritten"),
        pytest.param([*RESEED, Action.UNDO, 1], id="brought back"),
        pytest.param([Action.QUIT, Action.CANCEL], id="not given up"),
    ],
)
def test_a_drawing_is_kept_as_it_was_drawn(script):
    assert kept(*DRAW, *script) == [(0, 6)]


@pytest.mark.parametrize(
    "script",
    [
        SAVE,
        RESEED,
        [Action.UNDO],
        [Action.QUIT, Action.CONFIRM],
        [Action.OPEN, Type("block"), Action.CONFIRM, Action.CONFIRM],
    ],
)
def test_saving_a_drawing_or_giving_it_up_removes_its_file(script):
    assert kept(*DRAW, 1, *script) == []


def test_each_drawing_has_a_file_of_its_own():
    second = [GoTo(4), Paste("block"), Move(5, 5), Action.MARK, 1]
    assert [generation for generation, _ in kept(*DRAW, *second)] == [0, 4]
    assert kept(*DRAW, *second, *SAVE) == [(0, 6)]


def test_edits_share_a_file_and_quick_ones_a_write():
    files = Game(Action.CLEAR, *DRAW, 1, *[Move(1, 0), Action.MARK] * 3, 1).ports.recovery_files
    assert (files.writes, list(files.contents), files.contents[1].population) == (2, [1], 4)


def test_nothing_is_written_without_an_edit():
    assert Game(Action.PAUSE, 5, Action.RESEED, Action.CLEAR, 5).ports.recovery_files.writes == 0


def test_a_drawing_is_written_before_a_jump_starts(monkeypatch):
    def killed(*_arguments):
        raise SystemExit

    monkeypatch.setattr(Plane, "advance", killed)
    ports = ports_with()
    with pytest.raises(SystemExit):
        Game(*DRAW, GoTo(10**9), pattern=famous("glider"), ports=ports)
    assert ports.recovery_files.contents[1].population == 6


def test_a_failure_is_told_once_and_the_game_goes_on():
    ports = ports_with()
    ports.recovery_files.is_full = True
    game = Game(*DRAW, 1, Move(1, 0), Action.MARK, 1, *SAVE, Action.QUIT, ports=ports)
    notices = [frame.notice for frame in game.display.frames]
    assert notices.count(("no recovery file: the disk is full",)) == 1
    assert (game.quit, ports.recovery_files.writes) == (True, 2)
