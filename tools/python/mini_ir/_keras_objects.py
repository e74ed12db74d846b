"""Traces a live Keras model, of version 2 or 3. Whoever has one has imported its framework."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Mapping
from typing import Any

from ._library import StrPath
from ._tensorflow_objects import ConcreteFunction

Model = Any


def runs_on_tensorflow(model: Model) -> bool:
    """Keras 3 may run on JAX or PyTorch instead."""
    tf = sys.modules.get("tensorflow")
    return tf is not None and any(
        base.__module__.startswith("tensorflow.") for base in type(model).__mro__
    )


def _specs_of_shapes(tf: Any, shapes: Any, dtype: Any) -> Any:
    if isinstance(shapes, Mapping):
        return {key: _specs_of_shapes(tf, shape, dtype) for key, shape in shapes.items()}
    if all(size is None or isinstance(size, int) for size in shapes):
        return tf.TensorSpec([None, *shapes[1:]], dtype)
    return [_specs_of_shapes(tf, shape, dtype) for shape in shapes]


def _input_specs(tf: Any, model: Model) -> Any:
    """A spec for each input, in the structure in which the model takes them."""
    if inputs := getattr(model, "inputs", None):
        # A Sequential model of Keras 3 has inputs, but an `input` only once it has been called.
        structure = inputs[0] if len(inputs) == 1 and not hasattr(model, "input") else model.input
        return tf.nest.map_structure(
            lambda x: tf.TensorSpec(x.shape, x.dtype, x.name.split(":")[0]), structure
        )
    if hasattr(model, "save_spec") and (recorded := model.save_spec()):
        return recorded[0][0]
    config = model.get_build_config() if hasattr(model, "get_build_config") else None
    if not config or "input_shape" not in config:
        raise ValueError("the model's inputs are not known; call it on some data first")
    return _specs_of_shapes(tf, config["input_shape"], model.input_dtype)


def _names(tf: Any, structure: Any, own: list[str | None], stem: str) -> list[str]:
    """The keys of a dict, else the model's own names. A repeated one gets a number."""
    count = len(tf.nest.flatten(structure))
    if isinstance(structure, Mapping) and len(structure) == count:
        own = sorted(structure)
    names: list[str] = []
    for index in range(count):
        name = first = str(len(own) == count and own[index] or f"{stem}_{index}")
        repeats = 0
        while name in names:
            repeats += 1
            name = f"{first}_{repeats}"
        names.append(name)
    return names


def trace(model: Model) -> tuple[ConcreteFunction, list[str], list[str]]:
    """The model at inference as a function of flat tensors, and the names of its two ends."""
    tf = importlib.import_module("tensorflow")
    specs = _input_specs(tf, model)
    flat_specs = tf.nest.flatten(specs)
    input_names = _names(tf, specs, [spec.name for spec in flat_specs], "input")
    output_names: list[str] = []

    def serve(*tensors: Any) -> Any:
        outputs = model(tf.nest.pack_sequence_as(specs, list(tensors)), training=False)
        own = list(getattr(model, "output_names", None) or [])
        if not own and getattr(model, "inputs", None):
            own = [model.layers[-1].name]
        output_names[:] = _names(tf, outputs, own, "output")
        return tf.nest.flatten(outputs)

    signature = [tf.TensorSpec(s.shape, s.dtype, f"x{i}") for i, s in enumerate(flat_specs)]
    return tf.function(serve).get_concrete_function(*signature), input_names, output_names


def save(
    model: Model, function: ConcreteFunction, inputs: list[str], outputs: list[str], folder: str
) -> None:
    """As a SavedModel, which can hold the lookup tables that a traced function only points to."""
    tf = importlib.import_module("tensorflow")
    specs = [tf.TensorSpec(x.shape, x.dtype, name) for x, name in zip(function.inputs, inputs)]
    serve = tf.function(lambda *xs: dict(zip(outputs, function(*xs))), input_signature=specs)
    root = tf.Module()
    root.model, root.captured = model, list(function.variables)
    tf.saved_model.save(root, folder, signatures=serve.get_concrete_function())


def load(path: StrPath, custom_objects: Mapping[str, object]) -> Model:
    """By the version of Keras that the custom classes are of."""
    bases = [base for value in custom_objects.values() for base in getattr(value, "__mro__", ())]
    is_keras_2 = any(base.__module__.startswith("tf_keras") for base in bases)
    keras = importlib.import_module("tf_keras" if is_keras_2 else "keras")
    return keras.models.load_model(os.fspath(path), dict(custom_objects), compile=False)
