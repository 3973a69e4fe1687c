#include <enumbridge/pybind11.hpp>
#include <pybind11/native_enum.h>

ENUMBRIDGE_ENUM(Described, int, (raw, 0) (zstd, 7) (legacy, -40000))
enum class Native { raw = 0, zstd = 7, legacy = -40000 };

PYBIND11_MODULE(with_pybind11, module) {
    enumbridge::bind<Described>(module, "Described");
    pybind11::native_enum<Native>(module, "Native", "enum.IntEnum")
        .value("raw", Native::raw)
        .value("zstd", Native::zstd)
        .value("legacy", Native::legacy)
        .finalize();
    module.def("echo_described", [](Described value) { return value; });
    module.def("echo_native", [](Native value) { return value; });
    module.def("echo_int", [](int value) { return value; });
}
