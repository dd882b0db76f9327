"""From a stream of bytes to text with plain line ends."""

import codecs
import gzip
import io
import re
import zlib
from typing import IO

from gol.adapters.patterns.formats.archive import Archive
from gol.domain.errors import GolError
from gol.domain.limits import check_text_size

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_GZIP = b"\x1f\x8b"
_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_DOS_END_OF_FILE = "\x1a"
_LONGEST_WIDE_TEXT, _MOST_ESCAPED = 32 * 2**20, 2**20
_ESCAPE = re.compile(r"\x00((?:[89a-f][0-9a-f])+)\x00")
_CHUNK = 2**20
_WESTERN = "gol-western"


def _as_western(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler: a line that is not UTF-8 goes on in Windows' form of Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    newline = error.object.find(b"\n", error.start)
    end = len(error.object) if newline < 0 else newline
    return error.object[error.start : end].decode("cp1252", "replace"), end


codecs.register_error(_WESTERN, _as_western)


def read_text(stream: IO[bytes], member: str | None = None) -> str:
    """`member` names one file of a zip."""
    data = _read_within_limit(stream)
    if member or data.startswith(_ZIP):
        archive = Archive(io.BytesIO(data))
        with archive.open(archive.choose(member)) as file:
            data = _read_within_limit(file)
    if data.startswith(_GZIP):
        try:
            data = _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)))
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise GolError(f"the gzip data is damaged: {error}") from error
    if data.startswith(_UTF_16):
        chunks = (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK))
        data = b"".join(map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace")))
    data = data.removeprefix(codecs.BOM_UTF8)
    if len(data) > _LONGEST_WIDE_TEXT and not data.isascii():
        data = _escaped(data)
    return plain_lines(data.decode("utf-8", _WESTERN))


def _escaped(data: bytes) -> bytes:
    """One emoji makes every character of a `str` take four bytes, so a long text is kept ASCII."""
    if len(data.translate(None, bytes(range(128)))) > _MOST_ESCAPED:
        raise GolError("past the limit of 32 MiB on text with over 1 MiB that is not ASCII")
    return re.sub(rb"[\x80-\xff]+", lambda run: b"\0%s\0" % run[0].hex().encode(), data)


def unescaped(note: str) -> str:
    """A name or a comment from `read_text`, as its author wrote it."""
    return _ESCAPE.sub(lambda run: bytes.fromhex(run[1]).decode("utf-8", _WESTERN), note)


def plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip(_DOS_END_OF_FILE)


def _read_within_limit(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    data = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        data.write(chunk)
        check_text_size(data.tell())
    return data.getvalue()
