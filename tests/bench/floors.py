"""Holds paths that are easily made slow to a ratio each. Needs TensorFlow and tf_keras."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import comparisons
import graphs
import mini_ir
import tensorflow as tf
from harness import Call, Cost, conversion, in_child, is_chosen, measure
from inputs import Inputs, sharing_module

SHARED_MEGABYTES = 40
SHARERS = 16

# What is compared with what, the two figures with their unit, and the most that their ratio may be.
Row = tuple[str, float, float, str, float]
best = partial(measure, runs=5, patience=3)


def time_row(name: str, ours: Cost, other: Cost, most: float) -> Row:
    return f"{name}: time", 1000 * ours.cpu, 1000 * other.cpu, "ms", most


def memory_row(name: str, ours: Cost, other: Cost, most: float) -> Row:
    return f"{name}: memory", ours.megabytes, other.megabytes, "MB", most


def stored_weights(inputs: Inputs) -> Iterator[Row]:
    kinds = ["plain", "FakeQuant", "FakeQuant for each channel", "Dequantize", "Cast"]
    models = [graphs.model_of_stored_weights(inputs.folder / f"{kind}.pb", kind) for kind in kinds]
    plain, *others = best(*(conversion(inputs.tools, pb, inputs.folder / "out") for pb in models))
    for kind, cost in zip(kinds[1:], others):
        yield time_row(f"21 million weights behind {kind}, to plain ones", cost, plain, 5)
        yield memory_row(f"21 million weights behind {kind}, to plain ones", cost, plain, 1.5)


def shared_signatures(inputs: Inputs) -> Iterator[Row]:
    def save(count: int) -> Path:
        root, functions = sharing_module(count, SHARED_MEGABYTES)
        path = inputs.folder / f"signatures{count}"
        tf.saved_model.save(root, path, signatures={f.graph.name: f for f in functions})
        return path

    models = in_child(lambda: [save(SHARERS), save(1)])
    many, one = best(*(conversion(inputs.tools, path, inputs.folder / "out") for path in models))
    yield time_row(f"{SHARERS} signatures that share 42 MB, to one", many, one, 2)


def shared_functions(_: Inputs) -> Iterator[Row]:
    def convert(lite: Any, root: Any, functions: list[Any]) -> bytes:
        return lite.TFLiteConverter.from_concrete_functions(functions, root).convert()

    make = partial(sharing_module, SHARERS, SHARED_MEGABYTES)
    calls = [Call(partial(convert, lite), make) for lite in (mini_ir.lite, tf.lite)]
    name = f"from_concrete_functions, {SHARERS} that share 42 MB, to TensorFlow"
    yield memory_row(name, *measure(*calls, runs=1), 0.5)


def frozen_graph(inputs: Inputs) -> Iterator[Row]:
    model = graphs.heavy_model(inputs.folder / "heavy.pb", 100)
    [cost] = best(Call(lambda: mini_ir.TFLiteConverter.from_frozen_graph(model, [], []).convert()))
    size = Cost(0, 0, model.stat().st_size / 2**20)
    yield memory_row("from_frozen_graph, to the model's size", cost, size, 2)


def beside_peer(
    name: str, interface: str, time: float, memory: float = 0
) -> Callable[[Inputs], Iterator[Row]]:
    def rows(inputs: Inputs) -> Iterator[Row]:
        comparison = comparisons.FEATURES[name](inputs)
        costs = best(getattr(comparison, interface), comparison.peer)
        yield time_row(f"{name} ({interface}), to {comparison.peer_name}", *costs, time)
        if memory:
            yield memory_row(f"{name} ({interface}), to {comparison.peer_name}", *costs, memory)

    return rows


FLOORS: dict[str, Callable[[Inputs], Iterator[Row]]] = {
    "weights": stored_weights,
    "signatures": shared_signatures,
    "functions": shared_functions,
    "frozen": frozen_graph,
    "check": beside_peer("check plain lines", "command", time=1),
    "list": beside_peer("list a .tflite file", "command", time=0.5),
    "export": beside_peer("export a .pbtxt of weights", "command", time=1, memory=3),
    "passes": beside_peer("run passes on weights", "python", time=0.5),
    "import": beside_peer("import a .pbtxt of weights", "python", time=0.5),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    parser.add_argument("names", nargs="*", help=f"only these of {', '.join(FLOORS)}")
    arguments = parser.parse_args()
    print("| path | figures | ratio | at most |\n|---|---|---|---|")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(arguments.bin, Path(folder), blocks=10, channels=256, nodes=20_000)
        for key, rows in FLOORS.items():
            for name, ours, other, unit, most in (
                rows(inputs) if is_chosen(key, arguments.names) else ()
            ):
                missed += ours > most * other
                verdict = f"{most}, MISSED" if ours > most * other else most
                figures = f"{ours:.0f} / {other:.0f} {unit}"
                print(f"| {name} | {figures} | {ours / other:.2f} | {verdict} |", flush=True)
    if missed:
        sys.exit(f"{missed} floors are missed")


if __name__ == "__main__":
    main()
