"""Unpacking the bytes of a pattern file, and turning them into text."""

import io
from typing import IO

import charset_normalizer

from gol.domain.errors import GolError
from gol.domain.limits import check_text_size

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")  # An empty zip starts with the second.
_GZIP_SIGNATURE = b"\x1f\x8b"
# charset_normalizer tries UTF-16 only after a byte order mark, and UTF-8 before the last two.
# cp1252 leaves five bytes undefined, while Latin-1 takes any byte, so one of these always fits.
_ENCODINGS = ["utf_16", "utf_8", "cp1252", "latin_1"]
_DOS_END_OF_FILE = "\x1a"
_BYTES_PER_READ = 2**20


def read_bytes(stream: IO[bytes], member: str | None = None) -> bytes:
    """Return the contents of a file, which may be zipped or gzipped.

    If the stream is a zip, `member` names the file in it. A zip with one pattern needs no name.
    """
    data = _read_within_limit(stream)
    if member or data.startswith(ZIP_SIGNATURES):
        from gol.adapters.patterns.formats.archive import Archive

        zipped = Archive(io.BytesIO(data))
        with zipped.open(zipped.choose(member)) as file:
            data = _read_within_limit(file)
    return _gunzipped(data) if data.startswith(_GZIP_SIGNATURE) else data


def _gunzipped(data: bytes) -> bytes:
    import gzip
    import zlib

    try:
        return _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise GolError(f"the gzip data is damaged: {error}") from error


def plain_lines(text: str) -> str:
    """Return a text with every line end as a line feed, and without DOS's end-of-file mark."""
    if "\r" in text:  # A search for one character is far quicker than one for two.
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip(_DOS_END_OF_FILE)


def decoded(data: bytes) -> str:
    """Return the bytes as text, in the first of the encodings in which all of them are valid."""
    # `from_bytes` would rank the encodings by how much a sample reads like a human language, and
    # a pattern reads like none. A `chunk_size` of 0 leaves it no sample to judge by. It is also
    # told not to obey words like "coding: latin-1", which in a pattern are only a comment.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    )
    return str(matches[0])


def _read_within_limit(stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    """Read a stream to its end, but refuse it as soon as it passes the limit on a text's size."""
    data = io.BytesIO()
    while chunk := stream.read(_BYTES_PER_READ):
        data.write(chunk)
        check_text_size(data.tell())
    return data.getvalue()
