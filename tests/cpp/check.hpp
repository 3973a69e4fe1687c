// The little that the C++ tests need. A failed check prints both sides, and ends the program.
#pragma once

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

inline constexpr int skipped = 77;

template <class T>
std::string printed(const T& value) {
    std::ostringstream stream;
    stream << value;
    return stream.str();
}

template <class Actual, class Expected>
void check_equal(const Actual& actual, const Expected& expected, const char* file, int line) {
    if (actual == expected) return;
    std::cerr << file << ':' << line << ": got " << actual << ", expected " << expected << '\n';
    std::exit(EXIT_FAILURE);
}

#define CHECK_EQUAL(actual, expected) check_equal(actual, expected, __FILE__, __LINE__)
#define CHECK(condition) CHECK_EQUAL(static_cast<bool>(condition), true)
#define CHECK_PRINTS(value, text) CHECK_EQUAL(printed(value), text)
