"""This module splits the B/S notation, which Life-like and isotropic rules share, into parts."""

import re
from typing import NamedTuple

# A half is digits, each of which may be followed by letters. This matches wrong letters too, so
# that an error can name them. It leaves out only b, s, h and v, which have other meanings.
_HALF = r"(?:[0-9][0-9ac-gi-rt-uw-z-]*)?"
_BIRTH = f"(?P<birth>{_HALF})"
_SURVIVAL = f"(?P<survival>{_HALF})"
_NEIGHBORHOOD = "(?P<neighborhood>[vh]?)"
_FORMS = [
    f"b{_BIRTH}(?:(?:[/_]s?|s){_SURVIVAL})?",  # B3/S23, B3S23, B3_S23, B3/23, B3
    f"s{_SURVIVAL}(?:(?:[/_]b?|b){_BIRTH})?",  # S23/B3, S23B3, S23_B3, S23/3, S23
    f"{_BIRTH}/?s{_SURVIVAL}",  # 3/S23, 3S23
    f"{_SURVIVAL}(?:/b?|b){_BIRTH}",  # 23/3, 23/B3, 23B3
]


class BirthSurvival(NamedTuple):
    """These are the parts of a rule in lower case: `B2/S34H` has "2", "34" and "h"."""

    birth: str
    survival: str
    neighborhood: str
    """It is "v" for von Neumann's four neighbours, "h" for six, and empty for all eight."""


def split_birth_survival(spelling: str) -> BirthSurvival | None:
    """Return the parts of a rule, or None if it is in no form of the B/S notation."""
    for form in _FORMS:
        if match := re.fullmatch(form + _NEIGHBORHOOD, spelling.lower()):
            return BirthSurvival(**match.groupdict(default=""))
    return None
