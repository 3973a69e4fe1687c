import os
import sys
from pathlib import Path

import pybind11
import pytest

from tests.tools import build_with_cmake


@pytest.fixture(scope="session")
def cpp_build(tmp_path_factory):
    build = tmp_path_factory.mktemp("cpp")
    build_with_cmake(
        Path(__file__).parent,
        build,
        f"-DSANITIZE={os.environ.get('ENUMBRIDGE_SANITIZE', 'OFF')}",
        f"-DPython_EXECUTABLE={sys.executable}",
        f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
    )
    return build
