"""Going through a pattern's text line by line, with errors that name the line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from gol.domain.errors import GolError
from gol.domain.limits import COORDINATE_BITS

# A line that is not blank, without its indentation.
_LINE = re.compile(r"\S[^\n]*")


class LineError(GolError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}: {cause}")


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Put this line number in front of the message of any `GolError` that the block raises."""
    try:
        yield
    except GolError as error:
        raise LineError(number, str(error)) from error


def lines_of(text: str, form: re.Pattern[str] = _LINE) -> Iterator[tuple[int, int, str]]:
    """Yield the number, the offset and the stripped text of each line that is not blank.

    Lines are numbered from 1. If `form` is given, its matches are yielded in place of the lines.
    """
    number, counted = 1, 0
    for match in form.finditer(text):
        number += text.count("\n", counted, match.start())
        counted = match.start()
        yield number, counted, match[0].rstrip()


def line_number_at(text: str, offset: int, first_line: int = 1) -> int:
    return first_line + text.count("\n", 0, offset)


def integer(digits: str) -> int:
    """Convert digits to a number, but refuse so many of them that `int` would be slow or fail.

    The bound is a generous one. The exact limit on coordinates is checked where cells are placed.
    """
    if len(digits) > COORDINATE_BITS:
        raise GolError(f"a number is past the limit of 2^{COORDINATE_BITS} on coordinates")
    return int(digits)
