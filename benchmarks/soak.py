"""The memory of long games in pseudo-terminals, each minute.

Run it as `soak.py [MINUTES [kitty|xterm]]`. With a terminal's name it plays in pixels in that real
terminal instead, under Xvfb, and notes the terminal's memory too. It works only on Linux.
"""

import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

from measure import GOL, InTerminal

GAMES = {
    "Screensaver": (["--screensaver"], b""),
    "Screensaver at full speed": (["--screensaver", "-w", "0"], b""),
    "Restarting braille soups": (["--restart", "-w", "0", "--style", "braille"], b""),
    "Gun at a stride of 2^30, in 128M": (
        ["gosper-glider-gun", "-w", "0", "--max-memory", "128M"],
        b"F" + b"+" * 30,
    ),
}
TERMINALS = {
    "kitty": ["kitty", "--config", "NONE"],
    "xterm": ["xterm", "-ti", "vt340", "-e"],
}


def megabytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) // 1024


def in_real_terminal(minutes: int, name: str) -> None:
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"],
        stdout=subprocess.PIPE,
    )
    environment = {**os.environ, "DISPLAY": f":{int(server.stdout.readline())}"}
    game = [*GOL, "--screensaver", "--style", "pixels", "-w", "0"]
    terminal = subprocess.Popen([*TERMINALS[name], *game], env=environment)
    try:
        for minute in range(1, minutes + 1):
            time.sleep(60)
            children = Path(f"/proc/{terminal.pid}/task/{terminal.pid}/children").read_text()
            [pid] = (int(each) for each in children.split() if _is_game(each))
            sizes = f"gol {megabytes(pid)} MB, {name} {megabytes(terminal.pid)} MB"
            print(f"Minute {minute}: {sizes}", flush=True)
    finally:
        for process in (terminal, server):
            process.terminate()
            process.wait()


def _is_game(pid: str) -> bool:
    return Path(f"/proc/{pid}/comm").read_text() == "gol\n"


def in_pseudo_terminals(minutes: int) -> None:
    games = {name: InTerminal(*arguments) for name, (arguments, _) in GAMES.items()}
    for name, game in games.items():
        game.press(b"")
        game.press(GAMES[name][1])
    samples = {name: [] for name in games}
    for _ in range(minutes):
        end = time.monotonic() + 60
        while time.monotonic() < end:
            for game in select.select(list(games.values()), [], [], 1)[0]:
                game.read()
        for name, game in games.items():
            samples[name].append(megabytes(game.process.pid))
    for name, game in games.items():
        print(f"{name}, MB each minute:", *samples[name])
        game.close()


def main(minutes: str = "10", terminal: str | None = None) -> None:
    if terminal:
        in_real_terminal(int(minutes), terminal)
    else:
        in_pseudo_terminals(int(minutes))


if __name__ == "__main__":
    main(*sys.argv[1:])
