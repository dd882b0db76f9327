import pytest

from gol.adapters.patterns.rule_names import NAMED
from gol.adapters.patterns.rulestring import parse_rule
from gol.domain.errors import GolError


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
    assert str(parse_rule(text).rule) == canonical


@pytest.mark.parametrize(
    ("suffix", "edges", "size"),
    [
        (":P30,20", "dead", (30, 20)),
        (":t9", "wrap", (9, 9)),
        ("", None, None),
        (":T0,0", "infinite", None),
    ],
)
def test_grid_suffixes(suffix, edges, size):
    spec = parse_rule("B3/S23" + suffix)
    assert (spec.edges, spec.size) == (edges, size)


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("B03/S23", "B0"),
        ("23/03", "B0"),
        ("B2-a/S12", "isotropic"),
        ("B3/S23-a4i", "isotropic"),
        ("B3_S23-a4i", "isotropic"),
        ("B2/S013V", "von Neumann"),
        ("B2/S34H", "hexagonal"),
        ("345/2/4", "Generations"),
        ("B2/S/C3", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDog", "MAP"),
        ("WireWorld", "rule table"),
        ("B3/S23:K10*,10", "Klein bottle"),
        ("B3/S23:C10,10", "cross-surface"),
        ("B3/S23:S10", "sphere"),
        ("B3/S23:T10+1,10", "shifted torus"),
        ("B3/S23:T0,10", "tube"),
        ("B3/S23:T99999,99999", "limit of 2^28"),
        ("B9/S23", "no rule"),
        ("", "no rule"),
    ],
)
def test_other_families_are_refused_by_name(text, family):
    with pytest.raises(GolError) as refusal:
        parse_rule(text)
    assert family in str(refusal.value)
