"""List the members that were added, removed or renumbered between two releases."""

import argparse

from .._enums import catalogue
from .output import print_records

EXAMPLES = """\
examples:
  enumbridge diff migraphx 6.2 7.2
  enumbridge diff onnx.DataType 1.15 1.20
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runtime", help="a runtime, or one of its enums")
    parser.add_argument("before", help="a release, such as 6.2")
    parser.add_argument("after", help="another release")


def run(args: argparse.Namespace) -> int:
    if catalogue.tables_named(args.runtime):
        tables = [catalogue.find_table(args.runtime)]
    else:
        tables = list(catalogue.TABLES[catalogue.find_runtime(args.runtime).name].values())
    records = []
    for table in tables:
        before, after = (
            {row.name: row.number for row in table.rows_at(release)}
            for release in (args.before, args.after)
        )
        records += [
            {
                "enum": table.title,
                "member": name,
                "before": before.get(name),
                "after": after.get(name),
            }
            for name in after | before
            if before.get(name) != after.get(name)
        ]
    print_records(records, as_json=args.json)
    if not records and not args.json:
        print("No member differs.")
    return 0
