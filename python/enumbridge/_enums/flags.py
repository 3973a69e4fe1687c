"""Users' enums of bit flags, whose combinations print and parse as `a|b`, just as in C++."""

from __future__ import annotations

import enum
import functools
import operator
from collections.abc import Callable
from typing import Any

from .._errors import ParseError
from .._messages import quote
from .member import Member
from .parsing import as_number, as_text, parse_member
from .table import Table


class Flags(Member, enum.IntFlag):  # type: ignore[misc]  # Only to mypy is Member an IntEnum.
    """A flag, or several."""

    def __reduce_ex__(self, protocol: object) -> tuple[Callable[[str], Member], tuple[str]]:
        return self._restore, (self._text,)


def _combiner(combine: Callable[[int, int], int]) -> Callable[[Flags, object], Any]:
    def combined(flags: Flags, other: object) -> Any:
        is_foreign = isinstance(other, enum.Enum) and type(other) is not type(flags)
        if is_foreign or not isinstance(other, int):
            raise TypeError(f"cannot combine {flags!r} with {quote(other)}")
        return flags.parse(combine(int(flags), int(other)))

    return combined


class FlagsTable(Table):
    base = Flags

    def _make_class(self, release: str | None) -> type[Member]:
        cls: Any = super()._make_class(release)
        # Set last, since `enum` puts its own on every class, and those take any enum's member.
        cls.__or__ = cls.__ror__ = _combiner(operator.or_)
        cls.__and__ = cls.__rand__ = _combiner(operator.and_)
        cls.__xor__ = cls.__rxor__ = _combiner(operator.xor)
        every_flag = functools.reduce(operator.or_, (row.number for row in self.rows))
        cls.__invert__ = lambda flags: flags ^ every_flag
        made: type[Member] = cls
        return made

    def _parse_slowly(self, cls: Any, value: object) -> Member:
        bits, text = as_number(value), as_text(value)
        if bits is None:
            bits = 0
            for part in [value] if text is None else text.split("|"):
                bits |= int(parse_member(cls, part))
        if any(row.number == bits for row in self.rows):
            return super()._parse_slowly(cls, bits)

        texts, covered = [], 0
        for row in self.rows:
            if row.number & bits == row.number and row.number & ~covered:
                texts.append(row.text)
                covered |= row.number
        if covered != bits:
            flags = ", ".join(f"{row.name} = {row.number}" for row in self.rows[:8])
            raise ParseError(
                f"{self.title} has no flags that make up {quote(bits)}; it has {flags}"
            )
        combination: Member = enum.EnumMeta.__call__(cls, bits)
        combination._furnish("|".join(texts) or "0", None)
        return combination
