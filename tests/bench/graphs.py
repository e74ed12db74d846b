"""Writes frozen GraphDefs of any size for the benchmarks, without TensorFlow."""

import random
import struct
from collections.abc import Sequence
from pathlib import Path

FLOAT = 1
INT32 = 3
QUINT8 = 12
HALF = 19


def varint(value: int) -> bytes:
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*encoded, value])


def number(field: int, value: int) -> bytes:
    return varint(field << 3) + varint(value)


def nested(field: int, *parts: bytes) -> bytes:
    return b"".join([varint(field << 3 | 2), varint(sum(map(len, parts))), *parts])


def text(field: int, value: str) -> bytes:
    return nested(field, value.encode())


def shape(dims: Sequence[int]) -> bytes:
    return b"".join(nested(2, number(1, size)) for size in dims)


def dtype(code: int = FLOAT) -> bytes:
    return number(6, code)


def function(name: str) -> bytes:
    return nested(10, text(1, name))


def node(name: str, op: str, inputs: Sequence[str] = (), **attributes: bytes) -> bytes:
    entries = [nested(5, text(1, key), nested(2, value)) for key, value in attributes.items()]
    return b"".join([text(1, name), text(2, op), *(text(3, each) for each in inputs), *entries])


def placeholder(name: str, dims: Sequence[int]) -> bytes:
    return node(name, "Placeholder", dtype=dtype(), shape=nested(7, shape(dims)))


def constant(name: str, dims: Sequence[int], content: bytes, code: int = FLOAT) -> bytes:
    tensor = nested(8, number(1, code), nested(2, shape(dims)), nested(4, content))
    return node(name, "Const", dtype=dtype(code), value=tensor)


