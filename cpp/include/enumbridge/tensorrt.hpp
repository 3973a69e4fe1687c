// TensorRT's element types.
#pragma once

#include "neutral.hpp"

namespace enumbridge::tensorrt {

ENUMBRIDGE_DETAIL_RUNTIME("tensorrt", "TensorRT", "NVIDIA/TensorRT",
    {"11.1", "82d1dca801c8318a5605399d5240780d0679e4e1"})

// From include/NvInferRuntimeBase.h

ENUMBRIDGE_DETAIL_TABLE(DataType, (upstream{"nvinfer1::DataType"}),
    (kFLOAT, 0, ElementType::float32)
    (kHALF, 1, ElementType::float16)
    (kINT8, 2, ElementType::int8)
    (kINT32, 3, ElementType::int32)
    (kBOOL, 4, ElementType::bool_)
    (kUINT8, 5, ElementType::uint8)
    (kFP8, 6, ElementType::float8_e4m3fn)
    (kBF16, 7, ElementType::bfloat16)
    (kINT64, 8, ElementType::int64)
    (kINT4, 9, ElementType::int4)
    (kFP4, 10, ElementType::float4_e2m1fn)
    (kE8M0, 11, ElementType::float8_e8m0fnu))

} // namespace enumbridge::tensorrt
