"""Random nests of conditionals, cases and loops, as models for TensorFlow to judge.

RANDOM_NESTS=FIRST,COUNT chooses them. Every decision comes from the integer input, so rounding
cannot change the path that is taken.
"""

import os
import random
from collections.abc import Callable
from dataclasses import dataclass, replace

import tensorflow as tf
from cases import Case, f32, i32

NESTS_PER_MODEL = 6
DEEPEST = 4
CHOICES = 8
WIDTH = 3
TOLERANCE = 1e-3

Tensors = list[tf.Tensor]


@dataclass(frozen=True)
class Scope:
    """What a block may use: its own values, and those of the blocks around it."""

    rng: random.Random
    choices: tf.Tensor
    values: Tensors  # all have the shape of the first, which is the input
    predicates: Tensors
    variables: list[tf.Variable]
    depth: int = 0

    def value(self) -> tf.Tensor:
        """Mostly a recent one, so that little is dead."""
        return self.rng.choice(self.values[-2:] if self.rng.random() < 0.7 else self.values)

    def choice(self) -> tf.Tensor:
        return self.choices[self.rng.randrange(CHOICES)]

    def predicate(self) -> tf.Tensor:
        if not self.predicates or self.rng.random() < 0.6:
            self.predicates.append(self.choice() > 0)
        return self.rng.choice(self.predicates[-3:])

    def inner(self) -> "Scope":
        values, predicates = list(self.values), list(self.predicates)
        return replace(self, values=values, predicates=predicates, depth=self.depth + 1)

    def take(self, tensors: Tensors) -> None:
        """Makes a value of each tensor, whatever its shape and type."""
        like = self.values[0]
        for tensor in tensors:
            if tensor.dtype == tf.bool:
                self.predicates.append(tensor)
            if tensor.dtype == like.dtype and tensor.shape.rank == like.shape.rank:
                self.values.append(tensor)
                continue
            total = tf.reduce_sum(tf.cast(tensor, like.dtype))
            # Scaled down, or nested loops would amplify rounding errors past the tolerance.
            self.values.append(self.value() + tf.sin(total / 8))


# The kinds of tensor that a branch gives or a loop carries. The last varies in size.
Kind = Callable[[Scope], tf.Tensor]
KINDS: dict[Kind, int] = {
    Scope.value: 10,
    Scope.choice: 1,
    Scope.predicate: 1,
    lambda scope: tf.reshape(scope.value(), [-1]): 2,
    lambda scope: tf.shape(scope.value()): 1,
    lambda scope: tf.constant(scope.rng.uniform(-1, 1)): 1,
    lambda scope: tf.tile(scope.value()[0], [scope.rng.randint(0, 2)]): 1,
}


def draw_kinds(scope: Scope) -> list[Kind]:
    return scope.rng.choices(list(KINDS), list(KINDS.values()), k=scope.rng.randint(1, 3))


def arithmetic(scope: Scope) -> Tensors:
    return [tf.sin(scope.value() * scope.rng.uniform(0.5, 1.5) + scope.value())]


def filling(scope: Scope) -> Tensors:
    return [tf.fill(tf.shape(scope.values[0]), scope.rng.uniform(-1, 1))]


def update(scope: Scope) -> Tensors:
    if not scope.variables:
        return []
    variable = scope.rng.choice(scope.variables)
    before = variable.read_value()
    variable.assign(tf.sin(before + scope.value()[0]))
    return [scope.value() + scope.rng.choice([before, variable])]


def branches(scope: Scope, count: int) -> list[Callable[[], Tensors]]:
    kinds = draw_kinds(scope)
    return [lambda: block(scope.inner(), kinds)] * count


def conditional(scope: Scope) -> Tensors:
    return tf.nest.flatten(tf.cond(scope.predicate(), *branches(scope, 2)))


