"""Reading a table as a picture or as a list of coordinates."""

import re
from itertools import dropwhile, groupby

from gol.adapters.patterns.exported import cells, headings
from gol.adapters.patterns.exported.cells import Row
from gol.adapters.patterns.exported.delimited import Table, split_table
from gol.adapters.patterns.exported.digit_rows import digit_rows_as_plain_text
from gol.adapters.patterns.exported.states import usual_states
from gol.adapters.patterns.formats.document import Document, Warn
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.text import excerpt

# A comment like `#0,1,0`, which may have been meant as a row.
_ROW_IN_COMMENT = re.compile(r"#[#01.,;\s]*+")


def table_as_plain_text(text: str, document: Document, rule: Rule) -> str | None:
    """Return a table for a strict reader, or None if the text is no table."""
    if not (table := split_table(text)):
        return None
    warn, states = document.warn, usual_states(rule)
    if comment := next(filter(_ROW_IN_COMMENT.fullmatch, table.comments), None):
        warn(f"took {excerpt(comment)} for a comment, and not for a row")
    titles, rows = table.titles, table.rows
    if titles and rule.states > 2 and (columns := headings.state_columns(titles[-1].fields)):
        headings.skip_titles(titles[:-1], 0, document)
        filled = [row for row in rows if any(row.fields)]
        _, *listed = headings.only_columns(columns, titles[-1], filled, document)
        return cells.as_cells_with_states(listed, table.comments, rule)
    if titles and table.delimiter != " ":
        heading, *rows = headings.without_other_columns(titles[-1], rows, document)
        titles = [*titles[:-1], heading]
        _check_for_missing_coordinates(heading, rows)
    sizes, rows = _split_off_sizes(rows, states)
    rows = _without_empty_rows(_without_empty_columns(rows, states), warn, states)
    if titles and headings.has_index_under(titles[-1], rows):
        rows = headings.without_first_column(rows)
    else:
        rows = headings.without_numbering(rows, warn, states)

    lines_above = [*table.comments, *(",".join(title.fields) for title in titles)]
    orders = [order for order in map(headings.is_y_first, lines_above) if order is not None]
    titles = [title for title in titles if headings.is_y_first(",".join(title.fields)) is None]
    width = len(rows[0].fields)
    # Any title has spaces between its words, so those do not make it a heading of columns.
    headings.skip_titles(titles, 0 if table.delimiter == " " and width > 2 else width, document)

    if titles and not orders and width == 2:
        untitled = "\n".join([*table.comments, *(" ".join(row.fields) for row in rows)])
        if picture := digit_rows_as_plain_text(untitled, warn, rule):
            return picture
    if orders or _is_coordinates(rows, sizes, table, warn, states):
        _check_sizes(sizes, [[len(rows)]], f"{len(rows):,} pairs")
        return cells.as_coordinates(rows, table.comments, y_first=orders[-1:] == [True])
    height, width = len(rows), max(len(row.fields) for row in rows)
    fitting = [[height, width], [width, height], [height], [width]]
    _check_sizes(sizes, fitting, f"{height:,} rows of {width:,} cells")
    if _writes_every_cell(rows, states) and (
        gap := next((row for row in rows if "" in row.fields), None)
    ):
        warn(f"{gap.place}: took an empty field for a dead cell")
    return cells.as_picture(rows, table.comments, warn, rule)


def _check_for_missing_coordinates(heading: Row, rows: list[Row]) -> None:
    """Refuse a row that has only one of the coordinates that a heading like `x,y` names."""
    if headings.is_y_first(",".join(heading.fields)) is None:
        return
    columns = [n for n, name in enumerate(heading.fields) if name]
    filled = [row for row in rows if any(row.fields[columns[0] :])]
    if not filled:
        raise heading.error("there are no coordinates under this heading")
    has_count = filled[1:] and _sides(filled[0]) == [len(filled) - 1] and all(filled[1].fields)
    for row in filled[1:] if has_count else filled:
        for n in columns:
            if not any(row.fields[n : n + 1]):
                raise row.error(f"the coordinate {excerpt(heading.fields[n])} is missing")


def _split_off_sizes(rows: list[Row], states: int) -> tuple[list[Row], list[Row]]:
    """Return the rows that give a size or a count, and the rows under those."""
    sizes: list[Row] = []
    while len(sizes) < 2 and any(any(row.fields) for row in rows[1:]):
        sides = _sides(rows[0])
        below = next(row for row in rows[1:] if any(row.fields))
        is_short = len(rows[0].fields) < len(below.fields)
        is_first_pair = len(sides) == 2 and not is_short and not any(below.fields[2:])
        is_cells = sides in ([1], [1, 1]) and (not is_short or len(rows) > 2)
        is_cells |= states > 2 and not (is_short or _writes_every_cell(rows, states))
        if not sides or is_first_pair or is_cells or _numbers_columns(rows[0], below):
            break
        sizes.append(rows[0])
        rows = list(dropwhile(lambda row: not row.fields, rows[1:]))
    return sizes, rows


