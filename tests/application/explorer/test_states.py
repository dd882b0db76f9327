"""The explorer under rules that have more than two states."""

import pytest

from gol.application.explorer.commands import (
    Action,
    CycleState,
    Digit,
    Gesture,
    Move,
    Paste,
    Point,
    Type,
)
from gol.application.explorer.modes import selection
from gol.application.explorer.modes.prompts import Question
from gol.application.explorer.notices import Hint, RuleChanged
from gol.application.universes.build import build_universe, empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.timeline import max_kept
from gol.domain.geometry import Rect
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology
from gol.domain.universes.node_list import Branch, NodeList
from gol.domain.universes.pattern import Pattern

from support.game import Game, ports_with
from support.states import at_origin, by_definition, cells_in, state_soup, universe_with

STAR_WARS, BRAIN = parse_rule("345/2/4"), parse_rule("/2/3")
CORNER = {(0, 0): 1, (1, 0): 2, (0, 1): 3}
PLANE = Topology()
GRIDS = [PLANE, Topology("T", 12, 10), Topology("T", 0, 10)]
ALL = Action.SELECT, Action.SELECT_ALL


def play(*script, cells=CORNER, rule=STAR_WARS, grid=PLANE):
    ports = ports_with()
    ports.patterns.offered["corner"] = Pattern(universe_with(CORNER, STAR_WARS))
    return Game(*script, pattern=Pattern(universe_with(cells, rule, grid)), ports=ports)


def board_after(*script, **settings):
    """Return the states on the board, as copying the whole of it gives them."""
    return cells_in(play(*script, Action.COPY, **settings).ports.clipboard.copied.universe)


def digits(text):
    return [Digit(int(digit)) for digit in text]


def to_rule(text):
    return Action.RULE, Type(text), Action.CONFIRM


@pytest.mark.parametrize(
    ("states", "script", "chosen"),
    [
        (4, [], 1),
        (4, digits("32"), 2),
        (4, digits("0"), 0),
        (10, digits("19"), 9),
        (11, digits("10"), 10),
        (30, digits("123"), 3),
        (30, digits("1205"), 5),
        (30, [Digit(1), Move(1, 0), Digit(2)], 2),
        (30, [Action.PAUSE, Digit(1), 1.0, Digit(2)], 12),
        (256, digits("255"), 255),
        (4, [Digit(3), CycleState(1)], 0),
        (256, [CycleState(-1), CycleState(-1)], 255),
    ],
)
def test_digits_and_brackets_choose_the_state(states, script, chosen):
    assert play(*script, rule=parse_rule(f"345/2/{states}")).frame.drawing_state == chosen


def test_a_state_that_the_rule_lacks_gets_a_notice():
    frame = play(*digits("24")).frame
    assert (frame.drawing_state, frame.notice) == (2, "no state 4; this rule has 0 to 3")


def test_under_two_states_they_do_nothing():
    assert Game(Action.HELP, *digits("07"), CycleState(1)).frame == Game(Action.HELP).frame


@pytest.mark.parametrize("grid", GRIDS[:2])
@pytest.mark.parametrize(("typed", "left"), [("2", [2]), ("23", [3]), ("22", []), ("20", [])])
def test_the_cursor_and_the_mouse_draw_over_other_states_and_erase_their_own(grid, typed, left):
    for start, mark in [([Action.CURSOR], Action.MARK), ([], Point(Gesture.PRESS, (3, 3)))]:
        script = [part for digit in digits(typed) for part in (digit, mark)]
        assert list(board_after(*start, *script, cells={}, grid=grid).values()) == left


def test_a_drag_draws_a_line_in_the_state():
    drag = Point(Gesture.PRESS, (0, 0)), Point(Gesture.DRAG, (0, 2))
    assert at_origin(board_after(Digit(3), *drag, cells={})) == {(0, y): 3 for y in range(3)}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("turn", "turned"),
    [
        (Move(2, 1), CORNER),
        (Action.ROTATE, {(1, 0): 1, (1, 1): 2, (0, 0): 3}),
        (Action.FLIP, {(1, 0): 1, (0, 0): 2, (1, 1): 3}),
    ],
)
def test_moving_and_stamping_again_keep_the_states(grid, turn, turned):
    move = *ALL, Action.LIFT, turn, Action.MARK
    assert at_origin(board_after(*move, grid=grid)) == turned
    again = Action.CLEAR, Action.STAMP_AGAIN, Action.MARK
    assert at_origin(board_after(*move, *again, grid=grid)) == turned
    assert board_after(*move, Action.UNDO, grid=grid) == CORNER


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("largest_area", [0, 2**24])
def test_a_part_keeps_its_states_however_it_is_cut_out(grid, largest_area, monkeypatch):
    monkeypatch.setattr(selection, "_LARGEST_AREA", largest_area)
    part = selection.part_of(universe_with(CORNER, STAR_WARS, grid), Rect(0, 0, 2, 1))
    assert cells_in(part) == {(0, 0): 1, (1, 0): 2}


def test_a_part_is_saved_or_erased_without_touching_the_rest():
    cells = {(0, 0): 2, (-1, 0): 3, (1, 0): 1}
    one_cell = Action.SELECT, Action.MARK
    game = play(*one_cell, Action.SAVE, Action.CONFIRM, cells=cells)
    part = cells_in(game.ports.files.contents["selection.rle"].universe)
    assert len(part) == 1
    assert board_after(*one_cell, Action.ERASE, cells=cells) | part == cells


