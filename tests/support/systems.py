"""Skip the tests that need something which only POSIX systems have."""

import os

import pytest

IS_POSIX = os.name == "posix"


def posix_only(feature):
    """Return a mark that skips a test on Windows, and names the feature that is missing there."""
    return pytest.mark.skipif(not IS_POSIX, reason=f"Windows has no {feature}")


def need_posix(feature):
    """Do what `posix_only` does from inside a fixture, which cannot carry a mark."""
    if not IS_POSIX:
        pytest.skip(f"Windows has no {feature}")
