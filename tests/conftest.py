"""The fixtures that all tests share, and the settings that keep the suite quick."""

import gc
import os
import shutil
import signal
import sys
from collections import namedtuple
from functools import cache
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from gol import bootstrap
from gol.adapters.cli.main import run_command
from gol.domain.engines import synthesis

from support.oracles import Golly
from support.preferences import moved_to
from support.systems import IS_POSIX, need_posix
from support.terminals import ENVIRONMENT

if IS_POSIX:
    from support.fork_server import ForkServer
    from support.posix_terminals import GraphicsPty, Pty, Tmux

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Send the tests of one file, or of one family of rules, to the same worker process.

    Tests of one family use the same random rules, so they can share `circuit_cache`. Those that
    start processes are slow and share nothing, so they go singly, and even out the end of the run.
    """
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if "family" in parameters or item.path.parent.name not in ("e2e", "tests"):
            item.add_marker(pytest.mark.xdist_group(parameters.get("family", item.path.stem)))


def pytest_configure():
    # As in the `gol` command, so that the collector does not keep scanning quadtrees.
    gc.set_threshold(200_000, 100, 100)
    # Many containers forbid `__pycache__`. Each subprocess would then compile `gol` again.
    sys.dont_write_bytecode = False
    for variables in (os.environ, ENVIRONMENT):
        variables.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    """Let the collector pass over the modules and the tests, which live to the end."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def circuit_cache():
    """Make each rule's circuit only once. It depends on nothing but the rule, and can be slow."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(synthesis, "_circuit_for", cache(synthesis._circuit_for))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_preferences(tmp_path_factory):
    """Hide the real user's `config.toml` and state folder, from this process and its children."""
    variables = moved_to(tmp_path_factory.mktemp("home"))
    ENVIRONMENT.update(variables)
    with mock.patch.dict(os.environ, variables):
        yield


@pytest.fixture(scope="session", autouse=True)
def signals_reach_subprocesses():
    """Under `nohup` or `&`, keep subprocesses from inheriting an ignored signal that tests send.

    A handler that does nothing protects this process as well, but is not inherited.
    """
    for number in (signal.SIGHUP, signal.SIGINT) if IS_POSIX else ():
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def need(program):
    """Skip the test if the program is missing. Under CI, fail it instead."""
    if shutil.which(program) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


@pytest.fixture
def bgolly(tmp_path):
    """Golly's command-line program, to compare answers with."""
    need("bgolly")
    return Golly(tmp_path)


@pytest.fixture
def gol(capsys, tmp_path, monkeypatch):
    """Run a command in this process, in an empty folder. That is quicker than `terminals.run`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = run_command(list(map(str, arguments)), bootstrap)
        return Done(status, *capsys.readouterr())

    return run


Done = namedtuple("Done", "status out err")


@pytest.fixture(scope="session")
def fork_server():
    need_posix("pseudo-terminals")
    with ForkServer(ENVIRONMENT) as server:
        yield server


@pytest.fixture
def pty(tmp_path, fork_server):
    """Start the real command in a pseudo-terminal, which has graphics if it is given `answers`."""
    started = []

    def start(*arguments, **options):
        kind = GraphicsPty if "answers" in options else Pty
        started.append(kind(arguments, tmp_path, fork_server, **options))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


@pytest.fixture
def tmux(tmp_path):
    """Start an 80x24 shell in a tmux server of its own."""
    need_posix("tmux")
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
    """The compiled engine. The test is skipped if that was not built."""
    need_compiled()
    return bootstrap.compiled_engine()


def need_compiled():
    if bootstrap.compiled_engine() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the extension was not built")
