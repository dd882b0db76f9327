"""Counts of generations as people type them, and their limit."""

import re

from gol.domain.errors import GolError

GENERATION_BITS = 200
MAX_GENERATIONS = 2**GENERATION_BITS

_PLAIN = r"[0-9]+(?:_[0-9]+)*|[0-9]{1,3}(?:,[0-9]{3})+"
_POWER = r"([0-9]+)(?:\^|\*\*)([0-9]+)"
_SCIENTIFIC = r"([0-9]+)(?:\.([0-9]+))?e\+?([0-9]+)"
_LONGEST = 2 * GENERATION_BITS  # A text with more characters is taken to be past the limit.


def check_generations(count: int, start: int = 0) -> None:
    """Refuse a count that is negative, or that would pass the limit when added to `start`."""
    if count < 0:
        raise GolError("Life cannot run backwards; give 0 generations or more")
    if start + count > MAX_GENERATIONS:
        raise GolError(f"the limit is 2^{GENERATION_BITS} generations")


def parse_generations(text: str) -> int:
    """Read `1000`, `1,000`, `1_000`, `1e12` or `2^40`, exactly."""
    count = _value(text.strip().lower()) if len(text) <= _LONGEST else MAX_GENERATIONS + 1
    if count is None:
        raise GolError(f"{text!r} is no count of generations; write one like 1000, 1e12 or 2^40")
    check_generations(count)
    return count


def _value(text: str) -> int | None:
    """Return the whole number that the text spells, or None if it spells none."""
    if re.fullmatch(_PLAIN, text):
        return int(text.replace(",", ""))
    if match := re.fullmatch(_POWER, text):
        return _power(int(match[1]), int(match[2]))
    if match := re.fullmatch(_SCIENTIFIC, text):
        whole, decimals, exponent = match.groups("")
        scaled = int(whole + decimals) * _power(10, int(exponent))
        count, fraction = divmod(scaled, _power(10, len(decimals)))
        return None if fraction else count
    return None


def _power(base: int, exponent: int) -> int:
    # A larger exponent is past the limit too, and could take hours to work out.
    result: int = base ** min(exponent, 2 * _LONGEST)
    return result
