"""Patterns as people paste and type them."""

import textwrap

import pytest

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.tidy import tidy
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError

from support.pictures import GLIDER, moved

HEADER, BODY = "x = 3, y = 3, rule = B3/S23", "bo$2bo$3o!"
RLE = f"{HEADER}\n{BODY}"
PICTURE = ".O.\n..O\nOOO"
FORMATS = {
    "rle": f"#N Glider\n{RLE}",
    "bare rle": BODY,
    "unfinished rle": RLE.removesuffix("!"),
    "cells": f"!Name: Glider\n{PICTURE}",
    "bare cells": PICTURE,
    "hashes": ".#.\n..#\n###",
    "digits": "0 1 0\n0 0 1\n1 1 1",
    "1.05": "#Life 1.05\n#P 0 0\n.*\n..*\n***",
    "1.06": "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
    "mc": "[M2] (golly)\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2",
    "mcell": "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3A",
}
WRAPPINGS = {
    "fence": ("```text\n{}\n```\n", False),
    "tildes": ("~~~\n{}\n~~~", False),
    "forum": ("[CODE]{}[/CODE]", False),
    "html": ('<pre class="rle">{}</pre>', False),
    "post": ("Look at this, wow!\n\n{}\n\nIt flies. Have fun!\n", True),
    "fenced post": ("# Notes\nI found this:\n```\n{}\n```\nThanks, Ann", True),
    "quoted forum": (
        '[quote="Ann"]Try it:\nCode: Select all\n[code]\n{}\n[/code][/quote]\nNice',
        True,
    ),
}


def read(text):
    warnings = []
    return read_pattern(text, UniverseSpec(marks=False), warnings.append), " ".join(warnings)


def cells_in(text):
    return set(read(text)[0].cells())


@pytest.mark.parametrize("quote", ["", "> ", ">> "])
@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("kind", FORMATS)
def test_a_pattern_inside_other_text(kind, wrapping, quote):
    form, has_sentences = WRAPPINGS[wrapping]
    pattern, warned = read(textwrap.indent(form.format(FORMATS[kind]), quote, lambda _: True))
    assert set(pattern.cells()) == GLIDER
    assert ("skipped" in warned, "second" in warned) == (has_sentences, False)
    assert (pattern.name, pattern.comments) == ("Glider" if kind in ("rle", "cells") else None, ())


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER} {BODY}",
        "x = 3, y = 3 bo$2bo$3o!",
        "x = 3, y = 3, rule = Conway's Life bo$2bo$ 3o!",
        f"{HEADER} bo$2bo$\n3o!",
        f"#N Glider #C It flies. {HEADER} {BODY}",
        f"try {HEADER} {BODY} and see",
        f"try `{BODY}` and see",
        f"A glider is {BODY}",
        f"x = 3, y = 3,\nrule = B3/S23\n{BODY}",
        f"{HEADER}<br>bo$2bo$<br>\n3o!",
        "x\xa0=\u20093,&nbsp;y = 3\n\xa0bo$\u200b2b\xado$\u20603o\u200c!",
        f"\x1b[1;32m{HEADER}\x1b[0m\n\x1b[38;5;9m{BODY}\x1b[m",
        "x = 3, y = 3\nbx$2by$3z!",
        "x = 3, y = 3, rule = LifeSuper\nHG$2.W$pAIE!",
        "x = 3, y = 3, rule = b3s23 History\nBA$2DC$AEA!",
        f"{PICTURE}\n\nThat is a glider.",
        "Try this:\n  bo$2b \n  o$3o!",
        f"ann: {HEADER}\nann: {BODY}",
        f"#####\n#.#.#\n{HEADER}\n.A$2.A$3A!",
        f"// {HEADER}\n// {BODY}",
        f"`{HEADER}`\n`{BODY}`",
        f"{HEADER}\nbo$2bo$3o\nsorry",
        "<p>.O.</p>\n<p>..O</p>\n<p>OOO</p>",
        f"Glider\n------\n{PICTURE}",
        "3 3\n010\n001\n111",
        "0*0\n00*\n***",
        "\t#\t\n\t\t#\n#\t#\t#",
        "{{0,1,0},{0,0,1},{1,1,1}}",
        "grid = [[0,1,0],\n [0,0,1],\n [1,1,1]]",
        "array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]])",
        "grid = [\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1],\n]",
    ],
)
def test_one_glider(text):
    assert cells_in(text) == GLIDER


@pytest.mark.parametrize("separator", ["", " ", "  ", ",", ", ", ";", "\t"])
@pytest.mark.parametrize(
    "symbols",
    [". #", ". X", "- x", "0 1", ". 1", "_ @", ". O", "░ █", "⬜️ 🟪", "⬛ 🟩", "· ●", ". 👩‍🔬"],
)
def test_pictures_in_other_symbols(symbols, separator):
    dead, alive = symbols.split()
    rows = (separator.join(alive if c == "O" else dead for c in row) for row in PICTURE.split())
    pattern, warned = read("\n".join(rows) + "\n")
    assert (set(pattern.cells()), warned) == (GLIDER, "")


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("###", "OOO"),
        ("Look:\nOOO\n\n.O.\n.O.", "OOO ... .O. .O."),
        ("##\n##", "OO OO"),
        ("#..\n###\n#", "O.. OOO O.."),
        ("!Name: a\n#C b\n#.#\n\n.#.", "O.O ... .O."),
        (",X,\n,,X\nX,X,X", PICTURE),
        ("[[0, 1, 0], [0, 0, 1], [1, 1, 1]]", PICTURE),
        ("[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]", PICTURE),
        ("1 1\n1 1", "OO OO"),
        (".o\n2.o\n3o", PICTURE),
        ("2o\n2o", "OO OO"),
        ("10.O", "..........O"),
        ("bob\nbbo\nooo", PICTURE),
        (" █\n  █\n███", PICTURE),
    ],
)
def test_more_pictures(text, picture):
    rows = enumerate(picture.split())
    assert cells_in(text) == {(x, y) for y, row in rows for x, c in enumerate(row) if c == "O"}


