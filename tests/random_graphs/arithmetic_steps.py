"""Steps that compute: elementwise ops, activations, reductions and their usual combinations."""

import tensorflow as tf
from draw import Draw, Step

nn = tf.nn


def with_constant(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    op = draw.choice(
        (tf.add, tf.add, tf.subtract, tf.multiply, tf.multiply, tf.maximum, tf.minimum)
    )
    constant = draw.operand(x)
    return op(constant, x) if draw.chance(0.3) else op(x, constant)


def negation(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    return draw.choice((tf.negative, tf.negative, tf.abs, tf.identity, tf.stop_gradient))(x)


def selection(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    comparisons = [tf.less, tf.less_equal, tf.greater, tf.greater_equal]
    if x.dtype.is_integer:
        comparisons += [tf.equal, tf.not_equal]
    condition = draw.choice(comparisons)(
        x, draw.uniform_constant(draw.broadcasting_shape(x), -2, 2, x.dtype)
    )
    if draw.chance(0.3):
        condition = tf.logical_not(condition)
    if draw.chance(0.3):
        return x * tf.cast(condition, x.dtype)
    sides = draw.sample([x, draw.choice((-x, draw.operand(x), tf.constant(0, x.dtype)))], 2)
    return tf.where(condition, *sides)


def reduction(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    op = draw.choice(
        (tf.reduce_sum, tf.reduce_max, tf.reduce_min, *[tf.reduce_mean] * 2 * x.dtype.is_floating)
    )
    return op(x, draw.axes(x), keepdims=draw.chance(0.6))


def cumulative_sum(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    return tf.cumsum(x, draw.axis(x), exclusive=draw.chance(0.3), reverse=draw.chance(0.3))


def clip(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    low, high = draw.choice(((0, 6), (-1, 1), (0, 1), (-1, 6), (1, 2)))
    return (
        tf.maximum(tf.minimum(x, high), low)
        if draw.chance(0.5)
        else tf.minimum(tf.maximum(x, low), high)
    )


def integer_division(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    op = draw.choice((tf.math.floordiv, tf.math.floormod, tf.truncatediv))
    return op(x, draw.operand(x, nonzero=True))


def to_float(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    return tf.cast(tf.cast(x, tf.int64) if draw.chance(0.3) else x, tf.float32) * 0.25


def to_integer(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    # A random offset keeps whole numbers, where rounding errors would decide, away from the edge.
    shifted = x + draw.uniform(0.1, 0.4)
    return tf.cast(draw.choice((tf.identity, tf.floor, tf.round, tf.math.ceil))(shifted), tf.int32)


def division(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    if draw.chance(0.6):
        return x / draw.operand(x, nonzero=True)
    positive = tf.square(x) + 1
    return draw.choice((x, draw.operand(x))) / draw.choice((tf.sqrt, tf.identity))(positive)


def bias(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    return nn.bias_add(x, draw.weights(x.shape[-1])) if x.shape[-1] else None


def activation(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    return draw.choice(
        (nn.relu, nn.relu, nn.relu, nn.relu6, nn.relu6, tf.tanh, tf.sigmoid, nn.elu, nn.leaky_relu)
    )(x)


def composed_activation(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    """The spellings that rewrites recognize, and near misses of them."""
    return draw.choice(
        (
            lambda: x * nn.relu6(x + draw.choice((3, 3, 2))) * draw.choice((1 / 6, 1 / 6, 0.2)),
            lambda: x * (nn.relu6(x + 3) / 6),
            lambda: nn.relu(x) - draw.operand(x) * nn.relu(-x),
            lambda: tf.maximum(x, x * draw.choice((0.2, 1.5, -0.5))),
            lambda: x * tf.sigmoid(x),
            lambda: nn.gelu(x, approximate=draw.chance(0.5)),
            lambda: tf.math.log(tf.abs(x) + 1),
            lambda: tf.square(tf.tanh(x) - draw.operand(x)),
            lambda: tf.pow(tf.abs(x) + 1, draw.choice((1.0, 2.0, 0.5, -1.0, -0.5))),
        )
    )()


def softmax(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    axis = draw.axis(x)
    bounded = tf.tanh(x) * 3
    if draw.chance(0.4):
        # Along an axis of size 1, the logarithm alone would be nothing but a rounding error.
        return draw.choice((tf.identity, lambda p: tf.math.log(p) + 1))(nn.softmax(bounded, axis))
    if draw.chance(0.5):
        bounded -= tf.reduce_max(bounded, draw.choice((axis, draw.axis(x))), keepdims=True)
    powers = tf.exp(bounded)
    return powers / tf.reduce_sum(powers, axis, keepdims=True)


def normalization(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    axes = draw.choice(([-1], draw.axes(x)))
    if draw.chance(0.5):
        return tf.math.l2_normalize(x, axes, epsilon=draw.choice((1e-12, 0.5)))
    mean, variance = nn.moments(x, axes, keepdims=True)
    return nn.batch_normalization(x, mean, variance, draw.weights() + 2, draw.operand(x), 0.1)


#: Each with its weight.
FOR_ANY_TYPE: dict[Step, int] = {
    with_constant: 22,
    negation: 3,
    selection: 3,
    reduction: 4,
    cumulative_sum: 1,
    clip: 2,
}
FOR_INTEGERS: dict[Step, int] = {integer_division: 8, to_float: 5}
FOR_FLOATS: dict[Step, int] = {
    to_integer: 1,
    division: 5,
    bias: 5,
    activation: 10,
    composed_activation: 4,
    softmax: 2,
    normalization: 2,
}
