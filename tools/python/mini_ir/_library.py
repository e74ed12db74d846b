"""Loads libmini_ir.so, and calls the C interface of mini_ir_c.h."""

from __future__ import annotations

import contextlib
import ctypes
import enum
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_ssize_t, c_void_p, py_object
from pathlib import Path
from typing import Any, Union

from . import errors
from ._interruption import interruptible

StrPath = Union[str, "os.PathLike[str]"]
OptionValue = Union[bool, str, Iterable[StrPath]]


class Option(enum.IntEnum):
    PASS_PIPELINE = 1
    TARGET_RUNTIME = 2
    OUTPUT_FORMAT = 3
    QUANTIZE = 20
    CALIBRATION_METHOD = 21
    INFERENCE_INPUT_TYPE = 22
    INFERENCE_OUTPUT_TYPE = 23
    MIN_SNR = 24
    DEFAULT_RANGE = 25
    VERIFY_INPUTS = 30
    TOLERANCE = 31
    SHOW_DEBUG_INFO = 100
    UPGRADE_LEGACY = 101
    LIFT_VARIABLES = 102
    INCLUDE_VARIABLES_IN_INITIALIZERS = 103
    ALLOW_CUSTOM_OPS = 104
    ENABLE_SELECT_TF_OPS = 105
    TEXT_PROTO = 106
    INTEGER_ONLY = 120
    PER_TENSOR = 121
    VERIFY = 130
    DECOMPOSITION = 200
    EXPORTED_NAME = 201
    TAG = 202
    SIGNATURE_KEY = 203
    INPUT_ARRAY = 204
    OUTPUT_ARRAY = 205
    INPUT_SHAPE = 206
    KEEP_FLOAT = 221
    INPUT_STATISTICS = 222


class Bytes(ctypes.Structure):
    _fields_ = [("data", c_char_p), ("size", c_size_t)]

    def __init__(self, data: bytes) -> None:
        super().__init__(data, len(data))

    def read(self) -> bytes:
        address = c_void_p.from_buffer(self).value
        return bytes((ctypes.c_char * self.size).from_address(address)) if address else b""


class Capture(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("tensor_proto", Bytes)]


class Function(ctypes.Structure):
    _fields_ = [
        ("name", c_char_p),
        ("signature_key", c_char_p),
        ("input_names", POINTER(c_char_p)),
        ("num_input_names", c_size_t),
        ("output_names", POINTER(c_char_p)),
        ("num_output_names", c_size_t),
        ("captures", POINTER(Capture)),
        ("num_captures", c_size_t),
    ]


class Array(ctypes.Structure):
    _fields_ = [
        ("name", c_char_p),
        ("dtype", c_char_p),
        ("shape", POINTER(ctypes.c_int64)),
        ("rank", c_size_t),
        ("bytes", Bytes),
        ("strings", POINTER(Bytes)),
        ("num_strings", c_size_t),
        ("scale", ctypes.c_double),
        ("zero_point", ctypes.c_int64),
    ]


class Sample(ctypes.Structure):
    _fields_ = [
        ("signature_key", c_char_p),
        ("inputs", POINTER(Array)),
        ("num_inputs", c_size_t),
        ("starts_sequence", c_int),
    ]


NextSample = ctypes.CFUNCTYPE(c_int, c_void_p, POINTER(Sample))

_ERRORS: Mapping[int, type[errors.OpError]] = {
    3: errors.InvalidArgumentError,
    5: errors.NotFoundError,
}
_RESOURCE_EXHAUSTED = 8
# google::protobuf::ShutdownProtobufLibrary(), which every version of protobuf has.
_PROTOBUF_SYMBOL = "_ZN6google8protobuf23ShutdownProtobufLibraryEv"


def _load() -> ctypes.CDLL:
    path = os.environ.get("MINI_IR_LIBRARY") or Path(__file__).with_name("libmini_ir.so")
    mode = os.RTLD_LOCAL
    # TensorFlow may have made its own protobuf global, and ours must not bind to that one.
    if hasattr(ctypes.CDLL(None), _PROTOBUF_SYMBOL):
        mode |= getattr(os, "RTLD_DEEPBIND", 0)
    try:
        library = ctypes.CDLL(os.fspath(path), mode)
    except OSError as error:
        raise ImportError(f"mini_ir cannot load its library: {error}") from None
    library.mini_ir_version.restype = c_char_p
    library.mini_ir_options_new.restype = c_void_p
    library.mini_ir_options_set.argtypes = [c_void_p, c_int, c_char_p]
    library.mini_ir_result_output.restype = c_void_p
    library.mini_ir_result_size.restype = c_size_t
    library.mini_ir_result_message.restype = c_char_p
    return library


