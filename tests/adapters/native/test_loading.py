"""An extension that does not work, for whatever reason, gives way to the Python engine."""

import runpy
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path

import pytest

import gol

from support.terminals import ENVIRONMENT

EXTENSION = "_engine" + EXTENSION_SUFFIXES[0]
PROGRAM = """
import gol
from gol.bootstrap import compiled_engine
print("compiled" if compiled_engine() else "python")
print(gol.load("r-pentomino").advance(100).population)
"""


def engine_of(package, *options):
    """Run the program on a copy of the package, and return the engine that it names."""
    environment = {**ENVIRONMENT, "PYTHONPATH": str(package.parent), "GOL_ENGINE": "auto"}
    command = [sys.executable, *options, "-c", PROGRAM]
    result = subprocess.run(command, env=environment, input="", capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    engine, population = result.stdout.split()
    assert population == "121"
    return engine


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    """Make a copy of the package that has no extension, and run it once for its bytecode."""
    copy = tmp_path_factory.mktemp("package") / "gol"
    shutil.copytree(Path(gol.__file__).parent, copy, ignore=shutil.ignore_patterns("_engine.*"))
    assert engine_of(copy) == "python"
    return copy


@pytest.fixture
def engine_with(package):
    """Give a test a function that runs the copy with one more file, and names the engine."""

    def engine_with(name, data):
        path = package / "adapters" / "native" / name
        path.write_bytes(data)
        try:
            return engine_of(package, "-B")
        finally:
            path.unlink()

    return engine_with


@pytest.fixture
def built(compiled):  # noqa: ARG001 (the fixture skips the test if nothing was built)
    return Path(find_spec("gol.adapters.native._engine").origin).read_bytes()


def test_a_whole_extension_is_used(engine_with, built):
    assert engine_with(EXTENSION, built) == "compiled"


@pytest.mark.parametrize("length", [20, 5000])
def test_a_truncated_extension_gives_way(engine_with, built, length):
    assert engine_with(EXTENSION, built[:length]) == "python"


def test_an_extension_that_needs_a_missing_library_gives_way(engine_with, built):
    broken = built
    for library in (b"libc.so", b"libc.musl", b"libSystem", b"python3.dll"):
        broken = broken.replace(library, b"x" + library[1:])
    assert engine_with(EXTENSION, broken) == "python"


def test_a_file_that_is_no_extension_gives_way(engine_with):
    assert engine_with(EXTENSION, b"This is no library.\n" * 10) == "python"


@pytest.mark.parametrize(
    "source",
    [
        pytest.param("raise SystemError", id="it raises as it loads"),
        pytest.param("def step_board(*_): raise SystemError", id="it raises when it is called"),
        pytest.param("def step_board(rows): pass", id="it takes other arguments"),
        pytest.param("def step_board(*_): pass", id="it has no pool"),
        pytest.param(
            "from unittest.mock import Mock\n"
            "step_board = Mock()\n"
            "Pool = lambda _: Mock(['leaf', 'join', 'empty', 'future', 'size'])",
            id="its pool cannot collect",
        ),
    ],
)
def test_a_stale_build_gives_way(engine_with, source):
    assert engine_with("_engine.py", source.encode()) == "python"


@pytest.mark.parametrize(
    "missing", ["draw_nodes", "blend_rows", "unpack_bits", "pack_bits", "look_up"]
)
@pytest.mark.usefixtures("compiled")
def test_a_build_that_lacks_a_loop_for_pictures_fails_as_a_whole(monkeypatch, missing):
    from gol.adapters.native import _engine

    monkeypatch.delattr(_engine, missing)
    with pytest.raises(AttributeError, match=missing):
        runpy.run_path(find_spec("gol.adapters.native.engine").origin)
