# Built for the baseline processor. x86.cpp asks for newer instructions function by function.
pybind11_add_module(_kernels module.cpp portable.cpp x86.cpp)
target_compile_features(_kernels PRIVATE cxx_std_17)
# Nothing here reads the floating-point flags, and GCC vectorises comparisons only if it knows.
target_compile_options(_kernels PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-trapping-math>)
install(TARGETS _kernels DESTINATION .)