_library = _load()


def version() -> str:
    return str(_library.mini_ir_version().decode())


def encode(text: StrPath) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise ValueError(f"{text!r} has a null character")
    return encoded


def _set(handle: c_void_p, option: Option, value: OptionValue) -> None:
    if isinstance(value, bool):
        value = "true" if value else "false"
    items: Iterable[StrPath] = [value] if isinstance(value, (str, os.PathLike)) else value
    for item in items:
        if _library.mini_ir_options_set(handle, option, encode(item)) != 0:
            raise ValueError(f"{item!r} is no valid {option.name.lower().replace('_', ' ')}")


def function(name: str, result_type: Any) -> Any:
    found = _library[f"mini_ir_{name}"]
    found.restype = result_type
    return found


def invoke(name: str, arguments: Sequence[object]) -> c_void_p:
    """A call that Ctrl-C can stop. The caller frees the result."""
    result = c_void_p()
    try:
        with interruptible(_library):
            result = c_void_p(function(name, c_void_p)(*arguments))
    except BaseException:
        _library.mini_ir_result_free(result)
        raise
    return result


def check(result: c_void_p) -> None:
    """Raises its error, or issues its warnings."""
    status = _library.mini_ir_result_status(result)
    message = _library.mini_ir_result_message(result).decode(errors="replace").rstrip()
    if status == _RESOURCE_EXHAUSTED:
        raise MemoryError(message)
    if status != 0:
        raise _ERRORS.get(status, errors.OpError)(message, status)
    if message:
        warnings.warn(message, stacklevel=4)


def _python_function(name: str, result_type: Any, *argument_types: Any) -> Any:
    return ctypes.PYFUNCTYPE(result_type, *argument_types)((name, ctypes.pythonapi))


_unfilled_bytes = _python_function("PyBytes_FromStringAndSize", py_object, c_void_p, c_ssize_t)
_utf8_of = _python_function("PyUnicode_AsUTF8AndSize", c_void_p, py_object, c_void_p)


def view_of(content: str | bytes) -> Bytes:
    """Valid for as long as the content is. ASCII text is not copied."""
    if isinstance(content, bytes):
        return Bytes(content)
    if not content.isascii():
        return Bytes(content.encode(errors="surrogateescape"))
    view = Bytes(b"")
    view.data, view.size = _utf8_of(content, None), len(content)
    return view


@contextlib.contextmanager
def result_of(
    name: str,
    arguments: Sequence[object],
    options: Mapping[Option, OptionValue],
    next_sample: object = None,
) -> Iterator[c_void_p]:
    """Calls `mini_ir_<name>`, during which other Python threads run."""
    handle, result = c_void_p(_library.mini_ir_options_new()), c_void_p()
    try:
        for option, value in options.items():
            _set(handle, option, value)
        if next_sample:
            _library.mini_ir_options_set_samples(handle, next_sample, None)
        result = invoke(name, [*arguments, handle])
        yield result
    finally:
        _library.mini_ir_result_free(result)
        _library.mini_ir_options_free(handle)


def call(
    name: str,
    arguments: Sequence[object],
    options: Mapping[Option, OptionValue],
    next_sample: object = None,
) -> bytes:
    with result_of(name, arguments, options, next_sample) as result:
        check(result)
        output: bytes = _unfilled_bytes(None, _library.mini_ir_result_size(result))
        _library.mini_ir_result_move_output(result, output)
        return output


def call_for_text(
    name: str, arguments: Sequence[object], options: Mapping[Option, OptionValue]
) -> str:
    with result_of(name, arguments, options) as result:
        check(result)
        buffer = ctypes.c_char * _library.mini_ir_result_size(result)
        return str(buffer.from_address(_library.mini_ir_result_output(result)), "utf-8")
