"""Texts that look like one kind of pattern and are another."""

import pytest

from gol.adapters.patterns.read import read_pattern
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}


def read(text):
    warnings = []
    return read_pattern(text + "\n", UniverseSpec(), warnings.append), " ".join(warnings)


@pytest.mark.parametrize(
    ("text", "cells", "warning"),
    [
        ("010 1\n001 2\n111 3", GLIDER, "number beside each row"),
        ("0 010\n1 001\n2 111", GLIDER, "number beside each row"),
        ("Glider:\n1 010\n2 001\n3 111", GLIDER, "number beside each row"),
        ("1,010\n2,001\n3,111", GLIDER, "number beside each row"),
        ("3: .O.\n2: ..O\n1: OOO", GLIDER, "number beside each row"),
        ("1. .O.\n2. ..O\n3. OOO", GLIDER, "number beside each row"),
        (".#. 1\n..# 2\n### 3", GLIDER, "number beside each row"),
        ("11 1\n10 2", {(11, 1), (10, 2)}, "as coordinates"),
        ("010 5\n001 6", {(10, 5), (1, 6)}, "look like rows"),
        ("1.O\n2.O", {(1, 0), (2, 1)}, "for a count"),
        ("010\n\n001\n\n111", GLIDER, "between the rows"),
        ("b,o,b\nb,b,o\no,o,o", GLIDER, ""),
        (",█,\n,,█\n█,█,█", GLIDER, ""),
        ("x,y,Remarks\n1,0,top\n2,1,\n0,2,left", {(1, 0), (2, 1), (0, 2)}, "'Remarks'"),
        ("id,y,x\n7,0,1\n9,5,1", {(1, 0), (1, 5)}, "'id'"),
    ],
)
def test_a_lookalike_is_read_as_meant_or_with_a_warning(text, cells, warning):
    pattern, warnings = read(text)
    assert set(pattern.cells()) == cells
    assert warning in warnings if warning else not warnings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y,alive\n0,0,1\n1,0,0", "line 1: the column 'alive' may say"),
        ("x,y\n5,\n7,\n3,", "line 2: the coordinate 'y' is missing"),
        ("x,y\n5,\n7,1\n3,4", "line 2: the coordinate 'y' is missing"),
        ("5,1\n7,\n3,4", "line 2: a coordinate is missing"),
        ('{"rule": "B9/S23", "cells": [[1, 1, 1]]}', "^(?!line).*B9/S23"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(GolError, match=cause):
        read(text)


@pytest.mark.parametrize("cells", ["[[1, 1, 1]]", "[[5, 0], [2, 1]]"])
def test_the_rule_of_an_object_is_obeyed_without_a_warning(cells):
    pattern, warnings = read(f'{{"rule": "B36/S23", "cells": {cells}}}')
    assert (pattern.universe.rulestring, warnings) == ("B36/S23", "")
