"""One enum through all its releases, and the Python classes that are made of it."""

from __future__ import annotations

from _thread import RLock  # `threading` would add a twentieth to the import time.
from functools import cached_property
from typing import Any

from .. import _core
from .._errors import ReleaseError
from .._messages import quote
from . import releases
from .member import IntMember, Member
from .parsing import parse_member, parser_of
from .row import Row, Rows
from .spellings import Spellings

# Reentrant, since making a class makes its family's first.
_making_a_class = RLock()


class Table:
    """What all enums have. A release of None stands for the newest rows."""

    rows: Rows
    family: Table | None
    base: type[Member] = IntMember

    def __init__(self, module: str, qualname: str) -> None:
        self.module, self.qualname = module, qualname
        self.title = f"{module}.{qualname}".removeprefix("enumbridge.")
        self._classes: dict[str | None, type[Member]] = {}
        self._spellings: dict[str | None, Spellings] = {}

    @cached_property
    def history(self) -> dict[str, Rows]:
        """The rows of each release read, oldest first; none where that release lacks the enum."""
        return {}

    def newest(self) -> type[Member]:
        return self._class_of(None)

    def at(self, release: str) -> type[Member]:
        raise ReleaseError(f"{self.title} has no releases, so leave out {quote(release)}")

    def as_of(self, release: str | None) -> type[Member]:
        return self.newest() if release is None else self.at(release)

    def numbers_of(self, name: str) -> dict[str, int]:
        """The member's number in each release that has it, oldest first."""
        return {
            release: row.number
            for release, rows in self.history.items()
            for row in rows
            if row.name == name
        }

    def spellings(self, release: str | None = None) -> Spellings:
        if release not in self._spellings:
            meanings = self.family.rows if self.family else ()
            self._spellings[release] = Spellings(self._rows_of(release), meanings)
        return self._spellings[release]

    def _rows_of(self, release: str | None) -> Rows:
        return self.rows if release is None else self.history[release]

    def _class_of(self, release: str | None) -> type[Member]:
        with _making_a_class:
            if release not in self._classes:
                self._classes[release] = self._make_class(release)
            return self._classes[release]

    def _make_class(self, release: str | None) -> type[Member]:
        rows = self._rows_of(release)
        make: Any = self.base
        cls: Any = make(
            self.qualname.rpartition(".")[2],
            [(row.name, row.number) for row in rows],
            module=self.module,
            qualname=self.qualname,
        )
        cls._table, cls._rows, cls._release = self, rows, release
        cls._title = self.title if release is None else f"{self.title}[{self._span(release)}]"
        cls.__doc__ = self._describe()
        cls.parse = staticmethod(parser_of(cls, self._parse_slowly))

        family = self.family.newest() if self.family and self.family is not self else cls
        # Backwards, so that of the rows that share a number the first has the last word.
        meanings = {row.number: family.parse(row.meaning) for row in rows[::-1] if row.meaning}
        for row in rows[::-1]:
            cls[row.name]._furnish(row.text, meanings.get(row.number))
        made: type[Member] = cls
        return made

    def _span(self, first: str) -> str:
        last = [name for name, rows in self.history.items() if rows == self.history[first]][-1]
        return first if last == first else f"{first}-{last}"

    def _parse_slowly(self, cls: Any, value: object) -> Member:
        member: Member = parse_member(cls, value)
        return member

    def _describe(self) -> str:
        return f"The C++ enum {self.qualname}."


class BuiltinTable(Table):
    """A table in `_core`. Its rows are fetched when they are first needed."""

    def __init__(self, source: _core.Table) -> None:
        self.runtime, self.upstream, self._source = source.runtime, source.upstream, source
        super().__init__(f"enumbridge.{self.runtime.name}".rstrip("."), source.name)

    @cached_property
    def rows(self) -> Rows:  # type: ignore[override]
        return tuple(map(Row._make, self._source.newest_rows()))

    @cached_property
    def history(self) -> dict[str, Rows]:
        def rows_at(release: str) -> Rows:
            rows = map(Row._make, self._source.rows_at(releases.version(release)))
            return tuple(sorted(rows, key=lambda row: row.number))

        return {release: rows_at(release) for release in releases.releases_read(self.runtime)}

    def at(self, release: str) -> type[Member]:
        match = releases.match(self.runtime, release)
        if not self.history[match.release]:
            known = [name for name, rows in self.history.items() if rows]
            span = " to ".join(dict.fromkeys([known[0], known[-1]]))
            raise ReleaseError(f"{self.title} is known in {span}, not in {quote(release)}")
        rows = self._rows_matching(match)
        if set(rows) == set(self.rows):
            return self.newest()
        return self._class_of(next(name for name in self.history if self.history[name] == rows))

    def rows_at(self, release: str) -> Rows:
        """The rows in any release that a user may name, with a warning where they are in doubt."""
        return self._rows_matching(releases.match(self.runtime, release))

    def _rows_matching(self, match: releases.Match) -> Rows:
        rows = self.history[match.release]
        is_certain = match.exact or (match.following and self.history[match.following] == rows)
        if not is_certain:
            match.warn_of_doubt(self.runtime)
        return rows

    def _describe(self) -> str:
        if not self.runtime.name:
            return f"The neutral {self.qualname} enum: what the runtimes' members mean."
        return f"`{self.upstream}` of {self.runtime.title}."
