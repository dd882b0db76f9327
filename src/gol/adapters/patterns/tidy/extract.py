"""Picking a pattern out from the sentences around it, by the kind of each line."""

import re
from collections.abc import Iterator
from itertools import chain

from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.scanning import LineError
from gol.adapters.patterns.tidy.line_kinds import Line, classified, looks_like_cells
from gol.adapters.patterns.tidy.symbols import (
    DEAD,
    is_convincing_picture,
    symbols_in,
)
from gol.domain.text import excerpt

_UNDERLINE = re.compile(r"([-_])\1{2,}")
_BARE_RLE = re.compile(r"(?=[^$]*+\$)(?=[^o]*+o)[0-9bo$\s]++!")
_SIZE = re.compile(r"([0-9]{1,9}+)[\s,x]++([0-9]{1,9}+)")

_Block = list[Line]


def extract_pattern(text: str, document: Document, states: str) -> str:
    """Return the first pattern in a text, whose rows may also have the symbols in `states`.

    If no pattern can safely be picked out, return all the lines, so that a reader can say what is
    wrong with them.
    """
    lines = classified(text, states)
    if remarks := [line for line in lines if line.kind == "remark"]:
        number, remark = remarks[0].number, excerpt(remarks[0].text.strip())
        document.lose("a remark", f"line {number}: skipped the remark {remark}")
        lines = [line for line in lines if line.kind != "remark"]
    blocks = [part for block in _blocks(lines, states) for part in _title_and_rest(block) if part]
    has_prose = any(line.kind == "prose" for line in lines)
    patterns = list(filter(_is_pattern, blocks))
    if not (patterns := patterns or [b for b in blocks if _cells(b) and not has_prose]):
        return _joined(lines)
    pattern = patterns[0]
    index = next(n for n, block in enumerate(blocks) if block is pattern)
    before, after = (list(chain(*part)) for part in (blocks[:index], blocks[index + 1 :]))
    if not patterns[1:] and _leaves_cells_out(pattern, before, after):
        return _joined(lines)
    _check_for_ellipsis(pattern)
    if patterns[1:]:
        last = _cells(pattern)[-1].number
        warning = f"there is a second pattern after line {last}; read only the first"
        document.lose("a second pattern", warning)
    if _has_ended(pattern) and not before and all(line.kind != "fence" for line in after):
        return _joined(lines)  # In a file of its own, what follows an RLE is its comment.
    texts = (" ".join(line.text for line in part).split()[:9] for part in (before, after))
    if skipped := [excerpt(" ".join(words)) for words in texts if words]:
        warning = f"skipped the text around the pattern: {' and '.join(skipped)}"
        document.lose("the text around the pattern", warning)
    return _joined(pattern)


def _blocks(lines: list[Line], states: str) -> Iterator[_Block]:
    """Group the lines into blocks, each of which could be one pattern with its comments.

    A line of prose or a code fence is a block by itself.
    """
    block: _Block = []
    has_cells = is_rle = False
    for line, below in zip(lines, [*lines[1:], Line(0, "blank")], strict=True):
        beside = {other.kind for other in (*block[-1:], below)}
        touches_cells = line.kind == "prose" and beside & {"cells", "header"}
        if touches_cells and looks_like_cells(line.text, states):
            line = line._replace(kind="cells")  # A damaged row, for a reader to refuse.
        starts = (row.text.lstrip()[0] for row in block if row.kind == "cells")
        if line.kind == "header" and has_cells and set(starts) == {"#"}:
            # Above a header, even a row of # is a comment.
            block, has_cells = [above._replace(kind="comment") for above in block], False
        stands_alone = line.kind in ("prose", "fence")
        begins_another = line.kind in ("header", "announcement") or line.text.startswith("!Name:")
        if block and (stands_alone or (has_cells and begins_another)):
            yield block
            block, has_cells, is_rle = [], False, False
        block.append(line)
        has_cells |= line.kind == "cells"
        is_rle |= line.kind == "header" or (line.kind == "cells" and "$" in line.text)
        if stands_alone or ((is_rle or line.kind == "cells") and _has_ended([line])):
            yield block
            block, has_cells, is_rle = [], False, False
    if block:
        yield block


