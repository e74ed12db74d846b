"""Looks at what the recipes of the docs gave: `check_recipes.py FOLDER...`, one for each page."""

import re
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import tensorflow as tf
from google.protobuf import text_format

EXAMPLE = Path(__file__).parent.parent / "examples/tiny_cnn.pbtxt"
IMAGE = np.random.default_rng(0).random([1, 8, 8, 1], "float32")
EMPTY_MAIN = re.compile(r"@main\(.*\{\n\s*return\b")
SAVED_MODEL_PARTS = ("saved_model", "fingerprint", "keras_metadata")


def read_graph(path: Path) -> tf.compat.v1.GraphDef:
    if path.suffix == ".pbtxt":
        return text_format.Parse(path.read_text(), tf.compat.v1.GraphDef())
    return tf.compat.v1.GraphDef.FromString(path.read_bytes())


def run_graph(graph: tf.compat.v1.GraphDef) -> np.ndarray:
    """With the example's input and output, which an exported graph has as _Arg and _Retval."""
    output = "probabilities"
    for node in list(graph.node):
        if node.op == "_Retval":
            output = node.input[0]
            graph.node.remove(node)
        if node.op == "_Arg":
            node.op = "Placeholder"
            node.attr.clear()
            node.attr["dtype"].type = tf.float32.as_datatype_enum
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        tf.import_graph_def(graph, name="")
        return session.run(output if ":" in output else f"{output}:0", {"image:0": IMAGE})


def check_graph(path: Path, expected: np.ndarray) -> None:
    graph = read_graph(path)
    assert graph.node, "it has no node"
    if any(node.name == "image" for node in graph.node):
        np.testing.assert_allclose(run_graph(graph), expected, atol=1e-5)


def check_model(path: Path, expected: np.ndarray) -> None:
    interpreter = tf.lite.Interpreter(str(path))
    interpreter.allocate_tensors()
    inputs, outputs = interpreter.get_input_details(), interpreter.get_output_details()
    assert inputs and outputs, "it has no input or no output"
    interface = [(each["name"], each["dtype"], tuple(each["shape"])) for each in inputs]
    if interface != [("image", np.float32, IMAGE.shape)] or outputs[0]["name"] != "probabilities":
        return
    interpreter.set_tensor(inputs[0]["index"], IMAGE)
    interpreter.invoke()
    is_float = all(
        each["dtype"] in (np.float32, np.int32) for each in interpreter.get_tensor_details()
    )
    actual = interpreter.get_tensor(outputs[0]["index"])
    np.testing.assert_allclose(actual, expected, atol=1e-5 if is_float else 0.05)


def check_text(path: Path) -> None:
    text = path.read_text(errors="replace")
    assert not EMPTY_MAIN.search(text), "@main is empty"
    if path.suffix == ".mlir":
        subprocess.run(["mini-opt", path, "-o", "/dev/null"], check=True)
        assert re.search(r"return %", text), "no function returns anything"


def main() -> None:
    warnings.simplefilter("ignore")  # that tf.lite.Interpreter is deprecated
    expected = run_graph(read_graph(EXAMPLE))
    for folder in map(Path, sys.argv[1:]):
        started = (folder / "started").stat().st_mtime_ns
        for path in sorted(folder.rglob("*")):
            if not path.is_file() or path.stat().st_mtime_ns <= started:
                continue
            try:
                assert path.stat().st_size > 0, "it is empty"
                if path.suffix == ".tflite":
                    check_model(path, expected)
                elif path.suffix in (".pb", ".pbtxt") and path.stem not in SAVED_MODEL_PARTS:
                    check_graph(path, expected)
                elif path.suffix == ".mlir" or path.name == "log":
                    check_text(path)
            except AssertionError as error:
                sys.exit(f"a recipe of {folder.name} gives a wrong {path.name}: {error}")


if __name__ == "__main__":
    main()
