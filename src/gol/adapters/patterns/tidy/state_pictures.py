"""Pictures of more than two states.

They may be rows of digits, either set of WireWorld's symbols, or gol's own output:

    02130      tH...     .~@###.     .  2  O  3  .
    30003     .     .    #.....#     3  .  .  .  3
"""

import re
from contextlib import suppress
from textwrap import dedent

from attrs import evolve

from gol.adapters.patterns.exported import cells
from gol.adapters.patterns.exported.cells import Row
from gol.adapters.patterns.exported.states import (
    WIRE_SYMBOLS,
    is_wireworld,
    legend,
    state_emoji,
    usual_states,
)
from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.scanning import LineError, lines_of
from gol.adapters.patterns.tidy.redraw import first_generation
from gol.adapters.patterns.tidy.symbols import EMOJI_PARTS, is_comment, symbols_in
from gol.domain.errors import GolError
from gol.domain.limits import check_state_area
from gol.domain.rules.rule import Rule

_DIGITS = set("0123456789")
_COUNTED = _DIGITS | set(".O*")
_BESIDE_STATES = {*_DIGITS, *cells.DEAD_SYMBOLS, *cells.LIVE_SYMBOLS, "⬜", "🟪"}
_WIRE = {*WIRE_SYMBOLS, "."}
_RULE_LINE = re.compile(r"(?im)^[^\S\n]*+(?:([#!][^\n]*+)|(rule *+[:=][^\n]*+))")
_BARE_RULE_LINE = re.compile(r"(?im)^(?= *+rule *+[:=])")
_OTHER_FORMAT = re.compile(r"#Life|#P\s|#MCell|\[M2\]")
_HEAD_LENGTH = 100_000
# gol gives each cell three columns, so no space follows a number of three digits.
_PRINTED_CELL = re.compile(r"[0-9]{1,3}+|\S")
_PRINTED_ROW = re.compile(r"(?:[#.0-9]  |[0-9]{2} |[0-9]{3}|⬜\ufe0f?+ ){2,}+ *+")


def rule_for(text: str, document: Document) -> Rule:
    """Return the rule that a text will run under, as far as its comments tell."""
    trial = evolve(document, warn=lambda _: None, comments=[], losses=[])
    if not document.rule_instead:
        for comment, bare in _RULE_LINE.findall(text[:_HEAD_LENGTH]):
            with suppress(GolError):  # The reader will name the line.
                if comment.startswith("#"):
                    trial.add_tagged(comment.rstrip())
                else:
                    trial.add_labelled(bare or comment[1:].rstrip())
    return trial.rule


def state_symbols(rule: Rule) -> str:
    """Return the symbols that a picture may have under a rule, beside those for dead and alive."""
    wire = "".join(WIRE_SYMBOLS) * is_wireworld(rule)
    return "23456789" * (rule.states > 2) + wire + "".join(state_emoji(rule))


def state_picture_as_plain_text(text: str, rule: Rule, document: Document) -> str | None:
    """Return such a picture for a strict reader, or None if the text is anything else."""
    if rule.states == 2 and len(text) > _HEAD_LENGTH:
        return None  # Looking could only improve a refusal, and would slow every large picture.
    if _OTHER_FORMAT.search(text[:_HEAD_LENGTH]) or re.search(r"(?m)^[^#!\n$]*+\$", text):
        return None
    lines = _BARE_RULE_LINE.sub("!", text).split("\n")
    comments = {n: line.strip() for n, line in enumerate(lines) if _is_comment(line, rule)}
    drawn = "\n".join(line for n, line in enumerate(lines) if n not in comments)
    drawn = EMOJI_PARTS.sub("", drawn)
    if not _has_states(drawn, rule):
        return None
    is_wire = symbols_in(drawn) <= _WIRE
    if is_wire:
        _check_wire_comments(lines, comments)
        picture = _wire_rows(drawn)
    else:
        is_spaced = re.search(r"\S[^\S\n]++\S", drawn)
        first = first_generation(drawn, document, _printed_cells).lstrip()
        split = _printed_cells if is_spaced else _characters
        picture = [split(row) for row in first.rstrip().split("\n")]
    top = next(lines_of(drawn))[0] - 1
    numbers = [n + 1 for n in range(len(lines)) if n not in comments][top:]
    rows = [Row(f"line {n}", row) for n, row in zip(numbers, picture, strict=False)]
    if not is_wire and not all(picture):
        document.warn("skipped the empty lines between the rows; write 0 for empty cells")
        rows = [row for row in rows if row.fields]
    return cells.as_picture(rows, list(comments.values()), document.warn, rule)


