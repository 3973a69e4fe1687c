"""Runs the formats over a log's lines, and turns their hits into members."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from .. import _core
from .._enums import catalogue, releases
from .._enums.member import Member
from .._errors import ReleaseError
from . import miopen_blocks, text_dumps
from .format import Hit
from .formats import FORMATS

_BYTE_ORDER_MARK = "\ufeff"
_ROCM = ("migraphx", "miopen")
_TABLES = {table.title: table for table in catalogue.RUNTIME_TABLES}
_ONE_LINERS = list(chain(*FORMATS.values()))
_CUES = [*(kind.cue for kind in _ONE_LINERS), miopen_blocks.CUE, *text_dumps.CUES]
_LINES_REMEMBERED = 64

# Most lines have no cue, and are passed over.
find_cues = _core.CueFinder(_CUES).find


class Finding(NamedTuple):
    """A number in a log, and its `member`. `line` and `column` count characters from 1."""

    line: int
    column: int
    number: int
    enum: str
    member: Member


# A line's index, where in it the number starts, the number, its enum and its member.
Named = tuple[int, int, int, str, Member]


class Scanner:
    """Reads one log, some lines at a time."""

    def __init__(self, release: str | None) -> None:
        if release is not None:
            releases.match(catalogue.RUNTIMES["miopen"], release)  # Refuses a bad one at once.
        self._release = release
        self._members: dict[tuple[str, int, str | None], Member] = {}
        self._blocks = miopen_blocks.Blocks()
        self._readers: list[Callable[[str], list[Hit]]] = [kind.hits for kind in _ONE_LINERS]
        self._readers += [self._blocks.hits, *[self._hits_in_dump] * len(text_dumps.CUES)]
        self._earlier: list[str] = []
        self._lines: list[str] = []
        self._index = self._line_count = self.count = 0

    def findings(self, lines: list[str]) -> list[Finding]:
        first = self._line_count + 1
        uncounted = first == 1 and bool(lines) and lines[0].startswith(_BYTE_ORDER_MARK)
        return [
            Finding(first + index, start + 1 - (uncounted and index == 0), number, enum, member)
            for index, start, number, enum, member in self.scan(lines)
        ]

    def scan(self, lines: list[str]) -> list[Named]:
        """The numbers in the log's next lines, in order."""
        named: list[Named] = []
        self._lines, readers, members = lines, self._readers, self._members
        for index, cues in self._lines_to_read():
            self._index, line, hits = index, lines[index], []
            for cue in cues:
                hits += readers[cue](line)
            if len(cues) > 1:  # Several formats may have seen one number.
                hits = sorted({hit[0]: hit for hit in hits}.values())
            for start, number, enum, shown in hits:
                member = members.get((enum, number, shown))
                if member is not None or (member := self._member(enum, number, shown)) is not None:
                    named.append((index, start, number, enum, member))
        self._earlier = (self._earlier + lines[-_LINES_REMEMBERED:])[-_LINES_REMEMBERED:]
        self._line_count += len(lines)
        self.count += len(named)
        return named

    def _lines_to_read(self) -> Iterator[tuple[int, list[int]]]:
        """Those with a cue, and all while a block is open whose lines may have no prefix."""
        in_bare_block, block_cue, next_index = self._blocks.may_be_bare, len(_ONE_LINERS), 0
        for index, cues in [*find_cues(self._lines), (len(self._lines), [])]:
            while in_bare_block and next_index < index:
                yield next_index, [block_cue]
                next_index += 1
            if cues:
                yield index, [*cues, block_cue] if in_bare_block and block_cue not in cues else cues
            next_index = index + 1

    def _hits_in_dump(self, line: str) -> list[Hit]:
        recent = self._lines[max(0, self._index - _LINES_REMEMBERED) : self._index]
        earlier = chain(reversed(recent), reversed(self._earlier))
        return text_dumps.hits(line, islice(earlier, _LINES_REMEMBERED))

    def _member(self, enum: str, number: int, shown: str | None) -> Member | None:
        table = _TABLES[enum]
        release = self._release if table.runtime.name in _ROCM else None
        try:
            cls = table.newest() if release is None else table.at(release)
        except ReleaseError:
            return None  # That release lacks the enum, so the number means something else.
        member = cls(number) if number in cls else None
        if shown is not None and (member is None or member.name != shown):
            # The line itself shows that it is from another release.
            agreeing = [
                table.at(other)[shown]
                for other, rows in table.history.items()
                if any((row.name, row.number) == (shown, number) for row in rows)
            ]
            member = agreeing[-1] if agreeing else None
        if member is not None:
            self._members[enum, number, shown] = member
        return member
