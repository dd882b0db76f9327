"""Apgcodes and soups, with the rule that ends a link to Catagolue."""

import pytest

import gol
from gol.domain.analysis.apgsearch import soup_name, soup_spans
from gol.domain.geometry import cells_of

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
