"""Modules for the passes on variables, lists, arrays, stacks and optionals.

Most have many handles in one function, and pass each through control flow.
"""

from collections.abc import Callable, Iterator

Generator = Callable[[int], Iterator[str]]

TYPES = """!x = tensor<2xf32>
!i = tensor<i32>
!f = tensor<f32>
!v = tensor<!tf_type.resource<!x>>
!r = tensor<!tf_type.resource>
!l = tensor<!tf_type.variant<!x>>
"""
CONSTANTS = """%one = "tf.Const"() {value = dense<1> : !i} : () -> !i
%two = "tf.Const"() {value = dense<2> : !i} : () -> !i
%flow = "tf.Const"() {value = dense<0.0> : !f} : () -> !f
%shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
"""
VARIABLE = '%h{i} = "tf.VarHandleOp"() {{shared_name = "v{i}", device = "/CPU:0"}} : () -> !v\n'
UPDATE = """%g = "tf.Identity"(%h) : (!v) -> !v
%0 = "tf.ReadVariableOp"(%g) : (!v) -> !x
%1 = "tf.Mul"(%0, %x) : (!x, !x) -> !x
"tf.AssignVariableOp"(%h, %1) : (!v, !x) -> ()
return %h : !v"""


def branching(handle: str, make: str, use: str, in_cluster: bool = False) -> Generator:
    """Each handle goes through an If, with one function of its own and one that all share."""

    def generate(n: int) -> Iterator[str]:
        count = n // 10
        yield TYPES + "func.func @main(%c: tensor<i1>, %x: !x) {\n" + CONSTANTS
        yield from (make.format(i=i) for i in range(count))
        yield '"tf_device.cluster"() ({\n' if in_cluster else ""
        for i in range(count):
            yield (
                f'%r{i} = "tf.If"(%c, %h{i}, %x) {{then_branch = @f{i}, else_branch = @f{count}, '
                f"is_stateless = false}} : (tensor<i1>, {handle}, !x) -> {handle}\n"
            )
        yield "tf_device.return\n}) : () -> ()\n" if in_cluster else ""
        yield "return\n}\n"
        constants = CONSTANTS if "%one" in use else ""
        for i in range(count + 1):
            yield f"func.func private @f{i}(%h: {handle}, %x: !x) -> {handle} {{\n"
            yield f"{constants}{use}\n}}\n"

    return generate


def steps(n: int) -> Iterator[str]:
    yield TYPES + "func.func @main(%f: !f, %x: !x) {\n"
    for i in range(n // 4):
        yield VARIABLE.format(i=i) + '"tf_device.cluster"() ({\n'
        yield f'"tf.ResourceApplyGradientDescent"(%h{i}, %f, %x) : (!v, !f, !x) -> ()\n'
        yield "tf_device.return\n}) : () -> ()\n"
    yield "return\n}\n"


def global_tensors(n: int) -> Iterator[str]:
    numbers = range(n // 3)
    yield TYPES + "module attributes {tf_saved_model.semantics} {\n"
    for i in numbers:
        yield (
            f'"tf_saved_model.global_tensor"() {{sym_name = "v{i}", is_mutable, type = !x, '
            "value = dense<1.0> : !x} : () -> ()\n"
        )
    arguments = ", ".join(f"%h{i}: !v {{tf_saved_model.bound_input = @v{i}}}" for i in numbers)
    yield f"func.func @main({arguments})"
    yield ' attributes {tf_saved_model.exported_names = ["main"]} {\n'
    for i in numbers:
        yield f'%x{i} = "tf.ReadVariableOp"(%h{i}) : (!v) -> !x\n'
        yield f'"tf.AssignVariableOp"(%h{i}, %x{i}) : (!v, !x) -> ()\n'
    yield "return\n}\n}\n"


VARIABLES = branching("!v", VARIABLE, UPDATE)
LISTS = branching(
    "!l",
    '%h{i} = "tf.TensorListReserve"(%shape, %two) : (tensor<1xi32>, !i) -> !l\n',
    '%0 = "tf.TensorListSetItem"(%h, %one, %x) : (!l, !i, !x) -> !l\nreturn %0 : !l',
)
ROWS: dict[str, Generator] = {
    "tf-device-decompose-resource-ops": steps,
    "tf-device-decompose-resource-ops-in-cluster": steps,
    "tf-resource-op-lifting": branching("!v", VARIABLE, UPDATE, in_cluster=True),
    "tf-resource-op-lifting-for-main-function": VARIABLES,
    "tf-promote-resources-to-args": VARIABLES,
    "tf-promote-var-handles-to-args": VARIABLES,
    "tf-localize-var-handles": VARIABLES,
    "tf-resource-device-inference": VARIABLES,
    "tf-saved-model-lower-variable-ops-to-mlprogram": global_tensors,
    "tf-saved-model-lower-globals-to-mlprogram": global_tensors,
    "tf-replicate-tensor-list-init-ops": LISTS,
    "tf-tensor-list-ops-decomposition": LISTS,
    "tf-tensor-array-ops-decomposition": branching(
        "!r",
        '%h{i}, %flow{i} = "tf.TensorArrayV3"(%two) {{dtype = f32}} : (!i) -> (!r, !f)\n',
        '%0 = "tf.TensorArrayWriteV3"(%h, %one, %x, %flow) : (!r, !i, !x, !f) -> !f\n'
        "return %h : !r",
    ),
    "tf-stack-ops-decomposition": branching(
        "!r",
        '%h{i} = "tf.StackV2"(%two) {{elem_type = f32}} : (!i) -> !r\n',
        '%0 = "tf.StackPushV2"(%h, %x) : (!r, !x) -> !x\nreturn %h : !r',
    ),
    "tf-decompose-optionals": branching(
        "!l",
        '%h{i} = "tf.OptionalNone"() : () -> !l\n',
        '%0 = "tf.OptionalFromValue"(%x) : (!x) -> !l\nreturn %0 : !l',
    ),
}
