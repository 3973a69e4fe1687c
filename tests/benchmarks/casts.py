"""`cast` on four million normally distributed values, on one thread."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

import enumbridge as eb

from .measuring import Result, medians, nanoseconds

_COUNT = 4_000_000


def results(folder: Path) -> Iterator[Result]:
    torch.set_num_threads(1)
    values = np.random.default_rng(0).standard_normal(_COUNT, dtype=np.float32)
    for source, target, against_astype in [
        ("float32", "float8_e4m3fn", 3),
        ("bfloat16", "float8_e4m3fn", 3),
        ("float8_e4m3fn", "float32", 5),
        ("float32", "float16", 3),
        ("float32", "bfloat16", 2),
    ]:
        array = values.astype(eb.to_numpy(source))
        tensor = torch.from_numpy(array.view(np.uint8)).view(eb.to_torch(source))
        wider = values if target == "float32" else array
        times = medians(
            nanoseconds("cast(array, to)", 1, cast=eb.cast, array=array, to=target),
            nanoseconds("array.astype(to)", 1, array=array, to=eb.to_numpy(target)),
            nanoseconds("tensor.to(to)", 1, tensor=tensor, to=eb.to_torch(target)),
            nanoseconds("array.copy()", 1, array=wider),
            rounds=41,
        )
        ours, astype, pytorch, copy = (time / _COUNT for time in times)
        what = f"`cast`, {source} to {target}"
        yield Result(what, "`astype`", ours, astype, "ns", against_astype)
        yield Result(what, "PyTorch", ours, pytorch, "ns", 1)
        yield Result(what, "a copy of the wider array", ours, copy, "ns")
