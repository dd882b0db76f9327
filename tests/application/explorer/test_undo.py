import pytest

from gol.application.explorer.commands import Action, Paste, Type

from support.game import Game
from support.pictures import famous

DRAW = [Paste("glider"), Action.MARK]
SAVE = [Action.SAVE, Type("a"), Action.CONFIRM]


def test_redo_goes_forward_edit_by_edit():
    script = [Action.CLEAR, *DRAW, Action.CLEAR, Action.UNDO, Action.UNDO]
    frames = [Game(*script, *[Action.REDO] * n).frame for n in range(4)]
    assert [frame.population for frame in frames] == [0, 5, 0, 0]
    assert frames[-1].notice == "nothing to redo"


def test_an_edit_ends_what_could_be_redone():
    assert Game(Action.CLEAR, Action.UNDO, *DRAW, Action.REDO).frame.notice == "nothing to redo"


def test_each_side_of_a_replacement_keeps_its_view():
    def view(*script):
        return Game(*script, pattern=famous("gosper-glider-gun")).frame.viewport

    there_and_back = [Action.RESEED, Action.UNDO, Action.REDO]
    assert view(*there_and_back) == view(Action.RESEED) != view()
    assert view(*there_and_back, Action.UNDO) == view()


@pytest.mark.parametrize(
    ("script", "quits"),
    [
        ([Action.UNDO], True),
        ([Action.UNDO, Action.REDO], False),
        ([*DRAW, *SAVE, Action.UNDO], False),
        ([*DRAW, *SAVE, Action.UNDO, Action.REDO], True),
        ([Action.CLEAR, Action.UNDO, Action.REDO], False),
    ],
)
def test_redo_keeps_count_of_unsaved_work(script, quits):
    assert Game(*DRAW, *script, Action.QUIT).quit == quits
