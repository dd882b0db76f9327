"""Rows or coordinates in JSON, or in an array of Python, numpy or C.

The text is parsed with `json` or `ast`, and nothing in it is ever run.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from gol.adapters.patterns.exported import cells
from gol.adapters.patterns.exported.cells import Row
from gol.adapters.patterns.exported.headings import is_y_first, state_columns
from gol.adapters.patterns.exported.states import WIRE_SYMBOLS, usual_states
from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.scanning import LineError
from gol.domain.errors import GolError
from gol.domain.limits import COORDINATE_BITS
from gol.domain.rules.rule import Rule
from gol.domain.text import excerpt

_LONGEST_PYTHON = 2**22  # A syntax tree takes some hundreds of bytes for each character.
_ARRAY_CALL = r"(?:\w++\.)?(?:array|asarray|matrix|tensor|set|frozenset)\("
# All that may stand before a literal: comments, imports, and a name or a declaration.
_PREAMBLE = re.compile(
    r"(?:\s*+(?:[#!]|//|import |from \w++ import )[^\n]*+)*+\s*+"
    r"(?:[A-Za-z_][\w .:,\[\]]{0,99}+=\s*+(?:new \w++(?:\[\])++\s*+)?)?"
)
_OPENING = re.compile(
    rf"(?:(?:{_ARRAY_CALL}|[\[({{])(?:\s|(?<=\s)(?:#|//)[^\n]*+)*+)++"
    r"(?:-?[0-9]|[\"']|(?i:true|false)|np\.)"
)
# The rest are left uncompiled, so that other files load sooner.
_COMMENT_LINE = r"(?m)^[^\S\n]*+([#!][^\n]*+)"
_STRING = r""""(?:[^"\\\n]|\\.)*+"?+|'(?:[^'\\\n]|\\.)*+'?+"""
_COMMENT = r"(?:#|//)[^\n]*+"
_SCALAR = r"(?<![\w.])(?:[0-9][\w.]*+|(?i:true|false)|\.\.\.)(?=\s)"
_BEFORE_VALUE = rf"(?=(?:\s|{_COMMENT})*+[-0-9\[({{\"'.TFtf])"
# A comment, or a value. It captures `gap` if the next value follows without a comma.
_TOKEN = rf"{_COMMENT}|(?P<value>{_STRING}|{_SCALAR}|[\])}}])(?P<gap>{_BEFORE_VALUE})?"
_CONVERSION = r"array|asarray|matrix|tensor|u?int[0-9]*|float[0-9]*"
_BOOLEANS = {"true": True, "false": False, "True_": True, "False_": False}
_TOO_LARGE = f"a number is past the limit of 2^{COORDINATE_BITS} on coordinates"
_RULE_KEYS = ("rule", "rules", "rulestring")
_NOTES = {"name": "!Name: ", "author": "!Author: ", "description": "!", "comment": "!"}


class CellSet(list[object]):
    """A set of tuples. A set has no order, so these cannot be a picture's rows."""


class Literal(NamedTuple):
    """A value made of lists, dicts, numbers and strings, with its comments."""

    value: object
    comments: list[str]


def parse_literal(text: str) -> Literal | None:
    """Return the literal that a text consists of, or None if the text is anything else."""
    start = preamble.end() if (preamble := _PREAMBLE.match(text)) else 0
    if not _OPENING.match(text, start):
        return None
    # The lines above are left empty, so that an error names the right line.
    source = "\n" * text.count("\n", 0, start) + text[start:].rstrip().removesuffix(";")
    comments = re.findall(_COMMENT_LINE, text)
    try:
        with suppress(ValueError):  # A text that is not JSON may still be Python.
            return Literal(json.loads(source, object_pairs_hook=_dict_of), comments)
        return Literal(_parse_python(source), comments)
    except (RecursionError, MemoryError) as error:
        raise GolError("this array is nested too deeply, or is too large") from error
    except SyntaxError as error:
        is_closed = sum(map(source.count, "[({")) == sum(map(source.count, "])}"))
        if is_closed and source[-1] not in "])}":
            return None  # The brackets are only a part of some other text.
        number = min(error.lineno or 1, source.count("\n") + 1)
        if "integer string conversion" in error.msg:
            raise LineError(number, _TOO_LARGE) from error
        cause = error.msg.partition(";")[0] if is_closed else "its brackets do not match"
        raise LineError(number, f"this array is damaged: {cause}") from error


def _parse_python(source: str) -> object:
    """Return the value of Python source, or a list of the values if there are several."""
    if len(source) > _LONGEST_PYTHON:
        raise GolError("past 2^22 characters, an array must be valid JSON, and this is not")
    source = re.sub(_TOKEN, _with_comma, source)
    # A null or half of a surrogate pair would make `ast` fail without naming a line.
    source = source.replace("\0", "?").encode(errors="replace").decode()
    with warnings.catch_warnings(action="ignore"):  # Python would print its own complaints.
        value = _value_of(ast.parse(f"[{source}\n]", mode="eval").body)
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _with_comma(token: re.Match[str]) -> str:
    """Return a value with the comma that numpy omits after it, or nothing for a comment."""
    return (token["value"] or "") + ("" if token["gap"] is None else ",")


