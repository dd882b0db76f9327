"""Each of Catagolue's names is given to its object, and opens it."""

import pytest

import gol
from gol.adapters.explorer.installed_patterns import InstalledPatterns
from gol.adapters.patterns import catalog
from gol.domain.analysis.catagolue_names import catagolue_names


def test_every_name_opens_the_object_that_is_given_that_name():
    for code, name in catagolue_names().items():
        found = gol.identify(gol.load(name))
        assert (found.apgcode, found.name) == (code, name)


@pytest.mark.parametrize("name", ["long-snake", "beehive-with-tail", "bi-pond", "quadpole"])
def test_a_built_in_pattern_keeps_its_name(name):
    assert gol.identify(gol.load(name)).name == name


@pytest.mark.parametrize(("rule", "name"), [("B38/S23", "twin hat"), ("B3/S3", "xs17_2ege1ege2")])
def test_a_name_holds_only_where_the_object_evolves_as_in_life(rule, name):
    assert gol.load("Twin_Hat", rule=rule).name == name


@pytest.mark.parametrize("name", ["sidewalk", "twin-hat", "15.777"])
def test_a_file_on_the_search_path_comes_before_a_name(name, tmp_path, monkeypatch):
    (tmp_path / f"{name}.rle").write_text("x = 3, y = 1\n3o!")
    monkeypatch.setenv("GOL_PATH", str(tmp_path))
    assert gol.load(name).population == 3


def test_the_picker_offers_a_name_unless_it_lists_a_file_of_that_name(tmp_path, monkeypatch):
    (tmp_path / "Sidewalk.rle").write_text("x = 3, y = 1\n3o!")
    monkeypatch.setenv("GOL_PATH", str(tmp_path))
    picker = InstalledPatterns()
    picker.choices()
    assert len(picker.suggestions("twin hat")) == 1
    assert picker.suggestions("sidewalk") == ()


def test_a_mistyped_name_is_suggested():
    assert "twin-hat" in catalog.nearest("twin hut")
