#include <nanobind/nanobind.h>

enum class Codec { raw = 0, zstd = 7, legacy = -40000 };

NB_MODULE(with_nanobind, module) {
    nanobind::enum_<Codec>(module, "Codec", nanobind::is_arithmetic())
        .value("raw", Codec::raw)
        .value("zstd", Codec::zstd)
        .value("legacy", Codec::legacy);
    module.def("echo", [](Codec value) { return value; });
}
