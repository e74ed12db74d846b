#!/usr/bin/env python3
"""Runs the converted example in a TFLite interpreter, and compares it with the ops' formulas.

usage: check.py MODEL.tflite
"""

import sys

import numpy as np
from numpy.typing import NDArray

try:
    from ai_edge_litert.interpreter import Interpreter
except ImportError:
    import tensorflow as tf

    Interpreter = tf.lite.Interpreter

DECAY = 0.75  # as model.pbtxt sets it
LIMIT = 2.0  # the default in library.mlir

Array = NDArray[np.float32]


def formula(oldest: Array, older: Array, newest: Array) -> Array:
    total = oldest * DECAY**2 + older * DECAY + newest
    return LIMIT * np.tanh(total / LIMIT)


def main(path: str) -> None:
    interpreter = Interpreter(model_path=path)
    interpreter.allocate_tensors()
    generator = np.random.default_rng(0)
    inputs: dict[str, Array] = {}
    for tensor in interpreter.get_input_details():
        inputs[tensor["name"]] = generator.uniform(-3, 3, tensor["shape"]).astype(np.float32)
        interpreter.set_tensor(tensor["index"], inputs[tensor["name"]])
    interpreter.invoke()
    output = interpreter.get_tensor(interpreter.get_output_details()[0]["index"])

    expected = formula(**inputs)
    np.testing.assert_allclose(output, expected, rtol=1e-5, atol=1e-5)
    print(f"{output.size} numbers agree, to within {np.abs(output - expected).max():.1e}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
