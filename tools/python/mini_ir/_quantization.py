"""Reads TensorFlow's settings for quantization, and feeds a dataset to the library."""

from __future__ import annotations

import ctypes
import warnings
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ._library import Array, Bytes, NextSample, Option, OptionValue, Sample, encode

if TYPE_CHECKING:
    from .lite import TFLiteConverter

_INT8 = "TFLITE_BUILTINS_INT8"
_INT16 = "EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8"
_WITH_FLOATS = {"TFLITE_BUILTINS", "SELECT_TF_OPS"}
_QUANTIZING = {"DEFAULT", "OPTIMIZE_FOR_SIZE", "OPTIMIZE_FOR_LATENCY"}
_FORMATS = {"float": [*"efd"], "int": [*"bhilq"], "uint": [*"BHILQ"], "bool": ["?"]}


def name_of(value: object) -> str:
    """Of an enum's member or a dtype: ours, NumPy's or TensorFlow's."""
    return str(getattr(value, "name", None) or getattr(value, "__name__", value))


def _scheme(converter: TFLiteConverter, ops: set[str], edge_types: set[str]) -> str:
    types = {name_of(dtype) for dtype in converter.target_spec.supported_types or ()} - {"float32"}
    given = converter.optimizations or ()
    optimizations = {name_of(item) for item in (given if hasattr(given, "__iter__") else [given])}
    has_data = converter.representative_dataset is not None
    for name in sorted(ops - _WITH_FLOATS - {_INT8, _INT16}):
        raise ValueError(f"target_spec.supported_ops cannot have {name}")
    if len(types) > 1 or types - {"float16", "int8"} or (_INT8 in ops and types - {"int8"}):
        raise ValueError(f"target_spec.supported_types cannot be {sorted(types)} with these ops")
    for name in sorted(optimizations - _QUANTIZING):
        warnings.warn(f"the optimization {name} is not carried out", stacklevel=4)

    if name_of(converter.inference_type or "float32") != "float32":
        return "int8"
    if not (optimizations & _QUANTIZING or converter.post_training_quantize):
        if has_data or types or ops - _WITH_FLOATS:
            warnings.warn("the model stays float without optimizations=[DEFAULT]", stacklevel=4)
        return ""
    if "float16" in types:
        return "float16"
    if _INT16 in ops:
        return "int16" if has_data else "dynamic"
    return "int8" if has_data or _INT8 in ops or types or edge_types else "auto"


def options_of(converter: TFLiteConverter, ops: set[str]) -> dict[Option, OptionValue]:
    """Raises a ValueError for settings that do not go together, as TensorFlow does."""
    input_type, output_type = (
        name_of(dtype or converter.inference_type or "float32")
        for dtype in (converter.inference_input_type, converter.inference_output_type)
    )
    edge_types = {input_type, output_type} - {"float32"}
    scheme = _scheme(converter, ops, edge_types)
    allowed = {"int8": {"int8", "uint8"}, "int16": {"int16"}}.get(scheme, set())
    if edge_types - allowed:
        raise ValueError(
            f"the inference types must be among {sorted({'float32', *allowed})} with these "
            "optimizations, representative_dataset and target_spec"
        )
    if not scheme:
        return {}
    options: dict[Option, OptionValue] = {
        Option.QUANTIZE: scheme,
        Option.INFERENCE_INPUT_TYPE: input_type,
        Option.INFERENCE_OUTPUT_TYPE: output_type,
        Option.INTEGER_ONLY: bool(allowed) and not ops & _WITH_FLOATS,
        Option.PER_TENSOR: bool(getattr(converter, "_experimental_disable_per_channel", False)),
        Option.CALIBRATION_METHOD: converter.calibration_method,
        Option.KEEP_FLOAT: converter.keep_float,
        Option.MIN_SNR: repr(float(converter.min_snr)),
    }
    if input_type != "float32":
        options[Option.INPUT_STATISTICS] = [
            f"{float(mean)!r},{float(deviation)!r},{name}"
            for name, (mean, deviation) in (converter.quantized_input_stats or {}).items()
        ]
    if converter.default_ranges_stats:
        low, high = converter.default_ranges_stats
        options[Option.DEFAULT_RANGE] = f"{float(low)!r},{float(high)!r}"
    return options


def _array(name: str, value: Any) -> Array:
    try:
        view = memoryview(value.__array__() if hasattr(value, "__array__") else value)
    except TypeError:
        raise ValueError(f"an input must be an array, not a {type(value).__name__}") from None
    code = view.format.lstrip("@=<")
    kind = next((kind for kind, codes in _FORMATS.items() if code in codes), None)
    if not kind:
        raise ValueError(f"an input must hold numbers, not items of the format '{view.format}'")
    dtype = kind if kind == "bool" else f"{kind}{8 * view.itemsize}"
    shape = (ctypes.c_int64 * view.ndim)(*view.shape or ())
    return Array(encode(name), encode(dtype), shape, view.ndim, Bytes(view.tobytes()))


def _sample(given: object) -> Sample:
    key = ""
    if isinstance(given, tuple):
        if len(given) != 2 or not isinstance(given[1], Mapping):
            raise ValueError("a sample that is a tuple must be (signature key, dict of inputs)")
        key, given = given
    if isinstance(given, Mapping):
        arrays = [_array(name, value) for name, value in given.items()]
    elif isinstance(given, list):
        arrays = [_array("", value) for value in given]
    else:
        raise ValueError(
            "a sample must be a list or a dict of inputs, or a tuple of a signature key and a "
            f"dict, not a {type(given).__name__}"
        )
    return Sample(encode(key), (Array * len(arrays))(*arrays), len(arrays), 0)


class Feeder:
    """Hands the library one sample at a time, and keeps what the dataset raises meanwhile."""

    def __init__(self, dataset: Any) -> None:
        source = getattr(dataset, "input_gen", dataset)
        self._samples: Iterator[object] = iter(source() if callable(source) else source)
        self._current: Sample | None = None  # the library reads it until the next call
        self.error: BaseException | None = None
        self.callback: Any = NextSample(self._next)

    def _next(self, _context: int, sample: Any) -> int:
        try:
            self._current = sample[0] = _sample(next(self._samples))
        except StopIteration:
            return 0
        except BaseException as error:  # it cannot pass through the library
            self.error = error
            return -1
        return 1
