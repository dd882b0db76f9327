"""The signals that ask gol to end, of which each system has only some."""

import signal

_NAMES = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}
ENDING_SIGNALS = [number for number in signal.Signals if number.name in _NAMES]
