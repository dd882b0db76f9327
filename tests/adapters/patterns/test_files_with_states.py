"""Patterns with more than two states are read and written as RLE, Macrocell and MCell."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gol.adapters.explorer.disk_files import DiskFiles
from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.save import lines_for, save_pattern
from gol.application.universes.build import build_universe
from gol.application.universes.engines import node_list_of
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.rules.rulestring import parse_rule
from gol.domain.topology import Topology
from gol.domain.universes.pattern import Pattern

from support.states import cells_in, cells_of_rle, state_soup, universe_with

STAR_WARS = "x = 0, y = 0, rule = 345/2/4\n"


def read(text, warn=pytest.fail, **spec):
    return read_pattern(text, UniverseSpec(**spec), warn)


def written(pattern, file_format="rle", warn=pytest.fail):
    return "".join(lines_for(pattern, file_format, warn))


def soup(spelling, seed, size=(20, 13)):
    spec = parse_spec(spelling)
    cells = state_soup(spec.rule, *size, seed)
    return Pattern(universe_with(cells, spec.rule, spec.topology or Topology()))


def facts(pattern):
    return cells_in(pattern.universe), pattern.generation, pattern.rule, pattern.grid


@pytest.mark.parametrize(
    ("body", "cells"),
    [
        ("A.X$pA2yO!", {(0, 0): 1, (2, 0): 24, (0, 1): 25, (1, 1): 255, (2, 1): 255}),
        ("bo2$xB!", {(1, 0): 1, (0, 2): 218}),
        ("x.z!", {(0, 0): 1, (2, 0): 1}),
        ("1\n0.p\nB!", {(10, 0): 26}),
        ("100qA!", {(x, 0): 49 for x in range(100)}),
        (f"{10**30}.B!", {(10**30, 0): 2}),
    ],
)
def test_the_states_of_rle(body, cells):
    assert cells_in(read(f"x = 0, y = 0, rule = /2/256\n{body}").universe) == cells


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (STAR_WARS + "ABC$\nD!", "line 3: 'D' is a cell in state 4, but 345/2/4 has only"),
        (STAR_WARS + "2pA!", "line 2: 'pA' is a cell in state 25"),
        ("x = 0, y = 0, rule = /2/26\nXpA\npB!", "line 3: 'pB' is a cell in state 26"),
        ("x = 0, y = 0, rule = /2/256\nyOyP!", "'yP' is a cell in state 256"),
        (STAR_WARS + "2A2Z$!", "line 2: 'Z' has no meaning"),
        (STAR_WARS + "2B$12", "line 2: the file ends in mid-count"),
        (STAR_WARS + "30000000B$30000000C!", "50 million"),
        (STAR_WARS + f"{10**80}.B!", "line 2: a cell lies past the limit"),
        ("[M2]\n#R 345/2/4\n1 0 4 0 0\n", "line 3: 345/2/4 has no state 4"),
        ("[M2]\n#R 345/2/4\n1 0 999 0 0\n", "no state 999"),
        ("#MCell\n#GAME Rules table\n#RULE 1,0,0,1\n#L A", "line 2: this MCell table is not"),
        ("#MCell\n#GAME Margolus\n#L A", "line 2: this MCell file is for 'Margolus'"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_refusals_name_the_line_and_the_cause(text, message):
    with pytest.raises(GolError) as refusal:
        read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize("rule", ["B3/S23", "/2/3"])
@pytest.mark.parametrize(
    "text",
    [STAR_WARS + "AC!", "[M2]\n#R 345/2/4\n1 1 3 0 0\n", "#MCell\n#RULE 345/2/4\n#L AC"],
    ids=["rle", "mc", "mcell"],
)
def test_a_rule_with_too_few_states_is_refused(text, rule):
    with pytest.raises(GolError, match=r"line \d: .*state 3"):
        read(text, rule=parse_rule(rule))


@pytest.mark.parametrize("file_format", ["rle", "mc"])
@settings(max_examples=15)
@given(
    rule=st.sampled_from(["/2/3", "23/3/2", "345/2/256", "345/2/4:T30,20", "/2/30:P0,40"]),
    seed=st.integers(0, 99),
    generations=st.integers(0, 3),
)
def test_a_saved_pattern_opens_as_it_was(file_format, rule, seed, generations):
    pattern = soup(rule, seed).advance(generations)
    assert facts(read(written(pattern, file_format))) == facts(pattern)


@pytest.mark.parametrize("file_format", ["rle", "mc"])
@pytest.mark.parametrize("cells", [{}, {(-(10**20), 31): 3, (32, -33): 2}], ids=["none", "far"])
def test_no_cells_and_distant_cells_are_saved(file_format, cells):
    pattern = Pattern(universe_with(cells, parse_rule("345/2/4")))
    assert facts(read(written(pattern, file_format, lambda _: None))) == facts(pattern)


@pytest.mark.parametrize("around", ["{}", "```\n{}```\n", "Try this:\n[code]{}[/code]\nIt is fun."])
@pytest.mark.parametrize(
    "body",
    [
        "pApB!",
        "2A$\nqAqB\nrC!",
        "ABC\nCBA\nA!",
        "3.A$\n...\nB!",
        "OO.\n.OO\n!",
        "X.X\n.X.$\nxA!",
        "A!",
    ],
)
def test_pasted_rle_keeps_its_states(around, body):
    text = f"x = 0, y = 0, rule = /2/256\n{body}\n"
    assert cells_in(read(around.format(text), lambda _: None).universe) == cells_of_rle(text)


def test_a_plane_too_large_to_list_is_saved_and_changes_its_rule():
    levels = "".join(f"{n + 1} {n} {n} {n} {n}\n" for n in range(1, 60))
    pattern = read(f"[M2]\n#R 345/2/4\n1 1 2 3 3\n{levels}")
    assert read(written(pattern, "mc")).universe.by_state() == [4**59, 4**59, 2 * 4**59]

    def under(rule, nodes):
        return build_universe(nodes, parse_spec(rule))[0]

    nodes = node_list_of(pattern.universe)
    with pytest.raises(GolError, match="no state 3"):
        under("/2/3", nodes)
    assert under("/2/3", nodes.with_states(lambda n: min(n, 2))).by_state() == [4**59, 3 * 4**59]
    life = under("B3/S23", nodes.with_states(lambda _: 0))
    back = under("/2/3", node_list_of(life))
    assert (back.by_state(), back.bounds) == ([4**59, 0], life.bounds)
    assert (back.bounds.x, back.bounds.y) == (pattern.bounds.x, pattern.bounds.y)


@pytest.mark.parametrize("name", ["a.cells", "a.lif"])
def test_a_format_without_states_refuses(name, tmp_path):
    pattern = soup("/2/3", 1)
    with pytest.raises(GolError, match="cannot hold the 3 states of /2/3"):
        save_pattern(pattern, tmp_path / name, None, pytest.fail)
    with pytest.raises(
        GolError, match="cannot hold"
    ):  # The explorer asks this before it overwrites.
        DiskFiles().warnings_for(pattern, name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("board", "runs", "corner"),
    [("10x10", "2A$2B", (-1, -1)), ("11x11", "2A$2B", (0, 0)), ("10x10", "$3.2A", (2, 1))],
)
def test_mcell_puts_cells_where_golly_does(board, runs, corner):
    pattern = read(f"#MCell\n#GAME Generations\n#RULE /2/3\n#BOARD {board}\n#WRAP 1\n#L {runs}")
    assert (pattern.edges, pattern.bounds.x, pattern.bounds.y) == ("wrap", *corner)


def test_mcell_spells_high_states_its_own_way_and_may_save_colours():
    warnings = []
    pattern = read("#MCell\n#GAME Generations\n#RULE /2/50\n#L aAbAbB", warnings.append)
    assert cells_in(pattern.universe) == {(0, 0): 25, (1, 0): 49, (2, 0): 1}
    assert warnings == ["put the cells whose states /2/50 lacks in state 1, as Golly does"]


@pytest.mark.parametrize("rule", ["/2/3:T40,40", "B3/S23:T40,40"])
def test_the_end_of_a_rule_is_not_taken_for_cells_on_its_line(rule):
    pattern = read(f"x = 1, y = 1, rule = {rule} A!")
    assert (pattern.grid, pattern.population) == ("T40,40", 1)


def test_info_counts_the_cells_in_each_state(gol, tmp_path):
    path = tmp_path / "a.rle"
    path.write_text(STAR_WARS + "2A3C!")
    found = json.loads(gol("info", path, "--json").out)
    assert (found["states"], found["by_state"]) == (4, [2, 0, 3])
    assert "5\nState 1     2 (alive)\nState 3     3 (dying)\n" in gol("info", path).out
    every = gol("info", path, "-g", 1, "--every", 1).out
    assert every == "generation,population\n0,5\n1,6\n"


def test_run_refuses_a_format_without_states_before_it_runs(gol, tmp_path):
    path = tmp_path / "a.cells"
    status, _, error = gol("run", "acorn", "--rule", "/2/3", "-g", "2^100", "-o", path)
    assert (status, "cannot hold" in error, path.exists()) == (1, True, False)


@pytest.mark.parametrize(
    "fields",
    [
        "#GAME Special rules\n#RULE WireWorld",
        "#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0",
        "#GAME Rules table\n#RULE 1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,\n"
        "#RULE 3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3",
    ],
    ids=["name", "golly", "table"],
)
def test_mcell_has_three_ways_to_say_wireworld(fields):
    pattern = read(f"#MCell 4.00\n{fields}\n#D One\n#d Two\n#L BA3C")
    assert (pattern.rule, pattern.comments) == ("WireWorld", ("One", "Two"))
    assert cells_in(pattern.advance().universe)[2, 0] == 1


def test_larger_than_life_in_two_states_is_saved_as_golly_needs_it():
    pattern, warnings = read("x = 0, y = 0, rule = R2,C0,M1,S3..5,B3..4,NM\nA.2A!"), []
    assert written(pattern).endswith("\nob2o!\n")
    assert facts(read(written(pattern, "mc", warnings.append))) == facts(pattern)
    assert "Golly cannot open a Macrocell file" in warnings[0]


@pytest.mark.parametrize(
    ("saved", "two_later"),
    [
        (
            "MAPgRYXfg/3\n2.A$.3A$.A.2A$2A2BA$.3A!",
            "MAPfunogQ/3\n4.A$3.3A$2.2AB2A$.2A3.2A$.AB4.2A$2AB2.A2BA$.2A2.2BA$2.2A2BA$3.3A!",
        ),
        ("MAPgRYXfw/3:T12,12\n.B$.AB$B2A$3A!", "MAPAReXfg/3:T12,12\n.2A$.2A$B2A$3A!"),
    ],
)
def test_a_b0_map_saved_by_version_one_goes_on_as_it_did_there(saved, two_later):
    warnings = []
    pattern = read(f"x = 0, y = 0, rule = {saved}", warnings.append)
    assert written(pattern.advance(2)).endswith(f"rule = {two_later}\n")
    assert len(warnings) == 1
    assert pattern.rule in warnings[0]
