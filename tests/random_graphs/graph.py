"""One random graph: a chain of steps from one input to one output, with diamonds along the way."""

import math

import arithmetic_steps
import layer_steps
import layout_steps
import tensorflow as tf
from cases import Input, f32, i32
from draw import Draw, Shape

MOST_ELEMENTS = 3000
HIGHEST_RANK = 5

FOR_ANY_TYPE = arithmetic_steps.FOR_ANY_TYPE | layout_steps.FOR_ANY_TYPE
STEPS = {
    tf.float32: FOR_ANY_TYPE | arithmetic_steps.FOR_FLOATS | layer_steps.FOR_FLOATS,
    tf.int32: FOR_ANY_TYPE | arithmetic_steps.FOR_INTEGERS,
}


def input_of(number: int) -> Input:
    draw = Draw(f"input {number}")
    shape: Shape = [draw.size() for _ in range(draw.choice((1, 2, 2, 3, 3, 4, 4, 4, 4, 5)))]
    if draw.chance(0.3):
        shape[0] = None
    return i32(*shape) if draw.chance(0.1) else f32(*shape)


def is_usable(value: tf.Tensor | None) -> bool:
    if value is None or value.shape.rank is None or value.shape.rank > HIGHEST_RANK:
        return False
    sizes = value.shape.as_list()
    return (
        sizes.count(None) <= 1
        and 0 < math.prod(3 if size is None else size for size in sizes) <= MOST_ELEMENTS
    )


def add_step(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    """Tries steps until one applies. The ops of the others are pruned when the graph is frozen."""
    steps = STEPS[x.dtype]
    while True:
        step = draw.choices(list(steps), list(steps.values()))[0]
        try:
            result = step(draw, x)
        except (ValueError, IndexError):
            continue
        if is_usable(result):
            return result


def surely_broadcast(a: tf.Tensor, b: tf.Tensor) -> bool:
    """For two values of one graph, whose dynamic sizes may differ."""
    pairs = zip(reversed(a.shape.as_list()), reversed(b.shape.as_list()))
    return all(1 in (m, n) or (m == n and m is not None) for m, n in pairs)


def add_diamond(draw: Draw, x: tf.Tensor, earlier: tf.Tensor) -> tf.Tensor:
    """Meets a branch from an earlier value: elementwise where shapes allow, else side by side."""
    other = tf.cast(add_step(draw, earlier) if draw.chance(0.6) else earlier, x.dtype)
    if surely_broadcast(x, other):
        joined = draw.choice((tf.add, tf.add, tf.multiply, tf.maximum, lambda a, b: a - 2 * b))(
            x, other
        )
        if is_usable(joined):
            return joined
    joined = tf.concat([tf.reshape(x, [-1]), tf.reshape(other, [-1])], 0)
    return joined if is_usable(joined) and draw.chance(0.4) else x


def computed_constant(draw: Draw, like: tf.Tensor) -> tf.Tensor:
    """A value that is for constant folding to work out."""
    return add_step(
        draw, draw.uniform_constant([size or 1 for size in like.shape], -3, 3, like.dtype)
    )


def build(number: int, x: tf.Tensor) -> tf.Tensor:
    draw = Draw(f"graph {number}")
    with tf.name_scope(f"graph{number}"):
        values = [x]
        for _ in range(draw.randint(3, 8)):
            values.append(add_step(draw, values[-1]))
            if draw.chance(0.2):
                values.append(add_diamond(draw, values[-1], draw.choice(values[-4:-1])))
            if draw.chance(0.08):
                values.append(add_diamond(draw, values[-1], computed_constant(draw, values[-1])))
        return values[-1]