def _numbers_columns(row: Row, below: Row) -> bool:
    return row.fields == ["1", "2"] and len(below.fields) == 3 and below.fields[0] == "1"


def _sides(row: Row) -> list[int]:
    return headings.sides_in(",".join(row.fields))


def _check_sizes(sizes: list[Row], fitting: list[list[int]], found: str) -> None:
    sides = [side for row in sizes for side in _sides(row)]
    if sizes and sides not in fitting:
        given = " by ".join(map(str, sides))
        raise sizes[0].error(f"this seems to give a size of {given}, but {found} follow")


def _writes_every_cell(rows: list[Row], states: int) -> bool:
    """Return whether the table spells out its dead cells, which makes empty fields padding."""
    fields = cells.distinct_fields(rows) - {""}
    return any(cells.symbol_for(f) == "." or not cells.is_cell(f, states) for f in fields)


def _without_empty_columns(rows: list[Row], states: int) -> list[Row]:
    """Drop the empty columns at either side, unless empty fields are the table's dead cells."""
    if not _writes_every_cell(rows, states):
        return rows
    used = {x for row in rows for x, field in enumerate(row.fields) if field}
    left, right = min(used), max(used) + 1
    # A short row keeps one empty field, so that it is not taken for an empty line.
    return [Row(place, (fields[left:right] or [""]) if fields else []) for place, fields in rows]


def _without_empty_rows(rows: list[Row], warn: Warn, states: int) -> list[Row]:
    """Drop the empty lines of a table of numbers. In a table of symbols they are dead rows."""
    filled = [row for row in rows if any(row.fields)]
    fields = cells.distinct_fields(filled)
    has_symbols = any(
        cells.symbol_for(field) and cells.bit(field) is None for field in fields - {""}
    )
    if _writes_every_cell(rows, states) and not has_symbols:
        kept = filled
    elif "" not in fields and not has_symbols:
        kept = [row for row in rows if row.fields]
    else:
        return _with_dead_rows(rows, warn)

    inner = rows[rows.index(kept[0]) : rows.index(kept[-1])]
    if kept is filled and (gap := next((r for r in inner if r.fields and not any(r.fields)), None)):
        warn(f"skipped {gap.place}, whose fields are all empty; write 0 for dead cells")
    heights = [len(list(run)) for is_row, run in groupby(rows, lambda r: bool(r.fields)) if is_row]
    if len(heights) > 1 and len(set(heights)) == 1 and heights[0] > 1:
        warn(f"joined {len(heights):,} tables of the same height, which empty lines keep apart")
    return kept


def _with_dead_rows(rows: list[Row], warn: Warn) -> list[Row]:
    """Make each empty line a dead row, unless the whole table is double-spaced."""
    if not (empty := next((row for row in rows if not row.fields), None)):
        return rows
    if all(bool(row.fields) == (y % 2 == 0) for y, row in enumerate(rows)) and len(rows) > 3:
        warn("skipped the empty line after each row")
        return rows[::2]
    warn(f"took the empty {empty.place} for a row of dead cells")
    return [row if row.fields else Row(row.place, [""] * len(rows[0].fields)) for row in rows]


def _is_coordinates(
    rows: list[Row], sizes: list[Row], table: Table, warn: Warn, states: int
) -> bool:
    """Return whether rows that have no heading are coordinates, or refuse if none can tell."""
    if not cells.is_pairs(rows):
        return False
    heights = (len(rows) - 1, len(table.rows) - 1)  # A size may count the empty rows, or not.
    is_sized = any(_sides(rows[0]) in ([height, 2], [2, height]) for height in heights)
    if cells.is_ambiguous(rows, states) or (is_sized and cells.could_be_picture(rows[1:], 2)):
        if table.delimiter not in " \t" or sizes:
            advice = "put x,y above coordinates, or draw a picture with . and O"
            raise GolError(f"{cells.both_readings(states)}; {advice}")
        warn(f"{cells.both_readings(states)}; read them as the coordinates of Life 1.06")
        return True
    if rows[0].fields == ["0", "1"] and rows[0].place == table.rows[0].place:
        warn(f"took {rows[0].place} for data; remove it if it is the heading 0,1 of pandas")
    return not cells.could_be_picture(rows, states)
