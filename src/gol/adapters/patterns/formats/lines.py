"""A pattern's text, line by line, and errors that name a line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from gol.domain.errors import GolError
from gol.domain.limits import COORDINATE_BITS
from gol.domain.text import shortened

_LINE = re.compile(r"\S[^\n]*")


class LineError(GolError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}: {cause}")


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except GolError as error:
        raise LineError(number, str(error)) from error


def lines_of(text: str, form: re.Pattern[str] = _LINE) -> Iterator[tuple[int, int, str]]:
    """Each line of this form, or else not blank: its number, where it starts, and its text."""
    number, counted = 1, 0
    for match in form.finditer(text):
        number += text.count("\n", counted, match.start())
        counted = match.start()
        yield number, counted, match[0].rstrip()


def quoted(line: str) -> str:
    return repr(shortened(line, 30))


def integer(digits: str) -> int:
    if len(digits) > COORDINATE_BITS:
        raise GolError(f"a number is past the limit of 2^{COORDINATE_BITS} on coordinates")
    return int(digits)
