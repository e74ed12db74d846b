"""The random choices of one graph: sizes, axes and constants, all from the graph's number."""

import random
from collections.abc import Callable, Sequence

import numpy as np
import tensorflow as tf

#: None stands for a dynamic size.
Shape = list[int | None]

# Sizes repeat, so that a rewrite that confuses two axes still gives a graph that runs.
SIZES = (1, 1, 2, 3, 3, 4, 4, 4, 6, 8)
# The numbers that rewrites look for.
TELLING_NUMBERS = (0.0, 1.0, 1.0, -1.0, 0.5, 2.0, 3.0, 6.0, 1 / 6)


class Draw(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._numbers = np.random.default_rng(self.getrandbits(32))

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def size(self) -> int:
        return self.choice(SIZES)

    def axis(self, x: tf.Tensor, extra: int = 0) -> int:
        """Often the last one, and sometimes counted from the end."""
        rank = x.shape.rank + extra
        axis = rank - 1 if self.chance(0.3) else self.randrange(rank)
        return axis - rank if self.chance(0.4) else axis

    def static_axis(self, x: tf.Tensor) -> int:
        """Raises IndexError if there is none."""
        return self.choice([axis for axis, size in enumerate(x.shape) if size is not None])

    def axes(self, x: tf.Tensor) -> list[int]:
        rank = x.shape.rank
        chosen = self.sample(range(rank), self.randint(1, min(rank, 3)))
        return [axis - rank if self.chance(0.3) else axis for axis in chosen]

    def weights(self, *shape: int, fan_in: int = 1) -> tf.Tensor:
        return tf.constant(self._numbers.normal(0, fan_in**-0.5, shape), tf.float32)

    def uniform_constant(
        self, shape: Sequence[int], low: float, high: float, dtype: tf.DType
    ) -> tf.Tensor:
        return tf.constant(self._numbers.uniform(low, high, shape).astype(dtype.as_numpy_dtype))

    def broadcasting_shape(self, x: tf.Tensor) -> list[int]:
        """A shape that broadcasts against x: it may lack axes, add one, or widen one of size 1."""
        sizes = [size or 1 for size in x.shape]
        kind = self.random()
        if kind < 0.25:
            return []
        if kind < 0.55:
            return sizes[-1:]
        shape = [size if self.chance(0.5) else 1 for size in sizes]
        if self.chance(0.2):
            shape = [
                2 if size == 1 and self.chance(0.5) else kept for size, kept in zip(x.shape, shape)
            ]
        if self.chance(0.12) and len(shape) < 5:
            return [self.choice((1, 2)), *shape]
        return shape[self.randint(0, len(shape) // 2) :]

    def operand(self, x: tf.Tensor, nonzero: bool = False) -> tf.Tensor:
        """A constant to combine with x."""
        shape = self.broadcasting_shape(x)
        if self.chance(0.3):
            number = np.asarray(self.choice(TELLING_NUMBERS)).astype(x.dtype.as_numpy_dtype)
            return tf.constant(np.full(shape, number if number or not nonzero else 2), x.dtype)
        if not nonzero:
            return self.uniform_constant(shape, -3, 3, x.dtype)
        low, high = self.choice(((1, 4), (1, 4), (-4, -1)))
        return self.uniform_constant(shape, low, high, x.dtype)


#: Adds a few ops to a value. It gives None, or raises ValueError or IndexError, if it does not fit.
Step = Callable[[Draw, tf.Tensor], tf.Tensor | None]
