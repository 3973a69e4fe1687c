// MIGraphX's enums and its convert operation.
#pragma once

#include "migraphx/convert.hpp"
#include "migraphx/enums.hpp"
