"""Look up a runtime, an enum, a member or a meaning."""

from __future__ import annotations

import argparse
from collections.abc import Iterable

from .._enums import catalogue, releases
from .._enums.member import Member
from .._enums.parsing import as_number
from .._enums.table import BuiltinTable
from .._errors import Error, ParseError
from .._messages import either, quote, suggest
from .output import Record, print_records

EXAMPLES = """\
examples:
  enumbridge show                      the runtimes
  enumbridge show miopen               one runtime's enums
  enumbridge show miopen.DataType      its members
  enumbridge show miopen.DataType 5    that member, then its equivalents
  enumbridge show float16              every member of that name or meaning
  enumbridge show migraphx.ShapeType 13 --release 6.2
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="a runtime, an enum, a member or a meaning")
    parser.add_argument("member", nargs="?", help="after an enum: a member's name or number")
    parser.add_argument("--release", help="show a runtime or an enum as of this release")


def run(args: argparse.Namespace) -> int:
    print_records(_records(args.name, args.member, args.release), as_json=args.json)
    return 0


def _records(name: str | None, member: str | None, release: str | None) -> list[Record]:
    if name is not None and name.lower() in catalogue.RUNTIMES:
        tables = catalogue.TABLES[name.lower()].values()
        if member is not None:
            example = f"enumbridge show {catalogue.element_type_table(name).title} 1"
            raise Error(f"a member follows an enum and not a runtime, as in: {example}")
        return _enums(tables, release)
    if name is not None and (member is not None or catalogue.tables_named(name)):
        table = catalogue.find_table(name)
        cls = table.as_of(release)
        if member is None:
            return [_member(found, name) for name, found in cls.__members__.items()]
        return _equivalents(cls.parse(member))
    if release is not None:
        raise Error("--release goes with one runtime or enum, since each counts its own releases")
    return _runtimes() if name is None else _members_called(name)


def _runtimes() -> list[Record]:
    return [
        {
            "runtime": name,
            "title": runtime.title,
            "enums": len(catalogue.TABLES[name]),
            "oldest": min(releases.releases_read(runtime), key=releases.version, default=None),
            "newest": max(releases.releases_read(runtime), key=releases.version, default=None),
        }
        for name, runtime in catalogue.RUNTIMES.items()
    ]


def _enums(tables: Iterable[BuiltinTable], release: str | None) -> list[Record]:
    return [
        {
            "enum": table.title,
            "upstream": table.upstream,
            "members": len(rows),
            "family": table.family and table.family.title,
        }
        for table in sorted(tables, key=lambda table: table.title)
        if (rows := table.rows if release is None else table.rows_at(release))
    ]


def _member(member: Member, name: str | None = None) -> Record:
    return {
        "enum": member._table.title,
        "member": name or member.name,
        "number": int(member),
        "meaning": member.meaning and member.meaning.name,
    }


def _equivalents(member: Member) -> list[Record]:
    others = [
        _member(table.newest()[row.name])
        for table in catalogue.RUNTIME_TABLES
        if member.meaning and table.family is member._table.family and table is not member._table
        for row in table.rows
        if row.meaning == member.meaning
    ]
    return [_member(member), *others]


def _members_called(text: str) -> list[Record]:
    if as_number(text) is not None:
        example = f"enumbridge show onnx.DataType {text}"
        raise Error(f"a number does not say whose it is; name the enum, as in: {example}")
    fits = {table: table.spellings().fits(text) for table in catalogue.RUNTIME_TABLES}
    found = [(table, row) for table, fit in fits.items() for row in fit.by_name + fit.by_meaning]
    # Only as a last resort: `max` means the pooling, and not every name that ends in Max.
    found = found or [(table, row) for table, fit in fits.items() for row in fit.by_short_name]
    if not found:
        raise ParseError(f"nothing is called {quote(text)}; {_advice(text)}")
    return [_member(table.newest()[row.name], row.name) for table, row in dict.fromkeys(found)]


def _advice(text: str) -> str:
    if candidates := catalogue.NEUTRAL["ElementType"].spellings().candidates(text):
        return f"choose {either(row.name for row in candidates)}"
    for table in catalogue.RUNTIME_TABLES:
        if having := list(table.numbers_of(text)):
            return f"try: enumbridge show {table.title} {text} --release {having[0]}"
    tables = [*catalogue.NEUTRAL.values(), *catalogue.RUNTIME_TABLES]
    names = [row.name for table in tables for row in table.rows]
    names += [*catalogue.RUNTIMES, *(table.title for table in tables)]
    return suggest(text, {name: name for name in names}, "`enumbridge show` lists the runtimes")
