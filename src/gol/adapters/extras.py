"""A check for Pillow, an optional extra, that does not load it."""

import os
from importlib.util import find_spec

from gol.adapters.shell import quoted
from gol.domain.errors import GolError

_INSTALL = f"run pip install {quoted('.[gif]')} in gol's source folder"


def check_pillow(work: str) -> None:
    """Refuse some work, such as "recording", if Pillow is missing, and say how to install it."""
    if not find_spec("PIL"):
        # pip cannot be run in the container image, so the image sets this variable to other advice.
        raise GolError(f"{work} needs Pillow; {os.environ.get('GOL_GIF_ADVICE', _INSTALL)}")
