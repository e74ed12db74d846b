"""Runs models. NumPy is not needed, but its arrays are taken, and `numpy.asarray` takes ours."""

from __future__ import annotations

import ctypes
import importlib
import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from ctypes import POINTER, c_size_t, c_void_p
from dataclasses import dataclass
from typing import Any

from ._library import Array as _CArray
from ._library import Bytes, Option, StrPath, call, check, encode, function, invoke

# struct's letter for one number; a complex element has two.
_LETTERS = {
    "bool": "?",
    "int8": "b",
    "int16": "h",
    "int32": "i",
    "int64": "q",
    "uint8": "B",
    "uint16": "H",
    "uint32": "I",
    "uint64": "Q",
    "float16": "e",
    "float32": "f",
    "float64": "d",
    "complex64": "f",
    "complex128": "d",
}


@dataclass(frozen=True, repr=False)
class Array:
    """A tensor, or without data the description of one, in which a size of -1 is dynamic."""

    dtype: str  # as NumPy names it, or "string"
    shape: tuple[int, ...]
    data: bytes | tuple[bytes, ...] = b""  # row-major; one entry for each string
    # Of quantized integers: real = scale * (stored - zero_point). Otherwise 0.
    scale: float = 0.0
    zero_point: int = 0

    def tolist(self) -> Any:
        """Nested lists of Python's own values, or one value for a scalar."""
        items = self._elements()
        for axis in reversed(range(len(self.shape))):
            size, count = self.shape[axis], math.prod(self.shape[:axis])
            items = [items[i * size : (i + 1) * size] for i in range(count)]
        return items[0]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        numpy = importlib.import_module("numpy")
        if isinstance(self.data, bytes) and self.dtype in _LETTERS:
            flat = numpy.frombuffer(self.data, self.dtype).copy()
        else:
            flat = numpy.array(self._elements(), object if self.dtype == "string" else "float32")
        return numpy.asarray(flat.reshape(self.shape), dtype)

    def __repr__(self) -> str:
        return f"Array({self.dtype}{list(self.shape)})"

    def _elements(self) -> list[Any]:
        if not isinstance(self.data, bytes):
            return list(self.data)
        if self.dtype == "bfloat16":
            halves = (self.data[i : i + 2] for i in range(0, len(self.data), 2))
            return [struct.unpack("<f", b"\0\0" + half)[0] for half in halves]
        numbers = [n for (n,) in struct.iter_unpack("<" + _LETTERS[self.dtype], self.data)]
        if self.dtype.startswith("complex"):
            return list(map(complex, numbers[::2], numbers[1::2]))
        return numbers


def _flattened(value: Any) -> tuple[tuple[int, ...], list[Any]]:
    if not isinstance(value, (list, tuple)):
        return _flattened(value.tolist()) if hasattr(value, "tolist") else ((), [value])
    parts = [_flattened(part) for part in value]
    if any(shape != parts[0][0] for shape, _ in parts):
        raise ValueError("the lists of an input differ in length")
    return (len(parts), *(parts[0][0] if parts else ())), [x for _, part in parts for x in part]


def _from_values(value: Any, wanted: str) -> Array:
    """Python's numbers have no type of their own, so they lean to the one that is wanted."""
    shape, items = _flattened(value)
    if any(isinstance(x, (str, bytes)) for x in items) or (not items and wanted == "string"):
        return Array("string", shape, tuple(x.encode() if isinstance(x, str) else x for x in items))
    if wanted.startswith("complex") or any(isinstance(x, complex) for x in items):
        dtype, items = "complex128", [part for x in items for part in (x.real, x.imag)]
    elif "float" in wanted or any(isinstance(x, float) for x in items):
        dtype = "float64"
    elif all(isinstance(x, bool) for x in items) and (items or wanted == "bool"):
        dtype = "bool"
    else:
        dtype = "uint64" if wanted == "uint64" else "int64"
    try:
        return Array(dtype, shape, struct.pack(f"<{len(items)}{_LETTERS[dtype]}", *items))
    except struct.error as error:
        raise ValueError(f"an input is no array of {dtype}: {error}") from None


