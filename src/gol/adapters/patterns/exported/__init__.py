"""This package reads a pattern that a spreadsheet or a program exported.

`tables` splits a table into rows of fields, and `headings` takes off its title, labels and size.
`literals` parses JSON or Python, and `arrays` finds the rows in the result. Either way, `cells`
then writes the rows out as a picture or as coordinates.
"""

from gol.adapters.patterns.exported.arrays import array_as_plain_text
from gol.adapters.patterns.exported.literals import parse_literal
from gol.adapters.patterns.exported.tables import table_as_plain_text
from gol.adapters.patterns.formats.document import Warn

__all__ = ["as_plain_text"]


def as_plain_text(text: str, warn: Warn) -> str | None:
    """Return a table, a list of coordinates, JSON or an array as plaintext or as Life 1.06.

    Return None if the text is not wholly one of these. Raise `GolError` if it is one of them, but
    is damaged or ambiguous.
    """
    if literal := parse_literal(text):
        return array_as_plain_text(literal, warn)
    return table_as_plain_text(text, warn)
