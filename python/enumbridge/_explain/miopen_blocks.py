"""MIOpen's API log, where a parameter's enum depends on the function that opened its block:

    MIOpen(HIP): miopenStatus_t miopenSetActivationDescriptor(...){
    MIOpen(HIP):    mode = 3
    MIOpen(HIP): }

Older releases put the prefix on the first line alone.
"""

from __future__ import annotations

import re

from .format import NUMBER, Hit
from .miopen_parameters import PARAMETERS
from .prefix import LINE_END, writer_of

CUE = "MIOpen"

_PREFIX = re.compile(r"MIOpen(?:\(\w{1,9}\))? {0,8}(?:[0-9]{1,12}\.[0-9]{1,9})?: ")
_BEFORE_NAME = r"(?:[\w:]{1,40}[ *&]{1,3}){0,4}(?:\w{1,40}::)?"
_OPENING = re.compile(rf"{_BEFORE_NAME}(\w{{1,80}})\(.{{0,2000}}\) ?\{{{LINE_END}")
_INSIDE = rf"(?P<name>\w{{1,40}}) = (?:{NUMBER}{LINE_END})?|\}}{LINE_END}"
_PREFIXED_INSIDE = re.compile(rf"\s{{0,16}}(?:{_INSIDE})")
_BARE_INSIDE = re.compile(rf"(?<!\w)(?:{_INSIDE})")
# None is the name in a closing line.
_TELLING = {None, *(name for parameters in PARAMETERS.values() for name in parameters)}
_LONGEST_BARE_LINE = 500
_MOST_WRITERS = 4096
# A progress bar that is left on the line hides whose it is.
_ANYONE = "\r"


class _Block:
    def __init__(self, function: str) -> None:
        self.unnamed = PARAMETERS.get(function, {}).copy()  # The parameters yet to come.
        self.depth = 1  # More than 1 where writers that look the same interleave.


class Blocks:
    """The blocks that are open, by writer."""

    def __init__(self) -> None:
        self._open: dict[str, _Block] = {}
        self.may_be_bare: set[str] = set()  # Writers whose block has shown no second prefix.

    def hits(self, line: str) -> list[Hit]:
        prefix = _PREFIX.search(line)
        if prefix is None:
            return self._bare(line) if self.may_be_bare else []
        start, end = prefix.span()
        inside = _PREFIXED_INSIDE.match(line, end)
        if inside and inside["name"] not in _TELLING and not self.may_be_bare:
            return []  # Most parameters are no enums.
        writer = _ANYONE if "\r" in line[:start] else writer_of(line, start)
        if inside:
            writer = writer if writer in self._open else self._hidden_owner(writer)
            self.may_be_bare.discard(writer)
            return self._inside(writer, inside)
        if opening := _OPENING.match(line, end):
            self._begin(writer, opening[1])
        return []

    def _bare(self, line: str) -> list[Hit]:
        inside = _BARE_INSIDE.search(line) if len(line) <= _LONGEST_BARE_LINE else None
        if inside and (writer := writer_of(line, inside.start())) in self.may_be_bare:
            return self._inside(writer, inside)
        return []

    def _begin(self, writer: str, function: str) -> None:
        if block := self._open.get(writer):
            block.depth += 1
            block.unnamed = {}  # Until all have closed, a line could be anyone's.
            return
        if len(self._open) >= _MOST_WRITERS:  # Prefixes that never repeat must not fill memory.
            self._end(next(iter(self._open)))
        self._open[writer] = _Block(function)
        self.may_be_bare.add(writer)

    def _end(self, writer: str) -> None:
        del self._open[writer]
        self.may_be_bare.discard(writer)

    def _hidden_owner(self, writer: str) -> str:
        """The open block that a line continues, where a progress bar hid either's prefix."""
        if writer == _ANYONE and len(self._open) == 1:
            return next(iter(self._open))
        return _ANYONE

    def _inside(self, writer: str, inside: re.Match[str]) -> list[Hit]:
        block = self._open.get(writer)
        if block is None:
            return []
        if inside["name"] is None:
            block.depth -= 1
            if block.depth == 0:
                self._end(writer)
            return []
        enum = block.unnamed.pop(inside["name"], None)
        is_unclear = _ANYONE in self._open and len(self._open) > 1
        if enum is None or inside[2] is None or is_unclear:
            return []
        return [(inside.start(2), int(inside[2]), f"miopen.{enum}", None)]
