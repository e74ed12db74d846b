"""Writes recorded.mlir: for each case, one op with its inputs and what TensorFlow makes of them.

Run it with a Python that has TensorFlow. `make test` only reads the result.
"""

import inspect
from pathlib import Path

import numpy as np
import tensorflow as tf
from kernel_cases import cases

ELEMENTS = {"bool": "i1", "complex64": "complex<f32>", "string": "!tf_type.string"}
PYTHON_NAMES = {"squeeze_dims": "axis"}


def type_of(x):
    name = "string" if x.dtype.kind in "OS" else x.dtype.name
    element = ELEMENTS.get(name) or name.replace("float", "f").replace("int", "i")
    return f"tensor<{''.join(f'{size}x' for size in x.shape)}{element}>"


def literal(value):
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.9e} : f32"
    return f'"{value.decode()}"' if isinstance(value, bytes) else repr(value).replace("'", '"')


def dense(x):
    if x.size == 0:
        return f"dense<> : {type_of(x)}"
    text = f'"0x{x.tobytes().hex().upper()}"' if x.dtype.kind in "fc" else literal(x.tolist())
    return f"dense<{text}> : {type_of(x)}"


def flattened(values):
    return [np.asarray(x) for x in tf.nest.flatten(values)]


def function(number, name, inputs, attributes):
    op = getattr(tf.raw_ops, name)
    arguments = inspect.signature(op).parameters
    keywords = {PYTHON_NAMES.get(key, key): value for key, value in attributes.items()}
    results = op(**dict(zip(arguments, tf.nest.map_structure(tf.constant, inputs))), **keywords)
    inputs, outputs = flattened(inputs), flattened(results)
    # Those that follow from the types are left out.
    derived = {"num", "num_split", "num_partitions"}
    written = ", ".join(
        f"{key} = {literal(value)}"
        for key, value in attributes.items()
        if key not in derived and not isinstance(value, tf.DType)
    )
    operands = [f"%x{i}" for i in range(len(inputs))]
    names = ", ".join(f"%y{i}" for i in range(len(outputs)))
    given, taken = ", ".join(map(type_of, outputs)), [type_of(x) for x in inputs]
    parameters = ", ".join(map(": ".join, zip(operands, taken)))
    if name.startswith("FusedBatchNorm"):
        outputs = outputs[: 3 if attributes["is_training"] else 1]  # the rest is scratch
    return (
        f"func.func @{name}_{number}({parameters}) -> ({given})"
        f" attributes {{inputs = [{', '.join(map(dense, inputs))}],"
        f" outputs = [{', '.join(map(dense, outputs))}]}} {{\n"
        f'  {names} = "tf.{name}"({", ".join(operands)}) {{{written}}}'
        f" : ({', '.join(taken)}) -> ({given})\n"
        f"  return {names} : {given}\n}}\n"
    )


if __name__ == "__main__":
    text = f"// Written by record_kernels.py, with TensorFlow {tf.__version__}.\n"
    text += "".join(function(number, *case) for number, case in enumerate(cases()))
    Path(__file__).with_name("recorded.mlir").write_text(text)
