"""Whatever surrounds a picture, no cell is lost without a word."""

import contextlib
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.tidy import tidy
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError

SYMBOLS = [
    ".O",
    ".*",
    ".#",
    "-#",
    "_#",
    "0#",
    "□#",
    "b#",
    "⬛#",
    ".X",
    "01",
    ".1",
    "bo",
    "░█",
    "⬜🟪",
]
REMARKS = [" <- here", "  # the top", " (row 2)", " // wow!", " x marks it", " 7 cells", " <this"]
TITLES = ["Step 0:", "# Glider", "Title\n-----", "{h} {w}", "{w}\n{h}", "{w}x{h}", "Look!\n"]
# Each layout gives what stands before a row, after a row, and between two rows.
LAYOUTS = [
    ("", "", "\n"),
    ("  ", " ", "\n"),
    ("", "", "<br>"),
    ("", "<br />", "\n"),
    ("<div>", "</div>", ""),
    ("  <p><span>", "</span></p>", "\n\n"),
    ("`", "`", "\n"),
]
WRAPPINGS = [
    "{}",
    "```\n{}\n```",
    "[code]{}[/code]",
    "[quote=Ann][code]\n{}[/code][/quote]",
    "<pre>{}</pre>",
    "<html><style>p > b {{}}</style><body>{}</body></html>",
    "I drew this:\n\n{}\n\nNice, no?",
    "{}\nThanks",
]


def read(text):
    warnings = []
    return set(read_pattern(text, UniverseSpec(), warnings.append).cells()), " ".join(warnings)


def cells_of(picture):
    rows = enumerate(picture.split())
    return {(x, y) for y, row in rows for x, cell in enumerate(row) if cell == "O"}


@st.composite
def pictures(draw):
    width = draw(st.integers(1, 5))
    row = st.text(".O", min_size=width, max_size=width) | st.sampled_from(
        ["." * width, "O" * width]
    )
    return draw(st.lists(row, min_size=1, max_size=5))


@st.composite
def pasted(draw, picture):
    symbols = str.maketrans(".O", draw(st.sampled_from(SYMBOLS)))
    gap = draw(st.sampled_from(["", "", " ", "   ", ",", "\t"]))
    rows = [gap.join(row.translate(symbols)) for row in picture]
    for n in draw(st.sets(st.integers(0, 3 * len(rows)), max_size=2)) & set(range(len(rows))):
        rows[n] += draw(st.sampled_from(REMARKS))
    if draw(st.booleans()):
        title = draw(st.sampled_from(TITLES)).format(w=len(picture[0]), h=len(picture))
        rows = title.split("\n") + rows
    before, after, between = draw(st.sampled_from(LAYOUTS))
    text = draw(st.sampled_from(WRAPPINGS)).format(between.join(before + r + after for r in rows))
    return textwrap.indent(text, draw(st.sampled_from(["", "", "> "])))


@settings(max_examples=300)
@given(pictures(), st.data())
def test_the_cells_are_those_drawn_or_there_is_a_warning_or_a_refusal(picture, data):
    text = data.draw(pasted(picture))
    with contextlib.suppress(GolError):
        cells, warned = read(text)
        assert warned or cells == cells_of(" ".join(picture))


@pytest.mark.parametrize(
    ("text", "picture", "warning"),
    [
        ("<div>.O</div><div>O.</div>", ".O O.", ""),
        ("<div>OO</div>\n<div><br></div>\n<div>.O</div>", "OO .. .O", ""),
        ("<p>#.</p><p>&nbsp;</p><p>&#35;&num;</p>", "O. .. OO", ""),
        ("#.<br/><br/>\n##", "O. .. OO", ""),
        ("<table>\n<tr>\n <td>X</td>\n <td></td>\n<tr><td>X<td>X</table>", "O. OO", ""),
        ("<!doctype html><title>A b</title><script>a<b</script><pre>.O\nOO</pre>", ".O OO", "A b"),
        ("[code]-#-\n#-#[/code]", ".O. O.O", ""),
        ("[code].#\n#[/code]", ".O O.", ""),
        ("```\n...\n..#\n...\n```", "... ..O ...", ""),
        (".#.\n#.# <- this one", ".O. O.O", "'<- this one'"),
        ("0\t#\n#\t0 <- here\n0\t#", ".O O. .O", "'<- here'"),
        (" ██\n █", ".OO .O.", "spaces for dead cells"),
        (".O. top\nO.O\nOOO  # bottom", ".O. O.O OOO", "'top'"),
        (".#.\n#?#\n.#.", ".O. .O.", "'#?#' for a comment"),
        ("Step 0:\n2 3\n.*.\n**.", ".O. OO.", "'Step 0: 2 3'"),
        ("3\n2\n010\n110", ".O. OO.", "'3 2'"),
        ("11\n10\n00", "OO O. ..", ""),
        ("[code].O[/code][code]O.[/code]", ".O", "second pattern"),
        ("Mine:\n```\n[[0, 1, 0], [1, 1, 0]]\n```", ".O. OO.", "'Mine:'"),
        ("Mine:\ngrid = [[0, 1, 0],\n [1, 1, 0]]\nThanks", ".O. OO.", "'Thanks'"),
        ("ï»¿!Name: café\n.O\nOO", ".O OO", ""),
    ],
)
def test_a_picture_in_its_surroundings(text, picture, warning):
    cells, warned = read(text)
    assert cells == cells_of(picture)
    assert warning in warned if warning else not warned


def test_spaces_that_may_be_dead_cells_are_refused():
    with pytest.raises(GolError, match="use dots"):
        read("O   O\nO   O")


def test_a_lone_apgcode_loses_its_fence():
    assert tidy("```\nxq4_153\n```", Document(pytest.fail)).strip() == "xq4_153"


@pytest.mark.parametrize(
    ("start", "piece"),
    [("#", "0,"), ("Hi ", "o$ "), ("<p>", "<a "), ("<p>", "<!--"), ("O", " "), ("O,", "\t")],
)
def test_a_long_line_takes_no_quadratic_time(start, piece):
    """Each of these lines would take many minutes if the time grew with its square."""
    text = f"{start}{piece * 200_000}?\nx = 1, y = 1\no!"
    assert tidy(text, Document([].append)).rstrip().endswith("o!")


def test_a_line_after_a_macrocell_is_skipped_though_it_holds_a_comments_mark():
    warnings = []
    text = "[M2] (x)\n.*$..*$***$\n4 1 0 0 0\n*#C end\n"
    assert read_pattern(text, UniverseSpec(), warnings.append).population == 5
    assert warnings == ["skipped the text around the pattern: '*#C end'"]