def case(scope: Scope) -> Tensors:
    *guarded, default = branches(scope, 3)
    return tf.nest.flatten(tf.case([(scope.predicate(), branch) for branch in guarded], default))


def switch_case(scope: Scope) -> Tensors:
    return tf.nest.flatten(tf.switch_case(scope.choice(), branches(scope, 3)))


def loop(scope: Scope) -> Tensors:
    kinds = draw_kinds(scope)
    turns = scope.choice() % 3

    def body(turn: tf.Tensor, *carried: tf.Tensor) -> Tensors:
        inner = scope.inner()
        inner.take(list(carried))
        return [turn + 1, *block(inner, kinds)]

    first = [tf.constant(0), *(kind(scope) for kind in kinds)]
    shapes = [tf.TensorShape([None]) if x.shape.rank == 1 else x.shape for x in first]
    return tf.while_loop(lambda turn, *_: turn < turns, body, first, shapes)[1:]


def collecting_loop(scope: Scope) -> Tensors:
    turns = scope.choice() % 2 + 1
    rows = tf.TensorArray(tf.float32, turns, element_shape=[WIDTH])
    _, rows = tf.while_loop(
        lambda turn, _: turn < turns,
        lambda turn, rows: (turn + 1, rows.write(turn, block(scope.inner(), [Scope.value])[0][0])),
        (0, rows),
    )
    return [scope.value() + tf.reduce_sum(rows.stack(), 0)]


def crossed_switches(scope: Scope) -> Tensors:
    """TensorFlow 1's Merges in another order than their Switches, which no tf.cond makes."""
    if tf.inside_function():
        return []
    predicates = scope.choice() > 0, scope.choice() < 1
    xs, ys = (tf.raw_ops.Switch(data=scope.value(), pred=each) for each in predicates)

    def merge(inputs: Tensors) -> tf.Tensor:
        return tf.raw_ops.Merge(inputs=inputs).output

    return [merge([merge([tf.cos(x * scope.rng.random() + y) for x in xs]) for y in ys])]


def block(scope: Scope, kinds: list[Kind]) -> Tensors:
    steps = {arithmetic: 6.0, filling: 1, update: 1}
    if scope.depth < DEEPEST:
        nesting = {conditional: 4, case: 0.5, switch_case: 0.5, loop: 2, collecting_loop: 0.5}
        nesting[crossed_switches] = 0.05
        steps |= {step: 3 * weight / (1 + scope.depth) ** 1.5 for step, weight in nesting.items()}
    for step in scope.rng.choices(list(steps), list(steps.values()), k=scope.rng.randint(1, 2)):
        scope.take(step(scope))
    return [kind(scope) for kind in kinds]


def model_of(number: int) -> Case:
    """In turn: TensorFlow 1, TensorFlow 2, and the same with variables. Every other is dynamic."""
    is_v1, is_stateful = number % 3 == 0, number % 3 == 2

    def build() -> Callable[[tf.Tensor, tf.Tensor], Tensors]:
        variables = [tf.Variable([0.5] * WIDTH) for _ in range(2 * is_stateful)]

        def model(x: tf.Tensor, choices: tf.Tensor) -> Tensors:
            rng = random.Random(number)
            scopes = [Scope(rng, choices, [x], [], variables) for _ in range(NESTS_PER_MODEL)]
            nests = [block(scope, [Scope.value] * 2) for scope in scopes]
            return [first - 2 * second for first, second in nests]

        return model

    inputs = (f32(None if number % 2 else 2, WIDTH), i32(CHOICES, low=-1, high=3))
    options = {"v1": is_v1, "stateful": is_stateful, "tolerance": TOLERANCE}
    return Case(f"nests_{number}", inputs, build, options, __file__)


def all_models() -> dict[str, Case]:
    first, count = map(int, os.environ.get("RANDOM_NESTS", "0,60").split(","))
    return {model.name: model for model in map(model_of, range(first, first + count))}


globals().update(all_models())
