from gol.application.explorer.commands import Action

from support.game import Game
from support.pictures import famous


def test_what_is_this():
    frame = Game(Action.IDENTIFY, 5, pattern=famous("thunderbird"), paused=False).frame
    assert (frame.generation, frame.mode.result.settled_at, frame.mode.result.census[0].name) == (
        0,
        243,
        "beehive",
    )


def test_any_command_closes_the_help():
    assert Game(Action.HELP).frame.mode is not None
    assert Game(Action.HELP, Action.STEP).frame.mode is None
