import pytest

from gol.domain.errors import GolError
from gol.domain.generation_count import parse_generations


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("0", 0),
        ("1000", 1000),
        ("1,000", 1000),
        ("1_000", 1000),
        ("1e23", 10**23),
        ("1.5E3", 1500),
        ("2^40", 2**40),
        ("2**200", 2**200),
        ("1^99999999999", 1),
    ],
)
def test_counts_are_exact(text, count):
    assert parse_generations(text) == count


@pytest.mark.parametrize("text", ["", "-1", "1.5", "1,00", "1.25e1", "1e-3", "nan", "ten", "2^"])
def test_other_text_is_refused(text):
    with pytest.raises(GolError, match="like 1000"):
        parse_generations(text)


@pytest.mark.parametrize("text", ["2^201", "2^99999999999", "1e99999999999", "9" * 5000])
def test_too_many_names_the_limit(text):
    with pytest.raises(GolError, match=r"2\^200"):
        parse_generations(text)
