"""The status line under a rule with more states."""

from gol.adapters.rendering.themes import CLASSIC
from gol.adapters.terminal.explorer.status import status_line, with_swatches
from gol.application.explorer.commands import Action, Digit, Type
from gol.domain.rules.generations import GenerationsRule
from gol.domain.rules.rulestring import parse_rule
from gol.domain.universes.pattern import Pattern

from support.game import Game
from support.states import universe_with

STAR_WARS = parse_rule("345/2/4")


def frame_after(*script):
    return Game(*script, pattern=Pattern(universe_with({(0, 0): 2}, STAR_WARS))).frame


def test_it_names_the_state_to_draw_and_the_one_under_the_cursor():
    assert "draw █ 3 dying" in status_line(frame_after(Digit(3)), 80)
    frame = frame_after(Action.CURSOR, Action.MARK, Digit(0))
    assert "on █ 1 alive  draw 0 dead" in status_line(frame, 80)


def test_a_swatch_has_the_colour_of_its_state():
    frame = frame_after(Digit(2))
    line = with_swatches(status_line(frame, 80), frame, CLASSIC, true_colour=True)
    assert "draw \x1b[38;2;61;143;224m█\x1b[m 2 dying" in line


def test_the_name_of_a_state_stays_short_text(monkeypatch):
    monkeypatch.setattr(GenerationsRule, "state_names", {1: "\x1b[2J" + "x" * 99})
    line = status_line(frame_after(), 80)
    assert "draw █ 1 \\x1b[2Jxx" in line
    assert line.endswith("? help")


def test_the_question_says_what_a_rule_with_fewer_states_would_erase():
    line = status_line(frame_after(Action.RULE, Type("life"), Action.CONFIRM), 80)
    assert line == "That rule has no state above 1. Erase 1 cell?  y: yes  n: no"
