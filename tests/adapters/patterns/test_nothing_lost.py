"""A file is never replaced by less than it held, and whatever is saved opens again whole."""

import os
import textwrap
import warnings
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import gol as library
from gol.adapters.explorer.disk_files import DiskFiles
from gol.adapters.patterns.load import load_file
from gol.adapters.rendering.text import printable
from gol.application.universes.spec import UniverseSpec

EXTENSIONS = ["rle", "mc", "cells", "lif"]
BEYOND = "#CXRLE Pos=-4,0\nx = 9, y = 1, rule = B3/S23:T5,5\n9o!\n"
MARKED = "x = 4, y = 1, rule = LifeHistory\nACAD!\n"
TABLE = "@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n"
IN_SEEP = "x = 2, y = 1, rule = Seep\n2o!\n"
SEEP = f"@RULE Seep\n{TABLE}"


@pytest.mark.parametrize(
    ("text", "options", "loss"),
    [
        (BEYOND, [], "cells beyond its grid"),
        ("#C [[ PASTE 2o$2o! 5 0 ]]\nx = 1, y = 1\no!\n", [], "LifeViewer"),
        (IN_SEEP + SEEP + SEEP, [], "a second @RULE"),
        (MARKED, ["--format", "cells"], "its marks"),
        (MARKED, ["--rule", "HighLife"], "its marks"),
        ("#CXRLE Gen=7\nx = 1, y = 1\no!\n", ["--format", "life106"], "its generation"),
        ("#Life 1.06\n4 5\n", ["--format", "cells"], "its position"),
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!\n", [], "a second pattern"),
        ("Look at this one:\nx = 1, y = 1\no!\n", [], "the text around"),
        ("P1 2 1 1 0\n", [], "the image"),
    ],
)
def test_a_file_is_not_replaced_by_less(gol, text, options, loss):
    Path("a.rle").write_text(text)
    done = gol("run", "a.rle", "-o", "./a.rle", *options)
    assert (done.status, loss in done.err.splitlines()[-1]) == (1, True)
    assert Path("a.rle").read_text() == text
    assert gol("run", "a.rle", "-o", "b.rle", *options).status == 0


@pytest.mark.parametrize(
    ("name", "text", "options"),
    [
        ("a.rle", MARKED, []),
        ("a.rle", MARKED, ["--no-marks"]),
        ("a.cells", "!Name: A\n\n....\n.OOO\n", ["-g", 1]),
        ("a.lif", "#Life 1.06\n4 5\n", ["-g", 1]),
    ],
)
def test_a_file_is_replaced_if_it_loses_nothing_unasked(gol, name, text, options):
    Path(name).write_text(text)
    for _ in range(2):
        assert gol("run", name, "-o", name, *options) == (0, "", "")


@pytest.mark.parametrize("header", ["x = 1, y = 1", "x=1,y=1"])
def test_a_second_pattern_is_seen_in_a_file_too_long_to_tidy(gol, header):
    Path("a.rle").write_text(f"{header}\n" + "o$\n" * 50_001 + f"o!\n{header}\no!\n")
    assert "would lose a second pattern" in gol("run", "a.rle", "-o", "a.rle").err


@contextmanager
def on_standard_input(name):
    before = os.dup(0)
    try:
        with Path(name).open("rb") as file:
            os.dup2(file.fileno(), 0)
        yield
    finally:
        os.dup2(before, 0)
        os.close(before)


def test_the_file_is_known_by_a_link_and_on_standard_input(gol):
    Path("a.rle").write_text(BEYOND)
    os.link("a.rle", "link.rle")
    assert "would lose" in gol("run", "link.rle", "-o", "a.rle").err
    with on_standard_input("a.rle"):
        assert "would lose" in gol("run", "-", "-o", "a.rle").err


