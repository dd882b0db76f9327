"""The architecture's invariants, as far as the source text can show them."""

import ast
import re
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
SOURCE = TESTS.parent / "src"

ROOT = {"gol", "gol.__main__", "gol.bootstrap", "gol.library"}
ROOT |= {f"gol.library.{path.stem}" for path in (SOURCE / "gol" / "library").glob("*.py")}
LAYERS = ["gol.domain", "gol.application", "gol.adapters"]
# Plain functions, which any adapter may call. Every other adapter is known only to the root.
SHARED = {"patterns", "support"}
NATIVE = "gol.adapters.native"
LARGEST_FOLDER = 14
# All that the inner layers may import from outside: no click, time, random, os or their like.
PURE = {
    "array",
    "attrs",
    "bisect",
    "collections",
    "copy",
    "concurrent",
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


def imports(module, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (f"{base}.{alias.name}" for alias in node.names)


def layer(name):
    prefix = ".".join(name.split(".")[:2])
    return LAYERS.index(prefix) if prefix in LAYERS else len(LAYERS)


def allowed(module, name):
    package, *rest = name.split(".")
    in_adapter = LAYERS[layer(module)] == "gol.adapters"
    if package != "gol":
        return in_adapter or package in PURE
    if name.startswith("gol.domain.engines"):  # One place builds universes.
        return module.startswith(("gol.domain.engines", "gol.application.universes", NATIVE))
    if (
        name.startswith("gol.application.explorer.ports") and not in_adapter
    ):  # So `apply` can reach none.
        return module.rpartition(".")[2] in ("run_game", "start", "effects")
    if in_adapter and layer(name) == layer(module) and rest[1] not in SHARED:
        return module.split(".")[2] == rest[1]
    return layer(name) <= layer(module)


def faults(module, source):
    if module.removesuffix(".__init__") in ROOT:
        return []
    if layer(module) == len(LAYERS):
        return [f"{module} is in no layer"]
    found = [f"imports {name}" for name in imports(module, source) if not allowed(module, name)]
    if not module.startswith("gol.adapters"):
        found += re.findall(r"--[a-z]{3,}|[\"`]-[a-z]\b", source)
    if module.startswith("gol.application"):
        found += re.findall(r"\bcolumns?\b|\\x1b", source)
    if module == "gol.application.explorer.commands":
        found += re.findall(r"\bCallable\b", source)  # A command is data, and holds no callback.
    return [f"{module}: {fault}" for fault in found]


def test_the_source_keeps_to_its_layers():
    modules = {
        ".".join(p.relative_to(SOURCE).with_suffix("").parts): p for p in SOURCE.rglob("*.py")
    }
    assert "gol.domain.life" in modules
    assert [
        f for name, path in modules.items() for f in faults(name, path.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("gol.domain.x", "from gol.application.explorer.ports import Clock"),
        ("gol.domain.x", "from ..adapters import clock"),
        ("gol.domain.x", "def f():\n    import os.path"),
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
            "from gol.application.explorer.ports import PatternStore",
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


def test_no_folder_is_crowded():
    modules = (path for path in SOURCE.rglob("*.py") if path.name != "__init__.py")
    ((folder, count),) = Counter(path.parent for path in modules).most_common(1)
    assert count <= LARGEST_FOLDER, folder


def test_each_folder_of_tests_mirrors_one_of_the_source():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    assert {str(f) for f in folders if not (SOURCE / "gol" / f).is_dir()} == {"e2e"}


def test_the_application_is_tested_on_fakes_alone():
    fakes = ["fakes", "game", "pictures"]
    paths = [*(TESTS / "application").rglob("*.py"), *(TESTS / f"support/{n}.py" for n in fakes)]
    names = {name for path in paths for name in imports("test", path.read_text("utf-8"))}
    permitted = ("gol.domain.", "gol.application.", *(f"support.{name}." for name in fakes))
    ours = {name for name in names if name.startswith(("gol", "support"))}
    assert {name for name in ours if not name.startswith(permitted)} == set()
