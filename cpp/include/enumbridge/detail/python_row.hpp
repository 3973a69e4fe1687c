// A row as Python gets it. Users' compiled modules outlive releases, so this layout stays as it is.
#pragma once

#include <pybind11/pybind11.h>

#include <string_view>

#include "table.hpp"

namespace enumbridge::detail {

inline pybind11::tuple python_row(const Row& row, const pybind11::int_& number) {
    pybind11::list spellings;
    row.for_each_spelling([&spellings](std::string_view spelling) { spellings.append(spelling); });
    return pybind11::make_tuple(row.name_in_python, number, row.text, pybind11::tuple(spellings),
                                row.meaning);
}

} // namespace enumbridge::detail
