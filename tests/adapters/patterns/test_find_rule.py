"""A rule file is found in the right place and in no other, and travels inside saved patterns."""

import subprocess
import zipfile

import pytest

import gol as library
from gol.adapters.patterns import rule_places

PLACES = ["inside", "zip", "beside", "GOL_PATH", "Golly"]


def rule_text(name, state=2):
    """Return a rule in which a lone cell goes from state 1 to `state`, which tells rules apart."""
    table = f"n_states:9\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,{state}\n"
    return f"@RULE {name}\n@TABLE\n{table}@COLORS\n1 255 200 0\n"


def lone_cell(rule):
    return f"x = 1, y = 1, rule = {rule}\nA!\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def next_state(source, **options):
    [(_, _, state)] = library.load(source, **options).advance().cell_states()
    return state


@pytest.fixture(autouse=True)
def own_places(tmp_path, monkeypatch):
    """Search only the test's own folders, whether or not Golly is installed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOL_PATH", str(tmp_path / "path"))
    monkeypatch.setattr(rule_places, "GOLLY_FOLDERS", [str(tmp_path / "Golly*")])
    (tmp_path / "path").mkdir()


def zipped_pattern(folder, name, places):
    """Put a different rule of this name in each place, and return a pattern that uses it."""
    rules = {place: rule_text(name, 2 + PLACES.index(place)) for place in places}
    folders = {"beside": "own", "GOL_PATH": "path/deep", "Golly": "Golly-4.3/Rules"}
    for place in rules.keys() & folders:
        write(folder / folders[place] / f"{name}.rule", rules[place])
    (folder / "own").mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / "own" / "a.zip", "w") as archive:
        archive.writestr("loops/a.rle", lone_cell(name) + rules.get("inside", ""))
        if "zip" in rules:
            archive.writestr(f"rules/{name}.rule", rules["zip"])
    return "own/a.zip/loops/a.rle"


@pytest.mark.parametrize("first", range(len(PLACES)), ids=PLACES)
def test_the_first_place_that_has_the_rule_wins(tmp_path, first):
    assert next_state(zipped_pattern(tmp_path, "Hop", PLACES[first:])) == 2 + first


@pytest.mark.parametrize(("place", "states"), [("GOL_PATH", 9), ("Golly", 4)])
def test_a_built_in_rule_comes_after_gol_path_and_before_golly(tmp_path, place, states):
    assert library.load(zipped_pattern(tmp_path, "WireWorld", [place])).states == states


@pytest.mark.parametrize(("name", "file"), [("Life", "Life"), ("B3/S23", "B3_S23")])
def test_no_file_beside_a_pattern_replaces_life(tmp_path, name, file):
    write(tmp_path / f"{file}.rule", rule_text(file))
    assert library.load(write(tmp_path / "a.rle", lone_cell(name))).rule == "B3/S23"


def test_a_name_finds_its_file_in_any_letter_case(tmp_path):
    write(tmp_path / "HOP.RULE", rule_text("Hop"))
    assert next_state(write(tmp_path / "a.rle", lone_cell("hop"))) == 2


def test_the_message_says_where_to_put_a_missing_rule(gol, tmp_path):
    done = gol("info", write(tmp_path / "a.rle", lone_cell("Hop")))
    assert done.status == 1
    assert "Hop.rule, put it beside the pattern or in a folder on GOL_PATH" in done.err


@pytest.mark.parametrize("name", ["../Hop", r"..\Hop", "sub/Hop", r"sub\Hop", "{root}/Hop"])
@pytest.mark.parametrize("extension", ["", ".rule"])
def test_a_name_in_a_pattern_is_never_a_path(tmp_path, name, extension):
    for folder in (tmp_path, tmp_path / "sub", tmp_path / "own" / "sub"):
        write(folder / "Hop.rule", rule_text("Hop"))
    path = write(tmp_path / "own" / "a.rle", lone_cell(name.format(root=tmp_path) + extension))
    with pytest.raises(library.GolError, match="line 1"):
        library.load(path)


@pytest.mark.parametrize("grid", ["", ":T8,8"])
def test_a_typed_rule_may_be_a_path(gol, tmp_path, grid):
    rule = write(tmp_path / "my rules" / "other.rule", rule_text("Hop", 3))
    write(tmp_path / "a.rle", lone_cell("Missing"))
    assert gol("run", "a.rle", "--rule", f"{rule}{grid}", "-o", "b.rle").status == 0
    assert next_state("a.rle", rule=rule) == 3
    rule.unlink()
    assert f"rule = Hop{grid}\n" in (tmp_path / "b.rle").read_text()
    assert next_state("b.rle") == 3
    done = gol("run", "a.rle", "--rule", rule)
    assert (done.status, "cannot read" in done.err) == (2, True)


@pytest.mark.parametrize("saved", ["b.rle", "b.mc"])
@pytest.mark.parametrize("place", PLACES)
def test_a_save_carries_a_rule_that_came_with_the_pattern(gol, tmp_path, place, saved):
    assert gol("run", zipped_pattern(tmp_path, "Hop", [place]), "-o", saved).status == 0
    text = (tmp_path / saved).read_text()
    assert text.count("@RULE Hop") == (place in ("inside", "zip", "beside"))
    assert next_state(saved) == 2 + PLACES.index(place)
    assert gol("run", saved, "-o", saved).status == 0
    assert (tmp_path / saved).read_text() == text


@pytest.mark.parametrize("saved", ["b.rle", "b.mc"])
@pytest.mark.parametrize(
    ("line", "remark"), [("@TABLE", "```\nSee [code]A![/code].\n"), ("1,0,0", "# <pre>A!</pre>\n")]
)
def test_markup_in_a_rules_remarks_does_not_cut_it_short(tmp_path, saved, line, remark):
    rule = write(tmp_path / "rules" / "Hop.rule", rule_text("Hop").replace(line, remark + line))
    library.save(library.parse("A!", rule=rule), saved)
    assert next_state(saved) == 2


@pytest.mark.parametrize(("opening", "closing"), [("[code]", "[/code]"), ("```\n", "```")])
def test_a_rule_in_a_post_ends_with_its_block_of_code(tmp_path, opening, closing):
    post = f"{opening}{lone_cell('Hop')}{rule_text('Hop')}{closing}\n"
    assert next_state(write(tmp_path / "post.txt", post)) == 2


@pytest.mark.usefixtures("bgolly")
@pytest.mark.parametrize("saved", ["b.rle", "b.mc"])
def test_golly_opens_a_save_that_carries_its_rule(gol, tmp_path, saved):
    write(tmp_path / "a.rle", lone_cell("Hop") + rule_text("Hop", 3))
    assert gol("run", "a.rle", "-o", saved).status == 0
    # bgolly 3.3 takes a rule only from its folder of rules.
    write(tmp_path / "rules" / "Hop.rule", rule_text("Hop", 3))
    command = ["bgolly", "-a", "RuleLoader", "-s", "rules/", "-m", "1", "-o", "out.rle", saved]
    subprocess.run(command, check=True, capture_output=True, timeout=60)
    assert (tmp_path / "out.rle").read_text().split()[-1] == "C!"


OLDER_FILES = {
    "Hop.table": "# A hop.\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n",
    "Hop.tree": "num_states=3\nnum_neighbors=4\nnum_nodes=5\n1 0 2 2\n"
    + "".join(f"{node + 2} {node} {node} {node}\n" for node in range(4)),
}
LOOKS = "@COLORS\n1 9 8 7\n@NAMES\n1 frog\n"


def looks_of(source, **options):
    rule = library.load(source, **options).universe.rule
    return rule.colours.get(1), rule.state_names.get(1)


@pytest.mark.parametrize("name", OLDER_FILES)
@pytest.mark.parametrize("folder", [".", "path/deep", "Golly/Rules"])
def test_an_older_file_is_found_where_a_rule_file_would_be(tmp_path, name, folder):
    write(tmp_path / folder / name, OLDER_FILES[name])
    assert next_state(write(tmp_path / "a.rle", lone_cell("Hop"))) == 2
    write(tmp_path / folder / "Hop.rule", rule_text("Hop", 3))
    assert next_state("a.rle") == 3


@pytest.mark.parametrize("name", OLDER_FILES)
@pytest.mark.parametrize("saved", ["b.rle", "b.mc"])
@pytest.mark.parametrize("typed", [None, "own/Hop.rule", "own/{name}"])
def test_an_older_file_is_saved_with_the_colours_that_it_took(tmp_path, name, saved, typed):
    write(tmp_path / "own" / name, OLDER_FILES[name])
    write(tmp_path / "own" / "Hop.rule", f"@RULE Hop\n{LOOKS}")
    start = write(tmp_path / "own" / "a.rle", lone_cell("Hop"))
    pattern = library.load(start, rule=typed and typed.format(name=name))
    library.save(pattern, saved)
    assert library.load(saved) == pattern
    assert looks_of(saved) == ((None, None) if typed == "own/{name}" else ((9, 8, 7), "frog"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0,2\n", "0,7\n", r"Hop.table, line 5: state 7"),
        ("n_states:3", "", r"Hop.table: .*n_states"),
    ],
)
def test_a_fault_in_an_older_file_is_placed_in_that_file(tmp_path, old, new, message):
    write(tmp_path / "Hop.table", OLDER_FILES["Hop.table"].replace(old, new))
    with pytest.raises(library.GolError, match=message):
        library.load(write(tmp_path / "a.rle", lone_cell("Hop")))


@pytest.mark.parametrize("name", ["Hop", "WireWorld"])
def test_a_file_of_colours_replaces_those_of_the_rule_found_after_it(tmp_path, name):
    write(tmp_path / "path" / "Hop.rule", rule_text("Hop"))
    write(tmp_path / "own" / f"{name}.rule", f"@RULE {name}\n{LOOKS}")
    start = write(tmp_path / "own" / "a.rle", lone_cell(name))
    library.save(library.load(start), "b.rle")
    assert looks_of(start) == looks_of("b.rle") == ((9, 8, 7), "frog")
    assert next_state("b.rle") == 2
    assert (tmp_path / "b.rle").read_text().count("@COLORS") == 1


def test_colours_inside_a_pattern_go_to_the_rule_found_outside(tmp_path):
    write(tmp_path / "path" / "Hop.rule", rule_text("Hop"))
    rule = rule_places.RuleSearch(None, {"hop": f"@RULE Hop\n{LOOKS}"}).rule("Hop", None)
    assert (rule.states, rule.colours, rule.embedded) == (9, {1: (9, 8, 7)}, True)


def test_colours_with_no_rule_are_refused_as_such(tmp_path):
    write(tmp_path / "Hop.rule", f"@RULE Hop\n{LOOKS}")
    with pytest.raises(library.GolError, match="no @TABLE or @TREE section, and no other file"):
        library.load(write(tmp_path / "a.rle", lone_cell("Hop")))


@pytest.mark.parametrize("name", ["Hop-1", "Hop-1-b"])
def test_a_shared_file_gives_a_rule_the_sections_that_it_lacks(tmp_path, name):
    write(tmp_path / "own" / f"{name}.rule", rule_text(name))
    write(tmp_path / "own" / "Hop-shared.rule", f"@RULE Hop-shared\n{LOOKS}")
    start = write(tmp_path / "own" / "a.rle", lone_cell(name))
    library.save(library.load(start), "b.rle")
    assert looks_of(start) == looks_of("b.rle") == ((255, 200, 0), "frog")


@pytest.mark.parametrize("variable", ["{0,1]", "{0,1 ]", "{0,one]"])
def test_a_variable_may_end_in_a_square_bracket(tmp_path, variable):
    lines = f"var one={{1}}\nvar a={variable}\n1,a,0,0,0,"
    write(tmp_path / "Hop.rule", rule_text("Hop").replace("1,0,0,0,0,", lines))
    start = write(tmp_path / "a.rle", "x = 1, y = 2, rule = Hop\nA$A!\n")
    assert library.load(start).advance().rows() == [[1], [2]]


def test_a_rule_file_runs_a_family_that_is_otherwise_refused(tmp_path):
    write(tmp_path / "StateInvestigator.rule", rule_text("StateInvestigator"))
    assert next_state(write(tmp_path / "a.rle", lone_cell("StateInvestigator"))) == 2
