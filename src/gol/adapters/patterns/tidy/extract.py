"""Finding a pattern among sentences."""

import re
from itertools import islice

from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.lines import LineError, lines_of, quoted
from gol.adapters.patterns.formats.rle import BARE_RLE, HEADER_START
from gol.adapters.patterns.tidy.markup import BOUNDARY
from gol.adapters.patterns.tidy.pictures import find_picture, is_comment, is_row

_SEARCHED = 2**22  # How far from either end of a text its sentences are looked for.
_LINE = r"(?m)^[^\S\n]*+"
_HEADER = r"(?i:x\s*=\s*-?[0-9]+\s*,?\s*y\s*=\s*-?[0-9]+)"
_RUNS = r"[0-9$.A-Xbop-z\s…]"
_ANNOUNCED = re.compile(_LINE + r"(\[M2\]|#Life 1\.0|#MCell)")
_BODY_BESIDE = r".{0,200}[0-9 ][0-9bo.A-X]*[bo.A-X][0-9]*[$!]"
_BODY_BELOW = r".*\n(?:\s*(?:#|rule).*\n)*\s*[0-9$.A-Xbop-z]+[$!\n]"
_HEADER_AND_BODY = re.compile(rf"(?<![\w.]){_HEADER}(?={_BODY_BESIDE}|{_BODY_BELOW})")
_BARE_RLE = re.compile(
    r"(?<![^\s:\"'(])(?=[0-9bo]*+\$)(?=[0-9b$]*+o)[0-9bo$]++(?:\n[0-9bo$]++)*+!?"
)
_PREAMBLE = re.compile(r"\s*(?:#|!|rule\s*[:=]|$)", re.IGNORECASE)
_BARE_RULE = re.compile(_LINE + r"(?=(?i:rule)\s*:)")
_UP_TO_BANG = re.compile(rf"(?:[^!#{BOUNDARY}]++|#[^\n]*+)*+")
# A word with a letter that stands for no cell, on a line that is no comment and no header.
_LETTER = r"[ac-n\u00c0-\u1fff\u3040-\ud7ff]"
_SENTENCE = re.compile(
    _LINE
    + rf"(?![#!]|\[M2\]|(?i:x|y|rule)\s*=).*?(?:({_LETTER})(?!\1)[^\W\d_]|[A-Za-z]{_LETTER}\b)"
)
_NEXT_FILE = re.compile(_LINE + r"(?:\[M2\]|#Life 1\.0|#MCell|!Name:)")
_MORE_DATA = re.compile(_LINE + r"(?:[-+0-9 \t]{3,}|[.*$]+|#[PL] .*)$")
_BODY_ON_HEADER_LINE = re.compile(
    rf"(?i:[xy]\s*=\s*-?[0-9]+|rule\s*=\s*\S+(?: [A-Za-z&]+)*?)[ ,]+(?=[0-9$.A-Xbop-z])"
    rf"(?P<body>(?={_RUNS}*[$!]){_RUNS}*+(?:!.*)?)$"
)


def extract_pattern(text: str, warn: Warn) -> str:
    """The first pattern in the text; or the text as it is, if it has none or nothing else."""
    if (body := _find_body(text)) is None:
        return text
    start = _with_preamble(text, body)
    end = _end_of_rle(text, body) if _is_rle(text, body) else _end_of_lines(text, body)
    before, after = text[:start], text[end : end + _SEARCHED]
    if _has_pattern(after):
        line = text.count("\n", 0, end - 1) + 1
        warn(f"there is a second pattern after line {line}; read only the first")
    if text[end - 1 : end] == "!" and not before.strip() and BOUNDARY not in after:
        end, after = len(text), ""  # In a file of its own, what follows an RLE is its comment.
    if skipped := [
        quoted(" ".join(words)) for part in (before, after) if (words := part.split()[:9])
    ]:
        warn(f"skipped the text around the pattern: {' and '.join(skipped)}")
    if start == 0 and end == len(text):
        pattern = text
    else:
        pattern = "\n" * before.count("\n") + text[start:end]
    if len(pattern) <= _SEARCHED:
        pattern = _body_below_header(_BARE_RULE.sub("#C ", pattern))
        _check_for_ellipsis(pattern, _is_rle(text, body))
    return pattern


