"""Steps with weights or windows: matrix products, convolutions, poolings and batch norms."""

import tensorflow as tf
from draw import Draw, Step

nn = tf.nn


def dense(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    if x.shape.rank < 2:
        return None
    is_left, transposes_x, transposes_weights = draw.chance(0.8), draw.chance(0.2), draw.chance(0.3)
    depth = x.shape[-1 if is_left != transposes_x else -2]
    if depth is None:
        return None
    shape = [depth, draw.size()][:: 1 if is_left != transposes_weights else -1]
    weights = draw.weights(*[1] * draw.chance(0.15), *shape, fan_in=depth)
    if is_left:
        return tf.matmul(x, weights, transposes_x, transposes_weights)
    return tf.matmul(weights, x, transposes_weights, transposes_x)


def gram_matrix(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    transposes_left = draw.chance(0.5)
    return tf.matmul(x, tf.tanh(x), transposes_left, not transposes_left)


def einsum(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    sizes = dict(zip("abcdef", x.shape))
    static = [label for label, size in sizes.items() if size]
    right = draw.sample(static, draw.randint(1, min(len(static), 2))) + draw.sample(
        "yz", draw.randint(0, 2)
    )
    draw.shuffle(right)
    labels = sorted({*sizes, *right})
    result = draw.sample(labels, draw.randint(1, min(len(labels), 4)))
    weights = draw.weights(*[sizes.get(label) or draw.size() for label in right], fan_in=4)
    return tf.einsum(f"{''.join(sizes)},{''.join(right)}->{''.join(result)}", x, weights)


def is_image(x: tf.Tensor) -> bool:
    return x.shape.rank == 4 and x.shape[1:].is_fully_defined()


def padded(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    if not draw.chance(0.3):
        return x
    amounts = draw.choice(([1, 1], [0, 1], [1, 0]))
    return tf.pad(x, [[0, 0], amounts, amounts, [0, 0]])


def convolution(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    if not is_image(x):
        return None
    x, depth = padded(draw, x), x.shape[3]
    window, padding = (draw.randint(1, 3), draw.randint(1, 3)), draw.choice(("SAME", "VALID"))
    stride, dilation = draw.choice(((1, 1), (1, 1), (2, 1), (1, 2)))
    if draw.chance(0.35):
        weights = draw.weights(*window, depth, draw.choice((1, 1, 2)), fan_in=4)
        return nn.depthwise_conv2d(
            x, weights, [1, stride, stride, 1], padding, dilations=[dilation] * 2
        )
    weights = draw.weights(*window, depth, draw.size(), fan_in=4 * depth)
    return nn.conv2d(x, weights, stride, padding, dilations=dilation)


def transposed_convolution(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    if not is_image(x):
        return None
    stride, depth = draw.randint(1, 2), draw.size()
    shape = [x.shape[0] or tf.shape(x)[0], x.shape[1] * stride, x.shape[2] * stride, depth]
    weights = draw.weights(
        draw.randint(2, 3), draw.randint(2, 3), depth, x.shape[3], fan_in=4 * x.shape[3]
    )
    return nn.conv2d_transpose(x, weights, shape, stride, "SAME")


def pooling(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    if not is_image(x):
        return None
    op = draw.choice((nn.max_pool2d, nn.avg_pool2d))
    return op(
        padded(draw, x), draw.randint(2, 3), draw.randint(1, 2), draw.choice(("SAME", "VALID"))
    )


def batch_norm(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    if not is_image(x):
        return None
    scale, offset, mean = (draw.weights(x.shape[3]) for _ in range(3))
    variance = draw.uniform_constant([x.shape[3]], 0.5, 2, tf.float32)
    return tf.compat.v1.nn.fused_batch_norm(x, scale, offset, mean, variance, is_training=False)[0]


#: Each with its weight.
FOR_FLOATS: dict[Step, int] = {
    dense: 14,
    gram_matrix: 1,
    einsum: 2,
    convolution: 22,
    transposed_convolution: 3,
    pooling: 5,
    batch_norm: 6,
}
