"""The command finder puts off loading the modules that a command needs only for some inputs.

A module that is listed here is run when one of its names is first used. That takes effect wherever
it is imported as `from package import module`. Any other form of import simply loads it at once,
so this list changes only how soon a command starts.
"""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

_DEFERRED = {
    "gol.adapters": ["files"],
    "gol.adapters.cli": ["data_lines"],
    "gol.adapters.native": ["larger_than_life", "states"],
    "gol.adapters.patterns": ["catalog", "rule_places", "search_path", "tidy"],
    "gol.adapters.patterns.formats": [
        "archive",
        "catagolue",
        "gzipped",
        "life",
        "macrocell",
        "mcell",
        "plaintext",
        "state_runs",
    ],
    "gol.adapters.rendering": ["shell"],
    "gol.application": ["kernels", "soups"],
    "gol.domain": ["apgsearch"],
    "gol.domain.analysis": ["apgcode"],
    "gol.domain.engines": ["bitwise", "board", "python_pool", "tube"],
    "gol.domain.engines.states": ["board", "edges", "plane", "pool"],
    "gol.domain.rules": ["generations", "history", "isotropic", "map_rule", "rule_files"],
    "gol.domain.rules.larger_than_life": ["rule", "spelling"],
}


def defer_imports() -> None:
    """Put a module that loads itself on first use in the place of each that is not loaded yet."""
    for package, names in _DEFERRED.items():
        for name in names:
            full_name = f"{package}.{name}"
            if full_name in sys.modules:
                continue
            spec = find_spec(full_name)
            assert spec
            assert spec.loader
            spec.loader = LazyLoader(spec.loader)
            module = sys.modules[full_name] = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(import_module(package), name, module)
