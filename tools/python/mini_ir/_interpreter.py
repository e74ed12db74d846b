"""The parts of `tf.lite` that run a model, from whichever package has them."""

from __future__ import annotations

import importlib
import importlib.util
from typing import Any

_PROVIDERS = (
    "ai_edge_litert.interpreter",
    "tflite_runtime.interpreter",
    "tensorflow.lite.python.interpreter",
)


def provided(name: str) -> Any:
    for module in _PROVIDERS:
        if importlib.util.find_spec(module.partition(".")[0]):
            return getattr(importlib.import_module(module), name)
    raise ImportError(f"{name} is LiteRT's or TensorFlow's; install ai-edge-litert to have it")


class Experimental:
    """Stands in for `tf.lite.experimental`."""

    def __getattr__(self, name: str) -> Any:
        if name not in ("load_delegate", "OpResolverType"):
            raise AttributeError(f"mini_ir.lite.experimental has no '{name}'")
        return provided(name)
