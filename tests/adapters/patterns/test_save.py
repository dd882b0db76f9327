"""Writing each format, and writing a file whole or not at all."""

import os
import re
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

import gol
from gol.adapters.files import check_writable, replacing
from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.save import WRITERS, lines_for
from gol.application.universes.spec import UniverseSpec
from gol.domain.engines.plane import Plane
from gol.domain.errors import GolError
from gol.domain.geometry import spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.pattern import Pattern

from support.pictures import GLIDER, board, grids, rules
from support.systems import IS_POSIX, posix_only

words = st.text("abc XYZ:#!$é🟪", min_size=1, max_size=12).map(str.strip).filter(bool)


@st.composite
def patterns(draw, reach=2**80):
    rule, generation = draw(rules), draw(st.integers(0, 2**90))
    if draw(st.booleans()):
        universe = board(draw(grids(40)), rule, draw(st.booleans()), generation)
    else:
        places = st.integers(-40, 40) | st.integers(-reach, reach)
        spans = draw(st.lists(st.tuples(places, places, st.integers(0, 2**150))))
        universe = Plane.empty(rule).cleared(generation).paste(spans)
    return Pattern(
        universe, draw(st.none() | words), draw(st.none() | words), tuple(draw(st.lists(words)))
    )


def written(pattern, file_format="rle", warn=lambda _: None):
    return "".join(lines_for(pattern, file_format, warn))


def round_trip(pattern, file_format):
    back = read_pattern(written(pattern, file_format), UniverseSpec(), pytest.fail)
    assert (back.name, back.author, back.comments) == (
        pattern.name,
        pattern.author,
        pattern.comments,
    )
    return back


@given(patterns())
def test_rle_and_macrocell_keep_everything_and_life_106_the_cells(pattern):
    def facts(p):
        return list(p.cells()), p.rule, p.edges, p.universe.topology.extent, p.generation

    assert facts(round_trip(pattern, "rle")) == facts(pattern)
    assert facts(round_trip(pattern, "mc")) == facts(pattern)
    assert list(round_trip(pattern, "life106").cells()) == list(pattern.cells())


@given(patterns(reach=200))
def test_plaintext_keeps_the_shape(pattern):
    box = pattern.bounds
    shape = [(x - box.x, y - box.y) for x, y in pattern.cells()]
    opened = round_trip(pattern, "cells")
    keeps_place = pattern.grid or pattern.universe.rule != CONWAY
    assert list(opened.cells()) == (list(pattern.cells()) if keeps_place else shape)


def test_rle_is_written_as_golly_writes_it():
    plane = Plane.empty(CONWAY).cleared(7).paste([(-1, 5, 0b1101), (30, 8, 2**40 - 1)])
    assert written(Pattern(plane, "A name")).splitlines() == [
        "#CXRLE Pos=-1,5 Gen=7",
        "#N A name",
        "x = 71, y = 4, rule = B3/S23",
        "ob2o3$31b40o!",
    ]


def test_rle_lines_are_short_and_split_no_token():
    body = written(gol.load("acorn").advance(900)).partition("B3/S23\n")[2].splitlines()
    assert len(body) > 5
    assert all(len(line) <= 70 and re.fullmatch(r"(\d*[bo$!])+", line) for line in body)


@pytest.mark.parametrize("file_format", WRITERS)
def test_notes_cannot_hold_control_codes(file_format):
    text = written(evolve(gol.load("block"), name="a\x1b[2J\nb"), file_format)
    assert "a\\x1b[2J\\nb\n" in text


@pytest.mark.parametrize(
    ("file_format", "count"), [("rle", 0), ("mc", 0), ("cells", 1), ("life106", 1)]
)
def test_a_rule_that_golly_would_not_see_warns(file_format, count):
    warnings = []
    written(gol.load("block", rule="maze:T9"), file_format, warnings.append)
    assert len(warnings) == count


