"""Streams, paths and saving give the same results on Windows as they do elsewhere."""

import gzip
import os
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from attrs import evolve

from gol.adapters.explorer.disk_files import DiskFiles
from gol.adapters.explorer.installed_patterns import InstalledPatterns
from gol.adapters.shell import quoted
from gol.application.explorer.editing import file_name_of
from gol.application.explorer.state import Revision
from gol.application.universes.spec import UniverseSpec
from gol.domain.universes.universe import no_progress

from support.terminals import ENVIRONMENT, GOL, TIMEOUT, run

ON_WINDOWS = sys.platform == "win32"
windows_only = pytest.mark.skipif(not ON_WINDOWS, reason="only Windows has this behaviour")
GLIDER = "#N Планер\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n".encode()
NO_CHOSEN_ENCODING = {"PYTHONIOENCODING": "", "PYTHONUTF8": "0" if ON_WINDOWS else "1"}


def piped(*arguments, data=b"", **env):
    return run(*arguments, input=data, encoding=None, env={**NO_CHOSEN_ENCODING, **env})


def opened(name):
    return InstalledPatterns().load(name, UniverseSpec(), pytest.fail)


def completions(text):
    return [choice.name for choice in DiskFiles().paths_from(text)]


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Give a test a home folder with a glider in `my life/ships`, and another in a zip."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "my life/ships").mkdir(parents=True)
    (tmp_path / "my life/ships/small.rle").write_bytes(GLIDER)
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("deep/er/packed.rle", GLIDER)
    return tmp_path


def test_redirected_output_has_the_bytes_of_a_saved_file(gol, home):
    assert gol("run", "all.zip", "-o", "saved.rle").status == 0
    # A stream in text mode would end at the Ctrl-Z, which is in the header as the time.
    output = piped("run", "-", data=gzip.compress(GLIDER, mtime=0x1A0A0D1A)).stdout
    assert output == (home / "saved.rle").read_bytes()
    assert "#N Планер\n".encode() in output


def test_emoji_and_errors_are_utf8():
    assert piped("-g", 0, "-s", 3, "--density", 0).stdout.decode().count("⬜") == 9
    assert "cannot read нет.rle" in piped("info", "нет.rle").stderr.decode()


def test_a_chosen_encoding_is_obeyed():
    output = piped("run", "-", data=GLIDER, PYTHONIOENCODING="cp1251").stdout
    assert "#N Планер\n".encode("cp1251") in output


@pytest.mark.parametrize("arguments", ["-w 0", "run --size 2000x2000"])
def test_a_closed_pipe_ends_quietly(arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    with subprocess.Popen([*GOL, *arguments.split()], env=ENVIRONMENT, **pipes) as process:
        assert process.stdout.read(10)
        process.stdout.close()
        assert (process.wait(2 * TIMEOUT), process.stderr.read()) == (0, b"")


def test_the_null_device_is_no_terminal():
    program = "import sys, gol.adapters.cli.streams as s; sys.exit(7 + s.is_terminal(sys.stdout))"
    command = [sys.executable, "-c", program]
    assert subprocess.call(command, stdout=subprocess.DEVNULL, env=ENVIRONMENT) == 7


@windows_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGBREAK"])
def test_ctrl_c_and_ctrl_break_clean_up_and_give_the_status_of_windows(tmp_path, name):
    program = (
        "import os, signal, gol.__main__;"
        f"os.fsync = lambda _: signal.raise_signal(signal.{name}); gol.__main__.main()"
    )
    command = [sys.executable, "-c", program, "run", "glider", "-o", "a.rle"]
    done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, check=False)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0xC000013A, b"", [])


def test_a_folder_is_called_a_folder(gol, home):
    assert "is a folder" in gol("info", home).err
    assert "is a folder" in gol("run", "glider", "-o", home).err
    assert "names a folder" in gol("run", "glider", "-o", f"new{os.sep}").err


@pytest.mark.parametrize("within", ["my life/ships/small.rle", "all.zip/deep/er/packed.rle"])
def test_a_path_opens_as_the_system_spells_it(gol, home, within):
    assert "Планер" in gol("info", home / within).out
    assert opened(str(Path("~", within))).name == "Планер"


@pytest.mark.parametrize("name", ["small", "packed", "ships/small", "er/packed.rle"])
def test_the_search_path_is_spelled_as_the_system_spells_it(gol, home, monkeypatch, name):
    monkeypatch.setenv("GOL_PATH", f"{home / 'my life'}{os.sep}{os.pathsep}~{os.sep}all.zip")
    assert "Планер" in gol("info", Path(name)).out


def test_tab_goes_on_with_the_separator_that_was_typed(home):
    assert completions(str(home / "my")) == [f"{home / 'my life'}{os.sep}"]
    assert completions("~/my life/s") == ["~/my life/ships/"]


@windows_only
def test_quotes_letter_case_and_the_home_folder_are_dealt_with(gol, home):
    assert opened(f'"{home}\\my life\\ships\\small.rle"').name == "Планер"
    assert completions("~\\ALL") == ["~\\all.zip"]
    DiskFiles().save(opened("glider"), f'"{home}\\my life\\a.mc"', no_progress)
    assert gol("run", "~\\my life\\a.mc", "-o", "~\\b.rle").status == 0
    assert opened(str(home / "b.rle")).population == 5


@pytest.mark.parametrize(
    ("name", "offered"),
    [("Con", "con-pattern.rle"), ("LPT1", "lpt1-pattern.rle"), ("Conduit: 1?", "conduit-1.rle")],
)
def test_the_name_that_is_offered_for_saving_is_legal_everywhere(name, offered):
    assert file_name_of(Revision.starting(evolve(opened("glider"), name=name))) == offered


def test_output_can_be_discarded(gol, tmp_path):
    assert gol("run", "glider", "-o", "NUL" if ON_WINDOWS else os.devnull) == (0, "", "")
    assert list(tmp_path.iterdir()) == []


@windows_only
@pytest.mark.parametrize("name", ["ab:c.rle", "what?.rle", "a.mc.", "con", "aux"])
def test_a_name_that_windows_forbids_is_refused(gol, tmp_path, name):
    assert f"cannot write {name}: Windows " in gol("run", "glider", "-o", name).err
    assert list(tmp_path.iterdir()) == []


@windows_only
def test_a_file_that_is_open_or_read_only_stays_as_it_was(gol, tmp_path):
    target = tmp_path / "a.rle"
    target.write_bytes(GLIDER)
    with target.open():
        assert "open in another program" in gol("run", "acorn", "-o", target).err
    target.chmod(stat.S_IREAD)
    assert "permission denied" in gol("run", "acorn", "-o", target).err
    assert (list(tmp_path.iterdir()), target.read_bytes()) == ([target], GLIDER)


@pytest.mark.parametrize("word", ["soup:a_1", "B3/S23:T9,9", "a b&c", "it's", ".[gif]", "a b\\"])
def test_a_quoted_word_reaches_the_program_whole(word):
    command = f'"{sys.executable}" -c "import sys; print(sys.argv[1:])" {quoted(word)}'
    assert subprocess.check_output(command, shell=True, text=True).strip() == str([word])