@pytest.mark.parametrize(
    "options", ["", "-l # -d .", "-l O -d .", "-d ⬛", "--style blocks", "--style braille"]
)
def test_what_gol_prints(gol, options):
    soup = ["--size", "8x8", "--seed", 4]
    pattern, warned = read(gol(*soup, "-g", 2, "-w", 0, *options.split()).out)
    assert set(pattern.cells()) == moved(cells_in(gol("run", *soup).out), 4, 4)
    assert "3 pictures" in warned


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"{RLE}\n{RLE}", "second pattern after line 2"),
        (f"{RLE}\nand another:\n2o$2o!", "second pattern"),
        (f"```\n{PICTURE}\n```\n```\n.OO\nOO.\n```", "second pattern"),
        (f"{PICTURE}\nbecomes\nO.O\n.OO\n.O.", "second pattern"),
        (f"{FORMATS['cells']}\n!Name: Block\nOO\nOO", "second pattern"),
        (f"{FORMATS['mc']}\n{FORMATS['mc']}\n", "second pattern"),
        (f"{PICTURE} <- front", "line 3: skipped the remark"),
        (f"#####\n{PICTURE}", "took '#####' for a comment"),
        ("⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛", "took ⬛ for alive"),
        ("x = 3, y = 9\nbo$2bo$3o$", "cut short: it has no !, and 3 of its 9 rows"),
    ],
)
def test_warnings(text, warning):
    pattern, warned = read(text)
    assert (set(pattern.cells()), warning in warned) == (GLIDER, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dear Ann,\n\nSo... it was x = 3, y = 4 after all!\nBob", "line 1: 'Dear Ann,' begins no"),
        ("# Notes\n\n* one\n* two\n\n***\n---\n\n```\nx = 3, y = 3\nprint(x)\n```", "line 3"),
        ("---\ntitle: Life\n---\n\nSome text.", "line 1"),
        ("smoker,ill\n0,1\n1,1\n0,0", "line 1: 'smoker,ill' begins no pattern"),
        ("1,2,3\n4,5,6", "is no cell"),
        ("0,1,1\n0,1", "line 2"),
        ("| a | b |\n|---|---|\n| 0 | 1 |", "line 1"),
        ("XOX\nOXO", "cannot tell which of 'O', 'X' is alive"),
        ("🟥🟦\n🟦🟥", "cannot tell"),
        (".O.\n#.#", "cannot tell"),
        ("##\n# #\n #", "use dots"),
        (f"Here:\n{HEADER}\nbo$2b…", "line 3: an ellipsis"),
        (f"{HEADER}\nbo$2bo...3o!", "line 2: an ellipsis"),
        (f"{HEADER}\nbo$\n[...]", "line 3"),
        ("Here:\n\n```\nx = 3, y = 3\nbo$\n2b?$3o!\n```", "line 6: '?'"),
        ("#Life 1.06\n0 0\nsee below\n1 1", "line 3: 'see below' is no pair"),
        (" #\n  #\n###", "use dots"),
        (".O..\n.0O.\nOOO.", "line 2: '0' is no cell"),
        (".O.\n..O\nOOl", "line 3: 'l' is no cell"),
        ("#Life 1.06\n1 1\n2 2 # tail", "line 3"),
        ("[(0,1),(1,0),(1,1)]", "could be coordinates"),
        ("# Todo\n\n- [x]\n- [ ]", "line 3"),
        ("# Title\n\n---\n\n***", "line 3"),
        ("#####\n# O #\n#OOO#\n#####", "cannot tell"),
        ("#DIV/0!,1,0\n0,0,1\n1,1,1", "line 1"),
        ("o o o\no * o\no o o", "cannot tell"),
        ("9:01 ann: x = 3, y = 3, rule = B36/S23\n9:02 ann: bo$2bo$3o!", "line 2"),
        ("smoker,male,sick\n\n0,1,0\n0,0,1\n1,1,1", "line 1"),
        ("Sales report\n────────\n────────\nTotal 5", "line 1"),
        ("My notes\n\n✅\n✅\n\nall done", "line 1"),
        ("999999999O\n.O", "128 MiB"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(GolError) as refusal:
        read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize("kind", ["rle", "cells", "1.05", "1.06", "mc"])
def test_a_clean_file_passes_unchanged(kind):
    first, rest = FORMATS[kind].split("\n", 1)
    note = "!" if kind == "cells" else "#C "
    text = f"{first}\n{note}> See `[code]`\xa0… at x = 1, y = 1 o$o!\n{rest}\n"
    assert tidy(text, Document(pytest.fail)) == text
