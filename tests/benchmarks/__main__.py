"""`python -m tests.benchmarks` runs them all and updates the manual. Named groups only print."""

import importlib
import sys
import tempfile
from pathlib import Path

from . import report

results = []
for group in sys.argv[1:] or ["members", "native", "commands", "casts"]:
    with tempfile.TemporaryDirectory() as folder:
        for result in importlib.import_module(f".{group}", __package__).results(Path(folder)):
            print(" | ".join(report.row(result)), flush=True)
            results.append(result)
if not sys.argv[1:]:
    report.write(results)
