"""Taking off what stands around the cells of a table: titles, labels and sizes."""

import re

from gol.adapters.patterns.exported.cells import Row, is_cell, symbol_for, whole_number
from gol.adapters.patterns.formats.document import Document, Warn
from gol.domain.text import excerpt

# Left uncompiled, so that other files load sooner.
_X, _Y = r"(?:x|c|col|cols|column|j)", r"(?:y|r|row|rows|i)"
_X_FIRST = rf"(?i)\W*+{_X}\W++{_Y}\W*+"
_Y_FIRST = rf"(?i)\W*+{_Y}\W++{_X}\W*+"
# The name that a program gives to a column, like `B`, `V2` or `col_2`.
_COLUMN_LABEL = r"[A-Za-z]|[A-Z]{2}|[^0-9]*+[0-9]++"
_INDEX_NAMES = ("id", "index", "n", "no", "nr", "cell")
# One or both sides of a picture, like `12`, `12,8` or `12x8`.
_SIZE = r"([1-9][0-9]{0,8})(?:[\s,;x]++([1-9][0-9]{0,8}))?[\s,;]*+"


def is_y_first(heading: str) -> bool | None:
    """Return True for a heading like `row,col`, False for one like `x,y`, and None for others."""
    if re.fullmatch(_Y_FIRST, heading):
        return True
    return False if re.fullmatch(_X_FIRST, heading) else None


def state_columns(names: list[str]) -> list[int] | None:
    """Return where the x, the y and the state are, if a heading is like `x,y,state`."""
    found = [
        [n for n, name in enumerate(names) if re.fullmatch(form, name, re.IGNORECASE)]
        for form in (_X, _Y, "state|value")
    ]
    return [places[0] for places in found] if all(found) else None


def coordinate_columns(names: list[str]) -> list[int] | None:
    """Return where the coordinates are, side by side, in a heading like `id,x,y,remark`."""
    pairs = ([n, n + 1] for n in range(len(names) - 1))
    return next((p for p in pairs if is_y_first(",".join(names[n] for n in p)) is not None), None)


def sides_in(line: str) -> list[int]:
    """Return the one or two numbers of a line that could give a size or a count, or else none."""
    size = re.fullmatch(_SIZE, line.strip().replace('"', ""))
    return [int(side) for side in size.groups() if side] if size else []


def skip_titles(titles: list[Row], width: int, document: Document) -> None:
    """Warn that these rows are skipped, or refuse them if they head a table of other data."""
    for title in titles:
        names = [field for field in title.fields if field]
        are_labels = all(re.fullmatch(_COLUMN_LABEL, name) for name in names[-width:])
        if len(names) >= width > 1 and not are_labels:
            raise title.error(
                f"{excerpt(','.join(names))} begins no pattern, but seems to head a table of data; "
                "remove it from a picture, or head coordinates with x,y"
            )
        warning = f"skipped the title on {title.place}: {excerpt(' '.join(names))}"
        document.lose("a title", warning)


def without_other_columns(heading: Row, rows: list[Row], document: Document) -> list[Row]:
    """Return a heading like `id,x,y,remark` and its rows, with only the coordinates left.

    Any other heading comes back as it is.
    """
    names, kept = heading.fields, coordinate_columns(heading.fields)
    are_labels = all(re.fullmatch(_COLUMN_LABEL, name) for name in names if name)
    if not kept or are_labels or sum(map(bool, names)) == 2:
        return [heading, *rows]
    return only_columns(kept, heading, rows, document)


def only_columns(kept: list[int], heading: Row, rows: list[Row], document: Document) -> list[Row]:
    """Return a heading and its rows with only these columns, and warn of the others.

    A further column of cells or of numbers is refused, because it may say which cells are alive.
    """
    names = heading.fields
    if longer := next((row for row in rows if any(row.fields[len(names) :])), None):
        raise longer.error("this row has more fields than the heading has names")
    others = [n for n, name in enumerate(names) if name and n not in kept]
    for n in others:
        values = [field for row in rows for field in row.fields[n : n + 1] if field]
        is_index = names[n].lower() in _INDEX_NAMES
        if not is_index and any(map(_may_be_state, values)):
            raise heading.error(
                f"the column {excerpt(names[n])} may say which cells are alive; "
                "keep only the coordinates of the live ones"
            )
    if others:
        skipped = excerpt(", ".join(names[n] for n in others))
        used = "the coordinates" + " and the state" * (len(kept) > 2)
        document.lose("other columns", f"skipped all columns but {used}: {skipped}")
    return [
        Row(place, [fields[n] for n in kept if n < len(fields)])
        for place, fields in [heading, *rows]
    ]


def _may_be_state(field: str) -> bool:
    is_word = field.lower() in ("dead", "no", "off")
    return is_word or whole_number(field) is not None or bool(symbol_for(field))


def without_numbering(rows: list[Row], warn: Warn, states: int) -> list[Row]:
    """Return the rows without the numbers of the columns and of the rows, as pandas writes them.

    A full frame of numbers goes without a warning. A part of one might be damaged cells instead,
    and is kept if all its numbers are states.

        ,0,1,2
        0,0,1,0    becomes    0,1,0
        1,1,1,1               1,1,1
    """
    top, *body = rows
    if _has_index(body):
        labels = top.fields[1:] if whole_number(top.fields[0]) is None else top.fields
        if len(labels) == len(body[0].fields) - 1 and is_numbering(labels, at_least=1):
            if all(map(symbol_for, [*labels, body[-1].fields[0]])):
                warn(f"took {top.place} and the first column for numbering, and not for cells")
            return without_first_column(body)
    if body and is_numbering(top.fields, at_least=3):
        if is_cell(top.fields[-1], states):
            warn(f"took {top.place} for cells; remove it if it numbers the columns")
        else:
            warn(f"skipped {top.place}, which numbers the columns")
            rows = body
    if len(rows[0].fields) > 2 and len(rows) > 2 and _has_index(rows):
        if not is_cell(rows[-1].fields[0], states):
            warn("skipped the first column, which numbers the rows")
            return without_first_column(rows)
        warn("took the first column for cells; remove it if it numbers the rows")
    return rows


def has_index_under(heading: Row, rows: list[Row]) -> bool:
    """Return whether a heading like `,x,y` leaves its corner empty for the numbers of the rows."""
    has_corner = not heading.fields[0] and all(heading.fields[1:])
    return has_corner and _has_index(rows)


def without_first_column(rows: list[Row]) -> list[Row]:
    return [Row(place, fields[1:]) for place, fields in rows]


def _has_index(rows: list[Row]) -> bool:
    return is_numbering([row.fields[0] for row in rows], at_least=1)


def is_numbering(fields: list[str], at_least: int) -> bool:
    """Return whether the fields count up from 0 or from 1."""
    start = whole_number(fields[0]) if len(fields) >= at_least else None
    return start in (0, 1) and all(
        whole_number(field) == number for number, field in enumerate(fields, start or 0)
    )
