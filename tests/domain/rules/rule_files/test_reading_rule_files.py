"""A rule file is read as people write it, and a broken one is refused with its line."""

import pickle

import pytest
from attrs import evolve

from gol.domain.errors import GolError
from gol.domain.rules.rule_files import parse_rule_file, table_tree
from gol.domain.state_grid import StateGrid

HEAD = "@RULE Spread\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
TABLE = HEAD + "var a={1,2}\n0,a,0,0,0,a\n1,0,0,0,0,3\n"
TREE = """\
@RULE North
@TREE
num_states=2
num_neighbors=4
num_nodes=9
1 0 0
1 1 1
2 0 0
2 1 1
3 2 2
3 3 3
4 4 4
4 5 5
5 6 7
"""


def read(text):
    return parse_rule_file(text, "Some.rule")


def stepped(text, rows):
    rule, grid = read(text), StateGrid.from_rows(rows)
    after = rule.step(grid)
    places = [(x, y) for x in range(grid.width) for y in range(grid.height)]
    assert all(rule.tree.next_state(grid, x, y) == after.state(x, y) for x, y in places)
    return [list(after.row(y)) for y in range(after.height)]


def test_a_bound_variable_carries_its_state_and_an_unmatched_cell_stays():
    assert stepped(TABLE, [[0, 1, 0, 0, 2, 0, 3]]) == [[1, 3, 1, 2, 2, 0, 3]]


def test_a_tree_asks_about_the_north_first():
    assert stepped(TREE, [[1, 0], [0, 0]]) == [[0, 0], [1, 0]]


@pytest.mark.parametrize(("first", "second", "result"), [("a", "b", 2), ("b", "a", 1)])
def test_a_line_that_matches_in_two_ways_gives_what_golly_gives(first, second, result):
    variables = f"var {first}={{1,2}}\nvar {second}={{1,2}}\n"
    table = f"{HEAD}{variables}0,{first},{first},{second},{second},{first}"
    assert stepped(table, [[0, 1, 0], [2, 0, 1], [0, 2, 0]])[1][1] == result


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace("\n", "\r\n"),
        TABLE.replace("\n", "\r"),
        "\ufeff\n" + TABLE.rstrip(),
        TABLE.replace("\n", " \t# a remark, with 1,2\n\n   "),
        TABLE.replace(",", " , ").replace(":", ": ").replace("=", " = "),
        TABLE.replace(",", "\t"),
        TABLE.replace("1,0,0,0,0,3", "100003"),
        TABLE.replace("1,0,0,0,0,3", "1,0,0,0,0,3 dies down"),
        TABLE.replace("1,0,0,0,0,3", "var three={3}\n1,0,0,0,0,three"),
        TABLE.replace("var a={1,2}", "var a={1}\nvar b={a,2}\nvar a={a,b,b}"),
        TABLE.replace("var a", "VAR a").replace("n_states", "N_States"),
        TABLE.replace("@TABLE", "@TABLE is what follows.\n@OTHER\nn_states:9\n@TABLE"),
        TABLE + '@ICONS\nXPM\n"7 7 2 1"\n@TABLE\nbroken\n@TREE\nbroken',
        TABLE + "@COLORS\n1 2 3 4\n@NAMES\n1 one",
    ],
)
def test_a_table_as_people_write_it_is_the_same_rule(text):
    assert read(text) == read(TABLE)
    assert read(text).text == text


def test_a_tree_as_people_write_it_is_the_same_rule():
    untidy = TREE.replace("=", " = ").replace("\n", " \r\n# a remark\r\n") + "@TABLE\nbroken"
    assert read(untidy) == read(TREE)


def test_a_file_without_a_name_inside_is_named_after_itself():
    assert parse_rule_file(TABLE.removeprefix("@RULE Spread"), "rules/Spread.rule") == read(TABLE)


def test_a_rule_is_a_value():
    rule = read(TABLE + "@COLORS\n1 2 3 4\n@NAMES\n1 one")
    copy = pickle.loads(pickle.dumps(evolve(rule, embedded=True)))
    assert {rule, copy} == {read(TABLE)}
    assert (copy.embedded, copy.colours, copy.state_names) == (True, {1: (2, 3, 4)}, {1: "one"})
    assert rule != read(TABLE.replace("Spread", "Other"))
    assert rule != read(TABLE.replace("0,3", "0,2"))


def test_colours_may_be_a_gradient_and_later_lines_win():
    lines = "0 0 255 255 0 0 blue to red\n3 1, 2, 3 dark\n0 9 9 9\n4 1 1 1\n1 999 0 0\nnonsense"
    expected = {0: (9, 9, 9), 1: (0, 0, 255), 2: (128, 0, 128), 3: (1, 2, 3)}
    assert read(f"{TABLE}@COLORS\n{lines}").colours == expected


