"""Patterns offered to the game for stamping. Plain `gol` never loads the readers they need."""

from functools import partial

from gol.adapters.terminal.decoder import LONGEST_PASTE
from gol.application.commands import Choice, Paste, Pick
from gol.application.world import World
from gol.domain.errors import GolError
from gol.domain.pattern import Pattern


def built_in_patterns() -> Pick:
    from gol.adapters import catalog

    return Pick(
        tuple(
            Choice(
                entry.name,
                f"{entry.kind:<10}  {entry.about}",
                entry.keywords,
                partial(entry.load, World()),
            )
            for entry in catalog.entries()
        )
    )


def pasted_pattern(text: str) -> Paste:
    return Paste(partial(_read, text))


def _read(text: str) -> Pattern:
    from gol.adapters.formats.decoding import plain_lines
    from gol.adapters.formats.reading import read_pattern

    if len(text) > LONGEST_PASTE:
        raise GolError("that is too much to paste; open it as a file")
    try:
        return read_pattern(plain_lines(text), World(edges="infinite"), warn=lambda _: None)
    except GolError as error:
        raise GolError(f"cannot paste: {error}") from error
