"""Ctrl-C during a call of the library. Python handles a signal only once it runs again, so the
library asks now and then, and the handler's exception waits until the call has returned."""

from __future__ import annotations

import contextlib
import ctypes
import signal
import threading
from collections.abc import Iterator
from types import FrameType

_Check = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)


@contextlib.contextmanager
def interruptible(library: ctypes.CDLL) -> Iterator[None]:
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    raised: list[BaseException] = []

    def defer(number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except BaseException as error:
            raised.append(error)

    check = _Check(lambda _: bool(raised))
    signal.signal(signal.SIGINT, defer)
    library.mini_ir_set_interruption_check(check, None)
    try:
        yield
    finally:
        library.mini_ir_set_interruption_check(None, None)
        signal.signal(signal.SIGINT, handler)
        if raised:
            raise raised[0] from None
