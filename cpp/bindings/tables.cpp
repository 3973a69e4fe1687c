// Shows Python the tables. One class serves them all, so that an enum adds data and no code.
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <enumbridge/detail/python_row.hpp>
#include <enumbridge/detail/table.hpp>

#include "bindings.hpp"

namespace enumbridge::bindings {
namespace {

using detail::About;
using detail::Release;
using detail::Row;
using detail::Runtime;

using Version = std::pair<int, int>;

struct TableView {
    const About* about;
    const Row* rows;
    std::size_t row_count;
};

std::vector<TableView>& registered_tables() {
    static std::vector<TableView> tables;
    return tables;
}

constexpr bool was_read(const Runtime& runtime, std::string_view release) {
    bool found = release.empty();
    for (const detail::Source& source : runtime) found = found || source.release == release;
    return found;
}

constexpr bool was_read(const Runtime& runtime, const detail::Lifetime& lifetime) {
    return was_read(runtime, lifetime.first_release) && was_read(runtime, lifetime.removed_in);
}

template <std::size_t Size>
constexpr bool names_only_releases_read(const detail::Table<Size>& table) {
    bool all = was_read(table.about.runtime, table.about);
    for (const Row& row : table.rows) {
        all = all && was_read(table.about.runtime, row);
        for (std::size_t i = 0; i < row.earlier_count; ++i) {
            all = all && was_read(table.about.runtime, row.earlier[i].release);
        }
    }
    return all;
}

template <class E>
bool register_table() {
    constexpr const auto& table = detail::table<E>;
    static_assert(names_only_releases_read(table), "add the release to ENUMBRIDGE_DETAIL_RUNTIME");
    registered_tables().push_back({&table.about, table.rows.data(), table.rows.size()});
    return true;
}

py::list newest_rows(const TableView& table) {
    py::list rows;
    for (const Row* row = table.rows; row != table.rows + table.row_count; ++row) {
        if (row->is_current()) rows.append(detail::python_row(*row, row->number));
    }
    return rows;
}

py::list rows_at(const TableView& table, Version version) {
    py::list rows;
    for (const Row* row = table.rows; row != table.rows + table.row_count; ++row) {
        const Release release{version.first, version.second};
        if (const auto number = detail::number_in(*table.about, *row, release)) {
            rows.append(detail::python_row(*row, *number));
        }
    }
    return rows;
}

auto sources(const Runtime& runtime) {
    std::vector<std::pair<std::string_view, std::string_view>> pairs;
    for (const detail::Source& source : runtime) pairs.emplace_back(source.release, source.origin);
    return pairs;
}

std::optional<Version> parse_release(std::string_view text) {
    const std::optional<Release> release = detail::parse_release(text);
    if (!release) return std::nullopt;
    return Version(release->first, release->second);
}

} // namespace

void add_tables(py::module_& module) {
    py::class_<Runtime>(module, "Runtime", py::module_local())
        .def_readonly("name", &Runtime::name)
        .def_readonly("title", &Runtime::title)
        .def_readonly("repository", &Runtime::repository)
        .def_property_readonly("sources", sources);

    py::class_<TableView>(module, "Table")
        .def_property_readonly("name", [](const TableView& t) { return t.about->name; })
        .def_property_readonly("upstream",
                               [](const TableView& t) { return t.about->upstream_name; })
        .def_property_readonly("family", [](const TableView& t) { return t.about->family; })
        .def_property_readonly("runtime", [](const TableView& t) { return t.about->runtime; })
        .def("newest_rows", newest_rows)
        .def("rows_at", rows_at);

    module.def("tables", registered_tables);
    module.def("parse_release", parse_release);
}

} // namespace enumbridge::bindings

#define ENUMBRIDGE_DETAIL_REGISTER(Enum)                                                           \
    [[maybe_unused]] static const bool registered_##Enum = bindings::register_table<Enum>();
#include "runtimes.hpp"
