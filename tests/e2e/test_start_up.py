"""A command loads only the modules that its input needs."""

import subprocess
import sys

from gol.adapters.cli.deferred import _DEFERRED

from support.terminals import ENVIRONMENT

PROGRAM = """
import sys, types
import gol.bootstrap
from gol.adapters.cli.main import run_command

run_command(sys.argv[1:], gol.bootstrap)
print(*(name for name, module in sys.modules.items() if type(module) is types.ModuleType))
"""


def test_info_on_a_plain_rle_runs_no_deferred_module(tmp_path):
    path = tmp_path / "glider.rle"
    path.write_text("#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n")
    command = [sys.executable, "-c", PROGRAM, "info", path]
    loaded = set(subprocess.check_output(command, encoding="utf-8", env=ENVIRONMENT).split())
    deferred = {f"{package}.{name}" for package, names in _DEFERRED.items() for name in names}
    assert "gol.adapters.patterns.formats.rle" in loaded
    assert loaded & deferred == set()
