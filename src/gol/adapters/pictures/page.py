"""A recording as a web page that plays it, and needs no other file.

The page holds the painter's values of the dots, and not their colours, because ages and trails
would take many times the room. Its data is three zlib streams: the painter's table of next shades,
a mask with the shapes of the dots, and the frames, each as bit planes from the lowest bit up.
A zoomed-out frame has a byte for each dot instead, as the planes of blends compress badly.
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
from gol.adapters.rendering.lattice import Lattice
from gol.adapters.rendering.shades import JUST_DIED
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.errors import GolError
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import Pattern

# For each bit, a table from a value to the digit of that bit.
_TO_DIGIT = [bytes(b"01"[value >> bit & 1] for value in range(256)) for bit in range(8)]
_MOST_CELLS_IN_RLE = 200_000
_LINE = 3  # In the mask.


class PageDisplay:
    """A display that compresses each frame as it comes, and writes the page after the last."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        self._file, self._scene = file, scene
        self._painter = scene.painter()
        self._planes = (self._painter.value_count - 1).bit_length()
        strategy = zlib.Z_RLE if scene.scale else zlib.Z_DEFAULT_STRATEGY
        self._compressor = zlib.compressobj(strategy=strategy)
        self._frames = bytearray()
        self._lead_in = 0
        self._labels: list[tuple[str, str]] = []
        self._places: list[tuple[int, int, int, int]] = []

    def show(self, frame: ViewFrame) -> None:
        values = self._painter.values(frame)
        planes = (_bit_plane(values, bit) for bit in range(self._planes))
        data = values.data if self._scene.scale else b"".join(planes)
        self._frames += self._compressor.compress(data)
        if self._scene.flight.moves:
            window = self._scene.window(frame.generation)
            self._places.append((*self._scene.shift(frame.generation), window.x, window.y))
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
        lattice = layout.lattice
        streams = (
            zlib.compress(painter.next_shades()),
            zlib.compress(_mask(lattice).data),
            self._frames + self._compressor.flush(),
        )
        return {
            "width": lattice.dots[0],
            "height": lattice.dots[1],
            "picture": {"width": layout.picture[0], "height": layout.picture[1]},
            "lattice": {
                "size": lattice.size,
                "cell": lattice.cell,
                "rowHeight": lattice.row_height,
                "boxHeight": lattice.box((0, 0)).height,
                "indents": [lattice.corner((0, y))[0] for y in range(lattice.dots[1])],
                "line": _LINE,
            },
            "hasBorder": lattice.has_lines and not lattice.has_hexagons,
            "places": self._places,
            "colours": [*(painter.colours[i] for i in painter.indices), painter.line_colour],
            "planes": None if self._scene.scale else self._planes,
            "memory": JUST_DIED + 1,
            "leadIn": self._lead_in,
            "labels": self._labels,
            "milliseconds": options.milliseconds,
            "loops": options.loop,
            "data": [b64encode(stream).decode() for stream in streams],
        }


def _rle_offer(pattern: Pattern) -> tuple[str, str]:
    """Return the text that `save` would write, or "" if it is too large, and a line about it."""
    if pattern.population <= _MOST_CELLS_IN_RLE:
        with suppress(GolError):  # It refuses what could not be opened again.
            text = "".join(lines_for(pattern, "rle", warn=lambda _: None))
            return text, f"The pattern at generation {pattern.generation:,}."
    return "", "The pattern is too large to offer as RLE."


def _mask(lattice: Lattice) -> StateGrid:
    """Return the lattice's pixels, with the dots of even rows as 1 and those of odd rows as 2.

    The box around a hexagon takes in corners of the rows beside it, which that tells apart.
    """
    width, height = lattice.dots
    rows = (bytes([1 + y % 2]) * width for y in range(height))
    return lattice.pixels(StateGrid(width, height, b"".join(rows)), _LINE)


def _bit_plane(values: StateGrid, bit: int) -> bytes:
    """Pack one bit of each value, eight to a byte, with the first dot in the lowest bit."""
    digits = values.data.translate(_TO_DIGIT[bit])
    return int(digits[::-1], 2).to_bytes((len(digits) + 7) // 8, "little")
