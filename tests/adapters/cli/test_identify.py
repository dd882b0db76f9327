import json

import pytest

NULLS = dict.fromkeys(
    ["period", "displacement", "speed", "apgcode", "name", "settled_at", "census", "fires", "seed"]
) | dict.fromkeys(["heat", "mod", "box", "rotor", "stator", "volatility", "growth"])
GLIDER = {"apgcode": "xq4_153", "name": "glider", "count": 1}
BLOCK = {"apgcode": "xs4_33", "name": "block", "count": 1}
AT_ORIGIN = {"places": [[0, 0]]}


@pytest.mark.parametrize(
    ("arguments", "facts"),
    [
        (
            "glider",
            {
                "kind": "spaceship",
                "period": 4,
                "displacement": [1, 1],
                "speed": "c/4 diagonal",
                "apgcode": "xq4_153",
                "name": "glider",
                "objects": [GLIDER | AT_ORIGIN],
                "heat": 4,
                "mod": 2,
            },
        ),
        (
            "xs4_33",
            {
                "kind": "still life",
                "period": 1,
                "displacement": [0, 0],
                "apgcode": "xs4_33",
                "name": "block",
                "objects": [BLOCK | AT_ORIGIN],
            },
        ),
        ("diehard", {"kind": "dies", "settled_at": 130, "name": "diehard", "objects": []}),
        (
            "gosper-glider-gun",
            {
                "kind": "grows",
                "period": 30,
                "name": "gosper-glider-gun",
                "growth": "yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03",
                "objects": [BLOCK | {"count": 2, "places": [[34, 2], [0, 4]]}],
                "fires": [GLIDER],
            },
        ),
        ("acorn --max-generations 50", {"kind": "unknown", "name": "acorn", "objects": []}),
        (
            "xs3_13",
            {
                "kind": "settles",
                "settled_at": 1,
                "census": [BLOCK | AT_ORIGIN],
                "objects": [],
            },
        ),
    ],
)
def test_identify_as_json(gol, arguments, facts):
    assert json.loads(gol("identify", *arguments.split(), "--json").out) == NULLS | facts


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("weekender", "spaceship of period 7, heading north at 2c/7 orthogonal"),
        ("lwss", "heading west at c/2 orthogonal"),
        ("block", "Block: a still life of 4 cells.\nApgcode     xs4_33\n"),
        ("gosper-glider-gun", "a gun that fires gliders, 5 cells in each period of 30.\n"),
        ("gosper-glider-gun", "Has now     block x2\n"),
        ("glider -s 20", "Has now     glider x1\nBecomes\n         1  block"),
        ("blinker", "Blinker: an oscillator of period 2."),
        ("diehard", "▁  0 to 40"),
        ("b-heptomino", "  3  block   xs4_33\n"),
    ],
)
def test_identify_in_words(gol, name, words):
    assert words in gol("identify", *name.split()).out


@pytest.mark.parametrize(
    ("name", "generation", "sentence", "settled_at"),
    [
        ("b-heptomino", 147, "It settles at generation 148, into 6 objects.", 148),
        ("b-heptomino", 148, "It has already settled, into 6 objects.", 148),
        ("b-heptomino", 2000, "It has already settled, into 6 objects.", 2000),
        ("diehard", 129, "It dies at generation 130.", 130),
        ("diehard", 2000, "It has no live cells.", 2000),
    ],
)
def test_only_a_generation_that_was_seen_is_named(
    gol, tmp_path, name, generation, sentence, settled_at
):
    later = str(tmp_path / "later.rle")
    gol("run", name, "-g", str(generation), "-o", later)
    assert gol("identify", later).out.splitlines()[0] == sentence
    assert json.loads(gol("identify", later, "--json").out)["settled_at"] == settled_at


@pytest.mark.parametrize("code", ["xs5_33", "xs4_0", "xs4_y", "XQ4_153", "yl144_1_16_afb5"])
def test_a_bad_apgcode_is_called_one(gol, code):
    done = gol("info", code)
    assert (done.status, "apgcode" in done.err) == (1, True)


def test_giving_up_on_size_says_so(gol):
    assert "too large" in gol("identify", "--size", "1500x1500").out
