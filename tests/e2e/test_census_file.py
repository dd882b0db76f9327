"""`gol search --census` keeps a search, and goes on with it."""

import json
import re
import signal
import subprocess
from pathlib import Path

import pytest

from support.terminals import ENVIRONMENT, GOL_WITH_PROGRESS, eventually, gol_after

pytestmark = pytest.mark.usefixtures("compiled")
FILE = Path("hunt.json")
SEARCH = ("search", "--workers", 1, "--engine", "auto")
KEPT = (*SEARCH, "--census", FILE)


def saved(file=FILE):
    return json.loads(file.read_bytes())


@pytest.mark.parametrize(
    "options",
    [
        ("--seed", "t"),
        ("--seed", "", "--start", 95),
        ("--seed", "a/b3s2", "--symmetry", "D2_+1"),
        ("--seed", "é 1", "--rule", "highlife"),
        ("--seed", "t", "--rule", "12/34/3"),
    ],
)
def test_a_search_in_parts_gives_the_result_of_an_unbroken_one(gol, options):
    gol(*KEPT, *options, "--soups", 3)
    gol(*KEPT, *options, "--soups", 30)
    last = gol(*KEPT, "--soups", 27, "--json")
    whole = gol(*SEARCH, *options, "--soups", 60, "--json").out
    assert last.out == whole == gol(*KEPT, "--soups", 0, "--json").out
    assert saved() == {"format": 1, **json.loads(whole)}
    assert list(Path().iterdir()) == [FILE]


@pytest.mark.parametrize(
    "option", [("--seed", "u"), ("--rule", "life"), ("--symmetry", "C1"), ("--start", 7)]
)
def test_an_option_that_disagrees_is_bad_usage(gol, option):
    gol(*KEPT, "--soups", 2, "--seed", "t", "--rule", "highlife", "--symmetry", "C2_4")
    before = FILE.read_bytes()
    done = gol(*KEPT, *option)
    assert (done.status, FILE.read_bytes()) == (2, before)
    assert f"leave out {option[0]}" in done.err


def test_no_soups_need_a_census_to_print(gol):
    assert gol("search", "--soups", 0).status == 2
    assert "no such file" in gol(*KEPT, "--soups", 0).err
    assert not FILE.exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}\n", "", "damaged"),
        ("{", "[" * 100_000, "damaged"),
        ('"format": 1', '"format": 2', "newer gol"),
        ('"format": 1', '"other": 1', "no census"),
        ('"soups": 2', '"soups": true', '"soups"'),
        ('"soups": 2', '"soups": 1', "not one of its own"),
        ('"count": ', '"count": -', '"count"'),
        ('"seed": "t"', '"seed": "u"', "not one of its own"),
        ('"seed": "t"', r'"seed": "\u001b[2J"', "cannot be printed"),
        ("B3/S23", r"\u001b[2J", "no rule"),
        ("xs4_33", "xs5_33", "mistyped"),
        ("xs4_33", "xs6_696", "twice"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_and_left_as_it_is(gol, old, new, cause):
    gol(*KEPT, "--soups", 2, "--seed", "t")
    FILE.write_text(text := FILE.read_text().replace(old, new))
    done = gol(*KEPT, "--soups", 1)
    assert (done.status, done.out, FILE.read_text()) == (1, "", text)
    assert cause in done.err
    assert "\x1b" not in done.err


def test_a_name_from_the_file_stays_text_and_gives_way_to_the_present_one(gol):
    gol(*KEPT, "--soups", 2, "--seed", "t")
    FILE.write_text(FILE.read_text().replace('"block"', r'"\u001b[2J"'))
    text = gol(*KEPT, "--soups", 0).out
    assert "[2J" in text
    assert "\x1b" not in text
    assert gol(*KEPT, "--soups", 3).out == gol(*SEARCH, "--soups", 5, "--seed", "t").out


def test_only_the_first_unsettled_soups_are_listed(gol, monkeypatch):
    monkeypatch.setattr("gol.application.analysis.batch._MOST_UNSETTLED_LISTED", 2)
    gol(*KEPT, "--soups", 3, "--seed", "t", "--rule", "B2/S")
    assert "Unsettled: 4 " in gol(*KEPT, "--soups", 1).out
    assert saved()["unsettled"] == ["soup:C1/t0/b2s", "soup:C1/t1/b2s"]


def test_a_killed_search_has_saved_its_work_and_frees_the_file(gol):
    often = gol_after("import gol.adapters.cli.commands.search as s; s._SECONDS_PER_SAVE = 0.2")
    arguments = map(str, [*KEPT, "--seed", "t", "--soups", "1e9"])
    with subprocess.Popen([*often, *arguments], env=ENVIRONMENT) as first:
        try:
            eventually(lambda: gol(*KEPT, "--soups", 0, "--json").out.count("xs4_33"))
            assert "another search is using" in gol(*KEPT, "--soups", 1).err
        finally:
            first.kill()
    soups = saved()["soups"]
    eventually(lambda: gol(*KEPT, "--soups", 1).status == 0)
    assert saved()["soups"] == soups + 1


def test_ctrl_c_saves_what_was_found(pty, tmp_path):
    search = pty(*KEPT, "--soups", "1e9", "--seed", "t", command=GOL_WITH_PROGRESS)
    search.until(lambda: re.search(r"[1-9][\d,]* of 1,000,000,000", search.screen.text()))
    search.type("\x03")
    assert search.finish() == -signal.SIGINT
    left = 10**9 - saved(tmp_path / FILE)["soups"]
    assert left < 10**9
    assert f"gol search --census {FILE} --soups {left}" in search.screen.text()


def test_a_growing_object_is_kept_and_shown_with_its_soup(gol):
    gol(*KEPT, "--soups", 100, "--seed", "t")
    census = saved()
    code = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac"
    census["census"].append({"apgcode": code, "name": None, "count": 1, "soup": "soup:t7"})
    FILE.write_text(json.dumps(census))
    assert re.search(
        f"growing objects\n(?s:.*)1 +{code}\n +soup:t7\n", gol(*KEPT, "--soups", 1).out
    )
