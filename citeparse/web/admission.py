"""Admission control: a request that is too large or finds no room is refused as early as its size is known."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from citeparse.messages import Notice
from citeparse.web import limits
from citeparse.web.refusals import Busy, Interrupted, refusal

Result = TypeVar("Result")


@dataclass
class _Load:
    """The requests under way, and the bytes that they have announced or sent."""

    requests: int = 0
    size: int = 0


class Admission:
    """`uploads` are the paths that take files. The service and the project have room of their own."""

    def __init__(self, app: ASGIApp, uploads: Collection[str]) -> None:
        self._app, self._uploads = app, uploads
        self._service, self._project = _Load(), _Load()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        most = limits.UPLOAD_BYTES if scope["path"] in self._uploads else limits.BODY_BYTES
        load = self._service if scope["path"].startswith("/api/") else self._project
        counted = received = 0

        def make_room(size: int) -> None:
            nonlocal counted
            if size > most:
                raise Interrupted(413, Notice("request-too-large", limit=most))
            if load.requests > limits.REQUESTS or load.size - counted + size > limits.HELD_BYTES:
                raise Interrupted(503, Notice("busy"))
            load.size += size - counted
            counted = size

        async def receive_bounded() -> Message:
            nonlocal received
            try:
                async with asyncio.timeout(limits.BODY_PAUSE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise Interrupted(408, Notice("request-stalled")) from None
            received += len(message.get("body", b""))
            if received > counted:  # a chunked body announces no length
                make_room(received)
            return message

        load.requests += 1
        try:
            try:
                make_room(int(Headers(scope=scope).get("content-length", 0)))
            except Interrupted as refused:
                return await refusal(refused.status_code, refused.notice)(scope, receive, send)
            return await self._app(scope, receive_bounded, send)
        finally:
            load.requests -= 1
            load.size -= counted


class Lane:
    """Threads for one kind of work, so that slow work of one kind holds up no other."""

    def __init__(self, width: int) -> None:
        self._threads, self._turns = ThreadPoolExecutor(width), asyncio.Semaphore(width)
        self._running = 0

    async def run(self, work: Callable[[], Result], *, brief: bool = False) -> Result:
        """`brief` work is done at once if the lane is empty, since handing it to a thread would double its cost."""
        if brief and not self._running:
            return work()
        try:
            async with asyncio.timeout(limits.WAIT_SECONDS):
                await self._turns.acquire()
        except TimeoutError:
            raise Busy("busy") from None
        self._running += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._running -= 1
            self._turns.release()
