"""The readers in C must give what those in Python give, for good files and for damaged ones."""

import random
import re

import pytest
from attrs import evolve

from gol.adapters.patterns.formats import macrocell, rle
from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.read import read_pattern
from gol.application.universes.build import build_universe
from gol.application.universes.engines import node_list_of
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.geometry import spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.pattern import Pattern

RULES = ["B3/S23"] * 5 + ["B36/S23", "B3/S23:T70,70", "B3/S23:T0,40", "LifeHistory", "/2/3"]
SPECS = [UniverseSpec()] * 5 + [
    UniverseSpec(edges="wrap", size=(300, 300)),
    UniverseSpec(marks=False),
    parse_spec("B2/S"),
]
INSERTS = [
    *"0123456789bo$$!..**\n\n #AB-\t\0é\ud800",
    *["\n#C note\n", "\n#R B2/S\n", "\n[M2]\n", "\n4 0 0 0 0\n", "\n1 0 1 1 0\n", "50000001o"],
    *(f"{2**bits}b" for bits in (31, 32, 56, 60, 63, 64, 251)),
    *(f"{2**bits}$" for bits in (32, 56, 64)),
    f"{2**56}b" * 130,
]


def outcome(text, spec):
    """Return all that a user could learn from opening a text."""
    warnings = []
    try:
        pattern = read_pattern(text, spec, warnings.append)
    except GolError as error:
        return str(error)
    universe = pattern.universe
    notes = pattern.name, pattern.author, pattern.comments, pattern.origins
    cells = node_list_of(universe), pattern.population, pattern.bounds
    return cells, notes, warnings, pattern.rule, pattern.grid, pattern.generation


def random_pattern(dice):
    """Return a few rows of cells, near the edges of leaves and of far larger squares."""
    reach = dice.choice([0, 0, 5, 6, 12, 33])
    left, top = (dice.choice([-1, 0, 1]) * 2 ** dice.choice([5, 5, 31, 59]) for _ in "xy")
    cells = set()
    for _ in range(dice.randrange(1, 5)):
        x, y = left + dice.getrandbits(reach) - 20, top + dice.getrandbits(reach) - 20
        for _ in range(dice.randrange(1, 12)):
            start, row = x + dice.randrange(40), y + dice.randrange(40)
            cells |= {(start + n, row) for n in range(dice.choice([1, 1, 2, 5, 32, 70]))}
    universe, _ = build_universe(spans_of(cells), UniverseSpec(), generation=dice.randrange(3))
    return Pattern(universe, "Name", None, ("A comment",))


def text_of(pattern, file_format):
    return "\n".join(file_format.write(pattern)) + "\n"


def mutated(text, dice):
    at = dice.randrange(len(text))
    lines = text.splitlines(keepends=True)
    line = dice.randrange(len(lines))
    return dice.choice(
        [
            text[:at] + dice.choice(INSERTS) + text[at:],
            text[:at] + dice.choice(INSERTS) + text[at + 1 :],
            text[:at] + text[at + 1 :],
            text[:at],
            text + dice.choice(INSERTS),
            "".join(lines[:line] + lines[line + 1 :]),
            "".join(lines[: line + 1] + lines[line:]),
        ]
    )


@pytest.mark.parametrize("seed", range(25))
def test_the_native_readers_take_what_gol_writes(compiled, seed):
    pattern = random_pattern(random.Random(seed))
    runs = re.search(r"S23\n(.*)!", text_of(pattern, rle), re.DOTALL)[1]
    nodes = text_of(pattern, macrocell).partition("#C A comment\n")[2]
    corner = pattern.bounds.x, pattern.bounds.y
    for tree in compiled.read_rle(CONWAY, runs, corner), compiled.read_macrocell(CONWAY, nodes):
        universe, _ = build_universe(tree, UniverseSpec())
        assert list(universe.spans()) == list(pattern.universe.spans())
        assert universe.root.level == pattern.universe.root.level


@pytest.mark.parametrize("file_format", [rle, macrocell], ids=["rle", "macrocell"])
@pytest.mark.parametrize("seed", range(4))
def test_the_native_readers_agree_with_python_on_damaged_files(compiled, file_format, seed):
    dice = random.Random(seed)
    for _ in range(8):
        text = text_of(random_pattern(dice), file_format).replace("B3/S23", dice.choice(RULES))
        spec = dice.choice(SPECS)
        for variant in [text, *(mutated(text, dice) for _ in range(5))]:
            in_c = evolve(spec, load_compiled=lambda: compiled)
            assert outcome(variant, in_c) == outcome(variant, spec), variant


