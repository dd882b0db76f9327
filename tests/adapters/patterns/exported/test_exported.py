"""Tables, coordinates, JSON and arrays, as other programs export them."""

import pytest

from gol.adapters.patterns.exported import as_plain_text
from gol.adapters.patterns.formats.document import Document
from gol.domain.errors import GolError
from gol.domain.rules.life_like import CONWAY

GLIDER = ".O.\n..O\nOOO\n"
PAIRS = "#Life 1.06\n1 0\n-2 7\n"


def read(text):
    warnings = []
    return as_plain_text(text, Document(warnings.append), CONWAY), " ".join(warnings)


@pytest.mark.parametrize(
    "text",
    [
        "0,1,0\n0,0,1\n1,1,1",
        "0, 1, 0,\n0, 0, 1,\n1, 1, 1\n",
        "\n0;1;0;;\n\n0;0;1;;\n1;1;1;;\n;;;;\n",
        ",,,\n,0,1,0\n,0,0,1\n,1,1,1",
        "0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0",
        "0,0\t1,0\t0,0\n0,0\t0,0\t1,0\n1,0\t1,0\t1,0",
        '"0","1","0"\n"0","0","1"\n"1","1","1"',
        "  0  1  0\n  0  0  1\n  1  1  1",
        "\t0 1 0\n\t0 0 1\n\t1 1 1",
        "0.0e+00 1.0e+00 0.0e+00\n0.0 -0.0 1.\n1 1 1",
        "FALSE,TRUE,FALSE\nFalse,False,True\ntrue,true,true",
        ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1",
        "sep=|\n0|1|0\n0|0|1\n1|1|1",
        "3 3\n0,1,0\n0,0,1\n1,1,1",
        "3,3,\n0,1,0\n0,0,1\n1,1,1",
        "3\n3\n0 1 0\n0 0 1\n1 1 1",
        ",X,\n,,X\nX,X,X",
        ",1,\n,,1\n1,1,1",
        "\t#\t\n\t\t#\n#\t#\t#",
        ".,#,.\n.,.,#\n#,#,#",
        "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
        '{"cells": [[false, true, false], [false, false, true], [true, true, true],]}',
        '[".O.", "..O", "OOO"]',
        '[" # "\n "  #"\n "###"]',
        "grid = [  # the glider\n  (0, 1, 0),\n  (0, 0, 1),\n  (1, 1, 1),\n]",
        "import numpy as np\nx = np.array([[0,1,0],[0,0,1],[1,1,1]], dtype=np.uint8)",
        "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
        "[['.' 'O' '.']\n ['.' '.' 'O']\n ['O' 'O' 'O']]",
        "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
        "{{0,1,0},{0,0,1},{1,1,1}}",
        "int g[3][3] = {\n  {0,1,0}, // top\n  {0,0,1},\n  {1,1,1}\n};",
    ],
)
def test_a_glider_without_a_warning(text):
    assert read(text) == (GLIDER, "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("My board,,\n0,1,0\n\n0,0,1\n1,1,1", "title on line 1: 'My board'"),
        ("My own board\n\n0 1 0\n0 0 1\n1 1 1", "title on line 1"),
        ("A,B,C\n0,1,0\n0,0,1\n1,1,1", "title on line 1"),
        ('"","V1","V2","V3"\n"1",0,1,0\n"2",0,0,1\n"3",1,1,1', "title on line 1"),
        ("0,1,2\n0,1,0\n0,0,1\n1,1,1", "line 1, which numbers the columns"),
        ("0,0,1,0\n1,0,0,1\n2,1,1,1", "numbers the rows"),
        ("0,1,0\n0,,1\n1,1,1", "line 2: took an empty field for a dead cell"),
        ("0,1,0\n,,\n0,0,1\n1,1,1", "skipped line 2"),
        (",x\n,,x\nx,x,x", "line 1: this row has only 2 of 3"),
        (",x,\n\n,,x\n\nx,x,x", "empty line after each row"),
        ('{"wrap": true, "rows": [".O.", "..O", "OOO"]}', "'wrap'"),
        ('{"rule": {"b": [3]}, "rows": [".O.", "..O", "OOO"]}', "did not obey 'rule'"),
    ],
)
def test_a_glider_with_a_warning(text, warning):
    result, warned = read(text)
    assert result == GLIDER
    assert warning in warned


