"""Writing a file whole, or not at all."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gol.domain.errors import GolError


def check_writable(path: Path) -> None:
    """Refuse, before any long work, a target that cannot be written."""
    with _explained(path):
        target = Path(os.path.realpath(path))
        if path.is_dir():
            raise GolError(f"cannot write {path}: it is a folder")
        if not path.exists() and not target.parent.is_dir():
            raise GolError(f"cannot write {path}: there is no folder {path.parent}")
        if path.exists() and not (os.access(path, os.W_OK) and _may_replace(target)):
            raise GolError(f"cannot write {path}: permission denied")
        if path.is_file() or not path.exists():  # Only trying shows whether the folder allows it.
            (draft := _draft_for(target)).touch(exist_ok=False)
            draft.unlink()


def _may_replace(target: Path) -> bool:
    """In a folder like /tmp, only an owner may."""
    if not target.is_file() or not (folder := target.parent.stat()).st_mode & stat.S_ISVTX:
        return True
    return os.geteuid() in (0, folder.st_uid, target.stat().st_uid)


def _draft_for(target: Path) -> Path:
    return target.with_name(f".gol-{os.urandom(6).hex()}.tmp")


def _copy_ownership(old: Path, new: Path) -> None:
    """As much of the group and the owner as this user may give away; and the mode."""
    if hasattr(os, "chown"):
        for owner in (-1, old.stat().st_uid):
            with suppress(OSError):
                os.chown(new, owner, old.stat().st_gid)
    shutil.copymode(old, new)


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
        draft = _draft_for(target)
        try:
            with draft.open("xb") as file:
                if target.exists():
                    _copy_ownership(target, draft)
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
