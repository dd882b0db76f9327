"""Random pictures, exported with the real libraries and read back."""

import csv
import io
import json

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from gol.adapters.patterns.exported import as_plain_text
from gol.adapters.patterns.formats.document import Document
from gol.domain.errors import GolError
from gol.domain.rules.life_like import CONWAY

np = pytest.importorskip("numpy")

SPELLINGS = [(0, 1), (0.0, 1.0), (False, True), ("0,0", "1,0"), ("", "x"), ("", 1), (".", "#")]
pictures = st.integers(2, 6).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(0, 1), min_size=width, max_size=width), min_size=1, max_size=6
    )
)


@st.composite
def tables(draw, picture):
    spelling = draw(st.sampled_from(SPELLINGS))
    rows = [[spelling[cell] for cell in row] for row in picture]
    height, width = len(rows), len(rows[0])
    above = draw(st.sampled_from(["nothing", "title", "size", "header", "header and index"]))
    if above == "header and index":
        rows = [["", *range(width)], *([y, *row] for y, row in enumerate(rows))]
    elif above != "nothing":
        top = {"title": ["My board"], "size": [width, height], "header": list(range(width))}
        rows = [top[above], *rows]
    # Where empty fields are cells, padding widens the picture, and its size would be wrong.
    padding = [""] * (0 if above == "size" and spelling[0] == "" else draw(st.integers(0, 2)))
    rows = [row + padding for row in rows]
    if spelling[0] != "" and spelling[0] != ".":
        rows.insert(draw(st.integers(0, len(rows))), [])
    out = io.StringIO()
    csv.writer(
        out,
        delimiter=draw(st.sampled_from(",;\t")),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
        lineterminator="\n",
    ).writerows(rows)
    return out.getvalue()


@st.composite
def arrays(draw, picture):
    array = np.array(picture, dtype=draw(st.sampled_from([int, float, bool, np.uint8])))
    saved = io.StringIO()
    np.savetxt(saved, array, draw(st.sampled_from(["%d", "%.18e"])), draw(st.sampled_from(" ,")))
    texts = [
        saved.getvalue(),
        str(array),
        repr(array),
        f"board = {tuple(map(tuple, array.tolist()))!r}",
        repr(picture).replace("[", "{").replace("]", "}"),
        json.dumps(array.tolist()),
        json.dumps({"name": "a", "cells": array.tolist()}, indent=2),
        json.dumps(["".join(".O"[cell] for cell in row) for row in picture]),
    ]
    return draw(st.sampled_from(texts))


def live_cells(picture):
    return {(x, y) for y, row in enumerate(picture) for x, cell in enumerate(row) if cell}


def cells_in(plain):
    lines = [line for line in plain.splitlines() if line[0] not in "#!"]
    if plain.startswith("#Life 1.06"):
        return {tuple(map(int, line.split())) for line in lines}
    return live_cells([[char == "O" for char in line] for line in lines])


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(pictures.filter(live_cells), st.data())
def test_a_picture_is_read_exactly_or_the_user_is_told(picture, data):
    text = data.draw(tables(picture) | arrays(picture))
    is_small = len(picture) < 3 or len(picture[0]) < 3
    warnings = []
    try:
        plain = as_plain_text(text, Document(warnings.append), CONWAY)
    except GolError:
        assert is_small
        return
    if not is_small:
        assert cells_in(plain) == live_cells(picture)
    elif plain is not None:
        assert warnings or cells_in(plain) == live_cells(picture)


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(st.sets(st.tuples(st.integers(-3, 12), st.integers(-3, 12)), min_size=5), st.data())
def test_coordinates_are_read_exactly(cells, data):
    pairs = sorted(cells)
    lines = "".join(f"{x},{y}\n" for x, y in pairs)
    texts = [
        lines,
        f"x,y\n{lines}",
        f"{len(pairs)}\n{lines}",
        "row;col\n" + "".join(f"{y};{x}\n" for x, y in pairs),
        repr(cells),
        json.dumps(pairs),
        str(np.array(pairs)),
    ]
    text = data.draw(st.sampled_from(texts))
    assert cells_in(as_plain_text(text, Document([].append), CONWAY)) == cells
