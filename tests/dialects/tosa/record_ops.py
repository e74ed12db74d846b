"""Records what TOSA's reference model computes, for evaluate_test.cc. It needs the `tosa-tools`
package, with its commands and mini-opt on the PATH.

    python record_ops.py > recorded.mlir

Each case is one op. mini-opt infers its shapes, and the reference model refuses wrong ones.
"""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

DTYPES = {"i1": "?", "i8": "i1", "i16": "i2", "i32": "i4", "i48": "i8", "f16": "f2", "f32": "f4"}
random = np.random.default_rng(0)


class Operand(NamedTuple):
    element: str
    values: np.ndarray
    is_constant: bool = False

    def type(self):
        return "tensor<" + "".join(f"{n}x" for n in self.values.shape) + self.element + ">"

    def dense(self):
        if self.values.dtype.kind == "f":
            return f'dense<"0x{self.values.tobytes().hex().upper()}"> : {self.type()}'
        return f"dense<{str(self.values.tolist()).lower().replace(' ', '')}> : {self.type()}"


def drawn(element, *shape, low=None, high=None, is_constant=False):
    if element[0] == "f":
        values = random.uniform(-3 if low is None else low, high or 3, shape)
    else:
        reach = {"i1": 2, "i8": 128, "i16": 32768}.get(element, 30000)
        values = random.integers(-reach if low is None else low, high or reach, shape)
    values = values > 0 if element == "i1" else values
    return Operand(element, np.asarray(values, DTYPES[element]), is_constant)


def given(element, *values, is_constant=True):
    return Operand(element, np.array(values, DTYPES[element]), is_constant)


def sizes(*values):
    return Operand("index", np.array(values), True)


def ints(**lists):
    return ", ".join(f"{k} = array<i64: {str(list(v))[1:-1]}>" for k, v in lists.items())


def layers():
    for x, w, y in (("f32", "f32", "f32"), ("i8", "i8", "i32"), ("i16", "i8", "i48")):
        zeros = [given(x, -7 if x == "i8" else 0), given(w, 3 if w == "i8" else 0)]
        for name, image, kernel, attributes in (
            (
                "conv2d",
                (4, 5),
                (4, 2, 3, 2),
                ints(pad=(1, 1, 0, 3), stride=(2, 1), dilation=(1, 2)),
            ),
            (
                "depthwise_conv2d",
                (3, 4),
                (2, 3, 2, 2),
                ints(pad=(1, 0, 0, 1), stride=(1, 2), dilation=(2, 1)),
            ),
            (
                "conv3d",
                (2, 3, 2),
                (4, 2, 2, 1, 2),
                ints(pad=(1, 0, 0, 1, 0, 0), stride=(1, 2, 1), dilation=(1, 1, 1)),
            ),
            ("transpose_conv2d", (2, 2), (4, 3, 2, 2), ints(out_pad=(-1, 1, 1, -1), stride=(2, 3))),
        ):
            operands = [drawn(x, 1, *image, 2), drawn(w, *kernel), drawn(y, 4, is_constant=True)]
            yield name, operands + zeros, y, f"{attributes}, acc_type = {y}"
        yield "matmul", [drawn(x, 2, 2, 3), drawn(x, 2, 3, 4), zeros[0], zeros[0]], y, ""
        window = ints(kernel=(3, 2), stride=(2, 1), pad=(1, 1, 0, 1))
        yield "max_pool2d", [drawn(x, 2, 3, 3, 2)], x, window
        sums = "f32" if x == "f32" else "i32"
        operands = [drawn(x, 2, 3, 3, 2), zeros[0], given(x, 5 if x == "i8" else 0)]
        yield "avg_pool2d", operands, x, f"{window}, acc_type = {sums}"
        for mode, result in (("NEAREST_NEIGHBOR", x), ("BILINEAR", y)):
            operands = [drawn(x, 1, 2, 3, 2), sizes(4, 2, 6, 4), sizes(-1, -1), sizes(1, 3)]
            yield "resize", operands, result, f"mode = #tosa.resize_mode<{mode}>"
        yield "argmax", [drawn(x, 3, 4)], "i32", "axis = 0 : i32"
    for inverse in ("true", "false"):
        yield (
            "fft2d",
            [drawn("f32", 1, 2, 4), drawn("f32", 1, 2, 4)],
            "f32 f32",
            f"inverse = {inverse}",
        )
    yield "rfft2d", [drawn("f32", 2, 4, 4)], "f32 f32", ""
    for name, x in zip("all any max min product sum".split(), "i1 i1 i8 f32 f32 i32".split()):
        yield f"reduce_{name}", [drawn(x, 4, 2, 2)], x, "axis = 1 : i32"


