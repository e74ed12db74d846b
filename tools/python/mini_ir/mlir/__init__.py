"""Stands in for `tf.mlir`."""

from . import experimental

__all__ = ["experimental"]