def test_a_zip_is_not_replaced_by_its_member(gol):
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("a.rle", MARKED)
    assert "rest of the zip" in gol("run", "a.zip/a.rle", "-o", "a.zip", "--format", "rle").err
    with on_standard_input("a.zip"):
        assert "rest of the zip" in gol("run", "-", "-o", "a.zip", "--format", "rle").err


@pytest.mark.parametrize("name", ["a.png", "a.gif", "a.svg"])
def test_a_recording_does_not_replace_the_file_that_it_plays(gol, name):
    Path(name).write_text(MARKED)
    done = gol("record", name, "-o", f"./{name}")
    assert (done.status, "is the pattern's own file" in done.err) == (1, True)
    with pytest.raises(library.GolError, match="own file"):
        library.record(library.load(name).advance(), name)
    assert Path(name).read_text() == MARKED


def test_the_library_refuses_even_after_a_change(tmp_path):
    (path := tmp_path / "a.rle").write_text(BEYOND)
    with pytest.warns(UserWarning, match="beyond"):
        pattern = library.load(path)
    for changed in (pattern.advance().flip("x"), pattern.crop(0, 0, 1, 1) | pattern):
        with pytest.raises(library.GolError, match="would lose the live cells beyond"):
            library.save(changed, path)


def test_the_game_names_the_loss_until_the_file_is_replaced(tmp_path):
    (path := tmp_path / "a.rle").write_text(BEYOND)
    pattern, files = load_file(str(path), UniverseSpec(), lambda _: None), DiskFiles()
    lost = "the file would lose the live cells beyond its grid"
    assert files.warnings_for(pattern, str(path)) == [lost]
    files.save(pattern, str(path), lambda _: None)
    assert files.warnings_for(pattern, str(path)) == []


@pytest.mark.parametrize("extension", ["cells", "lif"])
@pytest.mark.parametrize("rule", ["B36/S23", "B3/S23:T9,7", "B3/S23:T0,9", "B013/S23:K8*,8"])
def test_a_comment_keeps_the_rule_and_the_grid(gol, extension, rule):
    options = "glider", "--rule", rule, "-g", 5
    assert gol("run", *options, "-o", f"a.{extension}").status == 0
    assert gol("run", f"a.{extension}") == gol("run", *options)


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_rules_that_are_not_run_survive_saving(gol, extension):
    Path("a.rle").write_text(f"{IN_SEEP}@RULE Tint\n@COLORS\n1 9 8 7\n{SEEP}@RULE Other\n{TABLE}")
    assert gol("run", "a.rle", "-o", f"b.{extension}").status == 0
    rules = gol("run", f"b.{extension}").out.partition("!\n")[2]
    assert rules == f"{SEEP}@RULE Tint\n@COLORS\n1 9 8 7\n@RULE Other\n{TABLE}"


def test_colours_inside_a_file_are_obeyed_and_do_not_pile_up():
    pattern = library.parse(
        "x = 1, y = 1, rule = WireWorld\nA!\n@RULE WireWorld\n@COLORS\n1 9 8 7\n"
    )
    again = library.parse(pattern.to_rle())
    assert pattern.universe.rule.colours[1] == again.universe.rule.colours[1] == (9, 8, 7)
    assert again.to_rle() == pattern.to_rle()


@pytest.mark.parametrize("extension", ["rle", "mc"])
@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ("WireWorld", "WireWorld"),
        ("LifeHistory", "LifeHistory"),
        ("LifeSuper", "LifeSuper"),
        ("Brian's Brain", "_2_3"),
        ("R2,C3,M0,S2..3,B3..3,NM", "R2,C3,M0,S2..3,B3..3,NM"),
    ],
)
def test_saved_colours_are_drawn(gol, extension, rule, name):
    looks = f"@RULE {name}\n@COLORS\n1 9 8 7\n2 250 1 2\n"
    Path("a.rle").write_text(f"x = 2, y = 1, rule = {rule}\nAB!\n{looks}")
    assert gol("run", "a.rle", "-o", f"b.{extension}").status == 0
    assert gol("record", f"b.{extension}", "-o", "b.svg").status == 0
    picture = Path("b.svg").read_text()
    assert "#090807" in picture
    assert "#fa0102" in picture


