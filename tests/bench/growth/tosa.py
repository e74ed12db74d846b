"""Modules for the lowering to TOSA."""

from collections.abc import Iterator

T = "tensor<1x4xf32>"
UNFUSED = '{fused_activation_function = "NONE"}'
START = f"func.func @main(%v0: {T}, %c: tensor<i1>) -> {T} {{\n"


def layers(n: int) -> Iterator[str]:
    yield START
    for i in range(1, n // 3 + 1):
        yield f'%a{i} = "tfl.div"(%v{i - 1}, %v0) {UNFUSED} : ({T}, {T}) -> {T}\n'
        yield f'%b{i} = "tfl.softmax"(%a{i}) {{beta = 1.0 : f32}} : ({T}) -> {T}\n'
        yield f'%v{i} = "tfl.add"(%b{i}, %v{i - 1}) {UNFUSED} : ({T}, {T}) -> {T}\n'
    yield f"return %v{n // 3} : {T}\n}}\n"


def nested_loops(n: int) -> Iterator[str]:
    def opened(name: str, first: str) -> str:
        return (
            f'%{name} = "tfl.while"(%{first}) ({{ ^bb0(%in_{name}: {T}):\n'
            f'"tfl.yield"(%c) : (tensor<i1>) -> () }}, {{ ^bb0(%in_{name}: {T}):\n'
        )

    yield START
    for i in range(1, n // 7 + 1):
        yield opened(f"v{i}", f"v{i - 1}") + opened(f"w{i}", f"in_v{i}")
        yield f'%x{i} = "tfl.tanh"(%in_w{i}) : ({T}) -> {T}\n'
        for result in (f"x{i}", f"w{i}"):
            yield f'"tfl.yield"(%{result}) : ({T}) -> () }}) : ({T}) -> {T}\n'
    yield f"return %v{n // 7} : {T}\n}}\n"


ROWS = {"tfl-to-tosa-pipeline": layers, "tf-tfl-to-tosa-pipeline": nested_loops}
