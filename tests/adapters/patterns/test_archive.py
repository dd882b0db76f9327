import io
import subprocess
import sys
import zipfile

import pytest

from gol.adapters.patterns.formats.archive import Archive
from gol.domain.errors import GolError

from support.terminals import ENVIRONMENT

LZMA, ZSTANDARD = 14, 93
WITHOUT_LZMA = """
import runpy, sys
sys.modules["lzma"] = sys.modules["_lzma"] = None
sys.modules.pop("zipfile", None)
runpy.run_module("gol", run_name="__main__")
"""


def zip_of(*names, claimed_method=zipfile.ZIP_STORED):
    """Return a zip of plain files, whose index may falsely claim that they are compressed."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "3o!" + "\n" * 20_000)
            archive.getinfo(name).compress_type = claimed_method
    return data


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, LZMA, ZSTANDARD])
def test_damage_is_explained_whatever_the_compression(method):
    archive = Archive(zip_of("a.rle", claimed_method=method))
    with pytest.raises(GolError, match="the zip cannot be read"), archive.open("a.rle") as file:
        file.read()


def test_the_error_of_a_newer_decompressor_is_explained(monkeypatch):
    class ZstdError(Exception):
        """Like that of Python 3.14, this derives from no error that `zipfile` is known for."""

    def read(*_):
        raise ZstdError("Unknown frame descriptor")

    archive = Archive(zip_of("a.rle"))
    monkeypatch.setattr(zipfile.ZipExtFile, "read", read)
    with pytest.raises(GolError, match="read: Unknown frame"), archive.open("a.rle") as file:
        file.read()


@pytest.mark.parametrize(
    ("method", "status", "words"), [(zipfile.ZIP_STORED, 0, "3o!"), (LZMA, 1, "(missing) lzma")]
)
def test_a_python_without_lzma_refuses_only_the_zips_that_need_it(tmp_path, method, status, words):
    path = tmp_path / "a.zip"
    path.write_bytes(zip_of("a.rle", claimed_method=method).getvalue())
    command = [sys.executable, "-c", WITHOUT_LZMA, "run", path]
    done = subprocess.run(
        command, env=ENVIRONMENT, capture_output=True, text=True, check=False, timeout=60
    )
    assert done.returncode == status
    assert words in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_what_is_never_a_pattern_is_not_listed():
    clutter = ["a/.b.rle", "README.txt", "a/Licence.txt", "__MACOSX/a/b.rle", "a.rle/"]
    hostile = "__MACOSX/" * 7000 + "\n.rle"
    assert Archive(zip_of(*clutter, hostile, "readme/b.rle")).names() == ["readme/b.rle"]
