"""Imports of the packages that only some features need."""

import importlib
from types import ModuleType

from ._errors import MissingPackageError

_INSTALLED_BY = {
    "ml_dtypes": "enumbridge[numpy]",
    "numpy": "enumbridge[numpy]",
    "onnx": "enumbridge[onnx]",
    "torch": "torch",
}


def require(package: str) -> ModuleType:
    """The package, or an error that says how to install it."""
    try:
        return importlib.import_module(package)
    except ImportError as error:
        advice = f'pip install "{_INSTALLED_BY[package]}"'
        raise MissingPackageError(f"this needs {package} ({error}): {advice}") from error
