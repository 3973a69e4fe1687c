"""Fills the public modules on demand, so that an import costs only what is used."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Mapping, Sequence

from ._enums import catalogue


def publish(module_name: str, homes: Mapping[str, Sequence[str]] | None = None) -> None:
    """Gives a public module its enums, and the names that `homes` lists by private module."""
    namespace = vars(sys.modules[module_name])
    runtime = module_name.partition(".")[2]
    tables = catalogue.TABLES[runtime]
    home_of = {name: home for home, names in (homes or {}).items() for name in names}
    submodules = [] if runtime else list(catalogue.RUNTIMES)

    def load(name: str) -> object:
        if name in tables:
            namespace[name] = tables[name].newest()
        elif name in home_of:
            namespace[name] = getattr(importlib.import_module(f"enumbridge.{home_of[name]}"), name)
        elif name in submodules:
            return importlib.import_module(f"enumbridge.{name}")
        else:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        return namespace[name]

    # Without the submodules: a star import must not hide the real `onnx` or `torch`.
    exported = sorted([*tables, *home_of])
    namespace.update(__all__=exported, __getattr__=load, __dir__=lambda: [*exported, *submodules])
