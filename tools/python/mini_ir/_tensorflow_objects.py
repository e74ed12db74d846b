"""Reads TensorFlow's objects through their public attributes, without importing TensorFlow."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, Union

from .errors import ConverterError


class Message(Protocol):
    def SerializeToString(self) -> bytes: ...


Proto = Union[Message, str, bytes, bytearray, memoryview]
# A tf.types.experimental.ConcreteFunction.
ConcreteFunction = Any

_DT_STRING = 7
_DT_RESOURCE = 20


@dataclass
class Traced:
    """What the converter needs to know of a concrete function."""

    name: str
    input_names: list[str]
    output_names: list[str]
    captures: list[tuple[str, bytes]]  # a name and a TensorProto


def serialize(proto: Proto) -> bytes:
    if isinstance(proto, str):
        return proto.encode(errors="surrogateescape")
    if isinstance(proto, (bytes, bytearray, memoryview)):
        return bytes(proto)
    if not hasattr(proto, "SerializeToString"):
        raise TypeError(f"expected a protobuf message, its bytes or its text, not {type(proto)}")
    return proto.SerializeToString()


def _varint(value: int) -> bytes:
    encoded = bytearray()
    while value > 0x7F:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])


def _field(number: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    return _varint(number << 3 | 2) + _varint(len(value)) + value


def _tensor_proto(tensor: Any) -> bytes:
    dtype, value = tensor.dtype.as_datatype_enum, tensor.numpy()
    shape = b"".join(_field(2, _field(1, size)) for size in getattr(value, "shape", ()))
    start = _field(1, dtype) + _field(2, shape)
    if dtype == _DT_STRING:
        return start + b"".join(_field(8, text) for text in getattr(value, "flat", [value]))
    contents = value.tobytes()
    return b"".join([start, _varint(4 << 3 | 2), _varint(len(contents)), contents])


def require_concrete(function: object) -> None:
    if hasattr(function, "get_concrete_function") or not hasattr(function, "function_def"):
        raise ValueError(
            f"expected a concrete function, not {type(function)}; "
            "call get_concrete_function() on a tf.function to get one"
        )


def library_of(functions: Iterable[ConcreteFunction]) -> bytes:
    """A FunctionDefLibrary with the functions and all that they call."""
    definitions = {}
    for function in functions:
        for definition in [function.function_def, *function.graph.as_graph_def().library.function]:
            definitions[definition.signature.name] = definition
    return b"".join(_field(1, serialize(definition)) for definition in definitions.values())


def captures_tables(function: ConcreteFunction) -> bool:
    """Or any other resource that is no variable."""
    handles = {id(variable.handle) for variable in function.variables}
    return any(
        captured.dtype.as_datatype_enum == _DT_RESOURCE and id(captured) not in handles
        for captured in function.captured_inputs
    )


class _Captures:
    """Reads what several functions capture once."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._protos: dict[int, tuple[object, bytes]] = {}  # the object keeps its id taken

    def _proto(self, captured: object, tensor: object) -> bytes:
        if id(captured) not in self._protos:
            self._protos[id(captured)] = captured, _tensor_proto(tensor)
        return self._protos[id(captured)][1]

    def of(self, function: ConcreteFunction) -> list[tuple[str, bytes]]:
        variables = {id(variable.handle): variable for variable in function.variables}
        captures = []
        for captured in function.captured_inputs:
            if captured.dtype.as_datatype_enum != _DT_RESOURCE:
                captures.append(("", self._proto(captured, captured)))
                continue
            variable = variables.get(id(captured))
            if variable is None:
                raise ConverterError(
                    "the function captures a resource that is no variable, such as a lookup "
                    "table; save it with tf.saved_model.save and use from_saved_model"
                )
            # Different variables may have one name.
            name = f"{variable.name.split(':')[0]}_{len(self._names)}"
            name = self._names.setdefault(id(captured), name)
            captures.append((name, self._proto(captured, variable)))
        return captures


def _leaf_paths(structure: object, path: tuple[object, ...] = ()) -> list[tuple[object, ...]]:
    """The keys and indices that lead to each tensor, in the order of a function's results."""
    items: Iterable[tuple[object, object]]
    if isinstance(structure, Mapping):
        items = ((str(key), structure[key]) for key in sorted(structure))
    elif isinstance(structure, (tuple, list)):
        items = zip(getattr(structure, "_fields", range(len(structure))), structure)
    else:
        return [] if structure is None else [path]
    return [leaf for key, item in items for leaf in _leaf_paths(item, (*path, key))]


def _output_names(function: ConcreteFunction) -> list[str]:
    """The keys of dictionaries and the fields of named tuples. None if the results have neither."""
    paths = _leaf_paths(function.structured_outputs)
    names = [
        "_".join(map(str, path if path and isinstance(path[0], str) else ("output", *path)))
        for path in paths
    ]
    has_keys = any(isinstance(step, str) for path in paths for step in path)
    return names if has_keys and len(set(names)) == len(names) == len(function.outputs) else []


def describe(functions: Iterable[ConcreteFunction]) -> list[Traced]:
    captured = _Captures()
    described = []
    for function in functions:
        captures = captured.of(function)
        inputs = function.inputs[: len(function.inputs) - len(captures)]
        name = function.function_def.signature.name
        described.append(
            Traced(name, [x.op.name for x in inputs], _output_names(function), captures)
        )
    return described
