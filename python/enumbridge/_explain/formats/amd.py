"""Messages of MIOpen and MIGraphX. MIOpen's API blocks span lines, and have a module apart."""

from ..format import Format


def _driver(command: str, flag: str) -> str:
    """A flag of an MIOpenDriver command, whose name may end in a type such as `bfp16`."""
    types, other_flags = r"(?:b?fp|int)?[0-9fp]{0,6}", r"(?: --?\w{1,30} [^ ]{1,60}){0,24}?"
    return (
        r"MIOpenDriver{{(?:\.exe)?}} " + command + "{{" + types + other_flags + "}} " + flag + " #"
    )


def _operator(name: str, attribute: str, after: str = "") -> str:
    """An attribute of an operator in a MIGraphX program."""
    return r"{{\b(?:" + name + r")\[(?:[^\[\]]{0,300}?[,{])??}}" + attribute + "=#" + after


# The instruction's own result, which shows the member whatever release printed it.
_RESULT = r"{{(?:[^\[\]]{0,80}\](?:\([^()]{0,300}\))? -> (?P<shown>\w{1,30}_type))?}}"
_WITH_PADDING = "convolution|convolution_backwards|deconvolution|quant_convolution|im2col|pooling"

MIOPEN = [
    Format(
        "[ConvolutionForward] algo = #, workspace = ",
        "miopen.ConvFwdAlgorithm",
        "Info [ConvolutionForward] algo = 1 <miopenConvolutionFwdAlgoDirect>, workspace = 0",
    ),
    Format(
        "[ConvolutionBackwardData] algo = #, workspace = ",
        "miopen.ConvBwdDataAlgorithm",
        "[ConvolutionBackwardData] algo = 4 <miopenTransposeBwdDataAlgoGEMM>, workspace = 0",
    ),
    Format(
        "[ConvolutionBackwardWeights] algo = #, workspace = ",
        "miopen.ConvBwdWeightsAlgorithm",
        "[ConvolutionBackwardWeights] algo = 0 <miopenConvolutionBwdWeightsAlgoGEMM>, "
        "workspace = 0",
    ),
    Format(
        r"gemm_desc: {{\{[^{}]{0,400} }}dataType #",
        "miopen.DataType",
        "gemm_desc: {isColMajor 0, m 32, n 16, k 72, dataType 1 <miopenFloat>}",
    ),
    Format(
        "MIOpen {{(?:Forward|Backward Data|Backward Weights)}} Conv. Algorithm: #",
        "miopen.ConvAlgorithm",
        "MIOpen Forward Conv. Algorithm: 1 <miopenConvolutionAlgoDirect>, Solution: 85/Naive",
    ),
    # A descriptor prints `Unknown` for a member that its printer lacks.
    Format(
        "poolDesc = Unknown: #,",
        "miopen.PoolingMode",
        "poolDesc = Unknown: 2 <miopenPoolingAverageInclusive>, 3, 3, 0, 0, 2, 2,",
    ),
    Format(
        "convDesc = conv{{[0-9]}}d, Unknown: #, miopenPadding",
        "miopen.ConvolutionMode",
        "convDesc = conv2d, Unknown: 3 <miopenDepthwise>, miopenPaddingDefault, {1, 1},",
    ),
    Format(
        _driver("activ", "-m"),
        "miopen.ActivationMode",
        "MIOpenDriver activfp16 -n 2 -c 8 -m 8 <miopenActivationLEAKYRELU> --forw 1",
    ),
    Format(
        _driver("bnorm", "-m"),
        "miopen.BatchNormMode",
        "MIOpenDriver bnorm -n 4 -c 16 -m 0 <miopenBNPerActivation> --forw 1",
    ),
    Format(
        _driver("lrn", "-m"),
        "miopen.LRNMode",
        "MIOpenDriver lrn -n 1 -c 3 -m 1 <miopenLRNCrossChannel> -N 5",
    ),
    Format(
        _driver("{{(?:layer|addlayer|t5layer|group)}}norm", "-m"),
        "miopen.NormMode",
        "MIOpenDriver layernormfp32 -n 2 -F 1 -m 1 <MIOPEN_WEIGHT_BIAS>",
    ),
    Format(
        _driver("pool", "-M"),
        "miopen.PoolingWorkspaceIndexMode",
        "MIOpenDriver pool -M 1 <miopenPoolingWorkspaceIndexImage> -y 2 -x 2 -m max",
    ),
    Format(
        _driver("reduce", "-C"),
        "miopen.DataType",
        "MIOpenDriver reducefp16 -D 8,3 -C 1 <miopenFloat>",
    ),
    Format(
        _driver("reduce", "-O"),
        "miopen.ReduceTensorOp",
        "MIOpenDriver reducefp16 -D 8,3 -O 5 <MIOPEN_REDUCE_TENSOR_AVG>",
    ),
    Format(
        _driver("softmax", "-a"),
        "miopen.SoftmaxAlgorithm",
        "MIOpenDriver softmax -n 1 -c 3 -a 1 <MIOPEN_SOFTMAX_ACCURATE>",
    ),
    Format(
        _driver("softmax", "-m"),
        "miopen.SoftmaxMode",
        "MIOpenDriver softmax -n 1 -c 3 -m 0 <MIOPEN_SOFTMAX_MODE_INSTANCE>",
    ),
]

