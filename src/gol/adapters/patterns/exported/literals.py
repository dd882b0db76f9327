"""This module parses JSON with `json`, and an array in Python, numpy or C with `ast`.

Nothing in the text is ever run.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from gol.adapters.patterns.formats.lines import LineError
from gol.domain.errors import GolError

_LONGEST_PYTHON = 2**22  # A syntax tree takes some hundreds of bytes for each character.
_ARRAY_CALL = r"(?:\w++\.)?(?:array|asarray|matrix|tensor|set|frozenset)\("
# This matches all that may stand before a literal: comments, imports, and a name or a declaration.
_PREAMBLE = re.compile(
    r"(?:\s*+(?:[#!]|//|import |from \w++ import )[^\n]*+)*+\s*+"
    r"(?:[A-Za-z_][\w .:,\[\]]{0,99}+=\s*+(?:new \w++(?:\[\])++\s*+)?)?"
)
_OPENING = re.compile(
    rf"(?:(?:{_ARRAY_CALL}|[\[({{])(?:\s|(?<=\s)(?:#|//)[^\n]*+)*+)++"
    r"(?:-?[0-9]|[\"']|(?i:true|false)|np\.)"
)
# The expressions below are left uncompiled, so that other files load sooner.
_COMMENT_LINE = r"(?m)^[^\S\n]*+([#!][^\n]*+)"
_STRING = r""""(?:[^"\\\n]|\\.)*+"?+|'(?:[^'\\\n]|\\.)*+'?+"""
_COMMENT = r"(?:#|//)[^\n]*+"
_SCALAR = r"(?<![\w.])(?:[0-9][\w.]*+|(?i:true|false)|\.\.\.)(?=\s)"
_BEFORE_VALUE = rf"(?=(?:\s|{_COMMENT})*+[-0-9\[({{\"'.TFtf])"
# This matches a comment, or a value. It captures `gap` if the next value follows without a comma.
_TOKEN = rf"{_COMMENT}|(?P<value>{_STRING}|{_SCALAR}|[\])}}])(?P<gap>{_BEFORE_VALUE})?"
_CONVERSION = r"array|asarray|matrix|tensor|u?int[0-9]*|float[0-9]*"
_BOOLEANS = {"true": True, "false": False, "True_": True, "False_": False}


class CellSet(list[object]):
    """A `CellSet` is a set of tuples. A set has no order, so these cannot be a picture's rows."""


class Literal(NamedTuple):
    """A `Literal` is a value made of lists, dicts, numbers and strings, with its comments."""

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
