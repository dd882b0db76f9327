"""A lock on a file that is replaced again and again, which ends with its process."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gol.adapters import files
from gol.domain.errors import GolError

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other runs of gol from locking this path, or refuse if one has.

    A lock would not outlast the file's replacement, so it is held on a hidden file beside it.
    """
    target = Path(os.path.realpath(path))
    lock = target.with_name(f".{target.name[:60]}.lock")
    try:
        descriptor = _take(lock)
    except OSError as error:
        raise GolError(f"cannot lock {path}: {files.reason(error)}") from error
    if descriptor is None:
        raise GolError(f"another search is using {path}; --soups 0 prints it meanwhile")
    try:
        yield
    finally:
        # POSIX must remove the file while it is still locked. Windows removes no file that is open.
        if sys.platform == "win32":
            os.close(descriptor)
        with suppress(OSError):
            lock.unlink()
        if sys.platform != "win32":
            os.close(descriptor)


def _take(lock: Path) -> int | None:
    """Return a descriptor that holds the lock, or None if another process does."""
    while True:
        descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            if sys.platform == "win32":
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            else:  # Unlike `flock`, this is not inherited by a forked worker.
                fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(descriptor)
            if error.errno in (errno.EACCES, errno.EAGAIN):
                return None
            raise
        with suppress(FileNotFoundError):  # Its last holder may have removed it meanwhile.
            if os.path.samestat(os.fstat(descriptor), lock.stat()):
                return descriptor
        os.close(descriptor)
