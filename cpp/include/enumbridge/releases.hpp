// A runtime's numbers in other releases than the newest. Every runtime's header includes this.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "detail/release.hpp"
#include "detail/table.hpp"

namespace enumbridge {
namespace detail {

/// `ask(release)`, where that is certain: the release was read, or lies between two that agree.
template <class E, class Ask>
constexpr auto answer_for(std::string_view text, Ask ask) -> decltype(ask(Release{})) {
    const std::optional<Release> wanted = parse_release(text);
    decltype(ask(Release{})) earlier_answer;
    for (const Source& source : table<E>.about.runtime) {
        const std::optional<Release> read = parse_release(source.release);
        if (!wanted || !read) break;
        const auto answer = ask(*read);
        if (*wanted == *read) return answer;
        if (*wanted < *read) return answer == earlier_answer ? answer : std::nullopt;
        earlier_answer = answer;
    }
    return std::nullopt;
}

} // namespace detail

/// The number that `member` has in `release`; nothing if it has none there, or that is uncertain.
template <class E>
[[nodiscard]] constexpr std::optional<std::int64_t> number_at(E member, std::string_view release) {
    return detail::answer_for<E>(release, [member](auto read) -> std::optional<std::int64_t> {
        for (const detail::Row& row : detail::table<E>.rows) {
            if (row.is_current() && static_cast<E>(row.number) == member) {
                return detail::number_in(detail::table<E>.about, row, read);
            }
        }
        return std::nullopt;
    });
}

/// The member that `number` means in `release`; nothing if none of today's, or that is uncertain.
template <class E>
[[nodiscard]] constexpr std::optional<E> member_at(std::int64_t number, std::string_view release) {
    return detail::answer_for<E>(release, [number](auto read) -> std::optional<E> {
        for (const detail::Row& row : detail::table<E>.rows) {
            if (row.is_current() &&
                detail::number_in(detail::table<E>.about, row, read) == number) {
                return static_cast<E>(row.number);
            }
        }
        return std::nullopt;
    });
}

} // namespace enumbridge
