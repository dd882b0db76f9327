"""The four notations of Larger than Life, with Bosco's rule in each:

    R5,C0,M1,S34..58,B34..45,NM    MCell's has the range, the states, whether the middle cell
                                   counts, survival, birth and the neighbourhood.
    5,34,45,34,58                  Kellie Evans's has the range, birth and survival, with M1.
    R5,C2,S33-57,B34-45            HROT has lists of counts, and never counts the middle cell.
    r5b34t45s34t58                 Catagolue's is Evans's in letters. A `g4` first gives 4 states.

A rule is written in MCell's notation if it was given so, or if that lets Golly 3 open it, which
knows no HROT. Otherwise it is written in HROT.
"""

import re

from gol.domain.errors import GolError
from gol.domain.rules.larger_than_life.definition import Counts, LargerThanLifeRule
from gol.domain.rules.larger_than_life.neighborhoods import Neighborhood, parse_neighborhood
from gol.domain.rules.rule import MOST_STATES
from gol.domain.text import shortened

_FAMILY = re.compile(r"R[0-9]+,|[0-9]+,[0-9]+,|(?:G[0-9]+)?R[0-9]+B[0-9]+T[0-9]")
_EVANS = re.compile(r"([0-9]+),([0-9]+),([0-9]+),([0-9]+),([0-9]+)")
_CATAGOLUE = re.compile(r"(?:G([0-9]+))?R([0-9]+)B([0-9]+)T([0-9]+)S([0-9]+)T([0-9]+)")
_FIELDS = re.compile(
    r"R(?P<range>[0-9]+),C(?P<states>[0-9]+)(?:,M(?P<middle>[01]))?"
    r",S(?P<survivals>[-0-9.,]*),B(?P<births>[-0-9.,]*)(?:,N(?P<neighborhood>.*))?"
)
_COUNTS = re.compile(r"([0-9]+)(?:(?:-|\.\.)([0-9]+))?")
_LONGEST_SPELLING = 4000  # Room for the weights of range 21, yet quick to read.
_LETTERS_OF_GOLLY_3 = "MNC"


def parse_larger_than_life(spelling: str) -> LargerThanLifeRule | None:
    """Return the rule, or None if the spelling is of another family. Refuse a faulty one."""
    text = spelling.upper()
    if not _FAMILY.match(text):
        return None
    if len(text) > _LONGEST_SPELLING:
        raise GolError(f"it is past the limit of {_LONGEST_SPELLING:,} characters")
    if evans := _EVANS.fullmatch(text):
        text = evans.expand(r"R\1,C0,M1,S\4..\5,B\2..\3,NM")
    if catagolue := _CATAGOLUE.fullmatch(text):
        text = catagolue.expand(r"R\2,C0\1,M1,S\5..\6,B\3..\4,NM")
    if not (fields := _FIELDS.fullmatch(text)):
        raise GolError(
            "write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45"
        )
    states = max(2, int(fields["states"]))
    if states > MOST_STATES:
        raise GolError(f"a Larger than Life rule has at most {MOST_STATES} states")
    letters = fields.groupdict("M")["neighborhood"]
    neighborhood = parse_neighborhood(letters, int(fields["range"]), states)
    # A weighted neighbourhood has its own weight for the middle cell, so M adds nothing to it.
    middle = int(fields["middle"] == "1" and neighborhood.letter != "W")
    most = neighborhood.counts[-1]
    births = _counts(fields["births"], "B", most, middle=0)
    survivals = _counts(fields["survivals"], "S", most, middle)
    if any(neighborhood.empty_count in counts for counts in births):
        raise GolError(
            f"B{neighborhood.empty_count} would fill empty space, "
            "and gol does not run that in Larger than Life"
        )
    is_mcell = fields["middle"] is not None or neighborhood.letter in _LETTERS_OF_GOLLY_3
    canonical = _spelled(neighborhood, states, births, survivals, middle if is_mcell else None)
    return LargerThanLifeRule(neighborhood, states, births, survivals, canonical)


def _counts(text: str, letter: str, most: int, middle: int) -> Counts:
    """Read a list like `2,4-6` or `4..6`, and take `middle` off each of its counts.

    Rules are often written up to the size of the whole neighbourhood, middle cell and all. So a
    count may be one past the `most` that can occur, and is then left out.
    """
    limits = []
    for item in filter(None, text.split(",")):
        shown = letter + shortened(item, 20)
        if not (match := _COUNTS.fullmatch(item)):
            raise GolError(f"{shown} is no count; write one like 3, 3-5 or 3..5")
        low, high = int(match[1]), int(match[2] or match[1])
        if low > high:
            raise GolError(f"{shown} must have its lower count first")
        if high > most + 1:
            raise GolError(f"{shown} is past the {most + middle} that its neighbourhood can count")
        limits.append((max(low - middle, 0), min(high - middle, most) + 1))
    merged: list[range] = []
    for start, stop in sorted(limits):
        if merged and start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, stop))
        elif start < stop:
            merged.append(range(start, stop))
    return tuple(merged)


def _spelled(
    neighborhood: Neighborhood, states: int, births: Counts, survivals: Counts, middle: int | None
) -> str:
    """Spell a rule as MCell does, if a `middle` is given and that can say it, or else in HROT."""
    start = f"R{neighborhood.reach},C{states if states > 2 else 0}"
    if middle is not None and len(births) == len(survivals) == 1:
        survival = f"S{survivals[0][0] + middle}..{survivals[0][-1] + middle}"
        return f"{start},M{middle},{survival},B{births[0][0]}..{births[0][-1]},{neighborhood}"
    end = "" if neighborhood.letter == "M" else f",{neighborhood}"
    return f"{start},S{_listed(survivals)},B{_listed(births)}{end}"


def _listed(counts: Counts) -> str:
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in counts)
