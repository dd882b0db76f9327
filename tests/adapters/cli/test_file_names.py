"""Wildcards on Windows, and names that are nothing but an extension."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from gol.adapters.cli import main


@pytest.fixture
def windows(gol, monkeypatch):
    monkeypatch.setattr(main, "sys", SimpleNamespace(**vars(main.sys) | {"platform": "win32"}))
    for pattern, name in [("glider", "b[1].rle"), ("block", "a.rle")]:
        gol("run", pattern, "-o", name)
    return gol


@pytest.mark.parametrize("word", ["*.rle", "*"])
def test_windows_gets_the_files_that_match(windows, word):
    lines = windows("identify", "--json", word).out.splitlines()
    assert [json.loads(line)["name"] for line in lines] == ["block", "glider"]


def test_a_bracket_is_no_wildcard_there(windows):
    assert windows("run", "b[1].r?e") == windows("run", "b[1].rle")


def test_the_value_of_an_option_and_a_word_with_no_match_stay(windows):
    assert "*" in windows("a.*", "-l", "*", "-g", 0).out
    assert "*.mc" in windows("identify", "*.mc").err


@pytest.mark.parametrize(
    ("name", "sign"), [(".svg", b"<svg"), (".PNG", b"PNG"), (".html", b"html"), ("a", b"GIF")]
)
def test_a_recording_named_by_its_extension_has_that_format(gol, name, sign):
    pytest.importorskip("PIL")
    assert gol("record", "glider", "-o", name).status == 0
    assert sign in Path(name).read_bytes()[:60]
