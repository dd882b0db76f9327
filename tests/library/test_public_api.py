import doctest
import pickle
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import gol

from support.terminals import ENVIRONMENT

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_documented_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted) == (0, text.count(">>> "))


@pytest.mark.parametrize("name", gol.__all__)
def test_every_public_name_is_there_and_documented(name):
    assert getattr(gol, name).__name__ == name
    assert f"`{name}" in MANUAL.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments",
    [
        {"source": "nonesuch"},
        {"rule": "B9/S"},
        {"edges": "round"},
        {"size": (0, 5)},
        {"max_memory": "1G"},
    ],
)
def test_bad_input_is_a_gol_error(arguments):
    with pytest.raises(gol.GolError):
        gol.load(**{"source": "glider", **arguments})


@pytest.mark.parametrize(
    "settings",
    [{"density": -0.1}, {"wait": float("nan")}, {"generations": -1}, {"generations": 2.5}],
)
def test_bad_settings_are_a_gol_error(settings):
    with pytest.raises(gol.GolError):
        gol.RunGame(gol.SleepClock(), gol.SeededRandom(), None).run(gol.Settings(**settings))


def test_a_pattern_too_large_to_picture_is_refused_only_when_it_is_played():
    glider = gol.load("glider")
    settings = gol.Settings(pattern=glider | glider.translate(10**6, 10**6))
    display = SimpleNamespace(show=print)
    with pytest.raises(gol.GolError, match="picture"):
        gol.RunGame(gol.SleepClock(), gol.SeededRandom(), display).run(settings)


def test_errors_can_be_pickled():
    with pytest.raises(gol.GolError) as refusal:
        gol.load("glider", size=(2, 2))
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_importing_is_lazy_and_needs_no_terminal_or_numpy():
    program = """
import sys, gol
assert "gol.library" not in sys.modules
gol.load("glider").rotate()._repr_svg_()
frames = gol.Pattern.from_rows([[1, 1, 1]]).trajectory(1)
assert frames.tolist()[1] == [[False, True, False]] * 3
assert not {"click", "termios", "numpy", "ctypes"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True, env=ENVIRONMENT)
