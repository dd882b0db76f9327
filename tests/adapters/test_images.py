"""Images as paint programs and scripts write them, and the refusals."""

import gzip
import io
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

import gol
from gol.adapters.explorer.installed_patterns import InstalledPatterns
from gol.adapters.patterns.read import read_file
from gol.application.universes.spec import UniverseSpec
from gol.bootstrap.engines import with_engine

from support.terminals import ENVIRONMENT

pytestmark = pytest.mark.filterwarnings("error")

SIZE = 11, 4
CELLS = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2), (9, 3)}


def drawn(mode="L", dead=255, alive=0):
    image = Image.new(mode, SIZE, dead)
    for cell in CELLS:
        image.putpixel(cell, alive)
    return image


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def with_palette(*colours):
    image = drawn("P", 0, 1)
    image.putpalette(colours)
    return image


def netpbm(header, alive, separator=b" "):
    dead = b"0" if alive.isdigit() else bytes(len(alive))
    pixels = (alive if (x, y) in CELLS else dead for y in range(4) for x in range(11))
    return header + separator.join(pixels)


def read(data, warn=pytest.fail):
    return set(read_file(data, with_engine(UniverseSpec()), warn).cells())


IMAGES = {
    "png": saved(drawn()),
    "png of one bit": saved(drawn("1")),
    "gif": saved(drawn(), "GIF"),
    "bmp": saved(drawn("RGB", (255, 255, 255), (0, 0, 0)), "BMP"),
    "bmp of one bit": saved(drawn("1"), "BMP"),
    "yellow on white": saved(drawn("RGB", (255, 255, 255), (255, 255, 0))),
    "black on dark grey": saved(drawn("L", 90, 0)),
    "palette": saved(with_palette(250, 250, 240, 0, 0, 200)),
    "transparent black palette": saved(with_palette(0, 0, 0, 9, 9, 9), "GIF", transparency=0),
    "black on transparent": saved(drawn("RGBA", (0, 0, 0, 0), (0, 0, 0, 255))),
    "white on transparent": saved(drawn("LA", (0, 0), (255, 255))),
    "16 bits": saved(drawn("I;16", 60_000, 3_000)),
    "pbm": b"P4 11 4\n\x40\x00\x20\x00\xe0\x00\x00\x40",
    "ascii pbm": netpbm(b"P1\r\n# A comment\r\n11 4\r\n", b"1"),
    "ascii pbm without spaces": netpbm(b"P1 11 4\n", b"1", b""),
    "pgm of 0 and 1": netpbm(b"P5 11 4 255\n", b"\1", b""),
    "pgm of 16 bits": netpbm(b"P5 11 4 65535\n", b"\1\0", b""),
    "ascii pgm": netpbm(b"P2 11 4 1000\n", b"1"),
}


@pytest.mark.parametrize("kind", IMAGES)
def test_each_pixel_is_a_cell(kind):
    assert read(IMAGES[kind]) == CELLS


def test_a_blank_image_is_an_empty_pattern():
    assert read(saved(drawn(alive=255))) == set()


def shaded(dead, alive, shade):
    image = drawn("L", dead, alive)
    image.putpixel((9, 3), shade)
    return image


EVERY_CELL = {(x, y) for x in range(11) for y in range(4)}
DOUBTFUL = {
    "animated": (
        saved(drawn(), "GIF", save_all=True, append_images=[drawn(dead=0, alive=255)]),
        CELLS,
        "first frame",
    ),
    "greys": (saved(shaded(255, 0, 100)), CELLS, "took the dark pixels"),
    "greys in pgm": (saved(shaded(0, 255, 7), "PPM"), CELLS, "not 0"),
    "equally bright": (saved(drawn("RGB", (200, 200, 200), (201, 200, 199))), set(), "one dark"),
    "light on dark": (saved(drawn(dead=0, alive=255)), EVERY_CELL - CELLS, "invert"),
    "dark on light pgm": (saved(drawn(), "PPM"), EVERY_CELL - CELLS, "invert"),
}


