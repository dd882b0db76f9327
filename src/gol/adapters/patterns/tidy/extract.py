"""Picking a pattern out from the sentences around it, by the kind of each line."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import Literal, NamedTuple

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.rle import HEADER_START
from gol.adapters.patterns.formats.scanning import LineError, quoted
from gol.adapters.patterns.tidy.markup import FENCE
from gol.adapters.patterns.tidy.symbols import (
    DEAD,
    is_comment,
    is_convincing_picture,
    is_row,
    symbols_in,
)

Kind = Literal["blank", "fence", "comment", "announcement", "header", "cells", "prose", "remark"]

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
_UNDERLINE = re.compile(r"([-_])\1{2,}")
_BARE_RLE = re.compile(r"(?=[^$]*+\$)(?=[^o]*+o)[0-9bo$\s]++!")
_SIZE = re.compile(r"([0-9]{1,9}+)[\s,x]++([0-9]{1,9}+)")
_LONGEST_HEADER = 400


class Line(NamedTuple):
    """A line of the text, or a piece of one, with its line number and its kind."""

    number: int
    kind: Kind
    text: str = ""
    has_states: bool = False


_Block = list[Line]


def extract_pattern(text: str, document: Document, states: str) -> str:
    """Return the first pattern in a text, whose rows may also have the symbols in `states`.

    If no pattern can safely be picked out, return all the lines, so that a reader can say what is
    wrong with them.
    """
    lines = _classified(text)
    if all(line.kind not in ("header", "announcement") for line in lines):
        as_live = str.maketrans(dict.fromkeys(set(states) - set("⬛⬜"), "1"))
        lines = _with_state_rows(list(_with_remarks_apart(lines, as_live)), as_live)
    if remarks := [line for line in lines if line.kind == "remark"]:
        number, remark = remarks[0].number, quoted(remarks[0].text.strip())
        document.lose("a remark", f"line {number}: skipped the remark {remark}")
        lines = [line for line in lines if line.kind != "remark"]
    blocks = [part for block in _blocks(lines, states) for part in _title_and_rest(block) if part]
    has_prose = any(line.kind == "prose" for line in lines)
    patterns = list(filter(_is_pattern, blocks))
    if not (patterns := patterns or [b for b in blocks if _cells(b) and not has_prose]):
        return _joined(lines)
    pattern = patterns[0]
    index = next(n for n, block in enumerate(blocks) if block is pattern)
    before, after = (list(chain(*part)) for part in (blocks[:index], blocks[index + 1 :]))
    if not patterns[1:] and _leaves_cells_out(pattern, before, after):
        return _joined(lines)
    _check_for_ellipsis(pattern)
    if patterns[1:]:
        last = _cells(pattern)[-1].number
        warning = f"there is a second pattern after line {last}; read only the first"
        document.lose("a second pattern", warning)
    if _has_ended(pattern) and not before and all(line.kind != "fence" for line in after):
        return _joined(lines)  # In a file of its own, what follows an RLE is its comment.
    texts = (" ".join(line.text for line in part).split()[:9] for part in (before, after))
    if skipped := [quoted(" ".join(words)) for words in texts if words]:
        warning = f"skipped the text around the pattern: {' and '.join(skipped)}"
        document.lose("the text around the pattern", warning)
    return _joined(pattern)


def _blocks(lines: list[Line], states: str) -> Iterator[_Block]:
    """Group the lines into blocks, each of which could be one pattern with its comments.

    A line of prose or a code fence is a block by itself.
    """
    block: _Block = []
    has_cells = is_rle = False
    for line, below in zip(lines, [*lines[1:], Line(0, "blank")], strict=True):
        beside = {other.kind for other in (*block[-1:], below)}
        touches_cells = line.kind == "prose" and beside & {"cells", "header"}
        if touches_cells and _looks_like_cells(line.text, states):
            line = line._replace(kind="cells")  # A damaged row, for a reader to refuse.
        starts = (row.text.lstrip()[0] for row in block if row.kind == "cells")
        if line.kind == "header" and has_cells and set(starts) == {"#"}:
            # Above a header, even a row of # is a comment.
            block, has_cells = [above._replace(kind="comment") for above in block], False
        stands_alone = line.kind in ("prose", "fence")
        begins_another = line.kind in ("header", "announcement") or line.text.startswith("!Name:")
        if block and (stands_alone or (has_cells and begins_another)):
            yield block
            block, has_cells, is_rle = [], False, False
        block.append(line)
        has_cells |= line.kind == "cells"
        is_rle |= line.kind == "header" or (line.kind == "cells" and "$" in line.text)
        if stands_alone or ((is_rle or line.kind == "cells") and _has_ended([line])):
            yield block
            block, has_cells, is_rle = [], False, False
    if block:
        yield block


def _title_and_rest(block: _Block) -> tuple[_Block, _Block]:
    """Split off the first rows of a picture as prose, if they are an underline or its size."""
    rows = [line.text.strip() for line in _cells(block)]
    for count in (1, 2):
        if rows[count:] and _is_title(" ".join(rows[:count]), rows[count:]):
            end = block.index(_cells(block)[count - 1]) + 1
            title = [line._replace(kind="prose") for line in _cells(block[:end])]
            return title, [line for line in block[:end] if line.kind != "cells"] + block[end:]
    return [], block


def _is_title(title: str, rows: list[str]) -> bool:
    if _UNDERLINE.fullmatch(title):
        return "." in symbols_in("".join(rows)) and title[0] not in "".join(rows)
    if not (size := _SIZE.fullmatch(title)) or COORDINATES.fullmatch(rows[0]):
        return False
    symbols = symbols_in("".join(rows))
    fits = sorted(map(int, size.groups())) == sorted([len(rows), len("".join(rows[0].split()))])
    could_be_cells = symbols <= set(DEAD + "1") and symbols_in(title) <= set("01")
    could_be_cells |= symbols <= set("01") and set(map(len, title.split())) == {len(rows[0])}
    if fits and all(map(str.isdigit, rows)):
        return True
    return symbols.isdisjoint("23456789$") and (fits or not could_be_cells)


def _has_ended(block: _Block) -> bool:
    """Return whether a block's last line has the `!` that ends an RLE."""
    last = block[-1]
    return last.text.strip()[:1] == "!" or (last.kind == "cells" and last.text.endswith("!"))


