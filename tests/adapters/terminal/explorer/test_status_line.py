import pytest

import gol
from gol.adapters.rendering.text import width_of
from gol.adapters.rendering.themes import CLASSIC
from gol.adapters.terminal.explorer.input.buttons import in_status
from gol.adapters.terminal.explorer.status_line import status_line, with_swatches, words_for
from gol.application.explorer.commands import Action, Digit, Type, Zoom
from gol.application.explorer.notices import Hint, followed_by
from gol.domain.rules.generations import GenerationsRule
from gol.domain.rules.rulestring import parse_rule
from gol.domain.universes.pattern import Pattern

from support.game import Game
from support.pictures import famous
from support.states import universe_with


@pytest.mark.parametrize(
    ("name", "steps", "says"),
    [("diehard", 130, "died"), ("block", 1, "frozen"), ("pentadecathlon", 15, "period 15")],
)
def test_the_status_line_tells_the_outcome_once_it_is_seen(name, steps, says):
    before, after = (
        Game(*[Action.STEP] * n, pattern=famous(name)).frame for n in (steps - 1, steps)
    )
    assert says not in status_line(before, 80)
    assert says in status_line(after, 80)


def test_the_status_line_drops_parts_as_the_window_narrows():
    frame = Game(pattern=gol.load("glider")).frame
    assert status_line(frame, 80) == "gen 0  pop 5    paused  400ms  q quit  ? help"
    assert status_line(frame, 38) == "gen 0  pop 5    paused  q quit  ? help"
    assert status_line(frame, 13) == "gen 0  q quit"
    assert status_line(frame, 6) == "q quit"


@pytest.mark.parametrize(
    ("rule", "zoom", "named"),
    [
        ("23/3", 0, ""),
        ("B36/S23", 0, "B36/S23"),
        ("B3/S23:T9,9", 0, "torus"),
        ("B36/S23:T9,9", 0, "B36/S23 torus"),
        ("B3/S23:K9*,9", 0, "B3/S23:K9*,9"),
        ("B3/S23", 1, "blocks"),
        ("B36/S23", 3, "1:2  B36/S23"),
    ],
)
def test_it_names_a_rule_and_a_zoom_only_if_they_differ_from_the_simple_game(rule, zoom, named):
    frame = Game(*[Zoom(1)] * zoom, pattern=gol.load("glider", rule=rule)).frame
    assert status_line(frame, 80).partition("400ms")[2].partition("q quit")[0].strip() == named


def test_a_click_on_the_hint_quits():
    line = status_line(Game().frame, 80)
    assert in_status(line, line.index("q quit"), None) is Action.QUIT


@pytest.mark.parametrize(
    "script", [[], [Action.SAVE, Type("漢\x1b" * 50)], [Action.UNDO], [Action.CURSOR]]
)
def test_the_status_line_always_fits(script):
    frame = Game(*script).frame
    lines = {columns: status_line(frame, columns) for columns in range(1, 100)}
    assert all(width_of(line) <= columns and line.isprintable() for columns, line in lines.items())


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


def test_each_hint_has_words_of_its_own():
    assert len({words_for(hint) for hint in Hint}) == len(Hint)


@pytest.mark.parametrize(
    ("notice", "words"),
    [
        (None, ""),
        (("cleared", Hint.UNDO), "cleared; u undoes it"),
        (followed_by(("opened", Hint.UNDO), ["one"]), "opened; u undoes it; one"),
        (followed_by("saved a", ["one", "two"]), "saved a; one; two"),
        (followed_by(None, ["one"]), "one"),
    ],
)
def test_the_parts_of_a_notice_are_joined(notice, words):
    assert words_for(notice) == words