def _find_body(text: str) -> int | None:
    """Where the pattern's first line that is no comment starts."""
    head = text[:_SEARCHED]
    lines = ((at, line) for _, at, line in lines_of(head) if not is_comment(line))
    first, line = next(lines, (len(head), ""))
    announced = _ANNOUNCED.search(head)
    if announced and announced.start() <= first:
        return announced.start(1)
    is_clean = HEADER_START.match(line) or COORDINATES.fullmatch(line) or BARE_RLE.fullmatch(line)
    if is_clean and not (_SENTENCE.match(line) or (is_row(line) and _header_in(head))):
        return first
    if line.startswith("@RULE"):
        return None
    signs = [*filter(None, [announced, _header_in(head)])] or [*filter(None, [_bare_rle_in(head)])]
    if signs:
        at = min(found.start() for found in signs)
        if at == first or not _is_picture(head, first):
            return at
    return first if _is_picture(head, first) or not _SENTENCE.search(head) else find_picture(head)


def _header_in(text: str) -> re.Match[str] | None:
    """One outside the comments, or else one on a line that has its comments and cells too."""
    headers = list(islice(_HEADER_AND_BODY.finditer(text), 100))
    plain = [
        h for h in headers if not is_comment(text[text.rfind("\n", 0, h.start()) + 1 : h.end()])
    ]
    return next(iter(plain or (headers if "\n" not in text.strip() else [])), None)


def _bare_rle_in(text: str) -> re.Match[str] | None:
    return next((found for found in _BARE_RLE.finditer(text) if found[0].endswith("!")), None)


def _is_picture(text: str, at: int) -> bool:
    return find_picture(text[at : at + 100_000]) == 0 or (
        is_row(_line_at(text, at)) and "!Name:" in text[:at]
    )


def _has_pattern(text: str) -> bool:
    found = _NEXT_FILE.search(text) or _header_in(text) or _bare_rle_in(text)
    return bool(found) or find_picture(text) is not None


def _is_rle(text: str, body: int) -> bool:
    line = _line_at(text, body)
    return bool(
        HEADER_START.match(line)
        or _BARE_RLE.match(text, body)
        or (BARE_RLE.fullmatch(line) and not is_row(line))
    )


def _line_at(text: str, at: int) -> str:
    return text[at : at + _SEARCHED].partition("\n")[0].strip()


def _with_preamble(text: str, body: int) -> int:
    """Back over the comments that belong to the pattern."""
    *lines, last = text[:body].split("\n")
    start = body - len(last)
    if last.strip():
        return body
    for line in reversed(lines):
        outside, _, inside = line.rpartition(BOUNDARY)
        if not _PREAMBLE.match(inside):
            break
        start -= len(inside) + 1
        if BOUNDARY in line or outside:
            break
    return start


def _end_of_rle(text: str, body: int) -> int:
    stop = _UP_TO_BANG.match(text, body).end()  # type: ignore[union-attr]  # It matches any text.
    sentence = _SENTENCE.search(text, max(body + 1, stop - _SEARCHED), stop)
    if sentence and "$" not in text[sentence.start() : stop]:
        return sentence.start()
    return stop + 1 if text.startswith("!", stop) else stop


def _end_of_lines(text: str, body: int) -> int:
    """These formats have no last mark, so they end where something else begins."""
    searched_from = max(body + 1, len(text) - _SEARCHED)
    following = _NEXT_FILE.search(text, searched_from)
    if following and following[0].strip() not in text[: following.start()]:
        following = None
    boundary = text.find(BOUNDARY, body)
    end = min(
        following.start() if following else len(text), len(text) if boundary < 0 else boundary
    )
    sentence = _SENTENCE.search(text, searched_from, end)
    if not sentence or (
        not _is_picture(text, body) and _MORE_DATA.search(text, sentence.end(), end)
    ):
        return end  # A line in the midst of the data is damage, for the reader to name.
    return sentence.start()


def _body_below_header(text: str) -> str:
    header = next(((at, line) for _, at, line in lines_of(text) if line[0] not in "#!"), None)
    if not (header and HEADER_START.match(header[1])):
        return text
    match = _BODY_ON_HEADER_LINE.search(header[1])
    if not match:
        return text
    at, rest = header[0] + match.start("body"), header[0] + match.end()
    joined = "" if "!" in match["body"] else text[rest:].removeprefix("\n")
    return f"{text[:at]}\n{match['body']}{joined or text[rest:]}"


def _check_for_ellipsis(text: str, is_rle: bool) -> None:
    if "…" not in text and not (is_rle and "..." in text):
        return
    cells = []
    for number, _, line in lines_of(text):
        if line[0] not in "#!" and not HEADER_START.match(line):
            cells.append((number, line.partition("!")[0]))
        if cells and is_rle and line[0] != "#" and "!" in line:
            break
    dots_are_no_cells = is_rle and any("b" in line for _, line in cells)
    for number, line in cells:
        if "…" in line or (dots_are_no_cells and "..." in line):
            raise LineError(number, "an ellipsis shows that the text was cut; copy all of it")
