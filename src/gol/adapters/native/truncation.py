"""A check for an extension whose file was cut short, as by a full disk.

Linux loads such a file without complaint, and then kills the process with a bus error, which no
`except` can catch. The table of sections is the last thing in an ELF file, so the file is whole if
that table fits. A file of any other format is left to the system's loader.
"""

import struct
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# A header starts with the format and its word size. Each layout picks out where the table of
# sections starts, the size of an entry and the number of entries.
_ELF_HEADERS = {
    b"\x7fELF\x01": struct.Struct("=32xI10xHH"),
    b"\x7fELF\x02": struct.Struct("=40xQ10xHH"),
}


@cache  # Every new universe asks for the engine, and the file needs to be read only once.
def is_extension_truncated() -> bool:
    """Return whether the extension's file is shorter than its own header says."""
    spec = find_spec("gol.adapters.native._engine")
    data = Path(spec.origin).read_bytes() if spec and spec.origin else b""
    header = _ELF_HEADERS.get(data[:5])
    if header is None:
        return False
    if len(data) < header.size:
        return True
    start, entry_size, entries = header.unpack_from(data)
    return bool(len(data) < start + entry_size * entries)
