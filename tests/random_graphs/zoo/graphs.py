"""Declares the random graphs as models for TensorFlow to judge; see docs/random-graphs.md.

RANDOM_GRAPHS=FIRST,COUNT,PER_MODEL chooses them. A model holds several independent graphs, because
building one costs far more than converting it: output i of `from_N_xM` is that of graph N + i.
"""

import os
import sys
import tempfile
import zlib
from pathlib import Path

import tensorflow as tf
from cases import Case

GENERATOR = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(GENERATOR))

import graph  # noqa: E402

# Rounding errors add up along a chain, while a wrong rewrite is off by far more.
TOLERANCE = 1e-3


def recipe_file() -> str:
    """A model is built again when its file changes, so this has the whole generator."""
    text = "".join(path.read_text() for path in sorted(GENERATOR.glob("*.py")))
    path = Path(tempfile.gettempdir()) / f"random-graphs-{zlib.crc32(text.encode()):08x}.txt"
    if not path.exists():
        path.write_text(text)
    return str(path)


def model_of(numbers: range, recipe: str) -> Case:
    def model(*inputs: tf.Tensor) -> list[tf.Tensor]:
        return [graph.build(number, x) for number, x in zip(numbers, inputs)]

    inputs = tuple(graph.input_of(number) for number in numbers)
    options = {"v1": True, "tolerance": TOLERANCE}
    return Case(f"from_{numbers.start}_x{len(numbers)}", inputs, lambda: model, options, recipe)


def all_models() -> dict[str, Case]:
    first, count, per_model = map(int, os.environ.get("RANDOM_GRAPHS", "0,3000,30").split(","))
    numbers, recipe = range(first, first + count), recipe_file()
    models = [model_of(numbers[at : at + per_model], recipe) for at in range(0, count, per_model)]
    return {model.name: model for model in models}


globals().update(all_models())