def weights(name: str, dims: Sequence[int], bound: float = 0.1) -> bytes:
    """Different for each name, so that none is stored twice."""
    count = 1
    for size in dims:
        count *= size
    generator = random.Random(name)
    period = min(count, 1021)
    values = struct.pack(f"<{period}f", *(generator.uniform(-bound, bound) for _ in range(period)))
    return constant(name, dims, (values * (count // period + 1))[: 4 * count])


def write_graph(path: Path, nodes: Sequence[bytes], functions: Sequence[bytes] = ()) -> Path:
    with path.open("wb") as file:
        for each in nodes:
            file.write(nested(1, each))
        file.write(nested(2, *(nested(1, each) for each in functions)))
        file.write(nested(4, number(1, 1000)))
    return path


def heavy_model(path: Path, megabytes: int) -> Path:
    """Half convolutions of 9 MB each, half dense layers of 16 MB."""
    nodes = [placeholder("x", [1, 2, 2, 512])]
    last = "x"
    strides = nested(1, nested(3, bytes([1, 1, 1, 1])))
    for i in range(round(megabytes / 2 / 9)):
        nodes.append(weights(f"k{i}", [3, 3, 512, 512]))
        inputs = [last, f"k{i}"]
        last = f"conv{i}"
        nodes.append(
            node(last, "Conv2D", inputs, T=dtype(), strides=strides, padding=text(2, "SAME"))
        )
    nodes.append(constant("flat", [2], struct.pack("<2i", 1, 2048), INT32))
    nodes.append(node("dense", "Reshape", [last, "flat"], T=dtype()))
    last = "dense"
    for i in range(round(megabytes / 2 / 16)):
        nodes.append(weights(f"w{i}", [2048, 2048]))
        nodes.append(node(f"dense{i}", "MatMul", [last, f"w{i}"], T=dtype()))
        last = f"dense{i}"
    return write_graph(path, nodes)


def stored_weight(name: str, size: int, kind: str) -> list[bytes]:
    """A square matrix, "plain" or behind an op of that kind."""
    dims, sources = [size, size], [f"{name}/{part}" for part in ("stored", "min", "max")]
    if kind == "plain":
        return [weights(name, dims)]
    generator = random.Random(name)
    if kind == "Cast":
        row = struct.pack(f"<{size}e", *(generator.uniform(-0.1, 0.1) for _ in range(size)))
        cast = node(name, "Cast", sources[:1], SrcT=dtype(HALF), DstT=dtype())
        return [constant(sources[0], dims, row * size, HALF), cast]
    channels = [size] if kind.endswith("channel") else []
    ends = [generator.uniform(0.05, 0.1) for _ in range(size if channels else 1)]
    nodes = [
        constant(source, channels, b"".join(struct.pack("<f", sign * end) for end in ends))
        for source, sign in zip(sources[1:], (-1, 1))
    ]
    if kind == "Dequantize":
        nodes.append(constant(sources[0], dims, generator.randbytes(size * size), QUINT8))
        return [*nodes, node(name, kind, sources, T=dtype(QUINT8), mode=text(2, "MIN_FIRST"))]
    op = "FakeQuantWithMinMaxVars" + ("PerChannel" if channels else "")
    return [*nodes, weights(sources[0], dims), node(name, op, sources, narrow_range=number(5, 1))]


def model_of_stored_weights(path: Path, kind: str, layers: int = 5, size: int = 2048) -> Path:
    nodes = [placeholder("dense0", [1, size])]
    for i in range(layers):
        nodes += stored_weight(f"w{i}", size, kind)
        nodes.append(node(f"dense{i + 1}", "MatMul", [f"dense{i}", f"w{i}"], T=dtype()))
    return write_graph(path, nodes)


def long_model(path: Path, layers: int) -> Path:
    """Five nodes to a layer."""
    nodes = [placeholder("relu0", [1, 4])]
    for i in range(1, layers + 1):
        nodes += [
            weights(f"w{i}", [4, 4]),
            weights(f"b{i}", [4]),
            node(f"dense{i}", "MatMul", [f"relu{i - 1}", f"w{i}"], T=dtype()),
            node(f"bias{i}", "BiasAdd", [f"dense{i}", f"b{i}"], T=dtype()),
            node(f"relu{i}", "Relu", [f"bias{i}"], T=dtype()),
        ]
    return write_graph(path, nodes)


def definition(name: str, nodes: Sequence[bytes], result: str, result_type: int = FLOAT) -> bytes:
    """A function of one float tensor, x."""
    signature = nested(
        1,
        text(1, name),
        nested(2, text(1, "x"), number(3, FLOAT)),
        nested(3, text(1, "y"), number(3, result_type)),
    )
    body = b"".join(nested(3, each) for each in nodes)
    return signature + body + nested(4, text(1, "y"), text(2, result))


def model_of_functions(path: Path, count: int) -> Path:
    """Each function calls the next."""
    functions = [definition(f"f{count}", [], "x")]
    for i in range(count):
        nodes = [node("sine", "Sin", ["x"], T=dtype()), node("call", f"f{i + 1}", ["sine:y:0"])]
        functions.append(definition(f"f{i}", nodes, "call:y:0"))
    return write_graph(path, [placeholder("x", [4]), node("y", "f0", ["x"])], functions)


def model_of_loops(path: Path, depth: int, nests: int) -> Path:
    """`nests` loops in a row, each with `depth` levels."""
    boolean = 10

    def loop(name: str, source: str, body: str) -> bytes:
        types = nested(1, nested(6, varint(FLOAT)))
        return node(name, "While", [source], T=types, cond=function("below"), body=function(body))

    limit = constant("limit", [], struct.pack("<f", 9))
    less = node("less", "Less", ["x", "limit:output:0"], T=dtype())
    functions = [definition("below", [limit, less], "less:z:0", boolean)]
    nodes = [placeholder("loop0", [])]
    for nest in range(1, nests + 1):
        nodes.append(loop(f"loop{nest}", f"loop{nest - 1}", f"body{nest}_1"))
        for level in range(1, depth + 1):
            body = [node("grown", "Exp", ["x"], T=dtype())]
            result = "grown:y:0"
            if level < depth:
                body.append(loop("inner", result, f"body{nest}_{level + 1}"))
                result = "inner:output:0"
            functions.append(definition(f"body{nest}_{level}", body, result))
    return write_graph(path, nodes, functions)


def model_of_conditionals(path: Path, depth: int, nests: int) -> Path:
    """`nests` of TensorFlow 1's conditionals in a row, each with `depth` levels."""
    nodes = [placeholder("x", [])]

    def add(op: str, *inputs: str, **attributes: bytes) -> str:
        name = f"n{len(nodes)}"
        nodes.append(node(name, op, inputs, T=dtype(), **attributes))
        return name

    def conditional(x: str, levels: int) -> str:
        if levels == 0:
            return x
        sine = add("Sin", x)
        switch = add("Switch", sine, add("Less", sine, x))
        return add("Merge", switch, conditional(f"{switch}:1", levels - 1), N=number(3, 2))

    last = "x"
    for _ in range(nests):
        last = conditional(last, depth)
    add("Exp", last)
    return write_graph(path, nodes)
