"""`gol` when its output is not a terminal."""

import pytest

from support.systems import posix_only
from support.terminals import run


def test_prints_each_generation_as_plain_rows():
    done = run("-s", 3, "-g", 1, "-w", 0, "--density", 1, "-l", "#", "-d", ".")
    assert done.stdout == "#  #  #  \n" * 3 + "\n#  .  #  \n.  .  .  \n#  .  #  \n\n"
    assert (done.returncode, done.stderr) == (0, "")


def test_the_default_is_twenty_by_twenty_emoji():
    rows = run("-g", 0).stdout.removesuffix("\n\n").split("\n")
    assert [row.count("🟪 ") + row.count("⬜️ ") for row in rows] == [20] * 20


@pytest.mark.parametrize(
    ("arguments", "env"),
    [
        pytest.param(
            ["-g", 0],
            {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
            marks=posix_only("LC_ALL"),
        ),
        (["-g", 0], {"PYTHONIOENCODING": "ascii"}),
        (["-h"], {"PYTHONIOENCODING": "latin-1"}),
        (["-h"], {"PYTHONIOENCODING": "ascii"}),
    ],
)
def test_a_locale_without_emoji_gets_ascii(arguments, env):
    done = run(*arguments, env=env)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.isascii()
    assert "#" in done.stdout


def test_a_glyph_the_locale_lacks_is_refused():
    done = run("-l", "🟩", env={"PYTHONIOENCODING": "latin-1"})
    assert done.returncode == 2
    assert "UTF-8" in done.stderr