@pytest.mark.parametrize("kind", DOUBTFUL)
def test_a_doubtful_image_comes_with_a_warning(kind):
    data, cells, words = DOUBTFUL[kind]
    warnings = []
    assert read(data, warnings.append) == cells
    assert len(warnings) == 1
    assert words in warnings[0]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (IMAGES["png"][:50], "damaged or cut short"),
        (IMAGES["png"][:10], "damaged"),
        (IMAGES["bmp"][:-30], "damaged or cut short"),
        (IMAGES["ascii pbm"][:-8], "damaged or cut short"),
        (b"P1 2 1 0 7", "damaged"),
        (b"P4 0 0\n", "damaged"),
        (b"P4 10000 10000\n", r"limit of 2\^26 pixels"),  # Pillow would only warn of this size.
        (b"P4 99999 99999\n", r"limit of 2\^26 pixels"),
        (b"P4 1 9999999\n", r"limit of 2\^22 rows"),
        (b"GIF89a" + struct.pack("<HH", 5, 5), "damaged"),
    ],
)
def test_a_damaged_or_huge_image_is_refused(data, message):
    with pytest.raises(gol.GolError, match=message):
        read(data)


@pytest.mark.parametrize("title", ["P2 oscillator", "BM found this one in a soup"])
def test_a_title_is_not_taken_for_an_image(title):
    assert read(f"{title}\n\n.O.\n.O.\n".encode(), lambda _: None) == {(1, 0), (1, 1)}


def test_an_image_of_the_whole_board_stays_in_place(tmp_path):
    (tmp_path / "a.pbm").write_text("P1 5 4\n10000 00000 00000 00000")
    assert set(gol.load(tmp_path / "a.pbm", size=(5, 4)).cells()) == {(-2, -2)}


def test_an_image_opens_from_a_zip_unless_it_illustrates_a_pattern(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.png", IMAGES["png"])
        archive.writestr("notes.txt", "Hello")
    assert set(gol.load(tmp_path / "a.zip").cells()) == CELLS
    with zipfile.ZipFile(tmp_path / "a.zip", "a") as archive:
        archive.writestr("a.rle", "3o!")
    assert gol.load(tmp_path / "a.zip").population == 3
    assert set(gol.load(tmp_path / "a.zip/a.png").cells()) == CELLS


def test_images_are_on_gol_path_but_take_no_name_from_a_pattern(tmp_path, monkeypatch):
    (tmp_path / "mine.gif").write_bytes(IMAGES["gif"])
    (tmp_path / "mine.rle").write_text("3o!")
    (tmp_path / "sketch.pbm.gz").write_bytes(gzip.compress(IMAGES["pbm"]))
    monkeypatch.setenv("GOL_PATH", str(tmp_path))
    picker = InstalledPatterns()
    names = [choice.name for choice in picker.choices()[-3:]]
    assert names == ["mine", "mine.gif", "sketch"]
    spec = with_engine(UniverseSpec())
    assert [picker.load(name, spec, pytest.fail).population for name in names] == [3, 6, 6]


def info(data, prelude):
    program = f"import sys, runpy; {prelude}; runpy.run_module('gol', run_name='__main__')"
    command = [sys.executable, "-c", program, "info", "-"]
    return subprocess.run(command, input=data, env=ENVIRONMENT, capture_output=True, check=False)


def test_only_an_image_needs_pillow():
    no_pillow = "sys.modules['PIL'] = None"
    assert info(IMAGES["png"], "pass").returncode == 0
    assert info(b"bo$2bo$3o!", no_pillow).returncode == 0
    refusal = info(IMAGES["png"], no_pillow)
    assert b"standard input: opening an image needs Pillow; " in refusal.stderr


TYPED_GLIDERS = [
    "P1\n# 1 glider\n3 {}\n010\n001\n111\n",
    "P2\n3 {}\n10\n0 10 0\n0 0 10\n10 10 10\n",
]


@pytest.mark.parametrize("typed", TYPED_GLIDERS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("start", ["", "\r\n "])
def test_a_typed_image_opens_however_the_editor_saved_it(tmp_path, typed, encoding, start):
    path = tmp_path / "glider"
    path.write_bytes((start + typed.format(3)).encode(encoding))
    assert gol.load(path) == gol.parse(".O.\n..O\nOOO")


@pytest.mark.parametrize("typed", TYPED_GLIDERS)
def test_a_typed_image_with_more_pixels_than_its_size_is_refused(typed):
    with pytest.raises(gol.GolError, match="more pixels than the 3x2"):
        gol.parse(typed.format(2))
