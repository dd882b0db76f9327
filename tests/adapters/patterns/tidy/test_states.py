"""Boards with more states, as people keep them and as gol prints them."""

import pytest

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.tidy import tidy
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyph, Glyphs
from gol.adapters.rendering.state_glyphs import state_glyphs
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.rules.history import HistoryRule
from gol.domain.rules.life_like import CONWAY
from gol.domain.state_grid import state_cells_of


def rule_named(name):
    return read_pattern(
        f"x = 1, y = 1, rule = {name}\nA!", UniverseSpec(), pytest.fail
    ).universe.rule


def read(text, rule=None):
    pattern = read_pattern(text, UniverseSpec(rule=rule), [].append)
    return set(state_cells_of(pattern.universe.state_spans()))


def cells_of(*rows):
    return {(x, y, int(s)) for y, row in enumerate(rows) for x, s in enumerate(row) if int(s)}


WIREWORLD = rule_named("WireWorld")
HISTORY = HistoryRule(CONWAY)
LOOP = cells_of("02130", "30003", "03330")
LOOPS = [
    "0,2,1,3,0\n3,0,0,0,3\n0,3,3,3,0\n",
    ";2;1;3;\n3;;;;3\n;3;3;3;\n",
    "0 2 1 3 0\n3 0 0 0 3\n0 3 3 3 0\n",
    ",0,1,2,3,4\n0,0,2,1,3,0\n1,3,0,0,0,3\n2,0,3,3,3,0\n",
    "0,1,2,3,4\n0,2,1,3,0\n3,0,0,0,3\n0,3,3,3,0\n",
    "02130\n30003\n03330\n",
    "02130\n\n30003\n\n03330\n",
    "5 3\n02130\n30003\n03330\n",
    ".2#3.\n3...3\n.333.\n",
    ".213.\n3...3\n.333.\n",
    "1 02130\n2 30003\n3 03330\n",
    "[[0, 2, 1, 3, 0],\n [3, 0, 0, 0, 3],\n [0, 3, 3, 3, 0]]",
    "[[0. 2. 1. 3. 0.]\n [3. 0. 0. 0. 3.]\n [0. 3. 3. 3. 0.]]",
    '{"cells": ["02130", "30003", "03330"]}',
    '[" tH. ", ".   .", " ... "]',
    " tH.\n.   .\n ...\n",
    " ~@#\n#   #\n ###\n",
    ".~@#.\n#...#\n.###.\n",
    ". ~ @ # .\n# . . . #\n. # # # .\n",
    ",t,H,.,\n.,,,,.\n,.,.,.,\n",
    ".  2  O  3  .  \n3  .  .  .  3  \n.  3  3  3  .  \n",
    "x,y,state\n" + "".join(f"{x},{y},{s}\n" for x, y, s in LOOP),
    str([{"state": s, "y": y, "x": x} for x, y, s in LOOP]),
]


@pytest.mark.parametrize("text", LOOPS)
def test_a_board_keeps_its_states(text):
    assert read(text, WIREWORLD) == LOOP
    assert read(f"# Rule: WireWorld\n{text}") == LOOP


@pytest.mark.parametrize("text", LOOPS[:3] + LOOPS[5:6] + LOOPS[11:12] + LOOPS[15:18])
@pytest.mark.parametrize("around", ["Here is my loop:\n{}\nIs it right?\n", "See\n```\n{}\n```\n"])
def test_a_board_is_found_among_sentences(text, around):
    assert read(around.format(text.rstrip()), WIREWORLD) == LOOP


@pytest.mark.parametrize("text", [text for text in LOOPS if not text.startswith("1 ")])
def test_life_refuses_a_board_with_states(text):
    with pytest.raises(GolError):
        read(text)


def test_json_names_its_own_rule():
    assert read('{"grid": [[0, 1, 2], [2, 1, 0]], "rule": "/2/3"}') == cells_of("012", "210")


@pytest.mark.parametrize(
    "rows", [("0123", "3003", "0330"), ("100", "203", "300"), ("0220", "0110", "0000", "0011")]
)
@pytest.mark.parametrize("gap", ["", ",", " "])
def test_states_are_taken_for_no_numbering_and_no_size(rows, gap):
    assert read("\n".join(map(gap.join, rows)), WIREWORLD) == cells_of(*rows)


def test_a_row_of_tails_is_no_fence():
    assert read("###\n~~~\n@@@\n", WIREWORLD) == cells_of("333", "222", "111")


@pytest.mark.parametrize(
    "text",
    [
        ".O.\n..O\nOOO\n",
        ".#.\n..#\n###\n",
        "⬜🟪⬜\n⬜⬜🟪\n🟪🟪🟪\n",
        "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛\n",
        "⬜🟩⬜\n⬜⬜🟩\n🟩🟩🟩\n",
        "⬛🟥⬛\n⬛⬛🟥\n🟥🟥🟥\n",
        "⬜🟥⬜\n⬜⬜🟥\n🟥🟥🟥\n",
        "0,1,2\n0,1,0\n0,0,1\n1,1,1\n",
        "3 3\n010\n001\n111\n",
        "1,0\n2,1\n0,2\n1,2\n2,2\n",
        ".O\n2.O\n3O\n",
    ],
)
def test_a_plain_picture_has_no_marks(text):
    assert read(text, HISTORY) == cells_of("010", "001", "111")


