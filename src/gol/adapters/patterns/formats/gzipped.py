"""This module unpacks a gzipped file."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from gol.domain.errors import GolError


@contextmanager
def opened(data: bytes) -> Iterator[io.BufferedIOBase]:
    """Open gzipped data as a stream, and turn any damage that reading meets into a `GolError`."""
    try:
        yield gzip.GzipFile(fileobj=io.BytesIO(data))
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise GolError(f"the gzip data is damaged: {error}") from error
