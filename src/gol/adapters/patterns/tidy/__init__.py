"""This package cleans up a pasted or typed pattern, so that the strict readers can take it.

`markup` strips what web pages and forums add, `lines` says what kind each line is, `extract` picks
the lines of the pattern, and `pictures` redraws a picture that uses other symbols than `.` and `O`.
A clean file passes through unchanged.
"""

import re

from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.tidy.extract import extract_pattern
from gol.adapters.patterns.tidy.lines import classified
from gol.adapters.patterns.tidy.pictures import with_plain_symbols

_LONGEST_PASTED, _MOST_LINES_PASTED = 2**22, 50_000
_PLAIN_RLE = re.compile(r"(?:#[ -~]*+\n)*+x = [\w =,/:*+-]*+\n[0-9bo$\n]*+!\n?", re.ASCII)
_SECOND_RLE = re.compile(r"!\n(?:#.*\n|\n)*+x = ")


def tidy(text: str, warn: Warn) -> str:
    """Return the pattern in a text, without what surrounds it and in the usual symbols."""
    if len(text) > _LONGEST_PASTED or text.count("\n") > _MOST_LINES_PASTED:
        if _SECOND_RLE.search(text, text.find("$")):
            warn("there is a second pattern; read only the first")
    elif not _PLAIN_RLE.fullmatch(text):
        text = extract_pattern(classified(text), warn)
    return with_plain_symbols(text, warn)
