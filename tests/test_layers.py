"""These tests hold the architecture's invariants, as far as the imports and the text show them."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
SOURCE = TESTS.parent / "src"

MODULES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts): path.read_text("utf-8")
    for path in SOURCE.rglob("*.py")
}
ROOT = ("gol.__init__", "gol.__main__", "gol.bootstrap.", "gol.library.")
LAYERS = ["gol.domain", "gol.application", "gol.adapters"]
# Any adapter may call the plain functions in these. Every other adapter is known only to the root.
SHARED = {"patterns", "rendering", "files", "paths", "signals", "shell", "extras", "record_options"}
PORTS = ("gol.application.ports.", "gol.application.explorer.ports.")
PORT_USERS = ("explore", "start", "effects", "saving", "recovery")
BUILDERS = ("gol.application.universes.engines", "gol.application.universes.compiled")
NATIVE = "gol.adapters.native"
EXPLORER = (
    "gol.application.explorer.",
    "gol.adapters.explorer.",
    "gol.adapters.terminal.explorer.",
)
# Besides the root, only this command may know of the explorer, because it starts one.
EXPLORER_USERS = ("gol.adapters.cli.commands.play",)
# The inner layers may import only these from outside, and so not click, time, random or os.
PURE = {
    "__future__",
    "abc",
    "array",
    "attrs",
    "base64",
    "bisect",
    "collections",
    "copy",
    "concurrent",
    "contextlib",
    "enum",
    "fractions",
    "functools",
    "hashlib",
    "itertools",
    "math",
    "operator",
    "re",
    "struct",
    "typing",
    "weakref",
}


@cache
def import_statements(source):
    """Return each import statement, even one inside a function."""
    nodes = ast.walk(ast.parse(source))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]


def imports(module, source):
    for node in import_statements(source):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        else:
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{base}.{alias.name}" for alias in node.names)


def reached_from(module, reached):
    """Add to `reached` this module and every module of gol that it imports, directly or not."""
    reached.add(module)
    for name in imports(module, MODULES[module]):
        for imported in {name, name.rpartition(".")[0]} & MODULES.keys() - reached:
            reached_from(imported, reached)
    return reached


def layer(name):
    prefix = ".".join(name.split(".")[:2])
    return LAYERS.index(prefix) if prefix in LAYERS else len(LAYERS)


def allowed(module, name):
    package, *rest = name.split(".")
    in_adapter = LAYERS[layer(module)] == "gol.adapters"
    if package != "gol":
        return in_adapter or package in PURE
    if name.startswith("gol.domain.engines"):  # Only one module builds universes.
        return module.startswith(("gol.domain.engines", *BUILDERS, NATIVE))
    if name.startswith(EXPLORER) and not module.startswith(EXPLORER + EXPLORER_USERS):
        return False
    if name.startswith(PORTS) and module.startswith("gol.application.explorer."):
        # Only a few of the explorer's modules see the ports, so `apply` cannot call one.
        may_call_ports = module.rpartition(".")[2] in PORT_USERS
        return may_call_ports or name.endswith("Frame")
    if in_adapter and layer(name) == layer(module) and rest[1] not in SHARED:
        return module.split(".")[2] == rest[1]
    return layer(name) <= layer(module)


def faults(module, source):
    if module.startswith(ROOT):
        return []
    if layer(module) == len(LAYERS):
        return [f"{module} is in no layer"]
    found = [f"imports {name}" for name in imports(module, source) if not allowed(module, name)]
    if not module.startswith("gol.adapters"):
        found += re.findall(r"--[a-z]{3,}|[\"`]-[sldwgo]\b", source)
    if module.startswith("gol.application"):
        found += re.findall(r"\bcolumns?\b|\\x1b", source)
    if module == "gol.application.explorer.commands":
        found += re.findall(r"\bCallable\b", source)  # A command is data, and holds no callback.
    return [f"{module}: {fault}" for fault in found]


def test_the_source_keeps_to_its_layers():
    assert "gol.domain.life" in MODULES
    assert [fault for name, source in MODULES.items() for fault in faults(name, source)] == []


@pytest.mark.parametrize("package", ["gol.domain", "gol.application"])
def test_the_folders_of_an_inner_layer_import_each_other_in_no_cycle(package):
    def folder(name):
        inside = ".".join(name.split(".")[:3])
        return inside if f"{inside}.__init__" in MODULES else package

    graph = {}
    for module, source in MODULES.items():
        if module.startswith(package):
            used = {folder(name) for name in imports(module, source) if name.startswith(package)}
            graph.setdefault(folder(module), set()).update(used - {folder(module)})
    # The simple game, and the types that it needs, are the loose files that all else is built on.
    assert next(TopologicalSorter(graph).static_order()) == package


def test_the_simple_game_depends_on_nothing_that_is_built_around_it():
    assert reached_from("gol.application.run_game", set()) == {
        *(f"gol.application.{name}" for name in ("run_game", "ports", "plain_board", "pacer")),
        *(f"gol.domain.{name}" for name in ("life", "grid", "soup")),
    }


def test_the_explorer_depends_on_the_simple_game():
    assert "gol.application.run_game" in reached_from("gol.application.explorer.explore", set())


def test_the_explorer_starts_without_the_readers_the_catalog_or_the_analysis():
    program = "import sys, gol.bootstrap.explorer; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    # It needs the type of a result, the test for a settled population, and the fates of cells.
    assert {name for name in loaded if re.match(r"gol\..*(patterns|analysis\.)", name)} == {
        "gol.domain.analysis.identification",
        "gol.domain.analysis.periods",
        "gol.domain.analysis.fates",
    }


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("gol.domain.x", "from gol.application.explorer.ports import Clock"),
        ("gol.domain.x", "from ..adapters import clock"),
        ("gol.domain.x", "import os.path"),
        ("gol.domain.x", "def f():\n    import time"),
        ("gol.adapters.x", "if TYPE_CHECKING:\n    import gol.bootstrap"),
        ("gol.application.viewing.recording", "from gol.application.explorer.state import Pace"),
        ("gol.adapters.terminal.display", "from gol.adapters.terminal.explorer import dots"),
        ("gol.application.explorer.apply", "from gol.application.ports import RandomSource"),
        ("gol.domain.x", "import gol"),
        ("gol.application.x", "from gol import adapters"),
        ("gol.application.x", "import click"),
        ("gol.application.x", "from time import sleep"),
        ("gol.application.x", "import random"),
        ("gol.adapters.cli.x", "from gol.adapters.terminal import screen"),
        ("gol.adapters.cli.x", "from gol.bootstrap import main"),
        ("gol.adapters.cli.x", "from gol.adapters.new_display import NewDisplay"),
        ("gol.adapters.patterns.formats.x", "from gol.domain.engines.plane import Plane"),
        (
            "gol.application.explorer.apply",
            "from gol.application.explorer.ports import Patterns",
        ),
        ("gol.application.explorer.commands", "load: Callable[[], Pattern]"),
        ("gol.application.x", 'raise GolError("give it a --size")'),
        ("gol.application.x", 'raise GolError(f"-s {side} is too large")'),
        ("gol.application.x", "across = columns // 3"),
        ("gol.domain.engines.x", "from gol.adapters.native import _engine"),
        ("gol.stray", ""),
    ],
)
def test_the_check_catches(module, source):
    assert len(faults(module, source)) == 1


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    assert {str(f) for f in folders if not (SOURCE / "gol" / f).is_dir()} == {"e2e"}


def test_the_application_is_tested_on_fakes_alone():
    fakes = ["fakes", "game", "pictures", "rules", "solvers", "states"]
    paths = [*(TESTS / "application").rglob("*.py"), *(TESTS / f"support/{n}.py" for n in fakes)]
    names = {name for path in paths for name in imports("test", path.read_text("utf-8"))}
    permitted = ("gol.domain.", "gol.application.", *(f"support.{name}." for name in fakes))
    ours = {name for name in names if name.startswith(("gol", "support"))}
    assert {name for name in ours if not name.startswith(permitted)} == set()
