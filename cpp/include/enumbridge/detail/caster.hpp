// Passes described enums between C++ and Python. pybind11's own caster calls into Python's `enum`
// module every time; this one keeps the member objects and compares pointers.
#pragma once

#include <pybind11/gil_safe_call_once.h>
#include <pybind11/pybind11.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "../core.hpp"

// Like pybind11's own types, which it holds. Each module also needs a copy of its own.
#if defined(__GNUC__) && !defined(_WIN32)
#define ENUMBRIDGE_DETAIL_HIDDEN [[gnu::visibility("hidden")]]
#else
#define ENUMBRIDGE_DETAIL_HIDDEN
#endif

namespace enumbridge::detail {

template <class E>
inline constexpr bool is_builtin =
    table<E>.about.is_neutral || !table<E>.about.runtime.name.empty();

/// The value's number in Python, where flags are never negative.
template <class E>
pybind11::int_ python_number(E value) {
    if constexpr (table<E>.about.is_flags) {
        return static_cast<std::make_unsigned_t<std::underlying_type_t<E>>>(value);
    } else {
        return number_of(value);
    }
}

/// The class of a user's enum, which any module of the process may have bound, or a null handle.
inline pybind11::handle bound_class(const std::type_info& type) {
    return pybind11::detail::global_internals_native_enum_type_map_get_item(type);
}

template <class E>
pybind11::object python_class() {
    constexpr About about = table<E>.about;
    const std::string name(about.name);
    if constexpr (is_builtin<E>) {
        const std::string runtime(about.runtime.name);
        const std::string module = runtime.empty() ? "enumbridge" : "enumbridge." + runtime;
        return pybind11::module_::import(module.c_str()).attr(name.c_str());
    } else {
        if (const pybind11::handle bound = bound_class(typeid(E))) {
            return pybind11::reinterpret_borrow<pybind11::object>(bound);
        }
        throw pybind11::type_error(name + " has no Python class yet: call enumbridge::bind<" +
                                   name + ">(scope, name) before it is used");
    }
}

// Members are matched by name, since the installed package may number a runtime's enum otherwise
// than the headers that this module was compiled with.
template <class E>
class ENUMBRIDGE_DETAIL_HIDDEN PythonMembers {
public:
    static const PythonMembers& get() {
        PYBIND11_CONSTINIT static pybind11::gil_safe_call_once_and_store<PythonMembers> storage;
        return storage.call_once_and_store_result([] { return PythonMembers(); }).get_stored();
    }

    pybind11::object to_python(E value) const {
        if (const pybind11::object& member = members_[Slots<E>::of(value)]) return member;
        if constexpr (table<E>.about.is_flags) return class_(python_number(value));
        throw pybind11::value_error(std::string(table<E>.about.name) + " has no member numbered " +
                                    std::to_string(number_of(value)));
    }

    std::optional<E> from_member(pybind11::handle member) const {
        if (reinterpret_cast<PyObject*>(Py_TYPE(member.ptr())) != class_.ptr()) return std::nullopt;
        const auto bits = PyLong_AsUnsignedLongLongMask(member.ptr());
        const auto number = static_cast<std::underlying_type_t<E>>(bits);
        if (table<E>.about.is_flags ||
            members_[Slots<E>::of(static_cast<std::int64_t>(number))].is(member)) {
            return static_cast<E>(number);
        }
        for (const E value : members<E>()) {
            if (members_[Slots<E>::of(value)].is(member)) return value;
        }
        return std::nullopt;
    }

    std::optional<E> from_anything(pybind11::handle object) const {
        try {
            return from_member(parse_(object));
        } catch (const pybind11::error_already_set& error) {
            if (!error.matches(PyExc_ValueError)) throw;
            return std::nullopt; // Another overload may take it.
        }
    }

private:
    PythonMembers() : class_(python_class<E>()), parse_(class_.attr("parse")) {
        const pybind11::dict by_name = class_.attr("__members__");
        for (const Row& row : table<E>.rows) {
            const pybind11::str name(row.name_in_python);
            if (row.is_current() && by_name.contains(name)) {
                members_[Slots<E>::of(row.number)] = by_name[name];
            }
        }
    }

    pybind11::object class_;
    pybind11::object parse_;
    std::array<pybind11::object, Slots<E>::count> members_;
};

template <const std::string_view& text, std::size_t... i>
constexpr auto signature_part(std::index_sequence<i...>) {
    return pybind11::detail::descr<sizeof...(i)>(text[i]...);
}

/// What signatures show. pybind11 fills in the name that a user's enum was bound under.
template <class E>
struct Signature {
    static constexpr std::string_view runtime = table<E>.about.runtime.name;
    static constexpr std::string_view name = table<E>.about.name;

    static constexpr auto text() {
        using pybind11::detail::const_name;
        if constexpr (is_builtin<E>) {
            return const_name("enumbridge.") +
                   signature_part<runtime>(std::make_index_sequence<runtime.size()>()) +
                   const_name<runtime.empty()>("", ".") +
                   signature_part<name>(std::make_index_sequence<name.size()>());
        } else {
            return const_name<E>();
        }
    }
};

template <class E>
using IfDescribed = std::enable_if_t<std::is_enum_v<E> && is_described<E>>;

} // namespace enumbridge::detail

PYBIND11_NAMESPACE_BEGIN(PYBIND11_NAMESPACE)
namespace detail {

template <class E>
struct type_caster_enum_type_enabled<E, enumbridge::detail::IfDescribed<E>> : std::false_type {};

template <class E>
class type_caster<E, enumbridge::detail::IfDescribed<E>> {
    using Members = enumbridge::detail::PythonMembers<E>;

public:
    PYBIND11_TYPE_CASTER(E, enumbridge::detail::Signature<E>::text());

    // Text and numbers wait for pybind11's second pass, so an overload for `str` or `int` wins.
    bool load(handle source, bool convert) {
        const Members& members = Members::get();
        std::optional<E> found = members.from_member(source);
        if (!found && convert) found = members.from_anything(source);
        if (found) value = *found;
        return found.has_value();
    }

    static handle cast(E source, return_value_policy, handle) {
        return Members::get().to_python(source).release();
    }
};

} // namespace detail
PYBIND11_NAMESPACE_END(PYBIND11_NAMESPACE)
