"""These functions draw with Pillow, for the two formats that are made of pixels."""

from PIL import Image, ImageDraw, ImageFont

from gol.adapters.pictures.layout import Layout, caption_of
from gol.adapters.rendering.themes import Colour
from gol.domain.state_grid import StateGrid


def image_of(dots: StateGrid, colours: list[Colour], layout: Layout) -> Image.Image:
    """Return the dots as an image of the layout's size. Each dot is an index into the colours."""
    image = Image.frombytes("P", (dots.width, dots.height), dots.data)
    image.putpalette(b"".join(map(bytes, colours)))
    return image.resize(layout.picture, Image.Resampling.NEAREST)


def write_caption(
    sheet: Image.Image, layout: Layout, index: int, generation: int, ink: Colour | int
) -> None:
    """Write the generation under one of the sheet's pictures."""
    font = ImageFont.load_default(layout.font_size)
    place = layout.caption_place(index)
    ImageDraw.Draw(sheet).text(place, caption_of(generation), fill=ink, font=font, anchor="ms")
