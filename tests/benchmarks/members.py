"""Parsing, printing, converting and importing."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import onnx

import enumbridge as eb

from .measuring import Measure, Result, medians, nanoseconds


def _import_milliseconds(statement: str) -> Measure:
    code = f"import time; t = time.perf_counter(); {statement}; print(time.perf_counter() - t)"
    return lambda: float(subprocess.check_output([sys.executable, "-c", code])) * 1e3


def results(folder: Path) -> Iterator[Result]:
    names = {
        "eb": eb,
        "DataType": eb.onnx.DataType,
        "member": eb.onnx.DataType.FLOAT16,
        "E": eb.miopen.DataType,
        "Proto": onnx.TensorProto.DataType,
        "onnx": onnx,
    }
    for ours, theirs, peer, target in [
        ('DataType.parse("FLOAT16")', 'Proto.Value("FLOAT16")', "protobuf's `Value`", 1.25),
        ("str(member)", "Proto.Name(10)", "protobuf's `Name`", 2),
        (
            "eb.convert(member, E)",
            "onnx.helper.tensor_dtype_to_np_dtype(10)",
            "`tensor_dtype_to_np_dtype`",
            0.8,
        ),
    ]:
        times = medians(nanoseconds(ours, **names), nanoseconds(theirs, **names))
        yield Result(f"`{ours}`", peer, *times, "ns", target)

    ours, theirs = "from enumbridge.onnx import DataType", "import numpy"
    times = medians(_import_milliseconds(ours), _import_milliseconds(theirs))
    yield Result(f"`{ours}`", f"`{theirs}`", *times, "ms", 4)
