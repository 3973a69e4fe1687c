"""Messages of ExecuTorch and libnd4j."""

from ..format import Format

_TORCH = "torch.ScalarType"
_ND4J = "nd4j.DataType"

EXECUTORCH = [
    Format(
        "tensor's scalartype does not meet requirement: found # but expected #",
        _TORCH,
        "input tensor's scalartype does not meet requirement: found 3 <Int> but expected 4 <Long>",
    ),
    Format(
        r"Tensors do not match: {{(?:numel=.{1,80}, dim=.{1,30}, )?}}dtype={#, #{{(?:, #)?\}}}",
        _TORCH,
        "Tensors do not match: dtype={6 <Float>, 6 <Float>, 5 <Half>}",
    ),
    Format(
        "dtype '#' not selected for operator",
        _TORCH,
        "dtype '15 <BFloat16>' not selected for operator add.out",
    ),
    Format(
        ".scalar_type() # is not {{(?:matching dtype argument #)?}}",
        _TORCH,
        "input.scalar_type() 4 <Long> is not floating type",
    ),
    Format(
        "Invalid or unsupported ScalarType #",
        _TORCH,
        "Invalid or unsupported ScalarType 16 <QUInt4x2>",
    ),
]

LIBND4J = [
    Format(
        "[ERROR] Unknown dtype{{[XYZ]}}=# on ",
        _ND4J,
        "[ERROR] Unknown dtypeY=1 <BOOL> on NativeOps.cpp:120",
    ),
    Format(
        "Unknown DataType used: [#]",
        _ND4J,
        "Unknown DataType used: [100 <ANY>]",
    ),
    Format(
        "Unsupported DataType requested: [#]",
        _ND4J,
        "Unsupported DataType requested: [17 <BFLOAT16>]",
    ),
    Format(
        "Ops: this dtype: [#]; scalar dtype: [#]",
        _ND4J,
        "applyScalarArr BoolOps: this dtype: [6 <DOUBLE>]; scalar dtype: [9 <INT32>]",
    ),
]
