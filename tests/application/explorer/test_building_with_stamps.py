"""The guide's two recipes for building, a command for each key."""

from gol.application.explorer.commands import Action, GoTo, Move, Type

from support.fakes import FakeClipboard, FakeFiles, FakePatterns, FakePorts
from support.game import Game
from support.pictures import famous

LOOK = [Action.IDENTIFY, Action.CANCEL]


def play(name, *script):
    files = FakeFiles(())
    patterns = FakePatterns({each: famous(each) for each in ("eater", "glider")}, files)
    ports = FakePorts(patterns, files, FakeClipboard(patterns))
    return Game(*script, pattern=famous(name), ports=ports)


def pick(name):
    return [Action.PICK, Type(name), Action.CONFIRM]


def answer(name, *script):
    return play(name, *script, Action.IDENTIFY).frame.mode.result


def test_an_eater_stops_the_gliders_of_a_gun():
    gun = "gosper-glider-gun"
    miss = [GoTo(30), *pick("eater"), *[Move(5, 0)] * 3, Move(-1, 0), *[Move(0, 5)] * 3]
    hit = [*miss, *LOOK, Move(0, 1)]
    assert play(gun, *hit).frame.mode.place == (32, 19)
    assert (answer(gun, *miss).kind, answer(gun, *hit).kind) == ("grows", "oscillator")
    frame = play(gun, *hit, *LOOK, Action.MARK, GoTo(150), Action.ZERO, GoTo(30)).frame
    assert (frame.generation, frame.population, frame.period) == (30, 48, 30)


def test_two_gliders_make_an_eater_in_the_right_phase():
    early = [*pick("glider"), Action.ROTATE, *[Move(5, 0), Move(0, -1)] * 2]
    timed = [*early, *LOOK, Action.STEP]
    assert play("glider", *timed).frame.mode.place == (11, -1)
    assert [part.apgcode for part in answer("glider", *early).parts] == ["xs4_33"]
    assert answer("glider", *timed).settled_at == 24
    assert answer("glider", *timed, *LOOK, Action.MARK, GoTo(30)).apgcode == "xs7_178c"