def test_the_picker_previews_a_stamp_in_its_states():
    stamp = play(Action.PICK, Type("corner"), cells={}).frame.mode.highlight
    assert at_origin(dict(zip(stamp.cells, stamp.states, strict=True))) == CORNER


@pytest.mark.parametrize(
    "script",
    [
        [*to_rule("/2/3"), Paste("corner")],
        [Paste("corner"), Action.CANCEL, *to_rule("/2/3"), Action.STAMP_AGAIN],
        [Paste("corner"), *to_rule("/2/3"), Action.MARK],
    ],
)
def test_a_stamp_with_a_state_that_the_rule_lacks_is_refused(script):
    frame = play(*script, cells={}).frame
    lack = f"that stamp has cells in state 3, which {BRAIN} lacks"
    assert (frame.notice, frame.population) == ((lack, Hint.CHANGE_RULE), 0)


def test_a_two_state_stamp_is_put_down_in_state_one():
    assert list(board_after(Digit(3), Paste("block"), Action.MARK, cells={}).values()) == [1] * 4


@pytest.mark.parametrize("grid", GRIDS)
def test_rewinding_brings_back_the_states(grid):
    soup = state_soup(STAR_WARS, 6, 6, seed=1)
    script = Action.GO_TO, Type("40"), Action.CONFIRM, Action.GO_TO, Type("3"), Action.CONFIRM
    expected = by_definition(soup, STAR_WARS, grid, 2)
    assert board_after(*script, Action.BACK, cells=soup, grid=grid) == expected


@pytest.mark.parametrize("grid", GRIDS)
def test_a_cell_that_only_changes_its_state_is_not_frozen(grid):
    frames = [play(*[Action.STEP] * n, cells={(0, 0): 1}, grid=grid).frame for n in (1, 2)]
    assert [(frame.population, frame.period) for frame in frames] == [(1, None)] * 2


def test_a_new_soup_is_in_state_one():
    assert set(board_after(Digit(3), Action.RESEED).values()) == {1}


def test_fewer_boards_are_kept_if_each_cell_takes_a_byte():
    boards = [empty_universe(UniverseSpec(rule=r), (2048, 2048)) for r in (CONWAY, BRAIN)]
    assert [max_kept(board) for board in boards] == [64, 15]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(("text", "erased"), [("/2/3", 1), ("B3/S23", 2)])
def test_a_rule_with_fewer_states_asks_before_it_erases_cells(grid, text, erased):
    rule, asking = parse_rule(text), to_rule(text)
    assert play(*asking, grid=grid).frame.mode.question is Question.FEWER_STATES
    assert play(*asking, Action.CANCEL, grid=grid).frame == play(grid=grid).frame
    assert play(*asking, Action.CONFIRM, grid=grid).frame.notice == RuleChanged(rule, None, erased)
    kept = {cell: state for cell, state in CORNER.items() if state < rule.states}
    assert board_after(*asking, Action.CONFIRM, grid=grid) == kept
    assert board_after(*asking, Action.CONFIRM, Action.UNDO, grid=grid) == CORNER


@pytest.mark.parametrize("grid", GRIDS)
def test_a_rule_that_has_the_states_in_use_keeps_the_cells_without_asking(grid):
    assert board_after(*to_rule("/2/9"), grid=grid) == CORNER
    live = {(0, 0): 1, (2, -1): 1}
    assert board_after(*to_rule("life"), cells=live, grid=grid) == live
    assert board_after(*to_rule("/2/3"), cells=live, rule=CONWAY, grid=grid) == live


def test_a_plane_with_too_many_cells_to_list_can_change_its_rule():
    nodes = [StateGrid.from_rows([[1, 2], [3, 0]])]
    nodes += [Branch(level, (level - 1,) * 4) for level in range(2, 31)]
    huge = Pattern(build_universe(NodeList(nodes), UniverseSpec(rule=STAR_WARS))[0])
    frame = Game(*to_rule("/2/3"), Action.CONFIRM, pattern=huge).frame
    assert (frame.population, frame.notice.erased) == (2 * 4**29, 4**29)


def test_a_drawing_that_lost_cells_to_a_rule_is_still_unsaved():
    draw = Paste("corner"), Action.MARK
    save = Action.SAVE, Type("a.rle"), Action.CONFIRM, Action.QUIT
    assert play(*draw, *to_rule("/2/9"), *save, cells={}).quit
    assert not play(*draw, *to_rule("/2/3"), Action.CONFIRM, *save, cells={}).quit


@pytest.mark.parametrize(("chosen", "text"), [(3, "/2/3"), (0, "life")])
def test_the_state_to_draw_is_always_one_of_the_rules(chosen, text):
    script = Digit(chosen), *to_rule(text)
    assert play(*script, cells={}).frame.drawing_state == 1
    assert play(*script, Action.UNDO, cells={}).frame.drawing_state == chosen


def test_leaving_a_history_rule_asks_before_it_erases_marks_and_keeps_the_live_cells():
    marked = {"cells": CORNER, "rule": parse_rule("LifeHistory", marks=True)}
    assert play(*to_rule("life"), **marked).frame.mode.question is Question.FEWER_STATES
    assert board_after(*to_rule("life"), Action.CONFIRM, **marked) == {(0, 0): 1, (0, 1): 1}