def _value_of(node: ast.expr | None) -> object:
    """Return the value of a node. Unlike `ast.literal_eval`, this keeps the order within braces."""
    match node:
        case ast.Constant(value) if value is ...:
            raise LineError(
                node.lineno, "an ellipsis shows that the array was cut; print all of it"
            )
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.Name(name) | ast.Attribute(attr=name) if name in _BOOLEANS:
            return _BOOLEANS[name]
        case ast.Set([ast.Tuple(), *_] as items) | ast.Call(
            ast.Name("set" | "frozenset"), [ast.List(items) | ast.Set(items)]
        ):
            return CellSet(map(_value_of, items))
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return list(map(_value_of, items))
        case ast.Dict(keys, values):
            return _dict_of(zip(map(_value_of, keys), map(_value_of, values), strict=True))
        case ast.Call(ast.Name(name) | ast.Attribute(ast.Name(), name), [first, *_]) if (
            re.fullmatch(_CONVERSION, name)
        ):
            return _value_of(first)
    number = node.lineno if node else 1
    raise LineError(number, "an array may hold only values, and no names or calculations")


def _dict_of(pairs: Iterable[tuple[object, object]]) -> dict[str, object]:
    """Return the pairs as a dict, but refuse a repeated key, which would hide a value."""
    result: dict[str, object] = {}
    for key, value in pairs:
        if not isinstance(key, str) or key in result:
            raise GolError("the keys of an object must be strings, and all different")
        result[key] = value
    return result


def array_as_plain_text(literal: Literal, document: Document, rule: Rule) -> str:
    """Return the array in a literal for a strict reader."""
    value, comments = literal
    if isinstance(value, dict):
        key = _key_of_array(value)
        others = {name: member for name, member in value.items() if name != key}
        comments = comments + _take_members(others, document)
        value = value[key]
        rule = document.rule if document.own.rule else rule
    if not isinstance(value, list) or not value:
        raise GolError("there is no pattern here, because there is no list of rows")
    if all(isinstance(item, int | float) for item in value):
        if len(value) == 2:
            raise GolError(
                "two numbers could be a cell's coordinates, or a row; nest them in a list"
            )
        document.warn("took this flat list for a single row")
        value = [value]

    if rule.states > 2 and (listed := _cells_with_states(value)):
        return cells.as_cells_with_states(listed, comments, rule)
    states = usual_states(rule)
    rows = [_row(item, f"row {number}") for number, item in enumerate(value, 1)]
    if isinstance(value, CellSet) or all(isinstance(item, dict) for item in value):
        return cells.as_coordinates(rows, comments)
    if isinstance(value[0], list) and cells.is_pairs(rows):
        if cells.is_ambiguous(rows, states):
            advice = 'write coordinates as {"x": 0, "y": 1}, or the rows of a picture as ".O"'
            raise GolError(f"{cells.both_readings(states)}; {advice}")
        if not cells.could_be_picture(rows, states):
            return cells.as_coordinates(rows, comments)
    if not any(row.fields for row in rows):
        raise GolError("there is no pattern here, because the rows are empty")
    return cells.as_picture(rows, comments, document.warn, rule)


def _cells_with_states(items: Iterable[object]) -> list[Row]:
    """Return an x, a y and a state for each item, or none unless all are objects with those."""
    rows = []
    for number, item in enumerate(items, 1):
        if not (
            isinstance(item, dict) and len(item) == 3 and (columns := state_columns(list(item)))
        ):
            return []
        fields = [_field(value, f"row {number}") for value in item.values()]
        rows.append(Row(f"row {number}", [fields[n] for n in columns]))
    return rows


def _key_of_array(members: dict[str, object]) -> str:
    """Return the key of the one value of an object that holds rows."""
    keys = [key for key, value in members.items() if _holds_rows(value)]
    if not keys:
        raise GolError(
            "there is no pattern here, because no value of this object is a list of rows"
        )
    if keys[1:]:
        raise GolError(f"both {excerpt(keys[0])} and {excerpt(keys[1])} could hold the cells")
    return keys[0]


def _holds_rows(value: object) -> bool:
    match value:
        case [str() as row, *_]:
            symbols = set(row) - WIRE_SYMBOLS.keys()
            return all(cells.is_cell(char.strip(), 10) for char in symbols)
        case [list(), *_]:
            return True
        case [dict() as cell, *_]:
            return is_y_first(",".join(cell)) is not None or bool(state_columns(list(cell)))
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
            cause = "it is no string like B3/S23"
            document.lose("a rule", f"did not obey {excerpt(key)}, because {cause}")
        else:
            skipped.append(excerpt(key))
    if skipped:
        shown = ", ".join(skipped[:9]) + " and more" * (len(skipped) > 9)
        document.lose("other keys", f"skipped these keys: {shown}")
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
    if isinstance(item, dict) and state_columns(list(item)):
        raise GolError(f"{place}: a cell has only x and y, and state under a rule with more states")
    raise GolError(f"{place}: this is neither a row of cells nor a pair of coordinates")


def _field(value: object, place: str) -> str:
    """Return a single value as a table would spell it."""
    if isinstance(value, list | dict):
        raise GolError(f"{place}: this is nested too deeply; a row holds cells, and no more lists")
    if isinstance(value, int) and value.bit_length() > COORDINATE_BITS + 1:
        raise GolError(f"{place}: {_TOO_LARGE}")
    return str(value).strip()
