"""Writing a pattern in a chosen format."""

import gzip
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from gol.adapters.patterns.formats import life, macrocell, plaintext, rle
from gol.adapters.patterns.read import Warn
from gol.adapters.support.files import replacing
from gol.domain.errors import GolError
from gol.domain.limits import check_area, check_listed
from gol.domain.pattern import Pattern
from gol.domain.rules import CONWAY
from gol.domain.universe import Progress, no_progress

WRITERS: dict[str, Callable[[Pattern], Iterator[str]]] = {
    "rle": rle.write,
    "cells": plaintext.write,
    "life106": life.write_106,
    "mc": macrocell.write,
}
_LINES_PER_CHUNK = 500
_GOLLYS_LONGEST_LINE = 20_000
_EXTENSIONS = {".rle": "rle", ".cells": "cells", ".lif": "life106", ".life": "life106", ".mc": "mc"}


def format_of(path: Path) -> str:
    extension = Path(path.name.lower().removesuffix(".gz")).suffix or ".rle"
    if extension not in _EXTENSIONS:
        raise GolError(f"{extension} is no pattern format; use .rle, .cells, .lif or .mc")
    return _EXTENSIONS[extension]


def lines_for(pattern: Pattern, file_format: str, warn: Warn) -> Iterator[str]:
    """The file's lines, with their ends. Any refusal comes before the first of them."""
    if file_format not in WRITERS:
        raise GolError(f"{file_format!r} is no pattern format; use one of {', '.join(WRITERS)}")
    if file_format != "mc":
        check_listed(pattern.population, "; save it as .mc instead")
    if file_format == "cells" and pattern.bounds:
        check_area(*pattern.bounds.size, "picture")
        if pattern.bounds.width >= _GOLLYS_LONGEST_LINE:
            warn("Golly misreads a picture this wide; use rle or mc for it")
    if file_format in ("cells", "life106"):
        if pattern.universe.rule != CONWAY:
            warn(f"the {file_format} format drops the rule {pattern.rule}; rle and mc keep it")
        if pattern.universe.extent:
            warn(f"the {file_format} format drops the bounded grid; rle and mc keep it")
    return (line + "\n" for line in WRITERS[file_format](pattern))


def save_pattern(
    pattern: Pattern, path: Path, format: str | None, warn: Warn, progress: Progress = no_progress
) -> None:
    """All or nothing. A name that ends in `.gz` is gzipped."""
    lines = lines_for(pattern, format or format_of(path), warn)

    def chunks() -> Iterator[bytes]:
        while chunk := "".join(islice(lines, _LINES_PER_CHUNK)):
            yield chunk.encode()
            progress(pattern.generation)

    with replacing(path) as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
                packed.writelines(chunks())
        else:
            file.writelines(chunks())
