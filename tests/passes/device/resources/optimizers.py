"""One step of each optimizer, as a function that says whether it gave what TensorFlow 2.19 gives.

With `--record`, and TensorFlow installed, it prints the rows' results again.
"""
# RUN: python3 -B %s > %t.mlir && mini-run %t.mlir | mini-check %s
# RUN: mini-opt %t.mlir -tf-device-decompose-resource-ops -o %t.decomposed.mlir
# RUN: not grep ResourceApply %t.decomposed.mlir
# RUN: mini-run %t.decomposed.mlir | mini-check %s
# CHECK: i64[0, 1]

import json
import sys
from pathlib import Path

VALUES = {
    "var": [1.5, -0.02], "a": [0.75, 2.0], "b": [0.25, -0.5], "c": [3.0, 0.5],
    "grad": [0.5, -0.125], "rate": 0.1, "decay": 0.8, "beta": 0.6, "power": 0.3, "epsilon": 0.05,
    "l1": 0.4, "l2": 0.2, "root": -0.5,
}  # fmt: skip
VARIABLES = ("var", "a", "b", "c")
STEPS = [
    ("GradientDescent", "var rate grad", ""),
    ("ProximalGradientDescent", "var rate l1 l2 grad", ""),
    ("Momentum", "var b rate grad beta", "use_nesterov"),
    ("KerasMomentum", "var b rate grad beta", "use_nesterov"),
    ("Adagrad", "var a rate grad", "update_slots"),
    ("AdagradV2", "var a rate epsilon grad", "update_slots"),
    ("ProximalAdagrad", "var a rate l1 l2 grad", ""),
    ("Adadelta", "var a c rate decay epsilon grad", ""),
    ("Adam", "var b a power l1 rate beta decay epsilon grad", "use_nesterov"),
    ("AdaMax", "var b a power rate beta decay epsilon grad", ""),
    ("RMSProp", "var a b rate decay beta epsilon grad", ""),
    ("CenteredRMSProp", "var b a c rate decay beta epsilon grad", ""),
    ("AddSign", "var b rate l1 decay beta grad", ""),
    ("PowerSign", "var b rate l1 decay beta grad", ""),
    ("Ftrl", "var a b grad rate l1 l2 root", "multiply_linear_by_lr"),
    ("FtrlV2", "var a b grad rate l1 l2 power root", "multiply_linear_by_lr"),
]
CASES = [
    (f"ResourceApply{name}", operands.split(), flags)
    for name, operands, flag in STEPS
    for flags in ([{flag: False}, {flag: True}] if flag else [{}])
]
RECORDED = Path(__file__).with_suffix(".json")


def record():
    import inspect

    import tensorflow as tf

    rows = []
    for name, operands, flags in CASES:
        variables = {key: tf.Variable(VALUES[key]) for key in VARIABLES}
        inputs = [variables[key].handle if key in variables else VALUES[key] for key in operands]
        op = getattr(tf.raw_ops, name)
        op(**dict(zip(inspect.signature(op).parameters, inputs)), **flags)
        rows.append([float(f"{x:.7g}") for key in VARIABLES for x in variables[key].numpy()])
    print("[\n" + ",\n".join(f"  {row}" for row in rows) + "\n]")


def program():
    """It returns the numbers of the cases that are wrong."""
    x, handle, row = "tensor<2xf32>", "tensor<!tf_type.resource<tensor<2xf32>>>", "tensor<4x2xf32>"
    types = {key: x if isinstance(value, list) else "tensor<f32>" for key, value in VALUES.items()}
    lines = []

    def op(result, name, operands, result_type, attributes=""):
        names, inputs = (", ".join(part) for part in zip(*operands)) if operands else ("", "")
        defines = f"{result} = " if result else ""
        lines.append(
            f'{defines}"tf.{name}"({names}) {{{attributes}}} : ({inputs}) -> ({result_type})'
        )
        return result, result_type

    def constant(name, value, type_):
        return op(f"%{name}", "Const", [], type_, f"value = dense<{value}> : {type_}")

    values = {key: constant(key, value, types[key]) for key, value in VALUES.items()}
    handles = {
        key: op(f"%{key}.handle", "VarHandleOp", [], handle, f'shared_name = "{key}"')
        for key in VARIABLES
    }
    axes, tolerance = (
        constant("axes", [0, 1], "tensor<2xi32>"),
        constant("tolerance", "2.0e-6", "tensor<f32>"),
    )
    verdicts = []
    for i, ((name, operands, flags), results) in enumerate(
        zip(CASES, json.loads(RECORDED.read_text()), strict=True)
    ):
        for key in VARIABLES:
            op("", "AssignVariableOp", [handles[key], values[key]], "")
        attributes = "".join(f"{flag} = {json.dumps(value)}" for flag, value in flags.items())
        op("", name, [handles.get(key, values[key]) for key in operands], "", attributes)
        reads = [op(f"%{key}{i}", "ReadVariableOp", [handles[key]], x) for key in VARIABLES]
        wanted = constant(f"wanted{i}", [results[k : k + 2] for k in range(0, 8, 2)], row)
        error = op(f"%error{i}", "Sub", [op(f"%all{i}", "Pack", reads, row), wanted], row)
        is_near = op(
            f"%near{i}", "Less", [op(f"%size{i}", "Abs", [error], row), tolerance], "tensor<4x2xi1>"
        )
        verdicts.append(op(f"%right{i}", "All", [is_near, axes], "tensor<i1>"))
    flags = f"tensor<{len(CASES)}xi1>"
    wrong = op("%wrong", "LogicalNot", [op("%verdicts", "Pack", verdicts, flags)], flags)
    op("%numbers", "Where", [wrong], "tensor<?x1xi64>")
    body = "\n".join([*lines, "return %numbers : tensor<?x1xi64>"])
    print(f"func.func @main() -> tensor<?x1xi64> {{\n{body}\n}}")


if __name__ == "__main__":
    record() if sys.argv[1:] == ["--record"] else program()
