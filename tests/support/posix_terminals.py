"""Run the real command in a pseudo-terminal or in tmux. Windows cannot import this module."""

import contextlib
import fcntl
import os
import select
import shlex
import struct
import subprocess
import tempfile
import termios
import tty

from support.fork_server import Forked
from support.graphics import QUESTION, without_pictures
from support.terminals import ENVIRONMENT, GOL, Emulator, eventually


class Pty:
    """A terminal in which the server forks `gol`, or else in which a `command` starts afresh.

    A test needs `command=GOL` for its own `stdin`, or for what Python reads or loads as it starts.
    """

    def __init__(self, arguments, cwd, server, size=(80, 24), env=(), command=None, stdin=None):
        self.master, self.slave = os.openpty()
        self.screen = Emulator(80, 24)
        self.resize(*size)
        self.modes_before = self.modes()
        self.output = bytearray()
        self.emulating = True
        arguments, env = list(map(str, arguments)), {**ENVIRONMENT, **dict(env)}
        if command:
            self.process = subprocess.Popen(
                [*command, *arguments],
                stdin=stdin or self.slave,
                stdout=self.slave,
                stderr=self.slave,
                cwd=cwd,
                env=env,
                start_new_session=True,
                preexec_fn=self._take_control,
            )
        else:
            changed = {name for name, _ in env.items() - ENVIRONMENT.items()}
            assert not any(name.startswith(("PYTHON", "LC_")) for name in changed), "give a command"
            assert not stdin, "give a command"
            terminal = os.ttyname(self.slave)
            self.process = Forked(
                server, terminal=terminal, arguments=arguments, cwd=str(cwd), env=env
            )

    def _take_control(self):
        fcntl.ioctl(self.slave, termios.TIOCSCTTY, 0)

    def modes(self):
        return termios.tcgetattr(self.slave)

    def resize(self, columns, rows, character=(10, 20)):
        if columns:
            self.screen.resize(rows, columns)
        size = struct.pack("4H", rows, columns, columns * character[0], rows * character[1])
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, size)

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds=0):
        if not select.select([self.master], [], [], seconds)[0]:
            return b""
        data = os.read(self.master, 1 << 16)
        self.output += data
        if self.emulating:
            self.screen.feed(data)
        return data

    def until(self, condition):
        eventually(lambda: (self.read(), condition())[1], self.screen.text)

    def see(self, text):
        self.until(lambda: text in self.screen.text())

    def finish(self):
        self.until(lambda: self.process.poll() is not None)
        while self.read():
            pass
        return self.process.returncode

    def restored(self):
        """Whether the modes are as they were, and each one switched was switched back."""
        switches = {
            b"1049": b"l",
            b"25": b"h",
            b"7": b"h",
            b"1002": b"l",
            b"1006": b"l",
            b"2004": b"l",
        }

        def is_back(mode, rest):
            last = max(self.output.rfind(b"\x1b[?" + mode + end) for end in (b"h", b"l"))
            return last < 0 or self.output.startswith(b"\x1b[?" + mode + rest, last)

        return self.modes() == self.modes_before and all(map(is_back, switches, switches.values()))

    def hang_up(self):
        os.close(self.master)
        self.master = os.open(os.devnull, os.O_RDONLY)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


class GraphicsPty(Pty):
    """A terminal that answers each question as it reads it, or else when told to `answer`."""

    def __init__(self, *where, answers, is_prompt=True, env=(), **options):
        self.answers, self.is_prompt = answers, is_prompt
        self._answered_to = 0
        super().__init__(*where, env={"GOL_GRAPHICS": "", **dict(env)}, **options)
        self.emulating = False

    def read(self, seconds=0):
        data = b""
        while len(data) < 1 << 20 and (more := super().read(0 if data else seconds)):
            data += more
        if self.is_prompt:
            self.answer()
        return data

    def owed(self):
        questions = list(QUESTION.finditer(bytes(self.output), self._answered_to))
        self._answered_to = questions[-1].end() if questions else self._answered_to
        return b"".join(self.answers.get(question[0], b"") for question in questions)

    def answer(self):
        self.type(self.owed())

    def see(self, text):
        self.until(lambda: text in self.text())

    def text(self):
        emulator = Emulator(self.screen.columns, self.screen.lines)
        return emulator.feed(without_pictures(self.output)).text()

    def stop_reading_until_full(self):
        eventually(lambda: not select.select([], [self.slave], [], 0)[1])

    def left_for_the_shell(self):
        """Return the input that is still unread, or that arrives once gol has ended."""
        tty.setcbreak(self.slave, termios.TCSANOW)
        self.answer()
        return os.read(self.slave, 4096) if select.select([self.slave], [], [], 0.05)[0] else b""


class Tmux:
    def __init__(self, cwd):
        # Socket paths are short, and pytest's folders are not.
        self.folder = tempfile.TemporaryDirectory()
        self.command = ["tmux", "-u", "-f", os.devnull, "-S", f"{self.folder.name}/socket"]
        self(
            "new-session", "-d", "-x", "80", "-y", "24", "-c", cwd, "env PS1='ready> ' bash --norc"
        )
        self.see("ready>")

    def __call__(self, *words):
        command = [*self.command, *map(str, words)]
        return subprocess.check_output(command, encoding="utf-8", env=ENVIRONMENT)

    def keys(self, *keys):
        self("send-keys", *keys)

    def type(self, text):
        self.keys("-l", "--", text)

    def gol(self, *arguments, then=""):
        self.type(f"{shlex.join([*GOL, *arguments])}; {then}\r")

    def text(self, *options):
        return self("capture-pane", "-p", *options).rstrip()

    def see(self, text):
        # Each look starts a process, so looking often would slow the game that is waited for.
        eventually(lambda: text in self.text(), self.text, pause=0.05)

    def flags(self, *names):
        return self("display", "-p", "".join(f"#{{{name}}}" for name in names)).strip()

    def close(self):
        with contextlib.suppress(subprocess.CalledProcessError):
            self("kill-server")
        self.folder.cleanup()
