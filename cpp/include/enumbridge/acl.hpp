// The Arm Compute Library's enums and OpenCL trace points.
#pragma once

#include "acl/enums.hpp"
#include "acl/tensor.hpp"
#include "acl/trace.hpp"
