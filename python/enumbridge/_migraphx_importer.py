"""What MIGraphX's ONNX importer makes of each element type, release by release."""

from __future__ import annotations

from ._enums import releases
from ._enums.catalogue import RUNTIMES
from .migraphx import ShapeType
from .onnx import DataType

# From `get_type` in src/onnx/onnx_parser.cpp: the types that each release began to accept.
_ACCEPTED_SINCE = {
    "3.5": {
        DataType.FLOAT: ShapeType.float_type,
        DataType.UINT8: ShapeType.uint8_type,
        DataType.INT8: ShapeType.int8_type,
        DataType.UINT16: ShapeType.uint16_type,
        DataType.INT16: ShapeType.int16_type,
        DataType.INT32: ShapeType.int32_type,
        DataType.INT64: ShapeType.int64_type,
        DataType.FLOAT16: ShapeType.half_type,
        DataType.DOUBLE: ShapeType.double_type,
        DataType.UINT32: ShapeType.uint32_type,
        DataType.UINT64: ShapeType.uint64_type,
    },
    "3.9": {DataType.BOOL: ShapeType.bool_type},
    "6.1": {DataType.FLOAT8E4M3FNUZ: ShapeType.fp8e4m3fnuz_type},
    "6.3": {DataType.UINT4: ShapeType.uint8_type, DataType.INT4: ShapeType.int8_type},
    "6.4": {
        DataType.BFLOAT16: ShapeType.bf16_type,
        # Upstream's cases for the complex types fall through to the one for bfloat16.
        DataType.COMPLEX64: ShapeType.bf16_type,
        DataType.COMPLEX128: ShapeType.bf16_type,
    },
    "7.1": {DataType.FLOAT4E2M1: ShapeType.fp4x2_type},
}


def imported_types(release: str | None) -> dict[DataType, ShapeType]:
    """What each accepted type becomes, as a member of that release. None is the newest."""
    release = releases.releases_read(RUNTIMES["migraphx"])[-1] if release is None else release
    shape_type = ShapeType.at(release)
    return {
        onnx_type: shape_type[becomes.name]
        for since, accepted in _ACCEPTED_SINCE.items()
        if releases.version(since) <= releases.version(release)
        for onnx_type, becomes in accepted.items()
    }
