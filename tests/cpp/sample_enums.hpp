// Users' enums of every kind, for the tests in C++ and in Python.
#pragma once

#include <cstdint>

#include <enumbridge/describe.hpp>
#include <enumbridge/neutral.hpp>

namespace app {

enum class Codec { raw = 0, zstd = 7, legacy = -40000, fastest = zstd };
ENUMBRIDGE_DESCRIBE(Codec, raw, (zstd, label{"Zstandard"}, aliases{"zst zs"}), legacy, fastest)

ENUMBRIDGE_ENUM(Sample, std::uint8_t,
    (narrow, 1, enumbridge::ElementType::float16)
    (wide, 2, aliases{"big"}, enumbridge::ElementType::float32)
    (packed, 200))

ENUMBRIDGE_FLAGS(Access, unsigned,
    (read, 1)
    (write, 2, label{"W"})
    (run, 4)
    (all, 7))

ENUMBRIDGE_FLAGS(Mask, int,
    (one, 1)
    (low, 3)
    (middle, 6)
    (every, -1))

struct Widget {
    enum Grade : char { good = 'g', bad = 'b' };
};
ENUMBRIDGE_DESCRIBE(Widget::Grade, good, bad)

enum class Extreme : std::int64_t { lowest = INT64_MIN, highest = INT64_MAX };
ENUMBRIDGE_DESCRIBE(Extreme, lowest, highest)

} // namespace app

// Someone else's, described from outside.
namespace vendor {
enum class Id : std::uint64_t { none = 0, last = UINT64_MAX };
}
ENUMBRIDGE_DESCRIBE(vendor::Id, none, last)

enum vendorBits_t : int { vendorLow = 1, vendorSign = INT32_MIN };
ENUMBRIDGE_DESCRIBE_FLAGS(vendorBits_t, vendorLow, vendorSign)

typedef enum { vendorOff, vendorOn = 1 << 20 } vendorSwitch_t;
ENUMBRIDGE_DESCRIBE(vendorSwitch_t, vendorOff, vendorOn)

#define TEN(p) p##0, p##1, p##2, p##3, p##4, p##5, p##6, p##7, p##8, p##9
#define FIFTY(p) TEN(p##a), TEN(p##b), TEN(p##c), TEN(p##d), TEN(p##e)
#define THREE_HUNDRED FIFTY(a), FIFTY(b), FIFTY(c), FIFTY(d), FIFTY(e), FIFTY(f)
enum class Many { THREE_HUNDRED };
ENUMBRIDGE_DESCRIBE(Many, THREE_HUNDRED)
