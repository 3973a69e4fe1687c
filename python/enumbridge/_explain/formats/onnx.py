"""Messages that print ONNX's numbers.

ONNX Runtime's and TensorRT's are among them: each has an enum of its own, but these print the
model's.
"""

from ..format import Format

_TYPE = "onnx.DataType"
_GAP = r"(?:\s|\\n){1,80}"
_OTHER_ATTRIBUTES = r'(?:attribute \{ name: "(?:saturate|round_mode)"[^{}]{0,200}\} ){0,2}'


def _fields(*fields: str) -> str:
    """Fields in a row, with any white space between them."""
    return ("{{" + _GAP + "}}").join(fields)


ONNX = [
    Format(
        "Inferred elem type differs from existing elem type: (#) vs (#)",
        _TYPE,
        "Inferred elem type differs from existing elem type: (1 <FLOAT>) vs (10 <FLOAT16>)",
    ),
    Format(
        "Inferred attribute type # mismatched with specified type #",
        "onnx.AttributeType",
        "Inferred attribute type 7 <INTS> mismatched with specified type 6 <FLOATS>",
    ),
    # Without "tensor element", these words print which kind of type it is.
    Format(
        "Mismatched tensor element type for output {{[0-9]{1,9}}} then=# else=#",
        _TYPE,
        "Mismatched tensor element type for output 0 then=1 <FLOAT> else=7 <INT64>",
    ),
    Format(
        "Mismatched tensor element type: source=# target=#",
        _TYPE,
        "Mismatched tensor element type: source=1 <FLOAT> target=7 <INT64>",
    ),
    Format(
        "Input element type of # does not match existing output type of #",
        _TYPE,
        "Input element type of 7 <INT64> does not match existing output type of 1 <FLOAT>",
    ),
    Format(
        "expected to have the same elem type. Sequence=# Tensor=#",
        _TYPE,
        "expected to have the same elem type. Sequence=1 <FLOAT> Tensor=7 <INT64>",
    ),
    Format(
        "DataType (#) of {{(?:Input or Output|[Ii]nput|output)}} of operator '",
        _TYPE,
        "DataType (3 <INT8>) of Input or Output of operator 'Add' is unallowed",
    ),
    Format(
        "values of data_type '#' should be stored in field",
        _TYPE,
        "values of data_type '7 <INT64>' should be stored in field 'int64_data'",
    ),
    Format(
        "Unrecognized data_type (tensor name: {{[^()]{0,300}}}): #",
        _TYPE,
        "Unrecognized data_type (tensor name: w): 21 <UINT4>",
    ),
    Format(
        "The input type was # and the key type # are different",
        _TYPE,
        "The input type was 7 <INT64> and the key type 8 <STRING> are different",
    ),
    # A Cast as onnx's two printers and PyTorch's exporter show it.
    Format(
        r"{{(?:(?<=onnx::)|(?<![\w.])(?<!::))}}Cast{{ ?[\[<](?:[^,\]>]{1,200}, ?){0,3}}}"
        "to{{(?:: int)? ?= ?}}#",
        _TYPE,
        "%y = Cast[saturate = 1, to = 17 <FLOAT8E4M3FN>](%x)",
    ),
    Format(
        r"{{(?<![\w.])}}::Cast({{[^()]{0,300}\) \{(?:(?:saturate|round_mode)=[^,]{1,9}, ){0,2}}}"
        "to=#",
        _TYPE,
        '%"y" = ::Cast(%"x") {to=6 <INT32>}',
    ),
]

TEXT_DUMPS = [
    # A sequence's or an optional's own `elem_type` is of another enum.
    Format(
        _fields("tensor_type {", "elem_type: #"),
        _TYPE,
        "type { tensor_type { elem_type: 10 <FLOAT16> } }",
    ),
    Format(
        _fields("map_type {", "key_type: #"),
        _TYPE,
        "type { map_type { key_type: 8 <STRING> } }",
    ),
    Format(
        _fields(r"{{\b(?:dims: [0-9]{1,19}|(?:initializer|t|tensors) \{)}}", "data_type: #"),
        _TYPE,
        'initializer { dims: 3 data_type: 7 <INT64> name: "axes" }',
    ),
    Format(
        _fields(
            'op_type: "Cast"',
            "{{" + _OTHER_ATTRIBUTES.replace(" ", _GAP) + "}}attribute {",
            'name: "to"',
            "{{(?:type: INT" + _GAP + ")?}}i: #",
        ),
        _TYPE,
        'op_type: "Cast" attribute { name: "to" i: 9 <BOOL> type: INT }',
    ),
]

ONNX_RUNTIME = [
    Format(
        "Tensor element type mismatch. # != #",
        _TYPE,
        "Tensor element type mismatch. 10 <FLOAT16> != 1 <FLOAT>",
    ),
    Format(
        "Invalid tensor data type #.",
        _TYPE,
        "Failed to load model with error: Invalid tensor data type 24 <FLOAT8E8M0>.",
    ),
    Format(
        "Unexpected data type for Clip '{{(?:min|max)}}' input of #",
        _TYPE,
        "Unexpected data type for Clip 'min' input of 11 <DOUBLE>",
    ),
    Format(
        "Unexpected data type for QuantizeLinear input y_zero_point of #",
        _TYPE,
        "Unexpected data type for QuantizeLinear input y_zero_point of 22 <INT4>",
    ),
    Format(
        "Unsupported value attribute datatype{{(?: in this build)?}}: #",
        _TYPE,
        "Unsupported value attribute datatype: 17 <FLOAT8E4M3FN>",
    ),
    Format(
        "Initialized tensor with unexpected type: #",
        _TYPE,
        "Initialized tensor with unexpected type: 14 <COMPLEX64>",
    ),
]

TENSORRT = [
    Format(
        "Found unsupported datatype (#) when importing initializer",
        _TYPE,
        "Found unsupported datatype (8 <STRING>) when importing initializer: labels",
    ),
]
