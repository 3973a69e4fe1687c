"""Writes names into a log that arrives in pieces of any size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from .scanner import BYTE_ORDER_MARK, TRIGGERS, Finding, Scanner


def split_lines(texts: Iterable[str]) -> Iterator[tuple[list[str], str | None]]:
    """For each piece, the lines that it ends and the text after them.

    A last line without a line break comes last, with None.
    """
    unfinished: list[str] = []
    for text in texts:
        *lines, rest = text.split("\n")
        if lines:
            lines[0] = "".join([*unfinished, lines[0]])
            unfinished.clear()
        unfinished.append(rest)
        yield lines, rest
    yield ["".join(unfinished)], None


def annotate(texts: Iterable[str], scanner: Scanner, before: str, after: str) -> Iterator[str]:
    """The log with each `<name>` between `before` and `after`, as soon as a piece allows."""
    bar = _ProgressBar()
    for lines, rest in split_lines(texts):
        first = scanner.line_count + 1
        for number, findings in groupby(list(scanner.scan(lines)), lambda found: found.line):
            lines[number - first] = _named(lines[number - first], findings, before, after)
        if lines:
            yield "\n".join(lines)[bar.shown :] + ("" if rest is None else "\n")
            bar = _ProgressBar()
        yield bar.add(rest or "")


def _named(line: str, findings: Iterable[Finding], before: str, after: str) -> str:
    parts, done = [], 0
    for found in findings:
        uncounted = found.line == 1 and line.startswith(BYTE_ORDER_MARK)
        end = uncounted + found.column - 1 + len(str(found.number))
        parts += [line[done:end], f" {before}<{found.member.name}>{after}"]
        done = end
    return "".join([*parts, line[done:]])


class _ProgressBar:
    """Lets a line that keeps redrawing itself be seen before it ends."""

    def __init__(self) -> None:
        self.shown = 0
        self._waiting: str | None = ""  # None once the line may hold a number to name.

    def add(self, text: str) -> str:
        """What may be shown now: all before the latest drawing."""
        if self._waiting is None:
            return ""
        waiting = self._waiting + text
        if len(waiting) > 1 << 17 or any(trigger in waiting for trigger in TRIGGERS):
            self._waiting = None
            return ""
        cut = waiting.rfind("\r", 0, len(waiting) - 1) + 1  # A last `\r` may be half a line break.
        self.shown, self._waiting = self.shown + cut, waiting[cut:]
        return waiting[:cut]
