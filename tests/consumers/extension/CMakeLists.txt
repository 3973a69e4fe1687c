cmake_minimum_required(VERSION 3.18)
project(archive LANGUAGES CXX)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
find_package(enumbridge CONFIG REQUIRED)

pybind11_add_module(archive archive.cpp)
target_link_libraries(archive PRIVATE enumbridge::enumbridge)
install(TARGETS archive DESTINATION .)
