"""Finds every place where a model states an element type."""

from __future__ import annotations

from collections import Counter, deque
from typing import TYPE_CHECKING, Any

from .._errors import ParseError
from ..onnx import DataType

if TYPE_CHECKING:
    import onnx

ONNX_DOMAINS = {"", "ai.onnx", "ai.onnx.ml", "ai.onnx.preview"}
# The schemas do not mark these. A test compares the list with their descriptions.
TYPE_ATTRIBUTES = {
    "cast_to",
    "dtype",
    "output_datatype",
    "output_dtype",
    "output_type",
    "precision",
    "softmax_precision",
    "stash_type",
    "to",
}
_TYPE_OF_CONSTANT = {
    "value_float": DataType.FLOAT,
    "value_int": DataType.INT64,
    "value_string": DataType.STRING,
}

_Function = tuple[str, str, str]  # Its domain, name and overload.
_Parameter = tuple[_Function, str]


def count_uses(model: onnx.ModelProto) -> dict[int, tuple[int, str]]:
    """For each type code, how often it is used and the name of one user."""
    search = _Search(model)
    return {code: (count, search.first[code]) for code, count in search.counts.items()}


class _Search:
    def __init__(self, model: onnx.ModelProto) -> None:
        self.counts: Counter[int] = Counter()
        self.first: dict[int, str] = {}
        self._functions = {(f.domain, f.name, f.overload): f for f in model.functions}
        # A queue and not recursion, so that subgraphs may nest to any depth.
        self._graphs: deque[tuple[onnx.GraphProto, _Function | None]] = deque()
        # A function may take a type as an attribute, and hand it on to another function.
        self._type_parameters: list[_Parameter] = []
        self._handed_on_from: dict[_Parameter, list[_Parameter]] = {}
        self._arguments: dict[_Parameter, list[tuple[int, str]]] = {}

        self._graphs.append((model.graph, None))
        for training in model.training_info:
            self._graphs += [(training.initialization, None), (training.algorithm, None)]
        self._search_graphs()
        for key, function in self._functions.items():
            self._function(key, function)
            self._search_graphs()
        self._resolve_type_parameters()

    def _use(self, code: int, name: str | bytes) -> None:
        if code != DataType.UNDEFINED.value:  # That stands for a type that is left out.
            self.counts[code] += 1
            if not self.first.get(code):
                # Protobuf gives bytes for a name that is not UTF-8.
                self.first[code] = name if isinstance(name, str) else name.decode(errors="replace")

    def _search_graphs(self) -> None:
        while self._graphs:
            graph, function = self._graphs.popleft()
            for values in (graph.input, graph.output, graph.value_info):
                for value in values:
                    self._type(value.type, value.name)
            for tensor in graph.initializer:
                self._use(tensor.data_type, tensor.name)
            for sparse in graph.sparse_initializer:
                self._use(sparse.values.data_type, sparse.values.name)
            for node in graph.node:
                self._node(node, function)

    def _function(self, key: _Function, function: onnx.FunctionProto) -> None:
        for value in function.value_info:
            self._type(value.type, value.name)
        for default in function.attribute_proto:
            self._argument(key, default, function.name, key)
            self._contents(default, function.name, key)
        for node in function.node:
            self._node(node, key)

    def _type(self, type_: onnx.TypeProto, name: str) -> None:
        while (kind := type_.WhichOneof("value")) not in (None, "opaque_type"):
            inner = getattr(type_, kind or "")
            if kind in ("tensor_type", "sparse_tensor_type"):
                self._use(inner.elem_type, name)
                return
            if kind == "map_type":
                self._use(inner.key_type, name)
            type_ = inner.value_type if kind == "map_type" else inner.elem_type

    def _node(self, node: onnx.NodeProto, function: _Function | None) -> None:
        if not node.attribute:
            return
        name = node.name or next(iter(node.output), "") or node.op_type
        operator = (node.domain, node.op_type, node.overload)
        for attribute in node.attribute:
            self._contents(attribute, name, function)
            if operator in self._functions:
                self._argument(operator, attribute, name, function)
            elif node.domain not in ONNX_DOMAINS:
                continue  # Its `to` or `dtype` could be anything.
            elif attribute.name in TYPE_ATTRIBUTES:
                self._type_attribute(attribute, name, function)
            elif node.op_type == "Constant":
                self._use(int(_TYPE_OF_CONSTANT.get(attribute.name.removesuffix("s"), 0)), name)

    def _contents(
        self, attribute: onnx.AttributeProto, name: str, function: _Function | None
    ) -> None:
        for field, value in attribute.ListFields():
            if field.message_type is None:
                continue
            items: Any = [value] if hasattr(value, "ListFields") else value
            for item in items:
                match field.message_type.name:
                    case "GraphProto":
                        self._graphs.append((item, function))
                    case "TypeProto":
                        self._type(item, name)
                    case "TensorProto":
                        self._use(item.data_type, name)
                    case "SparseTensorProto":
                        self._use(item.values.data_type, name)

    def _type_attribute(
        self, attribute: onnx.AttributeProto, name: str, function: _Function | None
    ) -> None:
        if attribute.ref_attr_name and function:
            self._type_parameters.append((function, attribute.ref_attr_name))
        elif attribute.s:  # Opset 1's Cast names the type, and CastMap says TO_FLOAT.
            try:
                self._use(int(DataType.parse(attribute.s.removeprefix(b"TO_"))), name)
            except ParseError as error:
                raise ParseError(f"in the node {name!r}: {error}") from None
        else:
            self._use(attribute.i, name)

    def _argument(
        self, callee: _Function, attribute: onnx.AttributeProto, name: str, caller: _Function | None
    ) -> None:
        parameter = (callee, attribute.name)
        if attribute.ref_attr_name and caller:
            self._handed_on_from.setdefault(parameter, []).append((caller, attribute.ref_attr_name))
        else:
            self._arguments.setdefault(parameter, []).append((attribute.i, name))

    def _resolve_type_parameters(self) -> None:
        while self._type_parameters:
            parameter = self._type_parameters.pop()
            self._type_parameters += self._handed_on_from.pop(parameter, [])
            for code, name in self._arguments.pop(parameter, []):
                self._use(code, name)
