"""The base class of every enum, and what its members do differently from a plain `IntEnum`'s."""

from __future__ import annotations

import copyreg
import enum
import numbers
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from typing_extensions import Self

    from .row import Rows
    from .table import Table

    _Base = enum.IntEnum
else:
    _Base = enum.Enum  # Subclasses add IntEnum or IntFlag. Python lets no class have both.


class MemberType(enum.EnumMeta):
    def __call__(cls: Any, value: object, *args: Any, **kwargs: Any) -> Any:
        if args or kwargs:  # The form that makes a new class.
            return enum.EnumMeta.__call__(cls, value, *args, **kwargs)
        return cls.parse(value)

    def __contains__(cls: Any, value: object) -> bool:
        if isinstance(value, cls):
            return True
        is_number = isinstance(value, numbers.Integral) and not isinstance(value, bool)
        return is_number and any(member == value for member in cls.__members__.values())


class Member(_Base, metaclass=MemberType):
    """The base of every enum here, and of those that `bind` makes. It is for annotations."""

    _table: ClassVar[Table]
    _rows: ClassVar[Rows]
    _release: ClassVar[str | None]  # The first release with these rows; None for the newest.
    _title: ClassVar[str]  # How messages name the class.

    _text: str
    _meaning: Member | None
    _conversions: dict[type, Any]

    if TYPE_CHECKING:

        def __new__(cls, value: object) -> Self: ...

        # Each class gets a function of its own, which is faster than a class method.
        @classmethod
        def parse(cls, value: object) -> Self: ...

    @classmethod
    def at(cls, release: str) -> type[Self]:
        """The enum as of a release of its runtime, such as "6.2" or "rocm-6.2.4"."""
        found: type[Any] = cls._table.at(release)
        return found

    @property
    def meaning(self) -> Member | None:
        """The member of a neutral enum that means exactly the same, or None."""
        return self._meaning

    def _furnish(self, text: str, meaning: Member | None) -> None:
        self._text, self._meaning, self._conversions = text, meaning, {}

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<{self._title}.{self._name_ or self._text}: {self._value_}>"

    def __format__(self, spec: str) -> str:
        wants_number = spec.endswith(tuple("bcdeEfFgGnoxX%"))
        return format(self._value_ if wants_number else self._text, spec)

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        if not isinstance(other, Member):
            return int.__eq__(self, other)
        same_name = self._table is other._table and self._name_ == other._name_
        return same_name and self._value_ == other._value_

    def __ne__(self, other: object) -> bool:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not equal

    __hash__ = int.__hash__

    def __reduce_ex__(self, protocol: object) -> tuple[Callable[[str], Member], tuple[str]]:
        return self._restore, (self._name_,)

    @classmethod
    def _restore(cls, name: str) -> Member:
        """Stored pickles call this by name. It also finds a member that has since been removed."""
        if name in cls.__members__:
            return cls[name]
        if releases := list(cls._table.numbers_of(name)):
            return cls.at(releases[-1])[name]
        return cls.parse(name)


class IntMember(Member, enum.IntEnum):  # type: ignore[misc]  # To mypy, Member is one already.
    """A member of an enum that is no set of flags."""


def _reduce_class(cls: Any) -> Any:
    release = getattr(cls, "_release", None)
    if release is None:
        return cls.__qualname__
    return operator.methodcaller("at", release), (cls._table.newest(),)


copyreg.pickle(MemberType, _reduce_class)