@pytest.mark.parametrize(
    "text",
    [
        "1,0\n-2,7",
        "x,y\n1,0\n-2,7",
        '"Y";"X"\n0;1\n7;-2',
        "row col\n0 1\n7 -2",
        "2\n1 0\n-2 7",
        "2,\n1,0,\n-2,7,",
        ",x,y\n0,1,0\n1,-2,7",
        "1.0e+00 0.0e+00\n-2.0e+00 7.0e+00",
        "[[1, 0], [-2, 7]]",
        "[[ 1  0]\n [-2  7]]",
        "(1, 0), (-2, 7)",
        "live = {(1, 0), (-2, 7)}",
        "[(np.int64(1), np.int64(0)), (np.int64(-2), np.int64(7))]",
        '{"cells": [{"x": 1, "y": 0}, {"y": 7, "x": -2}]}',
    ],
)
def test_coordinates(text):
    assert read(text) == (PAIRS, "")


@pytest.mark.parametrize(
    ("text", "result", "warning"),
    [
        ("0,0,0\n0,1,0\n0,0,0", "...\n.O.\n...\n", ""),
        ("1,1,1\n,,\n1,1,1", "OOO\n...\nOOO\n", ""),
        ("#\t0\t#\n0\t#\t0", "O.O\n.O.\n", ""),
        ("\tx\t\n\t\t\n\t\tx", ".O.\n...\n..O\n", ""),
        ("#Pandas\n1,0,1", "# Pandas\nO.O\n", ""),
        ("1 1\n1 1", "OO\nOO\n", ""),
        ("x,y\n0,1\n1,1", "#Life 1.06\n0 1\n1 1\n", ""),
        ("# y,x\n0,1\n1,1", "#Life 1.06\n# y,x\n1 0\n1 1\n", ""),
        ("{(0, 1), (1, 1)}", "#Life 1.06\n0 1\n1 1\n", ""),
        ("!Name: a\n# b, c\n1,0,1", "!Name: a\n# b, c\nO.O\n", ""),
        ('{"name": "a\\nOOO", "c": ["O.O"]}', "!Name: a OOO\nO.O\n", ""),
        ('{"rule": "B2/S", "c": ["O.O"]}', "O.O\n", ""),
        ("0 1\n1 1", "#Life 1.06\n0 1\n1 1\n", "or a picture two cells wide"),
        ("2\t3\n1\t1\n1\t1\n\t", "#Life 1.06\n2 3\n1 1\n1 1\n", "or a picture"),
        ("0,1\n5,6", "#Life 1.06\n0 1\n5 6\n", "heading 0,1"),
        (",0,1\n0,1,1\n1,1,1", "OO\nOO\n", "for numbering"),
        ("x,,x\n\nx,x,x", "O.O\n...\nOOO\n", "empty line 2"),
        ("#0,1,0\n1,1,1", "#0,1,0\nOOO\n", "for a comment"),
        ("1,0,1\n1,0,1\n\n1,0,0\n1,0,0", "O.O\nO.O\nO..\nO..\n", "joined 2 tables"),
        ("[1, 0, 1]", "O.O\n", "single row"),
    ],
)
def test_other_results(text, result, warning):
    found, warned = read(text)
    assert (found, bool(warned)) == (result, bool(warning))
    assert warning in warned


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,1\n1,1\n1,0", "could be coordinates, or a picture"),
        ("3,2\n0,1\n1,1\n1,1", "could be coordinates, or a picture"),
        ("[(0,1),(1,0),(1,1)]", "could be coordinates, or a picture"),
        ("#REF!,1,0\n0,0,1\n1,1,1", "line 1: '#REF!' is no cell"),
        ("0,1,0\n#N/A,#N/A,#N/A\n1,1,1", "line 2: '#N/A' is no cell"),
        ("0,l,0\n0,0,1\n1,1,1", "line 1: 'l' is no cell"),
        ("0 1 0\n0 2 1", "line 2: '2' is no cell"),
        ("0;1;0\n0;0,5;1", "line 2: '0,5' is no cell"),
        ("0,1,1\n0,1", "line 2: this row has only 2 of 3"),
        ("4,3\n0,1,0\n0,0,1\n1,1,1", "line 1: this seems to give a size of 4 by 3, but 3 rows"),
        ("3\n1,0\n-2,7", "line 1: this seems to give a size of 3, but 2 pairs"),
        ("x,y\n1,0\n2,7,1", "line 3: '2,7,1' is no pair"),
        ("x,y\n1,0\n2,7.5", "line 3: '7.5' is no coordinate"),
        ("x;y\n1.000;7", "could be 1 or 1000"),
        ("x,y\n1e999,7", "past the limit"),
        ("smoker,male,sick\n\n0,1,0\n0,0,1", "line 1: 'smoker,male,sick' begins no pattern"),
        (",\n\n,,#,3y", "line 3: '3y' is no cell"),
        ("[[1, \ud800]]", "this array is damaged"),
        ("0,1,0\nsee,the,note\n1,1,1", "line 2: 'see' is no cell"),
        ("X,O,X\nO,X,O", "cannot tell which of 'O', 'X'"),
        ("[[0, 1, 0],\n [0, 0, 1],\n [1, 1", "its brackets do not match"),
        ("[[0, 1, 0], [0, 1]]", "row 2: this row has only 2 of 3"),
        ("[[0, 1, null]]", "row 1: 'None' is no cell"),
        ("[[[0, 1, 0]]]", "nested too deeply"),
        ("[[0 1 ... 0]\n ...\n [1 1 ... 1]]", "line 1: an ellipsis"),
        ("[[0, 1, 0]] * 3", "no names or calculations"),
        ("[[0, 1, exit()]]", "no names or calculations"),
        ('{"a": [[0, 1, 0]], "b": [[1, 1, 1]]}', "both 'a' and 'b'"),
        ('{"a": [[0, 1, 0]], "a": [[1, 1, 1]]}', "all different"),
        ('{"a": 1}', "no value of this object"),
        pytest.param("[" * 100_000 + "1" + "]" * 100_000, "nested too deeply", id="deep"),
        pytest.param("(" * 100_000 + "1" + ")" * 100_000, "nested", id="deep tuple"),
        pytest.param("[1," + "-" * 100_000 + "1]", "nested too deeply", id="deep signs"),
        pytest.param(f"[[{'9' * 9000}, 1]]", "line 1", id="huge"),
        pytest.param(f"[[0x{'f' * 9000}, 1]]", "past the limit", id="huge hexadecimal"),
        pytest.param(f"x,y\n{'9' * 200_000},1", "line 2", id="huge field"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(GolError) as refusal:
        read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "011\n110",
        GLIDER,
        "\t.O.\n\t..O",
        ". O .\n. . O",
        "0 0 0\n# # #\n0 0 0",
        "3 3\n010\n001\n111",
        "Step 0:\n2,3\n...\n.*.",
        "1 0\n-2 7",
        "#Life 1.06\n0 1\n1 1",
        "#Life 1.05\n#P 0 0\n.*",
        "#C 0,1,0\nx = 3, y = 3\nbo$2bo$3o!\n1,2",
        "[M2] (golly)\n$.*$\n4 0 1 0 1",
        "[code]0 1 0\n0 0 1[/code]",
        "Dear Ann,\n\nI have 1, 2 or 3 of them.",
        "0,1,0\n0,0,1\n\nThanks, Ann",
        "[1] A footnote.",
        "[[0, 1, 0]]\nis what I saw",
    ],
)
def test_other_texts_are_left_alone(text):
    assert read(text) == (None, "")
