// The neutral enums: what the runtimes' members mean. Their aliases are the usual synonyms.
//
// Users store these numbers, so a released one never changes. They start at 1, so that every
// meaning is true in Python.
#pragma once

#include "detail/builtin.hpp"

namespace enumbridge {

// The names are those of NumPy and ml_dtypes. `i8` and `u8` are no synonyms, since NumPy counts
// bytes where others count bits.
ENUMBRIDGE_DETAIL_NEUTRAL(ElementType,
    (bool_, 1, label{"bool"}, python_name{"bool"}, aliases{"boolean"})
    (int2, 2)
    (int4, 3)
    (int8, 4)
    (int16, 5)
    (int32, 6)
    (int64, 7, aliases{"long"})
    (uint1, 8)
    (uint2, 9)
    (uint4, 10)
    (uint8, 11)
    (uint16, 12)
    (uint32, 13)
    (uint64, 14)
    (float16, 15, aliases{"fp16 f16 half"})
    (bfloat16, 16, aliases{"bf16"})
    (float32, 17, aliases{"fp32 f32 float single"})
    (float64, 18, aliases{"fp64 f64 double"})
    (float8_e4m3fn, 19)
    (float8_e4m3fnuz, 20)
    (float8_e4m3b11fnuz, 21)
    (float8_e5m2, 22)
    (float8_e5m2fnuz, 23)
    (float8_e8m0fnu, 24)
    (float6_e2m3fn, 25)
    (float6_e3m2fn, 26)
    (float4_e2m1fn, 27)
    (complex32, 28)
    (bcomplex32, 29)
    (complex64, 30)
    (complex128, 31)
    (string, 32))

ENUMBRIDGE_DETAIL_NEUTRAL(Pooling,
    (average, 1, aliases{"avg mean"})
    (max, 2)
    (lpnorm, 3))

ENUMBRIDGE_DETAIL_NEUTRAL(Direction,
    (forward, 1)
    (reverse, 2)
    (bidirectional, 3))

// Only the function is meant. Its parameters differ between runtimes.
ENUMBRIDGE_DETAIL_NEUTRAL(Activation,
    (identity, 1)
    (sigmoid, 2, aliases{"logistic"})
    (tanh, 3)
    (relu, 4)
    (clipped_relu, 5)
    (leaky_relu, 6)
    (elu, 7)
    (softplus, 8)
    (abs, 9)
    (clamp, 10))

ENUMBRIDGE_DETAIL_NEUTRAL(Layout,
    (nchw, 1)
    (nhwc, 2)
    (ncdhw, 3)
    (ndhwc, 4))

} // namespace enumbridge
