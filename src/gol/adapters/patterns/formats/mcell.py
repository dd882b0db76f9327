"""MCell (`.mcl`): one named field on each line, with the runs of an RLE in the `#L` fields.

A glider:

    #MCell 4.20
    #GAME Life
    #RULE 23/3
    #L .A$..A$3A

The runs differ from RLE's in one way: a state above 24 starts with `a` to `j`, not `p` to `y`.
"""

import re

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.rle import read_body
from gol.adapters.patterns.formats.runs import tags_from
from gol.adapters.patterns.formats.scanning import LineError, lines_of, on_line
from gol.domain.errors import GolError
from gol.domain.geometry import Size
from gol.domain.state_grid import StateSpans
from gol.domain.text import excerpt

# The name and the value of a line like `#RULE 23/3`. A `#d` is a mistyped `#D`.
_FIELD = re.compile(r"#([A-Z]+|d(?= )) ?(.*)")
_BOARD = re.compile(r"([0-9]{1,20})x([0-9]{1,20})")
_PREFIX = re.compile(r"[a-j](?=[A-X])")
_RLE_PREFIX = dict(zip("abcdefghij", "pqrstuvwxy", strict=True))
# In these games, the #RULE is a spelling or a name that gol can read as it is.
_SPELLED_GAMES = ("life", "generations", "larger than life", "special rules")
# A table has three settings, and then ten next states for each state in turn.
_WIREWORLD_TABLE = "1,0,0," + "0," * 10 + "2," * 9 + "0," + "3," * 9 + "0," + "3,1,1,3,3,3,3,3,3"
_GAMES = "gol runs its Life, Generations, Larger than Life and WireWorld"

_Fields = dict[str, list[tuple[int, str]]]
"""The number and the value of each line, by the name of its field."""


def read(text: str, document: Document) -> StateSpans:
    fields = _read_fields(text, document)
    rule_line, rule = _rule_in(fields)
    board = _board_in(fields)
    # The board becomes the rule's grid suffix, in which T is a torus and P has dead edges.
    shape = "T" if _last(fields, "WRAP")[1] == "1" else "P"
    with on_line(rule_line or _last(fields, "BOARD")[0]):
        document.set_rule(f"{rule or 'Life'}:{shape}{board[0]},{board[1]}" if board else rule)
    if "L" not in fields:
        raise GolError("this MCell file has no #L lines of cells")
    # The other lines are emptied but not removed, so that an error names the right line.
    body = re.sub(r"#L|#.*", "", text)
    if rule:
        body = _with_states_of_rle(body, document)
    cells = read_body(body, 1, document)
    return _centred(cells, board) if board else cells


def _read_fields(text: str, document: Document) -> _Fields:
    """Return the fields, and put the notes into the document."""
    fields: _Fields = {}
    for number, _, line in lines_of(text):
        if not (match := _FIELD.fullmatch(line)):
            raise LineError(number, f"{excerpt(line)} is no line of an MCell file")
        name, value = match.groups()
        if name in ("D", "d"):
            document.add_labelled(value)
        else:
            fields.setdefault(name, []).append((number, value.strip()))
    return fields


def _last(fields: _Fields, name: str) -> tuple[int, str]:
    """Return the number and the value of a field's last line, or 0 and "" if it has none."""
    return fields.get(name, [(0, "")])[-1]


def _rule_in(fields: _Fields) -> tuple[int, str]:
    """Return the number of the line that gives the rule, and the rule's spelling or its name."""
    if "GOLLY" in fields:  # Names the rule for Golly, whatever the game is.
        return _last(fields, "GOLLY")
    number, game = _last(fields, "GAME")
    if game.lower() == "rules table":
        table = "".join(value for _, value in fields.get("RULE", []))  # It may fill several lines.
        if table.rstrip("0,") == _WIREWORLD_TABLE:
            return number, "WireWorld"
        raise LineError(number, f"this MCell table is not WireWorld's; {_GAMES}")
    if game and game.lower() not in _SPELLED_GAMES:
        raise LineError(number, f"this MCell file is for {excerpt(game)}; {_GAMES}")
    if "RULE" not in fields and game.lower() not in ("", "life"):
        raise LineError(number, f"this MCell file is for {excerpt(game)}, but has no #RULE")
    return _last(fields, "RULE")


def _board_in(fields: _Fields) -> Size | None:
    number, value = _last(fields, "BOARD")
    if not number:
        return None
    if not (size := _BOARD.fullmatch(value)):
        raise LineError(number, f"{excerpt(value)} is no #BOARD; one reads like 400x400")
    return int(size[1]), int(size[2])


def _with_states_of_rle(body: str, document: Document) -> str:
    """Spell the states as RLE does, and put a cell in state 1 if the file's rule lacks its state.

    MCell can colour live cells by their age, and it saves those colours as if they were states.
    """
    body = _PREFIX.sub(lambda prefix: _RLE_PREFIX[prefix[0]], body)
    if document.rule_instead or document.history or not (rule := document.own.rule):
        return body
    body, changes = tags_from(rule.states).subn("A", body)
    if changes:
        warning = f"put the cells whose states {rule} lacks in state 1, as Golly does"
        document.lose("the states that the rule lacks", warning)
    return body


def _centred(cells: StateSpans, board: Size) -> StateSpans:
    """Move the cells as Golly does, by an amount that depends on their size and not their place."""
    spans = list(cells.spans)
    live = [span for span in spans if any(span[2])] or [(0, 0, b"\1")]
    left = min(x + len(states) - len(states.lstrip(b"\0")) for x, _, states in live)
    right = max(x + len(states.rstrip(b"\0")) for x, _, states in live)
    size = right - left, live[-1][1] - live[0][1] + 1
    dx, dy = ((side + 1 - used) // 2 - side // 2 for side, used in zip(board, size, strict=True))
    return StateSpans((x + dx, y + dy, states) for x, y, states in spans)
