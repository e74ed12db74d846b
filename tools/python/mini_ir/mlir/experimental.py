"""Stands in for `tf.mlir.experimental`: models to MLIR text, and passes on that text.

Each function raises an `errors.OpError` if it fails. `decompositions` are the paths of files that
define ops in terms of others.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Union

from .._library import Bytes, Option, OptionValue, StrPath, call, call_for_text, encode, view_of
from .._tensorflow_objects import ConcreteFunction, Proto, library_of, require_concrete, serialize
from ..errors import NotFoundError

# A list, or one string with commas between the names.
Names = Union[str, Iterable[str]]


def _view(content: Proto) -> Bytes:
    return view_of(content if isinstance(content, str) else serialize(content))


def _split(names: Names) -> list[str]:
    pieces = names.split(",") if isinstance(names, str) else names
    return [piece.strip() for piece in pieces if piece.strip()]


def _joined(values: Names, separator: str = ",") -> bytes:
    return encode(values if isinstance(values, str) else separator.join(values))


def _module_options(
    pass_pipeline: str, show_debug_info: bool, decompositions: Iterable[StrPath] = ()
) -> dict[Option, OptionValue]:
    return {
        Option.PASS_PIPELINE: pass_pipeline,
        Option.SHOW_DEBUG_INFO: bool(show_debug_info),
        Option.DECOMPOSITION: decompositions,
    }


def _signature_options(
    exported_names: Names, tags: Names, upgrade_legacy: bool, show_debug_info: bool
) -> dict[Option, OptionValue]:
    return {
        Option.EXPORTED_NAME: _split(exported_names),
        Option.TAG: _split(tags),
        Option.UPGRADE_LEGACY: bool(upgrade_legacy),
        Option.SHOW_DEBUG_INFO: bool(show_debug_info),
    }


def convert_graph_def(
    graph_def: Proto,
    pass_pipeline: str = "tf-standard-pipeline",
    show_debug_info: bool = False,
    *,
    input_names: Names = (),
    input_data_types: Names = (),
    input_data_shapes: str | Sequence[str] = (),
    output_names: Names = (),
    decompositions: Iterable[StrPath] = (),
) -> str:
    """Imports a GraphDef, given as a message, as its bytes or as text.

    The inputs and outputs, if given, become those of `@main`. Types are such as "DT_FLOAT", and
    shapes such as "1,?,3".
    """
    arguments = [
        _view(graph_def),
        _joined(input_names),
        _joined(input_data_types),
        _joined(input_data_shapes, ":"),
        _joined(output_names),
    ]
    options = _module_options(pass_pipeline, show_debug_info, decompositions)
    return call_for_text("import_graph_def_with_interface", arguments, options)


def convert_function(
    concrete_function: ConcreteFunction,
    pass_pipeline: str = "tf-standard-pipeline",
    show_debug_info: bool = False,
    *,
    library: Proto | None = None,
    decompositions: Iterable[StrPath] = (),
) -> str:
    """Imports a concrete function; or, given a FunctionDefLibrary, a FunctionDef that is in it."""
    function_def = concrete_function
    if library is None:
        require_concrete(concrete_function)
        function_def, library = concrete_function.function_def, library_of([concrete_function])
    arguments = [Bytes(serialize(function_def)), Bytes(serialize(library))]
    options = _module_options(pass_pipeline, show_debug_info, decompositions)
    return call_for_text("import_function", arguments, options)


def convert_saved_model(
    saved_model_path: StrPath, exported_names: Names, show_debug_info: bool = False
) -> str:
    """Imports a TensorFlow 2 SavedModel by its objects. No names means all of them."""
    options = _module_options("", show_debug_info)
    options[Option.EXPORTED_NAME] = _split(exported_names)
    return call_for_text("convert_saved_model", [encode(saved_model_path)], options)


def convert_saved_model_v1(
    saved_model_path: StrPath,
    exported_names: Names,
    tags: Names,
    lift_variables: bool,
    include_variables_in_initializers: bool,
    upgrade_legacy: bool = True,
    show_debug_info: bool = False,
) -> str:
    """Imports a SavedModel by its signatures, and runs tf-standard-pipeline."""
    options = _signature_options(exported_names, tags, upgrade_legacy, show_debug_info)
    options[Option.LIFT_VARIABLES] = bool(lift_variables)
    options[Option.INCLUDE_VARIABLES_IN_INITIALIZERS] = bool(include_variables_in_initializers)
    return call_for_text("convert_saved_model_v1", [encode(saved_model_path)], options)


def convert_saved_model_v1_lite(
    saved_model_path: StrPath,
    exported_names: Names,
    tags: Names,
    upgrade_legacy: bool = True,
    show_debug_info: bool = False,
) -> str:
    """Imports a SavedModel by its signatures, without reading its checkpoint."""
    options = _signature_options(exported_names, tags, upgrade_legacy, show_debug_info)
    return call_for_text("convert_saved_model_v1_lite", [encode(saved_model_path)], options)


def run_pass_pipeline(
    mlir_txt: str | bytes,
    pass_pipeline: str,
    show_debug_info: bool = False,
    *,
    decompositions: Iterable[StrPath] = (),
) -> str:
    """Runs passes on MLIR text."""
    options = _module_options(pass_pipeline, show_debug_info, decompositions)
    return call_for_text("run_pass_pipeline", [_view(mlir_txt)], options)


def tflite_to_mlir(model: bytes, pass_pipeline: str = "", show_debug_info: bool = False) -> str:
    """Imports the bytes of a .tflite file."""
    options = _module_options(pass_pipeline, show_debug_info)
    return call_for_text("tflite_to_mlir", [Bytes(serialize(model))], options)


def tflite_to_tosa(
    flatbuffer: StrPath | bytes,
    *,
    ordered_input_arrays: Names = (),
    ordered_output_arrays: Names = (),
    input_shapes: Iterable[Sequence[int]] = (),
) -> str:
    """Lowers a .tflite file, given by its path or as bytes, to the text of pure TOSA.

    The arrays, if given, become the inputs and outputs of `@main`. There are no shapes, or one for
    each input.
    """
    if isinstance(flatbuffer, (str, os.PathLike)):
        try:
            model = Path(os.fsdecode(flatbuffer)).read_bytes()
        except FileNotFoundError as error:
            raise NotFoundError(str(error), error_code=5) from None
    else:
        model = serialize(flatbuffer)
    options: dict[Option, OptionValue] = {
        Option.OUTPUT_FORMAT: "tosa",
        Option.INPUT_ARRAY: _split(ordered_input_arrays),
        Option.OUTPUT_ARRAY: _split(ordered_output_arrays),
        Option.INPUT_SHAPE: [",".join(map(str, shape)) for shape in input_shapes],
    }
    return call_for_text("tflite_to_tflite", [Bytes(model)], options)


def export_graph_def(mlir_txt: str | bytes, as_text: bool = False) -> bytes:
    """Exports a module as a GraphDef. Nodes keep their names if the text has locations."""
    return call("export_graph_def", [_view(mlir_txt)], {Option.TEXT_PROTO: bool(as_text)})