def _title_and_rest(block: _Block) -> tuple[_Block, _Block]:
    """Split off the first rows of a picture as prose, if they are an underline or its size."""
    rows = [line.text.strip() for line in _cells(block)]
    for count in (1, 2):
        if rows[count:] and _is_title(" ".join(rows[:count]), rows[count:]):
            end = block.index(_cells(block)[count - 1]) + 1
            title = [line._replace(kind="prose") for line in _cells(block[:end])]
            return title, [line for line in block[:end] if line.kind != "cells"] + block[end:]
    return [], block


def _is_title(title: str, rows: list[str]) -> bool:
    if _UNDERLINE.fullmatch(title):
        return "." in symbols_in("".join(rows)) and title[0] not in "".join(rows)
    if not (size := _SIZE.fullmatch(title)) or COORDINATES.fullmatch(rows[0]):
        return False
    symbols = symbols_in("".join(rows))
    fits = sorted(map(int, size.groups())) == sorted([len(rows), len("".join(rows[0].split()))])
    could_be_cells = symbols <= set(DEAD + "1") and symbols_in(title) <= set("01")
    could_be_cells |= symbols <= set("01") and set(map(len, title.split())) == {len(rows[0])}
    if fits and all(map(str.isdigit, rows)):
        return True
    return symbols.isdisjoint("23456789$") and (fits or not could_be_cells)


def _has_ended(block: _Block) -> bool:
    """Return whether a block's last line has the `!` that ends an RLE."""
    last = block[-1]
    return last.text.strip()[:1] == "!" or (last.kind == "cells" and last.text.endswith("!"))


def _is_pattern(block: _Block) -> bool:
    """Return whether a block can hardly be anything but a pattern, even among sentences."""
    rows, kinds = [line.text for line in _cells(block)], {line.kind for line in block}
    if not rows or kinds & {"header", "announcement"}:
        return bool(rows)
    is_rle = _BARE_RLE.fullmatch("".join(rows) + "!" * (block[-1].kind == "comment"))
    is_named = any(line.text.startswith("!Name:") for line in block)
    is_array = rows[-1].rstrip(" ;").endswith(("]", "}", "])")) and "1" in "".join(rows)
    has_states = any(line.has_states for line in block) and (
        len(rows) > 1 or bool(re.search(r"[\]}]|tH|Ht|~@|@~", rows[0]))
    )
    return bool(is_rle) or is_named or is_array or has_states or is_convincing_picture(rows)


def _leaves_cells_out(pattern: _Block, before: _Block, after: _Block) -> bool:
    """Return whether the lines around a pattern seem to hold a part of it.

    If they do, then what looked like a sentence is damage, and skipping it would give a wrong
    pattern.
    """
    has_header = any(line.kind in ("header", "announcement") for line in pattern)
    if not has_header and any(line.kind == "header" or "$" in line.text for line in before):
        return True
    stray = [] if _has_ended(pattern) else _cells(after)
    return any(len(line.text.strip()) > 1 and not _UNDERLINE.fullmatch(line.text) for line in stray)


def _check_for_ellipsis(pattern: _Block) -> None:
    cells = _cells(pattern)
    dots_are_no_cells = all(any(tag in line.text for line in cells) for tag in "b$")
    for line in cells:
        if "…" in line.text or (dots_are_no_cells and "..." in line.text):
            raise LineError(line.number, "an ellipsis shows that the text was cut; copy all of it")


def _cells(block: _Block) -> _Block:
    return [line for line in block if line.kind == "cells"]


def _joined(lines: _Block) -> str:
    """Join the lines, keeping each at its old line number so that errors name the right one."""
    parts, number = [], 1
    for line, above in zip(lines, [None, *lines], strict=False):
        follows_a_bang = above and above.kind == "cells" and line.kind == "prose"
        needs_own_line = above and above.text and line.text and not follows_a_bang
        ends = max(line.number - number, 1 if needs_own_line else 0)
        parts.append("\n" * ends + line.text)
        number += ends
    return "".join(parts)
