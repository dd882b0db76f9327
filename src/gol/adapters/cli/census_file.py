"""The file in which `gol search --census` keeps its result: the JSON of `--json`, and a format."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import TypeVar

from attrs import asdict

from gol.adapters import files
from gol.application.analysis.batch import Tally
from gol.application.analysis.search import Search, SearchResult
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis import apgcode
from gol.domain.analysis.object_names import Label
from gol.domain.errors import GolError
from gol.domain.rules.rulestring import parse_rule

_FORMAT = 1
_LARGEST_NUMBER = 10**30  # Past any real count, and small enough to print.
_Value = TypeVar("_Value")


def write_census(path: Path, result: SearchResult) -> None:
    with files.replacing(path) as file:
        file.write(f"{json.dumps({'format': _FORMAT, **asdict(result)})}\n".encode())


def read_census(path: Path) -> tuple[Search, Tally]:
    """Return the soups that a file has counted, and what they made."""
    try:
        if path.exists() and not path.is_file():
            raise GolError("it is not a plain file")
        saved = json.loads(path.read_bytes())
        if not isinstance(saved, dict) or "format" not in saved:
            raise GolError("it is no census that gol search --census has written")
        if (number := _number(saved, "format", least=1)) > _FORMAT:
            raise GolError(f"its format is {number}, which needs a newer gol")
        search = _search_in(saved)
        return search, _total_in(saved, search)
    except OSError as error:
        raise GolError(f"cannot read {path}: {files.reason(error)}") from error
    except (ValueError, RecursionError) as error:
        raise GolError(f"cannot read {path}: it is damaged, or is no census") from error
    except GolError as error:
        raise GolError(f"cannot read {path}: {error}") from error


def _search_in(saved: object) -> Search:
    start = _number(saved, "start")
    numbers = range(start, start + _number(saved, "soups", most=2**62))
    spec = UniverseSpec(rule=parse_rule(_field(saved, "rule", str)))
    return Search(_field(saved, "seed", str), numbers, _field(saved, "symmetry", str), spec)


def _total_in(saved: object, search: Search) -> Tally:
    def soup_number(name: object) -> int:
        number = search.number_of(name) if isinstance(name, str) else None
        if number is None:
            raise GolError("it is damaged: it names a soup that is not one of its own")
        return number

    soups = len(search.numbers)
    finds = _field(saved, "census", list)
    first_soups = {
        _apgcode_of(find, search.rule.states): soup_number(_field(find, "soup", str))
        for find in finds
    }
    counts = Counter({_label_of(find): _number(find, "count", least=1) for find in finds})
    longest = [
        (_number(soup, "settled_at"), soup_number(_field(soup, "soup", str)))
        for soup in _field(saved, "longest", list)
    ]
    unsettled = list(map(soup_number, _field(saved, "unsettled", list)))
    unsettled_count = _number(saved, "unsettled_count", least=len(unsettled), most=soups)
    listed = [number for _, number in longest] + unsettled
    if len(first_soups) < len(finds) or len(set(listed)) < len(listed):
        raise GolError("it is damaged: it lists an object or a soup twice")
    return Tally(soups, counts, first_soups, longest, unsettled, unsettled_count)


def _apgcode_of(find: object, states: int) -> str:
    code = _field(find, "apgcode", str)
    if not re.fullmatch(r"yl[0-9a-z_]+", code):
        apgcode.decode_states(code, states)
    return code


def _label_of(find: dict[str, object]) -> Label:
    name = None if find.get("name", "") is None else _field(find, "name", str)
    return _field(find, "apgcode", str), name


def _number(record: object, key: str, least: int = 0, most: int = _LARGEST_NUMBER) -> int:
    number = _field(record, key, int)
    if not least <= number <= most:
        raise GolError(f'it is damaged: "{key}" is out of range')
    return number


def _field(record: object, key: str, kind: type[_Value]) -> _Value:
    value = record.get(key) if isinstance(record, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise GolError(f'it is damaged or is no census: "{key}" is missing or of the wrong type')
    return value