def elementwise():
    for name in "abs ceil cos erf exp floor reciprocal sigmoid sin tanh".split():
        yield name, [drawn("f32", 6)], "f32", ""
    for name in ("log", "rsqrt"):
        yield name, [drawn("f32", 6, low=0.1)], "f32", ""
    for name in ("abs", "bitwise_not", "clz"):
        yield name, [given("i32", 0, 1, -1, 77777, -5, is_constant=False)], "i32", ""
    yield "logical_not", [drawn("i1", 4)], "i1", ""
    yield "negate", [drawn("i8", 12), given("i8", 40), given("i8", 9)], "i8", ""
    yield "negate", [drawn("f32", 3), given("f32", 0), given("f32", 0)], "f32", ""
    yield "clamp", [drawn("i8", 9)], "i8", "min_val = -50 : i8, max_val = 7 : i8"
    with_nan = given("f32", np.nan, 3, -2, 0.5, is_constant=False)
    for mode in ("PROPAGATE", "IGNORE"):
        nan = f"nan_mode = #tosa.nan_mode<{mode}>"
        yield "clamp", [with_nan], "f32", f"min_val = -1.0 : f32, max_val = 2.0 : f32, {nan}"
        yield "maximum", [with_nan, given("f32", 1, np.nan, 0, 0)], "f32", nan
        yield "reduce_min", [with_nan], "f32", f"axis = 0 : i32, {nan}"
        yield (
            "reduce_max",
            [given("f32", 1, np.nan, 2, is_constant=False)],
            "f32",
            f"axis = 0 : i32, {nan}",
        )
        yield (
            "argmax",
            [given("f32", 1, np.nan, 2, is_constant=False)],
            "i32",
            f"axis = 0 : i32, {nan}",
        )
        image = Operand("f32", np.array([1, np.nan, 2, 0], "f4").reshape(1, 1, 4, 1))
        yield (
            "max_pool2d",
            [image],
            "f32",
            ints(kernel=(1, 2), stride=(1, 1), pad=[0] * 4) + f", {nan}",
        )
    for names, x, result in (
        ("add sub maximum minimum", "f32", "f32"),
        ("add", "f16", "f16"),
        ("add sub maximum minimum intdiv bitwise_and bitwise_or bitwise_xor", "i32", "i32"),
        ("logical_and logical_or logical_xor", "i1", "i1"),
        ("equal greater greater_equal", "i32", "i1"),
    ):
        reach = {"low": -2, "high": 2} if result == "i1" else {}
        for name in names.split():
            yield name, [drawn(x, 3, 1, **reach), drawn(x, 1, 3, **reach)], result, ""
    yield "pow", [drawn("f32", 4, low=0.1), drawn("f32", 4)], "f32", ""
    for x, bits in (("i8", 8), ("i32", 32)):
        operands = [drawn(x, 12), drawn(x, 12, low=0, high=bits)]
        yield "logical_left_shift", operands, x, ""
        yield "logical_right_shift", operands, x, ""
        for rounds in ("true", "false"):
            yield "arithmetic_right_shift", operands, x, f"round = {rounds}"
    for x, shift, result in (
        ("f32", 0, "f32"),
        ("i8", 0, "i32"),
        ("i32", 0, "i32"),
        ("i32", 3, "i32"),
    ):
        yield "mul", [drawn(x, 8), drawn(x, 8), given("i8", shift)], result, ""
    yield "select", [drawn("i1", 3, 1), drawn("i8", 1, 2), drawn("i8", 3, 2)], "i8", ""
    yield "table", [drawn("i8", 8), drawn("i8", 256, is_constant=True)], "i8", ""
    yield "table", [drawn("i16", 8), drawn("i16", 513, low=-9, high=9, is_constant=True)], "i32", ""
    for result in ("i8", "i32", "f16"):
        yield "cast", [given("f32", 0.5, 1.5, -2.5, 300.7, -6e4, is_constant=False)], result, ""
    for x, result in (("i32", "i8"), ("i8", "i32"), ("i16", "i1"), ("i1", "i8"), ("i32", "f32")):
        yield "cast", [drawn(x, 6)], result, ""
    for x, result, mode, zeros, unsigned in (
        ("i32", "i8", "DOUBLE", (0, -9), (False, False)),
        ("i8", "i32", "SINGLE", (11, 0), (False, False)),
        ("i48", "i16", "SINGLE", (0, 0), (False, False)),
        ("i8", "i8", "DOUBLE", (-128, 0), (True, False)),
        ("i8", "i8", "DOUBLE", (3, -56), (False, True)),
    ):
        is_wide = x == "i48"
        multiplier = given("i16", 30000, 17001) if is_wide else given("i32", 2**30, 1999999999)
        shift = given("i8", *{"i8": (32, 30), "i32": (39, 40), "i48": (15, 18)}[x])
        operands = [drawn(x, 12, 2), multiplier, shift, given(x, zeros[0]), given(result, zeros[1])]
        flags = f"scale32 = {not is_wide}, input_unsigned = {unsigned[0]}"
        flags += f", output_unsigned = {unsigned[1]}"
        rounding = f"rounding_mode = #tosa.rounding_mode<{mode}_ROUND>"
        yield "rescale", operands, result, f"per_channel = true, {flags.lower()}, {rounding}"


