"""libnd4j's enums and its EnumUtils functions."""

from . import _lazy

_lazy.publish(
    __name__,
    {"_originals.nd4j": ["logic_op_to_string", "op_type_to_string", "variable_type_to_string"]},
)
