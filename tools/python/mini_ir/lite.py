"""Stands in for the converter of `tf.lite`."""

from __future__ import annotations

import ctypes
import difflib
import enum
import importlib
import os
import tempfile
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Optional, cast

from . import _interpreter, _keras_objects
from ._graph_file import GraphFile
from ._library import Bytes, Capture, Function, Option, OptionValue, StrPath, call, encode
from ._quantization import Feeder, name_of, options_of
from ._tensorflow_objects import (
    ConcreteFunction,
    Proto,
    Traced,
    captures_tables,
    describe,
    library_of,
    require_concrete,
    serialize,
)
from .errors import ConverterError, InvalidArgumentError

# None stands for a dynamic size.
Shape = Sequence[Optional[int]]


experimental = _interpreter.Experimental()


def __getattr__(name: str) -> Any:
    if name != "Interpreter":
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return _interpreter.provided(name)


class OpsSet(enum.Enum):
    TFLITE_BUILTINS = "TFLITE_BUILTINS"
    SELECT_TF_OPS = "SELECT_TF_OPS"
    TFLITE_BUILTINS_INT8 = "TFLITE_BUILTINS_INT8"
    EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8 = (
        "EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8"
    )


class Optimize(enum.Enum):
    """The first three all ask for quantization."""

    DEFAULT = "DEFAULT"
    OPTIMIZE_FOR_SIZE = "OPTIMIZE_FOR_SIZE"
    OPTIMIZE_FOR_LATENCY = "OPTIMIZE_FOR_LATENCY"
    EXPERIMENTAL_SPARSITY = "EXPERIMENTAL_SPARSITY"


@dataclass
class RepresentativeDataset:
    input_gen: Any


# TensorFlow's further attributes, which are accepted and change nothing.
_IGNORED = frozenset(
    """canonicalizing_inf_as_min_max_float change_concat_input_ranges conversion_summary_dir
    drop_control_dependency dump_graphviz_dir dump_graphviz_video elide_elementsattrs_if_larger
    enable_mlir_variable_quantization enable_timing exclude_conversion_metadata
    experimental_enable_resource_variables experimental_lower_to_saved_model
    experimental_new_converter experimental_new_dynamic_range_quantizer experimental_new_quantizer
    experimental_select_user_tf_ops experimental_stablehlo_quantizer_config
    experimental_supported_backends experimental_use_stablehlo_quantizer ir_dump_dir
    ir_dump_func_regex ir_dump_pass_regex legalize_custom_tensor_list_ops model_origin_framework
    print_ir_after print_ir_before print_ir_module_scope reorder_across_fake_quant
    saved_model_dir serialize_debug_metadata unfold_batchmatmul""".split()
)


class _Settings:
    """Warns of an attribute that nothing reads, which is most likely misspelt."""

    _is_made = False

    def __setattr__(self, name: str, value: object) -> None:
        is_known = name in vars(self) or name in _IGNORED or name.startswith("_")
        if self._is_made and not is_known and not hasattr(type(self), name):
            near = difflib.get_close_matches(name, [*vars(self), *_IGNORED], 1)
            hint = f"; did you mean '{near[0]}'?" if near else ""
            warnings.warn(f"{type(self).__name__} has no setting '{name}'{hint}", stacklevel=2)
        super().__setattr__(name, value)


@dataclass
class TargetSpec(_Settings):
    # Members of our OpsSet or of TensorFlow's.
    supported_ops: Iterable[Any] = field(default_factory=lambda: {OpsSet.TFLITE_BUILTINS})
    supported_types: Iterable[Any] = ()
    experimental_select_user_tf_ops: Iterable[str] = ()
    experimental_supported_backends: Iterable[str] = ()

    def __post_init__(self) -> None:
        self._is_made = True


class _NoDatasetError(ConverterError, ValueError):
    """TensorFlow raises a ValueError where integers are asked for without a dataset."""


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


def _listed(items: Iterable[Any]) -> list[Any]:
    """A generator can be read only once, and `convert` may be called again."""
    return [items] if isinstance(items, (str, os.PathLike)) else list(items)


