"""Pictures whose lines could be mistaken for numbers.

The rows may be numbered on either side, or may be digits with empty lines between them:

    1 010        .O. 1        010
    2 001        ..O 2
    3 111        OOO 3        001
"""

import re

from gol.adapters.patterns.exported import cells
from gol.adapters.patterns.exported.cells import Row
from gol.adapters.patterns.exported.headings import is_numbering
from gol.adapters.patterns.exported.states import usual_states
from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.formats.scanning import lines_of
from gol.domain.rules.rule import Rule

# Left uncompiled, so that other files load sooner.
_SYMBOLS = re.escape(cells.DEAD_SYMBOLS + cells.LIVE_SYMBOLS)
_NUMBER = r"(?P<number>[0-9]{1,6}+)"
_NUMBER_BEFORE = rf"{_NUMBER}(?:[.)]?\s++|\s*+[:|,;]\s*+)"
_NUMBER_AFTER = rf"[\s:|,;]++{_NUMBER}"
_NUMBER_TOUCHING = rf"{_NUMBER}(?P<cells>[.Oo*]{{2,}}+)"
_DIGITS = r"(?P<cells>[01]{2,}+)"


def digit_rows_as_plain_text(text: str, warn: Warn, rule: Rule) -> str | None:
    """Return such a picture as plaintext, or None if the text is anything else."""
    if "#Life" in text:
        return None
    digits = "0-9" if usual_states(rule) > 2 else "01"
    row_of_cells = rf"(?P<cells>[{digits}{_SYMBOLS}]{{2,}}+)"
    for layout in (_NUMBER_BEFORE + row_of_cells, row_of_cells + _NUMBER_AFTER):
        if _are_numbered(rows := _rows_like(layout, text)):
            if not any(_is_no_number(row["cells"]) for row in rows.values()):
                warn("read these lines as coordinates, and not as numbered rows of 0 and 1")
                return None
            warn("skipped the number beside each row")
            return _picture(rows, text, warn, rule)
        if any(re.fullmatch(r"0[0-9]{2,}+", row["cells"]) for row in rows.values()):
            warn("read these lines as coordinates, although some look like rows of 0 and 1")
    if _are_numbered(_rows_like(_NUMBER_TOUCHING, text)):
        warn("took the number before each row for a count; remove it if it only numbers the row")
    rows = _rows_like(_DIGITS, text)
    if rows and max(rows) - min(rows) >= len(rows):
        warn("skipped the lines between the rows of digits; write 0 for dead cells")
        return _picture(rows, text, warn, rule)
    return None


def _rows_like(layout: str, text: str) -> dict[int, re.Match[str]]:
    """Return the rows by their line numbers, or none unless all have this layout and one width."""
    rows = {}
    for number, _, line in lines_of(text):
        if row := re.fullmatch(layout, line):
            rows[number] = row
        elif not re.match(r"!|#[A-Za-z] |# *+[A-Za-z]{2}", line):
            return {}
    return rows if len({len(row["cells"]) for row in rows.values()}) == 1 else {}


def _are_numbered(rows: dict[int, re.Match[str]]) -> bool:
    """Return whether the numbers count up, or count down as on a chessboard."""
    numbers = [row["number"] for row in rows.values()]
    return is_numbering(numbers, at_least=2) or is_numbering(numbers[::-1], at_least=2)


def _is_no_number(row: str) -> bool:
    """Return whether a row has a leading zero or a symbol, which no coordinate has."""
    return not re.fullmatch(r"[-+]?[1-9][0-9]*+(?:\.0*+)?|[-+]?0\.0*+", row)


def _picture(rows: dict[int, re.Match[str]], text: str, warn: Warn, rule: Rule) -> str:
    comments = [line for number, _, line in lines_of(text) if number not in rows]
    fields = [Row(f"line {number}", list(row["cells"])) for number, row in rows.items()]
    return cells.as_picture(fields, comments, warn, rule)
