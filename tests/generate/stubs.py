"""The public modules' stubs, and the module itself for a runtime that has none yet."""

import runpy
from pathlib import Path
from unittest import mock

from enumbridge import _lazy
from enumbridge._enums import catalogue
from enumbridge._enums.table import BuiltinTable

RUNTIME_MODULE = '''"""{title}'s enums."""

from . import _lazy

_lazy.publish(__name__)
'''
NOTICE = "# Generated from the C++ tables by `python -m tests.generate`."


def files(package: Path) -> dict[Path, str]:
    made = {}
    for runtime, tables in catalogue.TABLES.items():
        module = package / f"{runtime or '__init__'}.py"
        if not module.exists():
            made[module] = RUNTIME_MODULE.format(title=catalogue.RUNTIMES[runtime].title)
        made[module.with_suffix(".pyi")] = _stub(module, list(tables.values()))
    return made


def _homes(module: Path) -> dict[str, list[str]]:
    """What the module in this checkout publishes, whichever copy is installed."""
    if not module.exists():
        return {}
    with mock.patch.object(_lazy, "publish") as publish:
        runpy.run_path(str(module), run_name="enumbridge.stubbed")
    _, *homes = publish.call_args.args
    return homes[0] if homes else {}


def _stub(module: Path, tables: list[BuiltinTable]) -> str:
    is_package = module.stem == "__init__"
    imports = [
        f"from .{home} import {name} as {name}"
        for home, names in _homes(module).items()
        for name in names
    ]
    imports.append("from ._enums.member import Member as _Member")
    if is_package:
        imports += [f"from . import {runtime} as {runtime}" for runtime in catalogue.RUNTIMES]
    else:
        families = {table.family.qualname for table in tables if table.family}
        imports += [f"from . import {family} as _{family}" for family in families]
    parts = [NOTICE, "\n".join(sorted(imports)), *["__version__: str"] * is_package]
    return "\n\n".join(parts + [_class(table) for table in tables]) + "\n"


def _class(table: BuiltinTable) -> str:
    lines = [f"class {table.qualname}(_Member):", f'    """{table.newest().__doc__}"""', ""]
    lines += [f"    {row.name} = {row.number}" for row in table.rows]
    if table.family:
        meaning = table.qualname if table.family is table else f"_{table.family.qualname} | None"
        lines += ["    @property", f"    def meaning(self) -> {meaning}: ..."]
    return "\n".join(lines)
