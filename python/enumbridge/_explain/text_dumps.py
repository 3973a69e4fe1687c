"""Protobuf's text form of ONNX's messages, with one field a line.

A line such as `i: 7` is joined to the fields before it, and then read as a dump on one line.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from .format import Hit
from .formats import TEXT_DUMPS
from .prefix import LINE_END, writer_of

CUES = ["_type: ", *(f"i: {digit}" for digit in range(10))]

_NUMBERED = re.compile(rf"\b(?:elem_type|key_type|data_type|i): [0-9]{{1,10}}(?={LINE_END})")
_FIELD = re.compile(rf'(?:\b\w{{1,30}}(?:: "?\w{{1,40}}"?| \{{)|\}})(?={LINE_END})')
_LONGEST_FIELD = 160
_MOST_FIELDS = 14  # From `op_type` to the `i` of a Cast's third attribute.


def _field(pattern: re.Pattern[str], line: str) -> re.Match[str] | None:
    return pattern.search(line, max(0, len(line) - _LONGEST_FIELD))


def hits(line: str, earlier_lines: Iterable[str]) -> list[Hit]:
    """`earlier_lines` are the latest first."""
    last = _field(_NUMBERED, line)
    if last is None:
        return []
    writer, fields = writer_of(line, last.start()), [last[0]]
    for earlier in earlier_lines:
        field = _field(_FIELD, earlier)
        if field is None or len(fields) == _MOST_FIELDS:
            break
        earlier_writer = writer_of(earlier, field.start())
        if earlier_writer == writer:
            fields.append(field[0])
        elif not writer:  # A message's own words stand before the first field of its dump.
            fields.append(field[0])
            break

    joined = " ".join(reversed(fields))
    for dump in TEXT_DUMPS:
        for start, number, enum, shown in dump.hits(joined):
            if (from_end := len(joined) - start) < len(last[0]):
                return [(last.end() - from_end, number, enum, shown)]
    return []
