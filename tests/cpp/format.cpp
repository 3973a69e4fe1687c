#include <enumbridge/format.hpp>
#include <enumbridge/migraphx.hpp>

#include "check.hpp"
#include "sample_enums.hpp"

int main() {
    [[maybe_unused]] const auto max = enumbridge::migraphx::PoolingMode::max;
    [[maybe_unused]] const auto access = app::Access::read | app::Access::run;
    int status = skipped;
#ifdef FMT_VERSION
    CHECK_EQUAL(fmt::format("{:>5} {} {}", max, access, vendorOn), "  max read|run vendorOn");
    status = 0;
#endif
#ifdef __cpp_lib_format
    CHECK_EQUAL(std::format("{:>5} {} {}", max, access, vendorOn), "  max read|run vendorOn");
    status = 0;
#endif
    return status;
}
