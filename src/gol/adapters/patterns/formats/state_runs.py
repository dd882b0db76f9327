"""This module reads and writes the runs of an RLE whose rule has more than two states.

State 0 is `.`, and the states 1 to 24 are `A` to `X`. Later states take a small letter first, so
`pA` is 25, `qA` is 49 and `yO` is 255. This is a piece of wire with an electron in it:

    x = 6, y = 1, rule = WireWorld
    CBA3C!

As in Golly, `b` is read as state 0 too, and `o` or a later small letter by itself as state 1.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import digits

from gol.adapters.patterns.formats.lines import line_number_at, on_line
from gol.adapters.patterns.formats.runs import (
    SPACES,
    STATE_TAGS,
    WITHOUT_SPACES,
    check_counts,
    check_population,
    count_of,
    refuse_state,
)
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateSpan

_LETTERS = "".join(STATE_TAGS[1:25])
_PREFIXES = "pqrstuvwxy"
_STATE_OF_TAG = {tag: state for state, tag in enumerate(STATE_TAGS)}
_STRAY = re.compile(rf"[^0-9$.A-Xbo-z{SPACES}]")
_LONE_PREFIX = re.compile(r"[p-y](?![A-X])")
_TO_USUAL_TAGS = str.maketrans("boz", ".AA")
_TO_TWO_STATES = str.maketrans("." + _LETTERS, "b" + "o" * len(_LETTERS), _PREFIXES)

# This cuts runs into pieces: `2.A12pB500C3$` becomes `2.A12pB`, `500C` and `3$`.
_PIECE = re.compile(
    r"""
    ((?:[0-9]{0,2}+[p-y]?+[.A-X]){1,2000}+)     # group 1: up to 2,000 runs of under 100 cells each
    | ([0-9]*+)([p-y]?+[.A-X$])                 # groups 2 and 3: the count and tag of any other run
    """,
    re.VERBOSE,
)
_RUN = re.compile(r"[0-9p-y]*+[.A-X]")
_SAME_STATE = re.compile(rb"([^\0])\1*+")


def occupied_runs(body: str, has_end: bool, first_line: int, rule: Rule) -> str:
    """Check a body that has no comments, and return its runs with `o` for every state but 0.

    `has_end` says whether a `!` followed it, and `first_line` is the number of its first line.
    """
    runs = _usual_runs(body).translate(_TO_TWO_STATES)
    check_population(runs)
    if stray := _STRAY.search(body):
        with on_line(line_number_at(body, stray.start(), first_line)):
            raise GolError(f"{stray[0]!r} has no meaning in RLE, whose states are . and A to X")
    if lacking := tags_from(rule.states).search(body):
        with on_line(line_number_at(body, lacking.start(), first_line)):
            refuse_state(lacking[0].translate(WITHOUT_SPACES), rule)
    check_counts(body, has_end, first_line)
    return runs


def _usual_runs(body: str) -> str:
    """Return a body without its spaces, and with each state spelled as Golly writes it."""
    runs = body.translate({**_TO_USUAL_TAGS, **WITHOUT_SPACES}).rstrip(digits)
    return _LONE_PREFIX.sub("A", runs)


def tags_from(state: int) -> re.Pattern[str]:
    """Return an expression that finds the tag of this state, or of any later one."""
    prefix, letter = STATE_TAGS[state][:-1], STATE_TAGS[state][-1]
    later_prefixes = "".join(later for later in _PREFIXES if later > prefix)
    gap = f"[{SPACES}]*+"  # A mail program may have broken a line in the middle of a tag.
    forms = [f"{prefix}{gap}[{letter}-X]" if prefix else f"[{letter}-X]"]
    if later_prefixes:
        forms.append(f"[{later_prefixes}]{gap}[A-X]")
    return re.compile("|".join(forms))


def spans_of_body(body: str, left: int, top: int) -> Iterator[StateSpan]:
    """Yield the cells of a body that has been checked, with their top left at (left, top).

    Short runs are spelled out many at a time, and a wide gap is skipped, so it costs no memory.
    """
    states_of_short_run = cache(_states_of_run)
    x, y = left, top
    for piece in _PIECE.finditer(_usual_runs(body)):
        short_runs, count, tag = piece.groups()
        if tag == "$":
            x = left
            y += count_of(count)
        elif tag == ".":
            x += count_of(count)
        else:
            if short_runs:
                states = b"".join(map(states_of_short_run, _RUN.findall(short_runs)))
            else:
                states = _states_of_run(piece[0])
            yield x, y, states
            x += len(states)


def _states_of_run(run: str) -> bytes:
    """Return a byte for each cell of a run like `3pB`."""
    tag = run.lstrip(digits)
    return bytes([_STATE_OF_TAG[tag]]) * count_of(run.removesuffix(tag))


def runs_of_spans(spans: Iterable[StateSpan], bounds: Rect) -> Iterator[tuple[int, str]]:
    """Yield the count and the tag of each run of a body. Some of the counts are 0.

    A run is held back until something else follows it, because the next span may continue it.
    """
    column, row = bounds.x, bounds.y
    held, length = 0, 0
    for x, y, states in spans:
        if y != row:
            yield length, STATE_TAGS[held]
            yield y - row, "$"
            column, row, length = bounds.x, y, 0
        for run in _SAME_STATE.finditer(states):
            start, end = run.span()
            if x + start > column or states[start] != held:
                yield length, STATE_TAGS[held]
                yield x + start - column, "."
                held, length = states[start], 0
            column = x + end
            length += end - start
    yield length, STATE_TAGS[held]
    yield 1, "!"
