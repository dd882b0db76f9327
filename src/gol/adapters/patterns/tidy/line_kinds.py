"""Telling what each line of a paste is: cells, a header, a comment or a sentence."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from gol.adapters.patterns.formats.rle import HEADER_START
from gol.adapters.patterns.tidy.markup import FENCE
from gol.adapters.patterns.tidy.symbols import is_comment, is_row

Kind = Literal["blank", "fence", "comment", "announcement", "header", "cells", "prose", "remark"]
"""An announcement names a format, as `[M2]` does. A remark stands beside a row of cells."""

_ANNOUNCEMENT = re.compile(r"\[M2\]|#Life 1\.0|#MCell")
_HEADER = re.compile(r"(?i)(?<![\w.])x\s*+=\s*+-?[0-9]++\s*+,?\s*+y\s*+=\s*+-?[0-9]++")
_AFTER_HEADER = re.compile(r"\s*+(?:,|$|rule|[0-9bo.A-X]++[$!])")
# The runs of an RLE, and also coordinates and Macrocell nodes.
_RUNS = re.compile(r"[-+0-9$.*A-Xbop-z\s…]*+(?:!|$)")
# A word like `sorry`, which is no run although all its letters could be cells. In
# `pApB`, each small letter starts the tag of a state, so that is no word.
_WORD = re.compile(r"(?<!\S)(?=(?:[A-Za-oxyz]|[p-w][A-X])*+[p-w])[A-Za-z]{2,}+[.,!]?(?!\S)")
_BARE_RUNS = re.compile(r"(?<![^\s:\"'(])(?=[0-9bo]*+\$)(?=[0-9b$]*+o)[0-9bo$ ]*+(!|$)?")
# A line of an array in JSON or Python, which is for `exported` to read.
_ARRAY = re.compile(
    r"(?i)(?:\w++\s*+=\s*+(?=[\[{(]|[\w.]*array))?(?:[\w.]*array)?(?:[\[\]{}(),;'\"01.\s]|true|false|e\+)++"
)
# The start of a remark beside a row: a space, and then a word, an arrow or a bracket.
_REMARK = re.compile(r"(?<=\S)\s++(?=[<←(]|//|(?:[#-]++ )?[^\W\d_bOoXx]|(?:[#-]++ )?[^\W\d_]{2})")
_BODY = re.compile(r"[0-9$.A-Xbop-z…]*+")
_REST_OF_RULE = re.compile(r"(?<=,)[0-9.A-X]++[\s,]")
_RULE_REMARK = re.compile(r"rule\s*:", re.IGNORECASE)
_LONGEST_HEADER = 400


class Line(NamedTuple):
    """A line of the text, or a piece of one, with its line number and its kind."""

    number: int
    kind: Kind
    text: str = ""
    has_states: bool = False


def classified(text: str, states: str) -> list[Line]:
    """Return the lines of a text, each with its kind. A row may also have the symbols in `states`.

    A line that holds more than one thing, such as a sentence and a header, is returned in pieces.
    """
    lines = _without_prefix(text.split("\n"))
    is_one_line = sum(map(bool, lines)) == 1
    result = []
    for number, line in enumerate(lines, 1):
        for index, part in enumerate(line.split(FENCE)):
            if index:
                result.append(Line(number, "fence"))
            if part.strip() or part == line:
                result += (Line(number, *piece) for piece in _pieces(part, is_one_line))
    if any(line.kind in ("header", "announcement") for line in result):
        return result
    as_live = str.maketrans(dict.fromkeys(set(states) - set("⬛⬜"), "1"))
    return _with_state_rows(list(_with_remarks_apart(result, as_live)), as_live)


def _with_state_rows(lines: list[Line], as_live: dict[int, str]) -> list[Line]:
    """Mark the lines that would be rows or arrays, if their states were live cells."""
    result = []
    for line in lines:
        plain = line.text.translate(as_live)
        is_marked = plain != line.text and (is_row(plain) or _ARRAY.fullmatch(plain.strip()))
        is_tag = line.kind == "comment" and any(map(str.isalnum, line.text))
        is_kept = is_tag or line.kind == "remark" or not is_marked
        result.append(line if is_kept else line._replace(kind="cells", has_states=True))
    return result


def _with_remarks_apart(lines: list[Line], as_live: dict[int, str]) -> Iterator[Line]:
    """Split a line into a row and a remark, if that row is as wide as one above or below it."""

    def is_cells(text: str) -> bool:
        return is_row(text.translate(as_live))

    starts = [
        line.text if is_cells(line.text) else _REMARK.split(line.text, maxsplit=1)[0]
        for line in lines
    ]
    widths = [0, *(len(start.strip()) if is_cells(start) else 0 for start in starts), 0]
    for line, start, above, width, below in zip(
        lines, starts, widths, widths[1:], widths[2:], strict=False
    ):
        if start != line.text and width > 1 and width in (above, below):
            yield Line(line.number, "cells", start)
            yield Line(line.number, "remark", line.text.removeprefix(start))
        else:
            yield line


def looks_like_cells(text: str, states: str = "") -> bool:
    """Return whether a line starts as cells do, which makes it a damaged row and not prose."""
    word = text.split()[0]
    if re.fullmatch(r"[0-9]++(?:[,;] ?[0-9]++){2,}+", text.strip()):
        return True
    symbols = ".O*$0123456789" + states + ("bo" if re.search(r"[0-9$]", word) else "")
    return 3 * sum(char in symbols for char in word) >= 2 * len(word) and text.strip()[-1] != ":"


def _without_prefix(lines: list[str]) -> list[str]:
    """Remove from every line a prefix that a header shares with the line under it.

    Such a prefix may be `// `, or the name of a speaker in a chat.
    """
    for line, below in pairwise(islice(lines, 1000)):
        header = _HEADER.search(line[:_LONGEST_HEADER])
        if header and (prefix := line[: header.start()]).strip() and not is_comment(line):
            return (
                [line.removeprefix(prefix) for line in lines] if below.startswith(prefix) else lines
            )
    return lines


def _pieces(line: str, is_one_line: bool) -> Iterator[tuple[Kind, str]]:
    kind = _kind_of(line.strip())
    if kind == "header":
        yield from _header_and_body(line)
    elif kind == "cells" and "!" in line:
        yield from _runs_and_rest(line)
    elif (kind == "prose" or (kind == "comment" and is_one_line)) and (at := _start_within(line)):
        yield kind, line[:at]
        yield from _pieces(line[at:], is_one_line=False)
    elif kind == "prose" and _RULE_REMARK.match(line.strip()):
        yield "comment", f"#C {line.strip()}"
    else:
        yield kind, line


def _kind_of(line: str) -> Kind:
    if not line:
        return "blank"
    if _ANNOUNCEMENT.match(line):
        return "announcement"
    if (runs := _RUNS.match(line)) and line[0] != "!" and not _WORD.search(runs[0]):
        return "cells"
    if is_comment(line):
        return "cells" if line.startswith("#L ") else "comment"
    if is_row(line) or _ARRAY.fullmatch(line):
        return "cells"
    return "header" if HEADER_START.match(line) else "prose"


def _start_within(line: str) -> int | None:
    if header := _HEADER.search(line):
        return header.start() if _AFTER_HEADER.match(line, header.end()) else None
    runs = next((runs for runs in _BARE_RUNS.finditer(line) if runs[1] is not None), None)
    return runs.start() if runs and not looks_like_cells(line) else None


def _header_and_body(line: str) -> Iterator[tuple[Kind, str]]:
    """Split a line that holds both a header and runs into those parts.

    The body is made of the last words before the `!` that could be runs. A word that follows `=` or
    `/` belongs to the header, and so does the end of a rule like `B3/S23:T40,40`.
    """
    words = list(re.finditer(r"[^\s,]+", line.partition("!")[0]))
    first = len(words)
    while (
        first > 1 and _BODY.fullmatch(words[first - 1][0]) and words[first - 2][0][-1] not in "=/"
    ):
        first -= 1
    while first < len(words) - 1 and _REST_OF_RULE.match(line, words[first].start()):
        first += 1
    if first == len(words) or not re.search(r"[$!]", line):
        yield "header", line
        return
    yield "header", line[: words[first].start()]
    yield from _runs_and_rest(line[words[first].start() :])


def _runs_and_rest(line: str) -> Iterator[tuple[Kind, str]]:
    runs, bang, rest = line.partition("!")
    yield "cells", runs + bang
    if rest.strip():
        yield "prose", rest