def layout():
    x = drawn("i8", 2, 3, 2)
    yield "identity", [x], "i8", ""
    yield "concat", [x, drawn("i8", 2, 1, 2)], "i8", "axis = 1 : i32"
    yield "pad", [x, sizes(0, 0, 1, 0, 0, 2), given("i8", 7)], "i8", ""
    yield "reshape", [x, sizes(4, 3)], "i8", ""
    yield "reverse", [x], "i8", "axis = 1 : i32"
    yield "slice", [x, sizes(1, 1, 0), sizes(1, 2, 1)], "i8", ""
    yield "tile", [x, sizes(1, 2, 1)], "i8", ""
    yield "transpose", [x], "i8", "perms = array<i32: 1, 2, 0>"
    indices = Operand("i32", np.array([[2, 0], [1, 2]], "i4"))
    yield "gather", [x, indices], "i8", ""
    yield "scatter", [x, indices, drawn("i8", 2, 2, 2)], "i8", ""


def function_text(name, operands, results, attributes):
    arguments, lines, types = [], [], []
    for i, x in enumerate(operands):
        types.append(f"!tosa.shape<{x.values.size}>" if x.element == "index" else x.type())
        op = "tosa.const_shape" if x.element == "index" else "tosa.const"
        if x.is_constant:
            lines.append(f'%x{i} = "{op}"() <{{values = {x.dense()}}}> : () -> {types[-1]}')
        else:
            arguments.append(f"%x{i}: {x.type()}")
    names = ", ".join(f"%y{i}" for i in range(len(results)))
    given_names = ", ".join(f"%x{i}" for i in range(len(operands)))
    open_types = ", ".join(f"tensor<*x{element}>" for element in results)
    signature = f"({', '.join(types)}) -> ({open_types})"
    lines.append(f'{names} = "tosa.{name}"({given_names}) {{{attributes}}} : {signature}')
    lines.append(f"return {names} : {open_types}")
    return (
        f"func.func @main({', '.join(arguments)}) -> ({open_types}) {{\n" + "\n".join(lines) + "}"
    )


def record(folder, index, name, operands, results, attributes):
    def run(*command, **options):
        return subprocess.check_output(command, cwd=folder, text=True, **options)

    results = results.split()
    text = run(
        "mini-opt", "-tosa-infer-shapes", input=function_text(name, operands, results, attributes)
    )
    run("tosa-translate", "--serialize", "-o", "op.tosa", input=text)
    inputs = [x for x in operands if not x.is_constant]
    for i, x in enumerate(inputs):
        np.save(folder / f"x{i}.npy", x.values)
    description = {
        "tosa_file": "op.tosa",
        "ifm_name": [f"TosaInput_{i}" for i in range(len(inputs))],
        "ifm_file": [f"x{i}.npy" for i in range(len(inputs))],
        "ofm_name": [f"TosaOutput_{i}" for i in range(len(results))],
        "ofm_file": [f"y{i}.npy" for i in range(len(results))],
    }
    (folder / "op.json").write_text(json.dumps(description))
    run("tosa_reference_model", "--test_desc", "op.json")
    outputs = [
        Operand(element, np.load(folder / f"y{i}.npy").astype(DTYPES[element]))
        for i, element in enumerate(results)
    ]
    lists = [", ".join(x.dense() for x in values) for values in (inputs, outputs)]
    head, *body = (line[2:] for line in text.strip().splitlines()[1:-1])
    head = head.replace("@main", f"@{name}_{index}")[:-1]
    return "\n".join(
        [f"{head}attributes {{inputs = [{lists[0]}], outputs = [{lists[1]}]}} {{", *body]
    )


if __name__ == "__main__":
    print("// Written by record_ops.py, with the reference model of tosa-tools 2026.11.")
    with tempfile.TemporaryDirectory() as scratch:
        for index, case in enumerate([*layers(), *elementwise(), *layout()]):
            print(record(Path(scratch), index, *case))