MIGRAPHX = [
    Format(
        _operator("convert|bit_cast", "target_type", _RESULT),
        "migraphx.ShapeType",
        "@4 = convert[target_type=15 <bf16_type>](@3) -> bf16_type, {2, 16}, {16, 1}",
    ),
    Format(
        _operator("multinomial|random_seed", "dtype", _RESULT),
        "migraphx.ShapeType",
        "@1 = random_seed[dtype=11 <uint64_type>] -> uint64_type, {1}, {0}",
    ),
    Format(
        _operator("allocate", "buf_type", _RESULT),
        "migraphx.ShapeType",
        "@2 = allocate[shape=nullopt,buf_type=2 <float_type>](@1) -> float_type, {4}, {1}",
    ),
    Format(
        _operator("quantizelinear", "out_type"),
        "migraphx.ShapeType",
        "@7 = quantizelinear[out_type=5 <int8_type>](@5,@6) -> int8_type, {8}, {1}",
    ),
    Format(
        _operator(_WITH_PADDING, "padding_mode"),
        "migraphx.PaddingMode",
        "@3 = convolution[padding={0, 0},group=1,padding_mode=2 <same_upper>](@1,@2)",
    ),
    Format(
        r"{{\b}}pad[mode=#,",
        "migraphx.PadMode",
        "@2 = pad[mode=1 <reflect_pad>,pads={0, 1, 0, 1},value=0](@1)",
    ),
    Format(
        "Prototensor data type # not supported",
        "onnx.DataType",
        "get_type: Prototensor data type 17 <FLOAT8E4M3FN> not supported",
    ),
    # The same words print ONNX's number for these operators, and MIGraphX's for the next.
    Format(
        r"{{\bRandom(?:Normal|Uniform)(?:Like)?}}: invalid output type: #",
        "onnx.DataType",
        "RandomUniform: invalid output type: 7 <INT64>. Valid types are 1 (float), 10 (half)",
    ),
    Format(
        "InstanceNormalization: invalid output type: #",
        "migraphx.ShapeType",
        "InstanceNormalization: invalid output type: 7 <int16_type>. Valid types are 1 (float)",
    ),
    Format(
        "operand C type mismatch, operand C is of type: #, it must be: #",
        "migraphx.ShapeType",
        "operand C type mismatch, operand C is of type: 1 <half_type>, it must be: 2 <float_type>",
    ),
    # These two have been through `get_type`, so they are no longer ONNX's.
    Format(
        "y_zero_point type must match. output_type: #, y_zero_point type: #",
        "migraphx.ShapeType",
        "y_zero_point type must match. output_type: 5 <int8_type>, y_zero_point type: 4 "
        "<uint8_type>",
    ),
    Format(
        r"{{\b(?:PARSE_VALUE|TO_STRING)}}: Invalid attribute type #",
        "onnx.AttributeType",
        "PARSE_VALUE: Invalid attribute type 5 <GRAPH>",
    ),
]
