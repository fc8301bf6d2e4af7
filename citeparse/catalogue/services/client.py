"""Requests to one service: paced, retried, and never logged, since an address holds a reference and perhaps a key."""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from contextvars import ContextVar
from math import ceil
from typing import Any, TypeVar

import httpx
import orjson
import tenacity

from citeparse.catalogue.dumps.changes import MISSHAPEN
from citeparse.catalogue.services.pacing import LONGEST_WAIT, CircuitBreaker, Pacer, header_number, retry_after
from citeparse.catalogue.services.routes import Endpoint, Question
from citeparse.errors import CiteparseError
from citeparse.messages import Notice

_TIMEOUT = 15.0  # seconds
_ATTEMPTS, _FIRST_BACKOFF = 4, 0.5
_MOST_BYTES, _MOST_REDIRECTS = 30_000_000, 3
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")

_asking = ContextVar("asking", default=False)
logging.getLogger("httpx").addFilter(lambda _: not _asking.get())

T = TypeVar("T")


class _PassingError(CiteparseError):
    """A failure that another attempt may not meet."""


class Client:
    """Threads may share it. No notice holds the words of a library or a server, which might repeat a key."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint, address = endpoint, endpoint.address
        self._pacer = Pacer(endpoint.least_gap)
        self._breakers = {is_search: CircuitBreaker() for is_search in (False, True)}  # either route may fail alone
        try:
            self._http = httpx.Client(
                auth=(address.username, address.password) if address.userinfo else None,
                headers=endpoint.headers,
                timeout=_TIMEOUT,
                trust_env=address.host not in _THIS_MACHINE,  # a proxy would take the references off it
            )
        except (ImportError, OSError, ValueError, httpx.InvalidURL):  # whose words may hold a proxy's password
            raise CiteparseError("bad-network-setting") from None

    def close(self) -> None:
        self._http.close()

    def ask(self, question: Question, read: Callable[[Any], T]) -> T | None:
        """What `read` makes of the answer's JSON, or None if there is no such work. Raises if it could not be asked."""
        breaker = self._breakers[question.is_search]
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_PassingError),
            stop=_is_hopeless,
            wait=tenacity.wait_exponential(_FIRST_BACKOFF),
            reraise=True,
        )
        breaker.check()
        try:
            answer = retrying(self._attempt, question, read)
        except CiteparseError as error:
            breaker.check()
            breaker.failed(error.notice, requests=1)
            raise
        breaker.reset()
        return answer

    def _attempt(self, question: Question, read: Callable[[Any], T]) -> T | None:
        breaker = self._breakers[question.is_search]
        with self._pacer.turn(question.is_search):
            breaker.check()
            began, asking = time.monotonic(), _asking.set(True)
            try:
                response, body = self._fetch(question)
            except httpx.HTTPError as error:
                is_slow = isinstance(error, httpx.TimeoutException)
                reason = Notice("service-timed-out", seconds=_TIMEOUT) if is_slow else Notice("service-unreachable")
                for each in self._breakers.values():
                    each.failed(reason, seconds=time.monotonic() - began)
                raise _PassingError(reason) from None
            finally:
                _asking.reset(asking)
            self._heed(question, response)
        if response.status_code in (400, 404) and not question.is_search:  # 400 is for what cannot be an identifier
            return None
        if response.status_code != httpx.codes.OK:
            raise CiteparseError("service-status", status=response.status_code)
        try:
            return read(orjson.loads(body))
        except MISSHAPEN:
            raise _PassingError("service-answer-unknown") from None

    def _fetch(self, question: Question) -> tuple[httpx.Response, bytes]:
        """A redirection is followed only within the service, and an answer that trickles in is given up."""
        home, deadline = self._endpoint.address.copy_with(userinfo=b""), time.monotonic() + 2 * _TIMEOUT
        address = httpx.URL(f"{str(home).rstrip('/')}/{question.path}", params=dict(question.parameters))
        for _ in range(_MOST_REDIRECTS + 1):
            request = self._http.build_request("GET", address.copy_merge_params(self._endpoint.parameters))
            with closing(self._http.send(request, stream=True)) as response:
                if response.next_request is None:
                    return response, _body(response, deadline)
                address = response.next_request.url
            if (address.host, address.port) != (home.host, home.port) or address.scheme not in (home.scheme, "https"):
                break
        raise CiteparseError("service-redirects")

    def _heed(self, question: Question, response: httpx.Response) -> None:
        """Take in what the headers and the status say about further requests."""
        headers, status = response.headers, response.status_code
        self._pacer.learn(question.is_search, headers, response.is_success)
        if header_number(headers, "x-ratelimit-remaining") == 0:  # OpenAlex's budget for a day, which searches spend
            self._wait(True, header_number(headers, "x-ratelimit-reset") or 0)
        if status in self._endpoint.too_fast:
            self._wait(question.is_search, retry_after(headers) or 2 * _FIRST_BACKOFF)
            raise _PassingError("service-too-fast", status=status)
        if response.is_server_error or status == httpx.codes.REQUEST_TIMEOUT:
            self._wait(question.is_search, retry_after(headers))
            raise _PassingError("service-status", status=status)
        if status in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
            for breaker in self._breakers.values():
                breaker.open(Notice("service-refused", status=status))

    def _wait(self, is_search: bool, seconds: float) -> None:
        if seconds <= LONGEST_WAIT:
            self._pacer.pause(seconds)
        else:
            self._breakers[is_search].open(Notice("service-spent", hours=ceil(seconds / 3600)), seconds)


def _is_hopeless(state: tenacity.RetryCallState) -> bool:
    """A time-out is tried once more, and no oftener."""
    error = state.outcome and state.outcome.exception()
    is_slow = isinstance(error, CiteparseError) and error.code == "service-timed-out"
    return state.attempt_number >= (2 if is_slow else _ATTEMPTS)


def _body(response: httpx.Response, deadline: float) -> bytes:
    body = bytearray()
    for piece in response.iter_bytes():
        body += piece
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("")
        if len(body) > _MOST_BYTES:
            raise CiteparseError("service-answer-unknown")
    return bytes(body)
