"""A kind of message, and finding its numbers in a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

# A whole number that is no part of a longer one, and that has no name behind it already.
NUMBER = r"(0|[1-9][0-9]{0,9})(?![0-9x]|\.[0-9]| <\w+>)"


class Hit(NamedTuple):
    """A number whose enum the text shows."""

    start: int
    number: int
    enum: str
    shown: str | None = None  # The member's name, where the line has that too.


class Format:
    """One kind of message.

    `pattern` is plain text, with `#` for each number and regular expressions in `{{...}}`. Every
    repeat in those has a bound, which keeps time linear. `enum` is that of all the numbers.
    `example` is a line as `explain` prints it.
    """

    def __init__(self, pattern: str, enum: str, example: str) -> None:
        self.enum, self.example = enum, example
        self._parts = re.split(r"\{\{(.*?)\}\}(?!\})", pattern)
        # Plain text that every match has. Looking for it is far cheaper than matching.
        self.cues = [cue for plain in self._parts[::2] for cue in plain.split("#")]
        self.cue = max(self.cues, key=len)

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        parts = list(self._parts)
        parts[::2] = ["#".join(map(re.escape, plain.split("#"))) for plain in parts[::2]]
        return re.compile("".join(parts).replace("#", NUMBER), re.ASCII)

    def hits(self, line: str) -> Iterator[Hit]:
        shown_group = self._regex.groupindex.get("shown")
        for match in self._regex.finditer(line):
            shown = match[shown_group] if shown_group else None
            for group, digits in enumerate(match.groups(), 1):
                if digits and group != shown_group:
                    yield Hit(match.start(group), int(digits), self.enum, shown)
