"""The endings by which the name of a pattern file is known."""

# An extension chooses the format that a file is written in. Reading goes by the content alone.
FORMAT_OF_EXTENSION = {
    ".rle": "rle",
    ".cells": "cells",
    ".lif": "life106",
    ".life": "life106",
    ".mc": "mc",
}
GZIP_EXTENSION = ".gz"
_EXTENSIONS = (*FORMAT_OF_EXTENSION, ".mcl")  # MCell files are read, but never written.
_IMAGE_EXTENSIONS = (".pbm", ".pgm", ".png", ".gif", ".bmp")


def has_pattern_extension(name: str) -> bool:
    """Return whether a name ends as a pattern file's does, like `a.rle` or `a.MC.gz`."""
    return without_gzip_extension(name).lower().endswith(_EXTENSIONS)


def has_image_extension(name: str) -> bool:
    """Return whether a name ends as an image's does, like `a.png` or `a.pbm.gz`."""
    return without_gzip_extension(name).lower().endswith(_IMAGE_EXTENSIONS)


def is_listed(name: str) -> bool:
    """Return whether a file of this name belongs in a list of patterns."""
    return has_pattern_extension(name) or has_image_extension(name)


def without_gzip_extension(name: str) -> str:
    if name.lower().endswith(GZIP_EXTENSION):
        return name[: -len(GZIP_EXTENSION)]
    return name
