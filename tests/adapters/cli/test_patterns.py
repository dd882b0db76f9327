"""`gol patterns`, GOL_PATH, `empty`, and the comments in `gol info`."""

import gzip
import json
import os
import zipfile

import pytest

from gol.adapters.explorer.installed_patterns import InstalledPatterns
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError

from support.systems import ESCAPE_IN_A_NAME, IS_POSIX, posix_only


def load_in_game(patterns, name):
    return patterns.load(name, UniverseSpec(), lambda _warning: None)


@pytest.fixture(autouse=True)
def no_collections(monkeypatch):
    monkeypatch.delenv("GOL_PATH", raising=False)


@pytest.fixture
def collections(tmp_path, monkeypatch):
    """Each file is a row, of a length that no other has."""
    folder = tmp_path / "mine"
    (folder / "deep/er").mkdir(parents=True)
    files = {"My_Row.rle": 11, "deep/er/v1.2.RLE": 12, "glider.rle": 13, "deep/glider.rle": 14}
    clearing = f"a{ESCAPE_IN_A_NAME}[2J.rle"
    for name, length in {**files, ".hidden.rle": 1, "notes.txt": 2, clearing: 15}.items():
        (folder / name).write_text(f"{length}o!")
    (folder / "packed.rle.gz").write_bytes(gzip.compress(b"16o!"))
    (folder / "broken.rle").write_text("no pattern")
    if IS_POSIX:
        (folder / "deep/again").symlink_to(folder)
        os.mkfifo(folder / "pipe.rle")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("in/zipped.rle", "17o!")
        archive.writestr("My_Row.rle", "18o!")
        archive.writestr("__MACOSX/in/._zipped.rle", "")
    monkeypatch.setenv("GOL_PATH", os.pathsep.join([str(folder), "", str(tmp_path / "all.zip")]))


def facts(gol, *arguments):
    return json.loads(gol(*arguments, "--json").out)


@pytest.mark.parametrize("kind", ["still life", "still-life", "Still_Lifes"])
def test_a_kind_is_spelled_as_a_name_is(gol, kind):
    assert {e["kind"] for e in facts(gol, "patterns", "--kind", kind)} == {"still life"}


def test_kinds_add_up_and_words_narrow_them(gol):
    found = facts(gol, "patterns", "--kind", "gun", "--kind", "puffer", "gosper", "1971")
    assert [entry["name"] for entry in found] == ["new-gun", "puffer-1"]
    assert (found[1]["period"], found[1]["speed"]) == (128, "c/2 orthogonal")


def test_what_has_that_name_comes_first(gol):
    assert gol("patterns", "glider").out.split()[0] == "glider"
    assert gol("patterns", "fishhook").out.split()[0] == "eater"


def test_nothing_found(gol):
    assert facts(gol, "patterns", "zebra") == []
    assert "no gun mentions 'pond'" in gol("patterns", "--kind", "gun", "pond").err
    assert "GOL_PATH" in gol("patterns", "--kind", "file").err
    done = gol("patterns", "--kind", "fish")
    assert (done.status, "oscillator" in done.err) == (2, True)


def test_empty_is_an_empty_plane(gol):
    found = facts(gol, "info", "empty")
    assert (found["population"], found["edges"]) == (0, "infinite")
    assert facts(gol, "info", "empty", "--size", "9x7", "--edges", "wrap")["grid"] == "T9,7"


def test_info_shows_every_comment_safely(gol, tmp_path):
    (tmp_path / "a.rle").write_text("#N a\n#C one\n#C\n#C two \x1b[2J\nx = 1, y = 1\no!")
    assert (
        "Name        a\nAbout       one\n\n            two \\x1b[2J\nRule"
        in gol("info", "a.rle").out
    )


@pytest.mark.usefixtures("collections")
class TestWithCollections:
    @pytest.mark.parametrize(
        ("name", "population"),
        [("my row", 11), ("v1.2", 12), ("er/v1.2", 12), ("glider", 5), ("glider.rle", 13)],
    )
    def test_a_file_opens_by_name(self, gol, name, population):
        assert facts(gol, "info", name)["population"] == population

    def test_each_listed_name_opens_its_own_file(self, gol):
        names = [e["name"] for e in facts(gol, "patterns", "--kind", "file")]
        patterns = InstalledPatterns()
        assert [choice.name for choice in patterns.choices()][-len(names) :] == names
        names.remove("broken")
        assert sorted(facts(gol, "info", name)["population"] for name in names) == [*range(11, 19)]
        assert sorted(load_in_game(patterns, name).population for name in names) == [*range(11, 19)]
        assert ESCAPE_IN_A_NAME not in gol("patterns").out

    def test_a_broken_file_is_reported_only_when_opened(self, gol):
        assert gol("patterns").err == ""
        assert f"mine{os.sep}broken.rle: " in gol("info", "broken").err

    def test_a_mistyped_name_is_corrected(self, gol):
        assert "did you mean zipped" in gol("info", "ziped").err

    @pytest.mark.parametrize(("place", "cause"), [("gone", "no such"), ("mine/notes.txt", "zip")])
    def test_a_bad_place_harms_no_other(self, gol, monkeypatch, place, cause):
        monkeypatch.setenv("GOL_PATH", f"{place}{os.pathsep}all.zip")
        for done in gol("patterns", "zipped"), gol("info", "zipped"), gol("info", "nonesuch"):
            assert f"cannot list {place}, on GOL_PATH" in done.err
            assert cause in done.err
        assert facts(gol, "info", "zipped")["population"] == 17
        assert gol("info", "pond").err == ""
        assert "cannot list" in InstalledPatterns().choices()[-1].about

    def test_a_game_loads_any_pattern(self, tmp_path, monkeypatch):
        monkeypatch.setenv("HOME" if IS_POSIX else "USERPROFILE", str(tmp_path))
        names = "pond", "Fishhook", "xq4_153", "~/mine/glider.rle", "zipped", "empty"
        assert [load_in_game(InstalledPatterns(), name).population for name in names] == [
            8,
            7,
            5,
            13,
            17,
            0,
        ]

    @pytest.mark.parametrize(
        "name",
        [
            "-",
            pytest.param("mine/pipe.rle", marks=posix_only("named pipes in folders")),
            "mine",
            "",
            "broken",
            "a\0.rle",
            "x" * 999 + ".",
        ],
    )
    def test_a_game_refuses_the_rest_without_waiting(self, tmp_path, monkeypatch, name):
        monkeypatch.chdir(tmp_path)
        with pytest.raises(GolError):
            load_in_game(InstalledPatterns(), name)
