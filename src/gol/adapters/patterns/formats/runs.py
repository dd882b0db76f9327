"""This module checks the body of an RLE, and converts between two-state runs and cells.

`runs_in` checks a body and reduces it to the tags `b`, `o` and `$`, and `spans_of_runs` turns those
runs into cells. The module `state_runs` does the same for more states, with the checks from here.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NoReturn

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.lines import LineError, integer, line_number_at, on_line
from gol.domain.bits import ones
from gol.domain.errors import GolError
from gol.domain.geometry import Rect, Span
from gol.domain.grid import digits_of
from gol.domain.limits import COORDINATE_BITS, check_coordinate, check_listed
from gol.domain.rules import history
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import history_alive

STATE_TAGS = [
    ".",
    *(prefix + letter for prefix in ["", *"pqrstuvwxy"] for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"),
]
"""These are the tags of the states from 0 up. The last few spell states that no rule can have."""

_DIGITS = "0123456789"
SPACES = " \t\n\v\f\x1c\x1d\x1e\x1f\x85\xa0"  # A body may have these anywhere, even in a count.
WITHOUT_SPACES = dict.fromkeys(map(ord, SPACES))
# This matches a count with at least as many digits as the largest coordinate.
_HUGE_COUNT = re.compile(f"[0-9]{{{len(str(2**COORDINATE_BITS))},}}")

# This matches about 100,000 characters of runs, and goes on to the end of the next live run.
_CHUNK = re.compile(r".{1,100000}+[^o]*+o?")
# This finds a live run with two or more digits in reversed text, where `120o` is `o021`. The text
# is reversed because a search is much quicker when it starts from a fixed letter.
_LONG_RUN_BACKWARDS = re.compile(r"o([0-9]{2,}+)")

# This cuts runs into pieces: `2bo12b500o3$` becomes `2bo12b`, `500o` and `3$`.
_PIECE = re.compile(
    r"""
    ((?:[0-9]{0,2}+[bo]){1,2000}+)      # group 1: up to 2,000 runs of under 100 cells each
    | ([0-9]*+)([bo$])                  # groups 2 and 3: the count and tag of any other run
    """,
    re.VERBOSE,
)
_RUN = re.compile(r"[0-9]*[bo]")
_SHORT_COUNTS = ["", *map(str, range(100)), *(f"0{n}" for n in range(10))]
# This spells out each short run in binary digits: `3o` is `111`, and both `b` and `0b` are `0`.
_DIGITS_OF_RUN = {
    count + tag: digit * max(int(count or 0), 1)
    for count in _SHORT_COUNTS
    for tag, digit in {"b": "0", "o": "1"}.items()
}
_LIVE_RUN = re.compile("1+")


def runs_in(body: str, has_end: bool, first_line: int, document: Document) -> str:
    """Check a body that has no comments, and return its runs: only counts, `b`, `o` and `$`.

    `has_end` says whether a `!` followed it, and `first_line` is the number of its first line.
    """
    if document.history:
        document.has_marks = bool(re.search(r"[B-X]|pA", body))
        body = body.replace("pA", "A")  # This is state 25 of the Super rules, which is alive.
    letters = _letters(body, document.history)
    runs = body.translate({**str.maketrans(letters), **WITHOUT_SPACES})
    check_population(runs)
    # This finds a character that has no place in a body, or a pair like `pB`, which is one cell
    # of a many-state rule.
    if stray := re.search(rf"[^0-9${SPACES}{''.join(letters)}]|[p-y][A-X]", body):
        with on_line(line_number_at(body, stray.start(), first_line)):
            _refuse(stray[0], document)
    check_counts(body, has_end, first_line)
    return runs.rstrip(_DIGITS)


def check_counts(body: str, has_end: bool, first_line: int) -> None:
    """Refuse a count that is too large or cut off, before time is spent on the cells before it."""
    if huge := _HUGE_COUNT.search(body):
        with on_line(line_number_at(body, huge.start(), first_line)):
            check_coordinate(integer(huge[0]))
    if not has_end and (written := body.rstrip(SPACES))[-1:].isdigit():
        last_line = line_number_at(body, len(written), first_line)
        raise LineError(last_line, "the file ends in mid-count")


def refuse_state(tag: str, rule: Rule) -> NoReturn:
    """Raise the error for a tag that spells a state which the rule lacks."""
    states = "0 and 1" if rule.states == 2 else f"0 to {rule.states - 1}"
    state = STATE_TAGS.index(tag)
    raise GolError(f"{tag!r} is a cell in state {state}, but {rule} has only the states {states}")


def check_population(runs: str) -> None:
    """Refuse too many live cells before any of them is made, so that the refusal is quick.

    Parsing every run would be slow. So each `o` is first counted as one cell, then as the digit
    just before it, and only the runs with longer counts are parsed, to add what is still missing.
    """
    population = runs.count("o")
    for digit in range(2, 10):
        check_listed(population)
        population += (digit - 1) * runs.count(f"{digit}o")
    for chunk in _CHUNK.finditer(runs):
        long_runs = Counter(_LONG_RUN_BACKWARDS.findall(chunk[0][::-1]))
        for backwards, times in long_runs.items():
            digits = backwards[::-1]
            length = max(int(digits[:99]), 1)  # Even 99 digits are far past the limit.
            counted_so_far = max(int(digits[-1]), 1)
            population += times * (length - counted_so_far)
        check_listed(population)


def count_of(digits: str) -> int:
    """Return the count that stands before a tag. A missing count is 1, and so is 0, as in Golly."""
    return integer(digits or "0") or 1


def rows_in(runs: str) -> int:
    """Return how many rows the runs have, down to the last one with a live cell."""
    up_to_last_live_cell = runs[: runs.rfind("o") + 1]
    counts_of_row_ends = re.findall(r"(?<![0-9])([0-9]*+)\$", up_to_last_live_cell)
    return 1 + sum(map(count_of, counts_of_row_ends))


def _letters(body: str, is_history: bool) -> dict[str, str]:
    """Return the letters that are cells in this body, each with `b` if dead or `o` if alive."""
    letters = dict.fromkeys("b.", "b") | dict.fromkeys("oApqrstuvwxyz", "o")
    if is_history:
        # The letters A to X are the states 1 to 24, and the odd states are alive.
        for state, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWX", 1):
            if state != history.WALL:
                letters[letter] = "o" if history_alive(state) else "b"
        return letters
    if not re.search(r"[A.bo]", body) and "O" in body:  # The body is typed in capitals.
        return letters | {"B": "b", "O": "o"}
    return letters


def _refuse(stray: str, document: Document) -> NoReturn:
    """Raise the error that best explains why these characters cannot stand in a body."""
    if document.history and stray == "F":
        history_alive(history.WALL)  # This raises the error that explains the state.
    if re.fullmatch(r"[p-y]?[A-X]", stray):
        refuse_state(stray, document.rule_instead or document.own.rule or CONWAY)
    raise GolError(f"{stray!r} has no meaning in RLE, whose cells are b and o")


def spans_of_runs(runs: str, left: int, top: int) -> Iterator[Span]:
    """Yield the cells of the runs that `runs_in` returned, with their top left at (left, top).

    Short runs are spelled out as binary digits, many at a time, which gives most of the speed.
    A long run is taken by itself, so that a wide gap costs no memory.
    """
    x, y = left, top
    for piece in _PIECE.finditer(runs):
        short_runs, count, tag = piece.groups()
        if short_runs:
            digits = "".join(map(_DIGITS_OF_RUN.__getitem__, _RUN.findall(short_runs)))
            yield x, y, int(digits[::-1], 2)
            x += len(digits)
        elif tag == "$":
            x = left
            y += count_of(count)
        else:
            length = count_of(count)
            if tag == "o":
                yield x, y, ones(length)
            x += length


def runs_of_spans(spans: Iterable[Span], bounds: Rect) -> Iterator[tuple[int, str]]:
    """Yield the count and the tag of each run of a body. Some of the counts are 0.

    A live run is held back until a gap or a new row follows it, because the next span may continue
    it.
    """
    column, row, live = bounds.x, bounds.y, 0
    for x, y, bits in spans:
        if y != row:
            yield live, "o"
            yield y - row, "$"
            column, row, live = bounds.x, y, 0
        for run in _LIVE_RUN.finditer(digits_of(bits)):
            start, end = run.span()
            if x + start > column:
                yield live, "o"
                yield x + start - column, "b"
                live = 0
            column = x + end
            live += end - start
    yield live, "o"
    yield 1, "!"
