// MIGraphX's enums. Releases are ROCm's.
#pragma once

#include "../neutral.hpp"

namespace enumbridge::migraphx {

ENUMBRIDGE_DETAIL_RUNTIME("migraphx", "MIGraphX", "ROCm/AMDMIGraphX",
    {"3.5", "3124c7f7390114c9428d3877dc103f7e708d860f"},
    {"3.9", "48fa934d180cda7b6764b21465e203e39ca1cab3"},
    {"3.10", "48fa934d180cda7b6764b21465e203e39ca1cab3"},
    {"4.0", "48fa934d180cda7b6764b21465e203e39ca1cab3"},
    {"4.1", "4d28180cbb35b47b6e1851d1d90a7f9c0e427993"},
    {"4.2", "63e04f59777d9390abb9440ce0e0c7d444d470ce"},
    {"4.3", "56584fa2203f3a14aaa138c35d88c6ef8e113ab1"},
    {"4.5", "c4b85b2d3a8f70ca49bc6bf2697853bb8ffded04"},
    {"5.0", "d017c4b42b27fe23d6279515289510128f6a3785"},
    {"5.1", "cd0a4aa59c3550ceb9c5f68ad8d2e7c0038f7af8"},
    {"5.2", "4ec35e5fbe84a43c14bc9cfbcb0a9896d87cbde9"},
    {"5.3", "00923759d33b1eec7229988b566421e3f10acbfb"},
    {"5.4", "788ce62be11e8a79410e127bbc2a081ebf2e1db0"},
    {"5.5", "4e37ca116b62b7290608b1f598b6797abcafd5d0"},
    {"5.6", "17c0317440c6a665e932a33d7519c9c20f434823"},
    {"5.7", "e5237a9b49d7e6066b25506784de4d2d3f69d1a9"},
    {"6.0", "7f8f0fd0fa3be948bd9e86223f2dee8f9d5103ad"},
    {"6.1", "84ec399c028547c1d38e725cb597f6839f476e6a"},
    {"6.2", "b1c8c8e8d807ee845cdea7b556cfd38ebe17333b"},
    {"6.3", "4b20cbc960e8c47f1b5745d10001ef4311459289"},
    {"6.4", "695506a8c0ff7c833e04db68075dd1166af5ee16"},
    {"7.0", "524839ac9796178393ed90d1b6405301668a2159"},
    {"7.1", "be518455286a6725e3354dd6f2957857faf10f8c"},
    {"7.2", "1afd1b89cb15a768efc7e9f40800fd6b026b58b6"})

// From src/include/migraphx/op/common.hpp

ENUMBRIDGE_DETAIL_TABLE(PoolingMode, (upstream{"op::pooling_mode"}, since{"5.2"}),
    (average, 0, Pooling::average,
        aliases{"AveragePool GlobalAveragePool QLinearAveragePool QLinearGlobalAveragePool "
                "AvgPool avg"})
    (max, 1, Pooling::max, aliases{"MaxPool GlobalMaxPool"})
    (lpnorm, 2, Pooling::lpnorm, aliases{"LpPool GlobalLpPool"}))

ENUMBRIDGE_DETAIL_TABLE(RNNDirection, (upstream{"op::rnn_direction"}),
    (forward, 0, Direction::forward)
    (reverse, 1, Direction::reverse)
    (bidirectional, 2, Direction::bidirectional))

ENUMBRIDGE_DETAIL_TABLE(PaddingMode, (upstream{"op::padding_mode_t"}),
    (default_, 0)
    (same_lower, 1, since{"5.3"}, before{"5.4", 3})
    (same_upper, 2, since{"5.3"}, before{"5.4", 4}),
    gone{"same", 1, removed{"5.4"}},
    gone{"valid", 2, removed{"5.4"}})

// From src/include/migraphx/op/pad.hpp

ENUMBRIDGE_DETAIL_TABLE(PadMode, (upstream{"op::pad::pad_op_mode_t"}),
    (constant_pad, 0, aliases{"constant"})
    (reflect_pad, 1, aliases{"reflect"})
    (edge_pad, 2, aliases{"edge"}))

// From src/include/migraphx/shape.hpp

ENUMBRIDGE_DETAIL_TABLE(ShapeType, (upstream{"shape::type_t"}),
    (bool_type, 0, ElementType::bool_, since{"3.9"})
    (half_type, 1, ElementType::float16, before{"3.9", 0})
    (float_type, 2, ElementType::float32, before{"3.9", 1})
    (double_type, 3, ElementType::float64, before{"3.9", 2})
    (uint8_type, 4, ElementType::uint8, before{"3.9", 3})
    (int8_type, 5, ElementType::int8, before{"3.9", 4})
    (uint16_type, 6, ElementType::uint16, before{"3.9", 5})
    (int16_type, 7, ElementType::int16, before{"3.9", 6})
    (int32_type, 8, ElementType::int32, before{"3.9", 7})
    (int64_type, 9, ElementType::int64, before{"3.9", 8})
    (uint32_type, 10, ElementType::uint32, before{"3.9", 9})
    (uint64_type, 11, ElementType::uint64, before{"3.9", 10})
    (fp8e4m3fnuz_type, 12, ElementType::float8_e4m3fnuz, since{"6.1"})
    (fp8e4m3fn_type, 13, ElementType::float8_e4m3fn, since{"6.3"})
    (fp8e5m2_type, 14, ElementType::float8_e5m2, since{"6.3"})
    (bf16_type, 15, ElementType::bfloat16, since{"6.4"})
    (fp8e5m2fnuz_type, 16, ElementType::float8_e5m2fnuz, since{"6.4"})
    (tuple_type, 17, since{"4.3"}, before{"6.1", 12}, before{"6.3", 13}, before{"6.4", 15})
    // No meaning: one element packs two 4-bit floats.
    (fp4x2_type, 18, since{"7.1"}))

// From src/api/include/migraphx/migraphx.h

ENUMBRIDGE_DETAIL_TABLE(CApiShapeType, (upstream{"migraphx_shape_datatype_t"}),
    (migraphx_shape_tuple_type, 0, since{"4.3"})
    (migraphx_shape_fp4x2_type, 1, since{"7.1"})
    (migraphx_shape_bool_type, 2, ElementType::bool_, since{"3.9"}, before{"4.3", 0},
        before{"7.1", 1})
    (migraphx_shape_half_type, 3, ElementType::float16, before{"3.9", 0}, before{"4.3", 1},
        before{"7.1", 2})
    (migraphx_shape_float_type, 4, ElementType::float32, before{"3.9", 1}, before{"4.3", 2},
        before{"7.1", 3})
    (migraphx_shape_double_type, 5, ElementType::float64, before{"3.9", 2}, before{"4.3", 3},
        before{"7.1", 4})
    (migraphx_shape_uint8_type, 6, ElementType::uint8, before{"3.9", 3}, before{"4.3", 4},
        before{"7.1", 5})
    (migraphx_shape_int8_type, 7, ElementType::int8, before{"3.9", 4}, before{"4.3", 5},
        before{"7.1", 6})
    (migraphx_shape_uint16_type, 8, ElementType::uint16, before{"3.9", 5}, before{"4.3", 6},
        before{"7.1", 7})
    (migraphx_shape_int16_type, 9, ElementType::int16, before{"3.9", 6}, before{"4.3", 7},
        before{"7.1", 8})
    (migraphx_shape_int32_type, 10, ElementType::int32, before{"3.9", 7}, before{"4.3", 8},
        before{"7.1", 9})
    (migraphx_shape_int64_type, 11, ElementType::int64, before{"3.9", 8}, before{"4.3", 9},
        before{"7.1", 10})
    (migraphx_shape_uint32_type, 12, ElementType::uint32, before{"3.9", 9}, before{"4.3", 10},
        before{"7.1", 11})
    (migraphx_shape_uint64_type, 13, ElementType::uint64, before{"3.9", 10}, before{"4.3", 11},
        before{"7.1", 12})
    (migraphx_shape_fp8e4m3fnuz_type, 14, ElementType::float8_e4m3fnuz, since{"6.1"},
        before{"7.1", 13})
    (migraphx_shape_fp8e4m3fn_type, 15, ElementType::float8_e4m3fn, since{"6.3"},
        before{"7.1", 14})
    (migraphx_shape_fp8e5m2_type, 16, ElementType::float8_e5m2, since{"6.3"}, before{"7.1", 15})
    (migraphx_shape_bf16_type, 17, ElementType::bfloat16, since{"6.4"}, before{"7.1", 16})
    (migraphx_shape_fp8e5m2fnuz_type, 18, ElementType::float8_e5m2fnuz, since{"6.4"},
        before{"7.1", 17}))

ENUMBRIDGE_DETAIL_TABLE(Status, (upstream{"migraphx_status"}),
    (migraphx_status_success, 0)
    (migraphx_status_bad_param, 1)
    (migraphx_status_unknown_target, 3)
    (migraphx_status_unknown_error, 4))

} // namespace enumbridge::migraphx
