"""Stepping a stamp by itself, and renumbering the generations."""

import pytest

from gol.application.explorer.commands import Action, GoTo, Move, Type
from gol.application.explorer.modes.prompts import Question
from gol.application.explorer.notices import Hint
from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.geometry import spans_of
from gol.domain.universes.pattern import Pattern

from support.game import Game
from support.pictures import GLIDER, cells, famous, moved

N, B, Z = Action.STEP, Action.BACK, Action.ZERO
LIFT = [Action.SELECT, Action.SELECT_ALL, Action.LIFT]
GLIDER_STAMP = [Action.PICK, Type("glider"), Action.CONFIRM]
RULES = ["B3/S23", "B3/S23:T20,20", "B3/S23:T0,20", "345/2/4", "345/2/4:P20,20", "B017/S01"]


def under(rule, live=GLIDER):
    return Pattern(build_universe(spans_of(live), parse_spec(rule))[0])


@pytest.mark.parametrize("rule", RULES)
def test_a_moved_selection_steps_as_the_board_would(rule):
    held = Game(*LIFT, N, N, Action.MARK, pattern=under(rule))
    played = Game(GoTo(4 if rule == "B017/S01" else 2), pattern=under(rule))
    assert (held.cells, held.frame.states) == (played.cells, played.frame.states)
    assert held.frame.generation == 0


def test_only_the_stamp_steps():
    game = Game(*GLIDER_STAMP, Move(8, 0), *[N] * 4, pattern=famous("r-pentomino"))
    still = Game(*GLIDER_STAMP, Move(9, 1), pattern=famous("r-pentomino"))
    assert (game.cells, game.frame.mode.phase) == (still.cells, 4)


def test_a_step_back_undoes_a_step_and_keeps_a_turn():
    pattern = famous("r-pentomino")
    game = Game(*LIFT, N, N, Action.ROTATE, B, B, B, pattern=pattern)
    assert game.cells == Game(*LIFT, Action.ROTATE, pattern=pattern).cells
    assert (game.frame.notice, game.frame.mode.phase) == (
        "the stamp was not seen to repeat, so it has no earlier phase",
        0,
    )


def test_a_ship_goes_back_past_its_start():
    game = Game(*LIFT, *[B] * 5, pattern=famous("glider"))
    assert game.cells == moved(cells(famous("glider").advance(3).universe), -2, -2)
    assert game.frame.mode.phase == -5


def test_a_stamp_is_not_stepped_to_death():
    game = Game(*LIFT, N, pattern=under("B3/S23", {(0, 0)}))
    assert (game.frame.notice, game.cells) == ("the stamp would die out", {(0, 0)})


def test_identifying_includes_the_stamp_and_keeps_it_in_hand():
    script = [*LIFT, N, Action.IDENTIFY]
    assert Game(*script, pattern=famous("glider")).frame.mode.result.period == 4
    assert Game(*script, pattern=famous("glider")).frame.mode.rows == ()
    assert Game(*script, Action.CANCEL, pattern=famous("glider")).frame.mode.phase == 1


@pytest.mark.parametrize("taking", [GLIDER_STAMP, LIFT])
def test_the_answer_about_a_stamp_stands_under_the_board_that_it_is_about(taking):
    script, pattern = [*taking, Move(8, 0), N], famous("glider")
    asked = Game(*script, Action.IDENTIFY, pattern=pattern)
    assert asked.frame.mode.result
    assert asked.cells == Game(*script, Action.MARK, pattern=pattern).cells


def test_a_preview_wraps_round_a_torus_as_the_stamp_does():
    script, spec = [Action.CLEAR, *GLIDER_STAMP, Move(99, 99)], UniverseSpec(edges="wrap")
    preview = Game(*script, spec=spec).cells
    assert len(preview) == 5
    assert preview == Game(*script, Action.MARK, spec=spec).cells


@pytest.mark.parametrize("rule", RULES)
def test_renumbering_keeps_the_future(rule):
    game, plain = Game(GoTo(2), Z, N, pattern=under(rule)), Game(GoTo(3), pattern=under(rule))
    assert (game.frame.generation, game.cells) == (1, plain.cells)
    assert Game(GoTo(2), Z, N, Action.UNDO, pattern=under(rule)).frame.generation == 2


def test_a_rule_that_alternates_is_not_renumbered_at_an_odd_generation():
    frame = Game(N, Z, pattern=under("B017/S01")).frame
    assert (frame.generation, frame.notice) == (
        1,
        ("under this B0 rule, only an even generation can be 0", Hint.STEP_TO_EVEN),
    )


def test_renumbering_leaves_as_many_generations_to_play():
    game = Game(GoTo(7), Z, Action.PAUSE, 99, pattern=famous("glider"), generations=10)
    assert (game.quit, game.frame.generation) == (True, 3)


def test_renumbering_neither_hides_nor_invents_unsaved_work():
    draw, save = [N, *LIFT, Action.MARK], [Action.SAVE, Type("a.rle"), Action.CONFIRM]
    for script in ([*draw, Z], [*draw, N, Z], [*draw, N, Z, *save]):
        frame = Game(*script, Action.QUIT, pattern=famous("glider")).frame
        assert frame.mode.question is Question.QUIT_UNSAVED
    for script in ([N, Z], [*draw, *save, Z], [*draw, Z, *save]):
        assert Game(*script, Action.QUIT, pattern=famous("glider")).quit
