// What a table holds: one row for each member, and a few facts about the whole enum.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "release.hpp"

// As a base of `Tag`, this makes argument-dependent lookup search the global namespace too, where
// users describe enums that are someone else's.
struct EnumbridgeGlobalScope {};

namespace enumbridge::detail {

// Not constexpr: a table that reaches one of these fails to compile, with the name in the error.
inline void a_meaning_must_be_a_member_of_a_neutral_enum() {}
inline void the_meanings_of_an_enum_must_be_of_one_family() {}
inline void names_that_share_a_number_must_not_differ_in_meaning() {}
inline void two_members_must_not_share_a_spelling() {}

// Facts about a member.

/// What the member prints as, where that is not its identifier.
struct label {
    std::string_view text;
};
/// Further spellings that parse, with spaces between them.
struct aliases {
    std::string_view words;
};
/// The member's name in Python, where its identifier will not do.
struct python_name {
    std::string_view text;
};
/// The member had `number` in the releases before `release`. List the oldest first.
struct before {
    std::string_view release;
    std::int64_t number = 0;
};
/// The original's printing function has no case for the member.
struct unprinted {};

// Facts about a member or a whole enum.

/// The first release that has it, where that is not the first one read.
struct since {
    std::string_view release;
};
/// The first release that lacks it.
struct removed {
    std::string_view release;
};

// Facts about a whole enum.

struct upstream {
    std::string_view name;
};
struct flags {};
struct neutral {};

template <class E>
struct Tag : EnumbridgeGlobalScope {};

template <class E, class = void>
inline constexpr bool is_described = false;
template <class E>
inline constexpr bool is_described<E, std::void_t<decltype(enumbridge_table(Tag<E>{}))>> = true;

struct Lifetime {
    std::string_view first_release;
    std::string_view removed_in;

    constexpr void add(since fact) { first_release = fact.release; }
    constexpr void add(removed fact) { removed_in = fact.release; }

    constexpr bool includes(Release release) const {
        return (first_release.empty() || !(release < *parse_release(first_release))) &&
               (removed_in.empty() || release < *parse_release(removed_in));
    }
};

struct Row : Lifetime {
    std::string_view name;
    std::int64_t number = 0; // Unsigned numbers from 2^63 up keep their bits.
    std::string_view text;
    std::string_view alias_words;
    std::string_view name_in_python;
    std::string_view family;
    std::int64_t meaning = 0; // A number in the neutral enum `family`; none of them has a 0.
    std::array<before, 6> earlier{};
    std::size_t earlier_count = 0;
    bool printed = true;

    constexpr Row() = default;

    template <class Number, class... Facts>
    constexpr Row(std::string_view identifier, Number value, Facts... facts)
        : name(identifier), number(static_cast<std::int64_t>(value)), text(identifier),
          name_in_python(identifier) {
        (add(facts), ...);
    }

    constexpr bool is_current() const { return removed_in.empty(); }

    /// Calls `visit` with the identifier, the label and each alias.
    template <class Visit>
    constexpr void for_each_spelling(Visit visit) const {
        visit(name);
        if (text != name) visit(text);
        for (std::string_view rest = alias_words; !rest.empty(); take(rest, " ")) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            if (!word.empty()) visit(word);
            take(rest, word);
        }
    }

private:
    using Lifetime::add;
    constexpr void add(label fact) { text = fact.text; }
    constexpr void add(aliases fact) { alias_words = fact.words; }
    constexpr void add(python_name fact) { name_in_python = fact.text; }
    constexpr void add(before fact) { earlier[earlier_count++] = fact; }
    constexpr void add(unprinted) { printed = false; }

    template <class Neutral, std::enable_if_t<is_described<Neutral>, int> = 0>
    constexpr void add(Neutral member);
};

/// The row of a member that upstream has removed, and that therefore is no enumerator.
using gone = Row;

struct About : Lifetime {
    std::string_view name;
    std::string_view upstream_name;
    std::string_view family;
    Runtime runtime{}; // Nameless for the neutral enums and for users' own.
    bool is_flags = false;
    bool is_neutral = false;

    template <class... Facts>
    constexpr explicit About(std::string_view qualified_name, Facts... facts)
        : name(qualified_name.substr(qualified_name.find_last_of(": ") + 1)) {
        (add(facts), ...);
    }

private:
    using Lifetime::add;
    constexpr void add(upstream fact) { upstream_name = fact.name; }
    constexpr void add(Runtime owner) { runtime = owner; }
    constexpr void add(flags) { is_flags = true; }
    constexpr void add(neutral) { is_neutral = true; }
};

template <std::size_t Size>
struct Table {
    About about;
    std::array<Row, Size> rows;
};

template <std::size_t Size>
constexpr Table<Size> make_table(const About& about, const Row (&rows)[Size]) {
    Table<Size> made{about, {}};
    for (std::size_t i = 0; i < Size; ++i) {
        Row& row = made.rows[i] = rows[i];
        if (about.is_neutral) {
            row.family = about.name;
            row.meaning = row.number;
        }
        if (row.family.empty()) continue;
        if (made.about.family.empty()) made.about.family = row.family;
        if (made.about.family != row.family) the_meanings_of_an_enum_must_be_of_one_family();
        for (std::size_t earlier = 0; earlier < i && row.is_current(); ++earlier) {
            const Row& other = made.rows[earlier];
            if (other.number == row.number && other.meaning != 0 && other.meaning != row.meaning) {
                names_that_share_a_number_must_not_differ_in_meaning();
            }
        }
    }
    return made;
}

template <class E>
constexpr auto find_table() {
    static_assert(std::is_enum_v<E>,
                  "enumbridge: a number does not say whose it is, so cast it to its enum");
    static_assert(is_described<E> || !std::is_enum_v<E>,
                  "enumbridge: describe this enum first, with "
                  "ENUMBRIDGE_DESCRIBE(Enum, member, ...)");
    if constexpr (is_described<E>) {
        return enumbridge_table(Tag<E>{});
    } else {
        return make_table(About{"?"}, {Row{"?", 0}}); // Keeps further errors from following.
    }
}

template <class E>
inline constexpr auto table = find_table<E>();

template <class Neutral, std::enable_if_t<is_described<Neutral>, int>>
constexpr void Row::add(Neutral member) {
    if (!table<Neutral>.about.is_neutral) a_meaning_must_be_a_member_of_a_neutral_enum();
    family = table<Neutral>.about.name;
    meaning = static_cast<std::int64_t>(member);
}

/// The row's number in a release, if that release has the member.
constexpr std::optional<std::int64_t> number_in(const About& about, const Row& row,
                                                Release release) {
    if (!about.includes(release) || !row.includes(release)) return std::nullopt;
    for (std::size_t i = 0; i < row.earlier_count; ++i) {
        if (release < *parse_release(row.earlier[i].release)) return row.earlier[i].number;
    }
    return row.number;
}

} // namespace enumbridge::detail
