"""The C++ core and bound functions. The sources are in native/."""

import importlib
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

import nanobind
import pybind11

from tests.tools import build_with_cmake, compiler_command, run

from .measuring import Result, medians, nanoseconds, seconds

_SOURCES = Path(__file__).parent / "native"


def results(folder: Path) -> Iterator[Result]:
    build_with_cmake(
        _SOURCES,
        folder,
        "-DCMAKE_BUILD_TYPE=Release",
        f"-DPython_EXECUTABLE={sys.executable}",
        f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
        f"-Dnanobind_DIR={nanobind.cmake_dir()}",
    )
    sys.path.insert(0, str(folder))
    bound, nano = map(importlib.import_module, ("with_pybind11", "with_nanobind"))
    calls = [
        (bound.echo_described, bound.Described.zstd),
        (bound.echo_native, bound.Native.zstd),
        (bound.echo_int, 7),
        (nano.echo, nano.Codec.zstd),
    ]
    ours, native, plain, nanobinds = medians(
        *(nanoseconds("f(x)", 20_000, f=f, x=x) for f, x in calls)
    )
    what = "round trip through a bound function"
    yield Result(what, "`py::native_enum`", ours, native, "ns", 10)
    yield Result(what, "a plain `int`", ours, plain, "ns", 0.85)
    yield Result(what, "nanobind", ours, nanobinds, "ns")

    samples: dict[str, list[float]] = {}
    for line in run(folder / "lookups").splitlines():
        name, time = line.split()
        samples.setdefault(name, []).append(float(time))
    times = {name: statistics.median(values) for name, values in samples.items()}
    yield Result("C++ `name`", "magic_enum", times["name"], times["magic_name"], "ns", 1)
    yield Result("C++ `parse`", "magic_enum", times["parse"], times["magic_parse"], "ns", 2)
    yield Result("C++ `convert`", "a `switch`", times["convert"], times["switch"], "ns", 1)

    magic_enum = (folder / "magic_enum_includes.txt").read_text().split(";")[0]
    compile_ = compiler_command("-O2", "-c", _SOURCES / "one_use.cpp", "-o", folder / "one_use.o")
    compilers = seconds(*compile_), seconds(*compile_, "-DWITH_MAGIC_ENUM", "-isystem", magic_enum)
    yield Result(
        "compiling a file that uses ONNX's types", "magic_enum", *medians(*compilers, rounds=7), "s"
    )
