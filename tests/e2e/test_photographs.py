"""Photographs of real terminals with graphics, on an X server of their own."""

import os
import signal
import subprocess
from contextlib import ExitStack

import pytest
from conftest import need

from support.systems import need_posix
from support.terminals import ENVIRONMENT, GOL, eventually, running

TERMINALS = {
    "kitty": ["kitty", "--config", "NONE", "-o", "remember_window_size=no"],
    "xterm": ["xterm", "-ti", "vt340", "-bg", "black", "-fg", "white", "-e"],
}
LIVE = (0x8E, 0x44, 0xC9)
CELLS = [".O..", "..O.", "OOO.", "...O"]
# The window stays open after the game, until the test closes it.
SCRIPT = 'sh -c \'echo $$ > pid; exec "$@"\' sh "$@"; touch ended; exec sleep 60'


def live_pixels(display):
    """Return a mask of the pixels in a live cell's colour, which sixel gives only roughly."""
    from PIL import Image, ImageChops, ImageGrab

    photograph = ImageGrab.grab(xdisplay=display).convert("RGB")
    difference = ImageChops.difference(photograph, Image.new("RGB", photograph.size, LIVE))
    return difference.convert("L").point(lambda level: 255 * (level < 4))


def cells_in(mask):
    if not mask.getbbox():
        return []
    cells = mask.crop(mask.getbbox()).resize((4, 4), resample=0)
    return ["".join(".O"[cells.getpixel((x, y)) > 0] for x in range(4)) for y in range(4)]


@pytest.mark.parametrize("name", TERMINALS)
def test_a_real_terminal_shows_the_cells_and_none_after_the_game(name, tmp_path):
    need_posix("X")
    need("Xvfb")
    need(name)
    pytest.importorskip("PIL")
    (tmp_path / "four.cells").write_text("\n".join(CELLS))
    with ExitStack() as stack:
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"]
        server.append("-noreset")  # A reset after each photograph could drop a starting terminal.
        number = stack.enter_context(running(server, stdout=subprocess.PIPE)).stdout.readline()
        display = f":{int(number)}"
        game = [*GOL, "four.cells", "--paused", "--style", "pixels"]
        variables = {"DISPLAY": display, "GOL_GRAPHICS": "", "LIBGL_ALWAYS_SOFTWARE": "1"}
        command = [*TERMINALS[name], "sh", "-c", SCRIPT, "sh", *game]
        terminal = stack.enter_context(running(command, cwd=tmp_path, env=ENVIRONMENT | variables))

        def seen():
            return cells_in(live_pixels(display))

        eventually(lambda: seen() == CELLS, seen, pause=0.2)
        os.kill(int((tmp_path / "pid").read_text()), signal.SIGINT)
        eventually((tmp_path / "ended").exists)
        eventually(lambda: not seen(), seen, pause=0.2)
        assert terminal.poll() is None
