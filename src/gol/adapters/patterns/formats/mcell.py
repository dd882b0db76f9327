"""MCell, `.mcl`: fields like `#RULE 23/3`, and the runs of an RLE on lines that start `#L`."""

import re
from collections.abc import Iterator

from gol.adapters.patterns.formats.document import Document, FileCells
from gol.adapters.patterns.formats.lines import LineError, lines_of, on_line, quoted
from gol.adapters.patterns.formats.rle import runs_in, spans_of_runs
from gol.domain.errors import GolError
from gol.domain.geometry import Span

_FIELD = re.compile(r"#([A-Z]+) ?(.*)")


def read(text: str, document: Document) -> FileCells:
    fields: dict[str, str] = {}
    for number, _, line in lines_of(text):
        if not (match := _FIELD.fullmatch(line)):
            raise LineError(number, f"{quoted(line)} is no line of an MCell file")
        fields[match[1]] = value = match[2]
        with on_line(number):
            if match[1] == "GAME" and value.strip().lower() != "life":
                raise GolError(
                    f"this MCell file is for {quoted(value)}, and gol runs only its Life"
                )
            if match[1] == "RULE":
                document.set_rule(value)
            elif match[1] == "D":
                document.add_labelled(value)
    if "L" not in fields:
        raise GolError("this MCell file has no #L lines of cells")
    body = re.sub(r"#L|#.*", "", text)
    spans = list(spans_of_runs(runs_in(body, 1, document)[0], 0, 0))
    if "BOARD" not in fields:
        return spans
    if not (size := re.fullmatch(r"([0-9]+)x([0-9]+)", fields["BOARD"].strip())):
        raise GolError(f"{quoted(fields['BOARD'])} is no #BOARD; one reads like 400x400")
    shape = "T" if fields.get("WRAP", "").strip() == "1" else "P"
    document.set_rule(f"{fields.get('RULE', 'Life')}:{shape}{size[1]},{size[2]}")
    return _centred(spans)


def _centred(spans: list[Span]) -> Iterator[Span]:
    """By Golly's rounding."""
    right = max((x + bits.bit_length() - 1 for x, _, bits in spans if bits), default=0)
    bottom = max((y for _, y, bits in spans if bits), default=0)
    return ((x - right // 2, y - bottom // 2, bits) for x, y, bits in spans)