def test_the_native_readers_take_only_what_python_reads_alike(compiled):
    """Go past `tidy`, so that C meets every kind of damage, and many times over."""
    dice = random.Random(0)
    taken = 0
    for _ in range(10):
        pattern = random_pattern(dice)
        runs = re.search(r"S23\n(.*)!", text_of(pattern, rle), re.DOTALL)[1]
        nodes = text_of(pattern, macrocell).partition("#C A comment\n")[2]
        for _ in range(60):
            bad_runs, bad_nodes = mutated(runs, dice), mutated(nodes, dice)
            bad_rle = f"x = 0, y = 0\n{bad_runs}!"
            for tree, read, text in [
                (compiled.read_rle(CONWAY, bad_runs, (0, 0)), rle.read, bad_rle),
                (compiled.read_macrocell(CONWAY, bad_nodes), macrocell.read, bad_nodes),
            ]:
                if tree:
                    taken += 1
                    both = tree, read(text, Document(pytest.fail))
                    in_c, in_python = (build_universe(c, UniverseSpec())[0] for c in both)
                    assert list(in_c.spans()) == list(in_python.spans()), text
    assert 100 < taken < 1100


@pytest.mark.parametrize(
    "text",
    [
        "bo$2bo$3o",
        "bo$2bo$3o2",
        "x = 3, y = 9\nbo$2bo$3o",
        "x = 0, y = 0\n",
        "x = 3, y = 3\nbo$2bo$3o! A remark\n#C A comment",
        "x = 3, y = 3\nbo$\n#C Look!\n2bo$3o!",
        "x = 12, y = 1\n1\n2o!",
    ],
)
def test_the_native_reader_agrees_with_python_on_how_a_body_ends(compiled, text):
    in_c = UniverseSpec(load_compiled=lambda: compiled)
    assert outcome(text, in_c) == outcome(text, UniverseSpec())


@pytest.mark.parametrize(
    ("runs", "corner"),
    [
        ("50000001o", (0, 0)),
        ("0o", (0, 0)),
        ("o3", (0, 0)),
        (f"{2**64 + 1}bo", (0, 0)),
        (f"{2**56}b" * 256 + "o", (0, 0)),
        (f"{2**56}$" * 256 + "o", (0, 0)),
        ("o", (2**63 - 1, 0)),
        ("o", (0, -(2**200))),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_native_reader_declines_numbers_out_of_its_range(compiled, runs, corner):
    assert compiled.read_rle(CONWAY, runs, corner) is None


def test_too_many_live_runs_are_declined_before_a_tree_is_begun(compiled, monkeypatch):
    monkeypatch.setattr("gol.adapters.native.engine.MAX_LISTED_CELLS", 10)
    assert compiled.read_rle(CONWAY, "ob" * 10, (0, 0)).root.population == 10
    monkeypatch.setattr("gol.adapters.native.engine._Pool", lambda _: pytest.fail("it was begun"))
    assert compiled.read_rle(CONWAY, "ob" * 11, (0, 0)) is None


@pytest.mark.parametrize(("level", "is_taken"), [(251, True), (252, False)])
def test_the_native_reader_takes_a_full_square_up_to_the_limit(compiled, level, is_taken):
    branches = (f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, level - 2))
    tree = compiled.read_macrocell(CONWAY, "********$" * 8 + "\n" + "".join(branches))
    assert (tree and tree.root.population) == (4**level if is_taken else None)


@pytest.mark.parametrize("file_format", [rle, macrocell], ids=["rle", "macrocell"])
def test_a_natively_read_pattern_runs_under_the_rule_asked_for(compiled, file_format):
    text = text_of(random_pattern(random.Random(1)), file_format)
    spec = parse_spec("B2/S")
    in_c = read_pattern(text, evolve(spec, load_compiled=lambda: compiled), pytest.fail)
    in_python = read_pattern(text, spec, pytest.fail)
    assert list(in_c.advance(3).cells()) == list(in_python.advance(3).cells())
