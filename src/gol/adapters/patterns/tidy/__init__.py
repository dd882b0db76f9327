"""One tolerant step before the strict readers, for patterns as people paste and type them.

A clean file passes through unchanged. Lines keep their numbers, so that errors can name them.
"""

from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.tidy.extract import extract_pattern
from gol.adapters.patterns.tidy.markup import without_markup
from gol.adapters.patterns.tidy.pictures import with_plain_symbols


def tidy(text: str, warn: Warn) -> str:
    return with_plain_symbols(extract_pattern(without_markup(text), warn), warn)
