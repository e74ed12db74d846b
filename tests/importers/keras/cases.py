"""Models for against_keras.py. Each gets a version of Keras and its symbolic inputs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import tensorflow as tf

ROW, SERIES = ((None, 8), "float32"), ((None, 7, 4), "float32")
IMAGE, VOLUME = ((None, 9, 10, 4), "float32"), ((None, 4, 5, 6, 2), "float32")
IDS = ((None, 7), "int32")
CASES = []


@dataclass
class Case:
    name: str
    build: Callable
    specs: tuple
    versions: tuple = (2, 3)
    forms: tuple = ("keras", "h5")
    tolerance: float = 2e-4


def case(*specs, **options):
    return lambda build: CASES.append(Case(build.__name__, build, specs, **options))


def each(x, *layers):
    return [layer(x) for layer in layers]


@case(ROW)
def activations(keras, x):
    L = keras.layers
    names = "relu elu selu gelu swish softplus softsign tanh hard_sigmoid mish exponential softmax"
    if keras.__name__ == "keras":
        names += " celu glu hard_shrink hard_silu hard_tanh log_sigmoid soft_shrink sparse_plus"
        names += " sparse_sigmoid squareplus tanh_shrink leaky_relu log_softmax relu6"
    return [L.Activation(name)(L.Rescaling(2)(x)) for name in names.split()] + each(
        x,
        L.ReLU(0.8, 0.1, 0.2),
        L.ReLU(6),
        L.LeakyReLU(),
        L.PReLU(),
        L.ELU(0.5),
        L.Dense(3, L.LeakyReLU(0.1)),
    )


@case(SERIES, IMAGE, VOLUME)
def convolutions(keras, series, image, volume):
    L = keras.layers
    return [
        *each(
            series,
            L.Conv1D(4, 3, padding="causal", dilation_rate=2),
            L.SeparableConv1D(3, 2, 2, "same"),
            L.DepthwiseConv1D(3, 2, depth_multiplier=2),
            L.Conv1DTranspose(2, 2, 3),
        ),
        *each(
            image,
            L.Conv2D(6, 3, groups=2),
            L.SeparableConv2D(3, 3, dilation_rate=2),
            L.DepthwiseConv2D(2, 2, "same"),
            L.Conv2DTranspose(2, 3, 2, "same", output_padding=1),
            L.Conv2DTranspose(2, (3, 4), 2, output_padding=(0, 1)),
        ),
        *each(volume, L.Conv3D(2, 2, (1, 2, 1), "same"), L.Conv3DTranspose(2, 3, 2, "same")),
    ]


@case(SERIES, IMAGE, versions=(3,))
def channels_first(keras, series, image):
    L, first = keras.layers, {"data_format": "channels_first"}
    return [
        *each(series, L.Conv1D(5, 2, **first), L.GlobalAveragePooling1D(keepdims=True, **first)),
        *each(
            image,
            L.Conv2D(5, 2, activation="softmax", **first),
            L.Flatten(**first),
            L.ZeroPadding2D(((1, 0), (2, 1)), **first),
            L.Cropping2D((2, 1), **first),
            L.UpSampling2D(**first),
            L.BatchNormalization(axis=1),
            L.GroupNormalization(3, axis=1),
            L.Resizing(5, 7, **first),
        ),
    ]


@case(((None, None, None, 2), "float32"))
def any_size(keras, x):
    L = keras.layers
    x = L.Conv2DTranspose(4, 3, 2)(L.UpSampling2D(interpolation="bilinear")(x))
    return each(
        x, L.Cropping2D(1), L.Reshape((-1, 2)), L.GroupNormalization(2), L.GlobalMaxPooling2D()
    )


@case(IMAGE)
def images(keras, x):
    L = keras.layers
    return each(
        x,
        L.Resizing(5, 12, crop_to_aspect_ratio=True),
        L.Resizing(6, 7, "nearest"),
        L.Resizing(12, 7, "bicubic"),
        L.Resizing(5, 6, "lanczos3"),
        L.CenterCrop(4, 7),
        L.CenterCrop(12, 6),
        L.RandomCrop(5, 4),
        L.RandomContrast(0.2),
        L.Rescaling([1, 2, 3, 4], 0.5),
        L.UpSampling2D((2, 3)),
    )


@case(IMAGE, SERIES, versions=(3,))
def new_in_keras_3(keras, image, series):
    L = keras.layers
    return [
        *each(
            image,
            L.AdaptiveAveragePooling2D((4, 5)),
            L.AdaptiveMaxPooling2D((3, 4)),
            L.Resizing(6, 12, pad_to_aspect_ratio=True, fill_value=2.0),
            L.Resizing(4, 4, antialias=True),
        ),
        *each(series, L.RMSNormalization(), L.LayerNormalization(rms_scaling=True)),
        L.GroupQueryAttention(3, 4, 2)(series, series, use_causal_mask=True),
        L.MultiHeadAttention(2, 3, use_gate=True, sliding_window=2)(series, series),
    ]


@case(IMAGE, SERIES, versions=(2,), forms=("h5",))
def only_in_keras_2(keras, image, series):
    L = keras.layers
    return [
        L.LocallyConnected2D(2, (2, 3), 2)(image),
        L.LocallyConnected1D(3, 2)(series),
        L.ThresholdedReLU(0.3)(image),
    ]


@case(IMAGE, ROW)
def normalizing(keras, x, row):
    L = keras.layers
    adapted = L.Normalization()
    adapted.adapt(np.ones((4, 8), "float32"))
    spectral = [L.SpectralNormalization(L.Dense(3))(row)] if keras.__name__ == "keras" else []
    return [
        *each(
            x,
            L.BatchNormalization(center=False),
            L.LayerNormalization([1, 3]),
            L.UnitNormalization(1),
            L.GroupNormalization(-1, scale=False),
            L.Normalization(None, 2.0, 9.0, invert=True),
        ),
        adapted(row),
        *spectral,
    ]


@case(SERIES, SERIES, ((None, 4), "float32"))
def merging(keras, x, y, row):
    L = keras.layers
    return [
        *each([x, y], L.Dot(2), L.Dot((1, 1), normalize=True), L.Concatenate(1), L.Average()),
        L.Add()([x, row]),
        L.Dot(-1)([x, row]),
        L.Dot(-1)([row, row]),
    ]


@case(IDS, ROW)
def encoding(keras, ids, row):
    L = keras.layers
    modes = [L.CategoryEncoding(5, mode) for mode in ("multi_hot", "count")]
    return [*each(ids, *modes), L.Discretization([-1, 0.1, 0.5])(row)]


@case(IDS, ((None, 1), "int32"), forms=("keras",))
def lookups(keras, ids, one):
    L = keras.layers
    learnt = L.IntegerLookup(mask_token=0, output_mode="count")
    learnt.adapt(np.int64([4, 4, 1]))
    spread = L.IntegerLookup(vocabulary=[3, 1], mask_token=0, num_oov_indices=2)
    padded = L.IntegerLookup(6, vocabulary=[2, 4], output_mode="one_hot", pad_to_max_tokens=True)
    return [learnt(ids), spread(ids), padded(one)]


@case(((None, 3), "string"), forms=("keras",))
def words(keras, x):
    L = keras.layers
    learnt = L.StringLookup(output_mode="multi_hot")
    learnt.adapt(tf.constant(["1", "4", "4"]))
    return [learnt(x), L.StringLookup(vocabulary=["3", "2"], mask_token="0")(x)]


@case(SERIES, forms=("keras", "h5", "json"))
def recurrent(keras, x):
    L = keras.layers
    return [
        *each(
            x,
            L.GRU(3, reset_after=False, recurrent_activation="hard_sigmoid"),
            L.LSTM(3, use_bias=False, go_backwards=True, return_sequences=True),
            L.RNN([L.LSTMCell(3), L.GRUCell(2), L.LSTMCell(2)]),
            L.RNN(L.SimpleRNNCell(3), return_sequences=True),
            L.Bidirectional(
                L.GRU(2, return_sequences=True),
                backward_layer=L.LSTM(2, go_backwards=True, return_sequences=True),
            ),
        ),
        *L.Bidirectional(L.LSTM(2, return_state=True), merge_mode=None)(x),
        L.GRU(4)(x, initial_state=L.GlobalMaxPooling1D()(x)),
    ]


@case(((2, 3, 5, 6, 2), "float32"))
def over_frames(keras, x):
    L = keras.layers
    frame = keras.Sequential(
        [keras.Input((5, 6, 2)), L.Conv2D(2, 2), L.BatchNormalization(), L.Flatten()]
    )
    return each(
        x,
        L.ConvLSTM2D(3, 2, return_sequences=True),
        L.ConvLSTM2D(2, 3, 2, "same"),
        L.TimeDistributed(frame),
    )


@case(((2, 5, 4), "float32"))
def stateful(keras, x):
    L = keras.layers
    return L.GRU(3, stateful=True)(L.LSTM(3, stateful=True, return_sequences=True)(x))


@case(IDS, SERIES, forms=("keras",))
def masks(keras, ids, series):
    L = keras.layers
    x, y = L.Embedding(5, 4, mask_zero=True)(ids), L.Masking()(series)
    merged = each([x, y], L.Add(), L.Multiply(), L.Maximum(), L.Concatenate(), L.Concatenate(1))
    return [
        *[L.SimpleRNN(2, return_sequences=True)(z) for z in merged],
        L.SimpleRNN(2)(L.Add()([x, series])),
        L.Bidirectional(L.GRU(2, return_sequences=True))(y),
        L.SimpleRNN(2)(L.TimeDistributed(L.Dense(2))(y)),
        L.SimpleRNN(2)(L.Conv1D(2, 1)(y)),
        L.MultiHeadAttention(2, 2)(x, y),
        L.MultiHeadAttention(2, 2, dropout=0.1)(y, y),
        L.Attention()([y, y], use_causal_mask=True),
        L.GlobalAveragePooling1D()(L.LayerNormalization()(y)),
    ]


@case(IDS, forms=("keras",))
def masked_transformer(keras, ids):
    L = keras.layers
    x = L.Embedding(5, 4, mask_zero=True)(ids)
    for _ in range(2):
        x = L.LayerNormalization()(L.Add()([x, L.Dropout(0.1)(L.MultiHeadAttention(2, 2)(x, x))]))
        x = L.Add()([x, L.Dense(4, "relu")(x)])
    return L.GlobalAveragePooling1D()(x)


@case(IDS)
def masks_in_a_sequential_model(keras, ids):
    L = keras.layers
    return keras.Sequential(
        [ids, L.Embedding(5, 4, mask_zero=True), L.Dropout(0.5), L.Bidirectional(L.LSTM(3))]
    )


@case(SERIES, IMAGE)
def attention(keras, x, image):
    L = keras.layers
    return [
        *L.MultiHeadAttention(2, 3, 5, output_shape=(2, 3))(x, x, return_attention_scores=True),
        L.MultiHeadAttention(2, 2, use_bias=False)(image, image),
        L.MultiHeadAttention(1, 2, attention_axes=2)(image, image),
        L.Attention(True, "concat")([x, x, x]),
        L.AdditiveAttention()([x, x]),
        L.EinsumDense("abc,bd->adc", (3, 4), bias_axes="d")(x),
    ]


@case(ROW, ROW, forms=("keras", "h5", "json"))
def nested_frozen_and_shared(keras, x, y):
    L = keras.layers
    shared, inner = L.Dense(8), keras.Input((8,))
    hidden = L.Dense(8)(L.BatchNormalization()(L.Dense(8, trainable=False)(inner)))
    tower = keras.Model(inner, [L.BatchNormalization()(hidden), hidden])
    stack = keras.Sequential([keras.Input((8,)), L.BatchNormalization(), L.Dense(8)])
    return {"b": stack(shared(shared(tower(x)[1]))), "a": tower(stack(y))[0]}


@case(ROW, tolerance=1e-2)
def mixed_precision(keras, x):
    L = keras.layers
    hidden = L.Dense(6, "relu", dtype="mixed_float16")(x)
    return [L.Dense(3, dtype="float32")(hidden), L.Dense(2, dtype="mixed_float16")(hidden)]


@case(IMAGE, versions=(2,), forms=("h5", "json"))
def tensorflow_ops(keras, x):
    rows = tf.reshape(x, [tf.shape(x)[0], -1, 4])
    return [
        2 - x * [1, 2, 3, 4] / 3,
        x[:, 1:, ::2, -1],
        x[..., None, 0],
        tf.nn.relu6(x + 3) ** 2,
        rows,
        tf.concat([x, -x], -1),
        tf.stack([x, tf.abs(x)], 1),
        *tf.split(x, [3, -1], 1),
        *tf.unstack(x, axis=3),
        tf.reduce_mean(x, [1, 2], keepdims=True),
        tf.math.reduce_std(x, -1),
        tf.argmax(x, 1),
        tf.transpose(x, [0, 3, 1, 2]),
        tf.where(x > 0, x, 0.5),
        tf.clip_by_value(x, -0.5, np.inf),
        tf.cast(x * 3, tf.int32),
        tf.matmul(rows, rows, transpose_a=True),
        tf.pad(x, [[0, 0], [1, 2], [0, 1], [0, 0]], "REFLECT"),
        tf.nn.depth_to_space(x, 2),
        tf.image.resize(x, (4, 5)),
        tf.nn.l2_normalize(x, -1),
        tf.nn.gelu(x),
        tf.nn.softmax(x, 1),
        tf.squeeze(tf.expand_dims(x, 1), 1),
        tf.gather(x, [2, 0], axis=2),
        tf.tile(x, [1, 1, 2, 1]),
        tf.reverse(x, [1]),
        tf.maximum(x, tf.ones_like(x)),
    ]


@case(IMAGE, SERIES, versions=(2,), forms=("h5",))
def graph_nodes(keras, x, series):
    """As TensorFlow 2.0 to 2.3 record ops."""
    from tf_keras.src.engine.base_layer import TensorFlowOpLayer

    def node(op, inputs, constants, **attributes):
        count = len(inputs) + len(constants)
        definition = {
            "name": op,
            "op": op,
            "input": [f"x{i}" for i in range(count)],
            "attr": {"T": {"type": "DT_FLOAT"}, **attributes},
        }
        return TensorFlowOpLayer(definition, op, constants)(inputs)

    index = {"Tidx": {"type": "DT_INT32"}}
    return [
        node("Mul", [x], {0: np.float32(2)}),
        node("Mean", [x], {1: np.int32([1, 2])}, keep_dims={"b": True}, **index),
        node("ConcatV2", [series, series], {2: np.int32(1)}, N={"i": "2"}, **index),
        node(
            "MirrorPad",
            [series],
            {1: np.int32([[0, 0], [1, 2], [0, 0]])},
            mode={"s": "UkVGTEVDVA=="},
            Tpaddings={"type": "DT_INT32"},
        ),
        *node("Split", [x], {0: np.int32(3)}, num_split={"i": "2"}),
    ]


@case(((None, 4, 4, 3), "float32"), forms=("h5",))
def preprocessing_of_applications(keras, x):
    applications = keras.applications
    return [applications.resnet.preprocess_input(x), applications.densenet.preprocess_input(x)]


@case(IMAGE, versions=(3,))
def keras_ops(keras, x):
    ops = keras.ops
    rows = ops.reshape(x, (-1, 90, 4))
    return [
        2 - x * np.float32([1, 2, 3, 4]) / 3,
        x[:, 1:, ::2, -1],
        x[..., None, 0],
        ops.relu6(x + 3) ** 2,
        ops.concatenate([x, -x], -1),
        ops.stack([x, ops.abs(x)], 1),
        *ops.split(x, [3, 5], 1),
        *ops.unstack(x, axis=3),
        ops.mean(x, (1, 2), keepdims=True),
        ops.std(x, -1),
        ops.argmax(x, 1),
        ops.transpose(x, [0, 3, 1, 2]),
        ops.where(x > 0, x, 0.5),
        ops.clip(x, -0.5, 0.7),
        ops.cast(x * 3, "int32") / 2,
        ops.swapaxes(rows, 1, 2) @ rows,
        ops.pad(x, [[0, 0], [1, 2], [0, 1], [0, 0]], constant_values=2),
        ops.image.resize(x, (4, 5)),
        ops.normalize(x),
        ops.gelu(x),
        ops.softmax(x, 1),
        ops.hard_silu(x),
        ops.squeeze(ops.expand_dims(x, 1), 1),
        ops.take(x, np.int32([2, -1]), axis=2),
        ops.tile(x, [2, 1]),
        ops.flip(x, 1),
        ops.repeat(x, 2, 2),
        ops.einsum("abc,abd->acd", rows, rows),
    ]
