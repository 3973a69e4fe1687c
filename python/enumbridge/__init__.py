"""Print, parse and convert the enums of machine-learning runtimes, exactly.

>>> import enumbridge as eb
>>> eb.convert(eb.onnx.DataType.FLOAT16, eb.miopen.DataType)
<miopen.DataType.miopenHalf: 0>
"""

from . import _core, _lazy

__version__ = _core.version

_lazy.publish(
    __name__,
    {
        "_cast": ["cast"],
        "_check": ["TypeReport", "check"],
        "_convert": ["convert"],
        "_dtypes": ["to_numpy", "to_torch"],
        "_enums.catalogue": ["enums", "lookup"],
        "_enums.member": ["Member"],
        "_errors": ["ConversionError", "Error", "ParseError", "ReleaseError"],
        "_explain": ["Finding", "explain"],
    },
)
