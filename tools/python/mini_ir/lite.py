"""Stands in for the converter of `tf.lite`."""

from __future__ import annotations

import ctypes
import enum
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional

from ._library import Bytes, Capture, Function, Option, OptionValue, StrPath, call, encode
from ._tensorflow_objects import (
    ConcreteFunction,
    Proto,
    Traced,
    describe,
    library_of,
    require_concrete,
    serialize,
)
from .errors import ConverterError, InvalidArgumentError

# None stands for a dynamic size.
Shape = Sequence[Optional[int]]


class OpsSet(enum.Enum):
    TFLITE_BUILTINS = "TFLITE_BUILTINS"
    SELECT_TF_OPS = "SELECT_TF_OPS"


class Optimize(enum.Enum):
    """Asks for quantization, which `convert` refuses rather than ignores."""

    DEFAULT = "DEFAULT"


@dataclass
class TargetSpec:
    # Members of our OpsSet or of TensorFlow's.
    supported_ops: Iterable[Any] = field(default_factory=lambda: {OpsSet.TFLITE_BUILTINS})
    supported_types: Iterable[Any] = ()


def _array(element: Any, items: Sequence[object]) -> tuple[Any, int]:
    return (element * len(items))(*items), len(items)


def _function(traced: Traced, signature_key: str) -> Function:
    return Function(
        encode(traced.name),
        encode(signature_key),
        *_array(ctypes.c_char_p, [encode(name) for name in traced.input_names]),
        *_array(ctypes.c_char_p, [encode(name) for name in traced.output_names]),
        *_array(Capture, [Capture(encode(name), Bytes(value)) for name, value in traced.captures]),
    )


def _input_options(
    names: Sequence[str], shapes: Mapping[str, Shape | None] | None
) -> dict[Option, OptionValue]:
    def spell(shape: Shape | None) -> str:
        if shape is None:
            return "*"
        return ",".join("-1" if size is None else str(int(size)) for size in shape)

    if not shapes:
        return {Option.INPUT_ARRAY: names}
    for name in shapes:
        if name not in names:
            raise ValueError(f"input_shapes names '{name}', which is not among {list(names)}")
    return {Option.INPUT_ARRAY: names, Option.INPUT_SHAPE: [spell(shapes.get(n)) for n in names]}


def _name_of(value: object) -> str:
    """Of an enum's member or a dtype, ours or TensorFlow's."""
    return str(getattr(value, "name", None) or getattr(value, "__name__", value))


class TFLiteConverter:
    """Converts a model to a .tflite file. Make one with a `from_...` method."""

    def __init__(
        self, entry_point: str, arguments: Sequence[object], options: Mapping[Option, OptionValue]
    ) -> None:
        self._entry_point = entry_point
        self._arguments = arguments
        self._options = options
        self.allow_custom_ops: bool = False
        self.target_spec: TargetSpec = TargetSpec()
        # The interpreter that must run the model, such as "2.4" or "micro". Empty means today's.
        self.target_runtime: str = ""
        # Files that define ops in terms of others.
        self.decompositions: Sequence[StrPath] = []
        # TensorFlow's settings for quantization. `convert` refuses any that asks for it.
        self.optimizations: Iterable[Any] = []
        self.representative_dataset: Any = None
        self.inference_type: Any = None
        self.inference_input_type: Any = None
        self.inference_output_type: Any = None

    @classmethod
    def from_saved_model(
        cls,
        saved_model_dir: StrPath,
        signature_keys: Iterable[str] | None = None,
        tags: Iterable[str] | None = None,
        *,
        input_shapes: Mapping[str, Shape | None] | None = None,
    ) -> TFLiteConverter:
        """Converts the signatures that are named, or else all. Shapes go by public input names."""
        options = _input_options(list(input_shapes or ()), input_shapes)
        options[Option.SIGNATURE_KEY] = signature_keys or ()
        options[Option.TAG] = tags or ()
        return cls("saved_model_to_tflite", [encode(saved_model_dir)], options)

    @classmethod
    def from_frozen_graph(
        cls,
        graph_def_file: StrPath,
        input_arrays: Sequence[str],
        output_arrays: Sequence[str],
        input_shapes: Mapping[str, Shape | None] | None = None,
    ) -> TFLiteConverter:
        """Converts a file that holds a GraphDef, in binary or as text."""
        graph_def = Path(graph_def_file).read_bytes()
        return cls.from_graph_def(graph_def, input_arrays, output_arrays, input_shapes)

    @classmethod
    def from_graph_def(
        cls,
        graph_def: Proto,
        input_arrays: Sequence[str] = (),
        output_arrays: Sequence[str] = (),
        input_shapes: Mapping[str, Shape | None] | None = None,
    ) -> TFLiteConverter:
        """Converts a frozen GraphDef, given as a message, as its bytes or as text."""
        options = _input_options(input_arrays, input_shapes)
        options[Option.OUTPUT_ARRAY] = output_arrays
        return cls("graph_def_to_tflite", [Bytes(serialize(graph_def))], options)

    @classmethod
    def from_concrete_functions(
        cls, funcs: Sequence[ConcreteFunction], trackable_obj: object = None
    ) -> TFLiteConverter:
        """Converts traced functions, with the values that their variables have now.

        One function is the signature "serving_default"; several go by their own names.
        `trackable_obj` is not needed.
        """
        for function in funcs:
            require_concrete(function)
        keys = (
            [function.graph.name for function in funcs] if len(funcs) > 1 else ["serving_default"]
        )
        functions, count = _array(Function, [*map(_function, describe(funcs), keys)])
        arguments = [functions, ctypes.c_size_t(count), Bytes(library_of(funcs))]
        return cls("functions_to_tflite", arguments, {})

    @classmethod
    def from_mlir(cls, mlir_txt: str | bytes) -> TFLiteConverter:
        """Converts a module in the tf or tf_executor dialect."""
        return cls("mlir_to_tflite", [Bytes(serialize(mlir_txt))], {})

    def convert(self) -> bytes:
        """Returns the file's bytes, or raises a ConverterError that says what stands in the way."""
        op_sets = {_name_of(op_set) for op_set in self.target_spec.supported_ops}
        self._refuse_quantization(op_sets)
        options: dict[Option, OptionValue] = {
            **self._options,
            Option.ALLOW_CUSTOM_OPS: bool(self.allow_custom_ops),
            Option.ENABLE_SELECT_TF_OPS: OpsSet.SELECT_TF_OPS.name in op_sets,
            Option.TARGET_RUNTIME: self.target_runtime,
            Option.DECOMPOSITION: self.decompositions,
        }
        try:
            return call(self._entry_point, self._arguments, options)
        except InvalidArgumentError as error:
            raise ConverterError(error.message, error.error_code) from None

    def _refuse_quantization(self, op_sets: set[str]) -> None:
        types = [self.inference_type, self.inference_input_type, self.inference_output_type]
        types += self.target_spec.supported_types
        if (
            self.optimizations
            or self.representative_dataset is not None
            or op_sets - set(OpsSet.__members__)
            or any(dtype is not None and _name_of(dtype) != "float32" for dtype in types)
        ):
            raise ConverterError(
                "mini_ir does not quantize: leave optimizations, representative_dataset, the "
                "inference types and target_spec.supported_types unset, and ask for no int8 op set"
            )
