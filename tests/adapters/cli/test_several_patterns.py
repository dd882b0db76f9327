import csv
import json

import pytest

both_commands = pytest.mark.parametrize("command", ["info", "identify"])


@both_commands
def test_each_line_of_json_is_that_of_the_pattern_alone_with_its_name(gol, command):
    names = ["glider", "blinker", "glider"]
    alone = [json.loads(gol(command, name, "--json").out) for name in names]
    lines = map(json.loads, gol(command, *names, "--json").out.splitlines())
    assert "pattern" not in alone[0]
    assert [(line.pop("pattern"), line) for line in lines] == list(zip(names, alone, strict=True))


@both_commands
def test_a_bad_pattern_is_named_and_the_rest_go_on(gol, command):
    status, out, err = gol(command, "missing.rle", "block", "pulsar", "tub", "--size", "8x8")
    good = [
        f"Pattern     {name}\n{gol(command, name, '--size', '8x8').out}"
        for name in ("block", "tub")
    ]
    assert (status, out) == (1, "\n".join(good))
    assert [line.split(": ")[1] for line in err.splitlines()] == [
        "missing.rle",
        "pulsar",
        "2 of 4 patterns failed",
    ]


@both_commands
@pytest.mark.parametrize(
    "words", [("-", "-"), ("tub", "--rule", "B9"), ("tub", "-s", 9, "--size", "9x9")]
)
def test_bad_usage_is_said_once_before_anything_is_read(gol, command, words):
    status, out, err = gol(command, "block", *words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_populations_share_one_header(gol):
    gol("run", "glider", "-o", "a,b.rle")
    out = gol("info", "a,b.rle", "block", "-g", 1, "--every", 1).out
    assert list(csv.reader(out.splitlines())) == [
        ["pattern", "generation", "population"],
        ["a,b.rle", "0", "5"],
        ["a,b.rle", "1", "5"],
        ["block", "0", "4"],
        ["block", "1", "4"],
    ]


def test_an_option_for_a_soup_is_not_ignored_in_silence(gol):
    assert "tub: --seed is only for a soup" in gol("info", "block", "tub", "--seed", 1).err
