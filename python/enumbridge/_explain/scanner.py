"""Runs the formats over a log's lines, and turns their hits into members."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from .. import _core
from .._enums import catalogue, releases
from .._enums.member import Member
from .._errors import ReleaseError
from . import miopen_blocks, text_dumps
from .formats import FORMATS

_BYTE_ORDER_MARK = "\ufeff"
_TABLES = {table.title: table for table in catalogue.RUNTIME_TABLES}
_ONE_LINERS = list(chain(*FORMATS.values()))
_LINES_REMEMBERED = 64

# Most lines have no cue, and are passed over. The others go to the readers whose cues they have:
# the one-line formats by their index, and these two.
_BLOCKS, _DUMPS = len(_ONE_LINERS), len(_ONE_LINERS) + 1
find_cues = _core.CueFinder(
    [*([kind.cue] for kind in _ONE_LINERS), miopen_blocks.CUES, text_dumps.CUES]
).find


@dataclass(frozen=True)
class Finding:
    """A number in a log, and its `member`. `line` and `column` count characters from 1."""

    line: int
    column: int
    number: int
    enum: str
    member: Member


# A line's index, where in it the number starts, the number, its enum and its member.
Named = tuple[int, int, int, str, Member]


class Scanner:
    """Reads one log, some lines at a time. `count` is how many numbers it has named."""

    def __init__(self, release: str | None) -> None:
        if release is not None:
            releases.match(catalogue.RUNTIMES["miopen"], release)  # Refuses a bad one at once.
        self._release = release
        self._members: dict[tuple[str, int, str | None], Member] = {}
        self._blocks = miopen_blocks.Blocks()
        self._earlier: list[str] = []
        self._line_count = self.count = 0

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
        for index, readers in self._lines_to_read(lines):
            line, hits = lines[index], []
            for reader in readers:
                if reader == _BLOCKS:
                    hits += self._blocks.hits(line)
                elif reader == _DUMPS:
                    hits += text_dumps.hits(line, self._lines_before(lines, index))
                else:
                    hits += _ONE_LINERS[reader].hits(line)
            if len(hits) > 1:  # Several formats may have seen one number.
                hits = sorted({hit[0]: hit for hit in hits}.values())
            for start, number, enum, shown in hits:
                member = self._members.get((enum, number, shown))
                if member is not None or (member := self._member(enum, number, shown)) is not None:
                    named.append((index, start, number, enum, member))
        self._earlier = (self._earlier + lines[-_LINES_REMEMBERED:])[-_LINES_REMEMBERED:]
        self._line_count += len(lines)
        self.count += len(named)
        return named

    def _lines_to_read(self, lines: list[str]) -> Iterator[tuple[int, list[int]]]:
        """Those with a cue, and all while a block is open whose lines may have no prefix."""
        unconfirmed, next_index = self._blocks.unconfirmed, 0
        for index, readers in [*find_cues(lines), (len(lines), [])]:
            while unconfirmed and next_index < index:
                yield next_index, [_BLOCKS]
                next_index += 1
            if readers:
                yield index, [*{*readers, _BLOCKS}] if unconfirmed else readers
            next_index = index + 1

    def _lines_before(self, lines: list[str], index: int) -> Iterator[str]:
        recent = lines[max(0, index - _LINES_REMEMBERED) : index]
        yield from islice(chain(reversed(recent), reversed(self._earlier)), _LINES_REMEMBERED)

    def _member(self, enum: str, number: int, shown: str | None) -> Member | None:
        table = _TABLES[enum]
        release = self._release if releases.counts_in_rocm(table.runtime) else None
        try:
            cls = table.as_of(release)
        except ReleaseError:
            return None  # That release lacks the enum, so the number means something else.
        member = cls(number) if number in cls else None
        if shown is not None and (member is None or member.name != shown):
            # The line itself shows that it is from another release.
            agreeing = [other for other, had in table.numbers_of(shown).items() if had == number]
            member = table.at(agreeing[-1])[shown] if agreeing else None
        if member is not None:
            self._members[enum, number, shown] = member
        return member