def _is_comment(line: str, rule: Rule) -> bool:
    if _PRINTED_ROW.fullmatch(f"{line.strip()}  "):
        return False
    if rule.states > 2 and re.fullmatch(r"#[#.0-9]++", line.strip()):
        return False
    symbols = symbols_in(line)
    return is_comment(line) and not (symbols <= _WIRE and (is_wireworld(rule) or "~" in symbols))


def _has_states(drawn: str, rule: Rule) -> bool:
    """Return whether these rows are a picture of states, and no table or picture of two states."""
    symbols, words = symbols_in(drawn), drawn.split()
    if symbols and symbols <= _WIRE:
        return bool(legend(symbols, rule)) and is_wireworld(rule)
    emoji = state_emoji(rule)
    if re.search("[,;]", drawn) or not symbols:
        return False
    is_spaced = bool(re.search(r"\S[^\S\n]++\S", drawn))
    if symbols & emoji.keys():
        expects_plain = symbols == set("⬛⬜") or usual_states(rule) == 2
        if len(symbols) <= 2 and expects_plain and not is_spaced:
            return False
        is_plain = len(symbols) <= 2 and not symbols <= legend(symbols, rule).keys() | _DIGITS
        return not is_plain and all(not s.isalpha() or s in "OoXx" for s in symbols)
    if not (symbols & set("23456789") and symbols <= _BESIDE_STATES):
        return False
    if is_spaced:  # Numbers alone are left to the reader of tables, unless gol printed them.
        is_printed = all(re.fullmatch(r"[0-9]++|\D", word) for word in words) or rule.states > 100
        is_table = all(re.fullmatch(r"[-+]?[0-9][0-9.]*+", word) for word in words)
        is_padded = re.search(r"(?m)^(?:[0-9]  |[0-9]{2} |[0-9]{3}){3,}+\n\n", drawn)
        return is_printed and bool(is_padded or not is_table)
    is_rectangle = len(set(map(len, words))) == 1
    if symbols & set("Oo*"):  # In dblife's pictures a number is a count, and so ends no row.
        ends_in_number = any(word[-1].isdigit() for word in words)
        if is_rectangle and usual_states(rule) > 2 and not ends_in_number and symbols <= _COUNTED:
            raise GolError("the numbers could be states or counts; write 1 for O, or use RLE")
        return is_rectangle and ends_in_number
    is_expected = rule.states > 2 and symbols <= _DIGITS | set(".-_")
    return is_expected or (is_rectangle and len(words) > 1)


def _printed_cells(row: str) -> list[str]:
    return _PRINTED_CELL.findall(row)


def _characters(row: str) -> list[str]:
    return list(row.strip())


def _check_wire_comments(lines: list[str], comments: dict[int, str]) -> None:
    """Refuse a line that starts as a row of wire does, and touches the picture."""
    for n, comment in comments.items():
        beside = (m for m in (n - 1, n + 1) if 0 <= m < len(lines) and m not in comments)
        if re.match(r"#[#@~.]|# ++[#@~]", comment) and any(lines[m].strip() for m in beside):
            raise LineError(n + 1, "this is neither a comment nor a row of @, ~ and #")


def _wire_rows(drawn: str) -> list[list[str]]:
    """Return rows of one width, in which a space has become an empty field."""
    text = dedent(drawn).strip("\n")
    symbols = symbols_in(text)
    if delimiter := re.search(r"[,;]|(?<=\S)\t", text):
        rows = [[field.strip() for field in row.split(delimiter[0])] for row in text.split("\n")]
    elif "\t" in text:
        raise GolError("a tab could stand for any number of empty cells; use spaces")
    elif symbols == {"."} and len(set(text.split("\n"))) == 1:
        raise GolError("dots alone could be wire or empty cells; draw wire with #")
    elif re.search(r"\S\S", text) or not re.search(r"\S ++\S ++\S", text):
        rows = [[char.strip() for char in row.rstrip()] for row in text.split("\n")]
    elif "." in symbols and symbols & set("@~#"):
        rows = [row.split() for row in text.split("\n")]
    else:
        raise GolError("spaces may be empty cells or only gaps; draw with @, ~ and #, and dots")
    width = max(map(len, rows))
    check_state_area(width, len(rows), "picture")
    return [row + [""] * (width - len(row)) for row in rows]
