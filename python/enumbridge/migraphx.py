"""MIGraphX's enums, and what its importer makes of an ONNX Cast."""

from . import _lazy

_lazy.publish(__name__, {"_originals.migraphx": ["Convert", "get_type", "parse_cast"]})
