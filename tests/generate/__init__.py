"""Files that are derived from the built module. A test fails when one is stale."""

from pathlib import Path

from tests.tools import ROOT

from . import pages, stubs


def generated_files() -> dict[Path, str]:
    return stubs.files(ROOT / "python/enumbridge") | pages.files(ROOT)
