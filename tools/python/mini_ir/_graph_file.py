"""A frozen graph as it was when its converter was made. A large one is never read into memory."""

from __future__ import annotations

import contextlib
import os
import weakref

from ._library import Bytes, StrPath, encode
from .errors import ConverterError

_LARGEST_READ = 16 << 20


def _version(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


class GraphFile:
    def __init__(self, path: StrPath) -> None:
        self._path = os.path.abspath(path)
        with open(path, "rb") as file:
            self._status = os.fstat(file.fileno())
            self._content = file.read() if self._status.st_size <= _LARGEST_READ else None
            if self._content is None:
                # An open file outlasts its name.
                self._descriptor = os.dup(file.fileno())
                weakref.finalize(self, os.close, self._descriptor)

    def source(self) -> tuple[str, list[object]]:
        """The entry point that converts it, and its arguments."""
        if self._content is None:
            if _version(os.fstat(self._descriptor)) != _version(self._status):
                raise ConverterError(f"'{self._path}' has changed since the converter was made")
            with contextlib.suppress(OSError):
                if _version(os.stat(self._path)) == _version(self._status):
                    return "saved_model_to_tflite", [encode(self._path)]  # it takes any model
            with open(self._descriptor, "rb", closefd=False) as file:
                self._content = file.read()
        return "graph_def_to_tflite", [Bytes(self._content)]
