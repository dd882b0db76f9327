import os
import shutil
from collections import namedtuple

import pytest
from hypothesis import HealthCheck, settings

from gol import bootstrap
from gol.adapters.cli.main import run_command

from support.oracles import Golly
from support.terminals import ENVIRONMENT, Pty, Tmux

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def bytecode_cache(tmp_path_factory):
    """Let subprocesses keep their bytecode in a temporary folder if they may keep it nowhere else.

    Many containers set PYTHONDONTWRITEBYTECODE, under which each would compile `gol` again.
    """
    if ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None):
        ENVIRONMENT["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))


def need(program):
    """Skip the test if the program is missing. Under CI, fail it instead."""
    if shutil.which(program) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


@pytest.fixture
def bgolly(tmp_path):
    need("bgolly")
    return Golly(tmp_path)


@pytest.fixture
def gol(capsys, tmp_path, monkeypatch):
    """Run a command in this process and in a folder of its own: quicker than `terminals.run`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = run_command(list(map(str, arguments)), bootstrap)
        return Done(status, *capsys.readouterr())

    return run


Done = namedtuple("Done", "status out err")


@pytest.fixture
def pty(tmp_path):
    """Start the real command in a pseudo-terminal."""
    started = []

    def start(*arguments, **options):
        started.append(Pty(arguments, cwd=tmp_path, **options))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


@pytest.fixture
def tmux(tmp_path):
    """An 80x24 shell, in a tmux server of its own."""
    need("tmux")
    session = Tmux(tmp_path)
    yield session
    session.close()


@pytest.fixture(params=["python", "compiled"], scope="module")
def each_engine(request):
    """Run a module's tests on both engines."""
    if request.param == "compiled":
        need_compiled()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOL_ENGINE", "python" if request.param == "python" else "auto")
        yield


@pytest.fixture
def compiled():
    need_compiled()
    return bootstrap.compiled_engine()


def need_compiled():
    if bootstrap.compiled_engine() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the extension was not built")
