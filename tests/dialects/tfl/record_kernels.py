"""Records what TFLite's reference kernels compute, for kernels_test.cc. Needs TensorFlow 2.19.

    python record_kernels.py PATH/TO/mini-translate > recorded.mlir

Each case is one op. It runs twice, so that the recorded outputs show its state too. With
`--seed` and `--size` the same cases get other and more numbers.
"""

import argparse
import contextlib
import subprocess
import sys

import numpy as np
import tensorflow as tf
from kernel_cases import Case, Operand, all_cases, dense

Resolver = tf.lite.experimental.OpResolverType


def function_text(name, case: Case, outputs=None):
    """Without outputs, the results have no shapes."""
    arguments = [x for x in case.operands if x is not None and not x.is_constant]
    lines, values = [], []
    for i, x in enumerate(case.operands):
        values.append("%none" if x is None else f"%{i}" if x.is_constant else f"%x{i}")
        if x is not None and x.is_constant:
            lines.append(f"%{i} = {x.constant_text()}")
    if "%none" in values:
        lines.append('%none = "tfl.no_value"() {value} : () -> none')
    shapes = [y.shape for y in outputs] if outputs else [None] * len(case.results)
    results = ", ".join(y.type_text(shape) for y, shape in zip(case.results, shapes))
    operands = ", ".join(
        "none" if x is None else x.type_text(x.values.shape) for x in case.operands
    )
    names = ", ".join(f"%y{i}" for i in range(len(case.results)))
    region = " ({})" if case.op == "lstm" else ""
    call = f'"tfl.{case.op}"({", ".join(values)}){region} {{{case.attributes}}}'
    lines.append(f"{names} = {call} : ({operands}) -> ({results})")
    lines.append(f"return {names} : {results}")
    signature = ", ".join(
        f"{value}: {x.type_text(x.values.shape)}"
        for value, x in zip(values, case.operands)
        if "x" in value
    )
    recorded = ""
    if outputs:
        inputs = ", ".join(dense(x.values) for x in arguments)
        recorded = (
            f" attributes {{inputs = [{inputs}], outputs = [{', '.join(map(dense, outputs))}]}}"
        )
    return (
        f"func.func @{name}({signature}) -> ({results}){recorded} {{\n  "
        + "\n  ".join(lines)
        + "\n}\n"
    )


def load(model, op):
    """The default kernel stands in for a missing reference kernel, and for LRN's wrong one."""
    if op != "local_response_normalization":
        with contextlib.suppress(ValueError):
            return tf.lite.Interpreter(
                model_content=model, experimental_op_resolver_type=Resolver.BUILTIN_REF
            )
    return tf.lite.Interpreter(
        model_content=model,
        experimental_op_resolver_type=Resolver.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    )


def interpret(translate, case: Case):
    command = [translate, "--mlir-to-tflite-flatbuffer", "--emit-custom-ops", "-", "-o", "-"]
    model = subprocess.run(
        command, input=function_text("main", case).encode(), stdout=subprocess.PIPE, check=True
    ).stdout
    interpreter = load(model, case.op)
    interpreter.allocate_tensors()
    arguments: list[Operand] = [x for x in case.operands if x is not None and not x.is_constant]
    for _ in range(2):
        for detail, x in zip(interpreter.get_input_details(), arguments):
            interpreter.set_tensor(detail["index"], x.values)
        interpreter.invoke()
    return [
        np.asarray(interpreter.get_tensor(detail["index"]))
        for detail in interpreter.get_output_details()
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("translate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=1, help="multiplies the number of elements")
    options = parser.parse_args()
    print(f"// Written by record_kernels.py, with the interpreter of TensorFlow {tf.__version__}.")
    failed = False
    for i, case in enumerate(all_cases(np.random.default_rng(options.seed), options.size)):
        try:
            sys.stdout.write(
                function_text(f"{case.op}_{i}", case, interpret(options.translate, case))
            )
        except (subprocess.CalledProcessError, RuntimeError, ValueError) as error:
            print(f"{case.op}_{i}: {error}", file=sys.stderr)
            failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
