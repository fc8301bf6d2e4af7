"""Keeping to the limits that a service states in its headers, and leaving one alone that is down."""

import re
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from citeparse.errors import CiteparseError
from citeparse.messages import Notice

MOST_AT_ONCE = 3
LONGEST_WAIT = 60.0  # seconds. If a service asks for more, the references in hand go without its answer.

_MARGIN = 1.1  # requests do not arrive as evenly as they are sent
_INTERVAL = re.compile(r"(\d+(?:\.\d+)?) ?(ms|s|m|h|)")
_SECONDS_IN = {"ms": 0.001, "": 1, "s": 1, "m": 60, "h": 3600}
_FAILURES_IN_A_ROW, _SECONDS_FAILING, _SECONDS_AT_REST = 3, 40.0, 120.0


class _Limit(NamedTuple):
    gap: float  # seconds since the request before
    at_once: int


class Pacer:
    """Gives threads their turns. Searches have limits of their own, and one goes alone until those are known."""

    def __init__(self, least_gap: float) -> None:
        self._changed = threading.Condition()
        self._limits: dict[bool, _Limit] = {}
        self._unstated = _Limit(least_gap, 1)  # for a kind of request whose limits no header has given
        self._running, self._started, self._not_before = 0, float("-inf"), float("-inf")

    @contextmanager
    def turn(self, is_search: bool) -> Iterator[None]:
        with self._changed:
            while True:
                limit = self._limits.get(is_search, self._unstated)
                wait = max(self._started + limit.gap, self._not_before) - time.monotonic()
                if wait <= 0 and self._running < limit.at_once:
                    break
                self._changed.wait(wait if wait > 0 else None)
            self._running, self._started = self._running + 1, time.monotonic()
        try:
            yield
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()

    def learn(self, is_search: bool, headers: Mapping[str, str], is_success: bool) -> None:
        """From Crossref's headers. A gateway's error lacks them, so only a success shows that a service states none."""
        count, at_once = (header_number(headers, name) for name in ("x-rate-limit-limit", "x-concurrency-limit"))
        interval = _INTERVAL.fullmatch(headers.get("x-rate-limit-interval", "1s"))
        with self._changed:
            if count or at_once:
                gap, known_at_once = self._limits.get(is_search, _Limit(self._unstated.gap, MOST_AT_ONCE))
                if count and interval:
                    gap = min(_MARGIN * float(interval[1]) * _SECONDS_IN[interval[2]] / count, LONGEST_WAIT)
                self._limits[is_search], self._unstated = _Limit(gap, at_once or known_at_once), _Limit(gap, 1)
            elif is_success and not self._limits:
                self._unstated = self._unstated._replace(at_once=MOST_AT_ONCE)

    def pause(self, seconds: float) -> None:
        with self._changed:
            self._not_before = max(self._not_before, time.monotonic() + seconds)


class CircuitBreaker:
    """After a few failures in a row it opens: for a while, every request fails at once, for the same reason."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._failures, self._seconds = 0, 0.0
        self._open: tuple[float, Notice] | None = None  # until when, and why

    def check(self) -> None:
        if self._open and time.monotonic() < self._open[0]:
            raise CiteparseError(self._open[1])

    def open(self, reason: Notice, seconds: float | None = None) -> None:
        self._open = time.monotonic() + (seconds or _SECONDS_AT_REST), reason
        self.reset()

    def reset(self) -> None:
        with self._lock:
            self._failures, self._seconds = 0, 0.0

    def failed(self, reason: Notice, *, requests: int = 0, seconds: float = 0.0) -> None:
        """Count the requests that were given up, and the time that failed attempts took."""
        with self._lock:
            self._failures, self._seconds = self._failures + requests, self._seconds + seconds
            is_down = self._failures >= _FAILURES_IN_A_ROW or self._seconds >= _SECONDS_FAILING
        if is_down:
            self.open(reason)


def header_number(headers: Mapping[str, str], name: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(?:\.[0-9]*)?", headers.get(name, ""))
    return int(found[1]) if found else None


def retry_after(headers: Mapping[str, str]) -> float:
    """In seconds. The header gives those, or a date."""
    if (seconds := header_number(headers, "retry-after")) is not None:
        return seconds
    try:
        return max(parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(), 0)
    except (KeyError, ValueError, OverflowError):
        return 0
