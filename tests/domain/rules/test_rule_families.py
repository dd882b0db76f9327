"""Other programs' spellings are read, or refused with their true cause."""

import pytest

from gol.adapters.patterns.find_rule import typed_spec
from gol.domain.errors import GolError


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("r5b34t45s34t58", "R5,C0,M1,S34..58,B34..45,NM"),
        ("g4r2b7t8s6t9", "R2,C4,M1,S6..9,B7..8,NM"),
        ("Bombers", "345/24/25"),
        ("Brain 6", "6/246/3"),
        ("BurstII", "235678/3468/9"),
        ("Ebb&Flow II", "012468/37/18"),
        ("LivingOnTheEdge", "345/3/6"),
    ],
)
def test_catagolues_spellings_and_mcells_names(text, canonical):
    assert str(typed_spec(text).rule) == canonical


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "triangular") for text in ["B45/S3456L", "b4s3xle", "34/45L", "B2/S/C4LV"]),
        ("B45/S34LHistory", "triangular"),
        ("R5,C0,M1,S34..58,B34..45,NMHistory", "not after Larger than Life"),
        ("BoscoSuper", "takes Super only after"),
        ("Star Wars History", "Generations"),
        ("B03/S23History", "without B0"),
        ("LifeInvestigator", "an Investigator rule"),
        ("B36/S23Investigator", "an Investigator rule"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "Margolus"),
        ("2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15", "partitioned"),
        ("B3/S23|B36/S23", "alternating"),
        ("W31", "must be even"),
        ("g4b0s2", "cannot have B0"),
        ("MAPgRYXfg/3", "cannot have B0"),
        ("r2b7t99s6t9", "B7..99 is past"),
        ("r2b7t8", "write Larger than Life like"),
    ],
)
def test_a_refusal_gives_the_true_cause(text, cause):
    with pytest.raises(GolError, match=cause):
        typed_spec(text)
