// Release numbers, and the record of which releases of a runtime were read.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace enumbridge::detail {

struct Release {
    // Not `major` and `minor`, which some C libraries define as macros.
    int first = 0;
    int second = 0;

    friend constexpr bool operator==(Release a, Release b) {
        return a.first == b.first && a.second == b.second;
    }
    friend constexpr bool operator<(Release a, Release b) {
        return a.first != b.first ? a.first < b.first : a.second < b.second;
    }
};

/// A release that was read, and the commit or package that it was read from.
struct Source {
    std::string_view release; // Empty for a runtime that has no releases.
    std::string_view origin;
};

struct Runtime {
    std::string_view name;
    std::string_view title;
    std::string_view repository;
    const Source* sources; // Oldest first.
    std::size_t source_count;

    constexpr const Source* begin() const { return sources; }
    constexpr const Source* end() const { return sources + source_count; }
};

constexpr bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.substr(0, prefix.size()) == prefix;
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

constexpr bool take_number(std::string_view& text, int& number) {
    constexpr std::size_t most_digits = 9; // More could overflow.
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (digits.empty() || digits.size() > most_digits) return false;
    for (const char digit : digits) number = number * 10 + (digit - '0');
    return take(text, digits);
}

/// The first two numbers of "6.2", "v1.17.0", "rocm-6.2.4" or "2.13.0+cpu".
constexpr std::optional<Release> parse_release(std::string_view text) {
    if (take(text, "rocm") || take(text, "ROCm")) {
        if (!take(text, "-")) take(text, " ");
    } else {
        take(text, "v");
    }
    Release release;
    if (!take_number(text, release.first) || !take(text, ".") ||
        !take_number(text, release.second)) {
        return std::nullopt;
    }
    if (text.empty()) return release;

    constexpr std::string_view suffix_characters =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.+-_";
    const bool has_suffix =
        (take(text, ".") || take(text, "+") || take(text, "-") || take(text, "rc")) &&
        !text.empty() && text.find_first_not_of(suffix_characters) == std::string_view::npos;
    return has_suffix ? std::optional(release) : std::nullopt;
}

} // namespace enumbridge::detail
