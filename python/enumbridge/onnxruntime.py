"""ONNX Runtime's enums."""

from . import _lazy

_lazy.publish(__name__)