def _as_array(value: Any, wanted: str) -> Array:
    if isinstance(value, Array):
        return value
    if hasattr(value, "__array__"):
        value = value.__array__()
        if value.dtype.kind not in "OSU":
            native = value.astype(value.dtype.newbyteorder("="), copy=False)
            return Array(native.dtype.name, native.shape, native.tobytes())
        return Array("string", value.shape, _from_values(value.ravel(), "string").data)
    return _from_values(value, wanted)


def _to_c(name: str, array: Array) -> _CArray:
    """It points into `array`."""
    strings = () if isinstance(array.data, bytes) else array.data
    return _CArray(
        encode(name),
        encode(array.dtype),
        (ctypes.c_int64 * len(array.shape))(*array.shape),
        len(array.shape),
        Bytes(array.data if isinstance(array.data, bytes) else b""),
        (Bytes * len(strings))(*map(Bytes, strings)),
        len(strings),
    )


def _arrays(name: str, *arguments: object) -> dict[str, Array]:
    """Calls `mini_ir_model_<name>`. A repeated name gets a suffix."""
    result = invoke(f"model_{name}", arguments)
    try:
        check(result)
        arrays: dict[str, Array] = {}
        first = function("result_arrays", POINTER(_CArray))(result)
        for c in first[: function("result_num_arrays", c_size_t)(result)]:
            stem = key = c.name.decode(errors="surrogateescape")
            repeats = 0
            while key in arrays:
                repeats += 1
                key = f"{stem}_{repeats}"
            strings = tuple(span.read() for span in c.strings[: c.num_strings])
            data = strings if c.dtype == b"string" else c.bytes.read()
            arrays[key] = Array(
                c.dtype.decode(), (*c.shape[: c.rank],), data, c.scale, c.zero_point
            )
        return arrays
    finally:
        function("result_free", None)(result)


class Model:
    """A SavedModel, a frozen graph, a .tflite file or IR text, ready to run.

    Variables and tables keep their contents from run to run. Threads take turns in one model.
    """

    def __init__(
        self,
        model: StrPath | bytes,
        *,
        input_arrays: Sequence[str] = (),
        output_arrays: Sequence[str] = (),
        tags: Iterable[str] = (),
        signature_keys: Iterable[str] = (),
        decompositions: Sequence[StrPath] = (),
    ) -> None:
        """Takes a path, or the bytes of a file."""
        self._handle = c_void_p()
        self._free = function("model_free", None)
        options = {
            Option.INPUT_ARRAY: input_arrays,
            Option.OUTPUT_ARRAY: output_arrays,
            Option.TAG: tags,
            Option.SIGNATURE_KEY: signature_keys,
            Option.DECOMPOSITION: decompositions,
        }
        if isinstance(model, (bytes, bytearray, memoryview)):
            data = bytes(model)
            call("model_open_bytes", [Bytes(data), ctypes.byref(self._handle)], options)
        else:
            call("model_open", [encode(model), ctypes.byref(self._handle)], options)

    def __del__(self) -> None:
        self._free(self._handle)

    def __reduce__(self) -> Any:
        raise TypeError("a Model cannot be copied or pickled; open it again")

    @property
    def signatures(self) -> list[str]:
        return list(_arrays("signatures", self._handle))

    def inputs(self, signature: str = "") -> dict[str, Array]:
        return _arrays("inputs", self._handle, encode(signature))

    def outputs(self, signature: str = "") -> dict[str, Array]:
        return _arrays("outputs", self._handle, encode(signature))

    def run(self, *inputs: Any, signature: str = "") -> dict[str, Array]:
        """Takes the inputs in order, or one dictionary of them: arrays, nested lists or numbers."""
        wanted = {name: port.dtype for name, port in self.inputs(signature).items()}
        wanted.update({f"arr_{i}": dtype for i, dtype in enumerate(list(wanted.values()))})
        by_name = len(inputs) == 1 and isinstance(inputs[0], Mapping)
        named = inputs[0] if by_name else {f"arr_{i}": x for i, x in enumerate(inputs)}
        arrays = {name: _as_array(x, wanted.get(name, "")) for name, x in named.items()}
        given = (_CArray * len(arrays))(*(_to_c(name, x) for name, x in arrays.items()))
        return _arrays("run", self._handle, given, c_size_t(len(arrays)), encode(signature))

    def reset(self) -> None:
        """Puts variables and tables back as they were when the model was opened."""
        function("model_reset", None)(self._handle)
