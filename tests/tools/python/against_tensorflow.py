"""Runs scripts of the usual kinds with `tf.lite` and with `mini_ir.lite`, and compares the results.

It needs TensorFlow with Keras 3 and tf_keras, and the package on the path.
"""

import sys
import tempfile
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
import tf_keras
from mini_ir import lite

IMAGES = np.random.default_rng(0).random((40, 8, 8, 2), "float32")
SCRIPTS = []


def script(function):
    SCRIPTS.append(function)
    return function


def network(version):
    version.utils.set_random_seed(1)
    layers = version.layers
    return version.Sequential(
        [
            version.Input((8, 8, 2)),
            layers.Conv2D(4, 3, activation="relu"),
            layers.Dropout(0.5),
            layers.Flatten(),
            layers.Dense(3),
        ]
    )


def predict(lite, model_content, x=IMAGES[:1]):
    interpreter = lite.Interpreter(model_content=model_content)
    interpreter.allocate_tensors()
    [given], [result] = interpreter.get_input_details(), interpreter.get_output_details()
    scale, zero = given["quantization"]
    stored = np.round(x / scale + zero) if scale else x
    interpreter.set_tensor(given["index"], stored.astype(given["dtype"]))
    interpreter.invoke()
    y = interpreter.get_tensor(result["index"])
    scale, zero = result["quantization"]
    return y.dtype, (y.astype("float32") - zero) * scale if scale else y


@script
def keras_3_model(lite):
    return predict(lite, lite.TFLiteConverter.from_keras_model(network(keras)).convert())


@script
def keras_2_model_in_float16(lite):
    converter = lite.TFLiteConverter.from_keras_model(network(tf_keras))
    converter.optimizations = [lite.Optimize.DEFAULT]
    converter.target_spec.supported_types = [tf.float16]
    return predict(lite, converter.convert())


@script
def integers_throughout(lite):
    converter = lite.TFLiteConverter.from_keras_model(network(keras))
    converter.optimizations = [lite.Optimize.DEFAULT]
    converter.representative_dataset = lambda: ([image[None]] for image in IMAGES)
    converter.target_spec.supported_ops = [lite.OpsSet.TFLITE_BUILTINS_INT8]
    converter.inference_input_type = converter.inference_output_type = tf.int8
    return predict(lite, converter.convert())


@script
def subclass_with_a_custom_layer(lite):
    class Wave(keras.layers.Layer):
        def call(self, x):
            return tf.sin(x) * 2

    class Model(keras.Model):
        def __init__(self):
            super().__init__()
            self.wave, self.inner = Wave(), network(keras)

        def call(self, x):
            return self.inner(self.wave(x))

    model = Model()
    model(IMAGES[:1])
    return predict(lite, lite.TFLiteConverter.from_keras_model(model).convert())


@script
def session(lite):
    v1 = tf.compat.v1
    with v1.Session(graph=tf.Graph()) as session:
        x = v1.placeholder("float32", [1, 8, 8, 2])
        y = tf.tanh(x * v1.get_variable("gain", initializer=[2.0, -1]))
        session.run(v1.global_variables_initializer())
        maker = v1.lite if lite is tf.lite else lite
        converted = maker.TFLiteConverter.from_session(session, [x], [y]).convert()
    return predict(lite, converted)


@script
def keras_file(lite):
    model = network(tf_keras)
    if lite is tf.lite:  # its own reader of files fails under Keras 3
        return np.dtype("float32"), model(IMAGES[:1]).numpy()
    with tempfile.TemporaryDirectory() as folder:
        model.save(path := Path(folder, "model.h5"))
        return predict(lite, lite.TFLiteConverter.from_keras_model_file(path).convert())


@script
def model_with_a_lookup_table(lite):
    ids = keras.Input((2,), dtype="int64")
    model = keras.Model(ids, keras.layers.IntegerLookup(vocabulary=[7, 3])(ids))
    if lite is tf.lite:  # it has no table from integers to integers
        return np.dtype("int64"), model(np.int64([[3, 5]])).numpy()
    return predict(lite, lite.TFLiteConverter.from_keras_model(model).convert(), np.int64([[3, 5]]))


failed = 0
for run in SCRIPTS:
    (their_type, theirs), (our_type, ours) = run(tf.lite), run(lite)
    tolerance = 0.05 if their_type == np.int8 else 2e-3
    if our_type != their_type or not np.allclose(ours, theirs, atol=tolerance * abs(theirs).max()):
        print(f"FAIL {run.__name__}: {our_type} {ours}, and TensorFlow {their_type} {theirs}")
        failed += 1
print(f"{len(SCRIPTS) - failed} passed, {failed} failed")
sys.exit(1 if failed else 0)
