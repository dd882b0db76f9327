"""Imports point inward, and only the composition root knows the adapters behind the ports."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src"

ROOT = {"gol", "gol.__main__", "gol.bootstrap", "gol.library"}
LAYERS = ["gol.domain", "gol.application", "gol.adapters"]
CONCRETE = {"cli", "clock", "gif", "plain", "randomness", "terminal"}
# All that the inner layers may import from outside: no click, time, random, os or their like.
PURE = {
    "attrs",
    "bisect",
    "collections",
    "enum",
    "fractions",
    "functools",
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
    if in_adapter and layer(name) == layer(module) and rest[1] in CONCRETE:
        return module.split(".")[2] == rest[1]
    return layer(name) <= layer(module)


def faults(module, source):
    if module.removesuffix(".__init__") in ROOT:
        return []
    if layer(module) == len(LAYERS):
        return [f"{module} is in no layer"]
    return [f"{module} imports {n}" for n in imports(module, source) if not allowed(module, n)]


def test_the_source_keeps_to_its_layers():
    modules = {
        ".".join(p.relative_to(SOURCE).with_suffix("").parts): p for p in SOURCE.rglob("*.py")
    }
    assert "gol.domain.rules" in modules
    assert [f for name, path in modules.items() for f in faults(name, path.read_bytes())] == []


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("gol.domain.x", "from gol.application.ports import Clock"),
        ("gol.domain.x", "from ..adapters import clock"),
        ("gol.domain.x", "def f():\n    import os.path"),
        ("gol.domain.x", "import gol"),
        ("gol.application.x", "from gol import adapters"),
        ("gol.application.x", "import click"),
        ("gol.application.x", "from time import sleep"),
        ("gol.application.x", "import random"),
        ("gol.adapters.cli.x", "from gol.adapters.terminal import screen"),
        ("gol.adapters.cli.x", "from gol.bootstrap import main"),
        ("gol.stray", ""),
    ],
)
def test_the_check_catches(module, source):
    assert len(faults(module, source)) == 1
