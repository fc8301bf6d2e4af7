"""Bounds on the work in hand: a request that is too large or finds no room is refused before its body is read."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from citeparse.web import limits
from citeparse.web.refusals import Busy, refusal

Result = TypeVar("Result")


class Admission:
    """`uploads` are the paths that take files. The service and the project have room of their own."""

    def __init__(self, app: ASGIApp, uploads: Collection[str]) -> None:
        self._app, self._uploads = app, uploads
        self._held: dict[bool, list[int]] = {True: [], False: []}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        most = limits.UPLOAD_BYTES if scope["path"] in self._uploads else limits.BODY_BYTES
        too_large = f"the request is larger than the limit of {most:,} bytes; send it in parts"
        size = int(Headers(scope=scope).get("content-length", most))
        if size > most:
            return await refusal(413, too_large)(scope, receive, send)
        held, received = self._held[scope["path"].startswith("/api/")], 0
        if len(held) >= limits.REQUESTS or sum(held) + size > limits.HELD_BYTES:
            return await refusal(503, Busy("busy").notice.words("http"))(scope, receive, send)

        async def receive_bounded() -> Message:
            nonlocal received
            try:
                async with asyncio.timeout(limits.BODY_PAUSE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "the request stopped before its end; send it again") from None
            received += len(message.get("body", b""))
            if received > most:
                raise HTTPException(413, too_large)
            return message

        held.append(size)
        try:
            return await self._app(scope, receive_bounded, send)
        finally:
            held.remove(size)


class Lane:
    """Threads for one kind of work, so that slow work of one kind holds up no other."""

    def __init__(self, width: int) -> None:
        self._threads, self._turns = ThreadPoolExecutor(width), asyncio.Semaphore(width)

    async def run(self, work: Callable[[], Result]) -> Result:
        try:
            async with asyncio.timeout(limits.WAIT_SECONDS):
                await self._turns.acquire()
        except TimeoutError:
            raise Busy("busy") from None
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._turns.release()
