"""The `Solver` port, filled by CaDiCaL from python-sat."""

import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from typing import IO

from gol.domain.constraints.formula import Clause
from gol.domain.errors import GolError

# The quick guesses of `lucky` would be made again in every slice.
_ALWAYS = {"lucky": 0}
# Keep the variables in their order, and try false first.
_IN_ORDER = {"bump": 0, "reverse": 1, "score": 0, "stabilize": 0, "inprocessing": 0, "phase": 0}
# Stable mode is the quick one at predecessors, and a slice is too short to switch to it.
_ANY_ORDER = {"stabilizeonly": 1}

_SCRIPT = Path(__file__).with_name("solver_process.py")
_CLAUSES_PER_REQUEST = 1000
_SECONDS_TO_WAIT = 0.02
_ENDED = "the solver ended early; it may have run out of memory"

_Replies = SimpleQueue[tuple[bool | None, list[int]] | None]
"""The outcome and the model of each slice of work, and None once the process has ended."""


class Cadical:
    """CaDiCaL in a process of its own.

    Nothing can interrupt CaDiCaL, and on a large formula even a few conflicts can take a second.
    """

    def __init__(self, in_order: bool) -> None:
        command = [sys.executable, "-P", str(_SCRIPT), *map(str, sys.path)]
        # A session of its own keeps the terminal's Ctrl-C from it.
        process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True)
        assert process.stdin
        self._process = process
        self._requests = process.stdin
        self._replies: _Replies = SimpleQueue()
        Thread(target=_listen, args=(process.stdout, self._replies), daemon=True).start()
        self._unsent: list[Clause] = []
        self._model: list[int] = []
        self._is_solving = False
        self._send(_ALWAYS | (_IN_ORDER if in_order else _ANY_ORDER))

    def add(self, clauses: Iterable[Clause]) -> None:
        self._unsent += clauses
        if len(self._unsent) >= _CLAUSES_PER_REQUEST:
            self._send_clauses(solve=False)

    def solve(self) -> bool | None:
        if not self._is_solving:
            self._send_clauses(solve=True)
        try:
            reply = self._replies.get(timeout=_SECONDS_TO_WAIT)
        except Empty:
            return None
        if reply is None:
            raise GolError(_ENDED)
        self._is_solving = False
        answer, self._model = reply
        return answer

    def model(self) -> set[int]:
        return set(self._model)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._requests.close()

    def _send_clauses(self, solve: bool) -> None:
        self._send((self._unsent, solve))
        self._unsent, self._is_solving = [], solve

    def _send(self, request: object) -> None:
        try:
            pickle.dump(request, self._requests)
            self._requests.flush()
        except OSError as error:
            raise GolError(_ENDED) from error


def _listen(output: IO[bytes], replies: _Replies) -> None:
    with output, suppress(EOFError, pickle.UnpicklingError):
        while True:
            replies.put(pickle.load(output))
    replies.put(None)