def _is_pattern(block: _Block) -> bool:
    """Return whether a block can hardly be anything but a pattern, even among sentences."""
    rows, kinds = [line.text for line in _cells(block)], {line.kind for line in block}
    if not rows or kinds & {"header", "announcement"}:
        return bool(rows)
    is_rle = _BARE_RLE.fullmatch("".join(rows) + "!" * (block[-1].kind == "comment"))
    is_named = any(line.text.startswith("!Name:") for line in block)
    is_array = rows[-1].rstrip(" ;").endswith(("]", "}", "])")) and "1" in "".join(rows)
    has_states = any(line.has_states for line in block) and (
        len(rows) > 1 or bool(re.search(r"[\]}]|tH|Ht|~@|@~", rows[0]))
    )
    return bool(is_rle) or is_named or is_array or has_states or is_convincing_picture(rows)


def _leaves_cells_out(pattern: _Block, before: _Block, after: _Block) -> bool:
    """Return whether the lines around a pattern seem to hold a part of it.

    If they do, then what looked like a sentence is damage, and skipping it would give a wrong
    pattern.
    """
    has_header = any(line.kind in ("header", "announcement") for line in pattern)
    if not has_header and any(line.kind == "header" or "$" in line.text for line in before):
        return True
    stray = [] if _has_ended(pattern) else _cells(after)
    return any(len(line.text.strip()) > 1 and not _UNDERLINE.fullmatch(line.text) for line in stray)


def _check_for_ellipsis(pattern: _Block) -> None:
    cells = _cells(pattern)
    dots_are_no_cells = all(any(tag in line.text for line in cells) for tag in "b$")
    for line in cells:
        if "…" in line.text or (dots_are_no_cells and "..." in line.text):
            raise LineError(line.number, "an ellipsis shows that the text was cut; copy all of it")


def _cells(block: _Block) -> _Block:
    return [line for line in block if line.kind == "cells"]


def _joined(lines: _Block) -> str:
    """Join the lines, keeping each at its old line number so that errors name the right one."""
    parts, number = [], 1
    for line, above in zip(lines, [None, *lines], strict=False):
        follows_a_bang = above and above.kind == "cells" and line.kind == "prose"
        needs_own_line = above and above.text and line.text and not follows_a_bang
        ends = max(line.number - number, 1 if needs_own_line else 0)
        parts.append("\n" * ends + line.text)
        number += ends
    return "".join(parts)


def _classified(text: str) -> list[Line]:
    """Return the lines of a text, each with its kind.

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
    return result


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


def _looks_like_cells(text: str, states: str = "") -> bool:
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
    return runs.start() if runs and not _looks_like_cells(line) else None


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
