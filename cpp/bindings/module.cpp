#include "bindings.hpp"

PYBIND11_MODULE(_core, module) {
    module.doc() = "The C++ tables and formatters.";
    module.attr("version") = ENUMBRIDGE_VERSION;
    enumbridge::bindings::add_tables(module);
    enumbridge::bindings::add_formatters(module);
    enumbridge::bindings::add_cue_finder(module);
}
