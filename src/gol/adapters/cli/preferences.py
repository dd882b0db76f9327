"""Defaults for some options of play, from the user's `config.toml`."""

import re
import reprlib
import tomllib
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from pathlib import Path

import click

from gol.adapters.files import reason
from gol.domain.errors import GolError

KEYS = ("live-emoji", "dead-emoji", "theme", "background", "style", "wait-time")
_MOST_DIGITS = 100
_TOO_LONG = f"a number is past the limit of {_MOST_DIGITS} digits; write one like wait-time = 400"


def read_preferences(path: str) -> dict[str, Callable[[], str]]:
    """Return the file's settings as a `default_map` of Click's, by the names of their options.

    Click calls such a default only if the option was not given. So an option wins even over a
    value that cannot be used, such as an emoji in a locale that lacks it.
    """
    defaults: dict[str, Callable[[], str]] = {}
    for key, value in _read_table(path).items():
        _check_entry(path, key, value)
        defaults[key.replace("-", "_")] = partial(_checked, path, key, str(value))
    return defaults


def _read_table(path: str) -> dict[str, object]:
    try:
        text = Path(path).read_text("utf-8-sig")  # Notepad may put a byte-order mark first.
    except OSError as error:
        raise GolError(f"cannot read {path}: {reason(error)}") from error
    except UnicodeDecodeError as error:
        raise GolError(f"{path} is not UTF-8 text; save it in that encoding") from error
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        # Only the message of a TOML error gives its line. Without one, the error is at the end.
        lines, found = text.split("\n"), re.search(r"at line (\d+)", str(error))
        line = lines[int(found[1]) - 1] if found else text.rstrip().rpartition("\n")[2]
        raise GolError(
            f'{path}: bad TOML in {line[:60]!r}: {error}; write a line like theme = "orange"'
        ) from error
    except ValueError as error:  # Python does not read an integer of thousands of digits.
        raise GolError(f"{path}: {_TOO_LONG}") from error


def _check_entry(path: str, key: str, value: object) -> None:
    """Refuse a key that is not known, or a value of the wrong type."""
    if key not in KEYS:
        nearest = get_close_matches(key.lower(), KEYS, n=1)
        fix = f"did you mean {nearest[0]}?" if nearest else f"the keys are {', '.join(KEYS)}"
        raise GolError(f"{path}: unknown key {reprlib.repr(key)}; {fix}")
    if key == "wait-time":
        if type(value) not in (str, int, float):
            raise GolError(f'{path}: {key} must be a number, or text in quotes like "400ms"')
        if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
            raise GolError(f"{path}: {key}: {_TOO_LONG}")
    elif not isinstance(value, str):
        raise GolError(f"{path}: {key} must be text in quotes")


def _checked(path: str, key: str, text: str) -> str:
    """Return a value once its option's parser has taken it, or else blame the file for it."""
    ctx = click.get_current_context()
    option = next(each for each in ctx.command.params if f"--{key}" in each.opts)
    try:
        option.type.convert(text, option, ctx)
    except click.BadParameter as error:
        raise GolError(f"{path}: {key}: {error.message}") from error
    return text
