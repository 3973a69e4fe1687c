// Prints the nanoseconds that each look-up takes, over ONNX's types in random order.
#include <chrono>
#include <cstdio>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <enumbridge/miopen.hpp>
#include <enumbridge/onnx.hpp>
#include <magic_enum/magic_enum.hpp>

namespace eb = enumbridge;
using eb::onnx::DataType;

std::optional<eb::miopen::DataType> by_hand(DataType type) {
    using To = eb::miopen::DataType;
    switch (type) {
    case DataType::FLOAT16:
        return To::miopenHalf;
    case DataType::FLOAT:
        return To::miopenFloat;
    case DataType::INT32:
        return To::miopenInt32;
    case DataType::INT8:
        return To::miopenInt8;
    case DataType::BFLOAT16:
        return To::miopenBFloat16;
    case DataType::DOUBLE:
        return To::miopenDouble;
    case DataType::FLOAT8E4M3FNUZ:
        return To::miopenFloat8_fnuz;
    case DataType::FLOAT8E5M2FNUZ:
        return To::miopenBFloat8_fnuz;
    case DataType::INT64:
        return To::miopenInt64;
    default:
        return std::nullopt;
    }
}

template <class Input, class Function>
[[gnu::noinline]] void measure(const char* name, const std::vector<Input>& inputs,
                               Function function) {
    const auto start = std::chrono::steady_clock::now();
    for (const Input& input : inputs) {
        const auto result = function(input);
        asm volatile("" : : "m"(result)); // Keeps the call from being optimised away.
    }
    const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
    std::printf("%s %f\n", name, took.count() / static_cast<double>(inputs.size()));
}

int main() {
    std::mt19937 generator(0);
    std::vector<DataType> types(20000);
    std::vector<std::string> names;
    for (DataType& type : types) {
        type = eb::members<DataType>()[generator() % eb::members<DataType>().size()];
        names.emplace_back(eb::name(type));
    }
    for (int round = 0; round < 501; ++round) {
        measure("name", types, [](DataType type) { return eb::name(type); });
        measure("magic_name", types, [](DataType type) { return magic_enum::enum_name(type); });
        measure("parse", names, [](const auto& name) { return eb::parse<DataType>(name); });
        measure("magic_parse", names,
                [](const auto& name) { return magic_enum::enum_cast<DataType>(name); });
        measure("convert", types,
                [](DataType type) { return eb::convert<eb::miopen::DataType>(type); });
        measure("switch", types, [](DataType type) { return by_hand(type); });
    }
}
