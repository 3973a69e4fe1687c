cmake_minimum_required(VERSION 3.18)
project(installed LANGUAGES CXX)

find_package(enumbridge 0.1 CONFIG REQUIRED)

add_executable(app ../main.cpp)
target_link_libraries(app PRIVATE enumbridge::enumbridge)
