"""Say how the systems differ, and skip the tests that need what only POSIX ones have."""

import os
import signal

import pytest

IS_POSIX = os.name == "posix"
# This is the status of a process that Ctrl-C has ended.
INTERRUPTED = -signal.SIGINT if IS_POSIX else 0xC000013A
# This control character begins an escape code, and may stand in a file's name. Windows forbids Esc
# there, but not the single character that stands for Esc and `[`.
ESCAPE_IN_A_NAME = "\x1b" if IS_POSIX else "\x9b"


def posix_only(feature):
    """Return a mark that skips a test on Windows, and names the feature that is missing there."""
    return pytest.mark.skipif(not IS_POSIX, reason=f"Windows has no {feature}")


def need_posix(feature):
    """Do what `posix_only` does from inside a fixture, which cannot carry a mark."""
    if not IS_POSIX:
        pytest.skip(f"Windows has no {feature}")
