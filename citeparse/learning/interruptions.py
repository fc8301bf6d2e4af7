"""Letting training stop at a signal, but never halfway through a step or through saving its checkpoint."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Interruptions:
    """Inside it, the first signal raises KeyboardInterrupt and later ones do nothing.

    On leaving, the signal is passed on to the program's own handler.
    """

    def __init__(self) -> None:
        self._received: int | None = None
        self._held = False
        self._handlers: dict[int, Any] = {}

    def __enter__(self) -> "Interruptions":
        if threading.current_thread() is threading.main_thread():
            for number in _SIGNALS:
                if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as under nohup
                    self._handlers[number] = signal.signal(number, self._receive)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if self._received:
            signal.raise_signal(self._received)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Put a signal off until the block ends."""
        earlier, self._held = self._received, True
        try:
            yield
        finally:
            self._held = False
        if self._received != earlier:
            raise KeyboardInterrupt

    def _receive(self, number: int, _: object) -> None:
        if not self._received:
            self._received = number
            if not self._held:
                raise KeyboardInterrupt
