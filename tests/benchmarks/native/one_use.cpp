// The file whose compile time is measured. With magic_enum it declares an enum of the same size.
#include <string_view>

#ifdef WITH_MAGIC_ENUM
#include <magic_enum/magic_enum.hpp>

#define TEN(p) p##0, p##1, p##2, p##3, p##4, p##5, p##6, p##7, p##8, p##9
enum class DataType { TEN(FLOAT), TEN(INT), TEN(UINT) };

std::string_view normalised(std::string_view text) {
    return magic_enum::enum_name(magic_enum::enum_cast<DataType>(text).value());
}
#else
#include <enumbridge/onnx.hpp>

std::string_view normalised(std::string_view text) {
    return enumbridge::name(enumbridge::parse<enumbridge::onnx::DataType>(text).value());
}
#endif
