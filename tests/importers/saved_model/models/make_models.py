"""Writes the models beside this file. Only this script needs TensorFlow; the tests do not."""

import contextlib
import shutil
import struct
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


def save_reusable(folder: Path, words: str) -> None:
    """As on TensorFlow Hub: no signature, and a `__call__` with a trace for each mode."""
    model = tf.Module()
    model.rows = tf.Variable([1.0, 2.0, 3.0])
    lines = tf.lookup.TextFileInitializer(words, tf.string, -2, tf.int64, -1)
    model.table = tf.lookup.StaticHashTable(lines, -1)

    def embed(word: tf.Tensor, training: bool) -> dict[str, tf.Tensor]:
        return {"row": tf.gather(model.rows, model.table.lookup(word)) * (9.0 if training else 1.0)}

    model.__call__ = tf.function(embed, autograph=False)
    for training in (True, False):
        model.__call__.get_concrete_function(tf.TensorSpec([None], tf.string), training)
    tf.saved_model.save(model, str(folder), {})


def save_unusual(folder: Path, words: str) -> None:
    """No saver. Its signatures are equal, give nothing or a ragged tensor, or read a file."""
    model = tf.Module()
    model.gain, model.words = tf.Variable(2.5), tf.saved_model.Asset(words)
    model.table = tf.lookup.experimental.MutableHashTable(
        tf.int64, tf.int64, -1, experimental_is_anonymous=True
    )
    model.table.insert(tf.constant([11], tf.int64), tf.constant([77], tf.int64))
    functions = {
        "set": lambda x: (model.gain.assign(x[0]), {})[1],
        "rows": lambda x: {
            "rows": tf.RaggedTensor.from_row_splits(x, [0, 0, 2], validate=False),
            "text": tf.strings.lower(tf.as_string(x)),
        },
        "lookup": lambda x: model.table.lookup(tf.cast(x, tf.int64)),
        "contents": lambda x: tf.io.read_file(model.words),
        "path": lambda x: tf.identity(model.words),
        **dict.fromkeys(("serving_default", "serve", "twin"), lambda x: x * model.gain),
    }
    signatures = {
        key: tf.function(function, autograph=False).get_concrete_function(tf.TensorSpec([2]))
        for key, function in functions.items()
    }
    options = tf.saved_model.SaveOptions(experimental_skip_saver=True)
    tf.saved_model.save(model, str(folder), signatures, options)


def masked_crc(data: bytes) -> int:
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0x82F63B78 if crc & 1 else 0)
    crc ^= 0xFFFFFFFF
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF


def save_big_endian(folder: Path, _: str) -> None:
    """A checkpoint of two strings, as a big-endian machine writes it. Every size fits one byte."""

    def block(*entries: tuple[bytes, bytes]) -> bytes:
        body = b"".join(bytes([0, len(key), len(value)]) + key + value for key, value in entries)
        body += struct.pack("<IIB", 0, 1, 0)
        return body + struct.pack("<I", masked_crc(body))

    lengths = struct.pack(">II", 3, 5)
    rest = struct.pack(">I", masked_crc(lengths)) + b"ashcedar"
    entry = b"\x08\x07\x12\x04\x12\x02\x08\x02\x28" + bytes([2 + len(rest)])
    entry += b"\x35" + struct.pack("<I", masked_crc(lengths + rest))
    data, meta = block((b"", b"\x08\x01\x10\x01\x1a\x02\x08\x01"), (b"trees", entry)), block()
    index = block((b"u", bytes([0, len(data) - 5])))
    handles = bytes([len(data), len(meta) - 5, len(data + meta), len(index) - 5])
    footer = handles.ljust(40, b"\0") + struct.pack("<Q", 0xDB4775248B80FB57)
    folder.mkdir()
    (folder / "strings.index").write_bytes(data + meta + index + footer)
    (folder / "strings.data-00000-of-00001").write_bytes(b"\x03\x05" + rest)
    assert list(tf.train.load_variable(str(folder / "strings"), "trees")) == [b"ash", b"cedar"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        words = Path("words.txt")  # relative, because the models record it
        words.write_text("zero\none\ntwo\n")
        # The last turns resource variables off.
        for save in (
            save_module,
            save_keras,
            save_reusable,
            save_unusual,
            save_big_endian,
            save_graph,
        ):
            name = save.__name__.removeprefix("save_")
            shutil.rmtree(HERE / name, ignore_errors=True)
            save(HERE / name, str(words))
            (HERE / name / "fingerprint.pb").unlink(missing_ok=True)


if __name__ == "__main__":
    main()
