"""Every runtime and enum that `_core` has, and finding them by name."""

from __future__ import annotations

from .. import _core
from .._errors import ParseError
from .._messages import either, quote, suggest
from .member import Member
from .table import BuiltinTable


def _load_tables() -> dict[str, dict[str, BuiltinTable]]:
    tables: dict[str, dict[str, BuiltinTable]] = {}
    for source in _core.tables():  # The neutral enums come first.
        table = tables.setdefault(source.runtime.name, {})[source.name] = BuiltinTable(source)
        table.family = tables[""].get(source.family)
    return tables


TABLES = _load_tables()  # By runtime and name. The neutral enums' runtime is "".
NEUTRAL = TABLES[""]
RUNTIMES = {name: next(iter(TABLES[name].values())).runtime for name in sorted(TABLES) if name}
RUNTIME_TABLES = [table for runtime in RUNTIMES for table in TABLES[runtime].values()]


def enums() -> list[type[Member]]:
    """Every runtime's enum classes."""
    return [table.newest() for table in RUNTIME_TABLES]


def lookup(name: str) -> type[Member]:
    """The enum called `name` here or upstream. Raises `ParseError` unless there is just one.

    >>> lookup("miopenDataType_t") is lookup("miopen.DataType")
    True
    """
    return find_table(name).newest()


def tables_named(name: str) -> list[BuiltinTable]:
    wanted = name.strip().replace("::", ".").removeprefix("enumbridge.")
    tables = [*NEUTRAL.values(), *RUNTIME_TABLES]
    return [table for table in tables if wanted in _names_of(table)]


def find_table(name: str) -> BuiltinTable:
    if not isinstance(name, str):
        raise ParseError(f"an enum's name is text such as 'onnx.DataType', not {quote(name)}")
    found = tables_named(name)
    if len(found) > 1:
        choices = either(table.title for table in found)
        raise ParseError(f"several enums are called {quote(name)}; choose {choices}")
    if not found:
        titles = {known: table.title for table in RUNTIME_TABLES for known in _names_of(table)}
        raise ParseError(f"no enum is called {quote(name)}; {suggest(name, titles)}")
    return found[0]


def find_runtime(name: str) -> _core.Runtime:
    runtime = RUNTIMES.get(name.strip().lower()) if isinstance(name, str) else None
    if runtime is None:
        raise ParseError(f"no runtime is called {quote(name)}; choose {either(RUNTIMES)}")
    return runtime


def element_type_table(runtime: str) -> BuiltinTable:
    """Of a runtime's enums of element types, the first in its header is the one for models."""
    tables = TABLES[find_runtime(runtime).name].values()
    return next(table for table in tables if table.family is NEUTRAL["ElementType"])


def _names_of(table: BuiltinTable) -> list[str]:
    upstream = table.upstream.replace("::", ".") or table.qualname
    return [table.title, table.qualname, upstream, f"{table.runtime.name}.{upstream}"]
