"""Users' enums of bit flags, whose combinations print and parse as `a|b`, just as in C++."""

from __future__ import annotations

import enum
import functools
import operator
from collections.abc import Callable, Iterator
from typing import Any

from .._errors import ParseError
from .._messages import quote
from .member import Member
from .parsing import as_number, as_text, parse_member
from .table import Table


class Flags(Member, enum.IntFlag):  # type: ignore[misc]  # Only to mypy is Member an IntEnum.
    """A flag, or several."""

    _parts: list[Flags]  # The members that make it up, if any do.

    def __iter__(self) -> Iterator[Flags]:
        return iter(getattr(self, "_parts", [self] if self else []))

    def __reduce_ex__(self, protocol: object) -> tuple[Callable[[str], Member], tuple[str]]:
        return self._restore, ("|".join(str(part.name) for part in self) or str(self._value_),)


def _combiner(combine: Callable[[int, int], int]) -> Callable[[Flags, object], Any]:
    def combined(flags: Flags, other: object) -> Any:
        is_foreign = isinstance(other, enum.Enum) and type(other) is not type(flags)
        if is_foreign or not isinstance(other, int):
            raise TypeError(f"cannot combine {flags!r} with {quote(other)}")
        return flags.parse(combine(int(flags), int(other)))

    return combined


class FlagsTable(Table):
    base = Flags

    @functools.cached_property
    def _every_flag(self) -> int:
        return functools.reduce(operator.or_, (row.number for row in self.rows))

    def _make_class(self, release: str | None) -> type[Member]:
        cls: Any = super()._make_class(release)
        # Set last, since `enum` puts its own on every class, and those take any enum's member.
        cls.__or__ = cls.__ror__ = _combiner(operator.or_)
        cls.__and__ = cls.__rand__ = _combiner(operator.and_)
        cls.__xor__ = cls.__rxor__ = _combiner(operator.xor)
        cls.__invert__ = lambda flags: flags ^ self._every_flag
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
        if bits & ~self._every_flag:
            flags = ", ".join(f"{row.name} = {row.number}" for row in self.rows[:8])
            raise ParseError(f"{self.title} has no flags for all of {quote(bits)}; it has {flags}")
        return self._combination(cls, bits)

    def _combination(self, cls: Any, bits: int) -> Flags:
        parts, covered = [], 0
        for member in cls.__members__.values():
            if int(member) & bits == member and int(member) & ~covered:
                parts.append(member)
                covered |= int(member)
        combination: Flags = enum.EnumMeta.__call__(cls, bits)
        # Masks may leave bits that no members make up.
        combination._parts = parts if covered == bits else []
        combination._name_ = "|".join(str(part.name) for part in combination._parts)
        text = "|".join(map(str, parts)) or "0"
        combination._furnish(text if covered == bits else f"{cls.__name__}({bits})", None)
        return combination
