// Described enums in pybind11 modules. Include this in every file that binds a function with one.
// Such a module needs the enumbridge package at run time.
#pragma once

#include <pybind11/pybind11.h>

#include <stdexcept>
#include <string>
#include <type_traits>
#include <typeinfo>

#include "describe.hpp"
#include "detail/caster.hpp"
#include "detail/python_row.hpp"
#include "neutral.hpp"

namespace enumbridge {
namespace detail {

template <class E>
pybind11::object make_python_class(pybind11::handle scope, const char* name) {
    if (const pybind11::handle bound = bound_class(typeid(E))) {
        throw std::logic_error(std::string(table<E>.about.name) + " is bound already, as " +
                               std::string(pybind11::repr(bound)) +
                               ": bind it once, and import that class where else it is needed");
    }
    static_cast<void>(spellings<E>); // Building it checks that no two members share a spelling.
    pybind11::list rows;
    for (const Row& row : table<E>.rows) {
        rows.append(python_row(row, python_number(static_cast<E>(row.number))));
    }
    pybind11::object made =
        pybind11::module_::import("enumbridge._bind")
            .attr("make_class")(scope, name, rows, table<E>.about.family, table<E>.about.is_flags);

    // pybind11 looks here to name the type in signatures. `native_enum` would register the class
    // too, but it cannot bind an enum based on `char`, or a flag in the sign bit.
    pybind11::detail::with_internals([&made](auto& internals) {
        internals.native_enum_type_map[typeid(E)] = made.inc_ref().ptr();
    });
    return made;
}

} // namespace detail

/// Makes `E` the attribute `name` of a module or class, and returns that `IntEnum` or `IntFlag`.
/// Call it before binding functions that use `E`. enumbridge's own enums need no binding.
template <class E>
pybind11::object bind(pybind11::handle scope, const char* name) {
    if (pybind11::hasattr(scope, name) && !detail::bound_class(typeid(E))) {
        throw std::logic_error(std::string("cannot bind an enum as ") + name +
                               ", since that name is taken: choose another");
    }
    pybind11::object python_class;
    if constexpr (detail::is_builtin<E>) {
        python_class = detail::python_class<E>();
    } else if constexpr (detail::is_described<E>) {
        python_class = detail::make_python_class<E>(scope, name);
    }
    scope.attr(name) = python_class;
    return python_class;
}

} // namespace enumbridge
