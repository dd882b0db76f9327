"""Writing a file whole, or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from gol.domain.errors import GolError


def check_writable(path: Path) -> None:
    """Refuse, before any long work, a target that plainly cannot be written."""
    with _explained(path):
        folder = Path(os.path.realpath(path)).parent
        if path.is_dir():
            raise GolError(f"cannot write {path}: it is a folder")
        if not path.exists() and not folder.is_dir():
            raise GolError(f"cannot write {path}: there is no folder {path.parent}")
        if not os.access(path if path.exists() else folder, os.W_OK):
            raise GolError(f"cannot write {path}: permission denied")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends well, and else leaves no trace."""
    check_writable(path)
    with _explained(path):
        if path.exists() and not path.is_file():  # A device or a pipe is not ours to replace.
            with path.open("wb") as device:
                yield device
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".gol-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise GolError(f"cannot write {path}: {reason(error)}") from error


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