def test_a_name_that_is_only_an_extension_chooses_the_format(gol):
    assert gol("run", "glider", "-o", ".mc") == (0, "", "")
    assert Path(".mc").read_text().startswith("[M2]")


@pytest.mark.parametrize("indent", ["", "    "])
@pytest.mark.parametrize("form", ["{1}{0}", "{0}\n{1}", "```\n{0}\n{1}```\n", "{0}{1}Enjoy!\n"])
def test_a_rule_and_its_pattern_come_in_either_order(indent, form):
    pattern = library.parse(textwrap.indent(form.format(SEEP, f"#N Two\n{IN_SEEP}"), indent))
    assert (pattern.name, pattern.rule, pattern.advance().population) == ("Two", "Seep", 8)


PIECES = [
    *("@RULE X", "@RULE", "```", "[/code]", "<pre>x</pre>", "&amp;", "> ", "x = 1, y = 1", "o$o!"),
    *("Rule: HighLife", "gol Pos=1,1 Gen=1 Rule=B2/S", "Name: N", "#R 23/36", "#P 1 1", "[M2]"),
    *("Author: A", "Name:", "Name", "@RULE x", "[[ PASTE o! ]]", "#CXRLE Gen=5", "5k@!"),
    *("\n", "\n", "\r", "\f", "\t", " ", "\x1a", "\x85", "\u2028", "\ufeff", "!", "#", ".O", "é"),
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map("".join)


def spelled(text):
    return printable(text.expandtabs())


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize("comment", ["Name: X", " Author : X", "Rule: B2/S", "@RULE x", "  a"])
def test_a_comment_stays_a_comment(tmp_path, extension, comment):
    pattern = evolve(library.parse("o!"), comments=(comment,))
    library.save(pattern, path := tmp_path / f"a.{extension}")
    opened = library.load(path)
    assert (opened.name, opened.author, opened.comments) == (None, None, (comment,))
    assert opened == pattern


def check_round_trip(pattern, path):
    with warnings.catch_warnings(action="ignore"):
        library.save(pattern, path)
    with warnings.catch_warnings(action="error"):
        warnings.filterwarnings("ignore", "did not run the LifeViewer script")
        opened = library.load(path)
    name, author = (spelled(text or "").strip() or None for text in (pattern.name, pattern.author))
    assert (opened.name, opened.author) == (name, author)
    assert opened.comments == tuple(spelled(text).rstrip() for text in pattern.comments)
    if path.suffix == ".cells" and pattern.population:  # A picture of Life has no position.
        here, there = pattern.bounds, opened.bounds
        opened = opened.translate(here.x - there.x, here.y - there.y)
    assert opened == pattern
    assert opened.universe.rule.colours == pattern.universe.rule.colours


def test_whatever_is_saved_opens_equal(tmp_path):
    rule_file = tmp_path / "rules" / "Seep.rule"
    rule_file.parent.mkdir()

    @settings(derandomize=True, max_examples=150, deadline=None)
    @given(
        st.sets(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), max_size=4),
        st.sampled_from(["Life", "B36/S23:T9,9", str(rule_file)]),
        st.tuples(st.none() | TEXTS, st.none() | TEXTS, st.lists(TEXTS, max_size=3).map(tuple)),
        st.tuples(TEXTS, TEXTS),
    )
    def check(cells, rule, notes, prose):
        text = f"@RULE Seep\n{prose[0]}\n{TABLE}\f\n@NOTES\n{prose[1]}\n@COLORS\n1 9 8 7\n"
        rule_file.write_bytes(text.encode())
        pattern = library.Pattern.from_cells(cells, rule=rule)
        pattern = evolve(pattern, name=notes[0], author=notes[1], comments=notes[2])
        for extension in EXTENSIONS:
            check_round_trip(pattern, tmp_path / f"a.{extension}")

    check()
