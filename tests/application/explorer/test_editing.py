import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from gol.application.explorer.commands import (
    Action,
    Gesture,
    Move,
    Paste,
    Point,
    Resize,
    Type,
    Zoom,
)
from gol.application.explorer.modes.prompts import Question
from gol.application.explorer.notices import Hint
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import BLOCKS, BRAILLE

from support.fakes import FakeClock, FakeWindow
from support.game import Game, ports_with
from support.pictures import GLIDER, MIDDLE_COLUMN, MIDDLE_ROW, famous, moved


def blank(*script, **settings):
    return Game(Action.CLEAR, *script, **settings)


def stroke(first, *rest):
    drags = (Point(Gesture.DRAG, place) for place in rest)
    return Point(Gesture.PRESS, first), *drags, Point(Gesture.RELEASE, (first, *rest)[-1])


def save(name):
    return Action.SAVE, Type(name), Action.CONFIRM


@given(st.integers(0, 29), st.integers(0, 9), st.integers(0, 3))
def test_a_click_on_any_column_hits_its_cell_at_any_pan(column, row, pans):
    cells = blank(Resize(FakeWindow(30, 11)), *[Move(1, 1)] * pans, *stroke((column, row))).cells
    assert cells == {(column // 3 - 10 + pans, row - 10 + pans)}


@pytest.mark.parametrize("place", [(70, 3), (3, 22), (3, 23)])
def test_a_click_off_the_board_is_no_edit(place):
    assert blank(*stroke(place), Action.QUIT).quit


def test_a_drag_leaves_no_gaps_and_is_one_edit():
    drag = stroke((0, 0), (15, 5), (15, 7))
    assert blank(*drag).cells == moved({(n, n) for n in range(6)} | {(5, 6), (5, 7)}, -10, -10)
    assert blank(*drag, Action.UNDO).cells == set()


def test_a_stroke_does_not_outlive_the_view_it_began_in():
    jump = [Action.GO_TO, Type("1e12"), Action.CONFIRM, Action.FIT]
    script = [Point(Gesture.PRESS, (0, 0)), *jump, Point(Gesture.DRAG, (9, 9))]
    assert Game(*script, pattern=famous("glider")).frame.population == 5


def test_a_drag_from_a_live_cell_erases():
    assert blank(*stroke((0, 0), (9, 0)), *stroke((3, 0), (30, 0))).cells == {(-10, -10)}


def test_drawing_needs_single_cells():
    frame = blank(*[Zoom(1)] * 3, *stroke((40, 11))).frame
    assert (frame.population, frame.notice) == (0, "zoom in to draw")


def test_the_cursor_toggles_cells_and_stays_on_the_board():
    script = [
        Action.CURSOR,
        Action.MARK,
        Move(1, 0),
        Action.MARK,
        Action.MARK,
        Move(0, 99),
        Action.MARK,
    ]
    game = blank(*script)
    assert (game.cells, game.frame.highlights) == ({(0, 0), (1, 9)}, {(11, 19)})
    assert blank(*script, Action.CURSOR).frame.highlights == set()


def test_the_picker_puts_an_exact_name_first_and_previews_it():
    game = blank(Action.PICK, Type("Glider"))
    assert [choice.name for choice in game.frame.mode.matches] == ["glider", "gosper-glider-gun"]
    assert (game.cells, game.frame.population) == (moved(GLIDER, -1, -1), 0)


def test_choosing_by_arrows_and_with_no_match():
    assert blank(Action.PICK, Move(0, -1), Action.CONFIRM, Action.MARK).frame.population == 4
    assert blank(Action.PICK, Type("zebra"), Action.CONFIRM).frame.mode.matches == ()


@pytest.mark.parametrize(
    ("handling", "where"),
    [
        ([Move(2, 0)], lambda x, y: (x + 2, y)),
        ([Action.ROTATE], lambda x, y: (-y, x)),
        ([Action.FLIP], lambda x, y: (-x, y)),
    ],
)
def test_a_stamp_can_be_moved_rotated_and_flipped(handling, where):
    game = blank(Action.PICK, Type("glider"), Action.CONFIRM, *handling, Action.MARK)
    assert (game.cells, game.frame.mode) == ({where(*cell) for cell in moved(GLIDER, -1, -1)}, None)


def test_a_pasted_pattern_is_stamped_by_a_click():
    assert blank(Paste("glider"), *stroke((3, 1))).cells == moved(GLIDER, -10, -10)


@pytest.mark.parametrize(
    ("edges", "cells", "notice"),
    [
        ("wrap", {(-10, -10), (9, -10), (-10, 9), (9, 9)}, None),
        ("dead", {(-10, -10)}, "3 of its cells fell off the board"),
    ],
)
def test_a_stamp_in_a_corner(edges, cells, notice):
    game = blank(Paste("block"), Move(-10, -10), Action.MARK, spec=UniverseSpec(edges=edges))
    assert (game.cells, game.frame.notice) == (cells, notice)


def test_a_bad_paste_is_a_notice_and_the_game_goes_on():
    frame = Game(Paste("nonesuch"), 1, paused=False).frame
    assert (frame.generation, "nonesuch" in frame.notice) == (2, True)


def test_a_new_soup_has_a_new_seed_and_can_be_undone():
    options = {"soups": (MIDDLE_ROW, MIDDLE_COLUMN), "spec": UniverseSpec(size=(3, 3))}
    fresh = Game(Action.STEP, Action.STEP, Action.RESEED, **options).frame
    assert (fresh.grid, fresh.generation, fresh.soup.seed) == (MIDDLE_COLUMN, 0, 2)
    old = Game(Action.STEP, Action.STEP, Action.RESEED, Action.UNDO, Action.BACK, **options).frame
    assert (old.generation, old.soup.seed) == (1, 1)


def test_undo_goes_back_edit_by_edit():
    edits = [*stroke((0, 0)), *stroke((9, 0)), Action.CLEAR]
    populations = [blank(*edits, *[Action.UNDO] * n).frame.population for n in range(4)]
    assert populations == [0, 2, 1, 0]
    assert Game(Action.UNDO).frame.notice == "nothing to undo"


def test_history_starts_again_at_an_edit():
    assert (
        Game(Action.STEP, *stroke((0, 0)), Action.STEP, Action.BACK, Action.BACK).frame.generation
        == 1
    )


def test_save_and_copy_keep_the_name_and_the_generation():
    ports = Game(Action.STEP, *save("a.rle"), Action.COPY, pattern=famous("glider")).ports
    assert [
        (p.name, p.generation) for p in (ports.files.contents["a.rle"], ports.clipboard.copied)
    ] == [("glider", 1)] * 2


@pytest.mark.parametrize(("answer", "written"), [(Action.CONFIRM, True), (Action.CANCEL, False)])
def test_saving_asks_before_overwriting(answer, written):
    game = Game(*save("old.rle"), answer, ports=ports_with("old.rle"))
    assert (game.ports.files.contents["old.rle"] is not None) == written


def test_a_failed_save_is_a_notice_and_the_edits_stay_unsaved():
    script = [*stroke((0, 0)), *save("no/a.rle")]
    frame = blank(*script).frame
    assert (frame.notice, frame.mode.text) == ("not saved: no such folder", "no/a.rle")
    assert blank(*script, Action.CANCEL, Action.QUIT).frame.mode.question is Question.QUIT_UNSAVED


@pytest.mark.parametrize(
    ("script", "quits"),
    [
        ([Action.QUIT], False),
        ([Action.QUIT, Action.CANCEL], False),
        ([Action.QUIT, Action.CONFIRM], True),
        ([*save("a"), Action.QUIT], True),
        ([Action.UNDO, Action.QUIT], True),
        ([Action.PAUSE, 9], False),
        ([Action.RESEED, Action.QUIT], False),
        ([Action.CLEAR, Action.QUIT], False),
        ([Action.CLEAR, Action.PAUSE, 9], False),
        ([*[Action.RESEED] * 100, Action.QUIT], False),
        ([Action.CLEAR, *stroke((9, 0)), *save("a"), Action.QUIT], False),
        ([*stroke((9, 0)), *save("a"), Action.CLEAR, Action.QUIT], True),
        ([*save("a"), Action.CLEAR, *save("b"), Action.UNDO, Action.QUIT], True),
        ([*save("a"), Action.CLEAR, *save("a"), Action.CONFIRM, Action.UNDO, Action.QUIT], False),
        ([*save("a"), Action.CLEAR, *save("A"), Action.QUIT], False),
    ],
)
def test_unsaved_edits_are_not_lost_without_asking(script, quits):
    assert blank(*stroke((0, 0)), *script, generations=3).quit == quits


@pytest.mark.parametrize("style", [BLOCKS, BRAILLE])
def test_the_eraser_takes_every_cell_of_a_glyph(style):
    game = Game(
        *stroke((40, 11), (38, 11), (42, 11), (42, 10), (38, 10), (38, 12), (42, 12)),
        pattern=famous("block"),
        style=style,
    )
    assert game.frame.population == 0


@pytest.mark.parametrize("look", [[Zoom(-1)], [Resize(FakeWindow(9, 4))], [Action.FIT]])
def test_the_cursor_is_never_out_of_sight(look):
    script = [Action.CURSOR, Zoom(1), Move(35, 0), *look]
    assert len(Game(*script, pattern=famous("glider")).frame.highlights) == 1


def test_the_picker_opens_in_the_given_order():
    assert (
        blank(Action.PICK, Type("x"), Action.DELETE_ALL).frame.mode.matches
        == ports_with().patterns.choices()
    )


def test_a_click_only_closes_a_panel():
    frame = blank(Action.HELP, *stroke((0, 0), (9, 0))).frame
    assert (frame.mode, frame.population) == (None, 0)


def test_replacing_the_board_is_a_notice():
    assert Game(Action.RESEED).frame.notice == ("new soup", Hint.UNDO)
    assert Game(Action.CLEAR).frame.notice == ("cleared", Hint.UNDO)


@pytest.mark.parametrize("cursor", [[Action.CURSOR], [Action.CURSOR, Action.HELP]])
def test_no_new_soup_comes_from_the_cursor(cursor):
    assert blank(*cursor, Action.RESEED).frame.population == 0


@pytest.mark.parametrize(
    "interruption",
    [
        [Action.HELP, Action.CANCEL],
        [Action.HELP],
        [Action.IDENTIFY, Action.CANCEL],
        [Action.GO_TO, Type("soon"), Action.CONFIRM],
        [Action.PICK, Type("block"), Action.CANCEL],
        [*save("old"), Action.CONFIRM],
        [*save("no/a"), Action.CANCEL],
        [Paste("nonesuch")],
    ],
)
def test_a_stamp_is_still_carried_afterwards(interruption):
    game = blank(Paste("glider"), *interruption, Action.MARK, ports=ports_with("old"))
    assert game.frame.population == 5


def test_a_warning_about_a_paste_is_shown():
    assert blank(Paste("glider cut")).frame.notice == ("cut",)


def test_a_quit_typed_ahead_lets_a_save_finish():
    game = Game(*save("a"), Action.QUIT, clock=FakeClock(drift=0.05))
    assert (game.quit, list(game.ports.files.contents)) == (True, ["a"])


def test_a_cancelled_save_is_told():
    game = Game(*save("a"), Action.CANCEL, clock=FakeClock(drift=0.05))
    assert (game.frame.notice, game.ports.files.contents) == ("not saved: cancelled", {})


def test_an_edited_pattern_credits_the_original_and_does_not_pass_for_it():
    original = evolve(famous("glider"), author="Guy", comments=("It flies.",))
    saved = Game(
        *stroke((0, 0)), *stroke((9, 0)), *save("a"), pattern=original
    ).ports.files.contents["a"]
    assert (saved.name, saved.author) == (None, None)
    assert saved.comments == ("Edited from glider by Guy, whose notes follow.", "It flies.")


@pytest.mark.parametrize("spec", [{"edges": "infinite"}, {"size": (120, 80)}])
def test_a_new_soup_is_shown_as_it_would_be_at_the_start(spec):
    options = {"pattern": famous("glider", **spec), "spec": UniverseSpec(**spec)}
    fresh, script = Game(spec=options["spec"]).frame, [*[Zoom(1)] * 9, Action.RESEED]
    assert Game(*script, **options).frame.viewport == fresh.viewport
    assert Game(*script, Action.UNDO, **options).frame.viewport.zoom == 9
