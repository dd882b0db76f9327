"""A History rule runs as Golly's rule file does, and keeps its marks by default."""

import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gol as library
from gol.adapters.patterns.rule_places import in_golly
from gol.application.universes.marks import unmarked
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid

MARKED = "x = 4, y = 1, rule = LifeHistory\nACAD!\n"
WALLED = {
    "a.rle": "x = 2, y = 2, rule = LifeHistory\n2A$AF!\n",
    "a.mc": "[M2]\n#R LifeHistory\n1 1 1 1 6\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n",
}
# Walls are rare here, since many of them would kill everything at once.
states = st.sampled_from([0, 1, 2, 3, 4, 5] * 3 + [6])


def by_state(gol, *arguments):
    done = gol("info", *arguments, "--json")
    assert done.status == 0, done.err
    return json.loads(done.out)["by_state"]


@pytest.mark.parametrize("base", ["Life", "B2-a/S12", "B2/S34H", "B2/S013V"])
def test_the_tree_agrees_with_the_definition(base):
    rule = parse_rule(f"{base}History", marks=True)

    @settings(max_examples=20)
    @given(st.lists(states, min_size=64, max_size=64))
    def check(cells):
        grid = StateGrid(8, 8, bytes(cells))
        for x, y in ((x, y) for x in range(1, 7) for y in range(1, 7)):
            assert rule.tree.next_state(grid, x, y) == rule.next_state(grid, x, y)

    check()


@pytest.mark.usefixtures("bgolly", "each_engine")
def test_life_history_agrees_with_gollys_rule_file(tmp_path):
    start, end = tmp_path / "start.rle", tmp_path / "end.rle"
    file = next((file for file in in_golly() if file.rule_name == "LifeHistory"), None)
    if file is None:
        pytest.skip("Golly's LifeHistory.rule is not installed")
    folder = file.path.removesuffix("LifeHistory.rule")

    @settings(max_examples=12)
    @given(st.randoms(use_true_random=True), st.integers(1, 40))
    def check(random, generations):
        rows = [random.choices(range(7), [20, 9, 5, 5, 5, 5, 1], k=16) for _ in range(16)]
        runs = "$\n".join("".join(".ABCDEF"[state] for state in row) for row in rows)
        start.write_text(f"x = 16, y = 16, rule = LifeHistory\n{runs}!\n")
        command = ["bgolly", "-a", "RuleLoader", "-s", folder, "-m", str(generations)]
        subprocess.run([*command, "-o", end, start], check=True, capture_output=True, timeout=60)
        ours = library.load(start, marks=True).advance(generations)
        assert ours.rows() == library.load(end, marks=True).rows()

    check()


def test_marks_are_kept_unless_declined(gol, tmp_path):
    (tmp_path / "a.rle").write_text(MARKED)
    assert by_state(gol, "a.rle", "--no-marks") == [3]
    assert by_state(gol, "a.rle", "-g", 1) == [2, 2, 1, 1, 0, 0]
    assert library.load("a.rle", marks=False).rows() == [[1, 1, 1]]
    assert (
        library.load("a.rle").rows() == library.load("a.rle", marks=True).rows() == [[1, 3, 1, 4]]
    )


@pytest.mark.parametrize("saved", ["b.rle", "b.mc"])
def test_marks_are_saved_without_a_warning(gol, tmp_path, saved):
    (tmp_path / "a.rle").write_text(MARKED)
    done = gol("run", "a.rle", "-o", saved)
    assert (done.status, "marks" in done.err) == (0, False)
    assert library.load(saved, marks=True) == library.parse(MARKED, marks=True)


def test_a_typed_history_rule_has_marks_unless_declined(gol):
    blinker = "blinker", "--rule", "LifeHistory", "-g", 1
    assert by_state(gol, *blinker, "--no-marks") == [3]
    assert by_state(gol, *blinker) == [3, 2, 0, 0, 0, 0]


@pytest.mark.parametrize("name", WALLED)
@pytest.mark.parametrize("options", [[], ["--rule", "LifeHistory"]])
def test_a_file_with_a_wall_runs_with_it(gol, tmp_path, name, options):
    (tmp_path / name).write_text(WALLED[name])
    assert by_state(gol, name, *options, "-g", 1) == [0, 3, 0, 0, 0, 1]


def test_marks_come_off_unless_there_is_a_wall():
    marked, walled = (library.parse(text, marks=True) for text in (MARKED, WALLED["a.rle"]))
    assert list(unmarked(marked.universe).spans()) == list(library.parse("3o!").universe.spans())
    assert unmarked(walled.universe) is walled.universe


def test_marks_are_refused_under_any_other_rule(gol):
    done = gol("info", "glider", "--marks")
    assert (done.status, "give the rule LifeHistory" in done.err) == (1, True)
    with pytest.raises(library.GolError, match="only a History or Super rule"):
        library.load("glider", marks=True)


@pytest.mark.parametrize("rule", ["LifeHistory", "LifeSuper"])
def test_only_the_live_cells_are_kept_on_request(rule):
    row, live = [1, 3, 1, 4, 6], library.parse("3o!")
    assert library.parse(f"x = 5, y = 1, rule = {rule}\nACADF!", marks=False) == live
    assert library.Pattern.from_rows([row], rule=rule, marks=False) == live
    assert library.Pattern.from_rows([row], rule=rule).rows() == [row]
    assert (
        library.load(f"xq4_153/{rule}").rule == library.soup(4, 4, seed=1, rule=rule).rule == rule
    )


def test_no_marks_is_accepted_under_any_rule(gol):
    assert by_state(gol, "glider", "--no-marks") == [5]


def test_plaintext_holds_the_live_cells_with_a_warning(gol, tmp_path):
    (tmp_path / "a.rle").write_text(MARKED.replace("History", "Super"))
    done = gol("run", "a.rle", "--format", "cells")
    assert (done.out, "drops the marks of LifeSuper" in done.err) == ("OOO\n", True)


def test_a_wall_is_refused_under_a_rule_without_marks():
    with pytest.raises(library.GolError, match="state 6"):
        library.parse(WALLED["a.rle"], rule="HighLife")


def test_a_message_says_that_marks_were_declined():
    wire = "x = 3, y = 1, rule = WireWorld\nABC!"
    assert library.parse(wire, rule="LifeHistory").rows() == [[1, 2, 3]]
    with pytest.raises(library.GolError, match="without marks, B3/S23 has only"):
        library.parse(wire, rule="LifeHistory", marks=False)
