"""What the benchmarks of features and floors work on. Each file is made when it is first needed."""

import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import graphs
import numpy as np
import tensorflow as tf
import tf_keras as keras
from harness import in_child
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

ROOT = Path(__file__).resolve().parents[2]
IMAGE = (1, 32, 32, 3)
SAMPLES = 10


def traced(model: Any) -> Any:
    spec = tf.TensorSpec(IMAGE, name="image")
    return tf.function(lambda image: model(image)).get_concrete_function(spec)


def sharing_module(functions: int, megabytes: int) -> tuple[Any, list[Any]]:
    """Dense layers of 4 MB, and functions that each use them all."""
    root = tf.Module()
    draw = np.random.default_rng(0).standard_normal
    root.kernels = [tf.Variable(draw((1024, 1024), np.float32)) for _ in range(megabytes // 4)]

    def function(batch: int) -> Any:
        def apply(x: Any) -> Any:
            for kernel in root.kernels:
                x = tf.tanh(x @ kernel)
            return x

        apply.__name__ = f"batch_{batch}"
        return tf.function(apply).get_concrete_function(tf.TensorSpec([batch, 1024]))

    return root, [function(batch) for batch in range(1, functions + 1)]


@dataclass
class Inputs:
    tools: Path
    folder: Path
    blocks: int  # of the network, which has weights
    channels: int
    nodes: int  # of the graph, which has hardly any

    def made_by(self, name: str, tool: str, *arguments: str | Path) -> Path:
        subprocess.run([self.tools / tool, *arguments, "-o", self.folder / name], check=True)
        return self.folder / name

    def written(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def network(self) -> Any:
        """Residual blocks of a convolution, a batch norm and an activation."""
        keras.utils.set_random_seed(0)
        image = keras.Input(IMAGE[1:], batch_size=1, name="image")
        x = keras.layers.Conv2D(self.channels, 3, strides=4, padding="same")(image)
        for _ in range(self.blocks):
            y = keras.layers.Conv2D(self.channels, 3, padding="same", use_bias=False)(x)
            y = keras.layers.BatchNormalization(gamma_initializer="random_uniform")(y)
            x = keras.layers.Add()([x, keras.layers.ReLU()(y)])
        pooled = keras.layers.GlobalAveragePooling2D()(x)
        return keras.Model(image, keras.layers.Dense(10)(pooled))

    @cached_property
    def keras_file(self) -> Path:
        """The SavedModel and the frozen graph are made with it."""

        def save() -> None:
            model = self.network()
            model.save(self.folder / "network.h5")
            root = tf.Module()
            root.kept, function = list(model.variables), traced(model)
            tf.saved_model.save(root, self.folder / "network", signatures=function)
            graph = convert_variables_to_constants_v2(function).graph.as_graph_def()
            (self.folder / "network.pb").write_bytes(graph.SerializeToString())

        in_child(save)
        return self.folder / "network.h5"

    @property
    def saved_model(self) -> Path:
        return self.keras_file.with_suffix("")

    @property
    def frozen(self) -> Path:
        return self.keras_file.with_suffix(".pb")

    @cached_property
    def tflite(self) -> Path:
        return self.made_by("network.tflite", "mini-convert", "--quiet", self.saved_model)

    @cached_property
    def tfl_text(self) -> Path:
        return self.made_by(
            "tfl.mlir", "mini-translate", "--tflite-flatbuffer-to-mlir", self.tflite
        )

    @cached_property
    def samples(self) -> Path:
        images = np.random.default_rng(0).random((SAMPLES, *IMAGE[1:]), np.float32)
        np.save(self.folder / "samples.npy", images)
        return self.folder / "samples.npy"

    @cached_property
    def long_graph(self) -> Path:
        return graphs.long_model(self.folder / "long.pb", self.nodes // 5)

    def text_of(self, graph: Path) -> Path:
        path = graph.with_suffix(".mlir")
        flags = ["--graphdef-to-mlir", "--mlir-print-debuginfo", graph]
        return path if path.exists() else self.made_by(path.name, "mini-translate", *flags)

    def pbtxt_of(self, graph: Path) -> Path:
        path = graph.with_suffix(".pbtxt")
        flags = ["--mlir-to-graphdef", self.text_of(graph)]
        return path if path.exists() else self.made_by(path.name, "mini-translate", *flags)

    def checks(self, with_variables: bool) -> tuple[Path, Path]:
        """A file of CHECK lines, and the text that they match."""
        form = '  %{} = "tf.AddV2"(%{}, %arg0) : (tensor<{}xf32>) -> tensor<4xf32>\n'
        lines = [form.format(i + 1, i, i) for i in range(self.nodes)]
        text = self.written("checked.txt", "".join(lines))
        if with_variables:
            lines[0] = form.format("[[V0:.*]]", 0, 0)
            for i in range(1, self.nodes):
                lines[i] = form.format(f"[[V{i}:.*]]", f"[[V{i - 1}]]", "{{[0-9]+}}")
        return self.written("checks.txt", "".join(f"// CHECK: {line}" for line in lines)), text
