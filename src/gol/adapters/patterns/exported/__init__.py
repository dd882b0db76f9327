"""Patterns that a spreadsheet or a program exported.

`delimited` splits a table into rows of fields, `headings` takes off its title, labels and size,
and `spreadsheet` decides what the rest means. `arrays` finds the rows in JSON or Python. Either
way, `cells` writes them out as a picture or as coordinates. `digit_rows` reads the rows that have
no delimiters but look like numbers, and `states` knows the symbols for further states.
"""

from gol.adapters.patterns.exported.arrays import array_as_plain_text, parse_literal
from gol.adapters.patterns.exported.digit_rows import digit_rows_as_plain_text
from gol.adapters.patterns.exported.spreadsheet import table_as_plain_text
from gol.adapters.patterns.formats.document import Document
from gol.domain.rules.rule import Rule


def as_plain_text(text: str, document: Document, rule: Rule) -> str | None:
    """Return a table, a list of coordinates, JSON or an array as plaintext, Life 1.06 or RLE.

    Return None if the text is not wholly one of these. Raise `GolError` if it is one of them, but
    is damaged or ambiguous. A rule that the text names goes into the document. `rule` is the one
    that its comments name, which the document has yet to read.
    """
    if literal := parse_literal(text):
        return array_as_plain_text(literal, document, rule)
    picture = digit_rows_as_plain_text(text, document.warn, rule)
    return picture or table_as_plain_text(text, document, rule)
