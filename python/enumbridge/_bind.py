"""Makes the class for `enumbridge::bind<E>`.

Users' compiled modules call `make_class`, so its name, place and arguments stay as they are.
"""

from __future__ import annotations

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from ._enums import catalogue
from ._enums.flags import FlagsTable
from ._enums.member import Member
from ._enums.row import Row
from ._enums.table import Table
from ._errors import Error


def make_class(
    scope: ModuleType | type, name: str, rows: Sequence[Any], family: str, is_flags: bool
) -> type[Member]:
    kind = FlagsTable if is_flags else Table
    if isinstance(scope, ModuleType):
        table = kind(scope.__name__, name)
    else:
        table = kind(scope.__module__, f"{scope.__qualname__}.{name}")
    table.rows, table.family = tuple(map(Row._make, rows)), catalogue.NEUTRAL.get(family)

    taken = {"mro", "parse", *Member.__annotations__, *dir(int), *vars(Member)}
    for row in table.rows:
        is_reserved = row.name.startswith("_") and row.name.endswith("_")
        if row.name in taken or is_reserved:
            example = f'python_name{{"{row.name.strip("_")}_"}}'
            raise Error(
                f"the member {row.name!r} of {table.title} would hide an attribute of its class: "
                f"give it another name with a fact in its row, such as {example}"
            )
    numbers = {str(row.number) for row in table.rows}
    for row in table.rows:
        if row.text in numbers and row.text != str(row.number):
            raise Error(
                f"{row.name} of {table.title} prints as {row.text}, which would parse as another "
                "member's number: give it another label"
            )
    return table.newest()