def _input_options(
    names: Sequence[str], shapes: Mapping[str, Shape | None] | None
) -> dict[Option, OptionValue]:
    def spell(shape: Shape | None) -> str:
        if shape is None:
            return "*"
        return ",".join("-1" if size is None else str(int(size)) for size in shape)

    names = _listed(names)
    if not shapes:
        return {Option.INPUT_ARRAY: names}
    for name in shapes:
        if name not in names:
            raise ValueError(f"input_shapes names '{name}', which is not among {list(names)}")
    return {Option.INPUT_ARRAY: names, Option.INPUT_SHAPE: [spell(shapes.get(n)) for n in names]}


class TFLiteConverter(_Settings):
    """Converts a model to a .tflite file. Make one with a `from_...` method."""

    def __init__(
        self, entry_point: str, arguments: Sequence[object], options: Mapping[Option, OptionValue]
    ) -> None:
        self._entry_point = entry_point
        self._arguments = arguments
        self._options = options
        self._folder: object = None  # a temporary one, which lasts as long as the converter
        self._file: GraphFile | None = None  # in place of the entry point and its arguments
        self.allow_custom_ops: bool = False
        self.target_spec: TargetSpec = TargetSpec()
        # The interpreter that must run the model, such as "2.4" or "micro". Empty means today's.
        self.target_runtime: str = ""
        # "tosa", "stablehlo" or "mhlo" makes `convert` give MLIR text, in UTF-8.
        self.output_format: Any = "tflite"
        # Files that define ops in terms of others.
        self.decompositions: Sequence[StrPath] = []
        # Runs the model and the file, on the arrays of a .npy or .npz file or else on noise, and
        # raises an error if they differ by more than that share of an output's largest value.
        self.verify: bool = False
        self.verify_inputs: StrPath = ""
        self.tolerance: float | None = None
        # TensorFlow's settings for quantization.
        self.optimizations: Iterable[Any] = []
        self.representative_dataset: Any = None
        self.inference_type: Any = None
        self.inference_input_type: Any = None
        self.inference_output_type: Any = None
        self.post_training_quantize: bool = False
        self.quantized_input_stats: Mapping[str, tuple[float, float]] = {}
        self.default_ranges_stats: tuple[float, float] | None = None
        self.target_ops: Iterable[Any] | None = None  # the old name of supported_ops
        # Ours, as the flags of mini-convert.
        self.min_snr: float = 15
        self.keep_float: Sequence[str] = []
        self.calibration_method: str = "accurate"
        self._is_made = True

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
        options[Option.SIGNATURE_KEY] = _listed(signature_keys or ())
        # One blank tag stands for the empty set.
        options[Option.TAG] = () if tags is None else _listed(tags) or [""]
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
        file = GraphFile(graph_def_file)
        converter = cls.from_graph_def(b"", input_arrays, output_arrays, input_shapes)
        converter._file = file
        return converter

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
        options[Option.OUTPUT_ARRAY] = _listed(output_arrays)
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
        return cls._from_traced(funcs, describe(funcs), keys)

    @classmethod
    def _from_traced(
        cls, funcs: Sequence[ConcreteFunction], traced: Sequence[Traced], keys: Sequence[str]
    ) -> TFLiteConverter:
        functions, count = _array(Function, [*map(_function, traced, keys)])
        arguments = [functions, ctypes.c_size_t(count), Bytes(library_of(funcs))]
        return cls("functions_to_tflite", arguments, {})

    @classmethod
    def from_keras_model(cls, model: Any) -> TFLiteConverter:
        """Converts a live model of Keras 2 or 3, custom layers included, as it is now."""
        is_traceable = _keras_objects.runs_on_tensorflow(model)
        if is_traceable:
            function, input_names, output_names = _keras_objects.trace(model)
            if not captures_tables(function):
                [traced] = describe([function])
                traced.input_names, traced.output_names = input_names, output_names
                return cls._from_traced([function], [traced], ["serving_default"])
        folder = tempfile.TemporaryDirectory()
        if is_traceable:
            _keras_objects.save(model, function, input_names, output_names, folder.name)
            converter = cls.from_saved_model(folder.name)
        else:
            model.save(path := os.path.join(folder.name, "model.keras"))
            converter = cls.from_keras_model_file(path)
        converter._folder = folder
        return converter

    @classmethod
    def from_keras_model_file(
        cls,
        model_file: StrPath,
        input_arrays: Sequence[str] | None = None,
        input_shapes: Mapping[str, Shape | None] | None = None,
        output_arrays: Sequence[str] | None = None,
        custom_objects: Mapping[str, object] | None = None,
        *,
        weights_file: StrPath = "",
    ) -> TFLiteConverter:
        """Converts a .keras or .h5 file, or a config in JSON with its `weights_file`.

        It needs no Keras, unless there are `custom_objects`, with which Keras loads the file.
        """
        if custom_objects:
            if input_arrays or input_shapes or output_arrays or weights_file:
                raise ValueError("with custom_objects, only a whole model is converted")
            return cls.from_keras_model(_keras_objects.load(model_file, custom_objects))
        options = _input_options(input_arrays or list(input_shapes or ()), input_shapes)
        options[Option.OUTPUT_ARRAY] = output_arrays or ()
        return cls("keras_to_tflite", [encode(model_file), encode(weights_file)], options)

    @classmethod
    def from_session(
        cls, sess: Any, input_tensors: Sequence[Any], output_tensors: Sequence[Any]
    ) -> TFLiteConverter:
        """Converts the graph of a tf.compat.v1.Session, with its variables as they are now."""
        graph_util = importlib.import_module("tensorflow").compat.v1.graph_util
        nodes = list({tensor.op.name: None for tensor in output_tensors})
        frozen = graph_util.convert_variables_to_constants(sess, sess.graph_def, nodes)
        inputs, outputs = (
            [tensor.name.removesuffix(":0") for tensor in tensors]
            for tensors in (input_tensors, output_tensors)
        )
        shapes = {
            name: tensor.shape.as_list() if tensor.shape.rank is not None else None
            for name, tensor in zip(inputs, input_tensors)
        }
        return cls.from_graph_def(frozen, inputs, outputs, shapes)

    def get_input_arrays(self) -> list[str]:
        """The inputs that were named when the converter was made."""
        return list(cast("Sequence[str]", self._options.get(Option.INPUT_ARRAY, ())))

    @classmethod
    def from_mlir(cls, mlir_txt: str | bytes) -> TFLiteConverter:
        """Converts a module in the tf or tf_executor dialect."""
        return cls("mlir_to_tflite", [Bytes(serialize(mlir_txt))], {})

    @classmethod
    def from_tflite(cls, model_content: bytes) -> TFLiteConverter:
        """Takes the bytes of a .tflite file, to quantize it or to fit it to another runtime."""
        return cls("tflite_to_tflite", [Bytes(bytes(model_content))], {})

    def convert(self) -> bytes:
        """Returns the file's bytes, or raises a ConverterError that says what stands in the way."""
        self.decompositions = _listed(self.decompositions)
        given = self.target_ops or self.target_spec.supported_ops or [OpsSet.TFLITE_BUILTINS]
        op_sets = {name_of(op_set) for op_set in given}
        options: dict[Option, OptionValue] = {
            **self._options,
            **options_of(self, op_sets),
            Option.ALLOW_CUSTOM_OPS: bool(self.allow_custom_ops),
            Option.ENABLE_SELECT_TF_OPS: OpsSet.SELECT_TF_OPS.name in op_sets,
            Option.TARGET_RUNTIME: self.target_runtime,
            # TensorFlow 1 has numbers here, which change nothing.
            Option.OUTPUT_FORMAT: self.output_format if isinstance(self.output_format, str) else "",
            Option.DECOMPOSITION: self.decompositions,
            Option.VERIFY: bool(self.verify),
            Option.VERIFY_INPUTS: [self.verify_inputs],
            Option.TOLERANCE: [] if self.tolerance is None else str(self.tolerance),
        }
        is_calibrated = options.get(Option.QUANTIZE) in ("int8", "int16")
        dataset = self.representative_dataset if is_calibrated else None
        feeder = None if dataset is None else Feeder(dataset)
        source = self._file.source() if self._file else (self._entry_point, self._arguments)
        try:
            return call(*source, options, feeder and feeder.callback)
        except InvalidArgumentError as error:
            if feeder and feeder.error:
                raise feeder.error from None
            if is_calibrated and not feeder:
                message = f"without a representative_dataset: {error.message}"
                raise _NoDatasetError(message, error.error_code) from None
            raise ConverterError(error.message, error.error_code) from None
