"""Inputs on which a careless program takes quadratic time, at one size and at ten times that."""

import argparse
import struct
import tempfile
from collections.abc import Callable
from pathlib import Path

from graphs import INT32, constant, dtype, nested, node, number, placeholder, text, write_graph
from harness import Job, measure

MOST_GROWTH = 20
RUNS = 3

Command = list[str | Path]


def alternation(path: Path, count: int) -> Command:
    nodes = [placeholder("n0", [2, 3, 4]), constant("p", [3], struct.pack("<3i", 1, 2, 0), INT32)]
    for i in range(1, count + 1):
        op, more = ("Tanh", []) if i % 2 else ("Transpose", ["p"])
        nodes.append(node(f"n{i}", op, [f"n{i - 1}", *more], T=dtype()))
    return ["mini-convert", write_graph(path, nodes)]


def one_hot_constants(path: Path, count: int) -> Command:
    size = 4096
    nodes = [placeholder("n0", [size])]
    for i in range(1, count + 1):
        nodes.append(
            constant(f"c{i}", [size], (bytes(4 * i) + b"\0\0\x80?").ljust(4 * size, b"\0"))
        )
        nodes.append(node(f"n{i}", "SquaredDifference", [f"n{i - 1}", f"c{i}"], T=dtype()))
    return ["mini-convert", write_graph(path, nodes)]


def diagnostics(path: Path, count: int) -> Command:
    path.write_text("".join(f"func.func @f{i}() -> i1 {{\n  return\n}}\n" for i in range(count)))
    return ["mini-opt", path]


def expected_diagnostics(path: Path, count: int) -> Command:
    body = "{\n  // expected-error @+1 {{operands}}\n  return\n}\n"
    path.write_text("".join(f"func.func @f{i}() -> i1 {body}" for i in range(count)))
    return ["mini-opt", "-verify-diagnostics", path]


def blocks(path: Path, count: int) -> Command:
    """Each may leave for the last."""
    chain = "".join(f"^b{i}:\n  cf.cond_br %v, ^b{i + 1}, ^b{count}\n" for i in range(count))
    start = "func.func @f(%c: i1) -> i1 {\n  %v = arith.xori %c, %c : i1\n  cf.br ^b0\n"
    path.write_text(f"{start}{chain}^b{count}:\n  return %v : i1\n}}\n")
    return ["mini-opt", path]


def signatures(path: Path, count: int) -> Command:
    def tensor(field: int, key: str, name: str) -> bytes:
        return nested(field, text(1, key), nested(2, text(1, f"{name}:0"), number(2, 1)))

    nodes = [placeholder("x", [2]), *(node(f"y{i}", "Neg", ["x"], T=dtype()) for i in range(count))]
    graph = nested(2, *(nested(1, each) for each in nodes))
    entries = [
        nested(5, text(1, f"s{i}"), nested(2, tensor(1, "x", "x"), tensor(2, f"y{i}", f"y{i}")))
        for i in range(count)
    ]
    path.mkdir()
    (path / "saved_model.pb").write_bytes(nested(2, nested(1, text(4, "serve")), graph, *entries))
    return ["mini-convert", path]


FAMILIES: dict[str, tuple[Callable[[Path, int], Command], int]] = {
    "ops that alternate Tanh and Transpose": (alternation, 3000),
    "one-hot constants of one size": (one_hot_constants, 400),
    "diagnostics": (diagnostics, 3000),
    "expected diagnostics": (expected_diagnostics, 3000),
    "blocks": (blocks, 3000),
    "signatures": (signatures, 4000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("--runs", type=int, default=RUNS)
    arguments = parser.parse_args()
    for name, (write, count) in FAMILIES.items():
        times = []
        with tempfile.TemporaryDirectory() as folder:
            for size in (count, 10 * count):
                tool, *rest = write(Path(folder, f"input{size}"), size)
                command = [arguments.bin / tool, *rest, "-o", "/dev/null"]
                job = Job(command, status=int(write is diagnostics))
                times.append(measure(job, runs=arguments.runs)[0].cpu)
        growth = times[1] / times[0]
        verdict = "" if growth < MOST_GROWTH else f", OVER {MOST_GROWTH}"
        print(f"10 times {count:,} {name}: {growth:.1f} times the time ({times[1]:.3f} s){verdict}")


if __name__ == "__main__":
    main()
