// ONNX's element and attribute types.
#pragma once

#include "neutral.hpp"

namespace enumbridge::onnx {

ENUMBRIDGE_DETAIL_RUNTIME("onnx", "ONNX", "onnx/onnx",
    {"0.1", "bbe22f447a4f3c38642dc9ca7ba0e8dd1ebaef94"},
    {"0.2", "63569b8a2e2ad4f56c5476954337a87cc4428862"},
    {"1.0", "5712a94fa8bd9cb4c99f2a5c05156576739f76f4"},
    {"1.1", "79dc46fa4d484981f75695a73f3d38d5717fc435"},
    {"1.2", "c7b60050ad6ae963bf2cc1d0eb3c32b07eb7eeed"},
    {"1.3", "bae6333e149a59a3faa9c4d9c44974373dcf5256"},
    {"1.4", "8a1319733a5518bd0001842db27e2df53a306eff"},
    {"1.5", "94d238d96e3fb3a7ba34f03c284b9ad3516163be"},
    {"1.6", "553df22c67bee5f0fe6599cff60f1afc6748c635"},
    {"1.7", "0c070abb0c40fec649f81a73a75b0098662ec486"},
    {"1.8", "994c6181247d7b419b28889fc57d5817e2089419"},
    {"1.9", "1089b9e8045a3a2882d7bb6a1dbaeaf9cae131da"},
    {"1.10", "7c1e0b0391d06002789e56f8fe0c7bb9f4d1159b"},
    {"1.11", "96046b8ccfb8e6fa82f6b2b34b3d56add2e8849c"},
    {"1.12", "f7ee1ac60d06abe8e26c9b6bbe1e3db5286b614b"},
    {"1.13", "1ba785612a79fe749aa1e478336e534743372639"},
    {"1.14", "a0d77f18516d2da7468a96b0de3b737266f23176"},
    {"1.15", "b86cc54efce19530fb953e4b21f57e6b3888534c"},
    {"1.16", "990217f043af7222348ca8f0301e17fa7b841781"},
    {"1.17", "b8baa8446686496da4cc8fda09f2b6fe65c2a02c"},
    {"1.18", "e709452ef2bbc1d113faf678c24e6d3467696e83"},
    {"1.19", "57b9c6a4f6eebb09ae1b34cfb632078518f72832"},
    {"1.20", "bca0315ff3e56bb5847509ca32fadb8d87f680e1"},
    {"1.21", "be2b5fde82d9c8874f3d19328bdfe3b6962dc67b"},
    {"1.22", "2bb50465112feca9003e1ed654d77f01ff1415ca"},
    {"1.23", "onnx==1.23.0"},
    {"1.24", "onnx==1.24.0"})

// From onnx/onnx.proto

ENUMBRIDGE_DETAIL_TABLE(DataType, (upstream{"TensorProto.DataType"}),
    (UNDEFINED, 0)
    (FLOAT, 1, ElementType::float32)
    (UINT8, 2, ElementType::uint8)
    (INT8, 3, ElementType::int8)
    (UINT16, 4, ElementType::uint16)
    (INT16, 5, ElementType::int16)
    (INT32, 6, ElementType::int32)
    (INT64, 7, ElementType::int64)
    (STRING, 8, ElementType::string)
    (BOOL, 9, ElementType::bool_)
    (FLOAT16, 10, ElementType::float16)
    (DOUBLE, 11, ElementType::float64, since{"0.2"})
    (UINT32, 12, ElementType::uint32, since{"0.2"})
    (UINT64, 13, ElementType::uint64, since{"0.2"})
    (COMPLEX64, 14, ElementType::complex64, since{"0.2"})
    (COMPLEX128, 15, ElementType::complex128, since{"0.2"})
    (BFLOAT16, 16, ElementType::bfloat16, since{"1.4"})
    (FLOAT8E4M3FN, 17, ElementType::float8_e4m3fn, since{"1.14"})
    (FLOAT8E4M3FNUZ, 18, ElementType::float8_e4m3fnuz, since{"1.14"})
    (FLOAT8E5M2, 19, ElementType::float8_e5m2, since{"1.14"})
    (FLOAT8E5M2FNUZ, 20, ElementType::float8_e5m2fnuz, since{"1.14"})
    (UINT4, 21, ElementType::uint4, since{"1.16"})
    (INT4, 22, ElementType::int4, since{"1.16"})
    (FLOAT4E2M1, 23, ElementType::float4_e2m1fn, since{"1.18"})
    (FLOAT8E8M0, 24, ElementType::float8_e8m0fnu, since{"1.19"})
    (UINT2, 25, ElementType::uint2, since{"1.20"})
    (INT2, 26, ElementType::int2, since{"1.20"})
    (FLOAT6E2M3, 27, ElementType::float6_e2m3fn, since{"1.23"})
    (FLOAT6E3M2, 28, ElementType::float6_e3m2fn, since{"1.23"}))

ENUMBRIDGE_DETAIL_TABLE(AttributeType, (upstream{"AttributeProto.AttributeType"}, since{"1.0"}),
    (UNDEFINED, 0)
    (FLOAT, 1)
    (INT, 2)
    (STRING, 3)
    (TENSOR, 4)
    (GRAPH, 5)
    (SPARSE_TENSOR, 11, since{"1.6"})
    (TYPE_PROTO, 13, since{"1.10"})
    (FLOATS, 6)
    (INTS, 7)
    (STRINGS, 8)
    (TENSORS, 9)
    (GRAPHS, 10)
    (SPARSE_TENSORS, 12, since{"1.6"})
    (TYPE_PROTOS, 14, since{"1.10"}))

} // namespace enumbridge::onnx
