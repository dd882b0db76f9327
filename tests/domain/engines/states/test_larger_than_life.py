"""Larger than Life agrees with its definition and with Golly, and refuses what it cannot run."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gol.application.universes.engines import kernel_for
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.bootstrap import with_engine
from gol.domain.errors import GolError
from gol.domain.rules.gridstring import parse_grid
from gol.domain.rules.larger_than_life.neighborhoods import parse_neighborhood
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

from support.states import at_origin, by_definition, by_golly, cells_in, state_soup, universe_with

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
TRIANGULAR = "R1,C2,S2-5,B3-4,NL"


def random_rule(letter, reach, chance):
    """Return a rule in which about half of the counts suit each of birth and survival."""
    states, cells = chance.choice([2, 2, 3, 256]), (2 * reach + 1) ** 2
    lengths = {"@": cells // 4, "W": cells * chance.choice([1, 2])}
    text = letter + "".join(chance.choices("0123456789ABCDEF", k=lengths.get(letter, 0)))
    if letter == "W" and chance.random() < 0.5:
        text += "," + "".join(chance.choices("0123F", k=states))
    text += chance.choice(["", "H", "L"]) if letter in lengths else ""
    neighborhood = parse_neighborhood(text, reach, states)
    most = neighborhood.counts[-1]
    counts = chance.sample(range(most + 1), min(most + 1, 40))
    births = [count for count in counts[::2] if count != neighborhood.empty_count]
    survivals = f"{most // 4}-{most // 2}," + ",".join(map(str, counts[::3]))
    return parse_rule(f"R{reach},C{states},S{survivals},B{','.join(map(str, births))},N{text}")


def advanced(cells, rule, topology, generations):
    universe = universe_with(cells, rule, topology, with_engine(UniverseSpec()))
    return cells_in(universe.advance(generations))


def kernel_of(rule):
    load_compiled = with_engine(UniverseSpec()).load_compiled
    return kernel_for(rule, load_compiled and load_compiled())


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("letter", "MNC2BD+X*#HA3LG@W")
def test_the_kernels_agree_with_the_definition(letter):
    chance = random.Random(letter)
    for reach in [1, 2, 3] * 3 if letter in "@W" else [1, 3]:
        rule, width = random_rule(letter, reach, chance), chance.randint(1, 10)
        states = [0, 0, 1, 1, 1, rule.states - 1, rule.states // 2]
        grid = StateGrid.from_rows(chance.choices(states, k=width) for _ in range(7))
        assert kernel_of(rule).step(grid, 2) == rule.step(rule.step(grid)), rule


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("letter", "MNC2BD+X*#HA3LG")
def test_one_cell_gives_birth_to_all_that_have_it_in_a_long_range(letter):
    most = parse_neighborhood(letter, 20, 2).counts[-1]
    rule = parse_rule(f"R20,C2,S,B1-{most},N{letter}")
    rows = enumerate(rule.neighborhood.weights, -rule.radius)
    offsets = [(x, y) for y, row in rows for x, weight in enumerate(row, -rule.radius) if weight]
    # A triangle is a neighbour of its own neighbours, though half of them are upside down.
    sign = 1 if letter == "L" else -1
    expected = {(sign * x, sign * y): 1 for x, y in offsets if x or y}
    assert advanced({(0, 0): 1}, rule, Topology(), 1) == expected


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("C", ".###. ##### ##.## ##### .###."),
        ("2", "..#.. .###. ##.## .###. ..#.."),
        ("B", ".#.#. #.#.# .#.#. #.#.# .#.#."),
        ("D", "#.#.# .#.#. #...# .#.#. #.#.#"),
        ("+", "..#.. ..#.. ##.## ..#.. ..#.."),
        ("X", "#...# .#.#. ..... .#.#. #...#"),
        ("*", "#.#.# .###. ##.## .###. #.#.#"),
        ("#", ".#.#. ##### .#.#. ##### .#.#."),
        ("H", "###.. ####. ##.## .#### ..###"),
        ("A", "#.#.. .##.. ##.## ..##. ..#.#"),
        ("3", "..#.. ..#.. ##... ...#. ....#"),
        ("L", "..... ##### ##.## .###. ....."),
        ("@C00801", "##... ..... ...#. ..... ....#"),
    ],
)
def test_the_shapes_of_the_neighbourhoods(text, picture):
    weights = parse_neighborhood(text, 1 if text == "L" else 2, 2).weights
    assert ["".join(".#"[weight] for weight in row) for row in weights] == picture.split()


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("G", ((1, 2, 1), (2, 4, 2), (1, 2, 1))),
        ("W12789F000", ((1, 2, 7), (0, -1, -7), (0, 0, 0))),
        ("W7F8081FF1000000001", ((127, 0, -1), (-127, 16, 0), (0, 0, 1))),
    ],
)
def test_the_weights_of_the_neighbourhoods(text, weights):
    assert parse_neighborhood(text, 1, 2).weights == weights


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("grid", ["P9,8", "T8,8", "T9,8", "T8,7", "T7,7"])
def test_triangles_keep_their_direction_on_any_board(grid):
    rule, topology = parse_rule(TRIANGULAR), parse_grid(grid)
    cells = expected = state_soup(rule, topology.width, topology.height, seed=1)
    for _ in range(4):
        expected = by_definition(expected, rule, topology, 1)
    assert expected
    assert advanced(cells, rule, topology, 4) == expected


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("spelling", [TRIANGULAR, "R1,C2,S1-2,B2,N@5DL"])
@pytest.mark.parametrize("shift", [0, 1])
def test_triangles_keep_their_direction_on_the_plane(spelling, shift):
    rule = parse_rule(spelling)
    cells = {(x + shift, y): state for (x, y), state in state_soup(rule, 4, 4, seed=2).items()}
    expected = by_definition(cells, rule, Topology(), 3)
    assert expected
    assert advanced(cells, rule, Topology(), 3) == expected


@pytest.mark.parametrize(("start", "side"), [(0, -1), (1, 1)])
def test_a_far_jump_keeps_the_direction_of_triangles(start, side):
    # Each cell copies the one that is two columns to its left and one row up, or else down.
    rule = parse_rule("R2,C2,S1,B1,N@040000L")
    one_step = advanced({(start, 0): 1}, rule, Topology(), 1)
    assert one_step == {(start + 2, side): 1}
    far = 10**9 + 1
    assert advanced({(start, 0): 1}, rule, Topology(), far) == {(start + 2 * far, side): 1}


@st.composite
def spellings_of_golly_3(draw):
    reach, letter = draw(st.integers(1, 9)), draw(st.sampled_from("MNC"))
    states, middle = draw(st.sampled_from([0, 0, 3, 255])), draw(st.integers(0, 1))
    most = parse_neighborhood(letter, reach, 2).counts[-1]
    survival, birth = (draw(st.integers(1, most // 3)) for _ in range(2))
    spread = draw(st.integers(most // 8, most // 2))
    counts = f"S{survival}..{survival + spread},B{birth}..{birth + spread}"
    return f"R{reach},C{states},M{middle},{counts},N{letter}"


@pytest.mark.usefixtures("bgolly", "each_engine")
@pytest.mark.parametrize("grid", ["", "P31,24", "T31,24"])
@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(spelling=spellings_of_golly_3(), seed=st.integers(0, 99))
def test_every_state_agrees_with_golly(tmp_path, grid, spelling, seed):
    rule, topology = parse_rule(spelling), parse_grid(grid) if grid else Topology()
    cells = state_soup(rule, 31, 24, seed)
    theirs = by_golly(cells, f"{spelling}:{grid}".rstrip(":"), 6, "Larger than Life", tmp_path)
    assert str(rule) == spelling
    assert at_origin(advanced(cells, rule, topology, 6)) == theirs


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("5,34,45,34,58", BOSCO),
        ("r5, c2, m1, s34..58, b34..45, nm", BOSCO),
        ("R5,C2,S33-57,B34-45", "R5,C0,M0,S33..57,B34..45,NM"),
        ("R2,C3,S7,2-3,4,B5,NM", "R2,C3,S2-4,7,B5"),
        ("R3,C2,S2,B3,N+", "R3,C0,S2,B3,N+"),
        ("R2,C0,S,B,NN", "R2,C0,S,B,NN"),
        ("R1,C0,M1,S0..9,B1..9,NM", "R1,C0,M1,S1..9,B1..8,NM"),
        ("R1,C0,M1,S0..0,B1..1,NM", "R1,C0,S,B1"),
        ("R1,C0,M1,S2..3,B1..1,NH", "R1,C0,M1,S2..3,B1..1,NH"),
        ("R1,C3,S2,B3,nw1111a1111,01fl", "R1,C3,S2,B3,NW1111A1111,01FL"),
    ],
)
def test_spellings(typed, canonical):
    assert str(parse_rule(typed)) == canonical
    assert parse_rule(canonical) == parse_rule(typed)


def test_a_rule_is_the_same_with_and_without_the_middle_cell():
    assert parse_rule(BOSCO) == parse_rule("R5,C2,S33-57,B34-45")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("R501,C2,S2,B3", "from 1 to 500"),
        ("R0,C2,S2,B3", "from 1 to 500"),
        ("R251,C2,S2,B3,NL", "from 1 to 250"),
        ("R51,C2,S2,B3,NG", "from 1 to 50$"),
        ("R2,C257,S2,B3", "at most 256 states"),
        ("R2,C2,S2,B0-3", "B0 would fill empty space"),
        ("R1,C2,S2,B8,NW111101111,10", "B8 would fill empty space"),
        ("R1,C2,S2-10,B3", "S2-10 is past the 8"),
        ("R1,C2,S3-2,B3", "lower count first"),
        ("R1,C2,S2-,B3", "S2- is no count"),
        ("R1,C2,S2,B3,NQ", "NQ is no neighbourhood"),
        ("R2,C2,S2,B3,N@FF", "needs 6 digits"),
        ("R1,C2,S2,B3,NW11", "needs 9 or 18 digits"),
        ("R1,C3,S2,B3,NW111101111,01", "3 states, but weights for 2"),
        ("R5,S34..58", "write Larger than Life like"),
        pytest.param("R1,C2,S" + "9" * 5000, "4,000 characters", id="long"),
        *((f"{BOSCO}:{grid}", f"not on :{grid[:3]}") for grid in ["K20*,20", "T20,0", "S20"]),
        (f"{BOSCO}:T30,9", "needs 10x10 or more"),
        (f"{TRIANGULAR}:P3,9", "needs 4x4 or more"),
    ],
)
def test_a_fault_is_refused_with_its_cause(typed, cause):
    def build():
        spec = parse_spec(typed)
        universe_with({}, spec.rule, spec.topology or Topology())

    with pytest.raises(GolError, match=cause):
        build()


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(
    ("place", "wrong"),
    [
        (0, (bytes(4), b"", b"")),
        (0, (b"", b"\x7f" * 8, b"")),
        (1, (3, 2, 0, bytes(256), b"", b"")),
        (1, (1, 257, 0, bytes(256), b"", b"")),
        (1, (1, 2, 0, bytes(255), b"", b"")),
        (2, bytes(5)),
        (3, 0),
        (4, 1),
        (4, 2**30),
        (5, -1),
        (5, 1),
        (6, -1),
    ],
)
def test_the_compiled_kernel_checks_its_arguments(place, wrong):
    step_by_sums = pytest.importorskip("gol.adapters.native._engine").step_by_sums
    arguments = [(b"", b"", b""), (1, 2, 0, bytes(256), b"", b""), bytes(4), 2, 3, 0, 1]
    assert step_by_sums(*arguments) == bytes(4)
    arguments[place] = wrong
    with pytest.raises(ValueError, match="do not fit together"):
        step_by_sums(*arguments)
