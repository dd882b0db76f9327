"""Cleaning up a pasted or typed pattern, so that the strict readers can take it.

`markup` strips what web pages and forums add. `line_kinds` says what each line is, and `extract`
picks those of the pattern. `redraw` converts a picture that uses other symbols than `.` and `O`,
and `state_pictures` one that has more states. Tables, JSON and arrays are left to `exported`.

A clean file passes through unchanged. In any other text, a line that is read neither as cells nor
as a comment causes a warning or a refusal.
"""

from gol.adapters.patterns.exported import as_plain_text
from gol.adapters.patterns.formats.clean import clean_format
from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.tidy.extract import extract_pattern
from gol.adapters.patterns.tidy.markup import FENCE, with_whole_comments, without_markup
from gol.adapters.patterns.tidy.redraw import with_plain_symbols, without_move
from gol.adapters.patterns.tidy.state_pictures import (
    rule_for,
    state_picture_as_plain_text,
    state_symbols,
)
from gol.domain.limits import LONGEST_PASTE
from gol.domain.rules.rule import Rule

_MOST_LINES_PASTED = 50_000
_MISREAD_BYTE_ORDER_MARK = "ï»¿"  # UTF-8's mark looks like this in a file that is read as Latin-1.


def tidy(text: str, document: Document) -> str:
    """Return the pattern in a text, without what surrounds it and in the usual symbols."""
    text = text.removeprefix(_MISREAD_BYTE_ORDER_MARK)
    if len(text) > LONGEST_PASTE or text.count("\n") > _MOST_LINES_PASTED:
        if _header_count(text) > 1:
            document.lose("a second pattern", "there is a second pattern; read only the first")
        text = with_whole_comments(text)
    elif not clean_format(text):  # It may be clean now that its rules are split off.
        text = without_move(with_whole_comments(without_markup(text)), document)
        rule = rule_for(text, document)
        is_one_block = FENCE not in text.strip(f"{FENCE} \n")
        if is_one_block and (exported := _as_board(text.replace(FENCE, ""), rule, document)):
            return exported
        text = extract_pattern(text, document, state_symbols(rule))
    rule = rule_for(text, document)
    return _as_board(text, rule, document) or with_plain_symbols(text, document, rule)


def _header_count(text: str) -> int:
    """Return how many lines start as an RLE's header does, far faster than an expression could."""
    if "x" not in text:
        return 0
    return sum(text.startswith(start) + text.count(f"\n{start}") for start in ("x =", "x="))


def _as_board(text: str, rule: Rule, document: Document) -> str | None:
    return state_picture_as_plain_text(text, rule, document) or as_plain_text(text, document, rule)
