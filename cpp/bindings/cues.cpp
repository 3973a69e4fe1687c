// Picks the few lines of a log that `explain` must look at. A Python loop over all of them would
// take most of its time.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bindings.hpp"

namespace enumbridge::bindings {
namespace {

/// Looks for many ASCII texts at once, by a hash of their first four characters.
class CueFinder {
public:
    explicit CueFinder(std::vector<std::string> cues) : cues_(std::move(cues)) {
        for (std::size_t cue = 0; cue < cues_.size(); ++cue) {
            if (cues_[cue].size() < hashed_size) throw std::invalid_argument("a cue is too short");
            const std::size_t bucket = bucket_at(cues_[cue].data());
            next_in_bucket_.push_back(first_in_bucket_[bucket]);
            first_in_bucket_[bucket] = static_cast<std::uint16_t>(cue + 1);
        }
    }

    /// `(index, cues)` for each line that has any. `cues` holds their indices, each once.
    py::list find(const py::list& lines) const {
        py::list found;
        std::string narrowed;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const std::vector<std::size_t> cues = cues_in(one_byte_each(lines[index], narrowed));
            if (!cues.empty()) found.append(py::make_tuple(index, cues));
        }
        return found;
    }

private:
    static constexpr std::size_t hashed_size = sizeof(std::uint32_t);
    static constexpr int bucket_bits = 14;

    static std::size_t bucket_at(const char* text) {
        std::uint32_t word = 0;
        std::memcpy(&word, text, sizeof word);
        return word * 0x9E3779B1U >> (32 - bucket_bits);
    }

    static std::string_view one_byte_each(py::handle line, std::string& room) {
        if (!PyUnicode_Check(line.ptr())) throw py::type_error("a line must be a str");
        if (PyUnicode_KIND(line.ptr()) == PyUnicode_1BYTE_KIND) {
            return {static_cast<const char*>(PyUnicode_DATA(line.ptr())),
                    static_cast<std::size_t>(PyUnicode_GET_LENGTH(line.ptr()))};
        }
        return room = line.attr("encode")("ascii", "replace").cast<std::string>();
    }

    std::vector<std::size_t> cues_in(std::string_view line) const {
        std::vector<std::size_t> found;
        const std::uint16_t* const first_in_bucket = first_in_bucket_.data();
        for (std::size_t at = 0; at + hashed_size <= line.size(); ++at) {
            std::size_t entry = first_in_bucket[bucket_at(line.data() + at)];
            for (; entry != 0; entry = next_in_bucket_[entry - 1]) {
                const std::size_t cue = entry - 1;
                if (line.substr(at, cues_[cue].size()) != cues_[cue]) continue;
                if (std::find(found.begin(), found.end(), cue) == found.end()) found.push_back(cue);
            }
        }
        return found;
    }

    std::vector<std::string> cues_;
    // Both hold a cue's index plus one, so that 0 ends a bucket.
    std::vector<std::uint16_t> first_in_bucket_ = std::vector<std::uint16_t>(1 << bucket_bits);
    std::vector<std::uint16_t> next_in_bucket_;
};

} // namespace

void add_cue_finder(py::module_& module) {
    py::class_<CueFinder>(module, "CueFinder")
        .def(py::init<std::vector<std::string>>())
        .def("find", &CueFinder::find);
}

} // namespace enumbridge::bindings
