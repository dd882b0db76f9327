"""From a stream of bytes to text with plain line ends."""

import codecs
import gzip
import io
import zlib
from typing import BinaryIO

from gol.domain.errors import GolError

MAX_TEXT_BYTES = 128 * 2**20
_GZIP = b"\x1f\x8b"
_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_DOS_END_OF_FILE = "\x1a"
_CHUNK = 2**20
_WESTERN = "gol-western"


def _as_western(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler: a line that is not UTF-8 goes on in Windows' form of Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    newline = error.object.find(b"\n", error.start)
    end = len(error.object) if newline < 0 else newline
    return error.object[error.start : end].decode("cp1252", "replace"), end


codecs.register_error(_WESTERN, _as_western)


def read_text(stream: BinaryIO) -> str:
    data = _read_within_limit(stream)
    if data.startswith(_GZIP):
        try:
            data = _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise GolError(f"the gzip data is damaged: {error}") from error
    if data.startswith(_UTF_16):
        return plain_lines(data.decode("utf-16", "replace"))
    return plain_lines(data.removeprefix(codecs.BOM_UTF8).decode("utf-8", _WESTERN))


def plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip(_DOS_END_OF_FILE)


def _read_within_limit(stream: BinaryIO | gzip.GzipFile) -> bytes:
    data = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        data.write(chunk)
        if data.tell() > MAX_TEXT_BYTES:
            raise GolError("past the limit of 128 MiB on a pattern's text")
    return data.getvalue()
