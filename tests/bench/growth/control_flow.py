"""Inputs for the passes on control flow and on the symbols of a SavedModel."""

from collections.abc import Iterator

T = "tensor<f32>"
HANDLE = f"tensor<!tf_type.resource<{T}>>"
TEXT = "tensor<!tf_type.string>"
CALLEES = (
    f"func.func private @test(%x: {T}) -> tensor<i1>\nfunc.func private @step(%x: {T}) -> {T}\n"
)


def main(body: Iterator[str], result: str) -> Iterator[str]:
    yield f"{CALLEES}func.func @main(%v0: {T}, %p: tensor<i1>) -> {T} {{\n"
    yield from body
    yield f"  return {result} : {T}\n}}\n"


def functional_loops(n: int) -> Iterator[str]:
    loop = f"{{cond = @test, body = @step, is_stateless = true, shape_invariant}} : ({T}) -> {T}"
    return main((f'  %v{i + 1} = "tf.While"(%v{i}) {loop}\n' for i in range(n)), f"%v{n}")


def loops(n: int) -> Iterator[str]:
    """Each has a value that is not used, and an op that could be before it."""

    def loop(i: int) -> str:
        start = f"^bb0(%a: {T}, %b: {T}):"
        return (
            f'  %v{i + 1}:2 = "tf.WhileRegion"(%v{i}#0, %v0) ({{\n{start}\n'
            f'"tf.Yield"(%p) : (tensor<i1>) -> ()\n}}, {{\n{start}\n'
            f'%c = "tf.Tanh"(%v0) : ({T}) -> {T}\n"tf.Yield"(%a, %c) : ({T}, {T}) -> ()\n'
            f"}}) {{is_stateless = true, shape_invariant}} : ({T}, {T}) -> ({T}, {T})\n"
        )

    return main(map(loop, range(n // 4)), f"%v{n // 4}#0")


def loops_in_cluster(n: int) -> Iterator[str]:
    start, *body, end = functional_loops(n)
    yield from (start, '"tf_device.cluster"() ({\n', *body)
    yield "tf_device.return\n}) : () -> ()\n" + end.replace(f"%v{n}", "%v0")


def calls(n: int) -> Iterator[str]:
    """A deep chain that hands on an argument which the last function ignores."""
    for i in range(n // 3):
        yield (
            f"func.func private @f{i}(%a: {T}, %b: {T}) -> {T} attributes {{tf._noinline}} {{\n"
            f"  %0 = call @f{i + 1}(%a, %b) : ({T}, {T}) -> {T}\n  return %0 : {T}\n}}\n"
        )
    yield f"func.func private @f{n // 3}(%a: {T}, %b: {T}) -> {T} {{\n  return %a : {T}\n}}\n"


def runtime_ops(n: int) -> Iterator[str]:
    def ops(i: int) -> str:
        return (
            f'  %d{i} = "tf.DeviceIndex"() {{device_names = []}} : () -> tensor<i32>\n'
            f'  %v{i + 1} = "tf.Case"(%d{i}, %v{i}) {{branches = [@step], is_stateless = true}} '
            f": (tensor<i32>, {T}) -> {T}\n"
            f'  %i{i} = "tf.AnonymousIterator"() {{output_types = [f32], '
            "output_shapes = [#tf_type.shape<>]} : () -> tensor<!tf_type.resource>\n"
        )

    return main(map(ops, range(n // 3)), f"%v{n // 3}")


def graph(n: int) -> Iterator[str]:
    yield "func.func @main() {\n  tf_executor.graph {\n"
    yield from (f'    %{i} = tf_executor.island wraps "tf.NoOp"() : () -> ()\n' for i in range(n))
    yield "    tf_executor.fetch\n  }\n  return\n}\n"


def saved_model(n: int, has_initializers: bool = True) -> Iterator[str]:
    """Many exported functions, each with an asset and a variable."""
    yield "module attributes {tf_saved_model.semantics} {\n"
    if has_initializers:
        names = ", ".join(f"@f{i}" for i in range(n // 5))
        yield f'"tf_saved_model.session_initializer"() {{initializers = [{names}]}} : () -> ()\n'
    for i in range(n // 5):
        yield (
            f'"tf_saved_model.asset"() {{sym_name = "a{i}", filename = "{i}"}} : () -> ()\n'
            f"func.func @f{i}(%a: {TEXT} {{tf_saved_model.bound_input = @a{i}}}) "
            f'attributes {{tf_saved_model.exported_names = ["f{i + 1}"]}} {{\n'
            f'  %v = "tf.VarHandleOp"() {{shared_name = "v{i}"}} : () -> {HANDLE}\n'
            f'  "tf.Use"(%v, %a) : ({HANDLE}, {TEXT}) -> ()\n  return\n}}\n'
        )
    yield "}\n"


def exports(n: int) -> Iterator[str]:
    return saved_model(n, has_initializers=False)


ROWS = {
    "tf-functional-control-flow-to-cfg": functional_loops,
    "convert-tf-control-flow-to-scf": loops,
    "tf-hoist-loop-invariant": loops,
    "tf-remove-unused-while-results": loops,
    "tf-drop-while-shape-invariant": loops,
    "tf-drop-while-shape-invariant-in-device-cluster": loops_in_cluster,
    "tf-remove-unused-arguments": calls,
    "tf-strip-noinline-attribute": calls,
    "tf-device-index-selector": runtime_ops,
    "tf-name-anonymous-iterators": runtime_ops,
    "tf-verify-for-export": graph,
    "tf-saved-model-add-functions-for-exported-names": saved_model,
    "tf-saved-model-convert-session-initializer-to-function": saved_model,
    "tf-saved-model-asset-sinking": saved_model,
    "tf-saved-model-remove-vars-in-session-initializer": saved_model,
    "tf-strip-saved-module-metadata": exports,
    "tf-strip-tf-attributes": exports,
}
