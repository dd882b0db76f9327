"""Start `gol` in a terminal by forking a process that has imported it, as importing is slow.

Run as a program, this is that process. It reads a request a line, and answers each with a line.
"""

import gc
import json
import os
import signal
import subprocess
import sys
from importlib import import_module

PRELOADED = [
    "gol.__main__",
    "gol.adapters.cli.main",
    "gol.adapters.cli.commands.play",
    "gol.bootstrap.explorer",
    "gol.bootstrap.game",
]


class ForkServer(subprocess.Popen):
    def __init__(self, env):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        super().__init__([sys.executable, "-P", __file__], env=env, text=True, **pipes)

    def ask(self, **request):
        print(json.dumps(request), file=self.stdin, flush=True)
        answer = self.stdout.readline()
        assert answer, self.stderr.read()
        return json.loads(answer)


class Forked:
    """As much of a `Popen` as the tests need, for a child of the server."""

    returncode = None

    def __init__(self, server, **start):
        self._server, self.pid = server, server.ask(**start)

    def poll(self, options=os.WNOHANG):
        if self.returncode is None:
            self.returncode = self._server.ask(pid=self.pid, options=options)
        return self.returncode

    def wait(self):
        return self.poll(options=0)

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def serve():
    """Answer requests until there are no more. Only a child returns, with its own request."""
    for request in map(json.loads, sys.stdin):
        if "pid" in request:
            has_ended, status = os.waitpid(request["pid"], request["options"])
            answer = os.waitstatus_to_exitcode(status) if has_ended else None
        elif (answer := os.fork()) == 0:
            return request
        print(json.dumps(answer), flush=True)
    sys.exit()


def become_gol(terminal, arguments, cwd, env):
    os.login_tty(os.open(terminal, os.O_RDWR))
    sys.stdout.reconfigure(line_buffering=True)  # As Python does when it starts in a terminal.
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["gol", *arguments]
    import_module("gol.__main__").main()


if __name__ == "__main__":
    for name in PRELOADED:
        import_module(name)
    gc.freeze()  # Or else a child's collector would write to every page, and so copy it.
    become_gol(**serve())