@pytest.mark.parametrize(
    "rule", [WIREWORLD, HISTORY, *map(rule_named, ["/2/3", "/2/25", "/2/256"])]
)
@pytest.mark.parametrize("own", ["", "O.", "#.", "O", "10"])
def test_gols_own_output_reads_back(rule, own):
    given = [Glyph(symbol, 1, certain=True, reach=1) for symbol in own]
    glyphs = Glyphs(*given, *[DEFAULT_GLYPHS.live, DEFAULT_GLYPHS.dead][len(own) :])
    shown = [glyph.padded for glyph in state_glyphs(rule, glyphs)]
    rows = [range(rule.states)[::-1], [0] * rule.states, [1, 0, *range(2, rule.states)]]
    frame = "".join("".join(shown[state] for state in row) + "\n" for row in rows)
    assert read(f"{frame}\n{frame}\n", rule) == cells_of(*rows)


@pytest.mark.parametrize(
    ("text", "rule", "cause"),
    [
        ("0,1,0\n0,4,0\n", WIREWORLD, "line 2: '4' is no cell; the states of WireWorld are 0 to 3"),
        ("! note\n\n0120\n0400\n", WIREWORLD, "line 4: '4' is no cell"),
        ("02200\n01100\n00000\n00011\n", None, "line 1: '2' is no cell.*rule with more states"),
        ("Mine:\n02200\n01100\n00000\n00011\n", None, "line 2: '2' is no cell"),
        ("0120\n012\n0120\n", WIREWORLD, "line 2: this row has only 3 of 4"),
        (" tH.\n.   .\n", None, "picture for WireWorld"),
        ("#~@##\n", None, "picture for WireWorld"),
        ("0,2\n3,1\n", WIREWORLD, "could be coordinates"),
        ("x,y,state\n0,0,1\n0,0,2\n", WIREWORLD, "already has another state"),
        ("t H . .\n. . . .\n", WIREWORLD, "spaces may be"),
        ("....\n....\n", WIREWORLD, "dots alone"),
        ("#~@##\n##x##\n#####\n", WIREWORLD, "line 2: this is neither"),
        ("▄⢄⠄⠄\n⠁⠄⠄⠅\n", WIREWORLD, "lose a board's states"),
        ("⬛ 🟦 ⬜ \n🟫 🟫 ⬛ \n", None, "no states of B3/S23"),
        (".2O\n..O\n", WIREWORLD, "states or counts"),
        ("⢖⣲\n", WIREWORLD, "lose a board's states"),
    ],
)
def test_a_refusal_names_its_cause(text, rule, cause):
    with pytest.raises(GolError, match=cause):
        read(text, rule)


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3\nbo\\$2bo\\$3o\\!",
        "Try bo\\$2bo\\$3o! today",
        ".\\*.\n..\\*\n\\*\\*\\*\n",
        "#MCell 4.20\n#D One\ntwo, 3o$\n\nx = three\n#L .A$..A$3A\n",
    ],
)
def test_escapes_and_stray_lines_change_no_cell(text):
    assert read(text) == cells_of("010", "001", "111")


@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize("number", range(3))
def test_a_remark_beside_a_row_of_states_is_skipped(gap, number):
    rows = [gap.join(row) for row in ("02130", "30003", "03330")]
    rows[number] += " <- look at this"
    assert read("\n".join(rows), WIREWORLD) == LOOP


@pytest.mark.parametrize("above", ["", "! Far away\n"])
@pytest.mark.parametrize(("move", "dx", "dy"), [("5k100h", -100, -5), ("j3l", 3, 1)])
def test_a_dblife_move_places_the_picture(above, move, dx, dy):
    moved = {(x + dx, y + dy, 1) for x, y, _ in cells_of("010", "001", "111")}
    assert read(f"{above}{move}@!\n.O\n2.O\n3O\n") == moved


@pytest.mark.parametrize(
    "text",
    ["x,y,state,note\n0,0,1,head\n1,0,3,wire\n", "id;x;y;state\n1;0;0;1\n2;1;0;3\n"],
)
def test_other_columns_beside_states_are_skipped_with_a_warning(text):
    warnings = []
    pattern = read_pattern(text, UniverseSpec(rule=WIREWORLD), warnings.append)
    assert set(state_cells_of(pattern.universe.state_spans())) == cells_of("13")
    assert "skipped all columns but the coordinates and the state" in warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y,state\n0,0,1,head\n1,0,3,wire\n", "line 2: this row has more fields"),
        ("x,y,state\n0,0,1\n1,0,3,0\n", "line 3: this row has more fields"),
        ("x,y,state,alive\n0,0,1,0\n", "'alive' may say which cells are alive"),
        ('[{"x": 0, "y": 0, "state": 3, "id": 4}]', "only x and y, and state"),
        ("[[1, 2],\n[3, " + "9" * 5000 + "]]", "a number is past the limit"),
        (".O\n5k@!\n3O\n", "line 2: .* moved as a whole"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_true_cause(text, cause):
    with pytest.raises(GolError, match=cause):
        read(text, WIREWORLD)


def test_a_stray_line_is_the_rest_of_its_comment():
    text = "#MCell 4.20\n#D One\ntwo\n#L 3A\n"
    assert read_pattern(text, UniverseSpec(), pytest.fail).comments == ("One two",)


@pytest.mark.parametrize(
    ("text", "loss"),
    [
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!\n", "a second pattern"),
        ("Look at this:\n.O.\nOOO\n", "the text around the pattern"),
        (".O. <- top\nOOO\n", "a remark"),
        ("My board\n0,1,0\n1,1,1\n", "a title"),
        ("id,x,y\n1,5,6\n", "other columns"),
        ('{"cells": [[0, 1, 0]], "speed": 3}', "other keys"),
        ("⬜🟪\n🟪🟪\n\n🟪🟪\n🟪🟪\n", "later pictures"),
    ],
)
def test_what_is_left_out_is_noted(text, loss):
    document = Document([].append)
    tidy(text, document)
    assert loss in document.losses
