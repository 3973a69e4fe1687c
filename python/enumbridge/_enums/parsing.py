"""Turns what users pass into a member, or into an error that says what would work."""

from __future__ import annotations

import enum
import numbers
import operator
import re
from collections.abc import Callable
from typing import Any, TypeVar

from .._errors import ParseError
from .._messages import either, quote, suggest
from .member import Member

M = TypeVar("M", bound=Member)


def as_text(value: object) -> str | None:
    """The text in a `str`, or in `bytes` as ONNX stores it."""
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return str(value) if isinstance(value, str) and not isinstance(value, enum.Enum) else None


def as_number(value: object) -> int | None:
    """The number in an integer or in decimal digits, but not in a `bool` or a member."""
    if (text := as_text(value)) is not None:
        return int(text.strip()) if re.fullmatch(r"-?[0-9]{1,40}", text.strip()) else None
    if isinstance(value, (bool, enum.Enum)) or not isinstance(value, numbers.Integral):
        return None
    return operator.index(value) if hasattr(value, "__index__") else None  # timedelta64 has none.


def parser_of(cls: type[M], parse_slowly: Callable[[type[M], object], M]) -> Callable[[object], M]:
    """The class's `parse`, with one dictionary look-up for exact spellings and numbers."""
    by_number = {row.number: cls[row.name] for row in cls._rows}
    by_text = {spelling: cls[row.name] for row in cls._rows for spelling in row.spellings}
    by_text.update({str(number): member for number, member in by_number.items()})

    def parse(value: Any) -> M:
        """The member that a name, a number or a meaning stands for. Raises `ParseError`."""
        # The exact types: `True` and other enums' members would match by number.
        if type(value) is str:
            try:
                return by_text[value]
            except KeyError:
                pass
        elif type(value) is cls:
            return value
        elif type(value) is int and value in by_number:
            return by_number[value]
        return parse_slowly(cls, value)

    return parse


def parse_member(cls: type[M], value: object) -> M:
    if isinstance(value, enum.Enum):
        if not isinstance(value, Member) or value._table is not cls._table:
            raise ParseError(
                f"{cls._title} cannot parse {quote(value)}, a member of another enum; "
                "eb.convert translates by meaning"
            )
        if value.name in cls.__members__:
            return cls[value.name]
        raise ParseError(_why_not_text(cls, value.name))

    number, text = as_number(value), as_text(value)
    if number is not None:
        for row in cls._rows:
            if row.number == number:
                return cls[row.name]
        raise ParseError(_why_not_number(cls, number))
    if text is None:
        raise ParseError(f"{cls._title} takes a member, a name or a number, not {quote(value)}")
    rows = cls._table.spellings(cls._release).find(text)
    if len(rows) != 1:
        raise ParseError(_why_not_text(cls, text))
    return cls[rows[0].name]


def member_or_number(cls: type[M], value: object) -> M | int:
    """Like `parse`, but keeps a number without a member, and a member of another release."""
    if isinstance(value, Member) and value._table is cls._table:
        return value
    number = as_number(value)
    return cls.parse(value) if number is None or number in cls else number


def _why_not_number(cls: type[Member], number: int) -> str:
    members = sorted(cls, key=lambda member: abs(member - number))[:3]
    nearest = either(f"{member:d} ({member.name})" for member in sorted(members))
    return f"{cls._title} has no member with the number {quote(number)}; try {nearest}"


def _why_not_text(cls: type[Member], text: str) -> str:
    table = cls._table
    spellings = table.spellings(cls._release)
    if candidates := spellings.candidates(text):
        choices = either(row.name for row in candidates)
        return f"{quote(text)} names no one member of {cls._title}; choose {choices}"
    refusal = f"{cls._title} has no member {quote(text)}"
    for release, rows in table.history.items():
        if rows and len(found := table.spellings(release).find(text)) == 1:
            return f"{refusal}; {table.title}.at({release!r}) is the first to have {found[0].name}"
    return f"{refusal}; {suggest(text, spellings.names())}"
