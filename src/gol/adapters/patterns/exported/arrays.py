"""This module finds the rows or the coordinates in a value that came from JSON or from Python."""

from gol.adapters.patterns.exported import cells
from gol.adapters.patterns.exported.cells import Row
from gol.adapters.patterns.exported.headings import is_y_first
from gol.adapters.patterns.exported.literals import CellSet, Literal
from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.lines import quoted
from gol.domain.errors import GolError
from gol.domain.limits import COORDINATE_BITS

_RULE_KEYS = ("rule", "rules", "rulestring")
_NOTES = {"name": "!Name: ", "author": "!Author: ", "description": "!", "comment": "!"}


def array_as_plain_text(literal: Literal, document: Document) -> str:
    """Return the array in a literal as plaintext or as Life 1.06."""
    value, comments = literal
    if isinstance(value, dict):
        key = _key_of_array(value)
        others = {name: member for name, member in value.items() if name != key}
        comments = comments + _take_members(others, document)
        value = value[key]
    if not isinstance(value, list) or not value:
        raise GolError("there is no pattern here, because there is no list of rows")
    if all(isinstance(item, int | float) for item in value):
        if len(value) == 2:
            raise GolError(
                "two numbers could be a cell's coordinates, or a row; nest them in a list"
            )
        document.warn("took this flat list for a single row")
        value = [value]

    rows = [_row(item, f"row {number}") for number, item in enumerate(value, 1)]
    if isinstance(value, CellSet) or all(isinstance(item, dict) for item in value):
        return cells.as_coordinates(rows, comments)
    if isinstance(value[0], list) and cells.is_pairs(rows):
        if cells.is_ambiguous(rows):
            advice = 'write coordinates as {"x": 0, "y": 1}, or the rows of a picture as ".O"'
            raise GolError(f"{cells.BOTH_READINGS}; {advice}")
        if not cells.could_be_picture(rows):
            return cells.as_coordinates(rows, comments)
    if not any(row.fields for row in rows):
        raise GolError("there is no pattern here, because the rows are empty")
    return cells.as_picture(rows, comments, document.warn)


def _key_of_array(members: dict[str, object]) -> str:
    """Return the key of the one value of an object that holds rows."""
    keys = [key for key, value in members.items() if _holds_rows(value)]
    if not keys:
        raise GolError(
            "there is no pattern here, because no value of this object is a list of rows"
        )
    if keys[1:]:
        raise GolError(f"both {quoted(keys[0])} and {quoted(keys[1])} could hold the cells")
    return keys[0]


def _holds_rows(value: object) -> bool:
    match value:
        case [str() as row, *_]:
            return all(cells.symbol_for(char.strip()) for char in set(row))
        case [list(), *_]:
            return True
        case [dict() as cell, *_]:
            return is_y_first(",".join(cell)) is not None
    return False


def _take_members(members: dict[str, object], document: Document) -> list[str]:
    """Obey an object's rule, return its name and notes as comments, and warn of the rest."""
    comments, skipped = [], []
    for key, value in members.items():
        words = " ".join(value.split()) if isinstance(value, str) else ""
        if words and key.lower() in _RULE_KEYS:
            document.set_rule(words)
        elif words and key.lower() in _NOTES:
            comments.append(_NOTES[key.lower()] + words)
        elif key.lower() in _RULE_KEYS:
            document.warn(f"did not obey {quoted(key)}, because it is no string like B3/S23")
        else:
            skipped.append(quoted(key))
    if skipped:
        document.warn(
            f"skipped these keys: {', '.join(skipped[:9])}{' and more' * (len(skipped) > 9)}"
        )
    return comments


def _row(item: object, place: str) -> Row:
    """Return the fields of a list, of a string like `.O.`, or of an object with an x and a y."""
    if isinstance(item, str):
        return Row(place, [char.strip(" ") for char in item])
    if isinstance(item, list):
        return Row(place, [_field(value, place) for value in item])
    if isinstance(item, dict) and (y_first := is_y_first(",".join(item))) is not None:
        return Row(
            place, [_field(value, place) for value in item.values()][:: -1 if y_first else 1]
        )
    raise GolError(f"{place}: this is neither a row of cells nor a pair of coordinates")


def _field(value: object, place: str) -> str:
    """Return a single value as a table would spell it."""
    if isinstance(value, list | dict):
        raise GolError(f"{place}: this is nested too deeply; a row holds cells, and no more lists")
    if isinstance(value, int) and value.bit_length() > COORDINATE_BITS + 1:
        raise GolError(f"{place}: a number is past the limit of 2^{COORDINATE_BITS} on coordinates")
    return str(value).strip()
