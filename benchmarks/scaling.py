"""What ten times the size costs, and how soon a refusal comes.

Each `gol info` is limited to 1 GiB of memory, as by `ulimit -v`.
"""

import os
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from measure import GOL, InTerminal, once, report


def wide_board(path: Path, size: int) -> None:
    once([*GOL, "run", "--size", f"{size}x3", "--seed", "1", "--format", "rle", "-o", str(path)])


def coordinates(path: Path, size: int) -> None:
    soup = ["-s", str(size), "--seed", "1", "--edges", "infinite"]
    once([*GOL, "run", *soup, "--format", "life106", "-o", str(path)])


def with_emoji(path: Path, size: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("#C \N{LARGE PURPLE SQUARE}\nx = 0, y = 0\n")
        file.writelines(["o" + "b" * 68 + "$\n"] * (size // 71))
        file.write("!")


def ten_times(
    name: str, write: Callable[[Path, int], None], sizes: tuple[int, int], path: Path
) -> None:
    """Write a file at each of two sizes, and compare the times that gol takes to open them."""
    runs = []
    for size in sizes:
        write(path, size)
        runs.append(once([*GOL, "info", str(path)], capped=True))
    one, ten = runs
    report(f"{name}, {path.stat().st_size / 1e6:.0f} MB ({ten.megabytes:.0f} MB)", ten.seconds, "s")
    report("  over a tenth of it", ten.seconds / one.seconds, "times", 12)


def long_paste() -> float:
    """Return the seconds that a game takes to refuse a paste of 8 million characters."""
    game = InTerminal("--paused")
    game.press(b"")
    start = time.perf_counter()
    paste = b"\x1b[200~" + b"bo" * 2**22 + b"\x1b[201~"
    threading.Thread(target=os.write, args=(game.fileno(), paste)).start()
    game.press(b"")
    seconds = time.perf_counter() - start
    game.close()
    return seconds


def main(path: Path) -> None:
    ten_times("A 10,000,000x3 board", wide_board, (10**6, 10**7), path)
    ten_times("Life 1.06", coordinates, (949, 3000), path)
    ten_times("RLE with an emoji", with_emoji, (12 * 10**6, 120 * 10**6), path)
    for edges in ("dead", "wrap"):
        board = ["--size", f"{2**28}x1", "--edges", edges, "-g", "1"]
        run = once([*GOL, "info", *board], capped=True)
        report(
            f"A 2^28x1 board, {edges}, one generation ({run.megabytes:.0f} MB)", run.seconds, "s"
        )
    for runs in ("ob", "2ob"):
        with path.open("w") as file:
            file.writelines([runs * 20 + "$\n"] * (2_600_000 // (len(runs) - 1)))
        refusal = once([*GOL, "info", str(path)], status=1, capped=True)
        report(f"Refusing 52 million cells in runs of {runs}", refusal.seconds, "s", 3)
    report("Refusing a paste of 8 million characters", long_paste(), "s", 3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary) / "pattern")
