import pytest

from gol.application.explorer.commands import Action, Type
from gol.application.explorer.state import Look

from support.game import THEMES, Game
from support.pictures import GLIDER, famous, moved


def play(*script, **settings):
    return Game(*script, pattern=famous("glider"), **settings)


def go_to(text):
    return Action.GO_TO, Type(text), Action.CONFIRM


def test_pause_and_resume():
    game = play(1, Action.PAUSE, 10, Action.PAUSE, 0.5, paused=False)
    assert (game.frame.generation, game.frame.pace.paused) == (3, False)


def test_stepping_on_and_back_pauses():
    game = play(*[Action.STEP] * 6, Action.BACK, Action.BACK, 5, paused=False)
    assert (game.frame.generation, game.cells) == (4, moved(GLIDER, 1, 1))


def test_there_is_no_step_back_from_the_start():
    frame = play(Action.BACK, paused=False).frame
    assert (frame.generation, frame.pace.paused) == (0, True)
    assert frame.notice == "this is where the history starts"


@pytest.mark.parametrize(
    ("faster", "slower", "wait", "stride"),
    [(1, 0, 0.2, 1), (5, 0, 0, 1), (8, 0, 0, 8), (8, 8, 0.4, 1), (0, 50, 6.4, 1)],
)
def test_speed(faster, slower, wait, stride):
    frame = play(*[Action.FASTER] * faster, *[Action.SLOWER] * slower, Action.STEP).frame
    assert (frame.pace.wait, frame.generation) == (wait, stride)


def test_a_stride_stops_at_the_last_generation():
    game = play(*[Action.FASTER] * 3, Action.PAUSE, 1, wait=0, generations=20)
    assert [frame.generation for frame in game.display.frames] == [0, 8, 16, 20]


def test_going_to_a_later_generation_and_an_earlier_one():
    assert play(*go_to("1e12")).frame.generation == 10**12
    assert play(*go_to("1e12"), *go_to("8")).cells == moved(GLIDER, 2, 2)


def test_an_answer_can_be_corrected_or_abandoned():
    assert play(Action.GO_TO, Type("129"), Action.DELETE, Action.CONFIRM).frame.generation == 12
    frame = play(Action.GO_TO, Type("12"), Action.CANCEL).frame
    assert (frame.generation, frame.mode) == (0, None)


def test_time_stands_still_behind_a_prompt():
    assert play(Action.GO_TO, 5, paused=False).frame.generation == 0


@pytest.mark.parametrize(
    ("text", "message"), [("soon", "like 1000"), ("2^999", "limit"), ("2", "starts at")]
)
def test_a_bad_generation_is_a_notice(text, message):
    frame = Game(*go_to(text), pattern=famous("glider").advance(5)).frame
    assert frame.generation == 5
    assert message in frame.notice


def test_the_look_is_handed_to_the_display():
    assert Game(Action.THEME, Action.GRAPH, theme="trails").frame.look == Look(
        THEMES, "ember", graph=True
    )
    assert Game(Action.GRAPH, Action.GRAPH).frame.look == Look(THEMES, "classic")
    assert Game(Action.THEME, theme="ink").frame.look.theme == "classic"
