"""Messages of TensorFlow and TensorFlow Lite."""

from ..format import Format

# Lite's interpreter numbers types otherwise than its model files do.
_LITE = "tflite.TfLiteType"
_FULL = "tensorflow.DataType"
_TYPE_NAME = r"(?:B?Float|U?Int|Complex|Bool|String)[0-9]{0,3}\b"
_TYPE_CONSTANT = "kTfLite{{" + _TYPE_NAME + "}}"
# A failed TF_LITE_ENSURE_EQ prints its two operands. Other things than tensors have a `type` too.
_FAILED = r"{{\.cc:[0-9]{1,6} }}"
_NO_TENSOR = r"[qQ]uantization|params->type|kTfLite(?!" + _TYPE_NAME + ")"
_OPERAND = "{{(?:(?!" + _NO_TENSOR + r")[\w.>\[\]()-]|, ){1,80}}}"

TFLITE = [
    Format(
        "Unsupported data type # in tensor{{(?![a-z])}}",
        "tflite.TensorType",
        "Unsupported data type 18 <BFLOAT16> in tensor",
    ),
    Format(
        r"{{(?:\bT|\bInput t)}}ype # is currently not supported by {{[A-Z]}}",
        _LITE,
        "Type 10 <kTfLiteFloat16> is currently not supported by Slice.",
    ),
    Format(
        "Got tensor of type # but expected type # for input",
        _LITE,
        "Got tensor of type 4 <kTfLiteInt64> but expected type 2 <kTfLiteInt32> for input 0",
    ),
    Format(
        f"{_FAILED}{_OPERAND}->type != {_OPERAND} (# != #)",
        _LITE,
        "add.cc:48 input1->type != input2->type (3 <kTfLiteUInt8> != 1 <kTfLiteFloat32>)",
    ),
    Format(
        f"{_FAILED}{_OPERAND} != {_OPERAND}->type (# != #)",
        _LITE,
        "conv.cc:240 input_type != output->type (9 <kTfLiteInt8> != 1 <kTfLiteFloat32>)",
    ),
    Format(
        f"{_FAILED}{_OPERAND}type != {_TYPE_CONSTANT} (# != #)",
        _LITE,
        "mul.cc:52 input.type != kTfLiteFloat32 (2 <kTfLiteInt32> != 1 <kTfLiteFloat32>)",
    ),
    Format(
        r"Does not support type #, requires {{(?:bool\|)?}}float|int",
        _LITE,
        "Does not support type 7 <kTfLiteInt16>, requires float|int|uint8",
    ),
    Format(
        "Type # is unsupported. Only float{{(?:16|32)}}, ",
        _LITE,
        "Type 5 <kTfLiteString> is unsupported. Only float32, int8, int16, int32",
    ),
    Format(
        "Unknown input type: #, only float32",
        _LITE,
        "Unknown input type: 4 <kTfLiteInt64>, only float32 and int types are supported",
    ),
    Format(
        "Unknown {{(?:index|shape)}} output data type: #",
        _LITE,
        "Unknown index output data type: 1 <kTfLiteFloat32>",
    ),
    Format(
        "output type # is not supported, requires float|",
        _LITE,
        "output type 9 <kTfLiteInt8> is not supported, requires float|uint8|int32 types.",
    ),
    Format(
        "DataType error: DataType # is not recognized in Java",
        _LITE,
        "DataType error: DataType 10 <kTfLiteFloat16> is not recognized in Java.",
    ),
]

TENSORFLOW = [
    Format(
        "Check failed: dtype() == expected_dtype (# vs. #)",
        _FULL,
        "Check failed: dtype() == expected_dtype (9 <DT_INT64> vs. 3 <DT_INT32>)",
    ),
    Format(
        "Tensorflow type # not convertible to numpy dtype",
        _FULL,
        "Tensorflow type 21 <DT_VARIANT> not convertible to numpy dtype.",
    ),
    Format(
        r"{{\b(?:Copy|MaybeMove)(?:SliceToElement|ElementToSlice|ContiguousSlices) [Uu]}}"
        "nhandled data type: #",
        _FULL,
        "CopySliceToElement Unhandled data type: 22 <DT_UINT32>",
    ),
]