@pytest.mark.parametrize(
    ("generation", "file_format", "limit"),
    [
        (10**12, "rle", "50 million.*mc"),
        (10**12, "life106", "50 million"),
        (10**5, "cells", "2\\^28"),
    ],
)
def test_limits_on_writing(generation, file_format, limit):
    with pytest.raises(GolError, match=limit):
        lines_for(gol.load("gosper-glider-gun").advance(generation), file_format, pytest.fail)


def test_a_picture_too_wide_for_golly_warns():
    warnings = []
    written(
        Pattern(Plane.empty(CONWAY).paste([(0, 0, 1), (20_000, 0, 1)])), "cells", warnings.append
    )
    assert "Golly" in warnings[0]


def test_macrocell_holds_what_no_list_could():
    huge = gol.load("gosper-glider-gun").advance(10**12)
    back = round_trip(huge, "mc")
    assert (back.bounds, back.advance(30).population) == (huge.bounds, huge.population + 5)


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(KeyboardInterrupt, KeyboardInterrupt), (OSError(28, "No space"), GolError)],
)
def test_a_failed_write_leaves_the_old_file_whole(tmp_path, failure, seen):
    path = tmp_path / "old.rle"
    path.write_text("old")

    def write_half():
        with replacing(path) as file:
            file.write(b"half")
            raise failure

    with pytest.raises(seen):
        write_half()
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@posix_only("permission bits")
def test_saving_keeps_a_link_and_a_mode(tmp_path):
    real, link = tmp_path / "real.rle", tmp_path / "link.rle"
    real.touch(mode=0o600)
    link.symlink_to(real)
    gol.save(gol.load("block"), link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, gol.load(real).population) == (
        True,
        0o600,
        4,
    )


@posix_only("named pipes in folders")
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    gol.save(gol.load("block"), pipe)
    assert os.read(reader, 1000).endswith(b"2o$2o!\n")
    os.close(reader)


@pytest.mark.parametrize("file_format", ["rle", "life106"])
@pytest.mark.parametrize(("x", "warns"), [(2**31 - 2, False), (2**31, True), (-(2**31) - 1, True)])
def test_coordinates_too_large_for_golly_warn(file_format, x, warns):
    warnings = []
    written(Pattern(Plane.empty(CONWAY).paste([(x, 0, 1)])), file_format, warnings.append)
    assert ["use mc" in warning for warning in warnings] == [True] * warns


@pytest.mark.parametrize("file_format", ["rle", "life106", "mc"])
@pytest.mark.parametrize("generations", [0, 16, 24, 400])
@pytest.mark.parametrize("way", [1, -1])
def test_what_is_written_can_be_read(file_format, generations, way):
    glider = {(way * (x + 2**250 - 7), way * (y + 2**250 - 7)) for x, y in GLIDER}
    pattern = Pattern(Plane.empty(CONWAY).paste(spans_of(glider))).advance(generations)
    if generations <= 16:
        assert list(round_trip(pattern, file_format).cells()) == list(pattern.cells())
    else:
        with pytest.raises(GolError, match="2\\^250"):
            written(pattern, file_format)


def test_a_file_too_long_to_read_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr("gol.domain.limits.MAX_TEXT_BYTES", 100)
    with pytest.raises(GolError, match="could not be opened again"):
        gol.save(gol.load("pulsar"), tmp_path / "a.lif")
    assert list(tmp_path.iterdir()) == []


@posix_only("chown")
@pytest.mark.skipif(IS_POSIX and os.geteuid() != 0, reason="only root can give a file away")
def test_saving_keeps_the_owner(tmp_path):
    (path := tmp_path / "theirs.rle").touch()
    os.chown(path, 1234, 5678)
    gol.save(gol.load("block"), path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_a_folder_that_takes_no_new_file_is_refused_before_the_work(tmp_path, monkeypatch):
    (path := tmp_path / "writable.rle").touch()

    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "touch", refuse)
    with pytest.raises(GolError, match="permission denied"):
        check_writable(path)
