"""Paths as this system spells them, and the names that Windows forbids."""

import os
import re
from pathlib import Path

from gol.domain.errors import GolError

SEPARATORS = os.sep + (os.altsep or "")
"""What ends a folder's name: a slash, and on Windows a backslash too."""
_DEVICE_PREFIX = "\\\\.\\"
_FORBIDDEN_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]')


def expanded(name: str) -> str:
    """Return a path that no shell has read, with a leading `~` replaced by the home folder."""
    # Path.expanduser would raise an error for an unknown user.
    return os.path.expanduser(unquoted(name))  # noqa: PTH111


def unquoted(name: str) -> str:
    """Remove the quotes that Windows puts round a copied path. No name there can have one."""
    return name.replace('"', "") if os.name == "nt" else name


def with_slashes(path: str) -> str:
    """Return the path with a slash for each separator, as in a zip."""
    return path.replace(os.sep, "/")


def separator_in(path: str) -> str:
    """Return the separator with which to go on with a path, so that it does not mix two kinds."""
    return os.sep if os.sep in path else "/"


def is_null_device(path: Path) -> bool:
    return path == Path(os.devnull)


def check_name(path: Path) -> None:
    """Refuse a path that is illegal, or that on Windows would not lead to a file of its name."""
    if "\0" in str(path):
        raise GolError("no file's name has a null character in it")
    if os.name != "nt" or is_null_device(path):
        return
    # A colon would not fail by itself. It would hide the data in a stream of another file.
    if forbidden := _FORBIDDEN_ON_WINDOWS.search(str(path).removeprefix(path.drive)):
        raise GolError(f"Windows allows no {forbidden[0]!r} in a name")
    if path.name != ".." and path.name.endswith((".", " ")):
        raise GolError("Windows allows no dot or space at the end of a name")
    # Which names are devices depends on the version of Windows, so the system is asked.
    is_device = os.path.abspath(path).startswith(_DEVICE_PREFIX)  # noqa: PTH100
    if is_device and not str(path).startswith(_DEVICE_PREFIX):
        raise GolError("Windows keeps that name for a device")
