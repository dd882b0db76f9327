import re
import subprocess
import sys

import pytest

from gol.application.universes.spec import parse_spec
from gol.domain.errors import GolError
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule_names import NAMED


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
            "23B3",
            "3S23",
            "Life-History",
            "Life - History",
            "game_of_life",
            "game--of--life",
            "'life'",
            "_Life_",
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
        ("MAPARYXfv", "MAPARYXfg"),
        ("MAP" + "A" * 21 + "P", "MAP" + "A" * 22),
        ("MAP" + "A" * 85 + "/", "MAP" + "A" * 85 + "w"),
        ("B3-a3-c/S23", "B3-ac/S23"),
        ("B3a3/S23", "B3a/S23"),
        ("B3a3c/S23", "B3ac/S23"),
        ("B1-ce13/S23", "B3/S23"),
        ("Conway--", "B3/S2-ei3"),
        ("conway -- History", "B3/S2-ei3"),
        ("Conway--History", "B3/S2-ei3"),
        ("Conway++", "B3/S234c"),
        ("Conway+-1", "B3/S23-inqy4aikqtwz"),
        ("Conway+-2", "B3/S2-ak34aikqtwz5inqy"),
        ("B2o3m/S12p3op4mH", "B2o3m/S12p3op4mH"),
        ("b2-mp3ms12p3-m4mh", "B2o3m/S12p3op4mH"),
        ("4m3po2p1/3-op2oHHistory", "B2o3m/S12p3op4mH"),
        ("B2mo/SH", "B2om/SH"),
        ("B2omp/S3-4H", "B2/S34H"),
    ],
)
def test_canonical_spellings_of_the_other_rules(text, canonical):
    assert str(parse_spec(text).rule) == canonical


def test_letters_that_add_up_to_a_life_like_rule_give_that():
    assert parse_spec("B3-/S2aceikn3").rule == CONWAY


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("Codd", "rule table"),
        ("B5z/S", "no such letter as z after 5"),
        ("B3/S8x", "no such letter as x after 8"),
        ("B5/S1V", "only 4 neighbours"),
        ("B2o/S2V", "not with V"),
        ("B2a/S2H", "no such letter as a after 2, which has o m p"),
        ("B1o/S2H", "no such letter as o after 1, which has none"),
        ("B2o/S2", "no such letter as o after 2"),
        ("B2o-m/S2H", "no such letter as -"),
        *((name, "does not know") for name in ["Life-", "Life+", "Conway-", "Conway+-"]),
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


@pytest.mark.parametrize("start", ["", "B", "MAP", "W", "LifeHistory", "Life:T", "Life:T5+"])
@pytest.mark.parametrize("repeated", ["1", " ", "a-", "history ", "1,"])
def test_a_huge_spelling_gets_a_short_refusal(start, repeated):
    with pytest.raises(GolError) as refusal:
        parse_spec(start + repeated * (200_000 // len(repeated)) + "?")
    assert len(str(refusal.value)) < 200


def test_an_unknown_name_is_not_blamed_on_its_states():
    with pytest.raises(GolError, match=r"^foo is a name that gol does not know; .* \.rule file"):
        parse_spec("foo")


def test_a_life_like_rule_loads_no_other_family():
    program = (
        "import sys; from gol.domain.rules.rulestring import golly_spelling, parse_rule;"
        "golly_spelling(parse_rule('B3/S23', marks=True)); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "rules.life_like" in loaded
    assert not re.findall("generations|history|isotropic|map_rule|rule_files|larger_than", loaded)
