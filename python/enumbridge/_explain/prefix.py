"""Tells processes apart by what a logger or a launcher puts in front of their lines."""

import re

COLOUR = r"\x1b\[[0-9;]{0,30}[A-Za-z]"
LINE_END = rf"(?: |{COLOUR}){{0,8}}\r?$"

_LONGEST_PREFIX = 300
# What changes from line to line: colours, dates, times of day, and seconds with a fraction.
_CHANGING = re.compile(
    rf"{COLOUR}|\ufeff|\s|\d{{4}}[-/]\d\d[-/]\d\d|\d\d?:\d\d:\d\d(?:[.,]\d+)?"
    r"|(?<![\d.])\d+\.\d+(?![\d.])"
)


def writer_of(line: str, start: int) -> str:
    """What stays the same in the text before `start`, for as long as one process writes."""
    return _CHANGING.sub("", line[max(0, start - _LONGEST_PREFIX) : start]) if start else ""
