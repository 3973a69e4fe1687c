// MIOpen's enums and printers.
#pragma once

#include "miopen/enums.hpp"
#include "miopen/printers.hpp"
