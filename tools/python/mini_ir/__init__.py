"""TensorFlow models to MLIR text and to .tflite, without TensorFlow.

The names follow TensorFlow's, so `tf.lite`, `tf.mlir.experimental` and `tf.errors` become
`mini_ir.lite`, `mini_ir.mlir.experimental` and `mini_ir.errors`. All are also here at the top.
"""

from . import errors, lite, mlir
from ._library import version
from .errors import ConverterError, InvalidArgumentError, NotFoundError, OpError
from .lite import OpsSet, TFLiteConverter
from .mlir.experimental import (
    convert_function,
    convert_graph_def,
    convert_saved_model,
    convert_saved_model_v1,
    convert_saved_model_v1_lite,
    export_graph_def,
    run_pass_pipeline,
    tflite_to_mlir,
    tflite_to_tosa,
)
from .model import Array, Model

__version__: str = version()

__all__ = [
    "Array",
    "ConverterError",
    "InvalidArgumentError",
    "Model",
    "NotFoundError",
    "OpError",
    "OpsSet",
    "TFLiteConverter",
    "convert_function",
    "convert_graph_def",
    "convert_saved_model",
    "convert_saved_model_v1",
    "convert_saved_model_v1_lite",
    "errors",
    "export_graph_def",
    "lite",
    "mlir",
    "run_pass_pipeline",
    "tflite_to_mlir",
    "tflite_to_tosa",
]
