"""Checks for the optional extras, which do not load them."""

import os
from importlib.util import find_spec

from gol.adapters.shell import quoted
from gol.domain.errors import GolError


def check_pillow(work: str) -> None:
    """Refuse some work, such as "recording", if Pillow is missing, and say how to install it."""
    if not find_spec("PIL"):
        raise GolError(f"{work} needs Pillow; {_how_to_install('gif')}")


def check_solver() -> None:
    # Not `pysat`, which is also the name of an unrelated package.
    if not find_spec("pysolvers"):
        raise GolError(f"this needs the find extra; {_how_to_install('find')}")


def _how_to_install(extra: str) -> str:
    # pip cannot be run in the container image, so the image sets this variable to other advice.
    if advice := os.environ.get("GOL_EXTRA_ADVICE"):
        return advice + extra
    return f"run pip install {quoted(f'.[{extra}]')} in gol's source folder"
