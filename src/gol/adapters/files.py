"""Writing a file whole or not at all, so that a failure never harms the old one."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gol.adapters.paths import check_name, is_null_device
from gol.domain.errors import GolError


def check_writable(path: Path) -> None:
    """Refuse a path that cannot be written. Call this before any long work for that file."""
    if is_null_device(path):
        return
    try:
        check_name(path)
    except GolError as error:
        raise GolError(f"cannot write {path}: {error}") from error
    with _explained(path):
        target = Path(os.path.realpath(path))
        if path.is_dir():
            raise GolError(f"cannot write {path}: it is a folder")
        if not path.exists() and not target.parent.is_dir():
            raise GolError(f"cannot write {path}: there is no folder {path.parent}")
        if path.exists() and not (os.access(path, os.W_OK) and _may_replace(target)):
            raise GolError(f"cannot write {path}: permission denied")
        if path.is_file() or not path.exists():
            # The only sure way to learn whether the folder allows a new file is to make one.
            draft = _draft_for(target)
            draft.touch(exist_ok=False)
            draft.unlink()


def file_id(file: Path | int) -> tuple[int, ...] | None:
    """Return what all paths to a plain file have in common, for as long as it is not rewritten."""
    with suppress(OSError, ValueError):
        status = os.stat(file)  # noqa: PTH116 - it may be a descriptor.
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino, status.st_mtime_ns
    return None


def _may_replace(target: Path) -> bool:
    """Return whether the folder's sticky bit, if it is set, lets this user replace the file.

    In a sticky folder, like /tmp, only root and the owners of the file and of the folder may do so.
    """
    if not target.is_file():
        return True
    folder = target.parent.stat()
    if sys.platform != "win32" and folder.st_mode & stat.S_ISVTX:
        return os.geteuid() in (0, folder.st_uid, target.stat().st_uid)
    return True


def _draft_for(target: Path) -> Path:
    """Return a random hidden name beside the target, under which its new content is written."""
    return target.with_name(f".gol-{os.urandom(6).hex()}.tmp")


def _copy_ownership(old: Path, new: Path) -> None:
    """Give the new file the old one's mode and, as far as is allowed, its group and owner."""
    if hasattr(os, "chown"):
        # An owner of -1 changes the group alone, which may be allowed when the rest is not.
        for owner in (-1, old.stat().st_uid):
            with suppress(OSError):
                os.chown(new, owner, old.stat().st_gid)
    new.chmod(stat.S_IMODE(old.stat().st_mode))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` when the block ends without an error.

    After an error the draft is removed, and the old file is as it was. If `path` is a link, the
    file that it points to is replaced. A device or a pipe cannot be replaced, so it is written
    directly.
    """
    check_writable(path)
    with _explained(path):
        if path.exists() and not path.is_file():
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
            _replace(target, draft)
        finally:
            draft.unlink(missing_ok=True)


def _replace(target: Path, draft: Path) -> None:
    """Put the draft in the target's place. Windows refuses that while a program has it open."""
    try:
        draft.replace(target)
    except PermissionError as error:
        if sys.platform == "win32":
            raise OSError("permission denied; it may be open in another program") from error
        raise


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    """Turn an `OSError` in the block into a `GolError` that names the path and the cause."""
    try:
        yield
    except BrokenPipeError:  # A reader that stops early, as `head` does, is no fault to report.
        raise
    except OSError as error:
        raise GolError(f"cannot write {path}: {reason(error)}") from error


def reason(error: OSError) -> str:
    """Return the cause of an error as a message words it, like `permission denied`."""
    if isinstance(error, FileNotFoundError):  # Windows has several wordings for this one cause.
        return "no such file or directory"
    return (error.strerror or str(error)).lower()
