"""The `ImageReader`, on Pillow. Each pixel of an image is one cell.

In PBM and PGM, a pixel that is not 0 is alive. In the other formats, dark on light is alive. Under
a rule with more states, a pixel is in the state whose colour is nearest.
"""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from PIL import Image, ImageChops, UnidentifiedImageError

from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.themes import THEMES, Colour, distance
from gol.domain.errors import GolError
from gol.domain.grid import Grid
from gol.domain.limits import check_area
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import is_history
from gol.domain.state_grid import StateGrid

_FORMATS = ["PNG", "GIF", "BMP", "PPM"]  # Pillow's PPM includes PBM and PGM.
_PGM_SIGNATURES = (b"P2", b"P5")
_PBM_SIGNATURES = (b"P1", b"P4")
_MOST_PIXELS = 2**26  # Each pixel takes several bytes while it is read.
_TOO_LARGE = "the image is past the limit of 2^26 pixels"
# Few patterns are denser than this, so the background of such an image was probably taken as alive.
_SUSPECT_DENSITY = 0.6
_MOST_COLOURS = 2**12
_SAME_COLOUR = 3 * 24**2  # A `distance` that passes for no difference.
# What stands for state 0 where a rule has no colour for it: a recording's greys, white or black.
_PAPERS = [(238, 235, 242), (21, 19, 28), (255, 255, 255), (0, 0, 0)]


def read_image(
    data: bytes, rule: Rule, warn: Callable[[str], None], lose: Callable[[str, str], None]
) -> Grid | StateGrid:
    """Return the cells of an image, and warn if they may not be the ones that were meant."""
    with _opened(data) as image:
        if getattr(image, "is_animated", False):
            lose("later frames", "the image is animated; read only its first frame")
        if rule.states > 2 and (states := _states_in(image, data, rule, warn)):
            return states
        if data.startswith(_PGM_SIGNATURES):
            alive, meaning = _above(image, 0), "every pixel that is not 0"
            is_clear = _has_at_most_two_colours(image)
        else:
            flat = _without_transparency(image)
            alive, meaning = _dark_pixels(flat), "the dark pixels"
            # Two colours of the same brightness cannot be told apart as dark and light.
            is_clear = _has_at_most_two_colours(flat) and _is_uniform(alive) == _is_uniform(flat)
    grid = _grid_of(alive)
    if _count_of_typed_pixels(data) > grid.width * grid.height:
        size = f"{grid.width}x{grid.height}"
        raise GolError(f"the image has more pixels than the {size} that its header gives")
    if not is_clear:
        warn(f"the image is not in one dark and one light colour; took {meaning} as alive")
    elif not data.startswith(_PBM_SIGNATURES) and _seems_inverted(grid):
        warn(f"took {meaning} as alive; if that includes the background, invert the image")
    return grid


def _states_in(
    image: Image.Image, data: bytes, rule: Rule, warn: Callable[[str], None]
) -> StateGrid | None:
    """Return the states of an image, or None if it shows only dead and live cells."""
    if image.mode.startswith("I") and not _has_at_most_two_colours(image):
        raise GolError("an image of 16-bit greys shows no states; save it in colour")
    flat = Image.new("RGB", image.size, state_colours(rule)[0] or _PAPERS[0])
    flat.paste(layer := image.convert("RGBA"), mask=layer.getchannel("A"))
    if not (counted := flat.getcolors(_MOST_COLOURS)):
        raise GolError(f"the image has over {_MOST_COLOURS:,} colours, too many to be states")
    colours = {cast(Colour, colour) for _, colour in counted}  # The image is in RGB.
    palette = _palette_for(colours, rule)
    nearest = {c: min(palette, key=lambda entry: distance(entry[0], c)) for c in colours}
    states = {colour: state for colour, (_, state) in nearest.items()}
    is_faithful = all(distance(c, own) <= _SAME_COLOUR for c, (own, _) in nearest.items())
    is_plain = (
        data.startswith(_PBM_SIGNATURES + _PGM_SIGNATURES)
        or len(set(states.values())) < len(colours)
        or (is_history(str(rule)) and (colours <= set(_PAPERS) or not is_faithful))
    )
    if len(colours) <= 2 and is_plain:
        return None
    for own, state in nearest.values():
        if twin := next((other for c, other in palette if c == own and other != state), None):
            raise GolError(f"the states {state} and {twin} of {rule} have the same colour")
    if not is_faithful:
        warn(f"the image is not in the colours of {rule}; took the nearest for each pixel")
    channels = iter(flat.tobytes())
    pixels = zip(channels, channels, channels, strict=True)
    return StateGrid(*flat.size, bytes(map(states.__getitem__, pixels)))


