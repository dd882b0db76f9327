from gol.application.explorer.commands import Action, Choose, Move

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


def test_choosing_a_row_goes_to_its_generation_and_its_place():
    frame = Game(Action.IDENTIFY, Move(0, 1), pattern=famous("thunderbird")).frame
    place, view = frame.mode.result.census[0].places[0], frame.viewport.cells
    assert (frame.generation, frame.mode.place) == (243, place)
    assert view.contains(place)
    assert place[1] < view.centre[1]


def test_choosing_a_row_again_goes_round_its_places():
    def mode_after(*commands):
        return Game(Action.IDENTIFY, Choose(0), *commands, pattern=famous("thunderbird")).frame.mode

    places = mode_after().result.census[0].places
    assert mode_after(Choose(0), Action.CONFIRM).place == places[2]
    assert mode_after(Move(-1, 0)).place == places[-1]
