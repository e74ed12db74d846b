"""Writes the models beside this file. Only this script needs TensorFlow; the tests do not."""

import contextlib
import shutil
import tempfile
from pathlib import Path

import tensorflow as tf

HERE = Path(__file__).resolve().parent
v1 = tf.compat.v1


class Module(tf.Module):
    """TensorFlow 2: read-only and written variables, a constant, a loop and a table."""

    def __init__(self, words: str) -> None:
        self.scale = tf.Variable([2.0, 3.0], name="scale")
        self.total = tf.Variable([10.0, 20.0], name="total")
        self.rows = tf.Variable([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]], name="rows")
        self.weights = [self.scale]
        self.offset = tf.constant([0.5, 0.25])
        lines = tf.lookup.TextFileInitializer(words, tf.string, -2, tf.int64, -1)
        self.table = tf.lookup.StaticHashTable(lines, -1)

    @tf.function(input_signature=[tf.TensorSpec([None, 2], name="x")])
    def affine(self, x: tf.Tensor) -> dict[str, tf.Tensor]:
        return {"y": x * self.scale + self.offset}

    @tf.function(input_signature=[{"b": tf.TensorSpec([2]), "a": [tf.TensorSpec([2])]}])
    def nested(self, inputs: dict[str, tf.Tensor]) -> tuple[tf.Tensor, dict[str, tf.Tensor]]:
        return inputs["b"], {"sum": inputs["a"][0] + inputs["b"]}

    @tf.function(input_signature=[tf.TensorSpec([2], name="x")])
    def accumulate(self, x: tf.Tensor) -> tf.Tensor:
        return self.total.assign_add(x)

    @tf.function(input_signature=[tf.TensorSpec([], tf.int32, name="count")])
    def sum_rows(self, count: tf.Tensor) -> tf.Tensor:
        def step(i: tf.Tensor, total: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            return i + 1, total + tf.gather(self.rows, i)

        return tf.while_loop(lambda i, _: i < count, step, (0, tf.zeros([2])))[1]

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string, name="word")])
    def lookup(self, word: tf.Tensor) -> tf.Tensor:
        return self.table.lookup(word)


def save_module(folder: Path, words: str) -> None:
    module = Module(words)
    signatures = {name: getattr(module, name) for name in ("accumulate", "sum_rows", "lookup")}
    tf.saved_model.save(module, str(folder), {"serving_default": module.affine, **signatures})


def save_keras(folder: Path, _: str) -> None:
    """Its restore op leaves out the variable that its signature reads."""
    kernel = tf.keras.initializers.Constant(1.75)
    dense = tf.keras.layers.Dense(1, use_bias=False, kernel_initializer=kernel)
    tf.saved_model.save(tf.keras.Sequential([tf.keras.Input((2,)), dense]), str(folder))


def graph_signatures(words: str) -> dict[str, object]:
    """TensorFlow 1: reference variables, partitioned ones on two devices, and a table."""

    def partitioned(name: str, axis: int) -> tf.Tensor:
        values = tf.constant([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]])
        return v1.get_variable(
            name, initializer=values, partitioner=v1.fixed_size_partitioner(2, axis)
        )

    scale, counter = v1.Variable([2.0, 3.0], name="scale"), v1.Variable([7.0], name="counter")
    v1.Variable(["", "two words"], name="labels")
    with tf.device("/cpu:1"):
        rows = tf.convert_to_tensor(partitioned("rows", 0))
        partitioned("columns", 1)
    lines = tf.lookup.TextFileInitializer(words, tf.string, -2, tf.int64, -1)
    table = v1.lookup.StaticHashTable(lines, -1)

    a, b = v1.placeholder(tf.float32, [None, 2], "a"), v1.placeholder(tf.float32, [2], "b")
    step, word = v1.placeholder(tf.float32, [1], "step"), v1.placeholder(tf.string, [None], "word")
    signature = v1.saved_model.predict_signature_def
    return {
        "serving_default": signature({"x10": b, "x2": a}, {"y10": rows + b, "y2": a * scale}),
        "count": signature({"step": step}, {"count": v1.assign_add(counter, step) * 2.0}),
        "lookup": signature({"word": word}, {"id": table.lookup(word)}),
    }


def save_graph(folder: Path, words: str) -> None:
    v1.disable_resource_variables()
    with v1.Session(graph=tf.Graph(), config=v1.ConfigProto(device_count={"CPU": 2})) as session:
        signatures = graph_signatures(words)
        session.run(v1.global_variables_initializer())
        builder = v1.saved_model.Builder(str(folder))
        builder.add_meta_graph_and_variables(
            session,
            ["serve", "cpu"],
            signatures,
            v1.get_collection(v1.GraphKeys.ASSET_FILEPATHS),
            main_op=v1.tables_initializer(),
            strip_default_attrs=True,
        )
        builder.save()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        words = Path("words.txt")  # relative, because the models record it
        words.write_text("zero\none\ntwo\n")
        for name, save in (("module", save_module), ("keras", save_keras), ("graph", save_graph)):
            shutil.rmtree(HERE / name, ignore_errors=True)
            save(HERE / name, str(words))
            (HERE / name / "fingerprint.pb").unlink(missing_ok=True)


if __name__ == "__main__":
    main()
