"""Files that are derived from the built module. A test fails when one is stale."""

from pathlib import Path

from . import stubs

ROOT = Path(__file__).parents[2]


def generated_files() -> dict[Path, str]:
    return stubs.files(ROOT / "python/enumbridge")
