"""Apgcodes and soups, with the rule that ends a link to Catagolue."""

import pytest

import gol
from gol.domain.analysis.apgsearch import soup_name, soup_spans
from gol.domain.geometry import cells_of
from gol.domain.rules.catagolue_spelling import with_rule
from gol.domain.rules.rulestring import parse_rule

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("text", ["xq4_153", "\ufeff  xq4_153\r\n\r\n", "```\nxq4_153\n```\n"])
def test_an_apgcode_may_be_the_whole_text(text):
    pattern = gol.parse(text)
    assert set(pattern.cells()) == {(0, 0), (1, 0), (2, 0), (2, 1), (1, 2)}
    assert pattern.name == "glider"


@pytest.mark.parametrize("read", [gol.load, gol.parse])
@pytest.mark.parametrize("code", ["xs7_178c", "soup:C1/k_abc", "soup:D2_+1/a/b"])
@pytest.mark.parametrize("tail", ["/b38s23", "/B38/S23", "/b38s23/"])
def test_a_code_carries_its_rule_unless_one_is_given(read, code, tail):
    pattern = read(code + tail)
    assert set(pattern.cells()) == set(gol.load(code).cells())
    assert str(pattern.rule) == "B38/S23"
    assert str(read(code + tail, rule="B36/S23").rule) == "B36/S23"


@pytest.mark.parametrize("code", ["xs4_33", "soup:C1/abc"])
def test_a_rule_that_gol_does_not_run_is_refused_or_replaced(code):
    with pytest.raises(gol.GolError):
        gol.load(f"{code}/b9s23")
    assert gol.load(f"{code}/b9s23", rule="Life").population == gol.load(code).population


@pytest.mark.parametrize("soup_id", ["b3s23", "a/b", "a/bus0", "a/b36s23", "a/b3/s23"])
def test_the_name_of_a_soup_opens_it_whatever_its_id(soup_id):
    pattern = gol.load(soup_name(soup_id, "C1"))
    assert set(pattern.cells()) == set(cells_of(soup_spans(soup_id)))
    assert str(pattern.rule) == "B3/S23"


def test_a_missing_file_that_is_named_after_an_apgcode_is_still_a_file():
    with pytest.raises(gol.GolError, match="cannot read"):
        gol.load("xs4_33/block.rle")


def test_a_long_mistyped_apgcode_gets_a_short_message():
    with pytest.raises(gol.GolError, match="mistyped") as error:
        gol.parse("xs4_" + "3" * 1000)
    assert len(str(error.value)) < 200


@pytest.mark.parametrize("soup_id", ["h1", "a/b", "b3s23", "a/b3", "a/b3/s23", "a/MAP0", "/W30"])
@pytest.mark.parametrize(
    "spelling",
    [
        "B36/S23",
        "B/S",
        "B2-a/S12",
        "B2/S34H",
        "B2o/S2m34H",
        "B2/SV",
        "B013/S0V",
        "B0123478/S34678",
        "12/34/3",
        "/2/3H",
        "2-i3/3/40",
        "MAPA/b3sw",
        "MAPA/b3sw/3",
        "MAP" + "A+/" * 28 + "/w",
    ],
)
def test_a_name_carries_any_rule(soup_id, spelling):
    rule = parse_rule(spelling)
    soup = gol.load(soup_name(soup_id, "C1", rule))
    assert set(soup.cells()) == set(cells_of(soup_spans(soup_id)))
    assert soup.universe.rule == rule == gol.load(with_rule("xp2_7", rule)).universe.rule


def test_a_wolfram_rule_is_carried_as_its_table():
    rule = parse_rule("W30")
    assert gol.load(soup_name("a", "C1", rule)).universe.rule.tables == rule.tables


@pytest.mark.parametrize("read", [gol.load, gol.parse])
@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("object/xs7_178c/b38s23", "xs7_178c/b38s23"),
        ("object/xq4_153/b3s23/?a=b#c", "xq4_153"),
        ("hashsoup/D2_%2B1/k_a%20b/b36s23", "soup:D2_+1/k_a b/b36s23"),
        ("hashsoup/D2_+1/k_abc/g3b2s", "soup:D2_+1/k_abc/g3b2s"),
    ],
)
def test_a_link_spells_out_its_pattern(read, path, name):
    assert read(f"https://catagolue.example/{path}") == gol.load(name)


def test_an_unknown_rule_in_a_link_is_not_taken_for_part_of_the_id():
    with pytest.raises(gol.GolError, match="xunknown"):
        gol.load("https://catagolue.example/hashsoup/C1/k_abc/xunknown")


def test_a_code_of_growth_says_why_it_cannot_open():
    with pytest.raises(gol.GolError, match="says how an object grows"):
        gol.load("yl144_1_16_afb5f3db909e60548f086e22ee3353ac")


def test_an_apgcode_of_a_generations_rule_has_dying_cells():
    ship = gol.load("xq1_03_3/g3b2s")
    assert ship.universe.by_state() == gol.parse("2B$2A!", rule="/2/3").universe.by_state()
    assert ship.advance(1).bounds != ship.bounds
    with pytest.raises(gol.GolError, match="Generations rule"):
        gol.load("xq1_03_3")