def test_the_names_of_states_are_short_and_printable():
    lines = f"# 0 no\n1 red\x1b[31m \t\u202ewire\x07\n2 {'x' * 99}\n3 \x00\n4 beyond"
    names = read(f"{TABLE}@NAMES\n{lines}").state_names
    assert names == {1: "red[31m wire", 2: "x" * 37 + "..."}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (TABLE + "1,0,0,4,0,1", 9, "state 4 is out of range"),
        (TABLE + "100004", 9, "state 4 is out of range"),
        (TABLE + "var b={0,7}", 9, "state 7 is out of range"),
        (TABLE + f"1,0,0,0,0,{'9' * 5000}", 9, "expected a number"),
        (TABLE + "1,0,0,b\x1b,0,1", 9, r"unknown variable 'b\x1b'"),
        (TABLE + "var b={}", 9, "needs a name and some states"),
        (TABLE + "1,0,0,0,0,a", 9, "'a' is a variable that no input binds"),
        (TABLE + "1,0,0,0,1", 9, "needs 6 entries here, and this has 5"),
        (TABLE + "1,0,0,0,0,0,0,0,0,1", 9, "needs 6 entries here, and this has 10"),
        (TABLE + "1000001", 9, "needs 6 entries here, and this has 7"),
        (TABLE + "0,0,0,0,0,2", 2, "empty space turns to state 2"),
        (TABLE.replace("rotate4", "rotate8"), 5, "unknown symmetry 'rotate8'; choose from none"),
        (TABLE.replace("vonNeumann", "Margolus"), 4, "unknown neighborhood 'Margolus'"),
        (TABLE.replace(":4", ":257"), 3, "from 2 to 256 states"),
        (TABLE.replace("n_states:4", ""), 2, "no line that gives its n_states"),
        (TABLE.replace("Spread", "../Spread"), 1, "cannot name a rule"),
        (TABLE.replace("Spread", "A\x1b[2J"), 1, "cannot name a rule"),
        (TREE.replace("1 1 1", "1 1 2"), 7, "state 2 is out of range"),
        (TREE.replace("2 1 1", "2 1 3"), 9, "node 3 is used before it is defined"),
        (TREE.replace("3 3 3", "3 3 1"), 11, "node 1 is of level 1, where level 2 is needed"),
        (TREE.replace("3 3 3", "3 3"), 11, "needs 2 branches, and this has 1"),
        (TREE.replace("3 3 3", "3 3 -1"), 11, "expected a number, and found '-1'"),
        (TREE.replace("5 6 7", "6 6 7"), 14, "level 6 is out of range"),
        (TREE.replace("5 6 7", "1 0 0"), 14, "must end with its root"),
        (TREE.replace("5 6 7", ""), 5, "num_nodes is 9, but the tree has 8"),
        (TREE.replace("=4", "=6"), 4, "4 or 8 neighbors"),
        (TREE.replace("1 0 0", "1 1 0"), 2, "empty space turns to state 1"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_broken_file_is_refused_with_its_line_and_the_cause(text, line, cause):
    with pytest.raises(GolError) as refusal:
        read(text)
    assert str(refusal.value).startswith(f"Some.rule, line {line}: ")
    assert cause in str(refusal.value)


def test_a_file_with_only_colours_is_refused():
    with pytest.raises(GolError, match=r"Some\.rule .* no @TABLE or @TREE"):
        read("@RULE Some\n@COLORS\n1 2 3 4")


def test_too_many_bound_variables_are_refused_before_they_are_written_out():
    variables = "".join(f"var {v}={{{','.join(map(str, range(256)))}}}\n" for v in "abc")
    with pytest.raises(GolError, match=r"line 9: .* limit of 131,072 transitions"):
        read(HEAD.replace(":4", ":256") + variables + "a,a,b,b,c,c")


def test_a_tree_that_is_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr(table_tree, "MOST_STEPS", 20)
    with pytest.raises(GolError, match=r"Spread is too large .* limit of 20 steps"):
        _ = read(TABLE).tree


def test_permute_does_not_try_every_order(monkeypatch):
    monkeypatch.setattr(table_tree, "MOST_STEPS", 4000)
    table = "@TABLE\nn_states:9\nneighborhood:Moore\nsymmetries:permute\n0,1,2,3,4,5,6,7,8,1"
    assert stepped(table, [[5, 2, 8], [1, 0, 7], [4, 6, 3]])[1][1] == 1
    assert stepped(table, [[5, 2, 8], [1, 0, 7], [4, 6, 6]])[1][1] == 0


def test_a_table_whose_cells_each_watch_other_neighbours_has_a_small_tree(monkeypatch):
    monkeypatch.setattr(table_tree, "MOST_STEPS", 20_000)
    lines = ["@TABLE\nn_states:9\nneighborhood:Moore\nsymmetries:none"]
    lines += [f"var {name}={{0,1,2,3,4,5,6,7,8}}" for name in "abcdefgh"]
    for own, name in enumerate("abcdefgh", 1):
        lines.append(f"{own},{','.join('abcdefgh')},{name}")  # Each copies another neighbour.
    table = "\n".join(lines)
    assert stepped(table, [[5, 2, 8], [1, 3, 7], [4, 6, 3]])[1][1] == 7
    assert stepped(table, [[5, 2, 8], [1, 8, 7], [4, 6, 3]])[1][1] == 5
