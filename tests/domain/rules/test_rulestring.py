import pytest

from gol.application.universes import parse_spec
from gol.domain.errors import GolError
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.names import NAMED


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        (text, "B3/S23")
        for text in [
            "B3/S23",
            "b3s23",
            "S23/B3",
            "23/3",
            "Life",
            " B3 / S32 ",
            "LifeHistory",
            "B3/23",
            "3/S23",
            "23/B3",
            "B3/S23Super",
            "Conway's Life",
        ]
    ]
    + [(text, "B2/S") for text in ["B2/S", "/2", "B2", "Seeds"]]
    + [
        ("B/S01", "B/S01"),
        ("S23", "B/S23"),
        ("Pedestrian Life", "B38/S23"),
        ("HighLifeHistory", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        *NAMED.items(),
    ],
)
def test_spellings(text, canonical):
    assert str(parse_spec(text).rule) == canonical


@pytest.mark.parametrize(
    ("suffix", "edges", "canonical"),
    [
        ("P30,20", "dead", "P30,20"),
        ("t9", "wrap", "T9,9"),
        ("T0,0", "infinite", None),
        ("T5+5,4", "wrap", "T5,4"),
        *((suffix, "other", suffix) for suffix in ["T0,20", "P30,0", "T4,3-1", "K3,4*+1", "S9"]),
        ("T5+7,4", "other", "T5+2,4"),
        ("K5,4", "other", "K5,4*"),
        ("k6*-2, 4", "other", "K6*+1,4"),
        ("K5*+1,4", "other", "K5*,4"),
        ("C5", "other", "C5,5"),
    ],
)
def test_grid_suffixes(suffix, edges, canonical):
    topology = parse_spec(f"B3/S23:{suffix}").topology
    assert (topology.edges, topology.suffix) == (edges, canonical)
    assert parse_spec("B3/S23").topology is None


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("b2cekin_s12", "B2-a/S12"),
        ("12/2-aHistory", "B2-a/S12"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("b2/s43h", "B2/S34H"),
        ("23/03", "B03/S23"),
        ("w030", "W30"),
        ("mapARYXfg==", "MAPARYXfg"),
    ],
)
def test_canonical_spellings_of_the_other_rules(text, canonical):
    assert str(parse_spec(text).rule) == canonical


def test_letters_that_add_up_to_a_life_like_rule_give_that():
    assert parse_spec("B3-/S2aceikn3").rule == CONWAY


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("345/2/4", "Generations"),
        ("B2/S/C3", "Generations"),
        ("B2-a/S12/3", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("WireWorld", "rule table"),
        ("B5z/S", "no such letter as z after 5"),
        ("B3/S8x", "no such letter as x after 8"),
        ("B5/S1V", "only 4 neighbours"),
        ("B2o/S2H", "not with V or H"),
        ("W31", "even"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuhog", "86, 22 or 6 characters, not 29"),
        ("MAPARY?fg", "'?' is no base64"),
        ("Life:Q5", "starts with P"),
        ("Life:T5,x", "'X' is no side"),
        ("Life:T5*,4", "only a Klein bottle"),
        ("Life:K5*,4*", "only one side"),
        ("Life:K6*,4+1", "side with the *"),
        ("Life:T5+1,4+1", "only one side"),
        ("Life:C5+1,4", "only T and K"),
        ("Life:T0,5+1", "infinite side"),
        ("Life:K0,5", "only P and T"),
        ("Life:S5,6", "square"),
        ("B3/S23:T99999,99999", "limit of 2^28"),
        ("B9/S23", "no rule"),
        ("", "no rule"),
    ],
)
def test_a_refusal_names_the_family_or_the_part_at_fault(text, family):
    with pytest.raises(GolError) as refusal:
        parse_spec(text)
    assert family in str(refusal.value)
