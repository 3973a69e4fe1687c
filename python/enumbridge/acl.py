"""The Arm Compute Library's enums and OpenCL trace points."""

from . import _lazy

_lazy.publish(
    __name__,
    {
        "_originals.acl_tensor": ["CLTensor", "TensorInfo", "TensorShape"],
        "_originals.acl_trace": ["Args", "Pointer", "TracePoint"],
    },
)
