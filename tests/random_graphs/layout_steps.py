"""Steps that move elements: reshapes, transposes, slices, pads, joins and repetitions."""

import math

import tensorflow as tf
from draw import Draw, Step


def sizes_of(x: tf.Tensor) -> list[int | tf.Tensor]:
    return [tf.shape(x)[axis] if size is None else size for axis, size in enumerate(x.shape)]


def reshape(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    """Regroups the static sizes from some axis on."""
    first = draw.randint(0, x.shape.rank)
    while None in x.shape[first:].as_list():
        first += 1
    kept, rest = sizes_of(x)[:first], math.prod(x.shape[first:])
    while rest > 1 and draw.chance(0.6):
        kept.append(draw.choice([size for size in range(1, rest + 1) if rest % size == 0]))
        rest //= kept[-1]
    shape = [*kept, rest]
    if draw.chance(0.5):
        shape[draw.choice((0, -1))] = -1
    return tf.reshape(x, shape)


def flatten_to_matrix(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    return tf.reshape(x, [-1, x.shape[-1]]) if x.shape[-1] else None


def unit_axis(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    units = [axis for axis, size in enumerate(x.shape) if size == 1]
    if units and draw.chance(0.6):
        return tf.squeeze(x, draw.choice(units))
    return tf.expand_dims(x, draw.axis(x, extra=1))


def transpose(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    order = list(range(x.shape.rank))
    if draw.chance(0.4):
        order[-2:] = order[-2:][::-1]
    else:
        draw.shuffle(order)
    return tf.transpose(x, order)


def strided_slice(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    def index(size: int | None) -> slice | int:
        if size is None or draw.chance(0.5):
            return slice(None)
        at = draw.randrange(size)
        ranges = slice(at, None), slice(None, at + 1), slice(at, 99, 2), slice(at, None, -1)
        indices: list[slice | int] = [at, at - size, *ranges]
        return draw.choice(indices)

    indices: list = [index(size) for size in x.shape]
    if draw.chance(0.3):
        indices[: draw.randint(0, len(indices))] = [...]
    if draw.chance(0.2):
        indices.insert(draw.randint(0, len(indices)), None)
    return x[tuple(indices)]


def plain_slice(draw: Draw, x: tf.Tensor) -> tf.Tensor | None:
    if x.shape.rank == 0:
        return None
    begin = [draw.randrange(size) if size and draw.chance(0.4) else 0 for size in x.shape]
    sizes = [
        draw.randint(1, size - at) if size and draw.chance(0.4) else -1
        for size, at in zip(x.shape, begin)
    ]
    return tf.slice(x, begin, sizes)


def pad(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    mode = draw.choice(("CONSTANT", "CONSTANT", "CONSTANT", "REFLECT", "SYMMETRIC"))
    most = [min((size or 1) - 1, 2) if mode != "CONSTANT" else 2 for size in x.shape]
    amounts = [
        [draw.randint(0, n), draw.randint(0, n)] if draw.chance(0.5) else [0, 0] for n in most
    ]
    return tf.pad(x, amounts, mode, constant_values=draw.choice((0, 0, 1)))


def split_and_join(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    axis = draw.static_axis(x)
    size = x.shape[axis]
    if draw.chance(0.4):
        parts, join = tf.unstack(x, axis=axis), tf.stack
    elif draw.chance(0.5):
        parts, join = (
            tf.split(x, draw.choice([n for n in (1, 2, 3, 4) if size % n == 0]), axis),
            tf.concat,
        )
    else:
        parts, join = tf.split(x, [draw.randint(1, max(size - 1, 1)), -1], axis), tf.concat
    change = draw.choice((lambda part: part, tf.negative, lambda part: part * draw.randint(2, 4)))
    parts = [change(part) for part in parts[:4]]
    if draw.chance(0.4):
        parts.reverse()
    return join(parts, draw.choice((axis, axis, draw.axis(x))))


def repetition(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    if draw.chance(0.5):
        return tf.tile(
            x, [draw.choice((1, 1, 2, 3) if size == 1 else (1, 1, 1, 2)) for size in x.shape]
        )
    sizes = [draw.size() if isinstance(size, int) and size == 1 else size for size in sizes_of(x)]
    return tf.broadcast_to(x, [2] * draw.chance(0.3) + sizes)


def gather(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    axis = draw.static_axis(x)
    size = x.shape[axis]
    run = list(range(draw.randrange(size), size))
    return tf.gather(
        x, draw.choice((run, run[0], [run], draw.choices(range(size), k=3))), axis=axis
    )


def reverse(draw: Draw, x: tf.Tensor) -> tf.Tensor:
    return tf.reverse(x, draw.axes(x))


#: Each with its weight.
FOR_ANY_TYPE: dict[Step, int] = {
    reshape: 8,
    flatten_to_matrix: 2,
    unit_axis: 4,
    transpose: 9,
    strided_slice: 4,
    plain_slice: 2,
    pad: 3,
    split_and_join: 3,
    repetition: 3,
    gather: 2,
    reverse: 1,
}
