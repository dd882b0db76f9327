from gol.application.explorer.commands import Action, Gesture, Point
from gol.application.universes.spec import UniverseSpec

from support.game import Game
from support.pictures import MIDDLE_ROW, famous


def test_the_screensaver_waits_and_then_restarts():
    game = Game(7, spec=UniverseSpec(size=(3, 3)), soups=[MIDDLE_ROW], restart=True, paused=False)
    shown = [(frame.soup and frame.soup.seed, frame.generation) for frame in game.display.frames]
    assert shown[:9] == [*((1, n) for n in range(7)), (2, 0), (2, 1)]


def test_the_screensaver_does_not_wait_for_gliders():
    game = Game(10, pattern=famous("glider"), restart=True, paused=False, wait=0.03)
    assert game.frame.soup is not None


def test_the_screensaver_lets_a_gun_fire():
    game = Game(12, pattern=famous("gosper-glider-gun"), restart=True, paused=False, wait=0.03)
    assert game.frame.generation > 390


def test_the_screensaver_leaves_a_drawing_alone():
    script = [Action.CLEAR, Point(Gesture.PRESS, (0, 0)), Action.PAUSE, 20]
    assert Game(*script, restart=True).frame.generation > 40


def test_restarts_do_not_push_a_drawing_out_of_undo():
    script = [Action.CLEAR, Point(Gesture.PRESS, (0, 0)), Action.RESEED, Action.CONFIRM]
    script += [Action.PAUSE, 400]
    game = Game(*script, Action.UNDO, Action.UNDO, spec=UniverseSpec(size=(3, 3)), restart=True)
    assert max(frame.soup.seed for frame in game.display.frames if frame.soup) > 100
    assert game.cells == {(-1, -1)}
