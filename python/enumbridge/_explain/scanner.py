"""Runs the formats over a log's lines, and turns their hits into members."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._enums import catalogue, releases
from .._enums.member import Member
from .._enums.table import BuiltinTable
from .._errors import ReleaseError
from . import text_dumps
from .format import Format, Hit
from .formats import FORMATS
from .miopen_blocks import Blocks

BYTE_ORDER_MARK = "\ufeff"
# Every format has one of these in its plain text. Most lines have none, and are passed over.
TRIGGERS = ("ype", "MIOpen", "mode", "Cast", "Desc = ", "workspace = ", "i: ")

_ROCM = ("migraphx", "miopen")
_TABLES = {table.title: table for table in catalogue.RUNTIME_TABLES}


def _formats_by_trigger() -> dict[str, list[Format]]:
    by_trigger: dict[str, list[Format]] = {trigger: [] for trigger in TRIGGERS}
    for formats in FORMATS.values():
        for kind in formats:
            triggers = [t for t in TRIGGERS if any(t in cue for cue in kind.cues)]
            by_trigger[triggers[-1]].append(kind)  # The later ones are the rarer.
    return by_trigger


_FORMATS_BY_TRIGGER = _formats_by_trigger()


class Finding(NamedTuple):
    """A number in a log, and its `member`. `line` and `column` count characters from 1."""

    line: int
    column: int
    number: int
    enum: str
    member: Member


class Scanner:
    """Reads one log, which may come in several calls to `scan`."""

    def __init__(self, release: str | None) -> None:
        if release is not None:
            releases.match(catalogue.RUNTIMES["miopen"], release)  # Refuses a bad one at once.
        self._release = release
        self._members: dict[str, dict[int, Member]] = {}
        self._blocks = Blocks()
        self._earlier_lines: deque[str] = deque(maxlen=64)
        self.line_count = self.finding_count = 0

    def scan(self, lines: Iterable[str]) -> Iterator[Finding]:
        # This loop sees every line, so it does as little as it can.
        remember, in_bare_block = self._earlier_lines.appendleft, self._blocks.may_be_bare
        for self.line_count, line in enumerate(lines, self.line_count + 1):  # noqa: B020
            for trigger in TRIGGERS:
                if trigger in line or in_bare_block:
                    yield from self._findings(line)
                    break
            remember(line)

    def _findings(self, line: str) -> Iterator[Finding]:
        if self.line_count == 1:
            line = line.removeprefix(BYTE_ORDER_MARK)
        hits = [
            hit
            for trigger, formats in _FORMATS_BY_TRIGGER.items()
            if trigger in line
            for kind in formats
            if kind.cue in line
            for hit in kind.hits(line)
        ]
        if spanning := self._blocks.hit(line) or text_dumps.hit(line, self._earlier_lines):
            hits.append(spanning)
        for start, hit in sorted({hit.start: hit for hit in hits}.items()):
            member = self._member(hit)
            if member is not None:
                self.finding_count += 1
                yield Finding(self.line_count, start + 1, hit.number, hit.enum, member)

    def _member(self, hit: Hit) -> Member | None:
        table = _TABLES[hit.enum]
        if hit.enum not in self._members:
            self._members[hit.enum] = {int(member): member for member in self._class_of(table)}
        member = self._members[hit.enum].get(hit.number)
        if hit.shown is None or (member is not None and member.name == hit.shown):
            return member
        # The line itself shows that it is from another release.
        for release, rows in reversed(table.history.items()):
            if any((row.name, row.number) == (hit.shown, hit.number) for row in rows):
                return table.at(release)[hit.shown]
        return None

    def _class_of(self, table: BuiltinTable) -> Iterable[Member]:
        if self._release is None or table.runtime.name not in _ROCM:
            return table.newest()
        try:
            return table.at(self._release)
        except ReleaseError:
            return ()  # That release lacks the enum, so its numbers mean something else.
