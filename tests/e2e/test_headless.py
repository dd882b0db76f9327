"""Headless commands as whole processes: their pipes, progress and limits."""

import gzip
import json
import os
import signal
import subprocess
import sys

import pytest

from support.systems import INTERRUPTED, IS_POSIX, posix_only
from support.terminals import ENVIRONMENT, GOL, gol_after, run

if IS_POSIX:
    import resource


def test_a_pattern_can_be_piped():
    saved = run("run", "glider", "-g", 4).stdout
    assert json.loads(run("info", "-", "-g", 4, "--json", input=saved).stdout)["generation"] == 8


def test_long_work_shows_progress_and_stops_on_ctrl_c(pty):
    work = pty("info", "--rule", "seeds", "--edges", "infinite", "--seed", 1, "-g", "1e6")
    work.see("of 1,000,000")
    work.type("\x03")
    assert work.finish() == -signal.SIGINT
    assert "running" not in work.screen.text()


def test_a_piped_pattern_plays_with_keys_from_the_terminal(pty, tmp_path):
    (tmp_path / "a.rle").write_text("3o!")
    with (tmp_path / "a.rle").open() as file:
        game = pty("-", command=GOL, stdin=file)
    game.see("pop 3")
    game.type("q")
    assert game.finish() == 0


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (b"1000000000000o!", "50 million"),
        (b"30000000o$" * 1000, "50 million"),
        (gzip.compress(b"b" * 2**24) * 300, "128 MiB"),
    ],
    ids=["one run", "many runs", "gzip"],
)
def test_limits_are_refused_in_little_memory(tmp_path, content, limit):
    (tmp_path / "a").write_bytes(content)
    done = run(
        "info",
        tmp_path / "a",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
    )
    assert done.returncode == 1
    assert limit in done.stderr


@posix_only("resource limits")
@pytest.mark.parametrize("name", ["old.rle", "old.mc.gz", "old.gif"])
def test_running_out_of_room_leaves_the_old_file_whole(tmp_path, name):
    (path := tmp_path / name).write_text("old")
    done = run(
        "record" if name == "old.gif" else "run",
        "-s",
        300,
        "-g",
        1,
        "-o",
        path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (done.returncode, done.stderr) == (1, f"gol: cannot write {path}: file too large\n")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_ctrl_c_while_starting_is_no_traceback(tmp_path):
    (tmp_path / "click.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    folders = filter(None, [str(tmp_path), ENVIRONMENT.get("PYTHONPATH")])
    done = run(env={"PYTHONPATH": os.pathsep.join(folders)})
    assert (done.returncode, done.stderr) == (INTERRUPTED, "")


def loaded_by(script):
    command = [sys.executable, "-c", f"import sys\n{script}\nprint(*sys.modules, file=sys.stderr)"]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", check=True, env=ENVIRONMENT
    )
    return set(done.stderr.split())


def command(*arguments):
    return (
        "from gol.adapters.cli.main import run_command; import gol.bootstrap\n"
        f"assert run_command({list(arguments)}, gol.bootstrap) == 0"
    )


@posix_only("POSIX signals")
def test_a_signal_while_python_exits_is_no_traceback():
    # An exception would upset this as it upsets the lock of `logging.shutdown`.
    command = gol_after(
        "import atexit, signal\n"
        "@atexit.register\n"
        "def shutdown():\n"
        "    try: signal.raise_signal(signal.SIGTERM)\n"
        "    finally: raise RuntimeError"
    )
    done = subprocess.run([*command, "run", "block"], capture_output=True, env=ENVIRONMENT)
    assert (done.returncode, done.stderr) == (-signal.SIGTERM, b"")
    assert done.stdout.endswith(b"2o$2o!\n")


def test_the_library_loads_neither_click_nor_termios():
    assert not loaded_by("import gol; gol.load('glider')") & {"click", "termios"}


def test_headless_commands_need_no_termios(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["run", "info", "patterns", "identify", "record -o a.gif", "play -g 0"]
    lines = [command(*name.split(), "glider") for name in names]
    without_termios = "sys.modules['termios'] = sys.modules['tty'] = None"
    assert "gol.adapters.terminal.posix" not in loaded_by("\n".join([without_termios, *lines]))


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("gol pa", "patterns"),
        ("gol gos", "gosper-glider-gun"),
        ("gol --si", "--size"),
        ("gol gl", "glider.rle"),
        ("gol info aco", "acorn"),
        ("gol run --fo", "--format"),
        ("gol --rule hi", "highlife"),
    ],
)
def test_shell_completion(gol, line, offered, tmp_path, monkeypatch, capsys):
    (tmp_path / "glider.rle").touch()
    monkeypatch.setenv("_GOL_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", line)
    monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
    with pytest.raises(SystemExit, match="0"):
        gol()
    assert f"plain,{offered}" in capsys.readouterr().out.split()


def test_a_new_process_completes_the_options_of_a_command_that_it_has_not_loaded():
    words = {"_GOL_COMPLETE": "bash_complete", "COMP_WORDS": "gol run --fo", "COMP_CWORD": "2"}
    assert run(env=words).stdout.split() == ["plain,--format"]
