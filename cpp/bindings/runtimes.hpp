// Every runtime that the Python package has. Including a header here registers its enums.
#pragma once

#include <enumbridge/acl.hpp>
#include <enumbridge/cudnn.hpp>
#include <enumbridge/ggml.hpp>
#include <enumbridge/migraphx.hpp>
#include <enumbridge/miopen.hpp>
#include <enumbridge/nd4j.hpp>
#include <enumbridge/onednn.hpp>
#include <enumbridge/onnx.hpp>
#include <enumbridge/onnxruntime.hpp>
#include <enumbridge/openvino.hpp>
#include <enumbridge/tensorflow.hpp>
#include <enumbridge/tensorrt.hpp>
#include <enumbridge/tflite.hpp>
#include <enumbridge/torch.hpp>
