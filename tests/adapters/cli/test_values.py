import pytest

from gol.adapters.cli import values
from gol.domain.errors import GolError


@pytest.mark.parametrize("text", ["400", "400ms", "0.4", "0.4s", ".4", "400.0ms"])
def test_four_hundred_milliseconds(text):
    assert values.parse_wait(text) == 0.4


@pytest.mark.parametrize(
    ("parse", "text"),
    [(values.parse_wait, text) for text in ["-1", "nan", "inf", "", "1h", "9" * 400]]
    + [(values.parse_side, text) for text in ["2", "-5", "3.5", "²", "99999"]]
    + [(values.parse_density, text) for text in ["1.1", "-0.1", "nan", "half"]]
    + [(values.parse_seed, text) for text in ["x", "-1", "9" * 5000]],
)
def test_bad_values_are_refused(parse, text):
    with pytest.raises(GolError):
        parse(text)
