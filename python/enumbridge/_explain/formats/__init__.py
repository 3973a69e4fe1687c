"""The messages that fit on a line, one row each. The tests run every example."""

from . import amd, onnx, others, tensorflow
from .onnx import TEXT_DUMPS

__all__ = ["FORMATS", "TEXT_DUMPS"]

FORMATS = {
    "MIOpen": amd.MIOPEN,
    "MIGraphX": amd.MIGRAPHX,
    "ONNX": onnx.ONNX + onnx.TEXT_DUMPS,
    "ONNX Runtime": onnx.ONNX_RUNTIME,
    "TensorRT": onnx.TENSORRT,
    "TensorFlow Lite": tensorflow.TFLITE,
    "TensorFlow": tensorflow.TENSORFLOW,
    "ExecuTorch": others.EXECUTORCH,
    "libnd4j": others.LIBND4J,
}
