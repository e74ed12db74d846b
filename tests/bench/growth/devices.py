"""Modules for the passes on `tf_device` ops and on devices."""

from collections.abc import Iterable, Iterator

T = "tensor<f32>"
START = f"func.func @main(%v0: {T}) -> {T} {{\n"
CONSTANT = f'%c = "tf.Const"() {{value = dense<2.0> : {T}}} : () -> {T}\n'


def placed_ops(n: int) -> Iterator[str]:
    """Seven chains that take turns, of which one has no device, and all use one constant."""
    yield START + CONSTANT
    for i in range(1, n + 1):
        device = f'{{device = "d{i % 7}"}}' if i % 7 else ""
        before = f"%v{max(i - 7, 0)}"
        if i % 2:
            yield f'%v{i} = "tf.Mul"({before}, %c) {device} : ({T}, {T}) -> {T}\n'
        else:
            yield f'%v{i} = "tf.Identity"({before}) {device} : ({T}) -> {T}\n'
    yield f"return %v{n} : {T}\n}}\n"


def placed_function(n: int) -> Iterator[str]:
    yield "".join(placed_ops(n)).replace(" {\n", ' attributes {tf.device = "d"} {\n', 1)


def groups(n: int) -> Iterator[str]:
    yield START + CONSTANT
    for i in range(1, n // 3 + 1):
        yield f'%v{i} = "tf_device.{"launch" if i % 2 else "cluster"}"() ({{\n'
        yield f'%m = "tf.Mul"(%v{i - 1}, %c) : ({T}, {T}) -> {T}\n'
        yield f'tf_device.return %m : {T}\n}}) {{device = "d"}} : () -> {T}\n'
    yield f"return %v{n // 3} : {T}\n}}\n"


def launched_functions(n: int) -> Iterator[str]:
    """Each launches the one before."""
    yield f"func.func private @f0(%x: {T}) -> {T} {{\nreturn %x : {T}\n}}\n"
    for i in range(1, n // 3):
        yield f"func.func private @f{i}(%x: {T}) -> {T} {{\n"
        yield f'%y = "tf_device.launch_func"(%x) {{device = "d", func = @f{i - 1}}}'
        yield f" : ({T}) -> {T}\n"
        yield f"return %y : {T}\n}}\n"


def invariants(n: int) -> Iterator[str]:
    yield START + "%r:2 = tf_device.replicate {n = 2 : i32} {\n"
    for i in range(1, n + 1):
        yield f'%v{i} = "tf.Neg"(%v{i - 1}) : ({T}) -> {T}\n'
    yield f"tf_device.return %v{n} : {T}\n}}\nreturn %r#0 : {T}\n}}\n"


def graph_of(islands: Iterable[str]) -> Iterator[str]:
    yield "func.func @main() {\ntf_executor.graph {\n%c0 = tf_executor.ControlTrigger {}\n"
    yield from islands
    yield "}\nreturn\n}\n"


TWO_OPS = '{\n"tf.A"() : () -> ()\n"tf.B"() : () -> ()\ntf_device.return\n}'


def replicates(n: int) -> Iterator[str]:
    island = f"{{\ntf_device.replicate {{n = 2 : i32}} {TWO_OPS}\n}}\n"
    return graph_of(f"%c{i + 1} = tf_executor.island(%c{i}) {island}" for i in range(n // 6))


def parallel_regions(n: int) -> Iterator[str]:
    regions = ", ".join([TWO_OPS] * (n // 3))
    op = f'"tf_device.parallel_execute"() ({regions}) : () -> ()'
    return graph_of([f"tf_executor.island(%c0) wraps {op}\n"])


def wide_groups(n: int) -> Iterator[str]:
    """Each branch of the second group waits for all of the first."""
    ids = (f'{{_parallel_execution_ids = "p{6 * i // n}:{i}"}}' for i in range(n // 3))
    return graph_of(f'tf_executor.island wraps "tf.A"() {name} : () -> ()\n' for name in ids)


ROWS = {
    "tf-simple-device-assignment": placed_ops,
    "tf-device-assignment-by-func-attr": placed_function,
    "constant-op-device-assignment": placed_ops,
    "tf-tensor-device-copy": placed_ops,
    "tf-device-cluster-formation": placed_ops,
    "tf-device-attribute-to-launch": placed_ops,
    "tf-launch-to-device-attribute": groups,
    "tf-xla-inline-device-ops": groups,
    "tf-device-constant-sinking": groups,
    "tf-device-cluster-outlining": groups,
    "tf-device-launch-outlining": groups,
    "tf-device-convert-launch-func-to-tf-call": launched_functions,
    "tf-replicate-invariant-op-hoisting": invariants,
    "tf-replicate-to-island=legacy-graph-export=false": replicates,
    "tf-parallel-execute-to-islands=legacy-graph-export=false": parallel_regions,
    "tf-executor-update-control-dependencies": wide_groups,
}
