"""Writes names into a log that arrives in pieces of any size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from .scanner import Scanner, find_cues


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
        for index, named in groupby(scanner.scan(lines), itemgetter(0)):
            line, parts, done = lines[index], [], 0
            for _, start, number, _, member in named:
                end = start + len(str(number))
                parts.append(f"{line[done:end]} {before}<{member._name_}>{after}")
                done = end
            lines[index] = "".join(parts) + line[done:]
        if lines:
            yield "\n".join(lines)[bar.shown :] + ("" if rest is None else "\n")
            bar = _ProgressBar()
        yield bar.add(rest or "")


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
        if len(waiting) > 1 << 17 or find_cues([waiting]):
            self._waiting = None
            return ""
        cut = waiting.rfind("\r", 0, len(waiting) - 1) + 1  # A last `\r` may be half a line break.
        self.shown, self._waiting = self.shown + cut, waiting[cut:]
        return waiting[:cut]