def _palette_for(colours: set[Colour], rule: Rule) -> list[tuple[Colour, int]]:
    """Return each colour with its state: in a theme that has all these colours, or else classic."""
    palettes = [
        [
            (colour, state)
            for state, own in enumerate(state_colours(rule, theme))
            for colour in ([own] if own else _PAPERS)
        ]
        for theme in THEMES.values()
    ]
    return next((p for p in palettes if colours <= dict(p).keys()), palettes[0])


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    with _explained(), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
        if image.width * image.height > _MOST_PIXELS:
            raise GolError(_TOO_LARGE)
        check_area(*image.size, "image")
        yield image


@contextmanager
def _explained() -> Iterator[None]:
    """Turn Pillow's errors into a `GolError`, and keep its warnings from the user."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (GolError, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        raise GolError(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise GolError("the image's header is damaged") from error
    except Exception as error:  # Each of Pillow's decoders has errors of its own.
        raise GolError("the image is damaged or cut short") from error


def _count_of_typed_pixels(data: bytes) -> int:
    """Return how many pixels an ASCII PBM or PGM spells out, or 0 for any other image.

    People type these by hand. If the size is too small, Pillow drops the rest without a word.
    """
    if not data.startswith((b"P1", b"P2")):
        return 0
    signature, _width, _height, rest = re.sub(rb"#[^\r\n]*+", b"", data).split(maxsplit=3)
    if signature == b"P1":
        return rest.count(b"0") + rest.count(b"1")
    return sum(1 for _ in re.finditer(rb"[0-9]++", rest)) - 1  # The first number is white's value.


def _without_transparency(image: Image.Image) -> Image.Image:
    """Return an image as it looks on white paper, in RGB or else in 16-bit grey."""
    if image.mode.startswith("I"):  # Converting 16 bits to RGB would turn most greys white.
        return image.convert("I")
    if not image.has_transparency_data:
        return image.convert("RGB")
    layer = image.convert("RGBA")
    opacity = layer.getchannel("A")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(layer, mask=opacity)
    if _is_uniform(paper) and not _is_uniform(opacity):
        # The cells are white on a transparent background, so they have to be drawn in black.
        paper.paste("black", mask=opacity)
    return paper


def _dark_pixels(image: Image.Image) -> Image.Image:
    """Return a mask of the pixels that are nearer to the darkest one than to the lightest."""
    greys, white = (image, 2**16 - 1) if image.mode == "I" else (image.convert("L"), 255)
    darkest, lightest = cast("tuple[int, int]", greys.getextrema())  # There is only one channel.
    middle = white // 2 if darkest == lightest else (darkest + lightest) // 2
    return ImageChops.invert(_above(greys, middle))


def _above(greys: Image.Image, level: int) -> Image.Image:
    """Return a mask of the pixels that are lighter than this level."""
    if greys.mode != "L":
        # Converting to 8 bits clips, so exactly the pixels above the level stay above 0.
        return _above(greys.convert("I").point(lambda grey: grey - level).convert("L"), 0)
    return greys.point(lambda grey: 255 if grey > level else 0, "1")


def _is_uniform(image: Image.Image) -> bool:
    return image.getcolors(1) is not None


def _has_at_most_two_colours(image: Image.Image) -> bool:
    return image.getcolors(2) is not None


def _grid_of(mask: Image.Image) -> Grid:
    packed = mask.tobytes("raw", "1;R")  # The leftmost pixel of each byte is its lowest bit.
    length = len(packed) // mask.height
    rows = (packed[start : start + length] for start in range(0, len(packed), length))
    return Grid(mask.width, tuple(int.from_bytes(row, "little") for row in rows))


def _seems_inverted(grid: Grid) -> bool:
    """Return whether most of the cells are alive, or else all of those around the edge."""
    full, sides = (1 << grid.width) - 1, 1 | 1 << (grid.width - 1)
    has_live_edge = grid.rows[0] == grid.rows[-1] == full and all(
        row & sides == sides for row in grid.rows
    )
    return has_live_edge or grid.population > _SUSPECT_DENSITY * grid.width * grid.height
