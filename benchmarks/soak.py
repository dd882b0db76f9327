"""This benchmark plays long games in pseudo-terminals, and notes their memory each minute.

Run it as `soak.py [MINUTES]`. It works only on Linux.
"""

import re
import select
import sys
import time
from pathlib import Path

from measure import InTerminal

GAMES = {
    "Screensaver": (["--screensaver"], b""),
    "Screensaver at full speed": (["--screensaver", "-w", "0"], b""),
    "Restarting braille soups": (["--restart", "-w", "0", "--style", "braille"], b""),
    "Gun at a stride of 2^30, in 128M": (
        ["gosper-glider-gun", "-w", "0", "--max-memory", "128M"],
        b"F" + b"+" * 30,
    ),
}


def megabytes(game: InTerminal) -> int:
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) // 1024


def main(minutes: int = 10) -> None:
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
            samples[name].append(megabytes(game))
    for name, game in games.items():
        print(f"{name}, MB each minute:", *samples[name])
        game.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
