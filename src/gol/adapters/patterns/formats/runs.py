"""The body of an RLE: checking its runs, and converting between runs and cells.

State 0 is `.`, and the states 1 to 24 are `A` to `X`. Later states take a small letter first, so
`pA` is 25, `qA` is 49 and `yO` is 255. A piece of wire with an electron in it:

    x = 6, y = 1, rule = WireWorld
    CBA3C!

A rule of two states is written with `b` and `o`. As in Golly, any rule reads `b` as state 0, and
`o` or a later small letter by itself as state 1.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from string import digits
from typing import NoReturn

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.scanning import LineError, integer, line_number_at, on_line
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.limits import COORDINATE_BITS, check_coordinate, check_listed
from gol.domain.rules.rule import STATES_IN_SUPER
from gol.domain.state_grid import StateSpan

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX"
_PREFIXES = "pqrstuvwxy"
# By state. The last few spell states that no rule can have.
_TAGS = [".", *(prefix + letter for prefix in ["", *_PREFIXES] for letter in _LETTERS)]
_SPACES = " \t\n\v\f\x1c\x1d\x1e\x1f\x85\xa0"  # Allowed anywhere, even inside a count.
_WITHOUT_SPACES = dict.fromkeys(map(ord, _SPACES))
_TO_STATE_ONE = str.maketrans(_LETTERS, "A" * len(_LETTERS), _PREFIXES)
# A count with at least as many digits as the largest coordinate.
_HUGE_COUNT = re.compile(f"[0-9]{{{len(str(2**COORDINATE_BITS))},}}")
# About 100,000 characters of runs, up to the end of a live run.
_CHUNK = re.compile(r".{1,100000}+[^A]*+A?")
# A live run with two or more digits, in reversed text, where `120A` is `A021`. A search is much
# quicker when it starts from a fixed letter.
_LONG_RUN_BACKWARDS = re.compile(r"A([0-9]{2,}+)")
# Cuts `2.A12pB500C3$` into `2.A12pB`, `500C` and `3$`.
_PIECE = re.compile(
    r"""
    ((?:[0-9]{0,2}+[.A-Xp-y]){1,2000}+(?:(?<=[p-y]).)?)     # many runs of under 100 cells each
    | ([0-9]*+)([p-y]?+[.A-X$])                             # the count and tag of any other run
    """,
    re.VERBOSE,
)
_RUN = re.compile(r"[0-9p-y]*+.")
_LONGEST_SPAN = 2**16
_LINE_LENGTH = 70  # The most that the format allows.
_SAME_STATE = re.compile(rb"\x01++|([^\0])\1*+")  # The first branch is only for speed.


def checked_runs(body: str, has_end: bool, first_line: int, document: Document) -> str:
    """Check a body that has no comments, and return its runs in the tags `.`, `A` and so on.

    `has_end` says whether a `!` followed it, and `first_line` is the number of its first line.
    """
    if document.rule.states > 2:
        tags = {letter: letter for letter in "." + _LETTERS + _PREFIXES}
        tags |= {"b": ".", "o": "A", "z": "A"}
        lacking = tags_from(document.rule.states).pattern
        runs = re.sub(r"[p-y](?![A-X])", "A", _respelled(body, tags))
        _check_population(runs.translate(_TO_STATE_ONE))
    else:
        tags, lacking = _dead_or_alive(body), "[p-y][A-X]"
        if document.history:
            body = _without_marks(body, first_line, document)
        runs = _respelled(body, tags)
        _check_population(runs)
    if stray := re.search(rf"[^0-9${_SPACES}{''.join(tags)}]|{lacking}", body):
        with on_line(line_number_at(body, stray.start(), first_line)):
            _refuse(stray[0].translate(_WITHOUT_SPACES), document)
    _check_counts(body, has_end, first_line)
    return runs


def _respelled(body: str, tags: dict[str, str]) -> str:
    return body.translate({**str.maketrans(tags), **_WITHOUT_SPACES}).rstrip(digits)


def _without_marks(body: str, first_line: int, document: Document) -> str:
    """Return the body of a History or Super pattern with each state as `.` or `A`."""
    for state in range(2, STATES_IN_SUPER):
        tag = _TAGS[state]
        if tag in body and (found := re.search(f"(?<![p-y]){tag}", body)):
            with on_line(line_number_at(body, found.start(), first_line)):
                body = found.re.sub("A" if document.is_alive(state) else ".", body)
    return body


def _dead_or_alive(body: str) -> dict[str, str]:
    """Return `.` or `A` for each letter that is a cell in a body of two states."""
    tags = dict.fromkeys("b.", ".") | dict.fromkeys("oAz" + _PREFIXES, "A")
    if not re.search(r"[A.bo]", body) and "O" in body:  # The body is typed in capitals.
        return tags | {"B": ".", "O": "A"}
    return tags


def tags_from(state: int) -> re.Pattern[str]:
    """Return an expression that finds the tag of this state, or of any later one."""
    prefix, letter = _TAGS[state][:-1], _TAGS[state][-1]
    later_prefixes = "".join(later for later in _PREFIXES if later > prefix)
    gap = f"[{_SPACES}]*+"  # A mail program may have broken a line in the middle of a tag.
    forms = [f"{prefix}{gap}[{letter}-X]" if prefix else f"[{letter}-X]"]
    if later_prefixes:
        forms.append(f"[{later_prefixes}]{gap}[A-X]")
    return re.compile("|".join(forms))


def _check_population(runs: str) -> None:
    """Refuse too many live cells before any of them is made, so that the refusal is quick.

    Parsing every run would be slow. So each `A` is first counted as one cell, then as the digit
    just before it, and only the runs with longer counts are parsed, to add what is still missing.
    """
    population = runs.count("A")
    for digit in range(2, 10):
        check_listed(population)
        population += (digit - 1) * runs.count(f"{digit}A")
    for chunk in _CHUNK.finditer(runs):
        long_runs = Counter(_LONG_RUN_BACKWARDS.findall(chunk[0][::-1]))
        for backwards, times in long_runs.items():
            digits = backwards[::-1]
            length = max(int(digits[:99]), 1)  # Even 99 digits are far past the limit.
            counted_so_far = max(int(digits[-1]), 1)
            population += times * (length - counted_so_far)
        check_listed(population)


def _check_counts(body: str, has_end: bool, first_line: int) -> None:
    """Refuse a count that is too large or cut off, before time is spent on the cells before it."""
    if huge := _HUGE_COUNT.search(body):
        with on_line(line_number_at(body, huge.start(), first_line)):
            check_coordinate(integer(huge[0]))
    if not has_end and (written := body.rstrip(_SPACES))[-1:].isdigit():
        last_line = line_number_at(body, len(written), first_line)
        raise LineError(last_line, "the file ends in mid-count")


def _refuse(stray: str, document: Document) -> NoReturn:
    """Raise the error that best explains why these characters cannot stand in a body."""
    rule = document.rule
    if stray not in _TAGS:
        tags = "states are . and A to X" if rule.states > 2 else "cells are b and o"
        raise GolError(f"{stray!r} has no meaning in RLE, whose {tags}")
    state = _TAGS.index(stray)
    states = "0 and 1" if rule.states == 2 else f"0 to {rule.states - 1}"
    which = rule if document.keeps_marks or rule.states > 2 else f"without marks, {rule}"
    raise GolError(
        f"{stray!r} is a cell in state {state}, but {which} has only the states {states}"
    )


def _count_of(count: str) -> int:
    """Return the count before a tag. A missing count is 1, and so is 0, as in Golly."""
    return integer(count or "0") or 1


def rows_in(runs: str) -> int:
    """Return how many rows checked runs have, down to the last one with a live cell."""
    counts_of_row_ends = re.findall(r"(?<![0-9])([0-9]*+)\$", runs.rstrip(".$" + digits))
    return 1 + sum(map(_count_of, counts_of_row_ends))


class _ShortRuns(dict[str, str]):
    """The cells of runs like `3pB`, a character each. Quicker than a cached function."""

    def __missing__(self, run: str) -> str:
        tag = run.lstrip(digits)
        self[run] = chr(_TAGS.index(tag)) * _count_of(run.removesuffix(tag))
        return self[run]


def spans_of_runs(runs: str, left: int, top: int) -> Iterator[StateSpan]:
    """Yield the cells of checked runs, with their top left at (left, top).

    Short runs are spelled out many at a time, which gives most of the speed. A long gap is skipped
    and a long live run comes in parts, so that neither costs memory.
    """
    cells_of = _ShortRuns().__getitem__
    x, y = left, top
    for piece in _PIECE.finditer(runs):
        short_runs, count, tag = piece.groups()
        if short_runs:
            states = "".join(map(cells_of, _RUN.findall(short_runs))).encode("latin-1")
            yield x, y, states
            x += len(states)
        elif tag == "$":
            x, y = left, y + _count_of(count)
        elif tag == ".":
            x += _count_of(count)
        else:
            cell, end = cells_of(tag).encode("latin-1"), x + _count_of(count)
            for start in range(x, end, _LONGEST_SPAN):
                yield start, y, cell * min(end - start, _LONGEST_SPAN)
            x = end


def lines_of_runs(spans: Iterable[StateSpan], bounds: Rect, states: int) -> Iterator[str]:
    """Yield the lines of a body, as Golly breaks them."""
    tags = _TAGS if states > 2 else ["b", "o"]
    line, room = "", _LINE_LENGTH - len(tags[-1])  # Golly leaves room for the longest tag.
    for count, tag in _runs_of_spans(spans, bounds, tags):
        if count:
            written = str(count) if count > 1 else ""
            if line and len(line) + len(written) > room:
                yield line
                line = ""
            line += written + tag
    yield line


def _runs_of_spans(
    spans: Iterable[StateSpan], bounds: Rect, tags: list[str]
) -> Iterator[tuple[int, str]]:
    """Yield the count and the tag of each run. Some of the counts are 0.

    A run is held back until something else follows it, because the next span may continue it.
    """
    column, row = bounds.x, bounds.y
    dead, held, length = tags[0], 0, 0
    for x, y, states in spans:
        if y != row:
            yield length, tags[held]
            yield y - row, "$"
            column, row, length = bounds.x, y, 0
        for run in _SAME_STATE.finditer(states):
            start, end = run.span()
            if (gap := x + start - column) or states[start] != held:
                yield length, tags[held]
                yield gap, dead
                held, length = states[start], 0
            column = x + end
            length += end - start
    yield length, tags[held]
    yield 1, "!"
