from collections import Counter
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor

import pytest

import gol


def counts(census):
    return Counter({entry.apgcode: entry.count for entry in census or ()})


@pytest.mark.parametrize(
    ("rule", "symmetry"),
    [
        (None, "C1"),
        (None, "D8_1"),
        (None, "C2_4"),
        ("B36/S23", "C1"),
        ("B2/S34H", "C1"),
        ("B3/S2-i34q", "D2_+1"),
        ("B2/S013V", "C1"),
        ("B2/S013V", "D4_+1"),
        ("B01245/S0125", "C1"),
        ("B013/S0V", "C1"),
    ],
)
@pytest.mark.usefixtures("compiled")
def test_a_search_agrees_with_identify(rule, symmetry):
    result = gol.search(6, seed="t", symmetry=symmetry, rule=rule)
    each = {soup.soup: gol.identify(gol.load(soup.soup)) for soup in result.longest}
    assert len(each) == 6
    assert counts(result.census) == sum((counts(one.census) for one in each.values()), Counter())
    assert {s.soup: s.settled_at for s in result.longest} == {
        soup: one.settled_at for soup, one in each.items()
    }
    assert all(find.apgcode in counts(each[find.soup].census) for find in result.census)


@pytest.mark.usefixtures("each_engine")
def test_the_result_does_not_depend_on_the_workers():
    with ThreadPoolExecutor(3) as executor:
        assert gol.search(14, seed="t", executor=executor) == gol.search(14, seed="t")


def test_a_search_goes_on_where_another_ended():
    first, rest = gol.search(3, seed="t"), gol.search(4, seed="t", start=3)
    assert counts(first.census) + counts(rest.census) == counts(gol.search(7, seed="t").census)


@pytest.mark.usefixtures("compiled")
def test_exploding_soups_are_listed():
    result = gol.search(2, seed="t", rule="B2/S")
    assert (result.soups, result.census, result.unsettled_count) == (2, (), 2)
    assert result.unsettled == ("soup:C1/t0/b2s", "soup:C1/t1/b2s")


def test_a_dead_worker_is_an_error():
    class Broken:
        def submit(self, *_):
            (future := Future()).set_exception(BrokenExecutor())
            return future

    with pytest.raises(gol.GolError, match="worker died"):
        gol.search(5, seed="t", executor=Broken())


@pytest.mark.parametrize(
    "bad",
    [
        {"soups": -1},
        {"seed": 5},
        {"symmetry": "D3"},
        {"rule": "B3/S23:T9,9"},
        {"executor": 2},
        {"executor": ThreadPoolExecutor},
        {"soups": 2**70},
        {"seed": "\x1b[2J"},
        {"seed": "\ud800"},
    ],
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(gol.GolError):
        gol.search(**{"soups": 1, "seed": "t", **bad})


@pytest.mark.parametrize("symmetry", ["C2_2", "G2_2"])
def test_a_soup_of_apgsearch_4_is_not_transposed(symmetry):
    name = f"soup:{symmetry}/l_abcdefghijkm123"
    assert gol.identify(gol.load(name)).settled_at == 641
    (found,) = gol.search(1, seed="l_abcdefghijkm", start=123, symmetry=symmetry).longest
    assert (found.soup, found.settled_at) == (name, 641)
