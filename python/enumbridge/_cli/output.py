"""Prints records as a table for people, or as JSON."""

import json
import sys
from collections.abc import Mapping, Sequence

Record = Mapping[str, object]


def complain(message: str) -> None:
    print(f"enumbridge: {message}", file=sys.stderr)


def print_records(records: Sequence[Record], *, as_json: bool) -> None:
    if as_json:
        for record in records:
            print(json.dumps(record))
    elif records:
        _print_table(records)


def _print_table(records: Sequence[Record]) -> None:
    columns = []
    for key in records[0]:
        values = [record[key] for record in records]
        cells = [key, *map(_cell, values)]
        align = str.rjust if any(isinstance(value, int) for value in values) else str.ljust
        width = max(map(len, cells))
        columns.append([align(cell, width) for cell in cells])
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())


def _cell(value: object) -> str:
    text = "-" if value is None else str(value)
    # Names come from users' models, and may hold line breaks or what the terminal cannot show.
    text = text if text.isprintable() else repr(text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)
