// What enumbridge's own tables have beyond ENUMBRIDGE_ENUM: a runtime, and upstream's facts.
#pragma once

#include <cstdint>
#include <string_view>

#include "../describe.hpp"
#include "../releases.hpp"

namespace enumbridge::detail {

template <class E>
inline constexpr auto printed_texts =
    by_slot<E>([](const Row& row) { return row.printed ? row.text : std::string_view(); });

/// What an original's switch gives: the member's text where it has a case, else its fallback.
template <class E>
constexpr std::string_view printed_or(E value, std::string_view fallback) {
    const std::string_view text = printed_texts<E>[Slots<E>::of(value)];
    return text.empty() ? fallback : text;
}

} // namespace enumbridge::detail

// The Python module defines this, and so learns of every table without a second list.
#ifndef ENUMBRIDGE_DETAIL_REGISTER
#define ENUMBRIDGE_DETAIL_REGISTER(Enum)
#endif

/// Opens a runtime's header. After the names come the releases read: `{"6.2", "commit"}, ...`.
#define ENUMBRIDGE_DETAIL_RUNTIME(name, title, repository, ...)                                    \
    namespace detail {                                                                             \
    using namespace ::enumbridge::detail;                                                          \
    inline constexpr Source sources[] = {__VA_ARGS__};                                             \
    inline constexpr Runtime runtime{name, title, repository, sources,                             \
                                     sizeof sources / sizeof(Source)};                             \
    }

/// A runtime's enum: its name, `(facts)`, its rows, and then any `gone{...}` rows.
#define ENUMBRIDGE_DETAIL_TABLE(Enum, facts, ...)                                                  \
    ENUMBRIDGE_DETAIL_BUILTIN(Enum, (detail::runtime, ENUMBRIDGE_DETAIL_UNWRAP(facts)),            \
                              __VA_ARGS__, )

#define ENUMBRIDGE_DETAIL_NEUTRAL(Enum, rows)                                                      \
    ENUMBRIDGE_DETAIL_BUILTIN(Enum, (detail::neutral{}), rows, )

#define ENUMBRIDGE_DETAIL_BUILTIN(Enum, ...)                                                       \
    ENUMBRIDGE_DETAIL_DECLARE(Enum, ::std::int64_t, __VA_ARGS__)                                   \
    ENUMBRIDGE_DETAIL_REGISTER(Enum)
