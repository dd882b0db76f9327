"""`gol search` runs on real worker processes, and the manual's example on a Dask cluster."""

import json
import os
import re
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from attrs import asdict

import gol as library

from support.systems import IS_POSIX
from support.terminals import GOL_WITH_PROGRESS, run

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def as_json(result):
    return json.loads(json.dumps(asdict(result)))


@pytest.mark.parametrize("workers", [1, 3])
def test_the_command_gives_what_the_library_does(workers):
    done = run("search", "--soups", 12, "--seed", "t", "--workers", workers, "--json")
    assert json.loads(done.stdout) == as_json(library.search(12, seed="t"))


def test_the_text_gives_patterns_that_a_shell_can_take(gol):
    text = gol("search", "--soups", 2, "--seed", "a b", "--rule", "highlife", "--workers", 1).out
    quote = "'" if IS_POSIX else '"'
    assert re.search(f"To watch one: gol {quote}soup:C1/a b./b36s23{quote}\n", text)


def test_a_rare_find_is_drawn_beside_its_name_and_its_soup(gol):
    text = gol("search", "--soups", 20, "--start", 110, "--seed", "a", "--workers", 1).out
    assert re.search(r"1  ▀█ +trans-boat with tail\n +▀▄▀▄ +soup:a125\n +▀▀\n", text)


def test_an_oblong_soup_opens_by_the_name_that_the_search_gives(gol):
    done = gol("search", "--soups", 1, "--seed", "t", "--symmetry", "8x32", "--json")
    (longest,) = json.loads(done.out)["longest"]
    assert longest["soup"] == "soup:8x32/t0"
    assert library.identify(library.load(longest["soup"])).settled_at == longest["settled_at"]


@pytest.mark.usefixtures("compiled")
def test_the_text_counts_the_unsettled_and_shows_ten(gol):
    text = gol("search", "--soups", 12, "--seed", "t", "--rule", "B2/S", "--engine", "auto").out
    assert "Unsettled: 12 " in text
    assert "and 2 more" in text
    assert re.findall(r"^ +soup:C1/t(\d+)/b2s$", text, re.MULTILINE) == list("0123456789")


@pytest.mark.parametrize("bad", [("--rule", "B3/S23:T20,20"), ("--seed", "a\tb")])
def test_what_cannot_be_searched_is_bad_usage(gol, bad):
    assert gol("search", *bad).status == 2


def test_ctrl_c_keeps_what_was_found(pty):
    search = pty("search", "--soups", "1e9", "--seed", "t", command=GOL_WITH_PROGRESS)
    # On a busy machine, the progress can show before the first soup is done.
    search.until(lambda: re.search(r"[1-9][\d,]* of 1,000,000,000", search.screen.text()))
    search.type("\x03")
    assert search.finish() == -signal.SIGINT
    text = search.screen.text()
    assert "Longest-lived" in text
    assert re.search(r"gol search --seed t --start [1-9]", text)


def test_the_manuals_search_runs_on_a_dask_cluster(tmp_path):
    if not find_spec("distributed"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Dask is not installed")
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    (script := tmp_path / "example.py").write_text(example)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=300)
    assert done.stdout == f"{library.search(100, seed='demo').census[0]}\n", done.stderr


def test_a_search_goes_on_if_no_thread_can_show_its_progress(gol, monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("os.isatty", lambda _: True)
    monkeypatch.setattr("threading.Thread.start", refuse)
    done = gol("search", "--soups", 1, "--seed", "t", "--json")
    assert json.loads(done.out) == as_json(library.search(1, seed="t"))


@pytest.mark.usefixtures("compiled")
def test_only_still_lifes_are_left_out_and_all_lists_them(gol):
    search = ("search", "--census", "a.json", "--seed", "t", "--workers", 1, "--engine", "auto")
    text = gol(*search, "--soups", 2000).out
    census = json.loads(gol(*search, "--soups", 0, "--json").out)["census"]

    def missing(text):
        return [f["apgcode"] for f in census if f"  {f['name'] or f['apgcode']}" not in text]

    left_out = missing(text)
    assert {code[:2] for code in left_out} == {"xs"}
    assert f"{len(left_out)} kinds of still life left out" in text
    assert not missing(gol(*search, "--soups", 0, "--all").out)


@pytest.mark.usefixtures("compiled")
def test_a_search_gives_up_on_a_rule_that_explodes(gol):
    search = ("search", "--seed", "t", "--rule", "B2/S", "--engine", "auto", "--json")
    done = gol(*search, "--workers", 1)
    assert done == gol(*search, "--workers", 3)
    assert (done.status, json.loads(done.out)["soups"]) == (1, 32)
    assert "nearly every soup explodes" in done.err
    with pytest.warns(UserWarning, match="nearly every soup explodes"):
        assert as_json(library.search(10_000, seed="t", rule="B2/S")) == json.loads(done.out)
