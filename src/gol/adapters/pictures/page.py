"""A recording as a web page that plays it, and needs no other file.

The page holds the states of the dots, and not their colours, because ages and trails would take
many times the room. Its script works out the shades with the painter's table. The data is one
zlib stream: that table, and then each frame as bit planes, from the lowest bit of the states up.
"""

import json
import zlib
from base64 import b64encode
from contextlib import suppress
from html import escape
from importlib.resources import files
from string import Template
from typing import BinaryIO

from gol.adapters.patterns.save import lines_for
from gol.adapters.pictures.scene import Scene
from gol.adapters.rendering.painter import Painter, css
from gol.adapters.rendering.shades import JUST_DIED
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.errors import GolError
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import Pattern

# For each bit, a table from a state to the digit of that bit.
_TO_DIGIT = [bytes(b"01"[state >> bit & 1] for state in range(256)) for bit in range(8)]
_MOST_CELLS_IN_RLE = 200_000


class PageDisplay:
    """A display that compresses each frame as it comes, and writes the page after the last."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        self._file, self._scene = file, scene
        self._painter = Painter(scene.pattern.universe.rule, scene.options.theme)
        self._planes = (scene.pattern.states - 1).bit_length()
        self._compressor = zlib.compressobj()
        self._data = bytearray(self._compressor.compress(self._painter.next_shades()))
        self._lead_in = 0
        self._labels: list[tuple[str, str]] = []

    def show(self, frame: ViewFrame) -> None:
        for bit in range(self._planes):
            self._data += self._compressor.compress(_bit_plane(frame.states, bit))
        if frame.generation < self._scene.first:
            self._lead_in += 1
        else:  # The numbers go as text, because JavaScript would round the large ones.
            self._labels.append((f"{frame.generation:,}", f"{frame.population:,}"))

    def finish(self) -> None:
        scene = self._scene
        template = Template(files(__package__).joinpath("page.html").read_text("utf-8"))
        rle, about_rle = _rle_offer(scene.pattern.advance(scene.first - scene.pattern.generation))
        page = template.substitute(
            title=escape(scene.title),
            rule=escape(scene.rule),
            notes=escape("\n".join(scene.notes)),
            rle=escape(rle),
            about_rle=escape(about_rle),
            recording=json.dumps(self._recording(), separators=(",", ":")),
        )
        self._file.write(page.encode())

    def _recording(self) -> dict[str, object]:
        """Return all that the script needs. No text from the pattern is in it."""
        layout, options, painter = self._scene.layout, self._scene.options, self._painter
        width, height = layout.picture
        return {
            "width": layout.dots[0],
            "height": layout.dots[1],
            "cell": layout.cell,
            "lines": [layout.lines(width), layout.lines(height)],
            "lineColour": css(painter.line_colour),
            "colours": [painter.colours[index] for index in painter.indices],
            "states": self._scene.pattern.states,
            "planes": self._planes,
            "memory": JUST_DIED + 1,
            "leadIn": self._lead_in,
            "labels": self._labels,
            "milliseconds": options.milliseconds,
            "loops": options.loop,
            "data": b64encode(self._data + self._compressor.flush()).decode(),
        }


def _rle_offer(pattern: Pattern) -> tuple[str, str]:
    """Return the text that `save` would write, or "" if it is too large, and a line about it."""
    if pattern.population <= _MOST_CELLS_IN_RLE:
        with suppress(GolError):  # It refuses what could not be opened again.
            text = "".join(lines_for(pattern, "rle", warn=lambda _: None))
            return text, f"The pattern at generation {pattern.generation:,}."
    return "", "The pattern is too large to offer as RLE."


def _bit_plane(states: StateGrid, bit: int) -> bytes:
    """Pack one bit of each state, eight to a byte, with the first dot in the lowest bit."""
    digits = states.data.translate(_TO_DIGIT[bit])
    return int(digits[::-1], 2).to_bytes((len(digits) + 7) // 8, "little")
