"""A member's facts, as the C++ tables hand them over."""

from typing import NamedTuple


class Row(NamedTuple):
    name: str
    number: int
    text: str
    spellings: tuple[str, ...]  # The identifier, the label and the aliases.
    meaning: int  # A number in the enum's neutral family, or 0.


Rows = tuple[Row, ...]
