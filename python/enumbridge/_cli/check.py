"""Tell what becomes of each element type of an ONNX model in a runtime."""

from __future__ import annotations

import argparse

from .._check import Target, TypeReport, check
from .._enums import catalogue, releases
from ..onnx import DataType
from .output import print_records

EXAMPLES = """\
examples:
  enumbridge check model.onnx --for tensorrt
  enumbridge check model.onnx --for migraphx --release 6.2

The exit status is 1 if a type is changed or missing. Having a type is not having a kernel for it.
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", help="an ONNX file; external weights are not opened")
    parser.add_argument("--for", dest="runtime", required=True, help=", ".join(catalogue.RUNTIMES))
    parser.add_argument("--release", help="the runtime's release (default: the newest known)")


def run(args: argparse.Namespace) -> int:
    reports = check(args.model, args.runtime, release=args.release)
    records = [
        {
            "type": report.type.name if isinstance(report.type, DataType) else str(report.type),
            "verdict": report.verdict,
            "becomes": None if report.becomes is None else report.becomes.name,
            "uses": report.uses,
            "first": report.first,
        }
        for report in reports
    ]
    print_records(records, as_json=args.json)
    broken = [report for report in reports if report.verdict != "exact"]
    if not args.json:
        print("\n".join(_summary(broken, args.runtime, args.release)))
    return 1 if broken else 0


def _summary(broken: list[TypeReport], runtime_name: str, release: str | None) -> list[str]:
    runtime = catalogue.find_runtime(runtime_name)
    read = releases.releases_read(runtime)
    used = releases.match(runtime, release or read[-1]).release if read else ""
    title = f"{runtime.title} {used}".strip()
    if not broken:
        return ["", f"{title} has every type, though perhaps not a kernel for every operator."]

    later_releases = [name for name in read if releases.version(name) > releases.version(used)]
    later = {name: Target(runtime.name, name) for name in later_releases}
    lines = [""]
    for report in broken:
        exact_in = [name for name in later if later[name].judge(report.type)[0] == "exact"]
        remedy = f"; {exact_in[0]} takes it as it is" if exact_in else ""
        if report.becomes is not None:
            lines.append(f"{title} reads {report.type} as {report.becomes}{remedy}.")
        elif isinstance(report.type, DataType):
            lines.append(f"{title} does not take {report.type}{remedy}.")
        else:
            lines.append(f"Type {report.type} is not in enumbridge's table of ONNX's types.")
    return lines
