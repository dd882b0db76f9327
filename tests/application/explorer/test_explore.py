"""The explorer's loop keeps time, monitors long work, and takes over from the simple game."""

import pytest

from gol.application.explorer.commands import Action, GoTo, Move, Type
from gol.application.game_history import History
from gol.application.run_game import RunGame, Settings

from support.fakes import FakeClock, FakeDisplay, FakeRandom
from support.game import Game
from support.pictures import famous, grid


def test_quitting_does_not_wait_for_the_tick():
    game = Game(0.5, Action.QUIT, paused=False)
    assert game.quit
    assert game.clock.time == pytest.approx(0.5, abs=0.02)


def test_a_player_gets_a_tick_to_see_the_last_generation():
    game = Game(9, generations=1, paused=False)
    assert (game.quit, game.frame.generation, game.clock.time) == (True, 1, pytest.approx(0.8))


def test_keys_do_not_move_the_tick():
    game = Game(0.1, Move(1, 0), 0.2, Move(1, 0), 0.2, paused=False)
    assert (game.frame.generation, game.display.times[-1]) == (1, pytest.approx(0.4))


def test_a_stream_of_slow_commands_is_shown_as_it_goes():
    game = Game(*[Action.STEP] * 20, clock=FakeClock(drift=0.01))
    assert len(game.display.frames) > 5


def test_a_paused_game_shows_nothing_new():
    assert len(Game(60).display.frames) == 1


def test_a_long_jump_shows_progress_and_can_be_cancelled():
    jump = [Action.STEP, Action.GO_TO, Type("1e6"), Action.CONFIRM]
    game = Game(*jump, 1, Action.CANCEL, 1, pattern=famous("lidka"), clock=FakeClock(drift=0.05))
    assert any(frame.working_on is not None for frame in game.display.frames)
    assert (game.frame.generation, game.frame.notice, game.frame.working_on) == (
        1,
        "cancelled",
        None,
    )


def heavy_game(*script):
    faster = [Action.FASTER] * 20
    return Game(
        *faster, Action.PAUSE, 1, *script, pattern=famous("lidka"), wait=0, clock=FakeClock(0.05)
    )


def test_cancelling_a_heavy_step_pauses():
    frame = heavy_game(Action.CANCEL, 1).frame
    assert (frame.generation, frame.pace.paused) == (0, True)


def test_a_heavy_step_makes_way_for_a_key():
    frame = heavy_game(Action.HELP, 1).frame
    assert (frame.generation, frame.pace.paused, frame.mode is not None) == (0, False, True)


def taken_over(*script, steps, **settings):
    """Play a simple game of a glider that is a block by generation 15, and then the explorer."""
    soup = grid(".O.... ..O... OOO... ...... ...... ......")
    display = FakeDisplay(clock := FakeClock())
    RunGame(clock, FakeRandom(soup), display).run(Settings(side=6, generations=steps))
    history = History(display.frames[0])
    for frame in display.frames[1:]:
        history.add(frame)
    return display.frames, Game(*script, history=history, **settings)


@pytest.mark.parametrize("steps", [0, 3, 40])
def test_the_explorer_takes_over_where_the_simple_game_was(steps):
    shown, game = taken_over(steps=steps)
    assert (game.frame.grid, game.frame.generation) == (shown[-1].grid, steps)
    assert (game.frame.soup, game.frame.period) == (shown[0].soup, 1 if steps == 40 else None)


@pytest.mark.parametrize("generation", [0, 2, 39])
def test_the_explorer_rewinds_into_the_simple_game(generation):
    shown, game = taken_over(GoTo(generation), steps=40)
    assert (game.frame.grid, game.frame.generation) == (shown[generation].grid, generation)


def test_taking_over_keeps_the_tick_and_the_last_generation():
    _, game = taken_over(9, steps=3, generations=5, paused=False)
    assert game.display.times == pytest.approx([0, 0.1, 0.5])
    assert (game.quit, game.frame.generation) == (True, 5)
