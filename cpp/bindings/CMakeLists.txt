pybind11_add_module(_core module.cpp tables.cpp formatters.cpp cues.cpp)
target_link_libraries(_core PRIVATE enumbridge::enumbridge)
target_compile_definitions(_core PRIVATE ENUMBRIDGE_VERSION="${PROJECT_VERSION}")
install(TARGETS _core DESTINATION .)
