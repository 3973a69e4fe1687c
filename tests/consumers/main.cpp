#include <iostream>

#include <enumbridge/miopen.hpp>
#include <enumbridge/onnx.hpp>

namespace eb = enumbridge;

int main() {
    const auto type = eb::convert<eb::miopen::DataType>(eb::onnx::DataType::FLOAT16);
    if (type) std::cout << *type << '\n';
}
